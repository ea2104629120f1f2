//! The line under the board: what just happened or, failing that, how things stand.

use std::fmt::Display;

use super::{Action, Model, Playback, Tab, clock_face};
use crate::app::commands::Command;
use crate::board::{Candidate, CellSet};
use crate::draw::HintStage;
use crate::logic::Hint;
use crate::search::{Outcome, Snapshot};
use crate::solver::{Diagnosis, Verdict};
use crate::text::{and, capitalised, counted};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Bad,
}

/// Words, with the buttons and the marks on the board that go with them.
#[derive(Clone, Debug, Default)]
pub struct Message {
    pub text: String,
    pub tone: Tone,
    pub offers: Vec<Offer>,
    pub refused: Option<Candidate>,
    pub clashes: CellSet,
    pub suspects: CellSet,
    pub differences: CellSet,
}

/// A button under a message.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub label: String,
    pub action: Action,
}

impl Offer {
    pub fn new(label: impl Display, action: impl Into<Action>) -> Self {
        Self {
            label: capitalised(label),
            action: action.into(),
        }
    }
}

impl Message {
    pub fn plain(text: impl Display) -> Self {
        Self {
            text: capitalised(text),
            ..Self::default()
        }
    }

    pub fn good(text: impl Display) -> Self {
        Self {
            tone: Tone::Good,
            ..Self::plain(text)
        }
    }

    pub fn bad(text: impl Display) -> Self {
        Self {
            tone: Tone::Bad,
            ..Self::plain(text)
        }
    }

    pub fn offering(mut self, label: &str, action: impl Into<Action>) -> Self {
        self.offers.push(Offer::new(label, action));
        self
    }
}

impl Model {
    pub fn status(&self) -> Message {
        if let Some(progress) = self
            .job
            .as_ref()
            .and_then(|job| job.progress((self.platform.clock)()))
        {
            return Message::plain(progress).offering("Cancel", Action::Cancel);
        }
        let is_typing = self.tab == Tab::Solve
            && self.playback().is_none()
            && self.analysis.diagnosis.verdict.solution().is_none();
        if let Some(refused_clue) = self
            .refused_clue
            .as_ref()
            .filter(|refused_clue| is_typing && refused_clue.is_overrun())
        {
            return Message::bad(format_args!(
                "The {} was refused, so the clues typed since may be one cell early.",
                refused_clue.at
            ))
            .offering("Go back to it", Action::ReturnToRefusal)
            .offering("They are right", Action::ForgetRefusal);
        }
        if let Some(message) = &self.message {
            return message.clone();
        }
        match (self.tab, self.playback()) {
            (Tab::Solve, Some(playback)) => self.run_status(playback),
            (_, Some(playback)) => self.race_status(playback),
            // The typo finder's buttons belong with the one board in Solve.
            (Tab::Compare, None) if !self.analysis.diagnosis.suspects().is_empty() => Message::bad(
                "These clues have no solution: see which algorithm proves it first. The Solve tab shows the likely typo.",
            ),
            (Tab::Play, None) if self.playing.paused => self.play_status(),
            _ if !self.analysis.diagnosis.verdict.is_solvable() => self.typo_status(),
            (Tab::Solve, None) => self.clue_status(),
            (Tab::Play, None) => self.play_status(),
            (Tab::Compare, None) => Message::plain("Press Solve to race them, step for step."),
        }
    }

    fn run_status(&self, playback: &Playback) -> Message {
        let Snapshot {
            caption,
            counters,
            outcome,
            deduction,
            ..
        } = playback.snapshot();
        let work = format!(
            "{} and {}",
            counted(counters.placements, "placement"),
            counted(counters.backtracks, "backtrack")
        );
        match outcome {
            Some(Outcome::Solved) if deduction.is_some() => {
                Message::good(format_args!("{caption} Solved."))
            }
            Some(Outcome::Solved) if self.analysis.diagnosis.verdict == Verdict::Multiple => {
                Message::good(format_args!(
                    "Solved, with {work}. This is one of several solutions."
                ))
            }
            Some(Outcome::Solved) => Message::good(format_args!("Solved, with {work}.")),
            Some(Outcome::NoSolution) => Message::bad(caption),
            None if !playback.is_too_fast(self.settings.speed) => Message::plain(caption),
            None if self.analysis.diagnosis.verdict.is_solvable() => {
                Message::plain("Searching, too fast to tell each step. Pause to read one.")
            }
            None => Message::plain(
                "There is no solution to find, and this search may take hours to prove it. Pause or Reset stops it.",
            ),
        }
    }

