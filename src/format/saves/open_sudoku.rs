//! Open Sudoku's exports.

use super::{Element, board_of, digit_bits, with_corner_marks};
use crate::board::Grid;
use crate::format::error::LineFault;
use crate::format::role::{Classic, Notes};
use crate::game::Sheet;
use crate::text::in_ascii;

/// A game's data is 81 digits, or a version and then the fields of each cell.
pub fn read(game: &Element) -> Result<Sheet, LineFault> {
    let data = game.attribute("cells_data").or(game.attribute("data"));
    let data = in_ascii(data.unwrap_or_default());
    match data.strip_prefix("version:") {
        Some(rest) => in_fields(rest).ok_or(LineFault::DamagedSave("Open Sudoku", "game")),
        None => Ok(board_of(&data)?.sheet()),
    }
}

/// A cell is `value|notes|editable|` or, from version 4, `value|corner|centre|editable|`.
fn in_fields(versioned: &str) -> Option<Sheet> {
    let (version, cells) = versioned.trim_start().split_once(char::is_whitespace)?;
    // Version 2 has an empty field after a note.
    let fields = cells.trim().split('|').filter(|field| !field.is_empty());
    let fields: Vec<&str> = fields.take(1000).collect();
    if !matches!(fields.len(), 243 | 324) {
        return None;
    }
    // Version 1 lists a cell's notes, and later ones have a bit for each.
    let digits = |field: &str| match version {
        "1" => {
            let marks = field.split(',').filter(|mark| !matches!(*mark, "" | "-"));
            marks
                .map(|mark| Grid::SIZE.digit(mark.parse().ok()?))
                .collect()
        }
        _ => digit_bits(field),
    };
    let (mut board, mut corners) = (Classic::of(Grid::EMPTY), Notes::EMPTY);
    for (cell, fields) in Grid::cells().zip(fields.chunks(fields.len() / 81)) {
        let [value, corner @ .., notes, editable @ ("0" | "1")] = fields else {
            return None;
        };
        if let [corner] = corner {
            corners[cell] = digits(corner)?;
        }
        board.put(cell, value.parse().ok()?, *editable == "0", digits(notes)?)?;
    }
    Some(with_corner_marks(&board, &corners))
}
