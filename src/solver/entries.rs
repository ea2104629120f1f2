//! Judges a player's entries.

use super::solutions;
use crate::board::{Candidate, CellSet, Grid};

/// The cells of a player's wrong entries, or `None` if the clues have no solution.
///
/// Entries are judged in reading order. One is wrong if no solution holds it along with the right
/// ones before it, so a puzzle with several solutions accepts any one of them.
pub fn wrong_entries(clues: &Grid, entries: &Grid) -> Option<CellSet> {
    // Always a solution of `accepted`: an entry that agrees with it needs no search.
    let mut solution = solutions(clues, 1).pop()?;
    let mut accepted = *clues;
    let mut wrong = CellSet::EMPTY;
    for Candidate { cell, digit } in entries.digits() {
        if clues.get(cell).is_some() {
            continue;
        }
        let with_entry = accepted.with(cell, Some(digit));
        if solution.get(cell) == Some(digit) {
            accepted = with_entry;
        } else if let Some(other) = solutions(&with_entry, 1).pop() {
            accepted = with_entry;
            solution = other;
        } else {
            wrong = wrong.with(cell);
        }
    }
    Some(wrong)
}
