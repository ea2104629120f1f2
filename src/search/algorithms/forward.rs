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
//! With sums or lines, a placement also prunes each constraint on its cell, once. One that cannot be
//! met fails the check, as a cell without a candidate does.
//!
//! # From recursion to steps
//!
//! A [`Trail`] stands in for the call stack, as in [`backtrack`](super::backtrack). The recursion
//! would remember the peers that lost a digit in a local variable, so here there is one such set
//! for each depth, and a log of [`Prunings`]. When the check fails, the next cell is entered with
//! nothing to try, which makes the next step take the digit back.

use std::sync::Arc;

use super::{Algorithm, Order};
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet};
use crate::search::engine::{Engine, Searcher, track};
use crate::search::history::StackLevel;
use crate::search::orientation::CellOrder;
use crate::search::pruning::{Prunings, remaining, summary};
use crate::search::trail::Trail;
use crate::search::{DeadEndKind, Orientation, Snapshot, Step, Subject};
use crate::text::{capitalised, counted, in_words};
use crate::variant::{Board, ConstraintId, RuleId};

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
    lines_with_rules: &[
        (4, "    place it; prune its peers and its rules"),
        (5, "    if no cell or rule is stuck:"),
        (7, "    take it back, and undo the pruning"),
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
    /// The cells that are empty at each depth, which the fixed order decides.
    empty_at_depth: Arc<[CellSet]>,
    /// The possibility board: for each digit, the cells where it is a candidate. A filled cell
    /// keeps the candidates that it had, ready for when it is empty again.
    places: Box<[CellSet]>,
    /// For each placement on the trail, the peers that lost its digit.
    struck: Box<[CellSet]>,
    prunings: Prunings,
    /// The cells that the last step left with no candidate: a *wipe-out*.
    wiped_out: CellSet,
    /// The constraint that the last step left no way to meet.
    unmet: Option<ConstraintId>,
    /// Whether there is either.
    has_failed_check: bool,
    /// The cell that the last step found with no digit left to try.
    dead_end: Option<Cell>,
}

impl Forward {
    fn start(clues: &Board, orientation: Orientation) -> Box<dyn Engine> {
        let mut prunings = Prunings::default();
        prunings.remove_breaches(clues, clues.open());
        let places = remaining(clues, prunings.in_force()).places(clues.open());
        let order = CellOrder::new(clues, orientation);
        let count = clues.open().len();
        let empty_at = |depth| (depth..count).map(|it| order.cell_at_depth(it)).collect();
        let mut searcher = Self {
            trail: Trail::new(clues),
            empty_at_depth: (0..=count).map(empty_at).collect(),
            order,
            places: places[..clues.size().get()].into(),
            struck: vec![CellSet::EMPTY; count].into(),
            prunings,
            wiped_out: CellSet::EMPTY,
            unmet: None,
            has_failed_check: false,
            dead_end: None,
        };
        searcher.enter_next_cell();
        track(clues, searcher)
    }

    #[inline]
    fn empty_cells(&self) -> CellSet {
        self.empty_at_depth[self.trail.depth()]
    }

    /// The recursive call: goes on to the first empty cell, with nothing to try if the check failed.
    #[inline]
    fn enter_next_cell(&mut self) {
        let cell = self.order.cell_at_depth(self.trail.depth());
        let options = match self.trail.board_for_rules() {
            _ if self.has_failed_check => DigitSet::EMPTY,
            Some(board) => self.prunings.left(board, cell),
            None => self.trail.missing_from_houses(cell),
        };
        self.trail.enter(cell, options);
    }

    /// Strikes a digit that has just been written from the candidates of its empty peers.
    #[inline]
    fn strike(&mut self, Candidate { cell, digit }: Candidate) {
        let empty_cells = self.empty_cells();
        let places = &mut self.places[digit.index()];
        let peers = *places & self.trail.variant().peers(cell) & empty_cells;
        *places -= peers;
        self.struck[self.trail.depth() - 1] = peers;
    }

    /// Gives a digit that has just been erased back to the peers that lost it.
    #[inline]
    fn restore(&mut self, digit: Digit) {
        self.places[digit.index()] |= self.struck[self.trail.depth()];
    }

    /// The forward check: the empty cells where no digit has a place.
    #[inline]
    fn cells_without_candidates(&self) -> CellSet {
        let mut cells = self.empty_cells();
        for &places in &self.places {
            cells -= places;
        }
        cells
    }

