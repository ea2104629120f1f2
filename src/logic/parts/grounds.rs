//! The few facts that a part needs in order to rule something out.

use super::Part;
use super::search::TRIES;
use crate::board::{Candidate, Candidates, Cell, CellSet, DigitSet};
use crate::variant::Variant;

/// That a cell holds one of these digits.
pub type Ground = (Cell, DigitSet);

impl Part {
    /// The least that must be known of `cells` to see that no way has any of the `targets` or, with none,
    /// that there is no way. With one digit more in any ground, that would no longer be plain. It is
    /// `None` if this part does not show it.
    pub fn grounds(
        &self,
        variant: &Variant,
        domains: &Candidates,
        cells: CellSet,
        targets: &[Candidate],
    ) -> Option<Vec<Ground>> {
        let follows = |domains: &Candidates, tries| {
            let fails =
                |domains: &Candidates| self.find(domains, &Candidates::EMPTY, tries).is_none();
            let excludes = |&Candidate { cell, digit }: &Candidate| {
                let mut domains = *domains;
                for peer in variant.peers(cell) & self.cells {
                    domains[peer] -= DigitSet::only(digit);
                }
                domains[cell] = DigitSet::only(digit);
                fails(&domains)
            };
            match targets {
                [] => fails(domains),
                _ => targets.iter().all(excludes),
            }
        };
        // Where pruning alone shows it, no search is needed.
        let tries = [0, TRIES]
            .into_iter()
            .find(|&tries| follows(domains, tries))?;
        let mut widest = *domains;
        let mut give_back = |cell, digits| {
            let mut wider = widest;
            wider[cell] |= digits;
            let is_spare = follows(&wider, tries);
            if is_spare {
                widest = wider;
            }
            is_spare
        };
        // Whole cells go first, so that few are named.
        let needed = cells.filter(|cell| !give_back(cell, variant.digits()));
        for cell in needed.filter(|cell| domains[cell].len() > 1) {
            for digit in variant.digits() - domains[cell] {
                give_back(cell, DigitSet::only(digit));
            }
        }
        Some(needed.iter().map(|cell| (cell, widest[cell])).collect())
    }
}
