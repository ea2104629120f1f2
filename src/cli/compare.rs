//! `compare`: the work that each watchable algorithm does on each puzzle, or on all of them together.

use std::io::{self, Write};
use std::sync::Mutex;

use serde_json::{Value, json};

use super::arguments::{Compare, Orient, ReportFormat, TableFormat};
use super::chunks::{Framing, Item, each_puzzle};
use super::frame::{UNREADABLE_RULES, heading};
use super::pipeline::{Page, is_output_open};
use super::{Failure, Status, csv, json, warn};
use crate::search::{Algorithm, Measurement, Metric, Orientation, Outcome, Search, Summary};
use crate::solver::Verdict;
use crate::text::{brief, counted, grouped};
use crate::variant::Board;

/// The most puzzles in one job. A single one can take seconds.
const MAX_CHUNK: usize = 1;

/// The keys of the JSON: a puzzle's, and then a result's.
const COLUMNS: [&str; 12] = [
    "puzzle",
    "size",
    "rules",
    "verdict",
    "algorithm",
    "placements",
    "backtracks",
    "steps",
    "seconds",
    "solved",
    "gave_up",
    "start",
];
const CSV: Framing = Framing::Lines {
    damaged: ",,,invalid,,,,,,,,\n",
};

pub fn run(arguments: &Compare, out: &mut (impl Write + Send)) -> Result<Status, Failure> {
    match arguments.format {
        _ if arguments.summary => summarise(arguments, out),
        TableFormat::Text => each_race(arguments, Framing::Paragraphs, out, Race::to_text),
        TableFormat::Json => each_race(arguments, ReportFormat::Json.framing(), out, Race::to_json),
        TableFormat::Csv => {
            let mut out = csv::Headed::new(&COLUMNS, out);
            each_race(arguments, CSV, &mut out, Race::to_csv)
        }
    }
}

fn each_race(
    arguments: &Compare,
    framing: Framing,
    out: &mut (impl Write + Send),
    describe: impl Fn(&Race) -> String + Sync,
) -> Result<Status, Failure> {
    let print = |item: Item, page: &mut Page| {
        let race = Race::run(item.clues(), arguments);
        if race.verdict == Verdict::Unknown {
            page.note(Status::Unsettled);
        }
        page.print(describe(&race));
    };
    each_puzzle(&arguments.puzzles, framing, MAX_CHUNK, out, print)
}

/// Every algorithm's work on one puzzle.
struct Race {
    clues: Board,
    verdict: Verdict<Board>,
    /// There are none if the rules cannot be read.
    racers: Vec<Racer>,
}

/// A search that has ended or used up its steps.
struct Racer {
    search: Search,
    work: Measurement,
}

impl Race {
    fn run(clues: Board, arguments: &Compare) -> Self {
        let verdict = arguments.puzzles.solver.verdict(&clues);
        // Counts can be compared only if every racer starts alike.
        let orient = arguments.search.orient.unwrap_or(Orient::Off);
        let race = |&algorithm: &Algorithm| {
            let mut search = Search::oriented(algorithm, &clues, orient.orientation(&clues));
            let work = Measurement::take(&mut search, arguments.search.max_steps, &is_output_open);
            Racer { search, work }
        };
        let racers = match verdict {
            Verdict::Unknown => Vec::new(),
            _ => arguments.algorithms().iter().map(race).collect(),
        };
        Self {
            clues,
            verdict,
            racers,
        }
    }

    fn to_text(&self) -> String {
        let Self { clues, verdict, .. } = self;
        let heading = heading(clues.variant());
        if *verdict == Verdict::Unknown {
            return format!("{heading}{clues}\n{UNREADABLE_RULES}\n");
        }
        let names = self.racers.iter().map(|it| it.search.algorithm());
        let width = name_width(names);
        let row = |[name, placements, backtracks, time, result]: [String; 5]| {
            format!("{name:<width$} {placements:>12} {backtracks:>12} {time:>9}  {result}\n")
        };
        let headings = [
            "Algorithm",
            "Placements",
            "Backtracks",
            "CPU time",
            "Result",
        ];
        let rows: String = self.racers.iter().map(Racer::to_row).map(row).collect();
        let headings = row(headings.map(String::from));
        format!("{heading}{clues}: {verdict}\n{headings}{rows}")
    }

    fn to_json(&self) -> String {
        let results: Value = self.racers.iter().map(Racer::to_json).collect();
        json::answer(&self.clues, &self.verdict, json!({"results": results}))
    }

    fn to_csv(&self) -> String {
        let row = |result| {
            let answer = json::Answer::new(&self.clues, &self.verdict, result);
            csv::row(&COLUMNS, &json!(answer))
        };
        match &self.racers[..] {
            [] => row(json!({})),
            racers => racers.iter().map(Racer::to_json).map(row).collect(),
        }
    }
}

