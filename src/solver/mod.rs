//! The exact answer, fast: no solution, one or several.
//!
//! [`solve`] takes one board and is quick on the worst of them. [`solve_many`] puts one board in each
//! vector lane and is several times faster for each board. Both are for classic grids. [`solve_within`]
//! takes a board of any size and rules, and a [`Budget`].

mod any_board;
mod backend;
mod ban;
mod budget;
mod entries;
mod many_boards;
mod one_board;
mod prepared;
mod repair;
mod verdict;
mod visit;

pub use backend::Backend;
#[cfg(feature = "gui")]
pub(crate) use ban::without_solving;
pub use budget::{Budget, GaveUp};
pub(crate) use entries::wrong_entries;
pub(crate) use prepared::Solver;
pub use repair::{Diagnosis, diagnose, diagnose_within};
pub use verdict::Verdict;

use crate::board::{Candidates, Filling, Grid};
use crate::variant::Board;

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

/// Solves a puzzle of any size and rules.
///
/// If its [presentation](crate::variant::Presentation) may hold a further rule, the verdict is
/// `Unknown` unless there is one solution, and it is the setter's where that is given.
pub fn solve_within(clues: &Board, budget: &mut Budget) -> Verdict<Board> {
    let Ok(mut found) = solutions_within(clues, 2, budget) else {
        return Verdict::GaveUp;
    };
    let (last, has_more) = (found.pop(), !found.is_empty());
    let unpacked = |only: Filling| Board::from_filling(clues.variant(), &only);
    Verdict::of(clues, last.map(|it| *it.filling()), has_more).map(unpacked)
}

/// Up to `limit` different solutions, under the rules that can be read.
///
/// # Errors
/// If the budget runs out first.
pub fn solutions_within(
    board: &Board,
    limit: usize,
    budget: &mut Budget,
) -> Result<Vec<Board>, GaveUp> {
    solutions_without(board, &Candidates::EMPTY, limit, budget)
}

/// Any one solution.
pub(crate) fn solution(board: &Board, budget: &mut Budget) -> Result<Option<Board>, GaveUp> {
    Ok(solutions_within(board, 1, budget)?.pop())
}

/// Up to `limit` solutions that have none of the `forbidden` digits in the empty cells.
pub(crate) fn solutions_without(
    board: &Board,
    forbidden: &Candidates,
    limit: usize,
    budget: &mut Budget,
) -> Result<Vec<Board>, GaveUp> {
    Solver::new(board.variant()).solutions(board, forbidden, limit, budget)
}
