//! A step of a search, and the count of them.

use crate::board::Candidate;

/// What one step did. [`Snapshot::caption`](super::Snapshot::caption) says it in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// It wrote a digit.
    Placed(Candidate),
    /// It took a digit back.
    TookBack(Candidate),
    /// It ruled candidates out.
    RuledOut,
    /// It changed no digit and no candidate, as when an arc is consistent already.
    Examined,
    /// It found nothing left to try, so there is no solution.
    Exhausted,
    /// It left the board as it was, as when a trace empties an empty cell, or a search gives up.
    Idle,
}

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It filled the board, and every rule holds.
    Solved,
    /// It proved that the board has no solution.
    NoSolution,
}

/// The work so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counters {
    /// Steps of every kind.
    pub steps: u64,
    /// Digits written.
    pub placements: u64,
    /// Digits taken back. A trace takes one of its own back by overwriting it, too.
    pub backtracks: u64,
}

impl Counters {
    /// How many of the search's digits are on the board: its placements less its backtracks, and
    /// never below zero.
    #[inline]
    pub fn depth(&self) -> u64 {
        self.placements.saturating_sub(self.backtracks)
    }
}
