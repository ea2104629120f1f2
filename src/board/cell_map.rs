//! A value for every cell.

use std::ops::{Index, IndexMut};

use super::Cell;

/// A value for every cell of the largest board. A smaller board leaves the others alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CellMap<T>([T; Cell::SLOTS]);

impl<T: Copy> CellMap<T> {
    /// The same value everywhere.
    pub const fn all(value: T) -> Self {
        Self([value; Cell::SLOTS])
    }
}

impl<T: Default> CellMap<T> {
    /// `value(cell)` in each of `cells`, and the default in the rest.
    pub fn from_fn(
        cells: impl IntoIterator<Item = Cell>,
        mut value: impl FnMut(Cell) -> T,
    ) -> Self {
        let mut map = Self::default();
        for cell in cells {
            map[cell] = value(cell);
        }
        map
    }
}

impl<T> CellMap<T> {
    /// Every value, also those of the cells that the board lacks.
    pub fn values(&self) -> std::slice::Iter<'_, T> {
        self.0.iter()
    }

    /// The values of one row.
    #[inline]
    pub(crate) fn row(&self, row: usize) -> &[T; Cell::STRIDE] {
        &self.0.as_chunks().0[row]
    }

    #[inline]
    pub(crate) fn row_mut(&mut self, row: usize) -> &mut [T; Cell::STRIDE] {
        &mut self.0.as_chunks_mut().0[row]
    }

    /// Every value, to change.
    pub fn values_mut(&mut self) -> std::slice::IterMut<'_, T> {
        self.0.iter_mut()
    }
}

impl<T: Default> Default for CellMap<T> {
    fn default() -> Self {
        Self(std::array::from_fn(|_| T::default()))
    }
}

impl<T> Index<Cell> for CellMap<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.0[cell.slot()]
    }
}

impl<T> IndexMut<Cell> for CellMap<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell.slot()]
    }
}
