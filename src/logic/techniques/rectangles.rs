//! The rectangles beside the ladder. Like those of [`uniqueness`](super::uniqueness), they rest on
//! four cells that must not end up with just two digits. It does not matter whether a
//! corner has lost one of the two on the way, as only a clue could stop the swap.

use std::ops::ControlFlow::Continue;

use super::finds::{Finds, Flow};
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, HouseKind};
use crate::logic::deduction::{Pattern, RectangleType};
use crate::logic::{Position, Technique};

/// Two diagonals.
#[derive(Clone, Copy)]
struct Rectangle([CellSet; 2]);

impl Rectangle {
    /// Those that lie within `cells`, if the puzzle is known to have one solution.
    fn within(position: &Position, cells: CellSet) -> Vec<Self> {
        let mut rectangles = Vec::new();
        if !position.unique {
            return rectangles;
        }
        for top in cells.iter() {
            for bottom in cells.iter() {
                let is_ordered = top.row() < bottom.row() && top.column() < bottom.column();
                if is_ordered && position.layout.can_swap(top, bottom) {
                    let right = Cell::at(top.row(), bottom.column());
                    let left = Cell::at(bottom.row(), top.column());
                    rectangles.push(Self([
                        CellSet::only(top).with(bottom),
                        CellSet::only(right).with(left),
                    ]));
                }
            }
        }
        rectangles.retain(|rectangle| rectangle.corners().is_subset(cells));
        rectangles
    }

    fn corners(self) -> CellSet {
        self.0[0] | self.0[1]
    }

    /// Whether a digit must be in one of the two corners on this line through `corner`.
    fn confines(self, position: &Position, digit: Digit, corner: Cell, line: HouseKind) -> bool {
        let places = position.places_in(position.line_through(corner, line), digit);
        !places.is_empty() && places.is_subset(self.corners())
    }

    fn offer(
        self,
        finds: &mut Finds,
        technique: Technique,
        digits: DigitSet,
        kind: RectangleType,
        eliminations: Vec<Candidate>,
    ) -> Flow {
        let corners = self.corners();
        finds.eliminate(technique, eliminations, || Pattern::UniqueRectangle {
            corners,
            digits,
            kind,
        })
    }
}

/// A rectangle of empty cells, of which the `floor` have just the two `digits`.
struct Unique {
    rectangle: Rectangle,
    digits: DigitSet,
    floor: CellSet,
}

impl Unique {
    fn all(position: &Position) -> Vec<Self> {
        let allowed = position.grid.candidates();
        let bivalue = position.bivalue_cells();
        let mut all = Vec::new();
        for rectangle in Rectangle::within(position, position.open) {
            let corners = rectangle.corners();
            for corner in (corners & bivalue).iter() {
                let digits = position.candidates[corner];
                let floor: CellSet = corners
                    .iter()
                    .filter(|&cell| position.candidates[cell] == digits)
                    .collect();
                let fits = |cell: Cell| {
                    digits.is_subset(allowed[cell])
                        && !(position.candidates[cell] & digits).is_empty()
                };
                if floor.first() == Some(corner) && corners.iter().all(fits) {
                    all.push(Self {
                        rectangle,
                        digits,
                        floor,
                    });
                }
            }
        }
        all
    }
}

/// Type 5: corners that share no line have the same one extra, so one of them holds that.
pub fn type_5(position: &Position, finds: &mut Finds) -> Flow {
    for Unique {
        rectangle, digits, ..
    } in Unique::all(position)
    {
        let extras = |cell: Cell| position.candidates[cell] - digits;
        let roof: CellSet = rectangle
            .corners()
            .iter()
            .filter(|&cell| !extras(cell).is_empty())
            .collect();
        let extras: DigitSet = roof.iter().flat_map(|cell| extras(cell).iter()).collect();
        if let Some(extra) = extras.single()
            && rectangle.0.iter().any(|diagonal| diagonal.is_subset(roof))
        {
            let kind = RectangleType::Two { roof, extra };
            rectangle.offer(
                finds,
                Technique::UniqueRectangle5,
                digits,
                kind,
                position.seeing(roof, extra),
            )?;
        }
    }
    Continue(())
}

/// Type 6: the floor is a diagonal, and one digit must take a diagonal. It takes the floor.
pub fn type_6(position: &Position, finds: &mut Finds) -> Flow {
    for Unique {
        rectangle,
        digits,
        floor,
    } in Unique::all(position)
    {
        if !rectangle.0.contains(&floor) {
            continue;
        }
        let roof = rectangle.corners() - floor;
        for locked in digits.iter() {
            let confines = |&line: &HouseKind| {
                floor
                    .iter()
                    .all(|corner| rectangle.confines(position, locked, corner, line))
            };
            if let Some(line) = [HouseKind::Row, HouseKind::Column]
                .into_iter()
                .find(confines)
            {
                let kind = RectangleType::Six { roof, line, locked };
                let eliminations = position.among(roof, DigitSet::only(locked));
                rectangle.offer(
                    finds,
                    Technique::UniqueRectangle6,
                    digits,
                    kind,
                    eliminations,
                )?;
            }
        }
    }
    Continue(())
}

/// Opposite a floor cell, one digit is confined to the rectangle in both the row and the column. The
/// other digit there would force all four corners.
pub fn hidden(position: &Position, finds: &mut Finds) -> Flow {
    for Unique {
        rectangle,
        digits,
        floor,
    } in Unique::all(position)
    {
        let opposites = rectangle.0.into_iter().flat_map(|diagonal| {
            diagonal
                .iter()
                .filter(move |&corner| floor.meets(diagonal.without(corner)))
        });
        for corner in opposites {
            for locked in digits.iter() {
                let confines = |line| rectangle.confines(position, locked, corner, line);
                if confines(HouseKind::Row) && confines(HouseKind::Column) {
                    let kind = RectangleType::Hidden { corner, locked };
                    let eliminations =
                        position.among(CellSet::only(corner), digits.without(locked));
                    rectangle.offer(
                        finds,
                        Technique::HiddenRectangle,
                        digits,
                        kind,
                        eliminations,
                    )?;
                }
            }
        }
    }
    Continue(())
}

/// Some corners are filled, but not by clues, so they could still be swapped.
pub fn avoidable(position: &Position, finds: &mut Finds) -> Flow {
    for rectangle in Rectangle::within(position, position.grid.cells() - position.clues) {
        let written = |diagonal: CellSet| {
            diagonal
                .iter()
                .filter_map(|cell| position.grid.get(cell))
                .collect::<DigitSet>()
                .single()
        };
        let [Some(one), Some(other)] = rectangle.0.map(written) else {
            continue;
        };
        let roof = rectangle.corners() & position.open;
        let deadly = |cell: Cell| {
            if rectangle.0[0].contains(cell) {
                one
            } else {
                other
            }
        };
        if !roof
            .iter()
            .all(|cell| position.candidates[cell].contains(deadly(cell)))
        {
            continue;
        }
        let extras: DigitSet = roof
            .iter()
            .flat_map(|cell| position.candidates[cell].without(deadly(cell)).iter())
            .collect();
        let (extra, eliminations) = match (roof.single(), extras.single()) {
            (Some(cell), _) => (None, vec![Candidate::new(cell, deadly(cell))]),
            (None, Some(extra)) => (Some(extra), position.seeing(roof, extra)),
            (None, None) => continue,
        };
        let digits = DigitSet::only(one).with(other);
        rectangle.offer(
            finds,
            Technique::AvoidableRectangle,
            digits,
            RectangleType::Avoidable { roof, extra },
            eliminations,
        )?;
    }
    Continue(())
}
