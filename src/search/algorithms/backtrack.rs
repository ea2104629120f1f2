use super::{Algorithm, Order};
use crate::board::{Cell, CellSet};
use crate::logic::Gap;
use crate::search::engine::{Searcher, track};
use crate::search::trail::{Trail, retreat};
use crate::search::{Snapshot, Step};
use crate::text::capitalised;

pub const ALGORITHM: Algorithm = Algorithm {
    name: "backtrack",
    title: "Backtracking",
    description: "Fills the cells in order with the lowest digit that fits, and backs up at a dead end.",
    order: Order::FromTopLeft,
    grain: 4096,
    start: |clues, orientation| {
        let mut search = Backtrack {
            trail: Trail::new(clues),
            order: orientation.empty_cells(clues),
            stuck: None,
        };
        search.enter_next();
        track(clues, search)
    },
};

#[derive(Clone)]
struct Backtrack {
    trail: Trail,
    order: [Cell; 82],
    stuck: Option<Cell>,
}

impl Backtrack {
    #[inline]
    fn enter_next(&mut self) {
        let cell = self.order[self.trail.depth()];
        self.trail.enter(cell, self.trail.free(cell));
    }
}

impl Searcher for Backtrack {
    #[inline]
    fn step(&mut self) -> Step {
        let cell = self.trail.in_hand();
        let step = self.trail.step();
        if let Step::Placed(_) = step {
            self.stuck = None;
            self.enter_next();
        } else {
            self.stuck = Some(cell);
        }
        step
    }

    #[inline]
    fn is_stuck(&self) -> bool {
        self.stuck.is_some()
    }

    fn dead_ends(&self) -> CellSet {
        self.stuck.map_or(CellSet::EMPTY, CellSet::only)
    }

    fn picture(&self) -> Snapshot {
        Snapshot::of(self.trail.grid())
    }

    fn caption(&self, step: Step) -> String {
        match step {
            Step::Placed(at) => {
                format!(
                    "{} takes {}, the {} digit that fits.",
                    capitalised(at.cell),
                    at.digit,
                    self.trail.rank()
                )
            }
            _ => retreat(Gap::Cell(self.stuck.unwrap_or(self.trail.in_hand())), step),
        }
    }
}
