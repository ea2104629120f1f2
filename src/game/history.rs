//! Undo and redo, as patches. Applying a patch gives the patch that takes it back.

use super::{Game, Score, Square, State};
use crate::board::Cell;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Patch {
    pub squares: Vec<(Cell, Square)>,
    pub title: Option<String>,
    /// Set where the clock starts afresh.
    pub score: Option<Score>,
    /// Whether the change is from one puzzle to another.
    pub other_puzzle: bool,
    /// Whether it is undone and redone together with the change before it.
    pub joined: bool,
}

impl Patch {
    /// The patch that gives `from` the board and title of `to`.
    pub fn between(from: &State, to: &State) -> Self {
        let changed = Cell::all().filter(|&cell| from.sheet[cell] != to.sheet[cell]);
        Self {
            squares: changed.map(|cell| (cell, to.sheet[cell])).collect(),
            title: (from.title != to.title).then(|| to.title.clone()),
            ..Self::default()
        }
    }

    pub fn apply(mut self, state: &mut State) -> Self {
        for (cell, square) in &mut self.squares {
            std::mem::swap(square, &mut state.sheet[*cell]);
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
        if patch.changes(state) {
            self.record(vec![patch.apply(state)]);
        }
    }

    /// Goes over to another game. Straight afterwards, one undo brings this game back. Once a move has been
    /// made in the other game, undo goes back through that game's own changes first.
    pub fn open(&mut self, state: &mut State, mut other: Game) {
        // The way back to this game must not be the change that drops off the end.
        other.history.undo.drain(
            ..other
                .history
                .undo
                .len()
                .saturating_sub(Game::UNDO_LIMIT - 1),
        );
        let mut origin = other.state.clone();
        for patch in other.history.undo.iter().rev() {
            patch.clone().apply(&mut origin);
        }
        let back = Patch {
            score: Some(state.score),
            other_puzzle: true,
            ..Patch::between(&origin, state)
        };
        let own = other.history.undo.into_iter().map(|patch| Patch {
            joined: true,
            ..patch
        });
        self.record(std::iter::once(back).chain(own).collect());
        self.redo = other.history.redo;
        *state = other.state;
    }

    fn record(&mut self, patches: Vec<Patch>) {
        // An Open that another Open follows stays one change.
        if !patches[0].other_puzzle {
            self.undo
                .iter_mut()
                .rev()
                .take_while(|patch| patch.joined)
                .for_each(|patch| patch.joined = false);
        }
        self.undo.extend(patches);
        self.undo
            .drain(..self.undo.len().saturating_sub(Game::UNDO_LIMIT));
        self.redo.clear();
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

    pub fn of_this_puzzle(&self) -> Self {
        let own = |stack: &[Patch]| {
            let latest = stack
                .rsplit(|patch| patch.other_puzzle)
                .next()
                .unwrap_or_default();
            latest
                .iter()
                .map(|patch| Patch {
                    joined: false,
                    ..patch.clone()
                })
                .collect()
        };
        Self {
            undo: own(&self.undo),
            redo: own(&self.redo),
        }
    }
}
