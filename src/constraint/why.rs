//! What a pruning rests on.

use crate::board::{Candidate, Candidates, CellSet, DigitSet, Size};

/// The candidates whose absence makes a constraint prune as it did. No other absence is needed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Why {
    /// The candidates, in reading order.
    pub absent: Vec<Candidate>,
}

impl Why {
    /// Gives back each missing digit in turn, wherever the pruning `follows` all the same.
    pub(super) fn find(
        cells: CellSet,
        before: &Candidates,
        size: Size,
        follows: impl Fn(Candidates) -> bool,
    ) -> Self {
        let mut domains = *before;
        let mut give_back = |cell, digits| {
            let mut wider = domains;
            wider[cell] |= digits;
            let is_spare = follows(wider);
            if is_spare {
                domains = wider;
            }
            is_spare
        };
        // Whole cells go first, so that the reason names few of them.
        let needed = cells.filter(|cell| !give_back(cell, size.digits()));
        let missing = needed
            .iter()
            .flat_map(|cell| Candidate::within(cell, size.digits() - before[cell]));
        let absent = missing
            .filter(|it| !give_back(it.cell, DigitSet::only(it.digit)))
            .collect();
        Self { absent }
    }

    /// The cells that it rests on.
    pub fn cells(&self) -> CellSet {
        self.absent.iter().map(|absent| absent.cell).collect()
    }
}
