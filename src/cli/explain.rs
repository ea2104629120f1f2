//! `explain`: the steps that a person would take.

use std::io::Write;

use serde_json::{Value, json};

use super::arguments::{Explain, ReportFormat};
use super::chunks::each_puzzle;
use super::pipeline::Page;
use super::{Failure, Status, json};
use crate::board::{Candidates, DigitSet, Grid, House};
use crate::game::{Sheet, Square};
use crate::logic::proof::{Case, Line, unwatched};
use crate::logic::{self, Contradiction, Deduction, Effort, Grade, Mistake, Start};
use crate::solver::{self, Verdict};
use crate::text::{capitalised, counted};

/// The most puzzles in one job.
const MAX_CHUNK: usize = 16;

pub fn run(arguments: &Explain, out: &mut (impl Write + Send)) -> Result<Status, Failure> {
    let report = &arguments.report;
    let print = |sheet: &Sheet, page: &mut Page| {
        let explanation = Explanation::of(sheet, arguments.short);
        page.note(Status::of(&explanation.verdict));
        page.print(match report.format {
            ReportFormat::Text => explanation.to_text(),
            ReportFormat::Json => explanation.to_json(),
        });
    };
    let framing = report.format.framing();
    each_puzzle(&report.puzzles, framing, MAX_CHUNK, out, print)
}

/// Where a game's steps start, once its mistakes are put right as the window's hints would have them.
pub fn start_of(mut sheet: Sheet) -> Start {
    let clues = sheet.clues();
    if sheet.board() == clues && sheet.candidates() == Candidates::of(&clues) {
        return Start::of(&clues);
    }
    let mut mistakes = Vec::new();
    loop {
        let mistake = match logic::explain_from(&clues, &sheet.entries(), &sheet.candidates()) {
            Ok(path) => {
                return Start {
                    clues,
                    mistakes,
                    path,
                };
            }
            Err(mistake) => mistake,
        };
        match mistake {
            Mistake::WrongDigit(entry) => sheet[entry.cell] = Square::EMPTY,
            Mistake::LostDigit(note) => {
                let notes = sheet[note.cell].notes() | DigitSet::only(note.digit);
                sheet[note.cell] = Square::Notes(notes);
            }
        }
        mistakes.push(mistake);
    }
}

struct Explanation {
    start: Start,
    /// The clues with the player's entries, right or wrong.
    board: Grid,
    verdict: Verdict,
    /// There are none for a puzzle with no solution.
    steps: Vec<Deduction>,
    /// Only a puzzle with exactly one solution has a grade.
    grade: Option<Grade>,
    /// The length of the steps, if they were planned to be short.
    length: Option<usize>,
}

impl Explanation {
    fn of(sheet: &Sheet, short: bool) -> Self {
        let start = start_of(*sheet);
        let verdict = solver::solve(&start.clues);
        let is_unique = verdict.solution().is_some();
        let path = start.path.clone();
        let steps = if !verdict.is_solvable() {
            Vec::new()
        } else if short && is_unique {
            unwatched(|watch| path.shortened(Effort::Full, watch))
        } else {
            path.collect()
        };
        // The grade is the puzzle's own, which goes by the easiest steps from its clues.
        let grade = if short || start.is_begun() {
            logic::rate(&start.clues)
        } else {
            is_unique.then(|| Grade::of(&steps))
        };
        Self {
            start,
            board: sheet.board(),
            verdict,
            length: (short && is_unique).then(|| steps.iter().map(Deduction::length).sum()),
            steps,
            grade,
        }
    }

    fn to_text(&self) -> String {
        let mut text = self.board.framed();
        for mistake in &self.start.mistakes {
            text += &format!("{mistake}\n");
        }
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
            Some(grade) if self.start.is_begun() => format!(
                "These steps go on from the player's position. The rating is the whole \
                 puzzle's.\n{grade}\n"
            ),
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
            "puzzle": self.start.clues.to_string(),
            "verdict": json::verdict(&self.verdict),
            "rating": self.grade.map(|grade| grade.rating.value()),
            "level": self.grade.map(|grade| grade.level().name()),
            "steps": self.steps.iter().map(step_to_json).collect::<Value>(),
        });
        if let Some(length) = self.length {
            object["length"] = length.into();
        }
        if self.start.is_begun() {
            object["board"] = self.board.to_string().into();
            object["mistakes"] = self.start.mistakes.iter().map(mistake_to_json).collect();
        }
        json::line(&object)
    }
}

fn mistake_to_json(mistake: &Mistake) -> Value {
    let (kind, candidate) = match mistake {
        Mistake::WrongDigit(entry) => ("wrong-digit", entry),
        Mistake::LostDigit(note) => ("lost-digit", note),
    };
    json!({"kind": kind, "candidate": json::candidate(candidate), "text": mistake.to_string()})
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
        Line::DeadEnd(Contradiction::Cell(cell)) => {
            json!({"rule": "dead-end", "cell": json::cell(cell)})
        }
        Line::DeadEnd(Contradiction::House(house, digit)) => json!({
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
