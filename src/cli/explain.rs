//! `explain`: the steps that a person would take.

use std::io::Write;

use serde_json::{Value, json};

use super::arguments::{Report, ReportFormat};
use super::chunks::each_puzzle;
use super::pipeline::Page;
use super::{Failure, Status, json};
use crate::board::Grid;
use crate::logic::{self, Deduction, Grade};
use crate::solver::{self, Verdict};
use crate::text::capitalised;

/// The most puzzles in one job.
const MAX_CHUNK: usize = 16;

pub fn run(arguments: &Report, out: &mut (impl Write + Send)) -> Result<Status, Failure> {
    let print = |clues: &Grid, page: &mut Page| {
        let explanation = Explanation::of(clues);
        page.note(Status::of(&explanation.verdict));
        page.print(match arguments.format {
            ReportFormat::Text => explanation.to_text(),
            ReportFormat::Json => explanation.to_json(),
        });
    };
    let layout = arguments.format.layout();
    each_puzzle(&arguments.puzzles, layout, MAX_CHUNK, out, print)
}

struct Explanation<'a> {
    clues: &'a Grid,
    verdict: Verdict,
    /// There are none for a puzzle with no solution.
    steps: Vec<Deduction>,
    /// Only a puzzle with exactly one solution has a grade.
    grade: Option<Grade>,
}

impl<'a> Explanation<'a> {
    fn of(clues: &'a Grid) -> Self {
        let verdict = solver::solve(clues);
        let steps = if verdict.is_solvable() {
            logic::explain(clues).collect()
        } else {
            Vec::new()
        };
        let grade = match verdict {
            Verdict::Unique(_) => Some(Grade::of(&steps)),
            _ => None,
        };
        Self {
            clues,
            verdict,
            steps,
            grade,
        }
    }

    fn to_text(&self) -> String {
        let mut text = self.clues.framed();
        for (number, step) in (1..).zip(&self.steps) {
            text += &format!(
                "{number:>3}. {} ({}). {step}\n",
                step.technique, step.rating
            );
        }
        text += &match self.grade {
            Some(grade) => format!("{grade}\n"),
            None => format!(
                "{}, so it has no rating. `ninefold check` looks for the cause.\n",
                capitalised(self.verdict)
            ),
        };
        text
    }

    fn to_json(&self) -> String {
        json::line(&json!({
            "puzzle": self.clues.to_string(),
            "verdict": json::verdict(&self.verdict),
            "rating": self.grade.map(|grade| grade.rating.value()),
            "level": self.grade.map(|grade| grade.level().name()),
            "steps": self.steps.iter().map(step_to_json).collect::<Value>(),
        }))
    }
}

fn step_to_json(step: &Deduction) -> Value {
    json!({
        "technique": step.technique.id(),
        "rating": step.rating.value(),
        "text": step.to_string(),
        "placements": json::candidates(&step.placement),
        "eliminations": json::candidates(&step.eliminations),
    })
}
