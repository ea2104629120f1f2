//! What a search shows of itself.

use crate::board::{Candidate, Candidates, CellSet, Grid};
use crate::logic::Deduction;

/// What one step did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// It wrote a digit.
    Placed(Candidate),
    /// It took a digit back.
    TookBack(Candidate),
    /// It ruled candidates out.
    RuledOut,
    /// It found nothing left to try, so there is no solution.
    Exhausted,
}

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It filled the board.
    Solved,
    /// It proved that the board has no solution.
    NoSolution,
}

/// The work so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counters {
    /// Steps of every kind.
    pub steps: u64,
    /// Digits written.
    pub placements: u64,
    /// Digits taken back.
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

/// All there is to see of a search after one step.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Snapshot {
    /// The clues and the search's digits.
    pub grid: Grid,
    /// The candidates, for an algorithm that looks at them.
    pub candidates: Option<Candidates>,
    /// The cells whose digit is a guess, for an algorithm that tells guesses from forced digits.
    pub guesses: CellSet,
    /// The cells where this step met a dead end.
    pub dead_ends: CellSet,
    /// The cells that this step's reason is about.
    pub area: CellSet,
    /// The deduction that this step made, for an algorithm that uses techniques.
    pub deduction: Option<Deduction>,
    /// The last step. There is none at the start.
    pub step: Option<Step>,
    /// The last step in words.
    pub caption: String,
    /// The work so far.
    pub counters: Counters,
    /// How many digits each cell has been given, in reading order.
    pub writes: [u64; 81],
    /// How the search ended, if it has.
    pub outcome: Option<Outcome>,
}

impl Snapshot {
    /// A snapshot that shows only the digits.
    pub(super) fn of(grid: Grid) -> Self {
        Self {
            grid,
            candidates: None,
            guesses: CellSet::EMPTY,
            dead_ends: CellSet::EMPTY,
            area: CellSet::EMPTY,
            deduction: None,
            step: None,
            caption: String::new(),
            counters: Counters::default(),
            writes: [0; 81],
            outcome: None,
        }
    }

    /// A snapshot that shows the digits, and the candidates that they leave.
    pub(super) fn with_candidates(grid: Grid) -> Self {
        Self {
            candidates: Some(Candidates::of(&grid)),
            ..Self::of(grid)
        }
    }
}
