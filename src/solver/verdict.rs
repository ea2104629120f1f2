//! How many solutions a board has.

use std::fmt;

use crate::board::{Filling, Grid};
use crate::variant::Board;

/// How many solutions a board has. [`solve`](super::solve) gives a solution as a [`Grid`], and never
/// either of the last two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict<Solution = Grid> {
    /// Exactly one, which this holds.
    Unique(Solution),
    /// More than one solution.
    Multiple,
    /// No solution, though no digits clash.
    Unsolvable,
    /// No solution, because a digit appears twice in a house, or digits break a rule.
    Clash,
    /// The budget ran out.
    GaveUp,
    /// The puzzle seems to have a rule that only a person can read.
    Unknown,
}

impl<Solution> Verdict<Solution> {
    /// The solution, if there is exactly one.
    pub fn solution(&self) -> Option<&Solution> {
        match self {
            Self::Unique(solution) => Some(solution),
            _ => None,
        }
    }

    /// Whether there is known to be at least one solution.
    pub fn is_solvable(&self) -> bool {
        matches!(self, Self::Unique(_) | Self::Multiple)
    }

    /// The same verdict, with its solution in another form.
    pub fn map<Other>(self, convert: impl FnOnce(Solution) -> Other) -> Verdict<Other> {
        match self {
            Self::Unique(solution) => Verdict::Unique(convert(solution)),
            Self::Multiple => Verdict::Multiple,
            Self::Unsolvable => Verdict::Unsolvable,
            Self::Clash => Verdict::Clash,
            Self::GaveUp => Verdict::GaveUp,
            Self::Unknown => Verdict::Unknown,
        }
    }
}

impl Verdict<Filling> {
    /// The verdict on clues whose readable rules give this solution, if any, and perhaps more.
    pub(crate) fn of(clues: &Board, solution: Option<Filling>, has_more: bool) -> Self {
        let presentation = clues.variant().presentation();
        match solution {
            Some(only) if !has_more && presentation.solution.is_none_or(|it| it == only) => {
                Self::Unique(only)
            }
            _ if presentation.may_hold_a_rule() => Self::Unknown,
            Some(_) => Self::Multiple,
            None if clues.clashes().is_empty() => Self::Unsolvable,
            None => Self::Clash,
        }
    }
}

impl Verdict {
    /// The verdict on a grid that is known to have no solution.
    pub(super) fn without_solution(grid: &Grid) -> Self {
        if grid.clashes().is_empty() {
            Self::Unsolvable
        } else {
            Self::Clash
        }
    }
}

impl<Solution> fmt::Display for Verdict<Solution> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Unique(_) => "one solution",
            Self::Multiple => "several solutions",
            Self::Unsolvable => "no solution",
            Self::Clash => "digits clash",
            Self::GaveUp => "the solver gave up",
            Self::Unknown => "has rules that cannot be read",
        })
    }
}
