//! A house with one place for a digit, or a cell with one digit.

use super::*;
use crate::board::{Digit, House};

pub fn full_house(position: &Position, finds: &mut Finds) -> Flow {
    for house in House::boxes().chain(House::lines()) {
        if let Some(cell) = (house.cells() & position.open).single()
            && let Some(digit) = position.candidates[cell].single()
        {
            let at = Candidate::new(cell, digit);
            finds.place(Technique::FullHouse, at, Pattern::OnlyPlace(at, house))?;
        }
    }
    Continue(())
}

pub fn hidden_in_box(position: &Position, finds: &mut Finds) -> Flow {
    House::boxes().try_for_each(|house| hidden(position, house, finds))
}

pub fn hidden_in_line(position: &Position, finds: &mut Finds) -> Flow {
    House::lines().try_for_each(|house| hidden(position, house, finds))
}

fn hidden(position: &Position, house: House, finds: &mut Finds) -> Flow {
    for digit in Digit::all() {
        if let Some(cell) = position.places_in(house, digit).single() {
            let at = Candidate::new(cell, digit);
            finds.place(Technique::HiddenSingle, at, Pattern::OnlyPlace(at, house))?;
        }
    }
    Continue(())
}

pub fn naked(position: &Position, finds: &mut Finds) -> Flow {
    for cell in position.open.iter() {
        if let Some(digit) = position.candidates[cell].single() {
            let at = Candidate::new(cell, digit);
            finds.place(Technique::NakedSingle, at, Pattern::OnlyDigit(at))?;
        }
    }
    Continue(())
}
