//! What one cell of a game holds.

use crate::board::{Digit, DigitSet};

/// What one cell of a game holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Square {
    /// No digit, and these pencil marks.
    Notes(DigitSet),
    /// One of the puzzle's own digits.
    Clue(Digit),
    /// A digit that the player wrote.
    Entry(Digit),
    /// A digit that the player asked to be shown.
    Revealed(Digit),
}

impl Square {
    /// No digit and no notes.
    pub const EMPTY: Self = Self::Notes(DigitSet::EMPTY);

    /// The digit, whoever wrote it.
    pub fn digit(self) -> Option<Digit> {
        match self {
            Self::Notes(_) => None,
            Self::Clue(digit) | Self::Entry(digit) | Self::Revealed(digit) => Some(digit),
        }
    }

    /// Whether it is a clue.
    pub fn is_clue(self) -> bool {
        matches!(self, Self::Clue(_))
    }

    /// The pencil marks. A cell with a digit has none.
    pub fn notes(self) -> DigitSet {
        if let Self::Notes(notes) = self {
            notes
        } else {
            DigitSet::EMPTY
        }
    }
}

impl Default for Square {
    fn default() -> Self {
        Self::EMPTY
    }
}
