//! What a player puts in a cell besides a digit and its notes.

use std::fmt;

use super::Square;
use crate::board::{Digit, DigitSet};

/// One of the colours that a player can give a cell or a note. It displays as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Colour {
    Yellow,
    Green,
    Purple,
    Orange,
    Teal,
    Pink,
}

impl Colour {
    /// Every colour.
    pub const ALL: &[Self] = &[
        Self::Yellow,
        Self::Green,
        Self::Purple,
        Self::Orange,
        Self::Teal,
        Self::Pink,
    ];

    /// Its name in lower case, as a saved game has it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Yellow => "yellow",
            Self::Green => "green",
            Self::Purple => "purple",
            Self::Orange => "orange",
            Self::Teal => "teal",
            Self::Pink => "pink",
        }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Something that a player can put in a cell, and take out again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A digit that the cell may hold.
    Note(Digit),
    /// One of a digit's few places in a box.
    Corner(Digit),
    /// The colour of the cell.
    Colour(Colour),
    /// The colour of a note or a corner mark.
    DigitColour(Digit, Colour),
}

/// What a cell holds besides its [`Square`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    /// The corner marks. A cell with a digit has none.
    pub corner: DigitSet,
    /// The digits that the player has taken out of the notes, as opposed to never writing them.
    pub removed: DigitSet,
    /// The colour of the cell.
    pub colour: Option<Colour>,
    /// What the player has written on a clue while fog hid it.
    pub(crate) over_clue: Square,
    pub(crate) digit_colours: [Option<Colour>; Digit::COUNT],
}

impl Marks {
    /// No marks.
    pub(crate) const NONE: Self = Self {
        corner: DigitSet::EMPTY,
        removed: DigitSet::EMPTY,
        colour: None,
        over_clue: Square::EMPTY,
        digit_colours: [None; Digit::COUNT],
    };

    /// The colour of this digit's note and corner mark.
    pub fn colour_of(&self, digit: Digit) -> Option<Colour> {
        self.digit_colours[digit.index()]
    }

    /// Whether there is anything to see.
    pub(crate) fn is_visible(&self) -> bool {
        let Self {
            corner,
            removed: _,
            colour,
            over_clue,
            digit_colours,
        } = self;
        !corner.is_empty()
            || colour.is_some()
            || *over_clue != Square::EMPTY
            || digit_colours.iter().any(Option::is_some)
    }
}
