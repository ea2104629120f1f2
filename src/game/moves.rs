//! Every way to change a game.

use super::history::Patch;
use super::{Game, Guard, Mark, Refusal, Rules, Score, Sheet, WhatIf};
use super::{edits, pencil, singles, what_if};
use crate::board::{Candidate, Cell, CellSet, DigitSet, Size};
use crate::solver::Budget;
use crate::variant::{Board, Variant};

/// A change to a game. Each can be undone in one go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// Writes a clue, over whatever the cell held.
    SetClue(Candidate),
    /// Writes clues, whatever the guard would say.
    Repair(Vec<Candidate>),
    /// Takes a clue away. An entry or notes in the cell stay.
    RemoveClue(Cell),
    /// Changes the regions and rules. With another size it also empties the board.
    SetVariant(Variant),
    /// Changes the clues and rules together, whatever the guard would say. Play stays in the other cells.
    SetPuzzle(Board),
    /// The same as part of the last change, if that was to the rules, so that one undo takes both back.
    AmendPuzzle(Board),
    /// Starts again from other clues and rules, with no play.
    ReplacePuzzle(Board),
    /// Writes the player's digit.
    Enter(Candidate),
    /// Puts a mark in those of the cells that can take it or, if they all have it, takes it out.
    Toggle(CellSet, Mark),
    /// Erases the entries, notes and corner marks of these cells or, if they have none, their colours.
    EraseCells(CellSet),
    /// Erases the colours of these cells, and of their notes.
    EraseColours(CellSet),
    /// Takes these out of [`Sheet::candidates`], and leaves each of their cells with all the rest noted.
    Eliminate(Vec<Candidate>),
    /// Gives every empty cell the notes that its peers allow. A note that was taken out stays out.
    CompleteNotes,
    /// Erases every note and corner mark.
    ClearNotes,
    /// Enters each cell's last digit and each digit's last place, for as long as there is one.
    FillSingles,
    /// Sets a bookmark, or ends the latest.
    WhatIf(WhatIf),
    /// Shows the right digits for these cells.
    Reveal(CellSet),
    /// Goes back to the last position that had a solution.
    BackToSolvable,
    /// Erases all play and sets the clock to zero.
    Restart,
    /// Changes the title.
    Rename(String),
    /// Takes the last change back. With none it does nothing, which [`Game::can_undo`] tells beforehand.
    Undo,
    /// Makes the last undone change again.
    Redo,
}

impl Move {
    /// Whether it writes or erases the player's own digits and marks.
    fn is_play(&self) -> bool {
        matches!(
            self,
            Self::Enter(_)
                | Self::Toggle(..)
                | Self::EraseCells(_)
                | Self::EraseColours(_)
                | Self::Eliminate(_)
                | Self::CompleteNotes
                | Self::ClearNotes
                | Self::Reveal(_)
        )
    }

    /// Whether a board of this size has every cell and digit that the move names.
    fn fits(&self, size: Size) -> bool {
        let (cells, digits) = match *self {
            Self::SetClue(one) | Self::Enter(one) => return size.has(one),
            Self::Repair(ref many) | Self::Eliminate(ref many) => {
                return many.iter().all(|&it| size.has(it));
            }
            Self::RemoveClue(cell) => (CellSet::only(cell), DigitSet::EMPTY),
            Self::Toggle(
                cells,
                Mark::Note(digit) | Mark::Corner(digit) | Mark::DigitColour(digit, _),
            ) => (cells, DigitSet::only(digit)),
            Self::Toggle(cells, _)
            | Self::EraseCells(cells)
            | Self::EraseColours(cells)
            | Self::Reveal(cells) => (cells, DigitSet::EMPTY),
            _ => return true,
        };
        cells.is_subset(size.cells()) && digits.is_subset(size.digits())
    }
}

/// What a move will do to a game. Working that out may need the solver, and doing it never does.
pub(crate) enum Plan {
    Change(Patch),
    /// Takes the last change back for good, and makes this one.
    Amend(Patch),
    Undo,
    Redo,
    Refuse(Refusal),
    /// The guard refuses a player's digit, which the game counts.
    RefuseEntry(Refusal),
}

impl Game {
    /// Makes a move, or says why not. A refused move changes nothing but the count of refusals.
    pub fn apply(&mut self, next_move: Move, rules: Rules) -> Result<(), Refusal> {
        let guard = &mut Guard::new(None, Budget::full());
        self.carry_out(self.plan(next_move, rules, guard))
    }

