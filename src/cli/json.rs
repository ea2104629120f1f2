//! The pieces that the JSON outputs share. Rows and columns count from 1.

use serde_json::{Value, json};

use crate::board::{Candidate, Cell, CellSet};
use crate::solver::Verdict;
use crate::text::printable_json;

pub fn verdict(verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::Unique(_) => "unique",
        Verdict::Multiple => "multiple",
        Verdict::Unsolvable => "none",
        Verdict::Clash => "clash",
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
pub fn line(value: &Value) -> String {
    printable_json(value.to_string()) + "\n"
}
