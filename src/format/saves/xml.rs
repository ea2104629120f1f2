//! Games that are saved as XML: Open Sudoku's and KSudoku's.

use std::borrow::Cow;
use std::time::Duration;

use crate::board::{Cell, Digit, DigitSet, Grid};
use crate::format::Error;
use crate::format::label::Scope;
use crate::format::role::{Board, Part};
use crate::format::syntax::puzzle_in_word;

/// A key and its value.
pub type Attribute<'a> = (Cow<'a, str>, Cow<'a, str>);

/// The game in an element's attributes, under the `open` elements. A move is made in the `last` game.
pub fn in_element(
    open: &[String],
    name: &str,
    attributes: &[Attribute],
    line: u64,
    last: Option<&mut Part>,
) -> Option<Part> {
    let attribute = |name: &str| {
        attributes
            .iter()
            .find(|(key, _)| key == name)
            .map(|(_, value)| value.trim())
    };
    let number = |name| attribute(name)?.parse::<u64>().ok();
    match (open.first()?.as_str(), name) {
        ("opensudoku", "game") => {
            let data = attribute("cells_data")
                .or(attribute("data"))
                .unwrap_or_default();
            let elapsed = Duration::from_millis(number("time").unwrap_or(0));
            Some(Part::saved(line, open_sudoku(line, data), elapsed))
        }
        ("ksudoku", "graph") => {
            let error = match (number("order"), attribute("specific-type")) {
                (Some(side), _) if side != 9 => Error::other_size(line, side as usize),
                (_, Some("Jigsaw")) => Error::variant(line, "a jigsaw"),
                (_, Some("XSudoku")) => Error::variant(line, "a diagonal"),
                (_, Some("KillerSudoku")) => Error::variant(line, "a killer"),
                (_, Some("Plain") | None) => return None,
                _ => Error::variant(line, "a variant of"),
            };
            Some(Part::damaged(error, Scope::default()))
        }
        ("ksudoku", "simple-event") => {
            let cell = by_columns(usize::try_from(number("index")?).ok()?)?;
            let digit = number("value").and_then(|value| Digit::new(value.try_into().ok()?));
            last?.board.as_mut().ok()?.entries.set(cell, digit);
            None
        }
        _ => None,
    }
}

fn by_columns(index: usize) -> Option<Cell> {
    Cell::new(index % 9, index / 9)
}

/// KSudoku's clues: `b` is 1, `_` is empty, and they go down the columns.
pub fn ksudoku(line: u64, letters: &str) -> Part {
    let read = || {
        if letters.len() != 81 {
            return Err(Error::wrong_length(line, letters.len()));
        }
        let mut clues = Grid::EMPTY;
        for (letter, cell) in letters.chars().zip((0..).map_while(by_columns)) {
            match letter {
                'b'..='j' => clues.set(cell, Digit::new(letter as u8 - b'a')),
                '_' | 'a' => {}
                _ => return Err(Error::bad_cell(line, letter)),
            }
        }
        Ok(Board::of(clues))
    };
    Part::saved(line, read(), Duration::ZERO)
}

/// 81 digits, or a version and then `value|note|editable|` for each cell.
fn open_sudoku(line: u64, data: &str) -> Result<Board, Error> {
    let Some(versioned) = data.strip_prefix("version:") else {
        let part = puzzle_in_word(line, data, Scope::default());
        return part.map_or(
            Err(Error::damaged(
                line,
                "has a game whose data is not 81 cells",
            )),
            |part| part.board,
        );
    };
    let (version, cells) = versioned
        .trim_start()
        .split_once(char::is_whitespace)
        .unwrap_or_default();
    let fields: Vec<&str> = cells.trim().split_terminator('|').take(1000).collect();
    if !matches!(fields.len(), 243 | 324) {
        let cause = format!(
            "has a game of {} fields, which do not make 81 cells",
            fields.len()
        );
        return Err(Error::damaged(line, cause));
    }
    // Version 1 lists a cell's notes, and later ones have a bit for each.
    let notes = |field: &str| match version {
        "1" => {
            let marks = field.split(',').filter(|mark| !matches!(*mark, "" | "-"));
            marks.map(|mark| Digit::new(mark.parse().ok()?)).collect()
        }
        _ => field
            .parse()
            .ok()
            .map(DigitSet)
            .filter(|notes| notes.is_subset(DigitSet::ALL)),
    };
    let mut board = Board::of(Grid::EMPTY);
    for (cell, fields) in Cell::all().zip(fields.chunks(fields.len() / 81)) {
        let mut read = || {
            let [value, marks @ .., editable @ ("0" | "1")] = fields else {
                return None;
            };
            let marks = marks
                .iter()
                .try_fold(DigitSet::EMPTY, |all, field| Some(all | notes(field)?))?;
            board.put(cell, value.parse().ok()?, *editable == "0", marks)
        };
        read()
            .ok_or_else(|| Error::damaged(line, format!("has a game whose {cell} is damaged")))?;
    }
    Ok(board)
}
