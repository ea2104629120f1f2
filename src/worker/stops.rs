//! The conditions on which a run pauses by itself.

use crate::board::{Candidate, Cell};
use crate::search::{Search, Step};

/// What Play and Finish stop at, in the first lane.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stops {
    /// Any step that marks a dead end.
    pub dead_end: bool,
    /// Any step that writes in this cell, or empties it.
    pub cell: Option<Cell>,
    /// Any step that arrives at this depth, from above or below.
    pub depth: Option<u16>,
    /// Any step that takes this digit back, or overwrites it.
    pub taken_back: Option<Candidate>,
}

/// Why a run paused by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoppedBy {
    DeadEnd,
    Cell(Cell),
    Depth(u16),
    TakenBack(Candidate),
    /// The trace in this lane showed a kind of fault for the first time.
    Fault {
        lane: usize,
    },
}

/// A step to pause on, and why.
#[derive(Clone, Copy)]
pub struct Stop {
    pub step: u64,
    pub cause: StoppedBy,
}

impl Stops {
    /// The first stop after the step that `search` is at, up to step `last`.
    pub(super) fn first_after(self, search: &Search, last: u64) -> Option<Stop> {
        let mut scout = search.clone();
        while scout.counters().steps < last {
            let depth_before = scout.counters().depth();
            let step = scout.step()?;
            if let Some(cause) = self.cause(&scout, step, depth_before) {
                let step = scout.counters().steps;
                return Some(Stop { step, cause });
            }
        }
        None
    }

    /// The most particular condition that `step`, which `search` has just taken, meets.
    fn cause(self, search: &Search, step: Step, depth_before: u64) -> Option<StoppedBy> {
        let counters = search.counters();
        if let Some(digit) = self.taken_back
            && search.taken_back() == Some(digit)
        {
            Some(StoppedBy::TakenBack(digit))
        } else if let Step::Placed(changed) | Step::TookBack(changed) = step
            && self.cell == Some(changed.cell)
        {
            Some(StoppedBy::Cell(changed.cell))
        } else if let Some(depth) = self.depth
            && counters.depth() == u64::from(depth)
            && counters.depth() != depth_before
        {
            Some(StoppedBy::Depth(depth))
        } else if self.dead_end && search.last_dead_end() == Some(counters.steps) {
            Some(StoppedBy::DeadEnd)
        } else {
            None
        }
    }
}
