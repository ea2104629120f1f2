//! Minimum remaining values: backtracking that always takes the cell with the fewest candidates.
//!
//! A cell with no candidate is a dead end found early, a cell with one costs no guess, and a guess
//! between two is right half the time. So the search tree stays narrow. A cell's candidates are the
//! digits that backtracking would try there.
//!
//! ```text
//! solve():
//!     if the board is full: return true
//!     cell = the empty cell with the fewest candidates, the first on a tie
//!     for each of the cell's candidates, lowest first:
//!         write the digit                              (a step: Placed)
//!         if solve(): return true
//!         erase the digit                              (a step: TookBack)
//!     return false
//! ```
//!
//! # From recursion to steps
//!
//! A [`Trail`] stands in for the call stack, as in [`backtrack`](super::backtrack). Only the choice
//! of the next cell differs: it is made afresh after each placement, from the cells still empty.

use super::{Algorithm, Order};
use crate::board::{Candidates, Cell, CellSet};
use crate::search::engine::{Engine, Searcher, track};
use crate::search::history::StackLevel;
use crate::search::trail::Trail;
use crate::search::{DeadEndKind, Orientation, Snapshot, Step, Subject, fit};
use crate::text::{capitalised, or};
use crate::variant::Board;

pub const ALGORITHM: Algorithm = Algorithm {
    name: "mrv",
    title: "Fewest candidates",
    description: "Backtracks too, but always takes the cell with the fewest candidates next.",
    pseudocode: &[
        "solve():",
        "  if the board is full: return true",
        "  cell = the one with fewest candidates",
        "  if it has none: return false",
        "  for each candidate of cell:",
        "    place it",
        "    if solve(): return true",
        "    take it back",
        "  return false, as all were tried",
    ],
    lines_with_rules: &[],
    take_back_line: Some(7),
    order: Order::Dynamic,
    steps_per_millisecond: 1024,
    start: Mrv::start,
};

#[derive(Clone)]
struct Mrv {
    trail: Trail,
    empty_cells: CellSet,
    /// The cell that the last step found with no digit left to try.
    dead_end: Option<Cell>,
}

impl Mrv {
    fn start(clues: &Board, _: Orientation) -> Box<dyn Engine> {
        let mut searcher = Self {
            trail: Trail::new(clues),
            empty_cells: clues.open(),
            dead_end: None,
        };
        searcher.enter_next_cell();
        track(clues, searcher)
    }

    /// The recursive call: goes on to the empty cell with the fewest candidates.
    fn enter_next_cell(&mut self) {
        let mut fewest = None;
        let mut count = usize::MAX;
        for cell in self.empty_cells {
            let candidates = self.trail.candidates(cell);
            if candidates.len() < count {
                (fewest, count) = (Some((cell, candidates)), candidates.len());
                // No cell can have fewer.
                if count == 0 {
                    break;
                }
            }
        }
        if let Some((cell, candidates)) = fewest {
            self.trail.enter(cell, candidates);
        }
    }
}

impl Searcher for Mrv {
    fn step(&mut self) -> Step {
        let cell = self.trail.current_cell();
        let step = self.trail.step();
        match step {
            Step::Placed(placement) => {
                self.dead_end = None;
                self.empty_cells.remove(placement.cell);
                self.enter_next_cell();
            }
            Step::TookBack(placement) => {
                self.dead_end = Some(cell);
                self.empty_cells.insert(placement.cell);
            }
            _ => self.dead_end = Some(cell),
        }
        step
    }

    fn dead_ends(&self) -> CellSet {
        self.dead_end.map_or(CellSet::EMPTY, CellSet::only)
    }

    fn ran_out(&self, _: Step) -> Option<Subject> {
        self.dead_end.map(Subject::Cell)
    }

    fn levels(&self) -> Vec<StackLevel> {
        self.trail.levels()
    }

    fn picture(&self) -> Snapshot {
        let grid = self.trail.grid();
        Snapshot {
            guesses: self.trail.guesses(),
            candidates: Some(fit::candidates(&grid)),
            ..Snapshot::of(grid)
        }
    }

    fn candidates_before(&self, board: &Board) -> Option<Candidates> {
        Some(fit::candidates(board))
    }

    fn caption(&self, _: Step) -> String {
        let placement = self.trail.latest_placement();
        let cell = capitalised(placement.cell);
        let digit = placement.digit;
        let options = self.trail.latest_options();
        let candidates = if options.len() == 1 {
            "just one".into()
        } else {
            or(options.iter())
        };
        let objections = self.trail.objections_to(|_| true);
        format!("{cell} has the fewest candidates, {candidates}, and takes {digit}.{objections}")
    }

    fn code_line(&self, _: Step, dead_end: Option<DeadEndKind>) -> usize {
        match dead_end {
            Some(DeadEndKind::NothingFits) => 3,
            None => 5,
            Some(DeadEndKind::AllTried) => 8,
        }
    }
}
