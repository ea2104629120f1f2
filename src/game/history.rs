//! Undo and redo, as patches.
//!
//! A [`Patch`] holds new values for the parts of a game that a change touches. Applying it swaps
//! them with the old values, so what is left is the patch that takes the change back. If r1c3 is
//! empty, applying "r1c3 is 4" writes the 4 and leaves "r1c3 is empty" for the undo stack. Undo
//! applies that, and is left with "r1c3 is 4" for the redo stack.

use super::{Bookmark, Game, Marks, Score, Sheet, Square, State};
use crate::board::Cell;
use crate::variant::Variant;

/// New values for some parts of a [`State`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Patch {
    pub squares: Vec<(Cell, Square)>,
    pub marks: Vec<(Cell, Marks)>,
    /// With another size, the squares and marks cover the cells of the larger board.
    pub variant: Option<Variant>,
    pub bookmarks: Option<Vec<Bookmark>>,
    pub title: Option<String>,
    /// Only a change that starts the clock afresh has a score. Others leave the clock running.
    pub score: Option<Score>,
    /// The clock when the move was first made, in milliseconds. Applying the patch leaves it as it is.
    pub made_at: u64,
    /// Whether the change is from one puzzle to another, as in an autosave of 1.0.
    pub other_puzzle: bool,
    /// Whether 1.0 undid it together with such a change.
    pub joined: bool,
}

impl Patch {
    /// The patch that turns one sheet into another.
    pub fn between(from: &Sheet, to: &Sheet) -> Self {
        let changed = (from.cells() | to.cells()).filter(|cell| from[cell] != to[cell]);
        let mut patch = Self {
            squares: changed.iter().map(|cell| (cell, to[cell])).collect(),
            variant: (from.variant() != to.variant()).then(|| to.variant().clone()),
            bookmarks: (from.bookmarks() != to.bookmarks()).then(|| to.bookmarks().to_vec()),
            ..Self::default()
        };
        patch.set_marks(from, to);
        patch
    }

    /// Makes this the patch that gives `from` the marks of `to`.
    pub fn set_marks(&mut self, from: &Sheet, to: &Sheet) {
        let changed = (from.cells() | to.cells()).filter(|cell| from.marks(cell) != to.marks(cell));
        self.marks = changed.iter().map(|cell| (cell, to.marks(cell))).collect();
    }

    /// Gives a sheet the new values.
    pub fn write(&self, sheet: &mut Sheet) {
        for &(cell, square) in &self.squares {
            sheet[cell] = square;
        }
        for &(cell, marks) in &self.marks {
            *sheet.marks_mut(cell) = marks;
        }
        if let Some(variant) = &self.variant {
            *sheet.variant_mut() = variant.clone();
        }
        if let Some(bookmarks) = &self.bookmarks {
            sheet.bookmarks_mut().clone_from(bookmarks);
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
        if let Some(variant) = &mut self.variant {
            std::mem::swap(variant, state.sheet.variant_mut());
        }
        if let Some(bookmarks) = &mut self.bookmarks {
            std::mem::swap(bookmarks, state.sheet.bookmarks_mut());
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
            || self.variant.is_some()
            || self.bookmarks.is_some()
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
    pub fn commit(&mut self, state: &mut State, mut patch: Patch) {
        if !patch.changes(state) {
            return;
        }
        patch.made_at = state.score.milliseconds;
        self.undo.push(patch.apply(state));
        let excess = self.undo.len().saturating_sub(Game::UNDO_LIMIT);
        self.undo.drain(..excess);
        self.redo.clear();
    }

    pub fn undo(&mut self, state: &mut State) {
        self.redo
            .extend(self.undo.pop().map(|patch| patch.apply(state)));
    }

    pub fn redo(&mut self, state: &mut State) {
        self.undo
            .extend(self.redo.pop().map(|patch| patch.apply(state)));
    }

    /// Both stacks, as far as their nearest change of puzzle.
    pub fn of_this_puzzle(&self) -> Self {
        Self {
            undo: since_change_of_puzzle(&self.undo),
            redo: since_change_of_puzzle(&self.redo),
        }
    }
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
