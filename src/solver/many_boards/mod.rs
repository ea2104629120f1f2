//! The solver for many boards: one in each lane of a vector, each with a search of its own.
//!
//! ```text
//! give each lane a board
//! while some lane has one:
//!     in all lanes at once: apply singles and locked candidates along the rows, then the columns
//!     in each lane that is
//!         stalled: place a digit, and push the board with that digit ruled out
//!         solved:  record the solution; after a second, take the next board, else backtrack
//!         dead:    backtrack
//!
//! to backtrack: pop a board or, if none is left, give the verdict and take the next board
//! ```
//!
//! [`layout`] says how the boards are held, [`propagate`] has the rules, and [`guess`] the choice
//! of cell.
//!
//! Whatever touches a vector is `#[inline(always)]`: only when inlined into the dispatch is it
//! compiled for the chosen instruction set.

mod guess;
mod layout;
mod propagate;

use fearless_simd::prelude::*;

use super::Verdict;
use crate::board::Grid;
use layout::{ALL_DIGITS, Cells, Vector};
use propagate::{ALONG_ROWS, DOWN_COLUMNS};

/// A lane hands its board to the one-board solver after this many guesses. Lanes do without the
/// triad rule, and a board may guess for minutes at what that rule sees at once.
const GUESS_LIMIT: u32 = 2000;
/// A sparse board is handed over after this many guesses, which is about what it takes to fill one.
const SPARSE_GUESS_LIMIT: u32 = 50;
/// A board with fewer clues than this is sparse.
const SPARSE_CLUES: usize = 20;

/// The sum of a solved board's cells, as numbers: nine rows that each have every digit's bit once.
/// A board that has a solution and a candidate to spare has more.
const SOLVED_SUM: u16 = 9 * ALL_DIGITS;

/// The search in one lane.
#[derive(Default)]
struct Lane {
    /// The index of the board in hand.
    board: usize,
    /// The other side of each guess that is still open.
    untried: Vec<[u16; 81]>,
    guesses: u32,
}

/// The searches in all lanes, and the boards that wait for one.
struct Solver<'a, S: Simd> {
    cells: Cells<S>,
    lanes: Vec<Lane>,
    /// A bit for each lane that has a board.
    busy: u64,
    grids: &'a [Grid],
    /// The index of the first board that no lane has taken.
    next_board: usize,
    /// Each board's verdict so far: `Unsolvable` until a solution is found.
    verdicts: Vec<Verdict>,
    solve_one: &'a dyn Fn(&Grid) -> Verdict,
}

/// Each board's verdict. A board that takes too many guesses goes to `solve_one`.
#[inline(always)]
pub fn solve<S: Simd>(
    simd: S,
    grids: &[Grid],
    solve_one: &dyn Fn(&Grid) -> Verdict,
) -> Vec<Verdict> {
    let mut solver = Solver::<S> {
        cells: [Vector::<S>::splat(simd, 0); 81],
        lanes: (0..Vector::<S>::LEN).map(|_| Lane::default()).collect(),
        busy: 0,
        grids,
        next_board: 0,
        verdicts: vec![Verdict::Unsolvable; grids.len()],
        solve_one,
    };
    for lane in 0..Vector::<S>::LEN {
        solver.take_next_board(lane);
    }
    while solver.busy != 0 {
        solver.advance(simd);
    }
    solver.verdicts
}

