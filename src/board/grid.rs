//! The classic board, packed for speed.

use std::fmt;
use std::str::FromStr;

use super::{Candidate, Cell, CellSet, Digit, DigitSet, Size};

/// A classic board: nine rows of nine cells, each empty or holding a digit. Digits may clash. For any
/// other size or rule, see [`Board`](crate::Board).
///
/// It parses from, and displays as, 81 characters in reading order with `.` (or `0`) for empty.
/// Nothing is trimmed: for a file's text or a framed grid, use [`format::parse`](crate::format::parse).
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid(pub(crate) [u8; 81]);

/// Why some text or numbers are not a [`Grid`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GridError {
    /// There are this many cells instead of 81.
    #[error("a board has 81 cells, and this has {0}")]
    Length(usize),
    /// This cell holds something that is neither a digit nor a blank.
    #[error("{0} holds {1:?}, which is neither a digit from 1 to 9 nor a blank")]
    Symbol(Cell, String),
}

impl Grid {
    /// The grid with no digit.
    pub const EMPTY: Self = Self([0; 81]);

    pub(crate) const SIZE: Size = Size::CLASSIC;
    pub(crate) const CELLS: CellSet = Self::SIZE.cells();
    pub(crate) const DIGITS: DigitSet = Self::SIZE.digits();

    /// The cells, in reading order.
    pub fn cells() -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator + Clone {
        (0..81).map(Self::cell)
    }

    /// The cell at this position in reading order.
    #[inline]
    pub(crate) const fn cell(index: usize) -> Cell {
        Self::SIZE.nth(index)
    }

    /// A cell's position in reading order.
    #[inline]
    pub(crate) const fn index(cell: Cell) -> usize {
        assert!(Self::SIZE.contains(cell), "a grid has no such cell");
        Self::SIZE.index(cell)
    }

    /// The digit in a cell.
    ///
    /// # Panics
    /// If the cell lies beyond the ninth row or column.
    #[inline]
    pub const fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.0[Self::index(cell)])
    }

    /// Writes or erases a cell.
    ///
    /// # Panics
    /// If the cell lies beyond the ninth row or column, or the digit is above 9.
    #[inline]
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        let value = digit.map_or(0, Digit::get);
        assert!(value <= 9, "a grid has no such digit");
        self.0[Self::index(cell)] = value;
    }

    /// A copy with one cell written or erased.
    #[must_use]
    pub fn with(mut self, cell: Cell, digit: Option<Digit>) -> Self {
        self.set(cell, digit);
        self
    }

    /// The digits, in reading order.
    pub fn digits(&self) -> impl Iterator<Item = Candidate> + Clone {
        let digit = |(cell, &value)| Some(Candidate::new(cell, Digit::new(value)?));
        Self::cells().zip(&self.0).filter_map(digit)
    }

    /// The cells that hold a digit.
    pub fn filled(&self) -> CellSet {
        let bits = |row: &[u8; 9]| {
            let with = |bits: u16, &value: &u8| bits << 1 | u16::from(value != 0);
            row.iter().rfold(0, with)
        };
        CellSet::from_rows(self.0.as_chunks().0.iter().map(bits))
    }

    /// Whether every cell holds a digit.
    #[inline]
    pub fn is_full(&self) -> bool {
        // A minimum has no early exit, so it compiles to vector code.
        let least = self
            .0
            .iter()
            .fold(u8::MAX, |least, &value| least.min(value));
        least != 0
    }

    /// The rows as numbers, with 0 for empty.
    pub fn to_rows(&self) -> [[u8; 9]; 9] {
        std::array::from_fn(|row| std::array::from_fn(|column| self.0[row * 9 + column]))
    }

    /// How many cells hold a digit. Summed as bytes, it compiles to vector code.
    #[inline]
    pub(crate) fn filled_count(&self) -> u8 {
        self.0.iter().map(|&value| u8::from(value != 0)).sum()
    }

    /// Whether `other` has every digit that this grid has.
    pub(crate) fn is_part_of(&self, other: &Self) -> bool {
        self.0
            .iter()
            .zip(&other.0)
            .all(|(&own, &theirs)| own == 0 || own == theirs)
    }

    pub(crate) fn from_fn(mut digit: impl FnMut(Cell) -> Option<Digit>) -> Self {
        let mut grid = Self::EMPTY;
        for cell in Self::cells() {
            grid.set(cell, digit(cell));
        }
        grid
    }

    /// Reads digits, `0` and `.`. It has no branch, so that it compiles to vector code.
    #[inline]
    pub(crate) fn from_ascii(text: &[u8; 81]) -> Option<Self> {
        let mut grid = Self::EMPTY;
        let mut highest = 0;
        for (value, &symbol) in grid.0.iter_mut().zip(text) {
            // Any other symbol comes out above 9: one below `0` wraps round.
            *value = if symbol == b'.' {
                0
            } else {
                symbol.wrapping_sub(b'0')
            };
            highest = highest.max(*value);
        }
        (highest <= 9).then_some(grid)
    }

    /// The digits in reading order, with `.` for empty.
    #[inline]
    pub(crate) fn to_ascii(self) -> [u8; 81] {
        let mut text = self.0;
        for symbol in &mut text {
            *symbol = if *symbol == 0 { b'.' } else { b'0' + *symbol };
        }
        text
    }
}

impl Default for Grid {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl TryFrom<[[u8; 9]; 9]> for Grid {
    type Error = GridError;

    /// Takes rows of numbers, with 0 for empty.
    fn try_from(rows: [[u8; 9]; 9]) -> Result<Self, GridError> {
        let values = std::array::from_fn(|index| rows[index / 9][index % 9]);
        match values.iter().position(|&value| value > 9) {
            Some(index) => Err(GridError::Symbol(
                Self::cell(index),
                values[index].to_string(),
            )),
            None => Ok(Self(values)),
        }
    }
}

impl FromStr for Grid {
    type Err = GridError;

    fn from_str(text: &str) -> Result<Self, GridError> {
        let length = text.chars().count();
        if length != 81 {
            return Err(GridError::Length(length));
        }
        let mut grid = Self::EMPTY;
        for (cell, symbol) in Self::cells().zip(text.chars()) {
            if !matches!(symbol, '.' | '0'..='9') {
                return Err(GridError::Symbol(cell, symbol.to_string()));
            }
            grid.set(cell, Digit::from_char(symbol));
        }
        Ok(grid)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from_utf8_lossy(&self.to_ascii()))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_filled_cells_are_those_with_a_digit() {
        let grid: Grid = format!("5.......5{:.>72}", "1.2").parse().unwrap();
        assert_eq!(format!("{:?}", grid.filled()), "{r1c1, r1c9, r9c7, r9c9}");
    }

    #[test]
    fn bad_input_names_its_cause() {
        assert_eq!("123".parse::<Grid>(), Err(GridError::Length(3)));
        let error = format!("{:.<81}", "1é").parse::<Grid>().unwrap_err();
        assert!(error.to_string().starts_with("row 1, column 2 holds \"é\""));
        let mut rows = [[0; 9]; 9];
        rows[2][4] = 10;
        assert!(
            Grid::try_from(rows)
                .unwrap_err()
                .to_string()
                .starts_with("row 3, column 5 holds \"10\"")
        );
    }
}
