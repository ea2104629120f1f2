//! Open Sudoku's exports.

use std::time::Duration;

use super::{Element, digit_bits, with_corner_marks};
use crate::board::{Candidates, Cell, Digit, Grid};
use crate::format::label::Scope;
use crate::format::role::Board;
use crate::format::syntax::puzzle_in_word;
use crate::format::{Error, Puzzle};
use crate::game::Sheet;

/// A game's data is 81 digits, or a version and then the fields of each cell.
pub fn read(game: &Element) -> Result<Puzzle, Error> {
    let line = game.line;
    let data = game
        .attribute("cells_data")
        .or(game.attribute("data"))
        .unwrap_or_default();
    let sheet = match data.strip_prefix("version:") {
        Some(versioned) => in_fields(line, versioned)?,
        None => {
            let damaged = || Error::damaged(line, "has a game whose data is not 81 cells");
            let part = puzzle_in_word(line, data, Scope::default()).ok_or_else(damaged)?;
            part.board?.sheet()
        }
    };
    let elapsed = Duration::from_millis(game.number("time").unwrap_or(0));
    Ok(Puzzle::new(line, "", sheet, elapsed))
}

/// A cell is `value|notes|editable|` or, from version 4, `value|corner|centre|editable|`.
fn in_fields(line: u64, versioned: &str) -> Result<Sheet, Error> {
    let (version, cells) = versioned
        .trim_start()
        .split_once(char::is_whitespace)
        .unwrap_or_default();
    // Version 2 has an empty field after a note.
    let fields = cells.trim().split('|').filter(|field| !field.is_empty());
    let fields: Vec<&str> = fields.take(1000).collect();
    if !matches!(fields.len(), 243 | 324) {
        let cause = format!(
            "has a game of {} fields, which do not make 81 cells",
            fields.len()
        );
        return Err(Error::damaged(line, cause));
    }
    // Version 1 lists a cell's notes, and later ones have a bit for each.
    let digits = |field: &str| match version {
        "1" => {
            let marks = field.split(',').filter(|mark| !matches!(*mark, "" | "-"));
            marks.map(|mark| Digit::new(mark.parse().ok()?)).collect()
        }
        _ => digit_bits(field),
    };
    let (mut board, mut corners) = (Board::of(Grid::EMPTY), Candidates::EMPTY);
    for (cell, fields) in Cell::all().zip(fields.chunks(fields.len() / 81)) {
        let mut read = || {
            let [value, corner @ .., notes, editable @ ("0" | "1")] = fields else {
                return None;
            };
            if let [corner] = corner {
                corners[cell] = digits(corner)?;
            }
            board.put(cell, value.parse().ok()?, *editable == "0", digits(notes)?)
        };
        read()
            .ok_or_else(|| Error::damaged(line, format!("has a game whose {cell} is damaged")))?;
    }
    Ok(with_corner_marks(&board, &corners))
}
