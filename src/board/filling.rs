//! The digits on a board.

use super::{Candidate, Cell, CellMap, CellSet, Digit, Grid, Size};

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

    /// The values of the top left nine rows and columns.
    pub(crate) fn to_grid(self) -> Grid {
        let mut grid = Grid::EMPTY;
        for (row, values) in grid.0.as_chunks_mut::<9>().0.iter_mut().enumerate() {
            values.copy_from_slice(&self.values.row(row)[..9]);
        }
        grid
    }

    /// The cells of a board of this size in reading order, each as its digit's symbol or `.`.
    pub(crate) fn symbols(&self, size: Size) -> Vec<u8> {
        let mut symbols = Vec::with_capacity(size.cell_count());
        for row in 0..size.get() {
            let values = self.values.row(row)[..size.get()].iter();
            symbols.extend(values.map(|&value| b".123456789ABCDEFG"[usize::from(value)]));
        }
        symbols
    }
}

impl From<&Grid> for Filling {
    fn from(grid: &Grid) -> Self {
        let mut values = CellMap::all(0);
        for (row, own) in grid.0.as_chunks::<9>().0.iter().enumerate() {
            values.row_mut(row)[..9].copy_from_slice(own);
        }
        let filled = grid.filled();
        Self { values, filled }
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
