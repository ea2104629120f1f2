//! A position's strong links: the pairs of candidates of which at least one is true.

use arrayvec::ArrayVec;

use crate::board::{Candidate, CellSet, DigitSet, House};
use crate::logic::Position;

/// Each candidate's partners in the strong links that have been added.
pub struct StrongLinks {
    /// By cell and digit: at most one in the cell, and one in each house.
    partners: Box<[[ArrayVec<Candidate, 4>; 9]]>,
    /// For each digit, the cells where it has a partner.
    pub linked: [CellSet; 9],
}

impl StrongLinks {
    pub fn none() -> Self {
        Self {
            partners: (0..81).map(|_| Default::default()).collect(),
            linked: [CellSet::EMPTY; 9],
        }
    }

    /// Adds the links inside bivalue cells.
    pub fn in_cells(mut self, position: &Position) -> Self {
        for cell in position.bivalue_cells().iter() {
            if let Some(digits) = position.candidates[cell].pair() {
                self.add(digits.map(|digit| Candidate::new(cell, digit)));
            }
        }
        self
    }

    /// Adds the *conjugate pairs* of these digits: the only two places in a house.
    pub fn in_houses(mut self, position: &Position, digits: DigitSet) -> Self {
        for house in House::all() {
            for digit in digits.iter() {
                if let Some(cells) = position.places_in(house, digit).pair() {
                    self.add(cells.map(|cell| Candidate::new(cell, digit)));
                }
            }
        }
        self
    }

    fn add(&mut self, [a, b]: [Candidate; 2]) {
        if self.partners(a).contains(&b) {
            return;
        }
        for (Candidate { cell, digit }, partner) in [(a, b), (b, a)] {
            self.partners[cell.index()][digit.index()].push(partner);
            self.linked[digit.index()] |= CellSet::only(cell);
        }
    }

    /// The candidates that are true if this one is false.
    #[inline]
    pub fn partners(&self, Candidate { cell, digit }: Candidate) -> &[Candidate] {
        &self.partners[cell.index()][digit.index()]
    }
}
