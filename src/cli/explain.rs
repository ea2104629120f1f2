//! `explain`: the steps that a person would take.

use std::io::Write;

use serde_json::{Value, json};

use super::arguments::{Explain, ReportFormat};
use super::chunks::each_puzzle;
use super::pipeline::Page;
use super::{Failure, Status, json};
use crate::board::{Grid, House};
use crate::logic::proof::{Case, Line};
use crate::logic::{self, Deduction, Gap, Grade};
use crate::solver::{self, Verdict};
use crate::text::{capitalised, counted};

/// The most puzzles in one job.
const MAX_CHUNK: usize = 16;

pub fn run(arguments: &Explain, out: &mut (impl Write + Send)) -> Result<Status, Failure> {
    let report = &arguments.report;
    let print = |clues: &Grid, page: &mut Page| {
        let explanation = if arguments.short {
            Explanation::short(clues)
        } else {
            Explanation::easiest(clues)
        };
        page.note(Status::of(&explanation.verdict));
        page.print(match report.format {
            ReportFormat::Text => explanation.to_text(),
            ReportFormat::Json => explanation.to_json(),
        });
    };
    let layout = report.format.layout();
    each_puzzle(&report.puzzles, layout, MAX_CHUNK, out, print)
}

struct Explanation<'a> {
    clues: &'a Grid,
    verdict: Verdict,
    /// There are none for a puzzle with no solution.
    steps: Vec<Deduction>,
    /// Only a puzzle with exactly one solution has a grade.
    grade: Option<Grade>,
    /// The length of the steps, if they were planned to be short.
    length: Option<usize>,
}

impl<'a> Explanation<'a> {
    fn easiest(clues: &'a Grid) -> Self {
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
            length: None,
        }
    }

    fn short(clues: &'a Grid) -> Self {
        // The grade is the puzzle's own, which goes by the easiest steps and not by these.
        let Some(grade) = logic::rate(clues) else {
            return Self::easiest(clues);
        };
        let steps = logic::explain_short(clues);
        Self {
            clues,
            verdict: solver::solve(clues),
            length: Some(steps.iter().map(Deduction::length).sum()),
            steps,
            grade: Some(grade),
        }
    }

    fn to_text(&self) -> String {
        let mut text = self.clues.framed();
        for (number, step) in (1..).zip(&self.steps) {
            text += &format!(
                "{number:>3}. {} ({}). {step}\n",
                step.technique, step.rating
            );
            if let Some(proof) = step.proof() {
                for row in proof.to_string().lines() {
                    text += &format!("     {row}\n");
                }
            }
        }
        if let Some(length) = self.length {
            let lines = counted(length as u64, "line");
            text += &format!("Apart from singles, that is {lines}.\n");
        }
        text += &match self.grade {
            Some(_) if self.steps.is_empty() => {
                "The grid is already full, so no step is needed.\n".into()
            }
            Some(grade) => format!("{grade}\n"),
            None => format!(
                "{}, so it has no rating. `ninefold check` looks for the cause.\n",
                capitalised(self.verdict)
            ),
        };
        text
    }

    fn to_json(&self) -> String {
        let mut object = json!({
            "puzzle": self.clues.to_string(),
            "verdict": json::verdict(&self.verdict),
            "rating": self.grade.map(|grade| grade.rating.value()),
            "level": self.grade.map(|grade| grade.level().name()),
            "steps": self.steps.iter().map(step_to_json).collect::<Value>(),
        });
        if let Some(length) = self.length {
            object["length"] = length.into();
        }
        json::line(&object)
    }
}

fn step_to_json(step: &Deduction) -> Value {
    let mut object = json!({
        "technique": step.technique.id(),
        "rating": step.rating.value(),
        "text": step.to_string(),
        "placements": json::candidates(&step.placement),
        "eliminations": json::candidates(&step.eliminations),
    });
    if let Some(proof) = step.proof() {
        object["proof"] = lines_to_json(proof.lines());
    }
    object
}

fn lines_to_json(lines: &[Line]) -> Value {
    lines.iter().map(line_to_json).collect()
}

fn line_to_json(line: &Line) -> Value {
    match *line {
        Line::OnlyDigit(single) => {
            json!({"rule": "only-digit", "candidate": json::candidate(&single)})
        }
        Line::OnlyPlace(single, house) => json!({
            "rule": "only-place",
            "candidate": json::candidate(&single),
            "house": house_to_json(house),
        }),
        Line::Pattern(technique, ref eliminations) => json!({
            "rule": "pattern",
            "technique": technique.id(),
            "eliminations": json::candidates(eliminations),
        }),
        Line::DeadEnd(Gap::Cell(cell)) => json!({"rule": "dead-end", "cell": json::cell(cell)}),
        Line::DeadEnd(Gap::House(house, digit)) => json!({
            "rule": "dead-end",
            "house": house_to_json(house),
            "digit": digit.get(),
        }),
        Line::Suppose(ref case) => json!({
            "rule": "suppose",
            "candidate": json::candidate(&case.candidate),
            "holds": case.holds,
            "lines": lines_to_json(&case.lines),
        }),
        Line::Cases(ref cases) => json!({
            "rule": "cases",
            "cases": cases.iter().map(case_to_json).collect::<Value>(),
        }),
    }
}

fn case_to_json(case: &Case) -> Value {
    json!({
        "candidate": json::candidate(&case.candidate),
        "holds": case.holds,
        "lines": lines_to_json(&case.lines),
    })
}

fn house_to_json(house: House) -> Value {
    json!({"kind": house.kind().to_string(), "number": house.number()})
}
