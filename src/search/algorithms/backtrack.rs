//! Backtracking: a depth-first search that takes the empty cells in a fixed order.
//!
//! ```text
//! solve():
//!     if the board is full: return true
//!     cell = the first empty cell
//!     for each digit that fits in the cell, lowest first:
//!         write the digit                              (a step: Placed)
//!         if solve(): return true
//!         erase the digit                              (a step: TookBack)
//!     return false                                     (in the outermost call, a step: Exhausted)
//! ```
//!
//! A digit fits if the cell's row, column and box lack it, and it breaks no further rule that the
//! puzzle has.
//!
//! # From recursion to steps
//!
//! A recursive function cannot stop halfway, be copied and carry on later, and a search that is
//! watched and rewound must do all three. So its call stack is kept as data, in a [`Trail`]: a
//! frame for each call of `solve`, with that call's cell and the digits that its loop has yet to
//! try.
//!
//! | In the recursion | In the state machine |
//! |---|---|
//! | Calling `solve` | [`Trail::enter`] sets up a frame |
//! | A turn of the loop | [`Trail::step`] writes the frame's next digit |
//! | `return false` | [`Trail::step`] finds none, drops the frame and erases the digit before |
//! | `return true` | The engine sees that the board is full, and asks for no more steps |

use super::{Algorithm, Entry, Order};
use crate::board::{Cell, CellSet};
use crate::search::engine::{Engine, Searcher, track};
use crate::search::history::StackLevel;
use crate::search::orientation::CellOrder;
use crate::search::trail::Trail;
use crate::search::{DeadEndKind, Orientation, Snapshot, Step, Subject};
use crate::text::capitalised;
use crate::variant::Board;

pub const ALGORITHM: Algorithm = Algorithm::new(ENTRY, Backtrack::start);

const ENTRY: Entry = Entry {
    name: "backtrack",
    title: "Backtracking",
    description: "Fills the cells in order with the lowest digit that fits, and backs up at a dead end.",
    pseudocode: &[
        "solve():",
        "  cell = first empty cell, or return true",
        "  if nothing fits in cell: return false",
        "  for each digit that fits in cell:",
        "    place digit",
        "    if solve(): return true",
        "    take digit back",
        "  return false, as all were tried",
    ],
    lines_with_rules: &[],
    take_back_line: Some(6),
    order: Order::FromTopLeft,
    steps_per_millisecond: 4096,
};

#[derive(Clone)]
struct Backtrack {
    trail: Trail,
    order: CellOrder,
    /// The cell that the last step found with no digit left to try.
    dead_end: Option<Cell>,
}

impl Backtrack {
    fn start(clues: &Board, orientation: Orientation) -> Box<dyn Engine> {
        let mut searcher = Self {
            trail: Trail::new(clues),
            order: CellOrder::new(clues, orientation),
            dead_end: None,
        };
        searcher.enter_next_cell();
        track(clues, searcher)
    }

    /// The recursive call: goes on to the first empty cell.
    #[inline]
    fn enter_next_cell(&mut self) {
        let cell = self.order.cell_at_depth(self.trail.depth());
        self.trail.enter(cell, self.trail.candidates(cell));
    }
}

impl Searcher for Backtrack {
    #[inline]
    fn step(&mut self) -> Step {
        let cell = self.trail.current_cell();
        let step = self.trail.step();
        if let Step::Placed(_) = step {
            self.dead_end = None;
            self.enter_next_cell();
        } else {
            self.dead_end = Some(cell);
        }
        step
    }

    #[inline]
    fn met_dead_end(&self) -> bool {
        self.dead_end.is_some()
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
        Snapshot::of(self.trail.grid())
    }

    fn caption(&self, _: Step) -> String {
        let placement = self.trail.latest_placement();
        let cell = capitalised(placement.cell);
        let digit = placement.digit;
        let lowest_or_next = self.trail.lowest_or_next();
        let objections = self.trail.objections_to(|other| other < digit);
        format!("{cell} takes {digit}, the {lowest_or_next} digit that fits.{objections}")
    }

    fn code_line(&self, _: Step, dead_end: Option<DeadEndKind>) -> usize {
        match dead_end {
            Some(DeadEndKind::NothingFits) => 2,
            None => 4,
            Some(DeadEndKind::AllTried) => 7,
        }
    }
}
