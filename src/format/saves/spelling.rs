//! How a saved game spells a cell, a digit, a colour, a cell's content and a board.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::board::{Cell, Digit, DigitSet, Size};
use crate::format::error::Damage;
use crate::game::{Colour, Square};
use crate::text::{in_ascii, or, shortened};
use crate::variant::{Board, Variant};

/// A value that JSON holds as a string. It is checked as it is read, so a map with such keys stays
/// small whatever the file holds.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spelled<T>(pub T);

pub trait Spelling: Sized {
    fn spell(&self) -> String;
    fn read(text: &str) -> Option<Self>;
    /// What a sound value looks like, for an error message.
    fn description() -> String;
}

impl<T: Spelling> Serialize for Spelled<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0.spell())
    }
}

impl<'de, T: Spelling> Deserialize<'de> for Spelled<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        T::read(&text).map(Self).ok_or_else(|| {
            let text = shortened(&text, 20);
            D::Error::custom(format_args!("{text:?} is not {}", T::description()))
        })
    }
}

impl Spelling for Cell {
    fn spell(&self) -> String {
        self.name()
    }

    fn read(text: &str) -> Option<Self> {
        Self::named(text).filter(|cell| cell.name() == text)
    }

    fn description() -> String {
        r#"a cell, such as "r1c2""#.into()
    }
}

impl Spelling for Digit {
    fn spell(&self) -> String {
        self.symbol().into()
    }

    fn read(text: &str) -> Option<Self> {
        Self::from_symbol(text.parse().ok()?)
    }

    fn description() -> String {
        "a digit".into()
    }
}

impl Spelling for DigitSet {
    fn spell(&self) -> String {
        self.to_string()
    }

    fn read(text: &str) -> Option<Self> {
        text.chars().map(Digit::from_symbol).collect()
    }

    fn description() -> String {
        "a row of digits".into()
    }
}

impl Spelling for Colour {
    fn spell(&self) -> String {
        self.name().into()
    }

    fn read(text: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|colour| colour.name() == text)
    }

    fn description() -> String {
        format!("a colour: {}", or(Self::ALL))
    }
}

impl Spelling for Square {
    fn spell(&self) -> String {
        match *self {
            Self::EMPTY => "empty".into(),
            Self::Notes(notes) => format!("notes {notes}"),
            Self::Clue(digit) => format!("clue {}", digit.symbol()),
            Self::Entry(digit) => format!("entry {}", digit.symbol()),
            Self::Revealed(digit) => format!("revealed {}", digit.symbol()),
        }
    }

    fn read(text: &str) -> Option<Self> {
        let (kind, digits) = text.split_once(' ').unwrap_or((text, ""));
        match kind {
            "empty" | "notes" => DigitSet::read(digits).map(Self::Notes),
            "clue" => Digit::read(digits).map(Self::Clue),
            "entry" => Digit::read(digits).map(Self::Entry),
            "revealed" => Digit::read(digits).map(Self::Revealed),
            _ => None,
        }
    }

    fn description() -> String {
        "what a cell can hold".into()
    }
}

/// A string for each row, with `.` for an empty cell.
pub fn rows(board: impl Into<Board>) -> Vec<String> {
    let board = board.into();
    rows_of(board.size(), |cell| board.get(cell).map(Digit::symbol))
}

/// A string for each row, with `.` for a cell that has no symbol.
pub fn rows_of(size: Size, symbol: impl Fn(Cell) -> Option<char>) -> Vec<String> {
    let or_dot = |cell| symbol(cell).unwrap_or('.');
    let row = |row| size.row(row).iter().map(or_dot).collect();
    (0..size.get()).map(row).collect()
}

/// The rows under `key`, joined.
pub fn joined(key: &'static str, rows: &[String], size: Size) -> Result<String, Damage> {
    let side = size.get();
    if rows.len() != side || rows.iter().any(|row| row.chars().count() != side) {
        return Err(Damage::NotRows(key, side));
    }
    Ok(rows.concat())
}

/// The board whose rows are under `key`.
pub fn board(key: &'static str, rows: &[String], variant: &Variant) -> Result<Board, Damage> {
    let cells = joined(key, rows, variant.size())?;
    Board::parse(variant, &in_ascii(&cells)).map_err(|error| Damage::BadBoard(key, error))
}
