//! `check`: whether a puzzle has one solution and, if not, where the typo is likely to be.

use std::io::Write;

use serde_json::json;

use super::arguments::{Report, ReportFormat};
use super::chunks::{Item, each_puzzle};
use super::frame::{UNREADABLE_RULES, heading};
use super::pipeline::Page;
use super::{Failure, Status, json};
use crate::board::{Candidate, Cell, CellSet};
use crate::design::spare_clues;
use crate::solver::{Diagnosis, GaveUp, Verdict, diagnose_within, solve_within};
use crate::text::{and, counted, printable};
use crate::variant::Board;

/// The most puzzles in one job.
const MAX_CHUNK: usize = 256;

pub fn run(arguments: &Report, out: &mut (impl Write + Send)) -> Result<Status, Failure> {
    let print = |item: Item, page: &mut Page| {
        let (clues, mut budget) = (&item.clues(), arguments.puzzles.solver.budget());
        let diagnosis = diagnose_within(clues, solve_within(clues, &mut budget), &mut budget);
        let redundant = match diagnosis.verdict {
            Verdict::Unique(_) => spare_clues(clues, &mut budget),
            _ => Ok(CellSet::EMPTY),
        };
        page.note(Status::of(&diagnosis.verdict));
        page.print(match arguments.format {
            ReportFormat::Text => to_text(clues, &diagnosis) + &of_redundant(redundant),
            ReportFormat::Json => to_json(clues, &diagnosis, redundant),
        });
    };
    let framing = arguments.format.framing();
    each_puzzle(&arguments.puzzles, framing, MAX_CHUNK, out, print)
}

fn of_redundant(redundant: Result<CellSet, GaveUp>) -> String {
    match redundant {
        Ok(cells) if cells.is_empty() => String::new(),
        Ok(cells) => format!(
            "Redundant, each by itself: {}.\n",
            and(cells.iter().map(Cell::name))
        ),
        Err(GaveUp) => {
            "The search for redundant clues gave up. `--max-nodes` lets it go on for longer.\n"
                .into()
        }
    }
}

fn to_json(clues: &Board, diagnosis: &Diagnosis, redundant: Result<CellSet, GaveUp>) -> String {
    let mut rest = json!({
        "clashes": json::cells(diagnosis.clashes),
        "repairs": json::candidates(&diagnosis.repairs),
        "removable": json::cells(diagnosis.removable),
        "differences": json::cells(diagnosis.differences),
        "redundant": redundant.ok().map(json::cells),
    });
    if diagnosis.gave_up || redundant.is_err() {
        rest["gave_up"] = true.into();
    }
    json::answer(clues, &diagnosis.verdict, rest)
}

fn to_text(clues: &Board, diagnosis: &Diagnosis) -> String {
    let variant = clues.variant();
    let clue_count = counted(clues.filled().len() as u64, "clue");
    let mut text = heading(variant);
    if diagnosis.verdict == Verdict::Unknown {
        let words = variant.presentation().text.lines().map(printable);
        text += &format!("{clue_count}. {UNREADABLE_RULES}\n");
        return text
            + &list(
                "Its setter says",
                words.filter(|line| !line.trim().is_empty()),
            );
    }
    text += &format!("{clue_count}, {}.\n", diagnosis.verdict);
    let misfits = variant.regions().misfits().map(|it| variant.misfit(it));
    text += &list("These regions are of the wrong size", misfits);
    let clashes = clues_in(diagnosis.clashes, clues);
    text += &list("These clash", clashes.map(|clue| clash(clue, clues)));
    text += &list(
        "A clue may be missing. Two of the solutions differ in",
        diagnosis.differences.iter().map(|cell| cell.to_string()),
    );

    if diagnosis.repairs.is_empty() {
        text += &list(
            "No one change makes the solution unique. It can be solved without any one of these",
            clues_in(diagnosis.removable, clues).map(stated),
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
    if diagnosis.gave_up {
        text += "The search for a typo gave up. `--max-nodes` lets it go on for longer.\n";
    } else if has_no_solution && diagnosis.removable.is_empty() {
        text += match (variant.is_plain(), clues.filled().len()) {
            (true, _) => "No one clue is to blame, so at least two are wrong.\n",
            (false, 0 | 1) => "No clue is to blame, so the rules cannot all be met.\n",
            (false, _) => "No one clue is to blame, so a rule or at least two clues are wrong.\n",
        };
    }
    text
}

fn clues_in(cells: CellSet, clues: &Board) -> impl Iterator<Item = Candidate> {
    clues.digits().filter(move |clue| cells.contains(clue.cell))
}

/// "row 1, column 2 is 5".
fn stated(clue: Candidate) -> String {
    format!("{} is {}", clue.cell, clue.digit)
}

/// A clue, with the rule that it breaks if there are more than the usual ones.
fn clash(clue: Candidate, clues: &Board) -> String {
    let variant = clues.variant();
    match clues.conflict(clue) {
        Some(conflict) if !variant.is_plain() => {
            let objection = printable(&variant.objection(conflict));
            format!("{}, so {objection}", stated(clue))
        }
        _ => stated(clue),
    }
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
