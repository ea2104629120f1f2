use std::io::Write;
use std::time::Duration;

use serde_json::{Value, json};

use super::arguments::{Compare, ReportFormat};
use super::pipeline::each_puzzle;
use super::{Outcome, json};
use crate::search::{self, Algorithm, Search, timed};
use crate::solver;
use crate::text::{brief, grouped};

pub fn run(arguments: &Compare, out: &mut (impl Write + Send)) -> Outcome {
    let Compare {
        report,
        algorithm,
        search: options,
    } = arguments;
    let algorithms = if algorithm.is_empty() {
        Algorithm::ALL
    } else {
        algorithm
    };
    each_puzzle(
        &report.batch,
        report.format.layout(),
        1,
        out,
        |clues, page| {
            let runs = algorithms.iter().map(|&algorithm| {
                let mut search = options.start(algorithm, clues);
                let time = timed(|| search.advance(options.max_steps));
                (search, time)
            });
            let verdict = solver::solve(clues);
            match report.format {
                ReportFormat::Json => {
                    let results: Value = runs.map(|(search, time)| record(&search, time)).collect();
                    let verdict = json::verdict(&verdict);
                    page.print(json::line(
                    &json!({"puzzle": clues.to_string(), "verdict": verdict, "results": results}),
                ));
                }
                ReportFormat::Text => {
                    page.print(format!("{clues}: {verdict}\n"));
                    page.print(row([
                        "Algorithm",
                        "Placements",
                        "Backtracks",
                        "CPU time",
                        "Result",
                    ]));
                    for (search, time) in runs {
                        let [placements, backtracks] =
                            [search.counters().placements, search.counters().backtracks]
                                .map(grouped);
                        let result = match search.outcome() {
                            Some(search::Outcome::Solved) => "solved".into(),
                            Some(search::Outcome::NoSolution) => "no solution".into(),
                            None => format!("capped at {} steps", grouped(options.max_steps)),
                        };
                        page.print(row([
                            search.algorithm().name(),
                            &placements,
                            &backtracks,
                            &brief(time),
                            &result,
                        ]));
                    }
                }
            }
        },
    )
}

fn row([name, placements, backtracks, time, result]: [&str; 5]) -> String {
    format!("{name:<10} {placements:>12} {backtracks:>12} {time:>9}  {result}\n")
}

fn record(search: &Search, time: Duration) -> Value {
    json!({
        "algorithm": search.algorithm().name(),
        "placements": search.counters().placements,
        "backtracks": search.counters().backtracks,
        "steps": search.counters().steps,
        "seconds": time.as_secs_f64(),
        "solved": search.outcome() == Some(search::Outcome::Solved),
        "gave_up": search.outcome().is_none(),
    })
}
