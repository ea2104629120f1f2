use super::{Algorithm, Order};
use crate::board::{Cell, CellSet};
use crate::logic::Gap;
use crate::search::engine::{Searcher, track};
use crate::search::trail::{Trail, retreat};
use crate::search::{Snapshot, Step};
use crate::text::{capitalised, or};

pub const ALGORITHM: Algorithm = Algorithm {
    name: "mrv",
    title: "Fewest candidates",
    description: "Backtracks too, but always takes the cell with the fewest candidates next.",
    order: Order::Free,
    grain: 1024,
    start: |clues, _| {
        let mut search = Fewest {
            trail: Trail::new(clues),
            open: CellSet::ALL - clues.filled(),
            stuck: None,
        };
        search.enter_next();
        track(clues, search)
    },
};

#[derive(Clone)]
struct Fewest {
    trail: Trail,
    open: CellSet,
    stuck: Option<Cell>,
}

impl Fewest {
    fn enter_next(&mut self) {
        if let Some(cell) = self
            .open
            .iter()
            .min_by_key(|&cell| self.trail.free(cell).len())
        {
            self.trail.enter(cell, self.trail.free(cell));
        }
    }
}

impl Searcher for Fewest {
    fn step(&mut self) -> Step {
        self.stuck = Some(self.trail.in_hand());
        let step = self.trail.step();
        match step {
            Step::Placed(at) => {
                (self.open, self.stuck) = (self.open.without(at.cell), None);
                self.enter_next();
            }
            Step::TookBack(at) => self.open = self.open.with(at.cell),
            _ => {}
        }
        step
    }

    fn dead_ends(&self) -> CellSet {
        self.stuck.into_iter().collect()
    }

    fn picture(&self) -> Snapshot {
        Snapshot::with_candidates(self.trail.grid())
    }

    fn caption(&self, step: Step) -> String {
        match (step, self.trail.filled().last()) {
            (Step::Placed(at), Some(frame)) => {
                let (cell, options) = (capitalised(at.cell), or(frame.options.iter()));
                match frame.options.len() {
                    1 => format!(
                        "{cell} has the fewest candidates, just one, and takes {}.",
                        at.digit
                    ),
                    _ => format!(
                        "{cell} has the fewest candidates, {options}, and takes {}.",
                        at.digit
                    ),
                }
            }
            _ => retreat(Gap::Cell(self.stuck.unwrap_or(self.trail.in_hand())), step),
        }
    }
}
