//! Backtracking on sixteen branches at once, one in each vector lane.
//!
//! A *sweep* applies every constraint to every lane. That is far more than one board needs, but it takes
//! no queue and hardly a branch.
//!
//! ```text
//! until no lane has a board:
//!     sweep
//!     drop each board that has failed, and record each that is full
//!     guess in each that has hardly changed, and stack the board that lacks the guess
//!     fill the free lanes from the stack
//! ```
//!
//! The lanes share one stack, so they keep to one part of the tree, and what one finds out about where to
//! guess suits the others. There are sixteen with every instruction set, so that each takes the same nodes.

mod cage;
mod contains;
mod crossing;
mod guess;
mod house;
mod link;
mod plain;
mod plan;
mod skyline;
mod step;
mod total;
mod vector;

use fearless_simd::prelude::*;

use super::model::Model;
use super::solutions::{Solutions, Stop};
use crate::board::{Candidates, Cell, CellMap, DigitSet};
use crate::solver::{Budget, GaveUp};
use guess::{Branch, Guesser};
use plan::Planned;
use step::Table;
use vector::{
    Boards, LANES, Mask, Vector, all, each_lane, if_any, if_empty, if_single, lanes_with, ones,
};

/// This many vector operations are a node of the budget.
const WORK_PER_NODE: usize = 8192;

/// A sweep that places no digit and narrows no more cells than this is the last before a guess.
const FEW_CHANGES: u16 = 4;

/// The end is in sight if it seems to need no more than this many times the dead ends so far.
const SIGHT: f64 = 8.0;

const SWEEPS_PER_AGE: usize = 8;

/// Where a board stands in the tree.
#[derive(Clone, Copy)]
struct Node {
    /// The root has none.
    branch: Option<Branch>,
    /// Its part of the tree, if each digit of a cell led to as much.
    share: f64,
}

impl Node {
    const ROOT: Self = Self {
        branch: None,
        share: 1.0,
    };
}

pub struct Lanes<S: Simd> {
    simd: S,
    /// The cells that the steps work on.
    open: Vec<Cell>,
    steps: Vec<Planned>,
    table: Box<Table<S>>,
    /// The boards before the sweep.
    before: Box<Boards<S>>,
    /// A bit for each lane that has a board.
    busy: u16,
    nodes: [Node; LANES],
    stack: Vec<Node>,
    /// The digits of each stacked board's open cells.
    stacked: Vec<u16>,
    guesser: Box<Guesser>,
    sweeps: usize,
    /// The dead ends and solutions: in all, and before the last restart.
    leaves: usize,
    lost_leaves: usize,
    /// The share of the tree that is done.
    done: f64,
}

impl<S: Simd> Lanes<S> {
    /// No constraint may narrow `root`.
    pub fn new(
        simd: S,
        model: &Model,
        root: &Candidates,
        budget: &mut Budget,
    ) -> Result<Self, GaveUp> {
        let cells = model.variant.cells();
        let open = cells.filter(|cell| root[cell].len() > 1);
        budget.spend(cells.len() as u64 / 4)?;
        let blank = CellMap::all(all(simd, 0));
        let mut lanes = Self {
            simd,
            open: open.iter().collect(),
            steps: plan::sweep(model, root, open, budget)?,
            table: Box::new(Table {
                boards: blank,
                room: blank,
                work: 0,
            }),
            before: Box::new(blank),
            busy: 0,
            nodes: [Node::ROOT; LANES],
            stack: Vec::new(),
            stacked: Vec::new(),
            guesser: Box::new(Guesser::new(&model.tightness)),
            sweeps: 0,
            leaves: 0,
            lost_leaves: 0,
            done: 0.0,
        };
        for cell in cells {
            lanes.table.boards[cell] = all(simd, root[cell].0);
        }
        lanes.restart(root);
        Ok(lanes)
    }

    /// Starts again from the first root, or a narrower one.
    pub fn restart(&mut self, root: &Candidates) {
        self.stack = vec![Node::ROOT];
        self.stacked = self.open.iter().map(|&cell| root[cell].0).collect();
        (self.busy, self.done, self.lost_leaves) = (0, 0.0, self.leaves);
    }

    pub fn is_end_in_sight(&self) -> bool {
        let since_restart = (self.leaves - self.lost_leaves) as f64;
        since_restart * (1.0 - self.done) < SIGHT * self.done * self.leaves as f64
    }

