//! The solver for many boards: a depth-first search for each board, one to a vector lane.
//!
//! ```text
//! while some lane has a board:
//!     in all lanes at once: apply singles and locked candidates along the rows, then the columns
//!     in each lane that is
//!         stalled: set its search aside, and take up another
//!         solved:  record the solution, and pop the search's next board
//!         dead:    pop the search's next board
//!
//! once there is a search set aside for every lane:
//!     in all lanes at once: choose a cell
//!     in each search: push the board without the cell's lowest digit, and then with it
//! ```
//!
//! Few lanes stall at the same time, and a choice costs as much for one as for all, so the stalled
//! ones wait for each other. [`layout`] says how the boards are held, [`propagate`] has the rules,
//! and [`guess`] the choice of cell.
//!
//! Whatever touches a vector is `#[inline(always)]`: only when inlined into the dispatch is it
//! compiled for the chosen instruction set.

mod guess;
mod layout;
mod propagate;
mod stacks;

use std::mem;

use fearless_simd::prelude::*;

use super::Verdict;
use crate::board::Grid;
use layout::{ALL_DIGITS, BLANK, Boards, Cells, MOST_LANES, Vector};
use propagate::{ALONG_ROWS, DOWN_COLUMNS};
use stacks::{Stack, Stacks};

/// A puzzle goes to the one-board solver after this many guesses. That one learns from its dead
/// ends, and so is quick on boards that would keep a lane guessing for minutes.
const GUESS_LIMIT: u32 = 2000;
/// A puzzle with fewer clues than this is sparse.
const SPARSE_CLUES: u8 = 20;

/// The sum of a solved board's cells, as numbers: nine rows that each have every digit's bit once.
/// A board that has a solution and a candidate to spare has more.
const SOLVED_SUM: u16 = 9 * ALL_DIGITS;

/// The search of a puzzle, or of a part of it.
#[derive(Clone, Copy, Default)]
struct Search {
    /// The puzzle's index.
    puzzle: u32,
    /// The boards that are still to be tried.
    untried: Stack,
    /// The cell of its last guess.
    last_guess: Option<u8>,
    /// Whether it has met a dead end or a solution. Until then it guesses in all three bands at once,
    /// which finds one of many solutions sooner, and costs a hard puzzle nothing that can be measured.
    has_backtracked: bool,
}

struct Solver<'a, S: Simd> {
    simd: S,
    cells: Cells<S>,
    stacks: Stacks,
    /// The search in each lane, and the board that it has in hand.
    lanes: [Search; MOST_LANES],
    boards: Boards,
    /// The first `stalled_count` of these wait for a guess.
    stalled: [Search; MOST_LANES],
    stalled_boards: Boards,
    stalled_count: usize,
    /// Whether the triad rule is worth its time, as it is once a sparse puzzle has come.
    has_triad_rule: bool,
    /// The searches that wait for a lane.
    ready: Vec<Search>,
    puzzles: &'a [Grid],
    /// The verdict so far on each puzzle that is begun: `Unsolvable` until a solution is found.
    verdicts: Vec<Verdict>,
    /// How many more guesses each puzzle may take. With none, its searches end.
    guesses_left: Vec<u32>,
}

/// Each puzzle's verdict. A puzzle that takes too many guesses goes to `solve_one`.
#[inline(always)]
pub fn solve<S: Simd>(
    simd: S,
    puzzles: &[Grid],
    solve_one: &dyn Fn(&Grid) -> Verdict,
) -> Vec<Verdict> {
    let mut solver = Solver {
        simd,
        cells: [Vector::<S>::splat(simd, 0); _],
        stacks: Stacks::new(),
        lanes: Default::default(),
        boards: [BLANK; _],
        stalled: Default::default(),
        stalled_boards: [BLANK; _],
        has_triad_rule: false,
        stalled_count: 0,
        ready: Vec::new(),
        puzzles,
        verdicts: Vec::with_capacity(puzzles.len()),
        guesses_left: vec![GUESS_LIMIT; puzzles.len()],
    };
    let mut idle = Solver::<S>::ALL_LANES;
    loop {
        idle = solver.fill(idle);
        if idle == Solver::<S>::ALL_LANES {
            break;
        }
        idle = solver.advance(idle);
    }
    let mut verdicts = solver.verdicts;
    for ((verdict, puzzle), left) in verdicts.iter_mut().zip(puzzles).zip(solver.guesses_left) {
        match verdict {
            Verdict::Multiple => {}
            _ if left == 0 => *verdict = solve_one(puzzle),
            Verdict::Unsolvable => *verdict = Verdict::without_solution(puzzle),
            _ => {}
        }
    }
    verdicts
}

