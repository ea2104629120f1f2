//! The board as it was before a guess.

use std::sync::Arc;

use super::{Marks, Square};
use crate::board::{Candidate, Cell, Digit};

/// The player's digits and marks, as they were before a guess.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bookmark {
    /// The cells that had any. A clue's square is empty here.
    pub(crate) played: Arc<[(Cell, Square, Marks)]>,
    pub(crate) guess: Option<Candidate>,
}

impl Bookmark {
    /// How deep bookmarks can nest.
    pub const MOST: usize = 9;

    /// The digit that is being tried: the first entry since the bookmark, for as long as that stands.
    pub fn guess(&self) -> Option<Candidate> {
        self.guess
    }

    /// The digit that the player had written in a cell, even on a clue in the fog.
    pub(super) fn digit(&self, cell: Cell) -> Option<Digit> {
        let (_, square, marks) = self.played.iter().find(|played| played.0 == cell)?;
        square.digit().or(marks.over_clue.digit())
    }
}
