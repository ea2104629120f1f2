//! What the strings, lists and objects of JSON and its kin amount to.

use super::line::{Classifier, Line};
use super::row::{Row, Token, is_cell};
use super::{Error, grid, one_line};
use crate::game::Sheet;

/// A puzzle and its line, or a damaged one.
pub type Found = Result<(u64, Sheet), Error>;

#[expect(
    clippy::large_enum_variant,
    reason = "a value lives for a moment, and only on the stack"
)]
pub enum Value {
    /// A word, or a string that is nothing longer.
    Text(String),
    Row(Row),
    Grid(Found),
    Other,
}

impl Value {
    /// A string may be a row, a whole puzzle, or a grid with line breaks in it.
    pub fn of_text(line: u64, text: String, classifier: &mut Classifier) -> Self {
        if !(9..=4096).contains(&text.len()) || (text.len() < 40 && !text.starts_with(is_cell)) {
            return Self::Text(text);
        }
        match classifier.classify(&text.replace(['\n', '\r'], " ")) {
            Line::Row(row) if row.cells.len() <= 10 => Self::Row(Row { line, ..row }),
            Line::Puzzles(sheets, _) if sheets.len() == 1 => Self::Grid(Ok((line, sheets[0]))),
            Line::Damaged(cause) if !text.contains("://") => {
                Self::Grid(Err(Error::at(line, cause)))
            }
            _ => one_line::fragment(&text).map_or(Self::Text(text), |cause| {
                Self::Grid(Err(Error::at(line, cause)))
            }),
        }
    }

    pub fn into_key(self) -> String {
        if let Self::Text(key) = self {
            key.to_lowercase()
        } else {
            String::new()
        }
    }
}

#[derive(Default)]
pub struct List {
    cells: Vec<Token>,
    rows: Vec<Row>,
}

impl List {
    /// More cells or rows than this are not kept: they are no grid, whatever their number.
    const LONGEST: usize = 1000;

    fn is_full(&self) -> bool {
        self.cells.len() + self.rows.len() == Self::LONGEST
    }

    pub fn add_cell(&mut self, token: Token) {
        if !self.is_full() {
            self.cells.push(token);
        }
    }

    /// Keeps a cell or a row. A whole grid is given back, to be passed on at once.
    pub fn add(&mut self, value: Value) -> Option<Found> {
        match value {
            Value::Grid(found) => return Some(found),
            _ if self.is_full() => {}
            Value::Text(text) => self.cells.push(Token::of(&text)),
            Value::Row(row) => self.rows.push(row),
            Value::Other => self.cells.push(Token::Other("{…}".into())),
        }
        None
    }

    pub fn close(mut self, line: u64) -> Value {
        let wide = |least: usize| {
            self.rows
                .iter()
                .filter(|row| row.cells.len() >= least)
                .count()
        };
        if wide(4) >= 4 || wide(9) >= 2 {
            return Value::Grid(grid::exactly_one(&self.rows));
        }
        let others = self.cells.iter().filter(|token| token.is_other()).count();
        let damaged = |cause: String| Value::Grid(Err(Error::at(line, cause)));
        match self.cells.len() {
            0 if self.rows.len() == 1 => self.rows.pop().map_or(Value::Other, Value::Row),
            length if others * 2 >= length => Value::Other,
            81 => grid::sheet(self.cells.iter()).map_or_else(
                |(_, cause)| damaged(cause),
                |sheet| Value::Grid(Ok((line, sheet))),
            ),
            256 => damaged(grid::other_size(16)),
            length @ 40..=100 => {
                damaged(format!("starts a list of {length} cells; a puzzle has 81"))
            }
            ..40 => Value::Row(Row {
                line,
                cells: self.cells,
            }),
            _ => Value::Other,
        }
    }
}

/// What an object's key says of its value.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Title,
    Puzzle,
    /// A solution, a mask or a hash.
    Other,
    Unknown,
}

impl Role {
    pub fn of(key: &str) -> Self {
        match key {
            "title" | "name" => Self::Title,
            "puzzle" | "quiz" => Self::Puzzle,
            "id" | "hash" | "sha256" | "seed" | "mask" | "notes" | "candidates" => Self::Other,
            _ if one_line::names_solutions(key) => Self::Other,
            _ => Self::Unknown,
        }
    }
}

/// The grids that are members of one object: a puzzle, perhaps with other forms of it.
#[derive(Default)]
pub struct Object {
    pub title: String,
    grids: Vec<Found>,
}

impl Object {
    pub fn add(&mut self, role: Role, line: u64, value: Value) {
        match (role, value) {
            (Role::Other, _) => {}
            (_, Value::Grid(found)) => self.grids.push(found),
            // A number or a name under that key only labels a puzzle that stands elsewhere.
            (Role::Puzzle, Value::Text(text))
                if matches!(Token::of(&text), Token::Blank(_)) && text != "0" =>
            {
                self.grids
                    .push(Err(Error::at(line, one_line::missing(&text))));
            }
            _ => {}
        }
    }

    /// With this many, the object is a collection, and they need not wait for its end.
    pub fn is_full(&self) -> bool {
        self.grids.len() >= 1000
    }

    pub fn puzzles(self) -> impl Iterator<Item = Found> {
        let damaged = self.grids.iter().any(Result::is_err);
        let sheets = self.grids.iter().flatten().map(|&(_, sheet)| sheet);
        let mut kept = one_line::without_solutions(
            sheets
                .filter(|sheet| !(damaged && sheet.clues().is_full()))
                .collect(),
        );
        self.grids.into_iter().filter_map(move |found| match found {
            Ok((line, sheet)) => Some(Ok((
                line,
                kept.remove(kept.iter().position(|it| it.clues() == sheet.clues())?),
            ))),
            error => Some(error),
        })
    }
}