impl<S: Simd> Solver<'_, S> {
    /// Propagates once in every lane, and then deals with those that can go no further. The sets of
    /// lanes here have a bit for each.
    #[inline(always)]
    fn advance(&mut self, simd: S) {
        let across = propagate::pass::<S, ALONG_ROWS>(simd, &mut self.cells);
        let down = propagate::pass::<S, DOWN_COLUMNS>(simd, &mut self.cells);

        let lost_a_cell = down.least.simd_eq(0);
        let lost_a_digit = (across.fitting & down.fitting).simd_ne(ALL_DIGITS);
        let mut dead = (lost_a_cell | lost_a_digit).to_bitmask();

        // A board with so low a sum is solved if every house has every digit, and dead if not.
        let full = down.sum.simd_le(SOLVED_SUM).to_bitmask() & self.busy & !dead;
        if full != 0 {
            let everywhere = propagate::in_every_house(simd, &self.cells);
            dead |= full & everywhere.simd_ne(ALL_DIGITS).to_bitmask();
        }

        // If the columns removed nothing the lane guesses, though the rows might have found more.
        let stalled = across.sum.simd_eq(down.sum).to_bitmask() & self.busy & !dead & !full;
        if stalled != 0 {
            let scores = guess::best_scores(simd, &self.cells);
            for lane in set_bits(stalled) {
                self.guess(lane, scores[lane]);
            }
        }
        for lane in set_bits(full & !dead) {
            self.record_solution(lane);
        }
        for lane in set_bits(dead & self.busy) {
            self.backtrack(lane);
        }
    }

    /// Gives the lane the next board, or leaves it idle if there is none.
    #[inline(always)]
    fn take_next_board(&mut self, lane: usize) {
        /// The candidates for each value in a grid, with 0 for empty. Sixteen slots and `& 15`
        /// spare a bounds check.
        const CANDIDATES: [u16; 16] = [
            ALL_DIGITS, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0,
        ];

        let Some(grid) = self.grids.get(self.next_board) else {
            self.busy &= !(1 << lane);
            return;
        };
        for (cell, &value) in self.cells.iter_mut().zip(&grid.0) {
            cell[lane] = CANDIDATES[usize::from(value & 15)];
        }
        let search = &mut self.lanes[lane];
        search.board = self.next_board;
        search.untried.clear();
        search.guesses = 0;
        self.busy |= 1 << lane;
        self.next_board += 1;
    }

    /// Places the lowest candidate of the best cell, and pushes the board without it.
    #[inline(always)]
    fn guess(&mut self, lane: usize, best_score: u16) {
        let search = &mut self.lanes[lane];
        let grid = &self.grids[search.board];
        search.guesses += 1;
        if search.guesses == GUESS_LIMIT
            || (search.guesses == SPARSE_GUESS_LIMIT && grid.filled().len() < SPARSE_CLUES)
        {
            self.verdicts[search.board] = (self.solve_one)(grid);
            self.take_next_board(lane);
            return;
        }

        let mut board = [0; 81];
        for (candidates, cell) in board.iter_mut().zip(&self.cells) {
            *candidates = cell[lane];
        }
        let cell = guess::chosen_cell(best_score, &board);
        // Negation flips every bit above the lowest set one: `0110 & 1010` is `0010`.
        let lowest = board[cell] & board[cell].wrapping_neg();
        self.cells[cell][lane] = lowest;
        board[cell] ^= lowest;
        search.untried.push(board);
    }

    /// Notes the lane's solution. After a first one the search goes on, to look for a second.
    #[inline(always)]
    fn record_solution(&mut self, lane: usize) {
        let verdict = &mut self.verdicts[self.lanes[lane].board];
        if let Verdict::Unique(_) = verdict {
            *verdict = Verdict::Multiple;
            self.take_next_board(lane);
            return;
        }
        let mut solution = Grid::EMPTY;
        for (value, cell) in solution.0.iter_mut().zip(&self.cells) {
            *value = cell[lane].trailing_zeros() as u8 + 1;
        }
        *verdict = Verdict::Unique(solution);
        self.backtrack(lane);
    }

    /// Takes up the other side of the latest guess. With none left, the board's verdict stands.
    #[inline(always)]
    fn backtrack(&mut self, lane: usize) {
        let search = &mut self.lanes[lane];
        // Reading the board in place, and popping it afterwards, spares a copy.
        if let Some(board) = search.untried.last() {
            for (cell, &candidates) in self.cells.iter_mut().zip(board) {
                cell[lane] = candidates;
            }
            search.untried.pop();
            return;
        }
        if let Verdict::Unsolvable = self.verdicts[search.board] {
            self.verdicts[search.board] = Verdict::without_solution(&self.grids[search.board]);
        }
        self.take_next_board(lane);
    }
}

/// The numbers of the set bits, lowest first: `10100` gives 2 and 4.
#[inline(always)]
fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if bits == 0 {
            return None;
        }
        let lowest = bits.trailing_zeros() as usize;
        bits &= bits - 1;
        Some(lowest)
    })
}
