//! The pieces that the JSON outputs share. Rows and columns count from 1.

use serde::Serialize;
use serde_json::{Value, json};

use crate::board::{Candidate, Cell, CellSet};
use crate::solver::Verdict;
use crate::text::printable_json;
use crate::variant::Board;

/// A puzzle, its verdict, and the keys of `rest`.
#[derive(Serialize)]
pub struct Answer<T> {
    puzzle: String,
    size: usize,
    rules: Vec<String>,
    verdict: &'static str,
    #[serde(flatten)]
    rest: T,
}

impl<T> Answer<T> {
    pub fn new<Solution>(clues: &Board, verdict: &Verdict<Solution>, rest: T) -> Self {
        Self {
            puzzle: clues.to_string(),
            size: clues.size().get(),
            rules: clues.variant().rule_names(),
            verdict: self::verdict(verdict),
            rest,
        }
    }
}

/// The line of an [`Answer`].
pub fn answer<Solution>(
    clues: &Board,
    verdict: &Verdict<Solution>,
    rest: impl Serialize,
) -> String {
    line(&Answer::new(clues, verdict, rest))
}

/// The verdict where the output has no word for a clash.
pub fn coarse_verdict<Solution>(verdict: &Verdict<Solution>) -> &'static str {
    match verdict {
        Verdict::Clash => "none",
        _ => self::verdict(verdict),
    }
}

pub fn verdict<Solution>(verdict: &Verdict<Solution>) -> &'static str {
    match verdict {
        Verdict::Unique(_) => "unique",
        Verdict::Multiple => "multiple",
        Verdict::Unsolvable => "none",
        Verdict::Clash => "clash",
        Verdict::GaveUp => "gave-up",
        Verdict::Unknown => "unknown",
    }
}

pub fn cells(cells: CellSet) -> Value {
    cells.iter().map(cell).collect()
}

pub fn cell(cell: Cell) -> Value {
    json!({"row": cell.row() + 1, "column": cell.column() + 1})
}

pub fn candidates<'a>(candidates: impl IntoIterator<Item = &'a Candidate>) -> Value {
    candidates.into_iter().map(candidate).collect()
}

pub fn candidate(Candidate { cell, digit }: &Candidate) -> Value {
    json!({"row": cell.row() + 1, "column": cell.column() + 1, "digit": digit.get()})
}

/// A value on a line of its own, as in JSON Lines.
pub fn line(value: &impl Serialize) -> String {
    let json = serde_json::to_string(value).expect("strings and numbers always serialise");
    printable_json(json) + "\n"
}