    /// Takes a turn of this many dead ends and solutions.
    pub fn run(
        &mut self,
        leaves: usize,
        budget: &mut Budget,
        solutions: &mut Solutions,
    ) -> Result<(), Stop> {
        let end = self.leaves.saturating_add(leaves);
        self.simd.vectorize(
            #[inline(always)]
            || {
                while self.leaves < end {
                    self.fill()?;
                    let stalled = self.sweep(budget, solutions)?;
                    self.branch(stalled);
                }
                Ok(())
            },
        )
    }

    #[inline(always)]
    fn fill(&mut self) -> Result<(), Stop> {
        let boards = &mut self.table.boards;
        for lane in each_lane(!self.busy) {
            let Some(node) = self.stack.pop() else { break };
            let start = self.stacked.len() - self.open.len();
            for (&cell, &digits) in self.open.iter().zip(&self.stacked[start..]) {
                boards[cell][lane] = digits;
            }
            self.stacked.truncate(start);
            self.nodes[lane] = node;
            self.busy |= 1 << lane;
        }
        if self.busy == 0 {
            Err(Stop::Finished)
        } else {
            Ok(())
        }
    }

    /// Sweeps, and frees the lanes that have failed or are full. Returns the lanes that are ready for a guess.
    #[inline(always)]
    fn sweep(&mut self, budget: &mut Budget, solutions: &mut Solutions) -> Result<u16, Stop> {
        let (simd, table) = (self.simd, &mut *self.table);
        let zero = all(simd, 0);
        for &cell in &self.open {
            self.before[cell] = table.boards[cell];
        }
        table.work += 100 * self.open.len();
        let mut live = ones(Mask::from_bitmask(simd, self.busy.into()));
        // For each lane, how many steps it has passed.
        let mut passed = zero;
        for Planned { step, cost, .. } in &self.steps {
            live &= if_empty(step.narrow(simd, table, live));
            passed -= live;
            table.work += *cost;
            if table.work > 64 * WORK_PER_NODE {
                budget.spend((std::mem::take(&mut table.work) / WORK_PER_NODE) as u64)?;
            }
        }
        budget.spend((table.work / WORK_PER_NODE) as u64)?;
        table.work %= WORK_PER_NODE;

        let (mut changes, mut placed, mut least, mut choices) = (zero, zero, live, zero);
        for &cell in &self.open {
            let digits = table.boards[cell];
            let changed = if_any(digits ^ self.before[cell]);
            changes -= changed;
            placed |= changed & if_single(digits);
            choices |= digits & (digits - 1);
            least = least.min(digits);
        }
        let failed = self.busy & !lanes_with(least);
        let solved = self.busy & !failed & !lanes_with(changes | choices);
        for lane in each_lane(failed) {
            if let Some(planned) = self.steps.get(usize::from(passed[lane])) {
                self.guesser.blame(&planned.cells);
            }
            if let Some(branch) = self.nodes[lane].branch {
                self.guesser.judge(branch, None);
            }
        }
        for lane in each_lane(solved) {
            solutions.add(|cell| DigitSet(table.boards[cell][lane]))?;
        }
        for lane in each_lane(failed | solved) {
            self.leaves += 1;
            self.done += self.nodes[lane].share;
        }
        self.busy &= !(failed | solved);
        self.sweeps += 1;
        if self.sweeps.is_multiple_of(SWEEPS_PER_AGE) {
            self.guesser.age();
        }
        let is_moving: Vector<S> = placed | changes.saturating_sub(all(simd, FEW_CHANGES));
        Ok(self.busy & lanes_with(choices) & !lanes_with(is_moving))
    }

    /// Guesses in these lanes.
    #[inline(always)]
    fn branch(&mut self, lanes: u16) {
        if lanes == 0 {
            return;
        }
        let Table { boards, room, .. } = &mut *self.table;
        let choices = self
            .guesser
            .choose(self.simd, &self.open, &self.steps, boards, room);
        for lane in each_lane(lanes) {
            let (node, spare) = (self.nodes[lane], choices.spare[lane]);
            if let Some(branch) = node.branch {
                self.guesser.judge(branch, Some(spare));
            }
            let candidate = self.guesser.guess(lane, &choices, boards, room);
            let (cell, only) = (candidate.cell, DigitSet::only(candidate.digit).0);
            let share = node.share / f64::from(boards[cell][lane].count_ones());
            let child = |is_placed, share| Node {
                branch: Some(Branch {
                    candidate,
                    is_placed,
                    spare,
                }),
                share,
            };
            boards[cell][lane] ^= only;
            self.stacked
                .extend(self.open.iter().map(|&cell| boards[cell][lane]));
            self.stack.push(child(false, node.share - share));
            boards[cell][lane] = only;
            self.nodes[lane] = child(true, share);
        }
    }
}
