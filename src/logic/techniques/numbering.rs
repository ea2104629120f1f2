//! Numbers for a position's candidates, so that tables about them have no gaps.

use crate::board::{Candidate, CellMap, Digit};
use crate::logic::Position;

/// A position's candidates, numbered from 0 in reading order.
pub struct Numbering<'a> {
    pub position: &'a Position,
    pub candidates: Vec<Candidate>,
    numbers: CellMap<[u16; Digit::COUNT]>,
}

impl<'a> Numbering<'a> {
    pub fn new(position: &'a Position) -> Self {
        let mut numbering = Self {
            position,
            candidates: Vec::with_capacity(4 * position.open.len()),
            numbers: CellMap::all([0; Digit::COUNT]),
        };
        position.all_candidates().for_each(|candidate| {
            numbering.numbers[candidate.cell][candidate.digit.index()] = numbering.count() as u16;
            numbering.candidates.push(candidate);
        });
        numbering
    }

    #[inline]
    pub fn count(&self) -> usize {
        self.candidates.len()
    }

    /// The number of a candidate that the position has.
    #[inline]
    pub fn of(&self, Candidate { cell, digit }: Candidate) -> usize {
        self.numbers[cell][digit.index()].into()
    }
}
