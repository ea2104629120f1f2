//! What a grid's digits show, alone and beside another grid, whatever its label says.

use crate::board::{CellSet, FEWEST_CLUES, Grid};
use crate::solver;

/// Puzzles are not set with more clues. The cells that a puzzle leaves empty are usually more, and
/// usually have one solution too.
pub const MOST_CLUES: u8 = 46;

/// Fewer digits than this, added to a puzzle, may be a test case or a typo and not a player's entries.
pub const FEWEST_ENTRIES: u8 = 3;

/// Whether a grid has exactly one solution.
pub fn is_sound(grid: &Grid) -> bool {
    !is_sparse(grid) && solver::solve(grid).solution().is_some()
}

/// Whether some of a board's digits could be the clues that the game began with.
pub fn could_be_clues(digits: &Grid) -> bool {
    digits.filled_count() <= MOST_CLUES && is_sound(digits)
}

/// Whether a grid has too few digits for any puzzle.
pub fn is_sparse(grid: &Grid) -> bool {
    usize::from(grid.filled_count()) < FEWEST_CLUES
}

/// Whether a grid's numbers repeat as colours and counts do, and as no mistyped clues would.
pub fn clashes_all_over(grid: &Grid) -> bool {
    let clashes = grid.clashes().len();
    let different = Grid::DIGITS
        .iter()
        .filter(|digit| grid.0.contains(&digit.get()));
    clashes > 0 && (clashes * 3 >= grid.filled().len() || different.count() <= 6)
}

/// Whether a grid's numbers are more like colours, highlights or counts than like a puzzle.
pub fn is_marking(grid: &Grid) -> bool {
    is_sparse(grid) || clashes_all_over(grid)
}

/// Whether a grid has enough digits for a puzzle, and no more clashes than one typo makes.
pub fn looks_like_puzzle(grid: &Grid) -> bool {
    !is_sparse(grid) && !grid.is_full() && grid.clashes().len() <= 4
}

/// Whether `board` has all of `clues`. Sparse clues do not count, as they may be there by chance.
pub fn extends(board: &Grid, clues: &Grid) -> bool {
    clues.is_part_of(board) && !is_sparse(clues)
}

/// Whether the emptier of two grids is part of the other, but for a player's mistakes. It is quick.
pub fn agree(one: &Grid, other: &Grid) -> bool {
    let pairs = one.0.iter().zip(&other.0);
    let same: u8 = pairs.map(|(&a, &b)| u8::from((a == b) & (a != 0))).sum();
    let fewer = one.filled_count().min(other.filled_count());
    usize::from(same) * 4 >= usize::from(fewer).max(FEWEST_CLUES) * 3
}

/// Whether `entries` could be what a player has written into the empty cells of `clues`.
pub fn are_entries(entries: &Grid, clues: &Grid) -> bool {
    let written = entries.filled();
    if written.is_empty() || written.meets(clues.filled()) {
        return false;
    }
    let board = Grid::from_fn(|cell| clues.get(cell).or(entries.get(cell)));
    (board.clashes() & written).len() <= written.len().div_ceil(2)
        && !clashes_all_over(entries)
        && !solutions_differ(entries, clues)
}

/// Whether two grids could be states of one game.
pub fn are_one_game(one: &Grid, other: &Grid) -> bool {
    (agree(one, other) && !solutions_differ(one, other))
        || are_entries(one, other)
        || are_entries(other, one)
}

fn solutions_differ(one: &Grid, other: &Grid) -> bool {
    let (one, other) = (solver::solve(one), solver::solve(other));
    let both = one.solution().zip(other.solution());
    both.is_some_and(|(one, other)| one != other)
}

/// The digits of a board that are in the given cells.
pub fn only(board: &Grid, cells: CellSet) -> Grid {
    Grid::from_fn(|cell| board.get(cell).filter(|_| cells.contains(cell)))
}
