//! The line under the board: what just happened or, failing that, how things stand.

use super::Model;
use super::action::Action;
use super::design::status::{draft, with_findings};
use super::messages::Message;
use super::play::status::{other_game, play};
use super::solve::status::{race, reasoning, run};
use crate::app::commands::Command;
use crate::board::{Candidate, FEWEST_CLUES};
use crate::solver::{Diagnosis, Verdict};
use crate::store::Tab;
use crate::text::grouped;
use crate::variant::Board;

impl Model {
    pub fn status(&self) -> Message {
        self.held_one_message()
            .or_else(|| progress(self))
            .or_else(|| self.puzzle.design.progress())
            .or_else(|| missed_refusal(self))
            .or_else(|| said(self))
            .unwrap_or_else(|| of_board(self))
    }
}

/// What was said of the last action. A setter also wants to know at once what that did to the solutions.
fn said(model: &Model) -> Option<Message> {
    let message = model.messages.latest()?.clone();
    let is_followed = model.tab == Tab::Design && message.offers.is_empty() && !model.is_veiled();
    Some(if is_followed {
        with_findings(message, model)
    } else {
        message
    })
}

/// Slow work that the user is waiting for.
fn progress(model: &Model) -> Option<Message> {
    Some(
        if let Some(progress) = model.loader.progress((model.now)()) {
            Message::plain(progress).offering("Cancel", Action::CancelLoad)
        } else if let Some(percent) = model.exporter.percent() {
            Message::plain(format_args!("Exporting… {percent}%"))
                .offering("Cancel", Action::CancelExport)
        } else if let Some(percent) = model.puzzle.hints.percent_found() {
            Message::plain(format_args!("Looking for a proof… {percent}%"))
                .offering("Cancel", Action::CancelHint)
        } else if model.queue.is_solver_slow() {
            Message::plain("Checking the board… What you type meanwhile is kept.")
        } else {
            return None;
        },
    )
}

/// What goes with the board as it stands.
pub fn of_board(model: &Model) -> Message {
    if model.tab == Tab::Design && !model.is_veiled() {
        return misfit(model).unwrap_or_else(|| draft(model));
    }
    if model.tab != Tab::Play
        && let Some(message) = unsearchable(model)
    {
        return message;
    }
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
        (Tab::Play, None) if model.puzzle.clock.paused => {
            Message::plain("The clock is stopped.").offering("Resume", Command::PauseGame)
        }
        (_, None) => match model.puzzle.analysis.diagnosis() {
            Some(diagnosis) => at_rest(model, diagnosis),
            None if model.tab == Tab::Play => play(model),
            None if model.puzzle.analysis.is_verdict_slow() => {
                Message::plain(match model.puzzle.analysis.verdict() {
                    Some(verdict) => format!("{verdict}. Looking for a typo…"),
                    None => "Checking the clues…".into(),
                })
            }
            None => Message::default(),
        },
    }
}

/// Why no search can be shown.
fn unsearchable(model: &Model) -> Option<Message> {
    let message = if model.puzzle.analysis.is_unknown() {
        Message::plain(
            "This puzzle has a rule that is only in its words or drawings, so no algorithm can solve it. You can.",
        )
    } else if model.is_veiled() {
        Message::plain("Fog hides part of this puzzle, and a search would show it.")
    } else {
        return None;
    };
    let message = message.offering("Go to Play", Command::PlayTab);
    Some(match model.is_veiled() {
        true => message.offering("Show what the fog hides", Action::Unveil),
        false => message,
    })
}

/// A region of the wrong size, unless the setter seems to mean it.
fn misfit(model: &Model) -> Option<Message> {
    let (analysis, variant) = (&model.puzzle.analysis, model.game().variant());
    let first = variant.regions().misfits().next()?;
    let is_meant = analysis.is_unique() || variant.presentation().may_hold_a_rule();
    let message = Message::bad(format_args!("{}.", variant.misfit(first)));
    (!is_meant).then(|| message.offering("Paint the regions…", Command::SetUpBoard))
}

/// With no run on the board.
fn at_rest(model: &Model, diagnosis: &Diagnosis) -> Message {
    if let Some(message) = misfit(model) {
        return message;
    }
    match model.tab {
        // The typo finder's buttons belong with the one board in Solve.
        Tab::Compare if !diagnosis.removable.is_empty() => Message::bad(
            "These clues have no solution: see which algorithm proves it first. The Solve tab shows the likely typo.",
        ),
        _ if model.puzzle.analysis.is_unsolvable() => typos(model, diagnosis),
        Tab::Solve | Tab::Design => clues(model, diagnosis),
        Tab::Play => play(model),
        Tab::Compare => Message::plain("Press Solve to race them, step for step."),
    }
}

fn missed_refusal(model: &Model) -> Option<Message> {
    let clue = model.puzzle.cursor.missed_refusal()?;
    let is_unfinished = !model.puzzle.analysis.is_unique();
    let is_typing = model.tab == Tab::Solve && model.playback().is_none() && is_unfinished;
    is_typing.then(|| {
        Message::bad(format_args!(
            "The {clue} was refused, so the clues typed since may be in the wrong cells."
        ))
        .offering("Go back to it", Action::ReturnToRefusal)
        .offering("They are right", Action::ForgetRefusal)
    })
}

fn typos(model: &Model, diagnosis: &Diagnosis) -> Message {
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
        (0, 0) if diagnosis.gave_up => "The typo finder gave up.",
        (0, 0) if !model.game().variant().is_plain() => {
            "No one clue is to blame, so check the rules too."
        }
        (0, 0) => "No one clue is to blame, so at least two are wrong.",
    };
    let mut message = Message::bad(format_args!("{trouble} {advice}"));
    message.suspects = diagnosis.suspects();
    offering_repairs(message, model, &diagnosis.repairs)
}

fn clues(model: &Model, diagnosis: &Diagnosis) -> Message {
    if model.puzzle.game.is_in_library()
        && let Some(message) = other_game(model)
    {
        message
    } else if diagnosis.verdict == Verdict::GaveUp {
        Message::plain("The solver gave up before it could tell how many solutions there are.")
    } else if diagnosis.verdict != Verdict::Multiple {
        Message::plain(
            "One solution. Press Solve to watch it being found, or go to Play to find it yourself.",
        )
    } else if has_too_few_clues(model.clues())
        || model.time_until_typed().is_none_or(|wait| !wait.is_zero())
    {
        Message::plain("Type the clues row by row, with 0 or Space for an empty cell.")
    } else {
        several_solutions(model, diagnosis)
    }
}

/// Whether the clues are plainly still being typed. Only for a classic puzzle is the least number known.
fn has_too_few_clues(clues: &Board) -> bool {
    let fewest = match clues.variant() {
        variant if variant.is_classic() => FEWEST_CLUES,
        variant if variant.constraints().is_empty() => variant.size().get() - 1,
        _ => 0,
    };
    clues.filled().len() < fewest
}

fn several_solutions(model: &Model, diagnosis: &Diagnosis) -> Message {
    let repairs = &diagnosis.repairs;
    let mut message = Message::plain(if repairs.is_empty() {
        "Several solutions, so a clue may be missing. Two of them differ at the diamonds."
    } else {
        "Several solutions, which differ at the diamonds. A clue may be missing, or a ringed one mistyped."
    });
    message.differences = diagnosis.differences;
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
        let question = Diagnosis::question(model.clues(), repair);
        message.offering(question, Action::Repair(repair))
    })
}
