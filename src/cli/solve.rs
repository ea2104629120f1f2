use std::io::Write;

use serde_json::json;

use super::arguments::{AnswerFormat, Orient, SearchOptions, Solve};
use super::pipeline::{Layout, Page, each_chunk};
use super::{Outcome, Status, json};
use crate::board::Grid;
use crate::search::{Algorithm, Orientation, Search};
use crate::solver::{self, Verdict};
use crate::text::{capitalised, counted};

pub fn run(arguments: &Solve, out: &mut (impl Write + Send)) -> Outcome {
    let layout = match arguments.format {
        AnswerFormat::Grid => Layout::Paragraphs,
        AnswerFormat::Line => Layout::Lines("invalid\n"),
        AnswerFormat::Json => {
            Layout::Lines("{\"puzzle\":null,\"verdict\":\"invalid\",\"solution\":null}\n")
        }
    };
    let largest_chunk = if arguments.algorithm.is_some() {
        8
    } else {
        2048
    };
    each_chunk(&arguments.batch, largest_chunk, out, |chunk| {
        let verdicts = solver::solve_many(&chunk.grids);
        chunk.page(layout, |index, page| {
            let (clues, verdict) = (&chunk.grids[index], &verdicts[index]);
            let search = arguments.algorithm.map(|algorithm| {
                let mut search = arguments.search.start(algorithm, clues);
                search.advance(arguments.search.max_steps);
                search
            });
            Answer {
                clues,
                verdict,
                search,
            }
            .print(arguments.format, page);
        })
    })
}

impl SearchOptions {
    pub fn start(&self, algorithm: Algorithm, clues: &Grid) -> Search {
        match self.orient {
            None => Search::new(algorithm, clues),
            Some(Orient::Auto) => Search::oriented(algorithm, clues, Orientation::fullest(clues)),
            Some(Orient::Off) => Search::oriented(algorithm, clues, Orientation::default()),
        }
    }
}

struct Answer<'a> {
    clues: &'a Grid,
    /// Always the exact solver's.
    verdict: &'a Verdict,
    search: Option<Search>,
}

impl Answer<'_> {
    #[inline]
    fn print(&self, format: AnswerFormat, page: &mut Page) {
        page.note(if self.gave_up() {
            Status::NotUnique
        } else {
            Status::of(self.verdict)
        });
        match (format, self.verdict) {
            (AnswerFormat::Line, _) if self.gave_up() => page.print("gave-up\n"),
            (AnswerFormat::Line, Verdict::Unique(solution)) => {
                page.print(solution.to_ascii());
                page.print("\n");
            }
            (AnswerFormat::Line, Verdict::Multiple) => page.print("multiple\n"),
            (AnswerFormat::Line, _) => page.print("none\n"),
            (AnswerFormat::Json, _) => page.print(self.to_json()),
            (AnswerFormat::Grid, _) => page.print(self.to_text()),
        }
    }

    #[inline]
    fn gave_up(&self) -> bool {
        self.search
            .as_ref()
            .is_some_and(|search| search.outcome().is_none())
    }

    fn to_json(&self) -> String {
        let mut answer = json!({
            "puzzle": self.clues.to_string(),
            "verdict": json::verdict(self.verdict),
            "solution": self.verdict.solution().filter(|_| !self.gave_up()).map(Grid::to_string),
        });
        if let Some(search) = &self.search {
            answer["placements"] = search.counters().placements.into();
            answer["backtracks"] = search.counters().backtracks.into();
            answer["gave_up"] = self.gave_up().into();
        }
        json::line(&answer)
    }

    fn to_text(&self) -> String {
        let found = match &self.search {
            _ if self.gave_up() || !self.verdict.is_solvable() => None,
            Some(search) => Some(search.snapshot().grid),
            None => self
                .verdict
                .solution()
                .copied()
                .or_else(|| solver::solutions(self.clues, 1).pop()),
        };
        let verdict = match self.verdict {
            Verdict::Multiple if found.is_some() => {
                "Several solutions; this is one of them.".into()
            }
            Verdict::Unsolvable => "No solution. `ninefold check` looks for the typo.".into(),
            Verdict::Clash => "No solution: some clues clash. `ninefold check` says which.".into(),
            verdict => capitalised(format_args!("{verdict}.")),
        };
        let work = self.search.as_ref().map_or_else(String::new, |search| {
            let counters = search.counters();
            format!(
                "{} {} {} and {}.\n",
                search.algorithm().title(),
                if self.gave_up() {
                    "gave up after"
                } else {
                    "made"
                },
                counted(counters.placements, "placement"),
                counted(counters.backtracks, "backtrack")
            )
        });
        format!("{}{verdict}\n{work}", found.unwrap_or(*self.clues).framed())
    }
}
