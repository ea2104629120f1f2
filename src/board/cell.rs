//! Cells, and sets of them.

use std::fmt;

use super::bit_set::bit_set;

/// One of the 81 cells. Rows and columns count from 0 in code, and from 1 when displayed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The cell in this row and column, if both are from 0 to 8.
    pub const fn new(row: usize, column: usize) -> Option<Self> {
        if row < 9 && column < 9 {
            Some(Self::at(row * 9 + column))
        } else {
            None
        }
    }

    /// The cells in reading order.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..81).map(Self)
    }

    /// The cell with this [`index`](Self::index).
    #[inline]
    pub(crate) const fn at(index: usize) -> Self {
        debug_assert!(index < 81);
        Self(index as u8)
    }

    /// The position in reading order, from 0 to 80.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The row, from 0 to 8.
    #[inline]
    pub const fn row(self) -> usize {
        self.index() / 9
    }

    /// The column, from 0 to 8.
    #[inline]
    pub const fn column(self) -> usize {
        self.index() % 9
    }

    /// The cell in the field's notation: `r4c7` for row 4, column 7. Saved games name cells this way.
    pub(crate) fn name(self) -> String {
        format!("r{}c{}", self.row() + 1, self.column() + 1)
    }

    /// The cell this far away, wrapping round at the edges.
    pub(crate) fn shifted(self, down: isize, right: isize) -> Self {
        let wrapped = |index: usize, by: isize| (index as isize + by).rem_euclid(9) as usize;
        Self::at(wrapped(self.row(), down) * 9 + wrapped(self.column(), right))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row() + 1, self.column() + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name())
    }
}

/// A set of cells, with `|`, `&` and `-`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CellSet(pub(crate) u128);

bit_set!(CellSet, Cell, (1 << 81) - 1);
