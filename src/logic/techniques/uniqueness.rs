//! Deadly patterns, which would give a puzzle two solutions. They can be ruled out only where it is
//! known to have one, and only among cells whose digits no rule tells apart.

use std::ops::ControlFlow::Continue;

use super::combinations::cell_combinations;
use super::finds::{Finds, Flow};
use crate::board::{Candidate, Cell, CellSet, DigitSet, House};
use crate::logic::deduction::{Pattern, RectangleType, Subset};
use crate::logic::{Position, Technique, scale};

/// A classic house has seven cells besides the roof, and a subset must leave one to lose candidates.
const MOST_SUBSET_CELLS: usize = 6;

/// Unique rectangles of types 1, 2 and 4, and then of type 3, which is rated higher.
pub fn unique_rectangle(position: &Position, finds: &mut Finds) -> Flow {
    if !position.unique {
        return Continue(());
    }
    let mut rectangles = Rectangle::all(position);
    for rectangle in &rectangles {
        rectangle.type_1(position, finds)?;
    }
    rectangles.retain(|rectangle| rectangle.roof.len() == 2);
    for rectangle in &rectangles {
        rectangle.type_2(position, finds)?;
    }
    for rectangle in &rectangles {
        rectangle.type_4(position, finds)?;
    }
    for size in 1..=MOST_SUBSET_CELLS {
        let rating = match size {
            1 => scale::UNIQUE_RECTANGLE_WITH_PAIR,
            2 => scale::UNIQUE_RECTANGLE_WITH_TRIPLE,
            _ => scale::UNIQUE_RECTANGLE_WITH_QUAD_OR_MORE,
        };
        for rectangle in &rectangles {
            rectangle.type_3(position, finds.rated(rating), size)?;
        }
    }
    Continue(())
}

/// Four empty cells in two rows and two columns, which could swap two digits.
struct Rectangle {
    corners: CellSet,
    digits: DigitSet,
    /// The corners that have other candidates too.
    roof: CellSet,
    /// The roof's other candidates.
    extras: DigitSet,
}

impl Rectangle {
    /// The rectangles that have two bivalue corners in one line.
    fn all(position: &Position) -> Vec<Self> {
        let bivalue = position.bivalue_cells();
        let mut rectangles: Vec<Self> = Vec::new();
        for corner in bivalue.iter() {
            let digits = position.candidates[corner];
            let mut with_both = position.open;
            for digit in digits.iter() {
                with_both &= position.places(digit);
            }
            for opposite in with_both
                - position.variant().row(corner.row()).cells()
                - position.variant().column(corner.column()).cells()
            {
                let in_row = Cell::at(corner.row(), opposite.column());
                let in_column = Cell::at(opposite.row(), corner.column());
                if !(with_both.contains(in_row)
                    && with_both.contains(in_column)
                    && position.layout.can_swap(corner, opposite))
                {
                    continue;
                }
                let adjacent = CellSet::only(in_row).with(in_column);
                let corners = adjacent.with(corner).with(opposite);
                if adjacent.meets(bivalue) && !rectangles.iter().any(|seen| seen.corners == corners)
                {
                    let roof = corners - bivalue;
                    let mut extras = DigitSet::EMPTY;
                    for cell in roof.iter() {
                        extras |= position.candidates[cell] - digits;
                    }
                    rectangles.push(Self {
                        corners,
                        digits,
                        roof,
                        extras,
                    });
                }
            }
        }
        rectangles
    }

    /// The roof is one cell, so it must hold an extra.
    fn type_1(&self, position: &Position, finds: &mut Finds) -> Flow {
        let Some(roof) = self.roof.single() else {
            return Continue(());
        };
        let eliminations = position.among(self.roof, self.digits);
        self.offer(
            finds,
            Technique::UniqueRectangle1,
            RectangleType::One { roof },
            eliminations,
        )
    }

    /// The roof has one extra, so one of its cells holds that.
    fn type_2(&self, position: &Position, finds: &mut Finds) -> Flow {
        let Some(extra) = self.extras.single() else {
            return Continue(());
        };
        let roof = self.roof;
        let eliminations = position.seeing(roof, extra);
        self.offer(
            finds,
            Technique::UniqueRectangle2,
            RectangleType::Two { roof, extra },
            eliminations,
        )
    }

    /// One roof cell holds an extra, so the two act as one cell in a naked subset with `size` others.
    fn type_3(&self, position: &Position, finds: &mut Finds, size: usize) -> Flow {
        let roof = self.roof;
        for house in self.roof_houses(position) {
            let others = position.open_in(house) - roof;
            cell_combinations(position, others, size, size + 1, |cells, digits| {
                let digits = digits | self.extras;
                if digits.len() != size + 1 {
                    return Continue(());
                }
                let subset = Subset {
                    house,
                    cells,
                    digits,
                };
                let eliminations =
                    position.among(position.variant().common_peers(cells | roof), digits);
                self.offer(
                    finds,
                    Technique::UniqueRectangle3,
                    RectangleType::Three { roof, subset },
                    eliminations,
                )
            })?;
        }
        Continue(())
    }

    /// One of the two digits must be in the roof, so the other cannot be.
    fn type_4(&self, position: &Position, finds: &mut Finds) -> Flow {
        let roof = self.roof;
        for house in self.roof_houses(position) {
            for locked in self.digits.iter() {
                if position.places_in(house, locked) == roof {
                    let kind = RectangleType::Four {
                        roof,
                        house,
                        locked,
                    };
                    let eliminations = position.among(roof, self.digits.without(locked));
                    self.offer(finds, Technique::UniqueRectangle4, kind, eliminations)?;
                }
            }
        }
        Continue(())
    }

    /// The houses that hold the whole roof.
    fn roof_houses(&self, position: &Position) -> impl Iterator<Item = House> {
        position
            .houses()
            .iter()
            .copied()
            .filter(|house| self.roof.is_subset(house.cells()))
    }

    fn offer(
        &self,
        finds: &mut Finds,
        technique: Technique,
        kind: RectangleType,
        eliminations: Vec<Candidate>,
    ) -> Flow {
        finds.eliminate(technique, eliminations, || Pattern::UniqueRectangle {
            corners: self.corners,
            digits: self.digits,
            kind,
        })
    }
}

/// BUG+1. In a *bivalue universal grave*, every empty cell has two candidates, and every house two
/// places for each missing digit. Its solutions come in pairs. So if one candidate is all that keeps
/// a board from being one, that candidate is right.
pub fn bug_plus_one(position: &Position, finds: &mut Finds) -> Flow {
    if position.unique
        && position.open.is_subset(position.layout.unruled)
        && let Some(cell) = (position.open - position.bivalue_cells()).single()
        && position.candidates[cell].len() == 3
    {
        for extra in Candidate::within(cell, position.candidates[cell]) {
            if places_are_paired_without(position, extra) {
                let others = position.candidates[cell].without(extra.digit);
                let eliminations = Candidate::within(cell, others).collect();
                let pattern = || Pattern::BugPlusOne(extra);
                finds.eliminate(Technique::BugPlusOne, eliminations, pattern)?;
            }
        }
    }
    Continue(())
}

/// Whether, but for `extra`, every house has two places or none for each digit.
fn places_are_paired_without(position: &Position, extra: Candidate) -> bool {
    position.digits().iter().all(|digit| {
        let mut places = position.places(digit);
        if digit == extra.digit {
            places = places.without(extra.cell);
        }
        position
            .houses()
            .iter()
            .all(|house| matches!((places & house.cells()).len(), 0 | 2))
    })
}
