//! The pieces that the JSON outputs share. Rows and columns count from 1.

use serde_json::{Value, json};

use super::arguments::ReportFormat;
use super::pipeline::Layout;
use crate::board::{Candidate, Cell};
use crate::solver::Verdict;

pub fn verdict(verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::Unique(_) => "unique",
        Verdict::Multiple => "multiple",
        Verdict::Unsolvable => "none",
        Verdict::Clash => "clash",
    }
}

pub fn cells(cells: impl IntoIterator<Item = Cell>) -> Value {
    cells
        .into_iter()
        .map(|cell| json!({"row": cell.row() + 1, "column": cell.column() + 1}))
        .collect()
}

pub fn candidates<'a>(candidates: impl IntoIterator<Item = &'a Candidate>) -> Value {
    let one = |at: &Candidate| json!({"row": at.cell.row() + 1, "column": at.cell.column() + 1, "digit": at.digit.get()});
    candidates.into_iter().map(one).collect()
}

pub fn line(value: &Value) -> String {
    format!("{value}\n")
}

impl ReportFormat {
    pub fn layout(self) -> Layout {
        if self == Self::Json {
            Layout::JSON
        } else {
            Layout::Paragraphs
        }
    }
}