impl Racer {
    fn to_row(&self) -> [String; 5] {
        let counters = self.work.counters;
        let mut result: String = match self.work.outcome {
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
        [
            self.search.algorithm().name().into(),
            grouped(counters.placements),
            grouped(counters.backtracks),
            brief(self.work.time),
            result,
        ]
    }

    fn to_json(&self) -> Value {
        let counters = self.work.counters;
        json!({
            "algorithm": self.search.algorithm().name(),
            "placements": counters.placements,
            "backtracks": counters.backtracks,
            "steps": counters.steps,
            "seconds": self.work.time.as_secs_f64(),
            "solved": self.work.outcome == Some(Outcome::Solved),
            "gave_up": self.work.gave_up(),
            "start": self.search.orientation().map(|start| start.to_string()),
        })
    }
}

fn name_width(algorithms: impl Iterator<Item = Algorithm>) -> usize {
    algorithms.map(|it| it.name().len()).fold(10, usize::max)
}

/// Prints a row for each algorithm, over all the puzzles that can be searched.
fn summarise(arguments: &Compare, out: &mut impl Write) -> Result<Status, Failure> {
    let new = |&algorithm| Tally {
        algorithm,
        work: Vec::new(),
    };
    let tallies = Mutex::new(Vec::from_iter(arguments.algorithms().iter().map(new)));
    let status = each_race(arguments, CSV, &mut io::sink(), |race| {
        if race.racers.is_empty() {
            warn(format_args!(
                "{} is left out. {UNREADABLE_RULES}",
                race.clues
            ));
        }
        let mut tallies = tallies.lock().expect("no job panics with the lock");
        for (tally, racer) in tallies.iter_mut().zip(&race.racers) {
            tally.work.push(racer.work);
        }
        String::new()
    })?;
    let tallies = tallies.into_inner().map_err(|_| Failure::WorkerDied)?;
    let objects = tallies.iter().map(Tally::to_json);
    let text = match arguments.format {
        TableFormat::Text => summary_table(&tallies),
        TableFormat::Json => objects.map(|it| json::line(&it)).collect(),
        TableFormat::Csv => csv::table(&Vec::from_iter(objects)),
    };
    out.write_all(text.as_bytes())?;
    Ok(status)
}

/// One algorithm's work on every puzzle.
struct Tally {
    algorithm: Algorithm,
    work: Vec<Measurement>,
}

impl Tally {
    fn summary(&self, metric: Metric) -> Summary {
        Summary::of(self.work.iter().map(|it| metric.of(it)))
    }

    fn to_json(&self) -> Value {
        let is_solved = |it: &&Measurement| it.outcome == Some(Outcome::Solved);
        let mut object = json!({
            "algorithm": self.algorithm.name(),
            "puzzles": self.work.len(),
            "solved": self.work.iter().filter(is_solved).count(),
            "gave_up": self.summary(Metric::Steps).gave_up,
        });
        for metric in Metric::ALL {
            let Summary { median, total, .. } = self.summary(metric);
            for (statistic, value) in [("median", median.value), ("total", total.value)] {
                let (name, value) = match metric {
                    Metric::Time => ("seconds".into(), json!((value * 1e3).round() / 1e9)),
                    _ if value.fract() > 0.0 => (metric.title().to_lowercase(), json!(value)),
                    _ => (metric.title().to_lowercase(), json!(value as u64)),
                };
                object[format!("{statistic}_{name}")] = value;
            }
        }
        object
    }
}

fn summary_table(tallies: &[Tally]) -> String {
    const METRICS: [Metric; 3] = [Metric::Placements, Metric::Backtracks, Metric::Time];
    let width = name_width(tallies.iter().map(|it| it.algorithm));
    let row = |name: &str, pairs: [[String; 2]; 3], gave_up: &str| {
        let [[a, b], [c, d], [e, f]] = pairs;
        let counts = format!("{a:>12} {b:>15} {c:>12} {d:>15}");
        let line = format!("{name:<width$} {counts} {e:>9} {f:>9} {gave_up:>8}");
        line.trim_end().to_owned() + "\n"
    };
    let puzzles = tallies.first().map_or(0, |it| it.work.len() as u64);
    let mut table = format!("{}\n", counted(puzzles, "puzzle"));
    table += &row("", METRICS.map(|it| [it.title().into(), String::new()]), "");
    let statistics = METRICS.map(|_| ["median".into(), "total".into()]);
    table += &row("Algorithm", statistics, "Gave up");
    for tally in tallies {
        let figures = METRICS.map(|metric| {
            let Summary { median, total, .. } = tally.summary(metric);
            [median, total].map(|it| metric.text(it))
        });
        let gave_up = grouped(tally.summary(Metric::Steps).gave_up);
        table += &row(tally.algorithm.name(), figures, &gave_up);
    }
    table
}
