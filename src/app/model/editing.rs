//! Typing on the board, and every other move.

use std::time::Duration;

use super::document::Look;
use super::{Action, Analysis, Message, Model, Offer, Tab};
use crate::board::{Candidate, Cell, CellSet, Digit, Grid};
use crate::game::{Move, Refusal};
use crate::solver::{Diagnosis, diagnose};

/// A refused clue. The selection stays put, so someone who types on without looking up shifts all the rest.
pub struct RefusedClue {
    pub at: Candidate,
    clues: Grid,
    last_key: Duration,
    keys_since: u8,
}

impl RefusedClue {
    pub fn is_overrun(&self) -> bool {
        self.keys_since >= 4
    }
}

impl Model {
    /// Every change to the game comes through here, so nothing that depends on it goes stale.
    pub(super) fn apply_move(&mut self, action: Move) -> Result<(), Refusal> {
        let replaces = matches!(action, Move::Open(_) | Move::Clear);
        let puzzles =
            matches!(action, Move::Undo | Move::Redo).then(|| self.game.earlier_puzzles());
        let before = Look::of(&self.game);
        self.changed = true;
        self.game.apply(action, self.settings.rules())?;
        self.playing.forget_advice();
        if replaces || puzzles.is_some_and(|puzzles| puzzles != self.game.earlier_puzzles()) {
            self.change_document(before, replaces);
            (self.selected, self.playing.paused) = (Cell::at(0), false);
            (self.solving, self.racing, self.refused_clue) = (None, None, None);
        }
        let clues = self.game.sheet().clues();
        if clues != self.analysis.clues {
            (self.solving, self.racing, self.analysis) =
                (None, None, Analysis::of(clues, &self.wake));
        }
        Ok(())
    }

    /// Makes a move, or says why not. Returns whether it was made.
    pub(super) fn attempt(&mut self, action: Move) -> bool {
        let refusal = self.apply_move(action).err();
        self.message = refusal.map(|refusal| self.refused(refusal));
        refusal.is_none()
    }

    /// Makes a move, and says what it did where that is not plain to see.
    pub(super) fn play_move(&mut self, action: Move) {
        let said = match action {
            Move::Clear => Some(
                "Cleared; Undo brings it back. Type the clues row by row, with 0 or Space for an empty cell.",
            ),
            Move::Restart => Some("Back at the start. Undo brings your game back."),
            Move::BackToSolvable => Some("This position can be solved."),
            _ => None,
        };
        match action {
            Move::Clear => (self.tab, self.job) = (Tab::Solve, None),
            Move::Open(_) => self.job = None,
            Move::Rename(_) => self.dialog = None,
            _ => {}
        }
        if self.attempt(action) {
            self.message = said.map(Message::plain);
        }
    }

    /// The selection wraps round at the edges.
    pub(super) fn shift_selection(&mut self, down: isize, right: isize) {
        let wrapped = |index: usize, by: isize| (index as isize + by).rem_euclid(9) as usize;
        let cell = self.selected;
        self.selected = Cell::at(wrapped(cell.row(), down) * 9 + wrapped(cell.column(), right));
    }

    pub(super) fn enter_anyway(&mut self, clue: Candidate, repair: Option<Candidate>) {
        self.attempt(Move::Repair(repair.into_iter().chain([clue]).collect()));
        self.refused_clue = None;
        self.select_after(clue.cell);
    }

    pub(super) fn backspace_clue(&mut self) {
        if !self.game.sheet()[self.selected].is_clue() {
            self.selected = Cell::at(self.selected.index().saturating_sub(1));
        }
        self.attempt(Move::RemoveClue(self.selected));
    }

    pub(super) fn type_clue(&mut self, digit: Option<Digit>) {
        let (cell, before) = (self.selected, self.analysis.clues);
        let typed = digit.map(|digit| Candidate::new(cell, digit));
        let accepted = self.attempt(typed.map_or(Move::RemoveClue(cell), Move::SetClue));
        self.track_typing(typed.filter(|_| !accepted));
        if accepted {
            self.select_after(cell);
        }
        // Space is easily pressed in the hope of a pause.
        if let (None, Some(old)) = (digit, before.get(cell)) {
            self.say(Message::plain(format_args!(
                "Removed the {}. Undo brings it back.",
                Candidate::new(cell, old)
            )));
        }
    }

    /// The last cell keeps the selection, so that a key too many cannot spoil the first.
    fn select_after(&mut self, cell: Cell) {
        self.selected = Cell::at((cell.index() + 1).min(80));
    }

    /// Notes a refused clue, and counts the keys that follow it in one burst.
    fn track_typing(&mut self, refused: Option<Candidate>) {
        let now = (self.platform.clock)();
        match &mut self.refused_clue {
            Some(refused_clue) if refused_clue.is_overrun() => {}
            Some(refused_clue) if now < refused_clue.last_key + Duration::from_secs(1) => {
                (refused_clue.keys_since, refused_clue.last_key) =
                    (refused_clue.keys_since + 1, now)
            }
            refused_clue => {
                *refused_clue = refused.map(|at| RefusedClue {
                    at,
                    clues: self.analysis.clues,
                    last_key: now,
                    keys_since: 0,
                })
            }
        }
    }

    pub(super) fn return_to_refusal(&mut self) {
        let Some(RefusedClue { at, clues, .. }) = self.refused_clue.take() else {
            return;
        };
        let puzzles = self.game.earlier_puzzles();
        while self.analysis.clues != clues
            && self.game.can_undo()
            && self.game.earlier_puzzles() == puzzles
        {
            self.attempt(Move::Undo);
        }
        self.selected = at.cell;
        self.type_clue(Some(at.digit));
    }

    fn refused(&self, refusal: Refusal) -> Message {
        let mut message = Message::bad(refusal);
        let at = match refusal {
            Refusal::Clash { at, rivals, .. } => {
                message.clashes = rivals;
                at
            }
            Refusal::Unsolvable(at) => at,
            Refusal::Locked(_) => {
                return Message::bad(format_args!("{refusal} Clues are changed in Solve."));
            }
            _ => return message,
        };
        message.refused = Some(at);
        if self.tab != Tab::Solve {
            return message;
        }
        message = message.offering(
            "Enter it anyway",
            Action::EnterAnyway {
                clue: at,
                repair: None,
            },
        );
        if let Refusal::Unsolvable(_) = refusal {
            let clues = self.analysis.clues.with(at.cell, Some(at.digit));
            let mut diagnosis = diagnose(&clues);
            diagnosis.repairs.retain(|repair| repair.cell != at.cell);
            diagnosis.removable -= CellSet::only(at.cell);
            message.suspects = diagnosis.suspects();
            message.text += " The mistake may be an earlier one: the suspects are ringed.";
            let offer = |&repair| {
                Offer::new(
                    Diagnosis::question(&clues, repair),
                    Action::EnterAnyway {
                        clue: at,
                        repair: Some(repair),
                    },
                )
            };
            message.offers.extend(diagnosis.repairs.iter().map(offer));
        }
        message
    }
}
