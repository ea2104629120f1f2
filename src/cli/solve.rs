//! `solve`: each puzzle's answer, from the exact solver or a watchable algorithm.

use std::io::Write;

use serde_json::json;

use super::arguments::{AnswerFormat, Solve};
use super::chunks::{Framing, each_chunk};
use super::pipeline::Page;
use super::{Failure, Status, json};
use crate::board::Grid;
use crate::search::Search;
use crate::solver::{self, Verdict};
use crate::text::{capitalised, counted};

/// The most puzzles in one job. The exact solver needs many to keep its vector lanes full. With more,
/// the allocator gives each job's memory back to the system, and easy puzzles take a quarter longer.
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
    each_chunk(&arguments.puzzles, max_chunk, out, |chunk| {
        let verdicts = solver::solve_many(&chunk.grids);
        chunk.page(framing, |index, page| {
            let clues = &chunk.grids[index];
            let answer = Answer {
                clues,
                verdict: &verdicts[index],
                search: run_search(arguments, clues),
            };
            answer.print(arguments.format, page);
        })
    })
}

/// Runs the watchable algorithm, if one was asked for.
#[inline]
fn run_search(arguments: &Solve, clues: &Grid) -> Option<Search> {
    let mut search = arguments.search.start(arguments.algorithm?, clues);
    search.advance(arguments.search.max_steps);
    Some(search)
}

struct Answer<'a> {
    clues: &'a Grid,
    /// The exact solver's verdict. A search cannot give one, as it stops at its first solution.
    verdict: &'a Verdict,
    search: Option<Search>,
}

impl Answer<'_> {
    #[inline]
    fn print(&self, format: AnswerFormat, page: &mut Page) {
        if self.gave_up() {
            page.note(Status::Unsettled);
        } else {
            page.note(Status::of(self.verdict));
        }
        match format {
            AnswerFormat::Line => self.print_line(page),
            AnswerFormat::Json => page.print(self.to_json()),
            AnswerFormat::Grid => page.print(self.to_text()),
        }
    }

    /// Prints straight to the page, with no `String`: this runs millions of times a second.
    #[inline]
    fn print_line(&self, page: &mut Page) {
        if self.gave_up() {
            page.print("gave-up\n");
            return;
        }
        match self.verdict {
            Verdict::Unique(solution) => {
                page.print(solution.to_ascii());
                page.print("\n");
            }
            Verdict::Multiple => page.print("multiple\n"),
            Verdict::Unsolvable | Verdict::Clash => page.print("none\n"),
        }
    }

    /// Whether a search used up its steps before it ended.
    #[inline]
    fn gave_up(&self) -> bool {
        match &self.search {
            Some(search) => search.outcome().is_none(),
            None => false,
        }
    }

    fn to_json(&self) -> String {
        let solution = if self.gave_up() {
            None
        } else {
            self.verdict.solution()
        };
        let mut answer = json!({
            "puzzle": self.clues.to_string(),
            "verdict": json::verdict(self.verdict),
            "solution": solution.map(Grid::to_string),
        });
        if let Some(search) = &self.search {
            answer["placements"] = search.counters().placements.into();
            answer["backtracks"] = search.counters().backtracks.into();
            answer["gave_up"] = self.gave_up().into();
        }
        json::line(&answer)
    }

    fn to_text(&self) -> String {
        let solution = self.solution_to_show();
        let board = solution.unwrap_or(*self.clues).framed();
        let verdict = match self.verdict {
            Verdict::Multiple if solution.is_some() => {
                "Several solutions; this is one of them.".into()
            }
            Verdict::Unsolvable => "No solution. `ninefold check` looks for the typo.".into(),
            Verdict::Clash => "No solution: some clues clash. `ninefold check` says which.".into(),
            verdict => capitalised(format_args!("{verdict}.")),
        };
        let mut text = format!("{board}{verdict}\n");
        if let Some(search) = &self.search {
            text += &work_sentence(search);
        }
        text
    }

    /// The solution that the search found or, with no search, the exact solver's first.
    fn solution_to_show(&self) -> Option<Grid> {
        if self.gave_up() || !self.verdict.is_solvable() {
            None
        } else if let Some(search) = &self.search {
            Some(search.snapshot().grid)
        } else if let Some(&solution) = self.verdict.solution() {
            Some(solution)
        } else {
            solver::solutions(self.clues, 1).pop()
        }
    }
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