impl<S: Simd> Solver<'_, S> {
    const LANES: usize = Vector::<S>::LEN;
    /// A set of lanes has a bit for each.
    const ALL_LANES: u64 = (1 << Self::LANES) - 1;

    /// Propagates in every lane but the `idle` ones, and returns those that are idle then.
    #[inline(always)]
    fn advance(&mut self, idle: u64) -> u64 {
        let simd = self.simd;
        layout::load(simd, &self.boards, &mut self.cells);
        // Transposing there and back costs about as much as a pass, so it waits for half the lanes.
        let enough = (Self::LANES - idle.count_ones() as usize).div_ceil(2);
        let (dead, full, stalled) = loop {
            let across =
                propagate::pass::<S, ALONG_ROWS>(simd, &mut self.cells, self.has_triad_rule);
            let down =
                propagate::pass::<S, DOWN_COLUMNS>(simd, &mut self.cells, self.has_triad_rule);

            let lost_a_cell = down.least.simd_eq(0);
            let lost_a_digit = (across.fitting & down.fitting).simd_ne(ALL_DIGITS);
            let dead = (lost_a_cell | lost_a_digit).to_bitmask() & !idle;
            // A board with so low a sum is solved if every house has every digit, and dead if not.
            let full = down.sum.simd_le(SOLVED_SUM).to_bitmask() & !(idle | dead);
            // If the columns removed nothing the lane guesses, though the rows might have found more.
            let stalled = across.sum.simd_eq(down.sum).to_bitmask() & !(idle | dead | full);
            if (dead | full | stalled).count_ones() as usize >= enough {
                break (dead, full, stalled);
            }
        };
        layout::store(simd, &self.cells, &mut self.boards);

        if full != 0 {
            let everywhere = propagate::in_every_house(simd, &self.cells);
            for lane in set_bits(full & everywhere.simd_eq(ALL_DIGITS).to_bitmask()) {
                self.record_solution(lane);
            }
        }
        for lane in set_bits(stalled) {
            self.stalled[self.stalled_count] = mem::take(&mut self.lanes[lane]);
            self.stalled_boards[self.stalled_count] = self.boards[lane];
            self.stalled_count += 1;
            if self.stalled_count == Self::LANES {
                self.guess();
            }
        }
        idle | dead | full | stalled
    }

    /// Notes a lane's solution. After a first one the search goes on, to look for a second.
    #[inline(always)]
    fn record_solution(&mut self, lane: usize) {
        let puzzle = self.lanes[lane].puzzle as usize;
        let verdict = &mut self.verdicts[puzzle];
        if let Verdict::Unsolvable = verdict {
            *verdict = Verdict::Unique(layout::solution(&self.boards[lane]));
        } else {
            *verdict = Verdict::Multiple;
            self.guesses_left[puzzle] = 0;
        }
    }

    /// Splits the board of each stalled search, at its best cell.
    #[inline(always)]
    fn guess(&mut self) {
        layout::load(self.simd, &self.stalled_boards, &mut self.cells);
        let [top, middle, bottom] = guess::best_scores(self.simd, &self.cells);
        // Sorted, the bands' scores spare each lane a branch that could not be predicted.
        let (higher, lower) = (top.max(middle), top.min(middle));
        let best = higher.max(bottom);
        let [second, third] = [higher.min(bottom).max(lower), lower.min(bottom)];
        for lane in 0..mem::take(&mut self.stalled_count) {
            let (mut search, board) = (self.stalled[lane], &mut self.stalled_boards[lane]);
            let cell = guess::chosen_cell(best[lane], board, search.last_guess);
            search.last_guess = Some(cell as u8);
            self.stacks.split(&mut search.untried, board, cell);
            if !search.has_backtracked {
                for score in [second[lane], third[lane]] {
                    if score != 0 {
                        let cell = guess::cell_of(score);
                        self.stacks.split(&mut search.untried, board, cell);
                    }
                }
            }
            self.stacks.push(&mut search.untried, board);
            let left = &mut self.guesses_left[search.puzzle as usize];
            *left = left.saturating_sub(1);
            self.ready.push(search);
        }
    }

    /// Gives the `idle` lanes a board each, and returns those for which there is none.
    #[inline(always)]
    fn fill(&mut self, idle: u64) -> u64 {
        let mut still_idle = 0;
        for lane in set_bits(idle) {
            still_idle |= u64::from(!self.fill_lane(lane)) << lane;
        }
        still_idle
    }

    #[inline(always)]
    fn fill_lane(&mut self, lane: usize) -> bool {
        // A stalled search has left its lane, so one that is still here has come to an end of a branch.
        self.lanes[lane].has_backtracked = true;
        loop {
            let search = &mut self.lanes[lane];
            while let Some(board) = self.stacks.pop(&mut search.untried) {
                if self.guesses_left[search.puzzle as usize] > 0 {
                    self.boards[lane] = *board;
                    return true;
                }
            }
            if let Some(next) = self.ready.pop() {
                *search = next;
            } else if let Some(clues) = self.puzzles.get(self.verdicts.len()) {
                *search = Search {
                    puzzle: self.verdicts.len() as u32,
                    ..Search::default()
                };
                self.verdicts.push(Verdict::Unsolvable);
                layout::write_clues(&mut self.boards[lane], clues);
                self.has_triad_rule |= clues.filled_count() < SPARSE_CLUES;
                return true;
            } else if self.stalled_count > 0 {
                self.guess();
            } else if let Some(other) = self
                .lanes
                .iter()
                .position(|other| !other.untried.is_empty())
            {
                // The last puzzles would leave most lanes idle, so a search gives its stack away.
                self.lanes[lane] = self.lanes[other];
                self.lanes[other].untried = Stack::default();
            } else {
                return false;
            }
        }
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
