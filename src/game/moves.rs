//! Every way to change a game.

use super::{Game, Mark, Patch, Refusal, Score, Sheet, State, edits, pencil};
use crate::board::{Candidate, Cell, CellSet};
use crate::solver;

/// A change to a game. Each can be undone in one go.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Writes a clue, over whatever the cell held.
    SetClue(Candidate),
    /// Writes clues, whatever the guard would say.
    Repair(Vec<Candidate>),
    /// Takes a clue away. An entry or notes in the cell stay.
    RemoveClue(Cell),
    /// Writes the player's digit.
    Enter(Candidate),
    /// Erases the player's digit or notes, as [`EraseCells`](Self::EraseCells) does for one cell.
    Erase(Cell),
    /// Adds or removes one pencil mark.
    ToggleNote(Candidate),
    /// Takes these out of the notes. A cell without notes is given its other candidates. For a hint's
    /// eliminations, use [`Eliminate`](Self::Eliminate).
    RuleOut(Vec<Candidate>),
    /// Gives every empty cell the notes that its row, column and box allow.
    FillNotes,
    /// Erases every note and corner mark.
    ClearNotes,
    /// Shows the right digits for these cells.
    Reveal(CellSet),
    /// Goes back to the last position that had a solution.
    BackToSolvable,
    /// Erases all play and sets the clock to zero.
    Restart,
    /// Empties the board.
    Clear,
    /// Changes the title.
    Rename(String),
    /// Goes over to another game.
    Open(Box<Game>),
    /// Takes the last change back. With none it does nothing, which [`Game::can_undo`] tells beforehand.
    Undo,
    /// Makes the last undone change again.
    Redo,
    /// Puts a mark in those of the cells that can take it or, if they all have it, takes it out.
    Toggle(CellSet, Mark),
    /// Erases the entries, notes and corner marks of these cells or, if they have none, their colours.
    EraseCells(CellSet),
    /// Erases the colours of these cells, and of their notes.
    EraseColours(CellSet),
    /// Takes these out of [`Sheet::candidates`], and leaves each of their cells with all the rest noted.
    Eliminate(Vec<Candidate>),
    /// Like [`FillNotes`](Self::FillNotes), but a note that was taken out of a cell stays out.
    CompleteNotes,
}

/// The player's choices about how moves are made. Each is on by default.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// Refuse a digit that clashes or leaves no solution.
    pub guard: bool,
    /// When a digit is entered, remove it from the notes of its row, column and box.
    pub tidy_notes: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            guard: true,
            tidy_notes: true,
        }
    }
}

impl Game {
    /// Makes a move, or says why not. A refused move changes nothing but the count of refusals.
    pub fn apply(&mut self, next_move: Move, rules: Rules) -> Result<(), Refusal> {
        let sheet = self.state.sheet;
        match next_move {
            Move::SetClue(clue) => self.change_sheet(edits::set_clue(sheet, clue, rules)?),
            Move::Repair(clues) => self.change_sheet(edits::write_clues(sheet, &clues)),
            Move::RemoveClue(cell) => self.change_sheet(edits::remove_clue(sheet, cell)),
            Move::Enter(entry) => self.enter(entry, rules)?,
            Move::Erase(cell) => self.change_sheet(edits::erase(sheet, CellSet::only(cell))?),
            Move::EraseCells(cells) => self.change_sheet(edits::erase(sheet, cells)?),
            Move::EraseColours(cells) => self.change_sheet(pencil::erase_colours(sheet, cells)),
            Move::ToggleNote(note) => {
                self.toggle(CellSet::only(note.cell), Mark::Note(note.digit))?
            }
            Move::Toggle(cells, mark) => self.toggle(cells, mark)?,
            Move::Eliminate(candidates) => self.change_sheet(pencil::eliminate(sheet, &candidates)),
            Move::RuleOut(candidates) => self.change_sheet(pencil::rule_out(sheet, &candidates)),
            Move::FillNotes => self.change_sheet(pencil::fill_notes(sheet)),
            Move::CompleteNotes => self.change_sheet(pencil::complete_notes(sheet)),
            Move::ClearNotes => self.change_sheet(pencil::erase_notes(sheet, CellSet::ALL)),
            Move::Reveal(cells) => self.change_sheet(edits::reveal(sheet, cells, rules)?),
            Move::BackToSolvable => self.change_sheet(self.last_solvable()?),
            Move::Restart => self.restart(),
            Move::Clear => self.clear(),
            Move::Rename(title) => self.rename(title),
            Move::Open(other) => self.history.open(&mut self.state, *other),
            Move::Undo => self.history.undo(&mut self.state),
            Move::Redo => self.history.redo(&mut self.state),
        }
        Ok(())
    }

    /// Writes the player's digit. If the guard refuses it, that is counted.
    fn enter(&mut self, entry: Candidate, rules: Rules) -> Result<(), Refusal> {
        let edited = edits::enter(self.state.sheet, entry, rules);
        if let Err(Refusal::Clash { .. } | Refusal::Unsolvable(_)) = edited {
            let score = &mut self.state.score;
            score.refusals = score.refusals.saturating_add(1);
        }
        self.change_sheet(edited?);
        Ok(())
    }

    fn toggle(&mut self, cells: CellSet, mark: Mark) -> Result<(), Refusal> {
        let mut sheet = pencil::toggle(self.state.sheet, cells, mark)?;
        // A note that is taken straight back was mistyped, and says nothing of its digit.
        if let (Mark::Note(_), Some(before)) = (mark, self.earlier_sheets().nth(1))
            && before.notes() == sheet.notes()
        {
            for cell in cells.iter() {
                sheet.marks_mut(cell).removed = before.marks(cell).removed;
            }
        }
        self.change_sheet(sheet);
        Ok(())
    }

    fn restart(&mut self) {
        let mut patch = self.patch_to(Sheet::of(&self.sheet().clues()));
        patch.score = Some(Score::default());
        self.commit(patch);
    }

    fn clear(&mut self) {
        let mut patch = Patch::between(&self.state, &State::default());
        patch.score = Some(Score::default());
        patch.other_puzzle = true;
        self.commit(patch);
    }

    fn rename(&mut self, title: String) {
        let renamed = State {
            title,
            ..self.state
        };
        self.commit(Patch::between(&self.state, &renamed));
    }

    fn change_sheet(&mut self, sheet: Sheet) {
        self.commit(self.patch_to(pencil::without_strays(sheet)));
    }

    fn patch_to(&self, sheet: Sheet) -> Patch {
        let edited = State {
            sheet,
            ..self.state.clone()
        };
        Patch::between(&self.state, &edited)
    }

    fn commit(&mut self, patch: Patch) {
        self.history.commit(&mut self.state, patch);
    }

    /// The latest sheet that had a solution, since the clues last changed. If the history holds
    /// none, it is the current sheet without its wrong entries.
    fn last_solvable(&self) -> Result<Sheet, Refusal> {
        let wrong = self.wrong_entries().ok_or(Refusal::NoSolution)?;
        let clues = self.sheet().clues();
        let mut state = self.state.clone();
        let mut latest_first = self.history.undo.iter().rev();
        while state.sheet.clues() == clues {
            if solver::is_solvable(&state.sheet.board()) {
                return Ok(state.sheet);
            }
            match latest_first.next() {
                Some(patch) if !patch.other_puzzle => patch.clone().apply(&mut state),
                _ => break,
            };
        }
        Ok(edits::empty_cells(self.state.sheet, wrong))
    }
}
