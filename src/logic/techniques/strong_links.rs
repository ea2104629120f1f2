//! A position's strong links: the pairs of candidates of which at least one is true.

use arrayvec::ArrayVec;

use super::combinations::has_one_bit;
use super::numbering::Numbering;
use crate::board::{Candidate, DigitSet};
use crate::logic::position::Places;

/// A candidate has one in its cell and one in each house. Any more are left out.
const MOST_PARTNERS: usize = 6;

/// Each candidate's partners in the strong links that have been added.
pub struct StrongLinks<'a> {
    numbering: &'a Numbering<'a>,
    partners: Vec<ArrayVec<Candidate, MOST_PARTNERS>>,
    /// For each digit, the cells where it has a partner.
    pub linked: Places,
}

impl<'a> StrongLinks<'a> {
    pub fn none(numbering: &'a Numbering) -> Self {
        Self {
            numbering,
            partners: (0..numbering.count()).map(|_| ArrayVec::new()).collect(),
            linked: Places::default(),
        }
    }

    /// Adds the links inside bivalue cells.
    pub fn in_cells(mut self) -> Self {
        let position = self.numbering.position;
        for cell in position.bivalue_cells() {
            if let Some(digits) = position.candidates[cell].pair() {
                self.add(digits.map(|digit| Candidate::new(cell, digit)));
            }
        }
        self
    }

    /// Adds the *conjugate pairs* of these digits: the only two places in a house.
    pub fn in_houses(mut self, digits: DigitSet) -> Self {
        let position = self.numbering.position;
        for house in position.houses() {
            let is_pair = |places: u16| has_one_bit(places & places.wrapping_sub(1));
            for digit in digits & position.in_house(house.index()).digits_where(is_pair) {
                if let Some(cells) = position.pair_in(house, digit) {
                    self.add(cells.map(|cell| Candidate::new(cell, digit)));
                }
            }
        }
        self
    }

    fn add(&mut self, [a, b]: [Candidate; 2]) {
        let (of_a, of_b) = (self.partners(a), self.partners(b));
        if of_a.contains(&b) || of_a.len().max(of_b.len()) == MOST_PARTNERS {
            return;
        }
        for (own, partner) in [(a, b), (b, a)] {
            self.partners[self.numbering.of(own)].push(partner);
            self.linked[own.digit.index()].insert(own.cell);
        }
    }

    /// The candidates that are true if this one is false.
    #[inline]
    pub fn partners(&self, candidate: Candidate) -> &[Candidate] {
        &self.partners[self.numbering.of(candidate)]
    }
}
