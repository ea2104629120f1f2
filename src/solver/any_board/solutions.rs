//! Hands over each solution once, though two searches and their restarts may meet it again.

use std::collections::HashSet;

use crate::board::{Cell, CellSet, DigitSet, Filling};
use crate::solver::GaveUp;
use crate::solver::visit::Visit;
use crate::variant::Board;

/// Only this many are remembered, so that counting takes no memory.
const MOST_KNOWN: usize = 256;

/// Why no search need go on.
pub enum Stop {
    /// There is no other solution, or none is wanted.
    Finished,
    GaveUp,
}

impl From<GaveUp> for Stop {
    fn from(_: GaveUp) -> Self {
        Self::GaveUp
    }
}

pub struct Solutions<'a, 'visit> {
    visit: &'a mut Visit<'visit>,
    open: CellSet,
    latest: Filling,
    known: HashSet<Filling>,
}

impl<'a, 'visit> Solutions<'a, 'visit> {
    pub fn new(board: &Board, visit: &'a mut Visit<'visit>) -> Self {
        Self {
            visit,
            open: board.open(),
            latest: *board.filling(),
            known: HashSet::new(),
        }
    }

    /// Whether every solution so far will be known again. If not, one run of one search must find the rest.
    pub fn may_repeat(&self) -> bool {
        self.known.len() < MOST_KNOWN
    }

    /// Takes the solution that has these digits, one in each cell.
    #[inline(always)]
    pub fn add(&mut self, digits: impl Fn(Cell) -> DigitSet) -> Result<(), Stop> {
        for cell in self.open {
            self.latest.set(cell, digits(cell).first());
        }
        if self.known.contains(&self.latest) {
            return Ok(());
        }
        if (self.visit)(&self.latest).is_break() {
            return Err(Stop::Finished);
        }
        if self.may_repeat() {
            self.known.insert(self.latest);
        }
        Ok(())
    }
}
