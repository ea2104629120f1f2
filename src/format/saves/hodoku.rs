//! HoDoKu's `.hsol` files, once unzipped: its board, as Java's `XMLEncoder` writes an object.

use std::time::Duration;

use super::{Element, digit_bits, with_corner_marks};
use crate::board::{Candidates, Cell, DigitSet, Grid};
use crate::format::role::Board;
use crate::format::{Error, Puzzle};
use crate::game::Sheet;

const CLASS: &str = "sudoku.Sudoku2";
const OLDER_CLASS: &str = "sudoku.Sudoku";

pub fn is_board(object: &Element) -> bool {
    matches!(object.attribute("class"), Some(CLASS | OLDER_CLASS))
}

pub fn read(object: &Element) -> Result<Puzzle, Error> {
    let line = object.line;
    if object.attribute("class") == Some(OLDER_CLASS) {
        let cause =
            "starts a game in HoDoKu's older format; open it in HoDoKu 2, and save it again";
        return Err(Error::damaged(line, cause));
    }
    let sheet =
        sheet(object).ok_or_else(|| Error::damaged(line, "starts a damaged HoDoKu game"))?;
    Ok(Puzzle::new(line, "", sheet, Duration::ZERO))
}

fn sheet(object: &Element) -> Option<Sheet> {
    let values = array(object, "values", 0, |text| text.parse().ok())?;
    let fixed = array(object, "fixed", false, |text| text.parse().ok())?;
    let candidates = array(object, "cells", DigitSet::ALL, digit_bits)?;
    let own_marks = array(object, "userCells", DigitSet::EMPTY, digit_bits)?;

    // While a puzzle is being typed in, none of its digits is fixed.
    let is_being_typed = !fixed.contains(&true);
    let mut board = Board::of(Grid::EMPTY);
    for (cell, index) in Cell::all().zip(0..) {
        board.put(
            cell,
            values[index],
            fixed[index] || is_being_typed,
            candidates[index],
        )?;
    }
    // HoDoKu always keeps every candidate. Those are the player's work only once some are taken out.
    let own_marks = Candidates::from_fn(|cell| own_marks[cell.index()]);
    let allowed = Candidates::of(&board.digits());
    if Cell::all().all(|cell| {
        board.digits().get(cell).is_some() || allowed[cell].is_subset(board.notes[cell])
    }) {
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
    let properties = object
        .children
        .iter()
        .filter(|child| child.attribute("property") == Some(name));
    for item in properties.flat_map(|property| &property.children) {
        *items.get_mut(item.number::<usize>("index")?)? =
            parse(item.children.first()?.text.trim())?;
    }
    Some(items)
}
