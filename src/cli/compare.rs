//! `compare`: the work that each watchable algorithm does on a puzzle.

use std::io::Write;
use std::time::Duration;

use serde_json::{Value, json};

use super::arguments::{Compare, Orient, ReportFormat, SearchOptions};
use super::chunks::{Item, each_puzzle};
use super::frame::{UNREADABLE_RULES, heading};
use super::pipeline::Page;
use super::{Failure, Status, json};
use crate::search::{Algorithm, Orientation, Outcome, Search, timed};
use crate::solver::Verdict;
use crate::text::{brief, grouped};
use crate::variant::Board;

/// The most puzzles in one job. A single one can take seconds.
const MAX_CHUNK: usize = 1;

const HEADINGS: [&str; 5] = [
    "Algorithm",
    "Placements",
    "Backtracks",
    "CPU time",
    "Result",
];

pub fn run(arguments: &Compare, out: &mut (impl Write + Send)) -> Result<Status, Failure> {
    let algorithms = if arguments.algorithm.is_empty() {
        Algorithm::ALL
    } else {
        &arguments.algorithm
    };
    let report = &arguments.report;
    let print = |item: Item, page: &mut Page| {
        let clues = &item.clues();
        let verdict = report.puzzles.solver.verdict(clues);
        let algorithms = if verdict == Verdict::Unknown {
            page.note(Status::Unsettled);
            &[]
        } else {
            algorithms
        };
        let measurements: Vec<_> = algorithms
            .iter()
            .map(|&algorithm| Measurement::take(algorithm, clues, &arguments.search))
            .collect();
        page.print(match report.format {
            ReportFormat::Text => to_text(clues, &verdict, &measurements),
            ReportFormat::Json => to_json(clues, &verdict, &measurements),
        });
    };
    let framing = report.format.framing();
    each_puzzle(&report.puzzles, framing, MAX_CHUNK, out, print)
}

fn to_text(clues: &Board, verdict: &Verdict<Board>, measurements: &[Measurement]) -> String {
    let heading = heading(clues.variant());
    if *verdict == Verdict::Unknown {
        return format!("{heading}{clues}\n{UNREADABLE_RULES}\n");
    }
    let rows: String = measurements.iter().map(Measurement::to_row).collect();
    format!("{heading}{clues}: {verdict}\n{}{rows}", row(HEADINGS))
}

fn to_json(clues: &Board, verdict: &Verdict<Board>, measurements: &[Measurement]) -> String {
    let results: Value = measurements.iter().map(Measurement::to_json).collect();
    json::answer(clues, verdict, json!({"results": results}))
}

fn row([name, placements, backtracks, time, result]: [&str; 5]) -> String {
    format!("{name:<10} {placements:>12} {backtracks:>12} {time:>9}  {result}\n")
}

/// A search that has ended or used up its steps, and the CPU time that it took.
struct Measurement {
    search: Search,
    time: Duration,
}

impl Measurement {
    fn take(algorithm: Algorithm, clues: &Board, options: &SearchOptions) -> Self {
        // Counts can be compared only if every racer starts alike.
        let start = options.orient.unwrap_or(Orient::Off).orientation(clues);
        let mut search = Search::oriented(algorithm, clues, start);
        let time = timed(|| search.advance(options.max_steps));
        Self { search, time }
    }

    fn to_row(&self) -> String {
        let counters = self.search.counters();
        let mut result: String = match self.search.outcome() {
            Some(Outcome::Solved) => "solved".into(),
            Some(Outcome::NoSolution) => "no solution".into(),
            None if self.search.is_over() => "gave up".into(),
            None => format!("capped at {} steps", grouped(counters.steps)),
        };
        if let Some(start) = self
            .search
            .orientation()
            .filter(|&start| start != Orientation::default())
        {
            result += &format!(", from the {start}");
        }
        row([
            self.search.algorithm().name(),
            &grouped(counters.placements),
            &grouped(counters.backtracks),
            &brief(self.time),
            &result,
        ])
    }

    fn to_json(&self) -> Value {
        let counters = self.search.counters();
        json!({
            "algorithm": self.search.algorithm().name(),
            "placements": counters.placements,
            "backtracks": counters.backtracks,
            "steps": counters.steps,
            "seconds": self.time.as_secs_f64(),
            "solved": self.search.outcome() == Some(Outcome::Solved),
            "gave_up": self.search.outcome().is_none(),
            "start": self.search.orientation().map(|start| start.to_string()),
        })
    }
}
