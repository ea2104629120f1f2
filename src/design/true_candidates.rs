//! The digits that some solution has.
//!
//! Each solution shows a true candidate in every cell. So it is enough to ask, cell by cell, for a solution
//! with a digit that has not been seen there, until there is none.

use super::count::{End, count};
use crate::board::{Candidates, DigitSet, Filling};
use crate::solver::{Budget, GaveUp, Solver};
use crate::variant::Board;

/// Up to this many, one search for all the solutions is quicker than a search for each cell.
const FEW_SOLUTIONS: u64 = 300;

/// For every cell, a clue's too, each digit that it has in some solution.
///
/// # Errors
/// If the budget runs out first.
pub fn true_candidates(board: &Board, budget: &mut Budget) -> Result<Candidates, GaveUp> {
    let mut found = Vec::new();
    let end = count(board, FEW_SOLUTIONS, budget, |it| found.push(*it)).end;
    true_candidates_after(board, &found, end, budget)
}

/// The same, after a count that has found these solutions and come to this end.
pub(crate) fn true_candidates_after(
    board: &Board,
    found: &[Filling],
    end: End,
    budget: &mut Budget,
) -> Result<Candidates, GaveUp> {
    let mut seen = Candidates::EMPTY;
    found.iter().for_each(|solution| note(&mut seen, solution));
    match end {
        End::Complete => return Ok(seen),
        End::GaveUp => return Err(GaveUp),
        End::Limit => {}
    }
    let mut solver = Solver::new(board.variant());
    let candidates = board.candidates();
    let mut forbidden = Candidates::EMPTY;
    for cell in board.open() {
        while !candidates[cell].is_subset(seen[cell]) {
            forbidden[cell] = seen[cell];
            match solver.solutions(board, &forbidden, 1, budget)?.pop() {
                Some(solution) => note(&mut seen, solution.filling()),
                None => break,
            }
        }
        // The later searches need not refute these again.
        forbidden[cell] = candidates[cell] - seen[cell];
    }
    Ok(seen)
}

fn note(seen: &mut Candidates, solution: &Filling) {
    for it in solution.digits() {
        seen[it.cell] |= DigitSet::only(it.digit);
    }
}
