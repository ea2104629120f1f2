//! `solve`: each puzzle's answer, from the exact solver or a watchable algorithm.

use std::io::Write;

use serde::Serialize;

use super::arguments::{AnswerFormat, Solve};
use super::chunks::{Framing, Item, each_chunk};
use super::frame::{UNREADABLE_RULES, framed};
use super::pipeline::Page;
use super::{Failure, Status, json};
use crate::search::Search;
use crate::solver::{self, Verdict};
use crate::text::{capitalised, counted};
use crate::variant::Board;

/// The most puzzles in one job. The exact solver needs many to keep its vector lanes full.
const MAX_CHUNK: usize = 512;
/// The most puzzles in one job for a watchable algorithm, which is far slower.
const MAX_WATCHABLE_CHUNK: usize = 8;

pub fn run(arguments: &Solve, out: &mut (impl Write + Send)) -> Result<Status, Failure> {
    let framing = match arguments.format {
        AnswerFormat::Grid => Framing::Paragraphs,
        AnswerFormat::Line => Framing::Lines {
            damaged: "invalid\n",
        },
        AnswerFormat::Json => Framing::Lines {
            damaged: "{\"puzzle\":null,\"verdict\":\"invalid\",\"solution\":null}\n",
        },
    };
    let max_chunk = match arguments.algorithm {
        Some(_) => MAX_WATCHABLE_CHUNK,
        None => MAX_CHUNK,
    };
    let unique = format!("{}\n", sentence(&Verdict::Unique(())));
    each_chunk(&arguments.puzzles, max_chunk, out, &|chunk| {
        let verdicts = solver::solve_many(&chunk.grids);
        let mut verdicts = verdicts.iter();
        chunk.page(framing, |item, page| {
            let packed = match item {
                Item::Packed(_) => verdicts.next(),
                Item::Whole(_) => None,
            };
            // The usual answers to classic puzzles stay packed.
            match (
                packed.filter(|_| arguments.algorithm.is_none()),
                arguments.format,
            ) {
                (Some(verdict), AnswerFormat::Line) => {
                    print_line(verdict, |it| it.to_ascii(), page)
                }
                (Some(Verdict::Unique(solution)), AnswerFormat::Grid) => {
                    page.print(solution.framed());
                    page.print(&unique);
                }
                _ => Answer::of(item.clues(), packed, arguments).print(page),
            }
        })
    })
}

/// Prints straight to the page, with no `String`: this runs millions of times a second.
#[inline]
fn print_line<Solution, Text: AsRef<[u8]>>(
    verdict: &Verdict<Solution>,
    spell: impl Fn(&Solution) -> Text,
    page: &mut Page,
) {
    page.note(Status::of(verdict));
    match verdict {
        Verdict::Unique(solution) => page.print(spell(solution)),
        _ => page.print(json::coarse_verdict(verdict)),
    }
    page.print("\n");
}

struct Answer<'a> {
    arguments: &'a Solve,
    clues: Board,
    /// The exact solver's verdict. A search cannot give one, as it stops at its first solution.
    verdict: Verdict<Board>,
    /// The watchable algorithm's run, if one was asked for and the rules can be read.
    search: Option<Search>,
}

#[derive(Serialize)]
struct JsonAnswer {
    solution: Option<String>,
    #[serde(flatten)]
    work: Option<JsonWork>,
}

#[derive(Serialize)]
struct JsonWork {
    placements: u64,
    backtracks: u64,
    gave_up: bool,
}

impl<'a> Answer<'a> {
    fn of(clues: Board, known: Option<&Verdict>, arguments: &'a Solve) -> Self {
        let verdict = match known {
            Some(verdict) => verdict.map(Board::from),
            None => arguments.puzzles.solver.verdict(&clues),
        };
        let algorithm = arguments.algorithm.filter(|_| verdict != Verdict::Unknown);
        let search = algorithm.map(|algorithm| {
            let mut search = arguments.search.start(algorithm, &clues);
            search.advance(arguments.search.max_steps);
            search
        });
        Self {
            arguments,
            clues,
            verdict,
            search,
        }
    }

    fn print(&self, page: &mut Page) {
        let outcome = if self.gave_up() {
            &Verdict::GaveUp
        } else {
            &self.verdict
        };
        page.note(Status::of(outcome));
        match self.arguments.format {
            AnswerFormat::Line => print_line(outcome, Board::to_string, page),
            AnswerFormat::Json => page.print(self.to_json(outcome.solution())),
            AnswerFormat::Grid => page.print(self.to_text()),
        }
    }

    /// Whether a search used up its steps before it ended.
    fn gave_up(&self) -> bool {
        (self.search.as_ref()).is_some_and(|search| search.outcome().is_none())
    }

    fn to_json(&self, solution: Option<&Board>) -> String {
        let rest = JsonAnswer {
            solution: solution.map(Board::to_string),
            work: self.search.as_ref().map(|search| JsonWork {
                placements: search.counters().placements,
                backtracks: search.counters().backtracks,
                gave_up: self.gave_up(),
            }),
        };
        json::answer(&self.clues, &self.verdict, rest)
    }

    fn to_text(&self) -> String {
        let solution = self.solution_to_show();
        let board = framed(solution.as_ref().unwrap_or(&self.clues));
        let verdict = match &self.verdict {
            Verdict::Multiple if solution.is_some() => {
                "Several solutions; this is one of them.".into()
            }
            Verdict::Unsolvable => "No solution. `ninefold check` looks for the typo.".into(),
            Verdict::Clash => "No solution: some clues clash. `ninefold check` says which.".into(),
            Verdict::GaveUp => {
                "The solver gave up. `--max-nodes` lets it search for longer.".into()
            }
            Verdict::Unknown => UNREADABLE_RULES.into(),
            verdict => sentence(verdict),
        };
        let mut text = format!("{board}{verdict}\n");
        if let Some(search) = &self.search {
            text += &work_sentence(search);
        }
        text
    }

    /// The solution that the search found or, with no search, the exact solver's first.
    fn solution_to_show(&self) -> Option<Board> {
        if self.gave_up() || !self.verdict.is_solvable() {
            None
        } else if let Some(search) = &self.search {
            Some(search.snapshot().grid)
        } else if let Some(solution) = self.verdict.solution() {
            Some(solution.clone())
        } else {
            let mut budget = self.arguments.puzzles.solver.budget();
            solver::solutions_within(&self.clues, 1, &mut budget)
                .ok()?
                .pop()
        }
    }
}

/// "One solution."
fn sentence<Solution>(verdict: &Verdict<Solution>) -> String {
    capitalised(format_args!("{verdict}."))
}

/// "Backtracking made 4,208 placements and 4,157 backtracks."
fn work_sentence(search: &Search) -> String {
    let algorithm = search.algorithm().title();
    let made = match search.outcome() {
        Some(_) => "made",
        None => "gave up after",
    };
    let placements = counted(search.counters().placements, "placement");
    let backtracks = counted(search.counters().backtracks, "backtrack");
    format!("{algorithm} {made} {placements} and {backtracks}.\n")
}
