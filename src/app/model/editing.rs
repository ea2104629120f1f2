//! Typing on the board, and every other move.

use std::time::Duration;

use super::document::Look;
use super::{Action, Analysis, Edit, Message, Model, Tab};
use crate::board::{Candidate, Cell, CellSet, Digit, Grid};
use crate::game::{Move, Refusal};
use crate::solver::{Diagnosis, diagnose};

/// A refused clue. The selection stays put, so someone who types on without looking up shifts all the rest.
pub struct Stumble {
    pub at: Candidate,
    clues: Grid,
    last_key: Duration,
    keys_since: u8,
}

impl Stumble {
    pub fn is_overrun(&self) -> bool {
        self.keys_since >= 4
    }
}

impl Model {
    /// Every change to the game comes through here, so nothing that depends on it goes stale.
    pub(super) fn make(&mut self, action: Move) -> Result<(), Refusal> {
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
            (self.solving, self.racing, self.stumble) = (None, None, None);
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
        let refusal = self.make(action).err();
        self.message = refusal.map(|refusal| self.refused(refusal));
        refusal.is_none()
    }

    /// Makes a move, and says what it did where that is not plain to see.
    pub(super) fn command(&mut self, action: Move) {
        let said = match action {
            Move::Undo if !self.game.can_undo() => Some("There is nothing to undo."),
            Move::Redo if !self.game.can_redo() => Some("There is nothing to redo."),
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

    pub(super) fn edit(&mut self, edit: Edit) {
        let (cell, tab) = (self.selected, self.tab);
        let wrapped = |index: usize, by: isize| (index as isize + by).rem_euclid(9) as usize;
        match edit {
            Edit::Retrace => self.retrace(),
            Edit::Insist(at, repair) => {
                self.attempt(Move::Repair(repair.into_iter().chain([at]).collect()));
                self.stumble = None;
                self.select_after(at.cell);
            }
            _ if tab == Tab::Compare || (tab == Tab::Play && self.playing.paused) => {}
            Edit::Select(cell) => self.selected = cell,
            Edit::Shift(down, right) => {
                self.selected =
                    Cell::at(wrapped(cell.row(), down) * 9 + wrapped(cell.column(), right));
            }
            _ if tab == Tab::Solve => self.edit_clues(&edit),
            Edit::Digit(digit) if !self.playing.notes => {
                self.command(Move::Enter(Candidate::new(cell, digit)))
            }
            Edit::Digit(digit) | Edit::Note(digit) => {
                self.command(Move::ToggleNote(Candidate::new(cell, digit)))
            }
            Edit::Erase | Edit::Backspace => self.command(Move::Erase(cell)),
            Edit::Skip => {}
        }
    }

    fn edit_clues(&mut self, edit: &Edit) {
        let cell = self.selected;
        match *edit {
            Edit::Digit(digit) => self.type_clue(Some(digit)),
            Edit::Skip => self.type_clue(None),
            Edit::Erase | Edit::Backspace => {
                if *edit == Edit::Backspace && !self.game.sheet()[cell].is_clue() {
                    self.selected = Cell::at(cell.index().saturating_sub(1));
                }
                self.attempt(Move::RemoveClue(self.selected));
            }
            _ => {}
        }
    }

    fn type_clue(&mut self, digit: Option<Digit>) {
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
        match &mut self.stumble {
            Some(stumble) if stumble.is_overrun() => {}
            Some(stumble) if now < stumble.last_key + Duration::from_secs(1) => {
                (stumble.keys_since, stumble.last_key) = (stumble.keys_since + 1, now)
            }
            stumble => {
                *stumble = refused.map(|at| Stumble {
                    at,
                    clues: self.analysis.clues,
                    last_key: now,
                    keys_since: 0,
                })
            }
        }
    }

    fn retrace(&mut self) {
        let Some(Stumble { at, clues, .. }) = self.stumble.take() else {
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
        message.offers.push((
            "Enter it anyway".into(),
            Action::Edit(Edit::Insist(at, None)),
        ));
        if let Refusal::Unsolvable(_) = refusal {
            let clues = self.analysis.clues.with(at.cell, Some(at.digit));
            let mut diagnosis = diagnose(&clues);
            diagnosis.repairs.retain(|repair| repair.cell != at.cell);
            diagnosis.removable -= CellSet::only(at.cell);
            message.suspects = diagnosis.suspects();
            message.text += " The mistake may be an earlier one: the suspects are ringed.";
            let offer = |&repair| {
                (
                    Diagnosis::question(&clues, repair),
                    Action::Edit(Edit::Insist(at, Some(repair))),
                )
            };
            message.offers.extend(diagnosis.repairs.iter().map(offer));
        }
        message
    }
}
