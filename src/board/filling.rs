//! The digits on a board.

use super::{Candidate, Cell, CellMap, CellSet, Digit};

/// A digit or nothing in each cell, with no size and no rules. A [`Board`](crate::Board) adds those.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Filling {
    /// The digits' values, and 0 for an empty cell.
    values: CellMap<u8>,
    filled: CellSet,
}

impl Filling {
    /// No digit anywhere.
    pub const EMPTY: Self = Self {
        values: CellMap::all(0),
        filled: CellSet::EMPTY,
    };

    /// The digit in a cell.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.values[cell])
    }

    /// Writes or erases a cell.
    #[inline]
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.values[cell] = digit.map_or(0, Digit::get);
        match digit {
            Some(_) => self.filled.insert(cell),
            None => self.filled.remove(cell),
        }
    }

    /// The value of a cell's digit, for arithmetic.
    #[inline]
    pub(crate) fn value(&self, cell: Cell) -> Option<i32> {
        self.get(cell).map(Digit::value)
    }

    /// The cells that hold a digit.
    #[inline]
    pub fn filled(&self) -> CellSet {
        self.filled
    }

    /// The digits, in reading order.
    pub fn digits(&self) -> impl Iterator<Item = Candidate> + Clone {
        let digit = |cell| Some(Candidate::new(cell, self.get(cell)?));
        self.filled.iter().filter_map(digit)
    }

    /// Those of `cells` that hold `digit`.
    #[inline]
    pub(crate) fn holding(&self, digit: Digit, cells: CellSet) -> CellSet {
        (cells & self.filled).filter(|cell| self.values[cell] == digit.get())
    }
}

impl Default for Filling {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl FromIterator<Candidate> for Filling {
    fn from_iter<I: IntoIterator<Item = Candidate>>(digits: I) -> Self {
        let mut filling = Self::EMPTY;
        for Candidate { cell, digit } in digits {
            filling.set(cell, Some(digit));
        }
        filling
    }
}

impl std::fmt::Debug for Filling {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let entries = self.digits().map(|it| (it.cell, it.digit));
        f.debug_map().entries(entries).finish()
    }
}
