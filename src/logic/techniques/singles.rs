//! A house with one place for a digit, or a cell with one digit.

use std::ops::ControlFlow::Continue;

use super::finds::{Finds, Flow};
use crate::board::{Candidate, Digit, House};
use crate::logic::deduction::Pattern;
use crate::logic::{Position, Technique};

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
        for digit in Digit::all() {
            if let Some(cell) = position.places_in(house, digit).single() {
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
