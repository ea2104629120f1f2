//! Counting solutions.

use std::fmt;
use std::ops::ControlFlow;

use crate::board::{Candidates, Filling};
use crate::solver::{Budget, GaveUp, Solver};
use crate::text::counted;
use crate::variant::Board;

/// How many solutions were found. It displays as "288 solutions", or "at least 1,000 solutions".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    /// The number found.
    pub solutions: u64,
    /// Why there are no more.
    pub end: End,
}

/// Why a count ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// There is no other solution.
    Complete,
    /// There are more than the limit.
    Limit,
    /// The budget ran out.
    GaveUp,
}

impl Count {
    /// A limit that takes about a second to reach.
    pub const USUAL_LIMIT: u64 = 1_000_000;

    /// Whether it is the exact number.
    pub fn is_complete(self) -> bool {
        self.end == End::Complete
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.solutions, self.is_complete()) {
            (0, true) => f.write_str("no solution"),
            (0, false) => f.write_str("no solution so far"),
            (1, true) => f.write_str("one solution"),
            (many, true) => f.write_str(&counted(many, "solution")),
            (many, false) => write!(f, "at least {}", counted(many, "solution")),
        }
    }
}

/// Counts up to `limit` solutions, and shows each to `visit`.
pub fn count(
    board: &Board,
    limit: u64,
    budget: &mut Budget,
    mut visit: impl FnMut(&Filling),
) -> Count {
    let mut solver = Solver::new(board.variant());
    let (mut solutions, mut end) = (0, End::Complete);
    let searched = solver.each_solution(board, &Candidates::EMPTY, budget, &mut |solution| {
        // Only one more solution shows that the limit is not the whole number.
        if solutions == limit {
            end = End::Limit;
            return ControlFlow::Break(());
        }
        solutions += 1;
        visit(solution);
        ControlFlow::Continue(())
    });
    if searched == Err(GaveUp) {
        end = End::GaveUp;
    }
    Count { solutions, end }
}
