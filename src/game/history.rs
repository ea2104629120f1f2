//! Undo and redo, as patches.
//!
//! A [`Patch`] holds new values for the parts of a game that a change touches. Applying it swaps
//! them with the old values, so what is left is the patch that takes the change back. If r1c3 is
//! empty, applying "r1c3 is 4" writes the 4 and leaves "r1c3 is empty" for the undo stack. Undo
//! applies that, and is left with "r1c3 is 4" for the redo stack.

use super::{Game, Marks, Score, Sheet, Square, State};
use crate::board::Cell;

/// New values for some parts of a [`State`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Patch {
    pub squares: Vec<(Cell, Square)>,
    pub marks: Vec<(Cell, Marks)>,
    pub title: Option<String>,
    /// Only a change that starts the clock afresh has a score. Others leave the clock running.
    pub score: Option<Score>,
    /// Whether the change is from one puzzle to another.
    pub other_puzzle: bool,
    /// Whether it is undone and redone together with the change before it.
    pub joined: bool,
}

impl Patch {
    /// The patch that gives `from` the board and title of `to`.
    pub fn between(from: &State, to: &State) -> Self {
        let mut patch = Self::default();
        patch.set_marks(&from.sheet, &to.sheet);
        for cell in Cell::all() {
            if from.sheet[cell] != to.sheet[cell] {
                patch.squares.push((cell, to.sheet[cell]));
            }
        }
        if from.title != to.title {
            patch.title = Some(to.title.clone());
        }
        patch
    }

    /// Makes this the patch that gives `from` the marks of `to`.
    pub fn set_marks(&mut self, from: &Sheet, to: &Sheet) {
        let changed = Cell::all().filter(|&cell| from.marks(cell) != to.marks(cell));
        self.marks = changed.map(|cell| (cell, to.marks(cell))).collect();
    }

    /// Gives a sheet the new values.
    pub fn write(&self, sheet: &mut Sheet) {
        for &(cell, square) in &self.squares {
            sheet[cell] = square;
        }
        for &(cell, marks) in &self.marks {
            *sheet.marks_mut(cell) = marks;
        }
    }

    /// Changes `state`, and returns the patch that changes it back.
    pub fn apply(mut self, state: &mut State) -> Self {
        for (cell, square) in &mut self.squares {
            std::mem::swap(square, &mut state.sheet[*cell]);
        }
        for (cell, marks) in &mut self.marks {
            std::mem::swap(marks, state.sheet.marks_mut(*cell));
        }
        if let Some(title) = &mut self.title {
            std::mem::swap(title, &mut state.title);
        }
        if let Some(score) = &mut self.score {
            std::mem::swap(score, &mut state.score);
        }
        self
    }

    fn changes(&self, state: &State) -> bool {
        !self.squares.is_empty()
            || !self.marks.is_empty()
            || self.title.is_some()
            || self.score.is_some_and(|score| score != state.score)
    }
}

/// Two stacks, each with its next patch last.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    pub undo: Vec<Patch>,
    pub redo: Vec<Patch>,
}

impl History {
    /// Makes a change. One that changes nothing is not recorded, and leaves redo as it is.
    pub fn commit(&mut self, state: &mut State, patch: Patch) {
        if !patch.changes(state) {
            return;
        }
        if !patch.other_puzzle {
            self.separate_opened_history();
        }
        self.undo.push(patch.apply(state));
        keep_latest(&mut self.undo, Game::UNDO_LIMIT);
        self.redo.clear();
    }

    /// Goes over to another game. Straight afterwards, one undo brings this game back. Once a move
    /// has been made in the other game, undo goes back through that game's own changes first.
    ///
    /// So the undo stack gains the way back from the other game's start to this game, and then the
    /// other game's own patches, joined to it.
    pub fn open(&mut self, state: &mut State, mut other: Game) {
        // Leave room for the way back, which must not be the patch that drops off the end.
        keep_latest(&mut other.history.undo, Game::UNDO_LIMIT - 1);
        let mut other_start = other.state.clone();
        for patch in other.history.undo.iter().rev() {
            patch.clone().apply(&mut other_start);
        }
        self.undo.push(Patch {
            score: Some(state.score),
            other_puzzle: true,
            ..Patch::between(&other_start, state)
        });
        for mut patch in other.history.undo {
            patch.joined = true;
            self.undo.push(patch);
        }
        keep_latest(&mut self.undo, Game::UNDO_LIMIT);
        self.redo = other.history.redo;
        *state = other.state;
    }

    /// Lets the patches that came with a game that has just been opened be undone one at a time.
    fn separate_opened_history(&mut self) {
        let latest_first = self.undo.iter_mut().rev();
        for patch in latest_first.take_while(|patch| patch.joined) {
            patch.joined = false;
        }
    }

    pub fn undo(&mut self, state: &mut State) {
        while let Some(patch) = self.undo.pop() {
            let joined = patch.joined;
            self.redo.push(patch.apply(state));
            if !joined {
                break;
            }
        }
    }

    pub fn redo(&mut self, state: &mut State) {
        let mut next = self.redo.pop();
        while let Some(patch) = next {
            self.undo.push(patch.apply(state));
            next = self.redo.pop_if(|patch| patch.joined);
        }
    }

    /// Both stacks, as far as their nearest change of puzzle.
    pub fn of_this_puzzle(&self) -> Self {
        Self {
            undo: since_change_of_puzzle(&self.undo),
            redo: since_change_of_puzzle(&self.redo),
        }
    }
}

fn keep_latest(stack: &mut Vec<Patch>, count: usize) {
    let excess = stack.len().saturating_sub(count);
    stack.drain(..excess);
}

/// The patches above a stack's topmost change of puzzle, no longer joined to it.
fn since_change_of_puzzle(stack: &[Patch]) -> Vec<Patch> {
    let start = match stack.iter().rposition(|patch| patch.other_puzzle) {
        Some(change_of_puzzle) => change_of_puzzle + 1,
        None => 0,
    };
    let mut patches = stack[start..].to_vec();
    for patch in &mut patches {
        patch.joined = false;
    }
    patches
}
