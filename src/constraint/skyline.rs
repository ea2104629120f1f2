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
            for (highest, _, next, seen) in moves(domains[cell], length) {
                hopeful[index][highest] |= hopeful[index + 1][next] >> seen;
            }
        }

        let mut reached = States::default();
        reached[0] = 1;
        for (&cell, hopeful) in self.cells.iter().zip(&hopeful[1..]) {
            let before = std::mem::take(&mut reached);
            let mut kept = DigitSet::EMPTY;
            for (highest, digit, next, seen) in moves(domains[cell], length) {
                let counts = before[highest] << seen & hopeful[next];
                if counts != 0 {
                    reached[next] |= counts;
                    kept = kept.with(digit);
                }
            }
            domains.keep(cell, kept)?;
        }
        Ok(())
    }
}

/// Each highest value so far with each digit that may follow, the highest value then, and 1 if the
/// digit is seen.
fn moves(digits: DigitSet, length: usize) -> impl Iterator<Item = (usize, Digit, usize, u32)> {
    (0..=length).flat_map(move |highest| {
        digits.iter().filter_map(move |digit| {
            let value = usize::from(digit.get());
            let seen = u32::from(value > highest);
            (value != highest).then_some((highest, digit, value.max(highest), seen))
        })
    })
}
