//! What a part rules out, for the prover. It asks millions of times, and mostly about the same digits.

use std::collections::HashMap;
use std::sync::{Arc, PoisonError};

use super::Part;
use super::search::TRIES;
use crate::board::{Candidate, Candidates, Cell, CellSet, Digit, DigitSet};
use crate::variant::Variant;

/// The most fillings that a proof asks its checker to try. Their tree has under three nodes for each, and
/// so is well within [`Clause::MOST_TRIES`](crate::logic::proof::Clause::MOST_TRIES).
const MOST_FILLINGS: u64 = 1_000_000;

/// With more verdicts than this remembered, they are all forgotten.
const MOST_REMEMBERED: usize = 1_500;

/// The candidates that a part rules out, in reading order: in its own cells, and in those that see all the
/// places of a digit that it must hold. The latter may be gone already.
pub type Verdict = Arc<[Vec<Candidate>; 2]>;

/// The verdicts on a part with no more cells than a house, by their digits.
pub type Known = HashMap<[u16; Digit::COUNT], Option<Verdict>>;

impl Part {
    /// What it rules out while its cells have these `digits`, unless it cannot be met.
    pub fn verdict(&self, variant: &Variant, digits: impl Fn(Cell) -> DigitSet) -> Option<Verdict> {
        let work_out = || self.work_out(variant, &Candidates::from_fn(self.cells, &digits));
        let mut key = [0; Digit::COUNT];
        if self.peers.len() > key.len() {
            return work_out();
        }
        for (mask, &(cell, _)) in key.iter_mut().zip(&self.peers) {
            *mask = digits(cell).0;
        }
        let mut known = self.verdicts.lock().unwrap_or_else(PoisonError::into_inner);
        if known.len() >= MOST_REMEMBERED {
            known.clear();
        }
        known.entry(key).or_insert_with(work_out).clone()
    }

    /// Of many fillings, it says only what pruning shows. It says nothing while there are more than the
    /// checker tries, so the prover must split the cells first.
    fn work_out(&self, variant: &Variant, domains: &Candidates) -> Option<Verdict> {
        let open = self.cells.filter(|cell| domains[cell].single().is_none());
        let fillings = || {
            open.iter()
                .map(|cell| domains[cell].len())
                .fold(1, usize::saturating_mul)
        };
        let (mut left, mut required) = (*domains, DigitSet::EMPTY);
        if let Some((sum, digits)) = self.small_sum(domains) {
            let used;
            (used, required) = sum.support(digits)?;
            sum.write(&used, &mut left);
        } else if fillings() <= TRIES {
            self.find(domains, &Candidates::EMPTY, TRIES)?;
            let ways = self.ways(domains, open);
            open.iter()
                .zip(ways.used())
                .for_each(|(cell, &used)| left[cell] = used);
            required = ways.required();
        } else if is_checkable(variant, domains, self.cells) {
            left = self.pruned(domains)?;
        }
        let mut outside = Vec::new();
        for digit in required {
            let places = open.filter(|cell| left[cell].contains(digit));
            if places.len() > 1 {
                outside.extend(Candidate::across(
                    variant.common_peers(places) - self.cells,
                    digit,
                ));
            }
        }
        outside.sort_unstable();
        let lost = |cell| Candidate::within(cell, domains[cell] - left[cell]);
        Some(Arc::new([
            self.cells.iter().flat_map(lost).collect(),
            outside,
        ]))
    }
}

/// Whether the checker is sure to get through all the fillings of some cells.
pub fn is_checkable(variant: &Variant, domains: &Candidates, cells: CellSet) -> bool {
    let counts = cells.iter().map(|cell| domains[cell].len() as u64);
    if counts.fold(1, u64::saturating_mul) <= MOST_FILLINGS {
        return true;
    }
    // Where no digit repeats, each cell leaves the next one fewer.
    let open = cells.filter(|cell| domains[cell].len() > 1);
    let digits: DigitSet = open.iter().map(|cell| domains[cell]).collect();
    let counts = (1..=digits.len() as u64).rev().take(open.len());
    let sees_rest = |cell| open.without(cell).is_subset(variant.peers(cell));
    counts.product::<u64>() <= MOST_FILLINGS && open.iter().all(sees_rest)
}
