//! Turning and mirroring.

use super::{Cell, CellSet, Size};

/// A way to lay a board onto itself. The two together make all eight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// A quarter turn, clockwise.
    Quarter,
    /// Left for right.
    Mirror,
}

impl Turn {
    /// Where a cell of a board of this size goes.
    pub fn cell(self, cell: Cell, size: Size) -> Cell {
        let last = size.get() - 1;
        match self {
            Self::Quarter => Cell::at(cell.column(), last - cell.row()),
            Self::Mirror => Cell::at(cell.row(), last - cell.column()),
        }
    }

    /// Where these cells go.
    pub fn cells(self, cells: CellSet, size: Size) -> CellSet {
        cells.iter().map(|cell| self.cell(cell, size)).collect()
    }

    /// Where a row and column go that count from 1, and may be beside the grid.
    pub(crate) fn place(self, (row, column): (i8, i8), size: Size) -> (i8, i8) {
        let opposite = |at: i8| (size.get() as i8 + 1).saturating_sub(at);
        match self {
            Self::Quarter => (column, opposite(row)),
            Self::Mirror => (row, opposite(column)),
        }
    }
}
