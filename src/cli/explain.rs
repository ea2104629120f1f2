//! `explain` and `rate`, the two faces of the logic engine.

use std::io::Write;

use serde_json::{Value, json};

use super::arguments::{Batch, Report, ReportFormat};
use super::pipeline::{Layout, each_puzzle};
use super::{Outcome, Status, json};
use crate::board::Grid;
use crate::logic::{self, Deduction, Grade};
use crate::solver::{self, Verdict};
use crate::text::capitalised;

pub fn rate(arguments: &Batch, out: &mut (impl Write + Send)) -> Outcome {
    each_puzzle(
        arguments,
        Layout::Lines("invalid\t-\t-\t-\n"),
        64,
        out,
        |clues, page| match logic::rate(clues) {
            Some(grade) => page.print(format!(
                "{clues}\t{}\t{}\t{}\n",
                grade.rating,
                grade.level(),
                grade.hardest.id()
            )),
            None => {
                page.note(Status::NotUnique);
                page.print(format!(
                    "{clues}\t-\t{}\t-\n",
                    if solver::is_solvable(clues) {
                        "multiple"
                    } else {
                        "none"
                    }
                ));
            }
        },
    )
}

pub fn explain(arguments: &Report, out: &mut (impl Write + Send)) -> Outcome {
    each_puzzle(
        &arguments.batch,
        arguments.format.layout(),
        16,
        out,
        |clues, page| {
            let verdict = solver::solve(clues);
            page.note(Status::of(&verdict));
            let steps: Vec<_> = if verdict.is_solvable() {
                logic::explain(clues).collect()
            } else {
                Vec::new()
            };
            let grade = verdict.solution().map(|_| Grade::of(&steps));
            page.print(match arguments.format {
                ReportFormat::Text => text(clues, &verdict, grade, &steps),
                ReportFormat::Json => json::line(&json!({
                    "puzzle": clues.to_string(),
                    "verdict": json::verdict(&verdict),
                    "rating": grade.map(|grade| grade.rating.value()),
                    "level": grade.map(|grade| grade.level().name()),
                    "steps": steps.iter().map(record).collect::<Value>(),
                })),
            });
        },
    )
}

fn record(step: &Deduction) -> Value {
    json!({
        "technique": step.technique.id(),
        "rating": step.rating.value(),
        "text": step.to_string(),
        "placements": json::candidates(&step.placement),
        "eliminations": json::candidates(&step.eliminations),
    })
}

fn text(clues: &Grid, verdict: &Verdict, grade: Option<Grade>, steps: &[Deduction]) -> String {
    let lines = (1..).zip(steps).map(|(number, step)| {
        format!(
            "{number:>3}. {} ({}). {step}\n",
            step.technique, step.rating
        )
    });
    let end = match grade {
        Some(grade) => grade.to_string(),
        None => {
            format!(
                "{}, so it has no rating. `ninefold check` looks for the cause.",
                capitalised(verdict)
            )
        }
    };
    format!("{}{}{end}\n", clues.framed(), lines.collect::<String>())
}
