//! Two cells whose digits must go together, by one look-up each way.

use crate::board::{Cell, Digit, DigitSet};

/// For each digit of one cell, the digits of another that go with it.
pub type Partners = [DigitSet; Digit::COUNT];

/// What the digits of one cell allow in another. The link that goes the other way has the number that
/// differs in its last bit.
#[derive(Clone, Copy)]
pub struct Link {
    pub to: Cell,
    pub table: u16,
}

/// [`Partners`] for every set of digits, by its low byte and its high byte.
pub struct Table {
    by_byte: [[DigitSet; 256]; 2],
}

impl Table {
    pub fn new(partners: Partners) -> Self {
        let mut by_byte = [[DigitSet::EMPTY; 256]; 2];
        for (table, partners) in by_byte.iter_mut().zip(partners.chunks(8)) {
            for (bit, &partners) in partners.iter().enumerate() {
                let (without, with) = table.split_at_mut(1 << bit);
                for (with, &without) in with.iter_mut().zip(&*without) {
                    *with = without | partners;
                }
            }
        }
        Self { by_byte }
    }

    /// The digits that go with some of these.
    #[inline(always)]
    pub fn allowed(&self, digits: DigitSet) -> DigitSet {
        let [low, high] = digits.0.to_le_bytes().map(usize::from);
        self.by_byte[0][low] | self.by_byte[1][high]
    }
}

/// The same relation, seen from the other cell.
pub fn reversed(partners: &Partners) -> Partners {
    let mut reversed = Partners::default();
    for (index, &digits) in partners.iter().enumerate() {
        for digit in digits {
            reversed[digit.index()] |= DigitSet::only(Digit::at(index));
        }
    }
    reversed
}
