//! Exact readers for the formats that programs save games in.

mod changes;
mod element;
mod fpuzzles;
mod gnome;
mod hodoku;
mod json;
mod killer;
mod ksudoku;
mod links;
mod marks;
mod ninefold;
mod open_sudoku;
mod program;
mod saved_variant;
mod solo;
mod spelling;

pub use element::Element;
pub use fpuzzles::take_fpuzzles;
pub use killer::{long_killer, short_killer, wiki_killer};
pub use links::in_link;
pub use ninefold::Save;
pub use program::{JsonProgram, XmlProgram};
pub use saved_variant::SavedVariant;
pub use solo::{SOLO_SIGNATURE, solo_id, solo_save};

use super::error::LineFault;
use super::role::{Classic, Notes};
use crate::board::{DigitSet, Grid, GridError};
use crate::game::Sheet;

/// The puzzle in 81 digits and dots.
fn board_of(cells: &str) -> Result<Classic, LineFault> {
    cells.parse().map(Classic::of).map_err(|error| match error {
        GridError::Symbol(_, symbol) => LineFault::bad_cell(symbol),
        _ => LineFault::CellCount(cells.chars().count()),
    })
}

/// The puzzle in a code of digits and letters, where the letter `one` is one empty cell, the next letter
/// is two, and so on.
fn run_length_board(code: &str, one: char) -> Result<Classic, LineFault> {
    let mut cells = String::new();
    for symbol in code.chars().filter(|&symbol| symbol != '_').take(256) {
        match symbol {
            '1'..='9' => cells.push(symbol),
            _ if (one..='z').contains(&symbol) => cells.extend((one..=symbol).map(|_| '.')),
            _ => return Err(LineFault::bad_cell(symbol)),
        }
    }
    board_of(&cells)
}

/// The digits in a number that has a bit for each, with 1 as the lowest.
fn digit_bits(text: &str) -> Option<DigitSet> {
    let digits = DigitSet(text.parse().ok()?);
    digits.is_subset(Grid::DIGITS).then_some(digits)
}

/// A board's sheet, with these corner marks in its empty cells.
fn with_corner_marks(board: &Classic, corners: &Notes) -> Sheet {
    let mut sheet = board.sheet();
    for cell in sheet.open().iter() {
        sheet.marks_mut(cell).corner = corners[cell];
    }
    sheet
}
