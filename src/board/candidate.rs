//! A digit in a cell.

use std::fmt;

use super::{Cell, CellSet, Digit, DigitSet};

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    /// The cell that would hold the digit.
    pub cell: Cell,
    /// The digit that the cell would hold.
    pub digit: Digit,
}

impl Candidate {
    /// `digit` in `cell`.
    #[inline]
    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }

    /// `digit` in each of `cells`.
    pub(crate) fn across(cells: CellSet, digit: Digit) -> impl Iterator<Item = Self> + Clone {
        cells.iter().map(move |cell| Self { cell, digit })
    }

    /// Each of `digits` in `cell`.
    pub(crate) fn within(cell: Cell, digits: DigitSet) -> impl Iterator<Item = Self> + Clone {
        digits.iter().map(move |digit| Self { cell, digit })
    }
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} in {}", self.digit, self.cell)
    }
}
