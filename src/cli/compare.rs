//! `compare`: the work that each watchable algorithm does on a puzzle.

use std::io::Write;
use std::time::Duration;

use serde_json::{Value, json};

use super::arguments::{Compare, Orient, ReportFormat, SearchOptions};
use super::chunks::each_puzzle;
use super::pipeline::Page;
use super::{Failure, Status, json};
use crate::board::Grid;
use crate::search::{Algorithm, Orientation, Outcome, Search, timed};
use crate::solver::{self, Verdict};
use crate::text::{brief, grouped};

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
    let print = |clues: &Grid, page: &mut Page| {
        let verdict = solver::solve(clues);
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

fn to_text(clues: &Grid, verdict: &Verdict, measurements: &[Measurement]) -> String {
    let rows: String = measurements.iter().map(Measurement::to_row).collect();
    format!("{clues}: {verdict}\n{}{rows}", row(HEADINGS))
}

fn to_json(clues: &Grid, verdict: &Verdict, measurements: &[Measurement]) -> String {
    json::line(&json!({
        "puzzle": clues.to_string(),
        "verdict": json::verdict(verdict),
        "results": measurements.iter().map(Measurement::to_json).collect::<Value>(),
    }))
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
    fn take(algorithm: Algorithm, clues: &Grid, options: &SearchOptions) -> Self {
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
