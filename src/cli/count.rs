//! `count`: how many solutions each puzzle has, and which digits they use.

use std::io::{self, Write};

use clap::Args;
use serde_json::json;

use super::arguments::{Report, ReportFormat};
use super::chunks::each_puzzle;
use super::frame::heading;
use super::source::{Event, Source};
use super::{Failure, Status, json};
use crate::board::{Candidates, Digit, Filling};
use crate::design::{self, Count, End};
use crate::solver::{GaveUp, Verdict};
use crate::text::capitalised;
use crate::variant::Board;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    report: Report,
    /// Stop after this many solutions
    #[arg(long, value_name = "N", default_value_t = Count::USUAL_LIMIT, value_parser = clap::value_parser!(u64).range(1..))]
    limit: u64,
    /// Print the solutions too, one a line
    #[arg(long)]
    list: bool,
    /// Print each cell's true candidates: the digits that it has in some solution, whatever the limit
    #[arg(long)]
    candidates: bool,
}

pub fn run(arguments: &Arguments, out: &mut (impl Write + Send)) -> Result<Status, Failure> {
    let Report { puzzles, format } = &arguments.report;
    if !arguments.list {
        return each_puzzle(puzzles, format.framing(), 1, out, |item, page| {
            let mut text = Vec::new();
            page.note(answer(&item.clues(), arguments, &mut text).expect("memory takes any write"));
            page.print(text);
        });
    }
    // A list may be too long to hold, so the puzzles take turns to write.
    let (mut worst, mut gap) = (Status::Success, "");
    Source::open(&puzzles.inputs)?.read(|event| {
        if let Event::Puzzle(puzzle, _) = event {
            if let ReportFormat::Text = format {
                out.write_all(std::mem::replace(&mut gap, "\n").as_bytes())?;
            }
            let status = match puzzle {
                Some(puzzle) => answer(&puzzle.clues.board(), arguments, out)?,
                None => {
                    out.write_all(format.framing().damaged_text().as_bytes())?;
                    Status::BadInput
                }
            };
            worst = worst.max(status);
        }
        Ok(out.flush()?)
    })?;
    Ok(worst)
}

fn answer(clues: &Board, arguments: &Arguments, out: &mut impl Write) -> io::Result<Status> {
    let is_json = matches!(arguments.report.format, ReportFormat::Json);
    let solver = &arguments.report.puzzles.solver;
    match (is_json, arguments.list) {
        (true, true) => out.write_all(b"{\"solutions\":[")?,
        (false, false) => out.write_all(heading(clues.variant()).as_bytes())?,
        _ => {}
    }
    let (mut first, mut failure) = (None, None);
    let is_written = std::cell::Cell::new(true);
    let go_on = || is_written.get() && super::pipeline::is_output_open();
    let budget = &mut solver.budget_to_count(arguments.limit).watched(&go_on);
    let count = design::count(clues, arguments.limit, budget, |solution| {
        if arguments.list && failure.is_none() {
            let (before, after): (&[u8], &[u8]) = match (is_json, first) {
                (false, _) => (b"", b"\n"),
                (true, None) => (b"\"", b"\""),
                (true, Some(_)) => (b",\"", b"\""),
            };
            failure = out
                .write_all(&[before, &solution.symbols(clues.size()), after].concat())
                .err();
            is_written.set(failure.is_none());
        }
        first.get_or_insert(*solution);
    });
    failure.map_or(Ok(()), Err)?;

    let candidates =
        (arguments.candidates).then(|| design::true_candidates(clues, &mut solver.budget()));
    let verdict = verdict(clues, count, first);
    let text = match is_json {
        true => to_json(clues, &verdict, count, candidates),
        false => to_text(clues, &verdict, count, candidates),
    };
    match is_json && arguments.list {
        true => write!(out, "],{}", &text[1..])?,
        false => out.write_all(text.as_bytes())?,
    }
    let gave_up = count.end == End::GaveUp || candidates == Some(Err(GaveUp));
    Ok(match gave_up || verdict == Verdict::Unknown {
        true => Status::Unsettled,
        false => Status::Success,
    })
}

fn verdict(clues: &Board, count: Count, first: Option<Filling>) -> Verdict<Filling> {
    match (count.solutions, count.end) {
        (0 | 1, End::GaveUp) => Verdict::GaveUp,
        (0 | 1, End::Complete) => Verdict::of(clues, first, false),
        _ => Verdict::of(clues, first, true),
    }
}

/// Each cell's digits, in reading order.
fn spelled(clues: &Board, candidates: &Candidates) -> Vec<String> {
    let of_cell = |cell| candidates[cell].iter().map(Digit::symbol).collect();
    clues.cells().iter().map(of_cell).collect()
}

type Asked = Option<Result<Candidates, GaveUp>>;

fn to_json(clues: &Board, verdict: &Verdict<Filling>, count: Count, candidates: Asked) -> String {
    let mut rest = json!({"count": count.solutions, "complete": count.is_complete()});
    if let Some(candidates) = candidates {
        rest["candidates"] = candidates.ok().map(|it| spelled(clues, &it)).into();
    }
    if count.end == End::GaveUp || candidates == Some(Err(GaveUp)) {
        rest["gave_up"] = true.into();
    }
    json::answer(clues, verdict, rest)
}

fn to_text(clues: &Board, verdict: &Verdict<Filling>, count: Count, candidates: Asked) -> String {
    let mut text = capitalised(count);
    text += match verdict {
        Verdict::Unknown => " under the rules that can be read. It seems to have another.\n",
        _ => ".\n",
    };
    if count.end == End::GaveUp || candidates == Some(Err(GaveUp)) {
        text += "The solver gave up. `--max-nodes` lets it go on for longer.\n";
    }
    if let Some(Ok(candidates)) = candidates.filter(|_| count.solutions > 0) {
        let cells = spelled(clues, &candidates);
        let side = clues.size().get();
        let width = |column| {
            cells
                .iter()
                .skip(column)
                .step_by(side)
                .map(String::len)
                .max()
        };
        for row in cells.chunks(side) {
            let padded = |(column, digits)| format!("{digits:0$}", width(column).unwrap_or(0));
            text += Vec::from_iter(row.iter().enumerate().map(padded))
                .join("  ")
                .trim_end();
            text += "\n";
        }
    }
    text
}
