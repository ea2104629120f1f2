//! A row of skyscrapers, seen from one end.
//!
//! Walking along the row, all that matters of the cells behind is the highest digit, and how many
//! were seen. A pass backwards finds the states from which the count can still come out right. A pass
//! forwards then keeps the digits that lead from a state that can be reached to one of those.

use super::narrowing::{Narrowing, Unmet};
use crate::board::{Cell, Digit, DigitSet};

/// Along a whole row or column, `seen` digits are higher than all before them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skyline {
    /// From the nearest.
    pub cells: Vec<Cell>,
    /// How many are seen.
    pub seen: u32,
}

/// For each highest value so far, from 0, a bit for each number seen.
type States = [u32; Digit::COUNT + 1];

impl Skyline {
    pub(super) fn narrow(&self, domains: &mut Narrowing) -> Result<(), Unmet> {
        let length = self.cells.len();
        let mut hopeful = [States::default(); Digit::COUNT + 1];
        hopeful[length][length] = 1_u32.checked_shl(self.seen).ok_or(Unmet)?;
        for (index, &cell) in self.cells.iter().enumerate().rev() {
            let (digits, after) = (domains[cell], hopeful[index + 1]);
            // The counts that some digit above the highest would lead to.
            let mut by_rising = 0;
            for highest in (0..=length).rev() {
                let may_hide = digits.meets(DigitSet::within(1..=highest as i32 - 1));
                hopeful[index][highest] =
                    by_rising >> 1 | if may_hide { after[highest] } else { 0 };
                if digits.meets(DigitSet::within(highest as i32..=highest as i32)) {
                    by_rising |= after[highest];
                }
            }
        }

        let mut reached = States::default();
        reached[0] = 1;
        for (&cell, hopeful) in self.cells.iter().zip(&hopeful[1..]) {
            let digits = domains[cell];
            let mut kept = DigitSet::EMPTY;
            // The counts with any highest value below this one.
            let mut from_below = std::mem::take(&mut reached[0]);
            for digit in (0..length).map(Digit::at) {
                let highest = usize::from(digit.get());
                let lower = digits & DigitSet::within(1..=digit.value() - 1);
                let hiding = if lower.is_empty() {
                    0
                } else {
                    reached[highest] & hopeful[highest]
                };
                let rising = if digits.contains(digit) {
                    from_below << 1 & hopeful[highest]
                } else {
                    0
                };
                if hiding != 0 {
                    kept |= lower;
                }
                if rising != 0 {
                    kept = kept.with(digit);
                }
                from_below |= std::mem::replace(&mut reached[highest], hiding | rising);
            }
            domains.keep(cell, kept)?;
        }
        Ok(())
    }
}
