use super::{Algorithm, Order};
use crate::board::{Candidates, CellSet, Grid};
use crate::logic::{self, Deduction, Gap, Path, Technique};
use crate::search::engine::{Searcher, track};
use crate::search::{Snapshot, Step};
use crate::text::capitalised;

pub const ALGORITHM: Algorithm = Algorithm {
    name: "human",
    title: "Like a person",
    description: "Takes the easiest technique that applies, draws its pattern and gives its reason.",
    order: Order::Free,
    grain: 1,
    start: |clues, _| track(clues, Human::new(clues)),
};

#[derive(Clone)]
struct Human {
    path: Path,
    last: Option<Deduction>,
    /// The candidates before the last step: its pattern is drawn on these, with what it rules out.
    before: Candidates,
    trials: CellSet,
    gap: Option<Gap>,
}

impl Human {
    fn new(clues: &Grid) -> Self {
        Self {
            path: logic::explain(clues),
            last: None,
            before: Candidates::of(clues),
            trials: CellSet::EMPTY,
            gap: None,
        }
    }
}

impl Searcher for Human {
    fn step(&mut self) -> Step {
        self.before = *self.path.position().candidates();
        self.last = self.path.next();
        let Some(deduction) = &self.last else {
            self.gap = self.path.position().gap();
            return Step::Exhausted;
        };
        if deduction.technique == Technique::Trial {
            self.trials |= deduction.placement.iter().map(|at| at.cell).collect();
        }
        deduction.placement.map_or(Step::RuledOut, Step::Placed)
    }

    fn dead_ends(&self) -> CellSet {
        match self.gap {
            Some(Gap::Cell(cell)) => CellSet::only(cell),
            Some(Gap::House(house, _)) => house.cells() - self.path.position().grid().filled(),
            None => CellSet::EMPTY,
        }
    }

    fn picture(&self) -> Snapshot {
        let board = Snapshot::of(*self.path.position().grid());
        Snapshot {
            candidates: Some(self.before),
            guesses: self.trials,
            deduction: self.last.clone(),
            ..board
        }
    }

    fn caption(&self, _: Step) -> String {
        match (&self.last, self.gap) {
            (Some(deduction), _) => format!("{}. {deduction}", deduction.technique),
            (None, Some(gap)) => format!("{}, so there is no solution.", capitalised(gap)),
            (None, None) => "No technique applies, and the exact solver finds that every trial fails: no solution.".into(),
        }
    }

    fn heap_bytes(&self) -> usize {
        // A generous figure for the last deduction's lists.
        1024
    }
}
