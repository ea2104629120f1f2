//! HoDoKu's `.hsol` files, once unzipped: its board, as Java's `XMLEncoder` writes an object.

use super::{Element, digit_bits, with_corner_marks};
use crate::board::{DigitSet, Grid};
use crate::format::error::LineFault;
use crate::format::role::{Classic, Notes};
use crate::game::Sheet;

const CLASS: &str = "sudoku.Sudoku2";
const OLDER_CLASS: &str = "sudoku.Sudoku";

pub fn is_board(object: &Element) -> bool {
    matches!(object.attribute("class"), Some(CLASS | OLDER_CLASS))
}

pub fn read(object: &Element) -> Result<Sheet, LineFault> {
    if object.attribute("class") == Some(OLDER_CLASS) {
        return Err(LineFault::OlderHoDoKu);
    }
    sheet(object).ok_or(LineFault::DamagedSave("HoDoKu", "game"))
}

fn sheet(object: &Element) -> Option<Sheet> {
    let values = array(object, "values", 0, |text| text.parse().ok())?;
    let fixed = array(object, "fixed", false, |text| text.parse().ok())?;
    let candidates = array(object, "cells", Grid::DIGITS, digit_bits)?;
    let own_marks = array(object, "userCells", DigitSet::EMPTY, digit_bits)?;

    // While a puzzle is being typed in, none of its digits is fixed.
    let is_being_typed = !fixed.contains(&true);
    let mut board = Classic::of(Grid::EMPTY);
    for (cell, index) in Grid::cells().zip(0..) {
        let is_clue = fixed[index] || is_being_typed;
        board.put(cell, values[index], is_clue, candidates[index])?;
    }
    // HoDoKu always stores every candidate. They are the player's notes only once some are removed.
    let own_marks = Notes::from_fn(|cell| own_marks[Grid::index(cell)]);
    let allowed = board.allowed();
    let mut open = board.sheet().open().iter();
    if open.all(|cell| allowed[cell].is_subset(board.notes[cell])) {
        board.notes = own_marks;
        return Some(board.sheet());
    }
    Some(with_corner_marks(&board, &own_marks))
}

/// A property with an item for each cell. Only the items that differ from a new board's are written.
fn array<T: Copy>(
    object: &Element,
    name: &str,
    in_new_board: T,
    parse: impl Fn(&str) -> Option<T>,
) -> Option<[T; 81]> {
    let mut items = [in_new_board; 81];
    let is_named = |child: &&Element| child.attribute("property") == Some(name);
    let properties = object.children.iter().filter(is_named);
    for item in properties.flat_map(|property| &property.children) {
        *items.get_mut(item.number::<usize>("index")?)? =
            parse(item.children.first()?.text.trim())?;
    }
    Some(items)
}
