use std::io::Write;

use serde_json::json;

use super::arguments::{Report, ReportFormat};
use super::pipeline::each_puzzle;
use super::{Outcome, Status, json};
use crate::board::{CellSet, Grid};
use crate::solver::{Diagnosis, Verdict, diagnose};
use crate::text::counted;

pub fn run(arguments: &Report, out: &mut (impl Write + Send)) -> Outcome {
    each_puzzle(
        &arguments.batch,
        arguments.format.layout(),
        256,
        out,
        |clues, page| {
            let diagnosis = diagnose(clues);
            page.note(Status::of(&diagnosis.verdict));
            page.print(match arguments.format {
                ReportFormat::Text => text(clues, &diagnosis),
                ReportFormat::Json => json::line(&json!({
                    "puzzle": clues.to_string(),
                    "verdict": json::verdict(&diagnosis.verdict),
                    "clashes": json::cells(diagnosis.clashes.iter()),
                    "repairs": json::candidates(&diagnosis.repairs),
                    "removable": json::cells(diagnosis.removable.iter()),
                    "differences": json::cells(diagnosis.differences.iter()),
                })),
            });
        },
    )
}

fn text(clues: &Grid, diagnosis: &Diagnosis) -> String {
    let mut text = format!(
        "{}, {}.\n",
        counted(clues.filled().len() as u64, "clue"),
        diagnosis.verdict
    );
    let mut list = |heading: &str, items: Vec<String>| {
        if !items.is_empty() {
            text += &format!("{heading}:\n  {}\n", items.join("\n  "));
        }
    };
    let clues_in = |cells: CellSet| {
        clues
            .digits()
            .filter(|at| cells.contains(at.cell))
            .map(|at| format!("{} is {}", at.cell, at.digit))
            .collect()
    };
    list("These clash", clues_in(diagnosis.clashes));
    list(
        "Likely typos",
        diagnosis
            .repairs
            .iter()
            .map(|&repair| Diagnosis::question(clues, repair))
            .collect(),
    );
    if diagnosis.repairs.is_empty() {
        list(
            "No one change makes the solution unique. It can be solved without any one of these",
            clues_in(diagnosis.removable),
        );
    }
    list(
        "A clue may be missing. Two of the solutions differ in",
        diagnosis
            .differences
            .iter()
            .map(|cell| cell.to_string())
            .collect(),
    );
    if matches!(diagnosis.verdict, Verdict::Unsolvable | Verdict::Clash)
        && diagnosis.removable.is_empty()
    {
        text += "No one clue is to blame, so at least two are wrong.\n";
    }
    text
}