    fn race_status(&self, playback: &Playback) -> Message {
        let lanes = || self.settings.racers.iter().zip(&playback.run.batch().lanes);
        let ended = || lanes().filter(|(_, lane)| lane.snapshot.outcome.is_some());
        let Some(fewest) = ended().map(|(_, lane)| lane.snapshot.counters.steps).min() else {
            return Message::plain(if playback.run.is_playing() {
                "The race is on."
            } else {
                "The race is stopped. Nobody has finished yet."
            });
        };
        let winners = ended()
            .filter(|(_, lane)| lane.snapshot.counters.steps == fewest)
            .map(|(racer, _)| self.racer_name(*racer));
        let text = format!(
            "{} finished first, in {}.",
            and(winners),
            counted(fewest, "step")
        );
        if self.analysis.diagnosis.verdict.is_solvable() {
            Message::good(text)
        } else {
            Message::bad(text + " There is no solution.")
        }
    }

    /// The corner is part of the name where an algorithm races against itself.
    pub fn racer_name(&self, racer: super::SearchSetup) -> String {
        let twins = self
            .settings
            .racers
            .iter()
            .filter(|other| other.algorithm == racer.algorithm)
            .count()
            > 1;
        match racer.orientation(&self.analysis.clues).filter(|_| twins) {
            Some(orientation) => format!("{} ({orientation})", racer.algorithm.title()),
            None => racer.algorithm.title().into(),
        }
    }

    fn typo_status(&self) -> Message {
        let (clues, diagnosis) = (&self.analysis.clues, &self.analysis.diagnosis);
        let trouble = if diagnosis.verdict == Verdict::Clash {
            "Some clues clash."
        } else {
            "These clues have no solution."
        };
        let advice = match (diagnosis.repairs.len(), diagnosis.removable.len()) {
            (1, _) => "The likely typo is ringed:",
            (2.., _) => "The likely typos are ringed. Check them against your source:",
            (0, 1..) => {
                "Any one of the ringed clues may be to blame. If you have more to type, go on: that narrows it down."
            }
            (0, 0) => "No one clue is to blame, so at least two are wrong.",
        };
        let offer =
            |&repair| Offer::new(Diagnosis::question(clues, repair), Action::Repair(repair));
        let offers = diagnosis.repairs.iter().map(offer).collect();
        Message {
            offers,
            suspects: diagnosis.suspects(),
            ..Message::bad(format_args!("{trouble} {advice}"))
        }
    }

    fn clue_status(&self) -> Message {
        match (
            self.analysis.diagnosis.verdict,
            self.analysis.clues.filled().len(),
        ) {
            (Verdict::Multiple, ..17) => {
                Message::plain("Type the clues row by row, with 0 or Space for an empty cell.")
            }
            (Verdict::Multiple, _) => Message {
                differences: self.analysis.diagnosis.differences,
                ..Message::plain(
                    "Several solutions, so a clue may be missing. Two of them differ at the diamonds.",
                )
            },
            _ => Message::plain(
                "One solution. Press Solve to watch it being found, or go to Play to find it yourself.",
            ),
        }
    }

    fn play_status(&self) -> Message {
        let (sheet, board) = (self.game.sheet(), self.game.sheet().board());
        match &self.playing.hint {
            _ if self.playing.paused => {
                Message::plain("The clock is stopped.").offering("Resume", Command::PauseGame)
            }
            _ if self.game.is_won() => {
                let time = clock_face(self.game.elapsed());
                let text = match sheet.revealed().len() {
                    0 => format!("You solved it in {time}. Well done!"),
                    count => format!(
                        "Finished in {time}, with {} revealed.",
                        counted(count as u64, "cell")
                    ),
                };
                Message::good(text).offering("New game…", Command::NewGame)
            }
            Some((hint, stage)) => hint_status(hint, *stage),
            None if !board.clashes().is_empty() => {
                Message::bad("Some digits clash: they have a marked corner.").offering(
                    "Back to the last solvable position",
                    Command::BackToSolvable,
                )
            }
            None if sheet.clues().filled().is_empty() => {
                Message::plain("There are no clues. Type them in Solve, or start a new game.")
                    .offering("New game…", Command::NewGame)
            }
            None if self.playing.notes => Message::plain("Digits go in as notes. N switches back."),
            None => Message::plain(format_args!(
                "{} to go.",
                counted(81 - board.filled().len() as u64, "cell")
            )),
        }
    }
}

fn hint_status(hint: &Hint, stage: HintStage) -> Message {
    let (text, next) = match (hint, stage) {
        (Hint::WrongDigit(at), HintStage::Nudge) => (
            format!(
                "First, a mistake: a digit in {} is wrong.",
                at.cell.box_house()
            ),
            "Show me",
        ),
        (Hint::WrongDigit(at), HintStage::Reason) => {
            (format!("The {at} leads to no solution."), "Erase it")
        }
        (Hint::LostDigit(at), HintStage::Nudge) => (
            format!(
                "First, a slip: the notes in {} have lost the right digit.",
                at.cell
            ),
            "Show me",
        ),
        (Hint::LostDigit(at), HintStage::Reason) => {
            (format!("Nothing rules out the {at}."), "Put it back")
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
