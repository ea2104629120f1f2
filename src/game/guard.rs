//! The guard: a digit is accepted only if the board can still be solved with it.

use crate::board::{Candidate, Cell, CellSet, Grid, House};
use crate::solver::is_solvable;
use crate::text::{a_digit, capitalised};

/// Why a move was not made. It displays as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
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
    /// Only a note or a corner mark that is there can be coloured.
    #[error("{} has no {} noted to colour.", capitalised(.0.cell), .0.digit)]
    NotNoted(Candidate),
}

/// Judges a digit for `board`, as if its cell were empty.
///
/// If the board has no solution even without the digit, refusing every digit would leave no way to
/// mend it. Then the digit is judged against the `clues` alone and, if they have no solution
/// either, refused only for a clash.
pub fn judge(candidate: Candidate, board: &Grid, clues: &Grid) -> Result<(), Refusal> {
    refuse_clash(candidate, board)?;
    let Candidate { cell, digit } = candidate;
    for grid in [board, clues] {
        if is_solvable(&grid.with(cell, Some(digit))) {
            return Ok(());
        }
        let digit_is_to_blame = is_solvable(&grid.with(cell, None));
        if digit_is_to_blame {
            return Err(Refusal::Unsolvable(candidate));
        }
    }
    Ok(())
}

fn refuse_clash(candidate: Candidate, board: &Grid) -> Result<(), Refusal> {
    let rivals = board.places(candidate.digit) & candidate.cell.peers();
    for house in candidate.cell.houses() {
        if let Some(rival) = (rivals & house.cells()).first() {
            return Err(Refusal::Clash {
                at: candidate,
                house,
                rival,
                rivals,
            });
        }
    }
    Ok(())
}
