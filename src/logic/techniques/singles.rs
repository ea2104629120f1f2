//! A house with one place for a digit, or a cell with one digit.

use std::mem;
use std::ops::ControlFlow::Continue;

use super::combinations::has_one_bit;
use super::finds::{Finds, Flow};
use crate::board::{Candidate, CellSet, Digit, DigitSet, House};
use crate::logic::deduction::Pattern;
use crate::logic::{Position, Rating, Technique, scale};

/// The last empty cell of a house.
pub fn full_house(position: &Position, finds: &mut Finds) -> Flow {
    for house in position.blocks_and_lines() {
        if has_one_bit(position.in_house(house.index()).open)
            && let Some(cell) = position.open_in(*house).first()
            && let Some(digit) = position.candidates[cell].single()
        {
            let single = Candidate::new(cell, digit);
            finds.place(
                Technique::FullHouse,
                single,
                Pattern::HiddenSingle(single, *house),
            )?;
        }
    }
    Continue(())
}

/// A digit's only place in a box, or any house but a line.
pub fn hidden_in_box(position: &Position, finds: &mut Finds) -> Flow {
    hidden(position, finds, position.blocks())
}

/// A digit's only place in a row or column.
pub fn hidden_in_line(position: &Position, finds: &mut Finds) -> Flow {
    hidden(position, finds, position.lines())
}

fn hidden(position: &Position, finds: &mut Finds, houses: &[House]) -> Flow {
    for house in houses {
        for digit in with_one_place(position, house) {
            if let Some(single) = first_place(position, house, digit) {
                let pattern = Pattern::HiddenSingle(single, *house);
                finds.place(Technique::HiddenSingle, single, pattern)?;
            }
        }
    }
    Continue(())
}

/// A cell's only candidate.
pub fn naked(position: &Position, finds: &mut Finds) -> Flow {
    naked_in(position, finds, position.open)
}

/// The same where a rule has a say. There a person thinks about the cell, and not about a house.
pub fn naked_on_rule(position: &Position, finds: &mut Finds) -> Flow {
    let is_ruled = |cell| !position.variant().constraints_on(cell).is_empty();
    naked_in(position, finds, position.open.filter(is_ruled))
}

fn naked_in(position: &Position, finds: &mut Finds, cells: CellSet) -> Flow {
    for cell in cells {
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
    let first = match ceiling {
        _ if ceiling >= scale::HIDDEN_SINGLE_IN_LINE => 0,
        _ if ceiling >= scale::HIDDEN_SINGLE_IN_BOX => position.lines().len(),
        _ => return,
    };
    let mut open_before = CellSet::EMPTY;
    while mem::replace(&mut open_before, position.open) != position.open {
        for index in (first..position.houses().len()).rev() {
            for digit in with_one_place(position, &position.houses()[index]) {
                if let Some(single) = first_place(position, &position.houses()[index], digit) {
                    position.place(single);
                }
            }
        }
    }
}

/// The digits that have one place in a house.
#[inline]
fn with_one_place(position: &Position, house: &House) -> DigitSet {
    position.in_house(house.index()).digits_where(has_one_bit)
}

#[inline]
fn first_place(position: &Position, house: &House, digit: Digit) -> Option<Candidate> {
    let places = position.in_house(house.index()).places[digit.index()];
    let cell = position
        .layout
        .members(house)
        .get(places.trailing_zeros() as usize)?;
    Some(Candidate::new(*cell, digit))
}