    pub(crate) fn plan(&self, next_move: Move, rules: Rules, guard: &mut Guard) -> Plan {
        let size = self.variant().size();
        if !next_move.fits(size) {
            return Plan::Refuse(Refusal::OffTheBoard(size));
        }
        let is_play = next_move.is_play();
        let sheet = match is_play {
            true => self.sheet().in_play(),
            false => self.sheet().clone(),
        };
        // A refusal would tell whether a guess is right.
        let rules_of_entries = Rules {
            guard: rules.guard && !sheet.is_trying(),
            ..rules
        };
        let entered = match next_move {
            Move::Enter(entry) => Some(entry),
            _ => None,
        };
        let edited = match next_move {
            Move::SetClue(clue) => edits::set_clue(sheet, clue, rules, guard),
            Move::SetVariant(variant) => Ok(edits::set_variant(sheet, variant)),
            Move::AmendPuzzle(puzzle)
                if let Some(before) = self.earlier_sheets().nth(1)
                    && before.variant() != sheet.variant() =>
            {
                let amended = pencil::without_strays(edits::set_puzzle(sheet, &puzzle));
                return Plan::Amend(Patch::between(&before, &amended));
            }
            Move::SetPuzzle(puzzle) | Move::AmendPuzzle(puzzle) => {
                Ok(edits::set_puzzle(sheet, &puzzle))
            }
            Move::ReplacePuzzle(puzzle) => Ok(Sheet::of(puzzle)),
            Move::Repair(clues) => Ok(edits::write_clues(sheet, &clues)),
            Move::RemoveClue(cell) => Ok(edits::remove_clue(sheet, cell)),
            Move::Enter(entry) => edits::enter(sheet, entry, rules_of_entries, guard),
            Move::FillSingles => singles::fill(sheet, rules_of_entries, guard),
            Move::WhatIf(step) => what_if::apply(sheet, step, rules, guard),
            Move::Toggle(cells, mark) => self.toggled(sheet, cells, mark),
            Move::EraseCells(cells) => edits::erase(sheet, cells),
            Move::EraseColours(cells) => Ok(pencil::erase_colours(sheet, cells)),
            Move::Eliminate(candidates) => Ok(pencil::eliminate(sheet, &candidates)),
            Move::CompleteNotes => Ok(pencil::complete_notes(sheet)),
            Move::ClearNotes => Ok(pencil::erase_notes(sheet, size.cells())),
            Move::Reveal(cells) => edits::reveal(sheet, cells, rules, guard),
            Move::BackToSolvable => self.last_solvable(guard),
            Move::Restart => {
                return Plan::Change(Patch {
                    score: Some(Score::default()),
                    ..Patch::between(&sheet, &Sheet::of(sheet.clues()))
                });
            }
            Move::Rename(title) => {
                return Plan::Change(Patch {
                    title: (title != self.state.title).then_some(title),
                    ..Patch::default()
                });
            }
            Move::Undo => return Plan::Undo,
            Move::Redo => return Plan::Redo,
        };
        let edited = match edited {
            Ok(played) if is_play => self.sheet().under(pencil::without_strays(played)),
            // Marks on a clue in the fog are no strays, and their loss would give it away.
            Ok(edited) => edited.under(pencil::without_strays(edited.in_play())),
            Err(refusal @ Refusal::TriedWrong(_)) => return Plan::RefuseEntry(refusal),
            Err(refusal) if entered.is_some() && refusal.by_guard().is_some() => {
                return Plan::RefuseEntry(refusal);
            }
            Err(refusal) => return Plan::Refuse(refusal),
        };
        Plan::Change(Patch::between(
            self.sheet(),
            &what_if::follow(edited, entered),
        ))
    }

    /// The plan must have been made for the board as it is.
    pub(crate) fn carry_out(&mut self, plan: Plan) -> Result<(), Refusal> {
        let Self { state, history } = self;
        match plan {
            Plan::Change(patch) => history.commit(state, patch),
            Plan::Amend(patch) => {
                history.undo(state);
                history.commit(state, patch);
            }
            Plan::Undo => history.undo(state),
            Plan::Redo => history.redo(state),
            Plan::Refuse(refusal) => return Err(refusal),
            Plan::RefuseEntry(refusal) => {
                state.score.refusals = state.score.refusals.saturating_add(1);
                return Err(refusal);
            }
        }
        Ok(())
    }

    fn toggled(&self, sheet: Sheet, cells: CellSet, mark: Mark) -> Result<Sheet, Refusal> {
        let mut sheet = pencil::toggle(sheet, cells, mark)?;
        // A note that is taken straight back was mistyped, and says nothing of its digit.
        if let (Mark::Note(_), Some(before)) = (mark, self.earlier_sheets().nth(1))
            && before.in_play().notes() == sheet.notes()
        {
            for cell in cells.iter() {
                sheet.marks_mut(cell).removed = before.marks(cell).removed;
            }
        }
        Ok(sheet)
    }

    /// The latest sheet that had a solution, since the clues last changed. If the history holds
    /// none, it is the current sheet without its wrong entries.
    fn last_solvable(&self, guard: &mut Guard) -> Result<Sheet, Refusal> {
        let (_, wrong) = guard.check(self.sheet())?;
        let clues = self.sheet().clues();
        for sheet in self
            .earlier_sheets()
            .take_while(|sheet| sheet.clues() == clues)
        {
            if guard.is_solvable(&sheet)? {
                return Ok(sheet);
            }
        }
        Ok(edits::empty_cells(self.sheet().clone(), wrong))
    }
}
