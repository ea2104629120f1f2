//! `check`: whether a puzzle has one solution and, if not, where the typo is likely to be.

use std::io::Write;

use serde_json::json;

use super::arguments::{Report, ReportFormat};
use super::chunks::each_puzzle;
use super::pipeline::Page;
use super::{Failure, Status, json};
use crate::board::{CellSet, Grid};
use crate::solver::{Diagnosis, Verdict, diagnose};
use crate::text::counted;

/// The most puzzles in one job.
const MAX_CHUNK: usize = 256;

pub fn run(arguments: &Report, out: &mut (impl Write + Send)) -> Result<Status, Failure> {
    let print = |clues: &Grid, page: &mut Page| {
        let diagnosis = diagnose(clues);
        page.note(Status::of(&diagnosis.verdict));
        page.print(match arguments.format {
            ReportFormat::Text => to_text(clues, &diagnosis),
            ReportFormat::Json => to_json(clues, &diagnosis),
        });
    };
    let framing = arguments.format.framing();
    each_puzzle(&arguments.puzzles, framing, MAX_CHUNK, out, print)
}

fn to_json(clues: &Grid, diagnosis: &Diagnosis) -> String {
    json::line(&json!({
        "puzzle": clues.to_string(),
        "verdict": json::verdict(&diagnosis.verdict),
        "clashes": json::cells(diagnosis.clashes),
        "repairs": json::candidates(&diagnosis.repairs),
        "removable": json::cells(diagnosis.removable),
        "differences": json::cells(diagnosis.differences),
    }))
}

fn to_text(clues: &Grid, diagnosis: &Diagnosis) -> String {
    let clue_count = counted(clues.filled().len() as u64, "clue");
    let mut text = format!("{clue_count}, {}.\n", diagnosis.verdict);
    text += &list("These clash", clues_in(diagnosis.clashes, clues));
    text += &list(
        "A clue may be missing. Two of the solutions differ in",
        diagnosis.differences.iter().map(|cell| cell.to_string()),
    );

    if diagnosis.repairs.is_empty() {
        text += &list(
            "No one change makes the solution unique. It can be solved without any one of these",
            clues_in(diagnosis.removable, clues),
        );
    } else {
        let repairs = diagnosis.repairs.iter();
        let questions = repairs.map(|&repair| Diagnosis::question(clues, repair));
        let heading = match diagnosis.verdict {
            Verdict::Multiple => "A clue may be mistyped. Each of these makes the solution unique",
            _ => "Likely typos",
        };
        text += &list(heading, questions);
    }

    let has_no_solution = matches!(diagnosis.verdict, Verdict::Unsolvable | Verdict::Clash);
    if has_no_solution && diagnosis.removable.is_empty() {
        text += "No one clue is to blame, so at least two are wrong.\n";
    }
    text
}

/// "row 1, column 2 is 5", for each clue in `cells`.
fn clues_in(cells: CellSet, clues: &Grid) -> impl Iterator<Item = String> {
    clues
        .digits()
        .filter(move |clue| cells.contains(clue.cell))
        .map(|clue| format!("{} is {}", clue.cell, clue.digit))
}

/// A heading with its items indented below it, or nothing if there are none.
fn list(heading: &str, items: impl Iterator<Item = String>) -> String {
    let lines: String = items.map(|item| format!("  {item}\n")).collect();
    if lines.is_empty() {
        String::new()
    } else {
        format!("{heading}:\n{lines}")
    }
}
