//! Numbers for a position's candidates, so that tables about them have no gaps.

use crate::board::{Candidate, Digit};
use crate::logic::Position;

/// A position's candidates, numbered from 0 in reading order.
pub struct Numbering<'a> {
    pub position: &'a Position,
    pub candidates: Vec<Candidate>,
    /// By the cell's slot, and by digit.
    numbers: Vec<[u16; Digit::COUNT]>,
}

impl<'a> Numbering<'a> {
    pub fn new(position: &'a Position) -> Self {
        let size = position.grid.size();
        let mut numbers = vec![[0; Digit::COUNT]; size.nth(size.cell_count() - 1).slot() + 1];
        let mut candidates = Vec::with_capacity(4 * size.cell_count());
        for cell in position.open {
            for digit in position.candidates[cell] {
                numbers[cell.slot()][digit.index()] = candidates.len() as u16;
                candidates.push(Candidate::new(cell, digit));
            }
        }
        Self {
            position,
            candidates,
            numbers,
        }
    }

    #[inline]
    pub fn count(&self) -> usize {
        self.candidates.len()
    }

    /// The number of a candidate that the position has.
    #[inline]
    pub fn of(&self, Candidate { cell, digit }: Candidate) -> usize {
        self.numbers[cell.slot()][digit.index()].into()
    }
}
