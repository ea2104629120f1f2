//! The search on many boards: each lane guesses, backtracks and takes its next board by itself.

use fearless_simd::prelude::*;

use super::Verdict;
use super::sweep::{self, ALL, Cells, SOLVED, Vector};
use crate::board::Grid;

/// Lanes do without the triad rule, and a sparse board may guess for minutes at what that rule sees at once.
/// So a lane hands its board to the one-board solver after this many guesses.
const PATIENCE: u32 = 2000;
/// The same for a board with under [`SPARSE`] clues. This is about what it takes to fill one.
const PATIENCE_IF_SPARSE: u32 = 50;
const SPARSE: usize = 20;

#[derive(Default)]
struct Lane {
    /// The index of the board in hand.
    board: usize,
    /// The other side of each guess that is still open.
    untried: Vec<[u16; 81]>,
    guesses: u32,
}

struct Batch<'a, S: Simd> {
    cells: Cells<S>,
    lanes: Vec<Lane>,
    /// A bit for each lane that has a board.
    busy: u64,
    grids: &'a [Grid],
    next: usize,
    verdicts: Vec<Verdict>,
    solve_one: &'a dyn Fn(&Grid) -> Verdict,
}

#[inline(always)]
pub fn solve<S: Simd>(
    simd: S,
    grids: &[Grid],
    solve_one: &dyn Fn(&Grid) -> Verdict,
) -> Vec<Verdict> {
    let mut batch = Batch::<S> {
        cells: [Vector::<S>::splat(simd, 0); 81],
        lanes: std::iter::repeat_with(Lane::default)
            .take(Vector::<S>::LEN)
            .collect(),
        busy: 0,
        grids,
        next: 0,
        verdicts: vec![Verdict::Unsolvable; grids.len()],
        solve_one,
    };
    for lane in 0..Vector::<S>::LEN {
        batch.load(lane);
    }
    while batch.busy != 0 {
        let across = sweep::pass::<S, 1>(simd, &mut batch.cells);
        let down = sweep::pass::<S, 9>(simd, &mut batch.cells);
        let mut dead =
            (down.least.simd_eq(0) | (across.fitting & down.fitting).simd_ne(ALL)).to_bitmask();
        let full = down.sum.simd_le(SOLVED).to_bitmask() & batch.busy & !dead;
        if full != 0 {
            dead |= full
                & sweep::complete(simd, &batch.cells)
                    .simd_ne(ALL)
                    .to_bitmask();
        }
        // A pass that changes nothing is taken for a stall.
        let stalled = across.sum.simd_eq(down.sum).to_bitmask() & batch.busy & !dead & !full;
        if stalled != 0 {
            let choices = sweep::choose(simd, &batch.cells);
            for lane in ones(stalled) {
                batch.guess(lane, choices[lane]);
            }
        }
        for lane in ones(full & !dead) {
            batch.record(lane);
        }
        for lane in ones(dead & batch.busy) {
            batch.backtrack(lane);
        }
    }
    batch.verdicts
}

impl<S: Simd> Batch<'_, S> {
    /// Gives the lane the next board, if there is one.
    #[inline(always)]
    fn load(&mut self, lane: usize) {
        const CANDIDATES: [u16; 16] = [ALL, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];
        let Some(grid) = self.grids.get(self.next) else {
            self.busy &= !(1 << lane);
            return;
        };
        for (cell, &value) in self.cells.iter_mut().zip(&grid.0) {
            cell[lane] = CANDIDATES[usize::from(value & 15)];
        }
        let state = &mut self.lanes[lane];
        state.board = self.next;
        state.untried.clear();
        state.guesses = 0;
        self.busy |= 1 << lane;
        self.next += 1;
    }

    #[inline(always)]
    fn guess(&mut self, lane: usize, choice: u16) {
        let state = &mut self.lanes[lane];
        let grid = &self.grids[state.board];
        state.guesses += 1;
        if state.guesses == PATIENCE
            || (state.guesses == PATIENCE_IF_SPARSE && grid.filled().len() < SPARSE)
        {
            self.verdicts[state.board] = (self.solve_one)(grid);
            return self.load(lane);
        }
        let mut saved = [0; 81];
        for (saved, cell) in saved.iter_mut().zip(&self.cells) {
            *saved = cell[lane];
        }
        let cell = if choice == 0 {
            narrowest(&saved)
        } else {
            usize::from(choice & 127)
        };
        let digit = saved[cell] & saved[cell].wrapping_neg();
        self.cells[cell][lane] = digit;
        saved[cell] ^= digit;
        state.untried.push(saved);
    }

    #[inline(always)]
    fn record(&mut self, lane: usize) {
        let verdict = &mut self.verdicts[self.lanes[lane].board];
        if let Verdict::Unique(_) = verdict {
            *verdict = Verdict::Multiple;
            return self.load(lane);
        }
        let mut solution = Grid::EMPTY;
        for (value, cell) in solution.0.iter_mut().zip(&self.cells) {
            *value = cell[lane].trailing_zeros() as u8 + 1;
        }
        *verdict = Verdict::Unique(solution);
        self.backtrack(lane);
    }

    #[inline(always)]
    fn backtrack(&mut self, lane: usize) {
        let state = &mut self.lanes[lane];
        if let Some(saved) = state.untried.last() {
            for (cell, &saved) in self.cells.iter_mut().zip(saved) {
                cell[lane] = saved;
            }
            state.untried.pop();
            return;
        }
        if let Verdict::Unsolvable = self.verdicts[state.board] {
            self.verdicts[state.board] = Verdict::without_solution(&self.grids[state.board]);
        }
        self.load(lane);
    }
}

/// The open cell with the fewest candidates.
#[inline(always)]
fn narrowest(cells: &[u16; 81]) -> usize {
    (0..81)
        .min_by_key(|&cell| cells[cell].count_ones().wrapping_sub(2))
        .unwrap_or(0)
}

#[inline(always)]
fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
