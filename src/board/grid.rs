//! A board of digits, and its plain text forms.

use std::fmt;
use std::str::FromStr;

use super::{Candidate, Cell, CellSet, Digit};

/// Nine rows of nine cells, each empty or holding a digit. Digits may clash.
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

    /// The digit in a cell.
    #[inline]
    pub const fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.0[cell.index()])
    }

    /// Writes or erases a cell.
    #[inline]
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.0[cell.index()] = digit.map_or(0, Digit::get);
    }

    /// A copy with one cell written or erased.
    #[must_use]
    pub fn with(mut self, cell: Cell, digit: Option<Digit>) -> Self {
        self.set(cell, digit);
        self
    }

    /// The digits, in reading order.
    pub fn digits(&self) -> impl Iterator<Item = Candidate> + Clone {
        Cell::all().filter_map(|cell| Some(Candidate::new(cell, self.get(cell)?)))
    }

    /// The cells that hold a digit.
    pub fn filled(&self) -> CellSet {
        let with = |cells: u128, &value: &u8| cells << 1 | u128::from(value > 0);
        CellSet(self.0.iter().rfold(0, with))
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

    /// The cells whose digit appears again in their row, column or box.
    pub fn clashes(&self) -> CellSet {
        let mut places = [CellSet::EMPTY; 9];
        let mut clashes = CellSet::EMPTY;
        for Candidate { cell, digit } in self.digits() {
            let rivals = places[digit.index()] & cell.peers();
            if !rivals.is_empty() {
                clashes |= rivals.with(cell);
            }
            places[digit.index()] |= CellSet::only(cell);
        }
        clashes
    }

    /// The rows as numbers, with 0 for empty.
    pub fn to_rows(&self) -> [[u8; 9]; 9] {
        std::array::from_fn(|row| std::array::from_fn(|column| self.0[row * 9 + column]))
    }

    /// Thirteen lines of text: the rows, in a frame that shows the boxes.
    pub fn framed(&self) -> String {
        const RULE: &str = "+-------+-------+-------+\n";
        let mut text = String::from(RULE);
        for band in self.to_ascii().chunks(27) {
            for row in band.chunks(9) {
                for triad in row.chunks(3) {
                    text.push_str("| ");
                    text.extend(triad.iter().flat_map(|&symbol| [char::from(symbol), ' ']));
                }
                text.push_str("|\n");
            }
            text.push_str(RULE);
        }
        text
    }

    /// How many cells hold a digit. Summed as bytes, it compiles to vector code.
    #[inline]
    pub(crate) fn filled_count(&self) -> u8 {
        self.0.iter().map(|&value| u8::from(value != 0)).sum()
    }

    /// How many cells are empty.
    pub(crate) fn empty_count(&self) -> usize {
        81 - self.filled().len()
    }

    /// The cells that hold `digit`.
    pub(crate) fn places(&self, digit: Digit) -> CellSet {
        let with = |cells: u128, &value: &u8| cells << 1 | u128::from(value == digit.get());
        CellSet(self.0.iter().rfold(0, with))
    }

    /// The cells that differ between the two grids.
    pub(crate) fn differences(&self, other: &Self) -> CellSet {
        Cell::all()
            .filter(|&cell| self.get(cell) != other.get(cell))
            .collect()
    }

    /// Whether `other` has every digit that this grid has.
    pub(crate) fn is_part_of(&self, other: &Self) -> bool {
        self.0
            .iter()
            .zip(&other.0)
            .all(|(&own, &theirs)| own == 0 || own == theirs)
    }

    pub(crate) fn from_fn(mut digit: impl FnMut(Cell) -> Option<Digit>) -> Self {
        Self(std::array::from_fn(|index| {
            digit(Cell::at(index)).map_or(0, Digit::get)
        }))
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
                Cell::at(index),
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
        for (cell, symbol) in Cell::all().zip(text.chars()) {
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
    fn a_clash_names_both_cells() {
        let grid: Grid = format!("5.......5{:.<72}", "12").parse().unwrap();
        assert_eq!(format!("{:?}", grid.clashes()), "{r1c1, r1c9}");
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
