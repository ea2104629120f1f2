//! Two cells whose digits must go together, by a table.

use super::narrowing::{Narrowing, Unmet};
use crate::board::{Cell, Digit, DigitSet, Size};

/// Two cells, and the digits of the second that each digit of the first allows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pair {
    /// The two cells, which differ.
    pub cells: [Cell; 2],
    partners: [DigitSet; Digit::COUNT],
}

impl Pair {
    pub(super) fn new(cells: [Cell; 2], size: Size, holds: impl Fn(i32, i32) -> bool) -> Self {
        let mut partners = [DigitSet::EMPTY; Digit::COUNT];
        for first in size.digits() {
            let goes_with = |second: Digit| holds(first.value(), second.value());
            partners[first.index()] = size.digits().filter(goes_with);
        }
        Self { cells, partners }
    }

    /// What the second cell may hold while the first holds `digit`.
    pub fn partners(&self, digit: Digit) -> DigitSet {
        self.partners[digit.index()]
    }

    pub(super) fn narrow(&self, domains: &mut Narrowing) -> Result<(), Unmet> {
        let [first, second] = self.cells;
        let partnered = domains[first].filter(|digit| self.partners(digit).meets(domains[second]));
        domains.keep(first, partnered)?;
        let partners = partnered.iter().map(|digit| self.partners(digit));
        domains.keep(second, partners.collect())
    }
}