    /// Prunes the constraints on a cell that has just been filled, and checks again.
    #[inline(never)]
    fn prune(&mut self, cell: Cell) {
        let Some(board) = self.trail.board_for_rules() else {
            return;
        };
        let mut constraints = board.variant().constraints_on(cell).iter().copied();
        self.unmet = constraints.find(|&id| self.prunings.prune(board, id).is_err());
        if self.unmet.is_none() {
            // One pruning may leave a digit that plainly breaks a rule, which must never be written.
            let next = CellSet::only(self.order.cell_at_depth(self.trail.depth()));
            self.prunings.remove_breaches(board, next & board.open());
        }
        for pruning in self.prunings.added() {
            let strike = |digit: Digit| self.places[digit.index()].remove(pruning.cell);
            pruning.digits.iter().for_each(strike);
        }
        self.wiped_out = self.cells_without_candidates();
        self.has_failed_check = !self.wiped_out.is_empty() || self.unmet.is_some();
    }

    /// Gives back what was pruned after a digit that has just been erased.
    #[inline(never)]
    fn unprune(&mut self) {
        let Some(board) = self.trail.board_for_rules() else {
            return;
        };
        self.prunings.undo(board);
        for pruning in self.prunings.undone() {
            let restore = |digit: Digit| self.places[digit.index()].insert(pruning.cell);
            pruning.digits.iter().for_each(restore);
        }
    }

    fn unmet_cells(&self) -> CellSet {
        let cells = |id| self.trail.variant().constraint(id).1.cells();
        self.unmet.map_or(CellSet::EMPTY, cells)
    }

    fn unmet_rule(&self) -> Option<RuleId> {
        Some(self.trail.variant().constraint(self.unmet?).0)
    }

    /// For captions: a sentence on what rules pruned after the last placement, if they did.
    fn pruning_caption(&self) -> String {
        match self.prunings.added() {
            [] => String::new(),
            added => {
                let verbs = ["rules out", "rule out"];
                let clause = summary(added, verbs, "candidate", self.trail.variant());
                format!(" {}.", capitalised(clause))
            }
        }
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
        } else if let Some(house) = self.trail.variant().shared_house(self.wiped_out) {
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
        let follows_failed_check = std::mem::take(&mut self.has_failed_check);
        let has_rules = self.trail.board_for_rules().is_some();
        self.wiped_out = CellSet::EMPTY;
        self.unmet = None;
        self.dead_end = None;
        if has_rules {
            self.prunings.begin_step();
        }

        let cell = self.trail.current_cell();
        let step = self.trail.step();
        match step {
            Step::Placed(placement) => {
                self.strike(placement);
                self.wiped_out = self.cells_without_candidates();
                self.has_failed_check = !self.wiped_out.is_empty();
                if has_rules && !self.has_failed_check {
                    self.prune(placement.cell);
                }
                self.enter_next_cell();
            }
            Step::TookBack(placement) => {
                self.restore(placement.digit);
                if has_rules {
                    self.unprune();
                }
                // After a failed check the cell was given nothing to try, so it is not to blame.
                if !follows_failed_check {
                    self.dead_end = Some(cell);
                }
            }
            _ => self.dead_end = Some(cell),
        }
        step
    }

    #[inline]
    fn met_dead_end(&self) -> bool {
        self.dead_end.is_some() || self.has_failed_check
    }

    fn dead_ends(&self) -> CellSet {
        match self.unmet {
            Some(_) => self.unmet_cells() & self.empty_cells(),
            None => self.dead_end.map_or(self.wiped_out, CellSet::only),
        }
    }

    fn ran_out(&self, _: Step) -> Option<Subject> {
        let cell = || self.dead_ends().first().map(Subject::Cell);
        self.unmet_rule().map(Subject::Rule).or_else(cell)
    }

    fn levels(&self) -> Vec<StackLevel> {
        self.trail.levels()
    }

    fn picture(&self) -> Snapshot {
        Snapshot {
            rule: self.unmet_rule(),
            area: self.unmet_cells(),
            ..Snapshot::with_candidates(self.trail.grid(), &self.prunings)
        }
    }

    fn prunings(&self) -> Option<&Prunings> {
        Some(&self.prunings)
    }

    fn caption(&self, step: Step) -> String {
        match step {
            Step::Placed(placement) => match self.unmet_rule() {
                Some(rule) => {
                    let rule = self.trail.variant().full_name(rule);
                    format!("{placement} leaves no way to meet {rule}.")
                }
                None if self.wiped_out.is_empty() => {
                    self.placement_caption(placement) + &self.pruning_caption()
                }
                None => self.wipe_out_caption(placement) + &self.pruning_caption(),
            },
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

    fn heap_bytes(&self) -> usize {
        size_of_val(&*self.places) + size_of_val(&*self.struck)
    }
}
