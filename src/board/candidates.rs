//! The digits that cells can still hold.

use std::fmt;
use std::ops::{Index, IndexMut};

use super::{Cell, CellMap, CellSet, Digit, DigitSet};

/// A set of digits for every cell: what a cell can still hold, or a player's notes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Candidates(CellMap<DigitSet>);

impl Candidates {
    /// No digit anywhere.
    pub const EMPTY: Self = Self(CellMap::all(DigitSet::EMPTY));

    /// `digits(cell)` in each of `cells`, and nothing in the rest.
    pub(crate) fn from_fn(cells: CellSet, digits: impl FnMut(Cell) -> DigitSet) -> Self {
        Self(CellMap::from_fn(cells, digits))
    }

    /// For each digit, those of `cells` that have it.
    pub(crate) fn places(&self, cells: CellSet) -> [CellSet; Digit::COUNT] {
        let mut places = [CellSet::EMPTY; Digit::COUNT];
        for cell in cells {
            for digit in self[cell] {
                places[digit.index()].insert(cell);
            }
        }
        places
    }
}

impl Default for Candidates {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl fmt::Debug for Candidates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let entries = (0..Cell::SLOTS).map(Cell::in_slot).zip(self.0.values());
        let noted = entries.filter(|(_, digits)| !digits.is_empty());
        f.debug_map().entries(noted).finish()
    }
}

impl Index<Cell> for Candidates {
    type Output = DigitSet;

    #[inline]
    fn index(&self, cell: Cell) -> &DigitSet {
        &self.0[cell]
    }
}

impl IndexMut<Cell> for Candidates {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut DigitSet {
        &mut self.0[cell]
    }
}
