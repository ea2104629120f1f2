//! Typing on the board, and every other move.

use super::{Action, Analysis, Document, Edit, Message, Model, Tab};
use crate::board::{Candidate, Cell, CellSet, Digit};
use crate::game::{Move, Refusal, Rules};
use crate::solver::{Diagnosis, diagnose};

impl Model {
    /// Every change to the game comes through here, so nothing that depends on it goes stale.
    pub(super) fn make(&mut self, action: Move, rules: Rules) -> Result<(), Refusal> {
        let (replaces, puzzles) =
            (matches!(action, Move::Open(_) | Move::Clear), self.game.earlier_puzzles());
        let before = (self.game.title().to_owned(), *self.game.sheet());
        self.changed = true;
        self.game.apply(action, rules)?;
        self.playing.forget_advice();
        // Save must never write one puzzle over the file of another.
        if replaces || puzzles != self.game.earlier_puzzles() {
            let is_back = |(title, sheet, _): &&(String, _, _)| {
                !replaces && (title.as_str(), sheet) == (self.game.title(), self.game.sheet())
            };
            let document = self
                .left
                .iter()
                .rfind(is_back)
                .map_or_else(Document::default, |(_, _, document)| document.clone());
            self.left.push((before.0, before.1, std::mem::replace(&mut self.document, document)));
            self.left.drain(..self.left.len().saturating_sub(32));
            (self.selected, self.playing.paused) = (Cell::at(0), false);
            (self.solving, self.racing) = (None, None);
        }
        let clues = self.game.sheet().clues();
        if clues != self.analysis.clues {
            (self.solving, self.racing, self.analysis) = (None, None, Analysis::of(clues, &self.wake));
        }
        Ok(())
    }

    /// Makes a move, or says why not. Returns whether it was made.
    pub(super) fn attempt(&mut self, action: Move) -> bool {
        let refusal = self.make(action, self.settings.rules()).err();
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
            Edit::Repair(at) => self.force(at),
            Edit::Insist(at, repair) => {
                repair.into_iter().chain([at]).for_each(|at| self.force(at));
                self.select_after(at.cell);
            }
            _ if tab == Tab::Compare || (tab == Tab::Play && self.playing.paused) => {}
            Edit::Select(cell) => self.selected = cell,
            Edit::Shift(down, right) => {
                self.selected = Cell::at(wrapped(cell.row(), down) * 9 + wrapped(cell.column(), right));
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
        let cell = self.selected;
        if self
            .attempt(digit.map_or(Move::RemoveClue(cell), |digit| Move::SetClue(Candidate::new(cell, digit))))
        {
            self.select_after(cell);
        }
    }

    /// The last cell keeps the selection, so that a key too many cannot spoil the first.
    fn select_after(&mut self, cell: Cell) {
        self.selected = Cell::at((cell.index() + 1).min(80));
    }

    fn force(&mut self, at: Candidate) {
        let _ = self.make(Move::SetClue(at), Rules { guard: false, ..self.settings.rules() });
    }

    fn refused(&self, refusal: Refusal) -> Message {
        let mut message = Message::bad(refusal);
        let at = match refusal {
            Refusal::Clash { at, rivals, .. } => {
                message.clashes = rivals;
                at
            }
            Refusal::Unsolvable(at) => at,
            Refusal::Locked(_) => return Message::bad(format_args!("{refusal} Clues are changed in Solve.")),
            _ => return message,
        };
        message.refused = Some(at);
        if self.tab != Tab::Solve {
            return message;
        }
        message.offers.push(("Enter it anyway".into(), Action::Edit(Edit::Insist(at, None))));
        if let Refusal::Unsolvable(_) = refusal {
            let clues = self.analysis.clues.with(at.cell, Some(at.digit));
            let mut diagnosis = diagnose(&clues);
            diagnosis.repairs.retain(|repair| repair.cell != at.cell);
            diagnosis.removable -= CellSet::only(at.cell);
            message.suspects = diagnosis.suspects();
            message.text +=
                " If you copied it right, the mistake is an earlier one: the suspects are ringed.";
            let offer =
                |&repair| (Diagnosis::question(&clues, repair), Action::Edit(Edit::Insist(at, Some(repair))));
            message.offers.extend(diagnosis.repairs.iter().map(offer));
        }
        message
    }
}
