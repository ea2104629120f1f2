//! The Play tab's own state: the clock, hints and Check.

use std::time::Duration;

use super::{Message, Model, Tab};
use crate::app::commands::Command;
use crate::board::CellSet;
use crate::draw::HintStage;
use crate::game::{Move, Refusal};
use crate::logic::{self, Hint};
use crate::text::counted;
use crate::worker::Task;

#[derive(Default)]
pub struct Playing {
    /// Whether digits go in as notes.
    pub notes: bool,
    pub paused: bool,
    pub hint: Option<(Hint, HintStage)>,
    /// What Check found wrong.
    pub wrong: CellSet,
    pub(super) minimised: bool,
    /// While the clock runs, the moment up to which the game has been given its time.
    counted_to: Option<Duration>,
    /// A hint in the making, and how many more stages have been asked for meanwhile.
    thinking: Option<Task<Hint>>,
    asked_again: u8,
}

impl Playing {
    /// Drops what was said about a position that is gone.
    pub(super) fn forget_advice(&mut self) {
        (self.hint, self.wrong, self.thinking, self.asked_again) = (None, CellSet::EMPTY, None, 0);
    }

    pub(super) fn is_busy(&self) -> bool {
        self.thinking.is_some()
    }
}

/// "4:07", or "1:04:07".
pub fn clock_face(time: Duration) -> String {
    let seconds = time.as_secs();
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

impl Model {
    /// Brings the game's clock up to date. While it runs, returns the time until its next second.
    pub(super) fn tick(&mut self) -> Option<Duration> {
        /// The window is woken every second, so a longer gap means that the computer slept.
        const LONGEST_GAP: Duration = Duration::from_secs(30);
        let (now, before) = ((self.platform.clock)(), self.game.elapsed());
        let now = Duration::from_millis(now.as_millis() as u64);
        let gap = self
            .playing
            .counted_to
            .map(|then| now.saturating_sub(then))
            .filter(|&gap| gap <= LONGEST_GAP);
        self.game.add_time(gap.unwrap_or_default());
        self.changed |= self.game.elapsed().as_secs() != before.as_secs();

        let runs = self.tab == Tab::Play
            && !self.playing.paused
            && !self.playing.minimised
            && !self.game.is_won();
        self.playing.counted_to = runs.then_some(now);
        runs.then(|| Duration::from_millis(1000 - u64::from(self.game.elapsed().subsec_millis())))
    }

    pub(super) fn hint(&mut self) {
        match &mut self.playing.hint {
            None if self.playing.thinking.is_some() => {
                self.playing.asked_again = (self.playing.asked_again + 1).min(2)
            }
            None => {
                let sheet = *self.game.sheet();
                let think =
                    move |_: &_| logic::hint(&sheet.clues(), &sheet.entries(), &sheet.notes());
                self.playing.thinking = Some(Task::spawn(&self.wake, think));
            }
            Some((_, stage @ HintStage::Nudge)) => *stage = HintStage::Reason,
            Some((hint, HintStage::Reason)) => {
                let action = match hint.clone() {
                    Hint::WrongDigit(at) => Move::Erase(at.cell),
                    Hint::LostDigit(at) => Move::ToggleNote(at),
                    Hint::Step(step, _) => step
                        .placement
                        .map_or(Move::RuleOut(step.eliminations), Move::Enter),
                    Hint::Unsolvable | Hint::Solved => return,
                };
                let ruled_out = matches!(action, Move::RuleOut(_));
                if let Move::Erase(cell) | Move::Enter(crate::board::Candidate { cell, .. }) =
                    action
                {
                    self.selected = cell;
                }
                if self.attempt(action) && ruled_out {
                    self.say(Message::plain(
                        "The notes now show what is left in those cells. Ask again for the next step.",
                    ));
                }
            }
        }
    }

    pub(super) fn poll_hint(&mut self) {
        match Task::take(&mut self.playing.thinking) {
            // The status line already says that the game is won, or what is wrong with the clues.
            None | Some(Ok(Hint::Solved | Hint::Unsolvable)) => {}
            Some(Ok(hint)) => {
                self.playing.hint = Some((hint, HintStage::Nudge));
                (0..std::mem::take(&mut self.playing.asked_again)).for_each(|_| self.hint());
            }
            Some(Err(died)) => self.say(Message::bad(died)),
        }
    }

    pub(super) fn check(&mut self) {
        self.playing.forget_advice();
        let Some(wrong) = self.game.wrong_entries() else {
            return self.say(Message::bad(Refusal::NoSolution));
        };
        self.playing.wrong = wrong;
        self.say(match wrong.len() {
            0 => Message::good("So far, so good: the board can be solved from here."),
            count => {
                let text = format!(
                    "{} wrong, and struck through.",
                    counted(count as u64, "digit") + if count == 1 { " is" } else { " are" }
                );
                Message::bad(text).offering(
                    "Back to the last solvable position",
                    Command::BackToSolvable,
                )
            }
        });
    }
}
