//! The exact answer, fast: no solution, one or several.
//!
//! [`solve`] takes one board and is quick on the worst of them. [`solve_many`] puts one board in each
//! vector lane and is several times faster for each board.

mod backend;
mod ban;
mod entries;
mod many_boards;
mod one_board;
mod repair;

use std::fmt;

pub use backend::Backend;
#[cfg(feature = "gui")]
pub(crate) use ban::without_solving;
pub(crate) use entries::wrong_entries;
pub use repair::{Diagnosis, diagnose};

use crate::board::{Candidates, Cell, Digit, DigitSet, Grid};

/// How many solutions a board has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Exactly one, which this holds.
    Unique(Grid),
    /// More than one solution.
    Multiple,
    /// No solution, though no two digits clash.
    Unsolvable,
    /// No solution, because a digit appears twice in a row, column or box.
    Clash,
}

impl Verdict {
    /// The solution, if there is exactly one.
    pub fn solution(&self) -> Option<&Grid> {
        match self {
            Self::Unique(solution) => Some(solution),
            _ => None,
        }
    }

    /// Whether there is at least one solution.
    pub fn is_solvable(&self) -> bool {
        matches!(self, Self::Unique(_) | Self::Multiple)
    }

    /// The verdict on a board that is known to have no solution.
    fn without_solution(grid: &Grid) -> Self {
        if grid.clashes().is_empty() {
            Self::Unsolvable
        } else {
            Self::Clash
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Unique(_) => "one solution",
            Self::Multiple => "several solutions",
            Self::Unsolvable => "no solution",
            Self::Clash => "digits clash",
        })
    }
}

/// Solves a board, and proves whether its solution is the only one.
pub fn solve(grid: &Grid) -> Verdict {
    Backend::best().solve(grid)
}

/// Solves many boards on the calling thread. The verdicts are in the boards' order.
pub fn solve_many(grids: &[Grid]) -> Vec<Verdict> {
    Backend::best().solve_many(grids)
}

/// Up to `limit` different solutions.
pub fn solutions(grid: &Grid, limit: usize) -> Vec<Grid> {
    Backend::best().solutions(one_board::Start::from(grid), limit)
}

/// Whether the board has at least one solution.
pub(crate) fn is_solvable(grid: &Grid) -> bool {
    !solutions(grid, 1).is_empty()
}

/// A solution whose digit in each empty cell is one of `allowed`.
pub(crate) fn solution_within(grid: &Grid, allowed: &Candidates) -> Option<Grid> {
    let mut start = one_board::Start::from(grid);
    for cell in Cell::all().filter(|&cell| grid.get(cell).is_none()) {
        start.forbid(cell, DigitSet::ALL - allowed[cell]);
    }
    Backend::best().solutions(start, 1).pop()
}

/// Whether some solution has a digit other than `digit` in the empty cell `cell`.
pub(crate) fn is_solvable_without(grid: &Grid, cell: Cell, digit: Digit) -> bool {
    let mut start = one_board::Start::from(grid);
    start.forbid(cell, DigitSet::only(digit));
    !Backend::best().solutions(start, 1).is_empty()
}
