//! Forward checking: backtracking that keeps every empty cell's candidates up to date.
//!
//! Plain backtracking learns that a cell has no digit left only when it gets there, which may be
//! thousands of steps after the placement that was to blame. Forward checking sees it at once.
//!
//! ```text
//! solve():
//!     if the board is full: return true
//!     cell = the first empty cell
//!     for each of the cell's candidates, lowest first:
//!         write the digit, and strike it from the cell's empty peers     (a step: Placed)
//!         if every empty cell still has a candidate, and solve(): return true
//!         erase the digit, and give it back to the peers that lost it    (a step: TookBack)
//!     return false
//! ```
//!
//! # From recursion to steps
//!
//! A [`Trail`] stands in for the call stack, as in [`backtrack`](super::backtrack). The recursion
//! would remember the peers that lost a digit in a local variable, so here there is one such set
//! for each depth. When the check fails, the next cell is entered with nothing to try, which makes
//! the next step take the digit back.

use super::{Algorithm, Order};
use crate::board::{Candidate, Candidates, Cell, CellSet, DigitSet, Grid};
use crate::search::engine::{Engine, Searcher, track};
use crate::search::history::StackLevel;
use crate::search::orientation::CellOrder;
use crate::search::trail::{MAX_DEPTH, Trail};
use crate::search::{DeadEndKind, Orientation, Snapshot, Step, Subject};
use crate::text::{capitalised, counted, in_words};

pub const ALGORITHM: Algorithm = Algorithm {
    name: "forward",
    title: "Possibility board",
    description: "Tracks what each cell can still hold, and backs up once any has nothing left.",
    pseudocode: &[
        "solve():",
        "  cell = first empty cell, or return true",
        "  if it has no candidate: return false",
        "  for each candidate of cell:",
        "    place it, and strike it from its peers",
        "    if no cell is left without a candidate:",
        "      if solve(): return true",
        "    take it back, and restore the peers",
        "  return false, as all were tried",
    ],
    take_back_line: Some(7),
    order: Order::FromFullestCorner,
    steps_per_millisecond: 2048,
    start: Forward::start,
};

#[derive(Clone)]
struct Forward {
    trail: Trail,
    order: CellOrder,
    empty_cells: CellSet,
    /// The possibility board: for each digit, the cells where it is a candidate. A filled cell
    /// keeps the candidates that it had, ready for when it is empty again.
    places: [CellSet; 9],
    /// For each placement on the trail, the peers that lost its digit.
    struck: [CellSet; MAX_DEPTH],
    /// The cells that the last step left with no candidate: a *wipe-out*.
    wiped_out: CellSet,
    /// The cell that the last step found with no digit left to try.
    dead_end: Option<Cell>,
}

impl Forward {
    fn start(clues: &Grid, orientation: Orientation) -> Box<dyn Engine> {
        let mut searcher = Self {
            trail: Trail::new(clues),
            order: CellOrder::new(clues, orientation),
            empty_cells: CellSet::ALL - clues.filled(),
            places: Candidates::of(clues).places(),
            struck: [CellSet::EMPTY; MAX_DEPTH],
            wiped_out: CellSet::EMPTY,
            dead_end: None,
        };
        searcher.enter_next_cell();
        track(clues, searcher)
    }

    /// The recursive call: goes on to the first empty cell, with nothing to try after a wipe-out.
    #[inline]
    fn enter_next_cell(&mut self) {
        let cell = self.order.cell_at_depth(self.trail.depth());
        let options = if self.wiped_out.is_empty() {
            self.trail.candidates(cell)
        } else {
            DigitSet::EMPTY
        };
        self.trail.enter(cell, options);
    }

    /// Strikes a digit that has just been written from the candidates of its empty peers.
    #[inline]
    fn strike(&mut self, Candidate { cell, digit }: Candidate) {
        self.empty_cells = self.empty_cells.without(cell);
        let peers = self.places[digit.index()] & cell.peers() & self.empty_cells;
        self.places[digit.index()] -= peers;
        self.struck[self.trail.depth() - 1] = peers;
    }

    /// Gives a digit that has just been erased back to the peers that lost it.
    #[inline]
    fn restore(&mut self, Candidate { cell, digit }: Candidate) {
        self.empty_cells = self.empty_cells.with(cell);
        self.places[digit.index()] |= self.struck[self.trail.depth()];
    }

    /// The forward check: the empty cells where no digit has a place.
    #[inline]
    fn cells_without_candidates(&self) -> CellSet {
        let mut cells = self.empty_cells;
        for &places in &self.places {
            cells -= places;
        }
        cells
    }

    fn placement_caption(&self, placement: Candidate) -> String {
        let cell = capitalised(placement.cell);
        let digit = placement.digit;
        let lowest_or_next = self.trail.lowest_or_next();
        let struck = self.struck[self.trail.depth() - 1];
        let peers = counted(struck.len() as u64, "other cell");
        format!(
            "{cell} takes {digit}, its {lowest_or_next} candidate, which is struck from {peers}."
        )
    }

    fn wipe_out_caption(&self, placement: Candidate) -> String {
        let count = in_words(self.wiped_out.len());
        let cells = if let Some(cell) = self.wiped_out.single() {
            cell.to_string()
        } else if let Some(house) = self.wiped_out.shared_house() {
            format!("{count} cells in {house}")
        } else {
            format!("{count} cells")
        };
        format!("{placement} leaves {cells} with no candidate.")
    }
}

impl Searcher for Forward {
    #[inline]
    fn step(&mut self) -> Step {
        let follows_wipe_out = !self.wiped_out.is_empty();
        self.wiped_out = CellSet::EMPTY;
        self.dead_end = None;

        let cell = self.trail.current_cell();
        let step = self.trail.step();
        match step {
            Step::Placed(placement) => {
                self.strike(placement);
                self.wiped_out = self.cells_without_candidates();
                self.enter_next_cell();
            }
            Step::TookBack(placement) => {
                self.restore(placement);
                // After a wipe-out the cell was given nothing to try, so it is not to blame.
                if !follows_wipe_out {
                    self.dead_end = Some(cell);
                }
            }
            _ => self.dead_end = Some(cell),
        }
        step
    }

    #[inline]
    fn dead_ends(&self) -> CellSet {
        self.dead_end.map_or(self.wiped_out, CellSet::only)
    }

    fn ran_out(&self, _: Step) -> Option<Subject> {
        self.dead_ends().first().map(Subject::Cell)
    }

    fn levels(&self) -> Vec<StackLevel> {
        self.trail.levels()
    }

    fn picture(&self) -> Snapshot {
        let places = self.places.map(|places| places & self.empty_cells);
        Snapshot {
            candidates: Some(Candidates::from_places(places)),
            ..Snapshot::of(self.trail.grid())
        }
    }

    fn caption(&self, step: Step) -> String {
        match step {
            Step::Placed(placement) if self.wiped_out.is_empty() => {
                self.placement_caption(placement)
            }
            Step::Placed(placement) => self.wipe_out_caption(placement),
            Step::TookBack(placement) => {
                format!("The {placement} is taken back, and the candidates return.")
            }
            _ => unreachable!("the search runs out only at a dead end"),
        }
    }

    fn code_line(&self, step: Step, dead_end: Option<DeadEndKind>) -> usize {
        match (step, dead_end) {
            (Step::Placed(_), None) => 4,
            (Step::Placed(_), Some(_)) => 5,
            (_, Some(DeadEndKind::NothingFits)) => 2,
            (_, None) => 7,
            (_, Some(DeadEndKind::AllTried)) => 8,
        }
    }
}
