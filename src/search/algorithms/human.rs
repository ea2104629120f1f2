//! Solving as a person does: by the easiest technique that applies, with a reason for each step.
//!
//! ```text
//! solve():
//!     while the board is not full:
//!         if a cell has no candidate, or a house has no place for a digit: return false
//!         deduction = the easiest that any technique finds,
//!             or else a trial: a digit from the exact solver
//!         if there is neither: return false
//!         write its digit, or rule out its candidates      (a step: Placed or RuledOut)
//!     return true
//! ```
//!
//! # From a loop to steps
//!
//! Every deduction is sound, so nothing is ever taken back, and there is no recursion to unroll.
//! The loop is the iterator [`Path`], which `explain` and `rate` follow too. A step takes its next
//! deduction, and keeps what is needed to draw it.

use super::{Algorithm, Order};
use crate::board::{Candidates, CellSet, Grid};
use crate::logic::{self, Deduction, Gap, Path, Technique};
use crate::search::engine::{Engine, Searcher, track};
use crate::search::{Orientation, Snapshot, Step, dead_end};
use crate::text::capitalised;

pub const ALGORITHM: Algorithm = Algorithm {
    name: "human",
    title: "Like a person",
    description: "Takes the easiest technique that applies, draws its pattern and gives its reason.",
    order: Order::Dynamic,
    steps_per_millisecond: 1,
    start: Human::start,
};

/// A generous estimate of the memory in one deduction's lists.
const DEDUCTION_BYTES: usize = 1024;

#[derive(Clone)]
struct Human {
    path: Path,
    /// The deduction that the last step made.
    deduction: Option<Deduction>,
    /// The candidates before the last step, so that those it ruled out can still be drawn.
    candidates_before: Candidates,
    /// The cells that were filled by a trial.
    trials: CellSet,
    /// The contradiction that ended the search.
    gap: Option<Gap>,
}

impl Human {
    fn start(clues: &Grid, _: Orientation) -> Box<dyn Engine> {
        let searcher = Self {
            path: logic::explain(clues),
            deduction: None,
            candidates_before: Candidates::of(clues),
            trials: CellSet::EMPTY,
            gap: None,
        };
        track(clues, searcher)
    }

    fn grid(&self) -> Grid {
        *self.path.position().grid()
    }
}

impl Searcher for Human {
    fn step(&mut self) -> Step {
        self.candidates_before = *self.path.position().candidates();
        self.deduction = self.path.next();
        let Some(deduction) = &self.deduction else {
            self.gap = self.path.position().gap();
            return Step::Exhausted;
        };
        let Some(placement) = deduction.placement else {
            return Step::RuledOut;
        };
        if deduction.technique == Technique::Trial {
            self.trials = self.trials.with(placement.cell);
        }
        Step::Placed(placement)
    }

    fn dead_ends(&self) -> CellSet {
        match self.gap {
            Some(gap) => dead_end::cells(gap, CellSet::ALL - self.grid().filled()),
            None => CellSet::EMPTY,
        }
    }

    fn picture(&self) -> Snapshot {
        Snapshot {
            candidates: Some(self.candidates_before),
            guesses: self.trials,
            deduction: self.deduction.clone(),
            ..Snapshot::of(self.grid())
        }
    }

    fn caption(&self, _: Step) -> String {
        if let Some(deduction) = &self.deduction {
            format!("{}. {deduction}", deduction.technique)
        } else if let Some(gap) = self.gap {
            format!("{}, so there is no solution.", capitalised(gap))
        } else {
            "No technique applies, and the exact solver finds that every trial fails: no solution."
                .into()
        }
    }

    fn heap_bytes(&self) -> usize {
        DEDUCTION_BYTES
    }
}
