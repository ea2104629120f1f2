//! A house with one place for a digit, or a cell with one digit.

use std::mem;
use std::ops::ControlFlow::Continue;

use super::finds::{Finds, Flow};
use crate::board::{Candidate, CellSet, DigitSet, House, HouseKind};
use crate::logic::deduction::Pattern;
use crate::logic::{Position, Rating, Technique, scale};

/// The last empty cell of a house.
pub fn full_house(position: &Position, finds: &mut Finds) -> Flow {
    for house in House::boxes().chain(House::lines()) {
        if let Some(cell) = position.open_in(house).single()
            && let Some(digit) = position.candidates[cell].single()
        {
            let single = Candidate::new(cell, digit);
            finds.place(
                Technique::FullHouse,
                single,
                Pattern::HiddenSingle(single, house),
            )?;
        }
    }
    Continue(())
}

/// A digit's only place in a box.
pub fn hidden_in_box(position: &Position, finds: &mut Finds) -> Flow {
    hidden(position, finds, House::boxes())
}

/// A digit's only place in a row or column.
pub fn hidden_in_line(position: &Position, finds: &mut Finds) -> Flow {
    hidden(position, finds, House::lines())
}

fn hidden(position: &Position, finds: &mut Finds, houses: impl Iterator<Item = House>) -> Flow {
    for house in houses {
        for digit in with_one_place(position, house).iter() {
            if let Some(cell) = position.places_in(house, digit).first() {
                let single = Candidate::new(cell, digit);
                let pattern = Pattern::HiddenSingle(single, house);
                finds.place(Technique::HiddenSingle, single, pattern)?;
            }
        }
    }
    Continue(())
}

/// A cell's only candidate.
pub fn naked(position: &Position, finds: &mut Finds) -> Flow {
    for cell in position.open.iter() {
        if let Some(digit) = position.candidates[cell].single() {
            let single = Candidate::new(cell, digit);
            finds.place(Technique::NakedSingle, single, Pattern::NakedSingle(single))?;
        }
    }
    Continue(())
}

/// Places hidden singles until none is left that is rated at most `ceiling`. In a puzzle with a
/// solution they lead to the same position in any order, so this is quicker than a step for each.
pub fn place_hidden_singles(position: &mut Position, ceiling: Rating) {
    let kinds = [
        (HouseKind::Box, scale::HIDDEN_SINGLE_IN_BOX),
        (HouseKind::Row, scale::HIDDEN_SINGLE_IN_LINE),
        (HouseKind::Column, scale::HIDDEN_SINGLE_IN_LINE),
    ];
    let mut open_before = CellSet::EMPTY;
    while mem::replace(&mut open_before, position.open) != position.open {
        for (kind, _) in kinds.into_iter().filter(|&(_, rating)| rating <= ceiling) {
            for house in kind.houses() {
                for digit in with_one_place(position, house).iter() {
                    if let Some(cell) = position.places_in(house, digit).first() {
                        position.place(Candidate::new(cell, digit));
                    }
                }
            }
        }
    }
}

/// The digits that have one place in a house.
#[inline]
fn with_one_place(position: &Position, house: House) -> DigitSet {
    let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
    for cell in house.members() {
        twice |= once & position.candidates[cell];
        once |= position.candidates[cell];
    }
    once - twice
}
