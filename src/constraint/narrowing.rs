//! Domains while a constraint prunes them.

use std::ops::Index;

use crate::board::{Candidates, Cell, CellSet, DigitSet};

/// No digits that are left can meet a constraint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unmet;

/// Domains that can only shrink, and the cells where they have.
pub struct Narrowing<'a> {
    domains: &'a mut Candidates,
    changed: CellSet,
}

impl<'a> Narrowing<'a> {
    pub fn of(domains: &'a mut Candidates) -> Self {
        let changed = CellSet::EMPTY;
        Self { domains, changed }
    }

    /// Leaves a cell only those of its digits that are among `digits`.
    #[inline]
    pub fn keep(&mut self, cell: Cell, digits: DigitSet) -> Result<(), Unmet> {
        let kept = self.domains[cell] & digits;
        if kept.is_empty() {
            return Err(Unmet);
        }
        if kept != self.domains[cell] {
            self.domains[cell] = kept;
            self.changed.insert(cell);
        }
        Ok(())
    }

    pub fn changed(&self) -> CellSet {
        self.changed
    }

    pub fn copy(&self) -> Candidates {
        *self.domains
    }
}

impl Index<Cell> for Narrowing<'_> {
    type Output = DigitSet;

    #[inline]
    fn index(&self, cell: Cell) -> &DigitSet {
        &self.domains[cell]
    }
}
