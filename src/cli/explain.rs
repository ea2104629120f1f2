//! `explain`: the steps that a person would take.

use std::io::Write;

use serde_json::{Value, json};

use super::arguments::{Explain, ReportFormat};
use super::chunks::{Item, each_puzzle};
use super::frame::{UNREADABLE_RULES, framed};
use super::pipeline::Page;
use super::{Failure, Status, json};
use crate::board::{Candidates, DigitSet, House};
use crate::game::{Sheet, Square};
use crate::logic::proof::{Addend, Case, Clause, Line, Source, unwatched};
use crate::logic::{self, Contradiction, Deduction, Effort, Grade, Mistake, Rating, Start};
use crate::solver::Verdict;
use crate::text::{capitalised, counted, printable};
use crate::variant::Board;

/// The most puzzles in one job.
const MAX_CHUNK: usize = 16;

pub fn run(arguments: &Explain, out: &mut (impl Write + Send)) -> Result<Status, Failure> {
    let report = &arguments.report;
    let print = |item: Item, page: &mut Page| {
        let sheet = item.sheet();
        let verdict = report.puzzles.solver.verdict(&sheet.clues());
        page.note(Status::of(&verdict));
        if matches!(verdict, Verdict::GaveUp | Verdict::Unknown) {
            return page.print(refusal(&sheet, &verdict, report.format));
        }
        let explanation = Explanation::of(sheet, verdict, arguments.short);
        page.print(match report.format {
            ReportFormat::Text => explanation.to_text(),
            ReportFormat::Json => explanation.to_json(),
        });
    };
    let framing = report.format.framing();
    each_puzzle(&report.puzzles, framing, MAX_CHUNK, out, print)
}

/// The answer for a puzzle whose number of solutions is not known.
fn refusal(sheet: &Sheet, verdict: &Verdict<Board>, format: ReportFormat) -> String {
    let cause = match verdict {
        Verdict::Unknown => UNREADABLE_RULES,
        _ => "The solver gave up, so it has no steps. `--max-nodes` lets it search for longer.",
    };
    match format {
        ReportFormat::Text => format!("{}{cause}\n", framed(&sheet.board())),
        ReportFormat::Json => {
            let rest = json!({"rating": null, "level": null, "steps": []});
            json::answer(&sheet.clues(), verdict, rest)
        }
    }
}

/// Where a game's steps start, once its mistakes are put right as the window's hints would have them.
pub fn start_of(mut sheet: Sheet) -> Start {
    let clues = sheet.clues();
    if sheet.board() == clues && candidates(&sheet) == clues.candidates() {
        return Start::of(&clues);
    }
    let mut mistakes = Vec::new();
    loop {
        let mistake = match logic::explain_from(&clues, sheet.entries(), &candidates(&sheet)) {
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

/// What the player's notes leave. Fog hides nothing from an explanation.
fn candidates(sheet: &Sheet) -> Candidates {
    let (noted, allowed) = (sheet.candidates(), sheet.board().candidates());
    Candidates::from_fn(sheet.cells(), |cell| noted[cell] & allowed[cell])
}

struct Explanation {
    start: Start,
    /// The clues with the player's entries, right or wrong.
    board: Board,
    verdict: Verdict<Board>,
    /// There are none for a puzzle with no solution.
    steps: Vec<Deduction>,
    /// Only a puzzle with exactly one solution has a grade.
    grade: Option<Grade>,
    /// The length of the steps, if they were planned to be short.
    length: Option<usize>,
}

impl Explanation {
    fn of(sheet: Sheet, verdict: Verdict<Board>, short: bool) -> Self {
        let board = sheet.board();
        let start = start_of(sheet);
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
        let grade = verdict.solution().map(|solution| {
            if short || start.is_begun() || steps.is_empty() {
                logic::grade_solved(start.clues.clone(), || solution.clone())
            } else {
                Grade::of(&steps)
            }
        });
        Self {
            start,
            board,
            verdict,
            length: (short && is_unique).then(|| steps.iter().map(Deduction::length).sum()),
            steps,
            grade,
        }
    }

    /// Only the steps of a classic puzzle have a place on the scale.
    fn rating_of(&self, step: &Deduction) -> Option<Rating> {
        self.board.variant().is_classic().then_some(step.rating)
    }

    fn to_text(&self) -> String {
        let mut text = framed(&self.board);
        for mistake in &self.start.mistakes {
            text += &format!("{mistake}\n");
        }
        for (number, step) in (1..).zip(&self.steps) {
            let rating = self.rating_of(step).map(|it| format!(" ({it})"));
            let (technique, rating) = (step.technique, rating.unwrap_or_default());
            let reason = printable(&step.to_string());
            text += &format!("{number:>3}. {technique}{rating}. {reason}\n");
            if let Some(proof) = step.proof() {
                for row in proof.to_string().lines() {
                    text += &format!("     {}\n", printable(row));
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
                capitalised(&self.verdict)
            ),
        };
        text
    }

    fn to_json(&self) -> String {
        let steps = self.steps.iter();
        let steps = steps.map(|step| step_to_json(step, self.rating_of(step)));
        let mut object = json!({
            "rating": self.grade.and_then(Grade::rating).map(Rating::value),
            "level": self.grade.map(|grade| grade.level().name()),
            "steps": steps.collect::<Value>(),
        });
        if let Some(length) = self.length {
            object["length"] = length.into();
        }
        if self.start.is_begun() {
            object["board"] = self.board.to_string().into();
            object["mistakes"] = self.start.mistakes.iter().map(mistake_to_json).collect();
        }
        json::answer(&self.start.clues, &self.verdict, object)
    }
}

fn mistake_to_json(mistake: &Mistake) -> Value {
    let (kind, candidate) = match mistake {
        Mistake::WrongDigit(entry) => ("wrong-digit", entry),
        Mistake::LostDigit(note) => ("lost-digit", note),
    };
    json!({"kind": kind, "candidate": json::candidate(candidate), "text": mistake.to_string()})
}

fn step_to_json(step: &Deduction, rating: Option<Rating>) -> Value {
    let mut object = json!({
        "technique": step.technique.id(),
        "rating": rating.map(Rating::value),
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
        Line::Rule(ref clause, ref eliminations) => {
            let mut object = clause_to_json("rule", clause);
            object["eliminations"] = json::candidates(eliminations);
            object
        }
        Line::Broken(ref clause) => clause_to_json("broken", clause),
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

fn clause_to_json(rule: &str, clause: &Clause) -> Value {
    let mut object = json!({"rule": rule});
    match &clause.source {
        Source::Rule(rule) => object["index"] = rule.index().into(),
        Source::Balance(balance) => {
            object["houses"] = balance.houses.iter().copied().map(house_to_json).collect();
            object["sums"] = balance.addends.iter().map(addend_to_json).collect();
        }
    }
    object["cells"] = json::cells(clause.cells);
    object
}

fn addend_to_json(addend: &Addend) -> Value {
    let term = |&(cell, weight): &(_, i32)| json!({"cell": json::cell(cell), "weight": weight});
    json!({
        "index": addend.rule.index(),
        "terms": addend.sum.terms().iter().map(term).collect::<Value>(),
        "total": addend.sum.total(),
        "taken": addend.is_taken,
    })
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
