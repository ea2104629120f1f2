//! The line under the board: what just happened or, failing that, how things stand.

use super::playback::Plan;
use super::{Action, Collection, Message, Model, Playback, Tab, Tool};
use crate::app::commands::Command;
use crate::board::{Candidate, FEWEST_CLUES};
use crate::draw::HintStage;
use crate::logic::Hint;
use crate::logic::proof::{Row, RowKind};
use crate::search::{Outcome, Snapshot};
use crate::solver::{Diagnosis, Verdict};
use crate::text::{and, clock_face, counted, grouped};
use crate::worker::StoppedBy;

pub fn of(model: &Model) -> Message {
    if let Some(load) = &model.load
        && let Some(progress) = load.progress((model.now)())
    {
        return Message::plain(progress).offering("Cancel", Action::CancelLoad);
    }
    if let Some(percent) = model.exporter.percent() {
        return Message::plain(format_args!("Exporting… {percent}%"))
            .offering("Cancel", Action::CancelExport);
    }
    if let Some(percent) = model.advice.percent_found() {
        return Message::plain(format_args!("Looking for a proof… {percent}%"))
            .offering("Cancel", Action::CancelHint);
    }
    missed_refusal(model)
        .or_else(|| model.messages.latest().cloned())
        .unwrap_or_else(|| of_board(model))
}

/// What goes with the board as it stands.
pub fn of_board(model: &Model) -> Message {
    if model.tab == Tab::Solve
        && let Some(message) = reasoning(model)
    {
        return message;
    }
    if let Some(step) = model.parked_step() {
        let label = format!("Back to step {}", grouped(step));
        return Message::plain("Only the clues are left. Press Solve to start again.")
            .offering(label, Action::Seek(step));
    }
    let diagnosis = &model.analysis.diagnosis;
    match (model.tab, model.playback()) {
        (_, Some(playback)) if playback.is_seeking_far() => Message::plain(format_args!(
            "Going to step {}…",
            grouped(playback.run.position())
        )),
        (Tab::Solve, Some(playback)) => match playback.replayed_from() {
            Some(step) => Message::plain("Replay:")
                .followed_by(run(model, playback))
                .offering(
                    format!("Back to step {}", grouped(step)),
                    Action::Seek(step),
                ),
            None => run(model, playback),
        },
        (_, Some(playback)) => race(model, playback),
        (Tab::Play, None) if model.clock.paused => {
            Message::plain("The clock is stopped.").offering("Resume", Command::PauseGame)
        }
        // The typo finder's buttons belong with the one board in Solve.
        (Tab::Compare, None) if !diagnosis.removable.is_empty() => Message::bad(
            "These clues have no solution: see which algorithm proves it first. The Solve tab shows the likely typo.",
        ),
        (_, None) if !diagnosis.verdict.is_solvable() => typos(model),
        (Tab::Solve, None) => clues(model),
        (Tab::Play, None) => play(model),
        (Tab::Compare, None) => Message::plain("Press Solve to race them, step for step."),
    }
}

fn missed_refusal(model: &Model) -> Option<Message> {
    let clue = model.cursor.missed_refusal()?;
    let is_unfinished = model.analysis.diagnosis.verdict.solution().is_none();
    let is_typing = model.tab == Tab::Solve && model.playback().is_none() && is_unfinished;
    is_typing.then(|| {
        Message::bad(format_args!(
            "The {clue} was refused, so the clues typed since may be one cell early."
        ))
        .offering("Go back to it", Action::ReturnToRefusal)
        .offering("They are right", Action::ForgetRefusal)
    })
}

