//! The digits that cells can still hold.

use std::ops::{Index, IndexMut};

use super::{Candidate, Cell, CellSet, Digit, DigitSet, Grid};

/// A set of digits for every cell: what a cell can still hold, or a player's notes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Candidates([DigitSet; 81]);

impl Candidates {
    /// No digit anywhere.
    pub const EMPTY: Self = Self([DigitSet::EMPTY; 81]);

    /// What each empty cell's row, column and box allow. A filled cell has no candidates.
    pub fn of(grid: &Grid) -> Self {
        let mut used = [DigitSet::EMPTY; 27];
        for Candidate { cell, digit } in grid.digits() {
            for house in cell.houses() {
                used[house.index()] |= DigitSet::only(digit);
            }
        }
        Self::from_fn(|cell| match grid.get(cell) {
            Some(_) => DigitSet::EMPTY,
            None => cell
                .houses()
                .iter()
                .fold(DigitSet::ALL, |free, house| free - used[house.index()]),
        })
    }

    /// For each digit, the cells that have it.
    pub(crate) fn places(&self) -> [CellSet; 9] {
        let mut places = [CellSet::EMPTY; 9];
        for cell in Cell::all() {
            for digit in self[cell].iter() {
                places[digit.index()] |= CellSet::only(cell);
            }
        }
        places
    }

    /// The candidates that give each digit these cells.
    pub(crate) fn from_places(places: [CellSet; 9]) -> Self {
        Self::from_fn(|cell| {
            Digit::all()
                .filter(|digit| places[digit.index()].contains(cell))
                .collect()
        })
    }

    pub(crate) fn from_fn(mut digits: impl FnMut(Cell) -> DigitSet) -> Self {
        Self(std::array::from_fn(|index| digits(Cell::at(index))))
    }
}

impl Default for Candidates {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl Index<Cell> for Candidates {
    type Output = DigitSet;

    #[inline]
    fn index(&self, cell: Cell) -> &DigitSet {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Candidates {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut DigitSet {
        &mut self.0[cell.index()]
    }
}
