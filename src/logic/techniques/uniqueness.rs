//! Patterns that would give a puzzle two solutions. They apply only where it is known to have one.

use super::subsets::digit_masks;
use super::*;
use crate::board::{Cell, CellSet, Digit, DigitSet, House};
use crate::logic::deduction::{Escape, Group};

/// Four empty cells in two rows, two columns and two boxes, which could swap two digits.
struct Rectangle {
    corners: CellSet,
    digits: DigitSet,
    /// The corners that have other candidates too.
    roof: CellSet,
    /// Those other candidates.
    extras: DigitSet,
}

pub fn rectangles(position: &Position, finds: &mut Finds) -> Flow {
    if !position.unique {
        return Continue(());
    }
    let all = Rectangle::all(position);
    all.iter()
        .try_for_each(|rectangle| rectangle.one_corner(position, finds))?;
    let two_cornered = || all.iter().filter(|rectangle| rectangle.roof.len() == 2);
    two_cornered().try_for_each(|rectangle| rectangle.one_extra(position, finds))?;
    two_cornered().try_for_each(|rectangle| rectangle.locked_digit(position, finds))?;
    for size in 1..=6 {
        let finds = finds.rated(Rating(45 + size.min(3) as u8));
        two_cornered().try_for_each(|rectangle| rectangle.subset(position, finds, size))?;
    }
    Continue(())
}

impl Rectangle {
    /// Those with two bare corners in one line.
    fn all(position: &Position) -> Vec<Self> {
        let (candidates, pairs) = (&position.candidates, position.with_candidates(2));
        let mut all: Vec<Self> = Vec::new();
        for a in pairs.iter() {
            let digits = candidates[a];
            let holders = digits
                .iter()
                .fold(CellSet::ALL, |cells, digit| cells & position.places(digit));
            for opposite in holders
                .iter()
                .filter(|c| c.row() != a.row() && c.column() != a.column())
            {
                let sides =
                    [(a, opposite), (opposite, a)].map(|(p, q)| Cell::at(p.row() * 9 + q.column()));
                let corners = CellSet::from_iter(sides).with(a).with(opposite);
                let two_boxes = (a.row() / 3 == opposite.row() / 3)
                    != (a.column() / 3 == opposite.column() / 3);
                if two_boxes
                    && corners.is_subset(holders)
                    && sides.iter().any(|&side| pairs.contains(side))
                    && !all.iter().any(|seen| seen.corners == corners)
                {
                    let extras = corners
                        .iter()
                        .fold(DigitSet::EMPTY, |all, cell| all | candidates[cell])
                        - digits;
                    all.push(Self {
                        corners,
                        digits,
                        roof: corners - pairs,
                        extras,
                    });
                }
            }
        }
        all
    }

    fn offer(
        &self,
        finds: &mut Finds,
        technique: Technique,
        victims: Vec<Candidate>,
        escape: Escape,
    ) -> Flow {
        finds.eliminate(technique, victims, || Pattern::Rectangle {
            corners: self.corners,
            digits: self.digits,
            escape,
        })
    }

    fn roof_houses(&self) -> impl Iterator<Item = House> {
        House::all().filter(|house| self.roof.is_subset(house.cells()))
    }

    fn one_corner(&self, position: &Position, finds: &mut Finds) -> Flow {
        let Some(cell) = self.roof.single() else {
            return Continue(());
        };
        self.offer(
            finds,
            Technique::UniqueRectangle1,
            position.among(self.roof, self.digits),
            Escape::Corner(cell),
        )
    }

    fn one_extra(&self, position: &Position, finds: &mut Finds) -> Flow {
        let Some(extra) = self.extras.single() else {
            return Continue(());
        };
        let escape = Escape::Extra(self.roof, extra);
        self.offer(
            finds,
            Technique::UniqueRectangle2,
            position.seeing(self.roof, extra),
            escape,
        )
    }

    fn locked_digit(&self, position: &Position, finds: &mut Finds) -> Flow {
        for house in self.roof_houses() {
            for digit in self
                .digits
                .iter()
                .filter(|&digit| position.places_in(house, digit) == self.roof)
            {
                let victims = position.among(self.roof, self.digits.without(digit));
                self.offer(
                    finds,
                    Technique::UniqueRectangle4,
                    victims,
                    Escape::Locked(self.roof, house, digit),
                )?;
            }
        }
        Continue(())
    }

    /// One roof cell holds an extra, so the two act as one cell in a naked set with `size` others.
    fn subset(&self, position: &Position, finds: &mut Finds, size: usize) -> Flow {
        for house in self.roof_houses() {
            let others = (house.cells() & position.open) - self.roof;
            let (masks, count) = digit_masks(position, others);
            choose(&masks[..count], size, size + 1, &mut |chosen, union| {
                let group = Group {
                    house,
                    cells: picked(others.iter(), chosen).collect(),
                    digits: DigitSet(union) | self.extras,
                };
                if group.digits.len() != size + 1 {
                    return Continue(());
                }
                let victims =
                    position.among((group.cells | self.roof).common_peers(), group.digits);
                self.offer(
                    finds,
                    Technique::UniqueRectangle3,
                    victims,
                    Escape::Subset(self.roof, group),
                )
            })?;
        }
        Continue(())
    }
}

/// BUG+1. Where every cell has two candidates and every house two places for each digit, solutions come
/// in pairs. So the one candidate that spoils such a pattern must be right.
pub fn grave(position: &Position, finds: &mut Finds) -> Flow {
    let odd = (position.open - position.with_candidates(2)).single();
    let Some(cell) = odd.filter(|&cell| position.unique && position.candidates[cell].len() == 3)
    else {
        return Continue(());
    };
    for at in Candidate::within(cell, position.candidates[cell]) {
        let paired = |house: House, digit: Digit| {
            let places = position.places_in(house, digit);
            matches!(
                (if digit == at.digit {
                    places.without(cell)
                } else {
                    places
                })
                .len(),
                0 | 2
            )
        };
        if House::all().all(|house| Digit::all().all(|digit| paired(house, digit))) {
            let others = Candidate::within(cell, position.candidates[cell].without(at.digit));
            finds.eliminate(Technique::BugPlusOne, others.collect(), || {
                Pattern::Grave(at)
            })?;
        }
    }
    Continue(())
}