fn run(model: &Model, playback: &Playback) -> Message {
    let snapshot = playback.snapshot();
    let Snapshot {
        caption,
        counters,
        outcome,
        deduction,
        ..
    } = snapshot;
    let verdict = model.analysis.diagnosis.verdict;
    let placements = counted(counters.placements, "placement");
    let backtracks = counted(counters.backtracks, "backtrack");
    let solved = format!("Solved, with {placements} and {backtracks}.");
    let is_trace = playback.plan.sources[0].setup().is_none();
    match outcome {
        Some(Outcome::Solved) if deduction.is_some() => {
            Message::good(format_args!("{caption} Solved."))
        }
        Some(Outcome::Solved) if verdict == Verdict::Multiple => {
            Message::good(solved + " This is one of several solutions.")
        }
        Some(Outcome::Solved) => Message::good(solved),
        Some(Outcome::NoSolution) => Message::bad(caption),
        None if is_trace && counters.steps == 0 && !snapshot.stopped => trace_start(model),
        None if !playback.is_too_fast(model.settings.speed) => step(playback),
        None if verdict.is_solvable() || is_trace => {
            Message::plain("Searching, too fast to tell each step. Pause to read one.")
        }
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
fn reasoning(model: &Model) -> Option<Message> {
    if model.awaits_short_proof() {
        return Some(Message::plain(
            "The run can begin once the short proof is planned.",
        ));
    }
    let picked = || {
        let step = model.steps.here.as_ref()?.picked()?;
        Some(Message::plain(format_args!("{}. {step}", step.technique)))
    };
    model.walk.row().map(line).or_else(picked)
}

fn line(row: &Row) -> Message {
    if row.kind == RowKind::DeadEnd {
        Message::bad(row.caption())
    } else {
        Message::plain(row.caption())
    }
}

/// Play has no inspector, so the buttons for a hint's lines are offers.
fn walking_a_hint(model: &Model) -> Option<Message> {
    let walk = &model.walk;
    if walk.rows().is_empty() {
        return None;
    }
    let step = walk.step()?;
    let mut message = match walk.row() {
        Some(row) => line(row),
        None => Message::plain(format_args!("{}. {step}", step.technique)),
    };
    if walk.line().is_none() {
        let arrows = if walk.whole_chain {
            "Hide the arrows"
        } else {
            "Whole chain"
        };
        message = message
            .offering("Follow it line by line", Command::NextLine)
            .offering(arrows, Command::WholeChain);
    } else {
        if walk.has_next() {
            message = message.offering("Next line", Command::NextLine);
        }
        message = message.offering("Previous line", Command::PreviousLine);
    }
    Some(
        message
            .offering("Apply", Command::Hint)
            .offering("Lesson", Command::Lessons)
            .offering("Close", Command::CloseHint),
    )
}

fn trace_start(model: &Model) -> Message {
    let message = Message::plain("Your solver is at its start. Press Solve or Step to watch it.");
    match model.trace().and_then(|open| open.departure) {
        Some(step) => {
            let label = format!(
                "Go to step {}, where it departs from Backtracking",
                grouped(step)
            );
            message.offering(label, Action::Seek(step))
        }
        None => message,
    }
}

fn race(model: &Model, playback: &Playback) -> Message {
    let snapshots = playback.run.batch().lanes.iter().map(|lane| &lane.snapshot);
    // The user's own solver, which alone can have a fault, runs in the first lane.
    if let Some(fault) = &playback.snapshot().fault
        && !playback.run.is_playing()
    {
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
    if model.analysis.diagnosis.verdict.is_solvable() {
        Message::good(text)
    } else {
        Message::bad(text + " There is no solution.")
    }
}

fn typos(model: &Model) -> Message {
    let diagnosis = &model.analysis.diagnosis;
    let trouble = match diagnosis.verdict {
        Verdict::Clash => "Some clues clash.",
        _ => "These clues have no solution.",
    };
    let advice = match (diagnosis.repairs.len(), diagnosis.removable.len()) {
        (1, _) => "The likely typo is ringed.",
        (2.., _) => "The likely typos are ringed. Check them against your source.",
        (0, 1..) => {
            "Any one of the ringed clues may be to blame. If you have more to type, go on: that narrows it down."
        }
        (0, 0) => "No one clue is to blame, so at least two are wrong.",
    };
    let mut message = Message::bad(format_args!("{trouble} {advice}"));
    message.suspects = diagnosis.suspects();
    offering_repairs(message, model, &diagnosis.repairs)
}

fn clues(model: &Model) -> Message {
    let diagnosis = &model.analysis.diagnosis;
    if model.hand.is_in_library()
        && let Some(message) = other_game(model)
    {
        message
    } else if diagnosis.verdict != Verdict::Multiple {
        Message::plain(
            "One solution. Press Solve to watch it being found, or go to Play to find it yourself.",
        )
    } else if model.analysis.clues.filled().len() < FEWEST_CLUES
        || model.time_until_typed().is_none_or(|wait| !wait.is_zero())
    {
        Message::plain("Type the clues row by row, with 0 or Space for an empty cell.")
    } else {
        several_solutions(model)
    }
}

fn several_solutions(model: &Model) -> Message {
    let analysis = &model.analysis;
    let repairs = &analysis.likely_repairs;
    let mut message = Message::plain(if repairs.is_empty() {
        "Several solutions, so a clue may be missing. Two of them differ at the diamonds."
    } else {
        "Several solutions, which differ at the diamonds. A clue may be missing, or a ringed one mistyped."
    });
    message.differences = analysis.diagnosis.differences;
    message.suspects = repairs.iter().map(|repair| repair.cell).collect();
    offering_repairs(message, model, repairs)
}

fn offering_repairs(message: Message, model: &Model, repairs: &[Candidate]) -> Message {
    if model.tab == Tab::Play {
        return message.offering("Mend it in Solve", Command::SolveTab);
    }
    if model.layout.lecture {
        return message;
    }
    repairs.iter().fold(message, |message, &repair| {
        let question = Diagnosis::question(&model.analysis.clues, repair);
        message.offering(question, Action::Repair(repair))
    })
}

fn play(model: &Model) -> Message {
    let board = model.game().sheet().board();
    if model.game().is_won() {
        win(model)
    } else if let Some((hint, stage)) = model.advice.hint() {
        walking_a_hint(model).unwrap_or_else(|| self::hint(hint, *stage))
    } else if !board.clashes().is_empty() {
        Message::bad("Some digits clash: they have a marked corner.")
            .offering("Back to solvable", Command::BackToSolvable)
    } else if model.analysis.clues.filled().is_empty() {
        Message::plain("There are no clues. Type them in Solve, or start a new game.")
            .offering("New game…", Command::NewGame)
    } else if let Some(message) = other_game(model) {
        message
    } else if let Some(words) = what_keys_do(model) {
        Message::plain(words)
    } else {
        let empty = board.empty_count();
        Message::plain(format_args!("{} to go.", counted(empty as u64, "cell")))
    }
}

/// `None` while a digit key simply enters its digit.
fn what_keys_do(model: &Model) -> Option<String> {
    let cursor = &model.cursor;
    let (colour, selected) = (cursor.colour, cursor.selected().len());
    Some(
        match (cursor.tool, model.is_digit_first(), model.picked()) {
            (Tool::Colour, true, _) => {
                format!("Click a cell to make it {colour}, or right-click a note.")
            }
            (Tool::Colour, false, _) => format!(
                "1 to 6 colour the selected cells. A right click, or Ctrl and its digit, makes a note {colour}."
            ),
            (_, true, None) => "Pick a digit, on the pad or on the board.".into(),
            (Tool::Digit, true, Some(digit)) => {
                format!("Click a cell to enter {digit}, or right-click it for a note.")
            }
            (Tool::Note, true, Some(digit)) => format!("Click or drag over cells to note {digit}."),
            (Tool::Corner, true, Some(digit)) => {
                format!("Click or drag over cells to mark {digit} in their corners.")
            }
            (Tool::Note, false, _) => "Digits go in as notes. N switches back.".into(),
            (Tool::Corner, false, _) => "Digits go in as corner marks. M switches back.".into(),
            (Tool::Digit, false, _) if selected > 1 => format!(
                "{selected} cells are selected. A digit goes in as a note, or with Shift as a corner mark."
            ),
            (Tool::Digit, false, _) => return None,
        },
    )
}

/// Offers the game in progress on clues that were typed in again.
fn other_game(model: &Model) -> Option<Message> {
    if model.game().sheet().is_begun() {
        return None;
    }
    let id = model
        .browser
        .in_progress_on(&model.analysis.clues)
        .filter(|&id| id != model.hand.id())?;
    let message = Message::plain("You have a game in progress on this puzzle.");
    Some(message.offering("Resume that game", Action::OpenGame(id.clone())))
}

fn win(model: &Model) -> Message {
    let time = clock_face(model.game().elapsed());
    let came_solved = model.game().elapsed().is_zero() && !model.game().can_undo();
    let help = model.hand.record().help;
    let hints = counted(help.hints.into(), "hint");
    let reveals = counted(help.reveals.into(), "cell");
    let watched = if help.saw_solver {
        ", after seeing a solver's digits"
    } else {
        ""
    };
    let mut message = Message::good(match (help.hints, help.reveals) {
        (0, 0) if came_solved => "The board is full, and every digit is right.".into(),
        (0, 0) if help.saw_solver => format!("You solved it in {time}{watched}."),
        (0, 0) => format!("You solved it in {time}, with no hints. Well done!"),
        (_, 0) => format!("You solved it in {time}, with {hints}{watched}."),
        (0, _) => format!("Finished in {time}, with {reveals} revealed."),
        (_, _) => format!("Finished in {time}, with {reveals} revealed and {hints}."),
    });
    if model.collection.as_ref().is_some_and(Collection::has_next) {
        message = message.offering("Next puzzle", Command::NextPuzzle);
    }
    message.offering("New game…", Command::NewGame)
}

fn hint(hint: &Hint, stage: HintStage) -> Message {
    let (text, next) = match (hint, stage) {
        (Hint::WrongDigit(wrong), HintStage::Nudge) => (
            format!(
                "First, a mistake: a digit in {} is wrong.",
                wrong.cell.box_house()
            ),
            "Explain",
        ),
        (Hint::WrongDigit(wrong), HintStage::Reason) => {
            (format!("The {wrong} leads to no solution."), "Erase it")
        }
        (Hint::LostDigit(lost), HintStage::Nudge) => (
            format!(
                "First, a slip: the notes in {} have lost the right digit.",
                lost.cell
            ),
            "Explain",
        ),
        (Hint::LostDigit(lost), HintStage::Reason) => {
            (format!("Nothing rules out the {lost}."), "Put it back")
        }
        (Hint::Step(step, _), HintStage::Nudge) => {
            (format!("{}. {}", step.technique, step.nudge()), "Explain")
        }
        (Hint::Step(step, _), HintStage::Reason) => {
            (format!("{}. {step}", step.technique), "Apply")
        }
        // `Advice` keeps neither.
        (Hint::Solved | Hint::Unsolvable, _) => return Message::default(),
    };
    let mut message = Message::plain(text).offering(next, Command::Hint);
    if matches!(hint, Hint::Step(..)) {
        message = message.offering("Lesson", Command::Lessons);
    }
    message.offering("Close", Command::CloseHint)
}
