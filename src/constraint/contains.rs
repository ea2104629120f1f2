//! Digits that must be among some cells.

use super::narrowing::{Narrowing, Unmet};
use crate::board::{CellSet, Digit, DigitSet};

/// Each digit is in one of the cells, at least as often as it is listed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contains {
    /// Where the digits must be.
    pub cells: CellSet,
    /// The digits.
    pub digits: Vec<Digit>,
}

impl Contains {
    pub(super) fn narrow(&self, domains: &mut Narrowing) -> Result<(), Unmet> {
        let listed: DigitSet = self.digits.iter().copied().collect();
        for digit in listed {
            let times = self.digits.iter().filter(|&&it| it == digit).count();
            let places = self.cells.filter(|cell| domains[cell].contains(digit));
            keep_if_all_are_needed(places, times, DigitSet::only(digit), domains)?;
        }
        let places = self.cells.filter(|cell| domains[cell].meets(listed));
        keep_if_all_are_needed(places, self.digits.len(), listed, domains)
    }
}

/// `needed` of the `places` must hold one of `digits`.
fn keep_if_all_are_needed(
    places: CellSet,
    needed: usize,
    digits: DigitSet,
    domains: &mut Narrowing,
) -> Result<(), Unmet> {
    match places.len().checked_sub(needed) {
        None => Err(Unmet),
        Some(0) => places
            .iter()
            .try_for_each(|cell| domains.keep(cell, digits)),
        Some(_) => Ok(()),
    }
}
