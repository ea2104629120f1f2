//! The guard: a digit is accepted only if the board can still be solved with it.

use crate::board::{Candidate, Cell, CellSet, Grid, House};
use crate::solver::is_solvable;
use crate::text::{a_digit, capitalised};

/// Why a move was not made. It displays as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The digit is already in the cell's row, column or box.
    #[error("{} already has {}, at {rival}.", capitalised(house), a_digit(at.digit))]
    Clash {
        /// The refused digit.
        at: Candidate,
        /// The first house that has it.
        house: House,
        /// Where that house has it.
        rival: Cell,
        /// Every cell that it clashes with.
        rivals: CellSet,
    },
    /// The digit clashes with nothing, but the board has no solution with it.
    #[error("{0} clashes with nothing, but it leaves no solution.")]
    Unsolvable(Candidate),
    /// The cell is a clue, which play cannot change.
    #[error("{} is a clue, so it is locked.", capitalised(.0))]
    Locked(Cell),
    /// Notes go only in an empty cell.
    #[error("{} has a digit. Erase it to make notes.", capitalised(.0))]
    Filled(Cell),
    /// The move needs a solution, and the clues have none.
    #[error("The clues have no solution.")]
    NoSolution,
}

/// Judges a digit for `board`, without the digit that it would replace.
///
/// A board that has no solution anyway must not lock, or it could never be mended. There the digit is
/// judged by the `clues` alone and, if they have none either, only for a clash.
pub fn judge(at: Candidate, board: &Grid, clues: &Grid) -> Result<(), Refusal> {
    let rivals = board.places(at.digit) & at.cell.peers();
    let clash = |house: House| Some((house, (rivals & house.cells()).first()?));
    if let Some((house, rival)) = at.cell.houses().into_iter().find_map(clash) {
        return Err(Refusal::Clash {
            at,
            house,
            rival,
            rivals,
        });
    }
    for grid in [board, clues] {
        if is_solvable(&grid.with(at.cell, Some(at.digit))) {
            break;
        }
        if is_solvable(&grid.with(at.cell, None)) {
            return Err(Refusal::Unsolvable(at));
        }
    }
    Ok(())
}
