//! `rate`: each puzzle's rating, level and hardest technique, with tabs between them or as JSON.

use std::fmt::Display;
use std::io::Write;

use serde_json::json;

use super::arguments::{Report, ReportFormat};
use super::chunks::{Framing, Item, each_puzzle};
use super::pipeline::Page;
use super::{Failure, Status, json};
use crate::format::line_of;
use crate::logic::{self, Grade, Rating, Technique};
use crate::solver::{self, Verdict};
use crate::variant::Board;

/// The most puzzles in one job.
const MAX_CHUNK: usize = 64;

const FRAMING: Framing = Framing::Lines {
    damaged: "invalid\t-\t-\t-\n",
};

pub fn run(arguments: &Report, out: &mut (impl Write + Send)) -> Result<Status, Failure> {
    let Report { puzzles, format } = arguments;
    let framing = match format {
        ReportFormat::Text => FRAMING,
        ReportFormat::Json => format.framing(),
    };
    each_puzzle(puzzles, framing, MAX_CHUNK, out, |item, page| match item {
        Item::Packed(clues) => {
            let grade = logic::rate(clues).ok_or_else(|| solver::solve(clues));
            match format {
                ReportFormat::Text => print(clues, grade, page),
                ReportFormat::Json => print_json(&clues.into(), grade, page),
            }
        }
        Item::Whole(puzzle) => {
            let clues = puzzle.clues.board();
            let grade = match puzzles.solver.verdict(&clues) {
                Verdict::Unique(solution) => {
                    Ok(logic::grade_solved(clues.clone(), || solution.clone()))
                }
                verdict => Err(verdict),
            };
            match format {
                ReportFormat::Text => print(line_of(&clues, &puzzle.title), grade, page),
                ReportFormat::Json => print_json(&clues, grade, page),
            }
        }
    })
}

fn print_json<Solution>(clues: &Board, grade: Result<Grade, Verdict<Solution>>, page: &mut Page) {
    let known = grade.as_ref().ok();
    let rest = json!({
        "rating": known.and_then(|it| it.rating()).map(Rating::value),
        "level": known.map(|it| it.level().name()),
        "technique": known.and_then(|it| it.hardest).map(Technique::id),
    });
    page.print(match &grade {
        Ok(_) => json::answer(clues, &Verdict::Unique(()), rest),
        Err(verdict) => json::answer(clues, verdict, rest),
    });
    if grade.is_err() {
        page.note(Status::Unsettled);
    }
}

fn print<Solution>(puzzle: impl Display, grade: Result<Grade, Verdict<Solution>>, page: &mut Page) {
    match grade {
        Ok(grade) => {
            let rating = grade.rating().map_or("-".into(), |it| it.to_string());
            let level = grade.level();
            let hardest = grade.hardest.map_or("-", Technique::id);
            page.print(format!("{puzzle}\t{rating}\t{level}\t{hardest}\n"));
        }
        Err(verdict) => {
            page.note(Status::Unsettled);
            let verdict = json::coarse_verdict(&verdict);
            page.print(format!("{puzzle}\t-\t{verdict}\t-\n"));
        }
    }
}
