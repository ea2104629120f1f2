//! Judges a player's entries.

use super::{Budget, GaveUp, Solver};
use crate::board::{Candidate, Candidates, CellSet};
use crate::variant::Board;

/// A solution that keeps as many of a player's entries as it can, and the cells of the wrong ones.
/// `None` if the clues have no solution.
///
/// Entries are judged in reading order. One is wrong if no solution holds it along with the right
/// ones before it, so a puzzle with several solutions accepts any one of them.
pub fn wrong_entries(
    clues: &Board,
    entries: &Board,
    budget: &mut Budget,
) -> Result<Option<(Board, CellSet)>, GaveUp> {
    let mut solver = Solver::new(clues.variant());
    let mut solution = |board: &Board| {
        Ok(solver
            .solutions(board, &Candidates::EMPTY, 1, budget)?
            .pop())
    };
    // Always a solution of `accepted`: an entry that agrees with it needs no search.
    let Some(mut kept) = solution(clues)? else {
        return Ok(None);
    };
    let mut accepted = clues.clone();
    let mut wrong = CellSet::EMPTY;
    for Candidate { cell, digit } in entries.digits() {
        if clues.get(cell).is_some() {
            continue;
        }
        let with_entry = accepted.with(cell, Some(digit));
        if kept.get(cell) == Some(digit) {
            accepted = with_entry;
        } else if let Some(other) = solution(&with_entry)? {
            accepted = with_entry;
            kept = other;
        } else {
            wrong.insert(cell);
        }
    }
    Ok(Some((kept, wrong)))
}
