//! The line under the board: what just happened or, failing that, how things stand.

use super::{Action, Collection, Message, Model, Playback, Tab};
use crate::app::commands::Command;
use crate::draw::HintStage;
use crate::logic::Hint;
use crate::search::{Outcome, Snapshot};
use crate::solver::{Diagnosis, Verdict};
use crate::text::{and, clock_face, counted};

/// No puzzle with fewer clues has just one solution.
const FEWEST_CLUES: usize = 17;

pub fn of(model: &Model) -> Message {
    if let Some(load) = &model.load
        && let Some(progress) = load.progress((model.now)())
    {
        return Message::plain(progress).offering("Cancel", Action::Cancel);
    }
    if let Some(message) = missed_refusal(model).or_else(|| model.messages.latest().cloned()) {
        return message;
    }
    let diagnosis = &model.analysis.diagnosis;
    match (model.tab, model.playback()) {
        (Tab::Solve, Some(playback)) => run(model, playback),
        (_, Some(playback)) => race(model, playback),
        (Tab::Play, None) if model.clock.paused => {
            Message::plain("The clock is stopped.").offering("Resume", Command::PauseGame)
        }
        // The typo finder's buttons belong with the one board in Solve.
        (Tab::Compare, None) if !diagnosis.suspects().is_empty() => Message::bad(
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
    let Snapshot {
        caption,
        counters,
        outcome,
        deduction,
        ..
    } = playback.snapshot();
    let verdict = model.analysis.diagnosis.verdict;
    let placements = counted(counters.placements, "placement");
    let backtracks = counted(counters.backtracks, "backtrack");
    let solved = format!("Solved, with {placements} and {backtracks}.");
    match outcome {
        Some(Outcome::Solved) if deduction.is_some() => {
            Message::good(format_args!("{caption} Solved."))
        }
        Some(Outcome::Solved) if verdict == Verdict::Multiple => {
            Message::good(solved + " This is one of several solutions.")
        }
        Some(Outcome::Solved) => Message::good(solved),
        Some(Outcome::NoSolution) => Message::bad(caption),
        None if !playback.is_too_fast(model.settings.speed) => Message::plain(caption),
        None if verdict.is_solvable() => {
            Message::plain("Searching, too fast to tell each step. Pause to read one.")
        }
        None => Message::plain(
            "There is no solution to find, and this search may take hours to prove it. Pause or Reset stops it.",
        ),
    }
}

fn race(model: &Model, playback: &Playback) -> Message {
    let snapshots = playback.run.batch().lanes.iter().map(|lane| &lane.snapshot);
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
    let winners = finishers.filter(|(_, snapshot)| snapshot.counters.steps == fewest);
    let names = winners.map(|(lane, _)| model.settings.racer_name(lane, &model.analysis.clues));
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
        (1, _) => "The likely typo is ringed:",
        (2.., _) => "The likely typos are ringed. Check them against your source:",
        (0, 1..) => {
            "Any one of the ringed clues may be to blame. If you have more to type, go on: that narrows it down."
        }
        (0, 0) => "No one clue is to blame, so at least two are wrong.",
    };
    let mut message = Message::bad(format_args!("{trouble} {advice}"));
    message.suspects = diagnosis.suspects();
    for &repair in &diagnosis.repairs {
        let question = Diagnosis::question(&model.analysis.clues, repair);
        message = message.offering(question, Action::Repair(repair));
    }
    message
}

fn clues(model: &Model) -> Message {
    let diagnosis = &model.analysis.diagnosis;
    if diagnosis.verdict != Verdict::Multiple {
        Message::plain(
            "One solution. Press Solve to watch it being found, or go to Play to find it yourself.",
        )
    } else if model.analysis.clues.filled().len() < FEWEST_CLUES {
        Message::plain("Type the clues row by row, with 0 or Space for an empty cell.")
    } else {
        let text =
            "Several solutions, so a clue may be missing. Two of them differ at the diamonds.";
        Message {
            differences: diagnosis.differences,
            ..Message::plain(text)
        }
    }
}

fn play(model: &Model) -> Message {
    let board = model.game().sheet().board();
    if model.game().is_won() {
        win(model)
    } else if let Some((hint, stage)) = model.advice.hint() {
        self::hint(hint, *stage)
    } else if !board.clashes().is_empty() {
        Message::bad("Some digits clash: they have a marked corner.").offering(
            "Back to the last solvable position",
            Command::BackToSolvable,
        )
    } else if model.analysis.clues.filled().is_empty() {
        Message::plain("There are no clues. Type them in Solve, or start a new game.")
            .offering("New game…", Command::NewGame)
    } else if model.cursor.notes {
        Message::plain("Digits go in as notes. N switches back.")
    } else {
        let empty = 81 - board.filled().len();
        Message::plain(format_args!("{} to go.", counted(empty as u64, "cell")))
    }
}

fn win(model: &Model) -> Message {
    let time = clock_face(model.game().elapsed());
    let record = model.hand.record();
    let hints = counted(record.hints.into(), "hint");
    let reveals = counted(record.reveals.into(), "cell");
    let mut message = Message::good(match (record.hints, record.reveals) {
        (0, 0) => format!("You solved it in {time}, with no hints. Well done!"),
        (_, 0) => format!("You solved it in {time}, with {hints}."),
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
            "Show me",
        ),
        (Hint::WrongDigit(wrong), HintStage::Reason) => {
            (format!("The {wrong} leads to no solution."), "Erase it")
        }
        (Hint::LostDigit(lost), HintStage::Nudge) => (
            format!(
                "First, a slip: the notes in {} have lost the right digit.",
                lost.cell
            ),
            "Show me",
        ),
        (Hint::LostDigit(lost), HintStage::Reason) => {
            (format!("Nothing rules out the {lost}."), "Put it back")
        }
        (Hint::Step(step, _), HintStage::Nudge) => (step.nudge(), "Show me"),
        (Hint::Step(step, _), HintStage::Reason) => {
            (format!("{}. {step}", step.technique), "Apply it")
        }
        (Hint::Solved | Hint::Unsolvable, _) => return Message::default(),
    };
    Message::plain(text)
        .offering(next, Command::Hint)
        .offering("Close", Command::CloseHint)
}
