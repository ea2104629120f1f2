//! The line under the board while a run or a race is on show.

use super::playback::{Plan, Playback};
use crate::app::model::{Action, Message, Model};
use crate::search::{Departure, Outcome, Snapshot};
use crate::solver::Verdict;
use crate::text::{and, counted, grouped};
use crate::worker::StoppedBy;

pub fn run(model: &Model, playback: &Playback) -> Message {
    let snapshot = playback.snapshot();
    let Snapshot {
        caption,
        counters,
        outcome,
        deduction,
        ..
    } = snapshot;
    let analysis = &model.puzzle.analysis;
    let placements = counted(counters.placements, "placement");
    let backtracks = counted(counters.backtracks, "backtrack");
    let solved = format!("Solved, with {placements} and {backtracks}.");
    let is_trace = playback.plan.sources[0].setup().is_none();
    match outcome {
        Some(Outcome::Solved) if deduction.is_some() => {
            Message::good(format_args!("{caption} Solved."))
        }
        Some(Outcome::Solved) if analysis.verdict() == Some(&Verdict::Multiple) => {
            Message::good(solved + " This is one of several solutions.")
        }
        Some(Outcome::Solved) => Message::good(solved),
        Some(Outcome::NoSolution) => Message::bad(caption),
        None if snapshot.stopped && !is_trace => Message::bad(caption),
        None if is_trace && counters.steps == 0 && !snapshot.stopped => trace_start(model),
        None if !playback.is_too_fast(model.settings.speed) => step(playback),
        None if !analysis.is_unsolvable() || is_trace => {
            Message::plain("Searching, too fast to tell each step. Pause to read one.")
        }
        None if snapshot.conflicts.is_some() => Message::plain(
            "There is no solution to find, which a local search cannot tell. Pause or Reset stops it.",
        ),
        None => Message::plain(
            "There is no solution to find, and this search may take hours to prove it. Pause or Reset stops it.",
        ),
    }
}

/// The last step's caption, after whatever made the run stop there.
fn step(playback: &Playback) -> Message {
    let snapshot = playback.snapshot();
    // A user's caption keeps its own first letter.
    let caption = Message {
        text: snapshot.caption.clone(),
        ..Message::default()
    };
    if let Some(fault) = &snapshot.fault {
        let fault = fault.sentence(snapshot.grid.variant());
        let next = if snapshot.stopped {
            "The trace stops here."
        } else {
            "Resume goes on."
        };
        return Message::bad(format_args!("{fault} {next}"));
    }
    let cause = match playback.run.batch().stopped_by {
        Some(StoppedBy::DeadEnd) => "at a dead end".into(),
        Some(StoppedBy::Cell(cell)) => format!("as {} changed", cell.name()),
        Some(StoppedBy::Depth(depth)) => format!("at depth {depth}"),
        Some(StoppedBy::TakenBack(digit)) => {
            format!("as the {} left {}", digit.digit, digit.cell.name())
        }
        Some(StoppedBy::Fault { .. }) | None => return caption,
    };
    Message::plain(format_args!("Stopped {cause}.")).followed_by(caption)
}

/// The line of a proof that is on the board, or a deduction picked from All steps here.
pub fn reasoning(model: &Model) -> Option<Message> {
    if model.awaits_short_proof() {
        return Some(Message::plain(
            "The run can begin once the short proof is planned.",
        ));
    }
    let picked = || {
        let step = model.steps().here.as_ref()?.picked()?;
        Some(Message::plain(format_args!("{}. {step}", step.technique)))
    };
    model
        .puzzle
        .proof
        .row()
        .map(Message::of_line)
        .or_else(picked)
}

fn trace_start(model: &Model) -> Message {
    let trace = model.trace().map(|open| &open.trace);
    let likeness = trace.map(|trace| trace.likeness()).unwrap_or_default();
    let message = Message::plain(format_args!(
        "Your solver is at its start. {likeness} Press Solve or Step to watch it."
    ));
    match trace.and_then(|trace| trace.departure()) {
        Some(Departure {
            algorithm, step, ..
        }) => {
            let (title, number) = (algorithm.title(), grouped(step));
            let label = format!("Go to step {number}, where it departs from {title}");
            message.offering(label, Action::Seek(step))
        }
        None => message,
    }
}

pub fn race(model: &Model, playback: &Playback) -> Message {
    let snapshots = playback.run.batch().lanes.iter().map(|lane| &lane.snapshot);
    // The user's own solver, which alone can have a fault, runs in the first lane.
    if let Some(fault) = &playback.snapshot().fault
        && !playback.run.is_playing()
    {
        let fault = fault.sentence(model.game().variant());
        return Message::bad(format_args!("Your solver: {fault}"));
    }
    let finishers = snapshots
        .enumerate()
        .filter(|(_, snapshot)| snapshot.outcome.is_some());
    let Some(fewest) = finishers
        .clone()
        .map(|(_, snapshot)| snapshot.counters.steps)
        .min()
    else {
        return Message::plain(if playback.run.is_playing() {
            "The race is on."
        } else {
            "The race is stopped. Nobody has finished yet."
        });
    };
    let Plan { clues, sources } = &playback.plan;
    let winners = finishers.filter(|(_, snapshot)| snapshot.counters.steps == fewest);
    let names = winners.map(|(lane, _)| sources[lane].name_among(sources, clues));
    let text = format!(
        "{} finished first, in {}.",
        and(names),
        counted(fewest, "step")
    );
    if model.puzzle.analysis.is_unsolvable() {
        Message::bad(text + " There is no solution.")
    } else {
        Message::good(text)
    }
}
