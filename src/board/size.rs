//! How large a board is.

use std::fmt;

use super::{Candidate, Cell, CellSet, Digit, DigitSet};

/// The side of a board, from 4 to 16, which is also its number of digits. It displays as "9x9".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size(u8);

/// How many rows and columns a box has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BoxShape {
    /// Its rows.
    pub height: usize,
    /// Its columns.
    pub width: usize,
}

impl Size {
    /// 4x4.
    pub const SMALLEST: Self = Self(4);
    /// 9x9.
    pub const CLASSIC: Self = Self(9);
    /// 16x16.
    pub const LARGEST: Self = Self(16);

    /// The size with this side, if it is from 4 to 16.
    pub const fn new(side: usize) -> Option<Self> {
        if Self::SMALLEST.get() <= side && side <= Self::LARGEST.get() {
            Some(Self(side as u8))
        } else {
            None
        }
    }

    /// Every size, smallest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (Self::SMALLEST.0..=Self::LARGEST.0).map(Self)
    }

    /// The size that has this many cells.
    pub fn with_cell_count(count: usize) -> Option<Self> {
        Self::new(count.isqrt()).filter(|size| size.cell_count() == count)
    }

    /// The side.
    #[inline]
    pub const fn get(self) -> usize {
        self.0 as usize
    }

    /// How many cells there are.
    #[inline]
    pub const fn cell_count(self) -> usize {
        self.get() * self.get()
    }

    /// Every cell.
    #[inline]
    pub const fn cells(self) -> CellSet {
        static OF_SIDE: [CellSet; 17] = {
            let mut table = [CellSet::EMPTY; 17];
            let mut side = 0;
            while side < table.len() {
                table[side] = CellSet::rectangle(Cell::at(0, 0), side, side);
                side += 1;
            }
            table
        };
        OF_SIDE[self.get()]
    }

    /// Every digit.
    #[inline]
    pub const fn digits(self) -> DigitSet {
        DigitSet(u16::MAX >> (Digit::COUNT - self.get()))
    }

    /// The cell in this row and column, counting from 0, if the board has it.
    #[inline]
    pub const fn cell(self, row: usize, column: usize) -> Option<Cell> {
        if row < self.get() && column < self.get() {
            Some(Cell::at(row, column))
        } else {
            None
        }
    }

    /// The digit with this value, if the board has it.
    #[inline]
    pub const fn digit(self, value: u8) -> Option<Digit> {
        if value <= self.0 {
            Digit::new(value)
        } else {
            None
        }
    }

    /// Whether the board has this cell.
    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        cell.row() < self.get() && cell.column() < self.get()
    }

    /// Whether the board has a candidate's cell and its digit.
    pub(crate) fn has(self, candidate: Candidate) -> bool {
        self.contains(candidate.cell) && self.digits().contains(candidate.digit)
    }

    /// A cell's position in reading order, from 0.
    #[inline]
    pub const fn index(self, cell: Cell) -> usize {
        cell.row() * self.get() + cell.column()
    }

    /// The cell with this [`index`](Self::index).
    #[inline]
    pub(crate) const fn nth(self, index: usize) -> Cell {
        debug_assert!(index < self.cell_count());
        Cell::at(index / self.get(), index % self.get())
    }

    /// How many candidates an empty board has.
    pub(crate) const fn candidate_count(self) -> usize {
        self.cell_count() * self.get()
    }

    /// A candidate's place among those, by cell in reading order and then by digit, from 0.
    #[inline]
    pub(crate) const fn index_of(self, candidate: Candidate) -> usize {
        self.index(candidate.cell) * self.get() + candidate.digit.index()
    }

    /// The usual boxes: as square as can be, and wider than high. A prime size has none.
    pub fn box_shape(self) -> Option<BoxShape> {
        let side = self.get();
        let height = (2..=side.isqrt()).rfind(|&height| side.is_multiple_of(height))?;
        let width = side / height;
        Some(BoxShape { height, width })
    }

    /// The cells of a row.
    pub(crate) const fn row(self, row: usize) -> CellSet {
        CellSet::rectangle(Cell::at(row, 0), 1, self.get())
    }

    /// The cells of a column.
    pub(crate) const fn column(self, column: usize) -> CellSet {
        CellSet::rectangle(Cell::at(0, column), self.get(), 1)
    }

    /// The highest digit.
    pub(crate) const fn highest(self) -> Digit {
        Digit::at(self.get() - 1)
    }

    /// The cell this far away, unless that is off the board.
    #[inline]
    pub(crate) fn step(self, cell: Cell, (down, right): (isize, isize)) -> Option<Cell> {
        self.cell(
            cell.row().checked_add_signed(down)?,
            cell.column().checked_add_signed(right)?,
        )
    }

    /// The cells that share an edge with this one.
    pub(crate) fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        let steps = [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter();
        steps.filter_map(move |step| self.step(cell, step))
    }

    /// The next cell in reading order. The last is its own next, so that a key too many cannot change the first.
    pub(crate) fn next(self, cell: Cell) -> Cell {
        self.nth((self.index(cell) + 1).min(self.cell_count() - 1))
    }

    /// The cell this far away, wrapping round at the edges.
    pub(crate) fn wrapped(self, cell: Cell, down: isize, right: isize) -> Cell {
        let side = self.get() as isize;
        let wrapped = |index: usize, by: isize| (index as isize + by).rem_euclid(side) as usize;
        Cell::at(wrapped(cell.row(), down), wrapped(cell.column(), right))
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}x{0}", self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_come_in_reading_order_at_every_size() {
        for size in Size::all() {
            let indices: Vec<usize> = size.cells().iter().map(|cell| size.index(cell)).collect();
            assert_eq!(indices, Vec::from_iter(0..size.cell_count()));
            assert_eq!(size.digits().len(), size.get());
            assert_eq!(size.digits().last(), Some(size.highest()));
        }
    }

    #[test]
    fn boxes_are_wider_than_high() {
        let shape = |size: Size| size.box_shape().map(|it| (it.height, it.width));
        let shapes: Vec<_> = Size::all().filter_map(shape).collect();
        let expected = [
            (2, 2),
            (2, 3),
            (2, 4),
            (3, 3),
            (2, 5),
            (3, 4),
            (2, 7),
            (3, 5),
            (4, 4),
        ];
        assert_eq!(shapes, expected);
    }
}
