//! What every algorithm shares: the counting, the ending and the fast loop.

use super::{Algorithm, Counters, Orientation, Outcome, Snapshot, Step};
use crate::board::{CellSet, Grid};

/// An algorithm at work: a deterministic state machine, so that a copy replays exactly.
pub trait Searcher: Clone + Send + 'static {
    /// Takes one step. It is never called on a board that is full, clashing or exhausted.
    fn step(&mut self) -> Step;

    /// The cells where the last step met a dead end.
    fn dead_ends(&self) -> CellSet;

    /// Whether there are any, for an algorithm that can tell more cheaply.
    #[inline]
    fn is_stuck(&self) -> bool {
        !self.dead_ends().is_empty()
    }

    /// The board, and whatever else this algorithm has to show.
    fn picture(&self) -> Snapshot;

    /// The last step in words.
    fn caption(&self, step: Step) -> String;

    /// The memory held through pointers.
    fn heap_bytes(&self) -> usize {
        0
    }
}

/// One algorithm's run on one puzzle. It stops at its first solution.
pub struct Search {
    engine: Box<dyn Engine>,
    algorithm: Algorithm,
}

impl Search {
    /// A search in the algorithm's own default orientation.
    pub fn new(algorithm: Algorithm, clues: &Grid) -> Self {
        Self::oriented(algorithm, clues, algorithm.default_orientation(clues))
    }

    /// A search from a chosen corner. An algorithm that has no fixed order ignores it.
    pub fn oriented(algorithm: Algorithm, clues: &Grid, orientation: Orientation) -> Self {
        Self {
            engine: (algorithm.start)(clues, orientation),
            algorithm,
        }
    }

    /// Takes one step, unless the search has ended.
    pub fn step(&mut self) -> Option<Step> {
        self.outcome().is_none().then(|| self.engine.advance(1))?;
        self.engine.tally().step
    }

    /// Takes this many steps at full speed, or fewer if the search ends.
    pub fn advance(&mut self, steps: u64) {
        self.engine.advance(steps);
    }

    /// The algorithm.
    pub fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    /// The work so far.
    pub fn counters(&self) -> Counters {
        self.engine.tally().counters
    }

    /// How the search ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.engine.tally().outcome
    }

    /// All there is to see after the last step.
    pub fn snapshot(&self) -> Snapshot {
        self.engine.snapshot()
    }

    /// Like `advance`, and returns the least and greatest depth on the way.
    pub(super) fn advance_gauged(&mut self, steps: u64) -> [u8; 2] {
        self.engine.advance(steps)
    }

    /// The number of the latest step that met a dead end.
    pub(crate) fn last_dead_end(&self) -> Option<u64> {
        Some(self.engine.tally().last_dead_end).filter(|&step| step > 0)
    }

    pub(crate) fn dead_ends(&self) -> CellSet {
        self.engine.dead_ends()
    }

    pub(crate) fn last_step(&self) -> Option<Step> {
        self.engine.tally().step
    }

    pub(super) fn bytes(&self) -> usize {
        size_of::<Self>() + self.engine.bytes()
    }
}

impl Clone for Search {
    fn clone(&self) -> Self {
        Self {
            engine: self.engine.boxed_copy(),
            algorithm: self.algorithm,
        }
    }
}

/// A [`Searcher`] with its type erased. The loop over steps is inside, so a step costs no dynamic call.
pub trait Engine: Send {
    fn advance(&mut self, steps: u64) -> [u8; 2];
    fn tally(&self) -> &Tally;
    fn dead_ends(&self) -> CellSet;
    fn snapshot(&self) -> Snapshot;
    fn boxed_copy(&self) -> Box<dyn Engine>;
    fn bytes(&self) -> usize;
}

#[derive(Clone, Copy, Default)]
pub struct Tally {
    counters: Counters,
    step: Option<Step>,
    outcome: Option<Outcome>,
    last_dead_end: u64,
}

#[derive(Clone)]
struct Tracked<S> {
    searcher: S,
    tally: Tally,
    /// The depth at which the board is full.
    goal: u64,
    writes: [u64; 81],
}

pub fn track(clues: &Grid, searcher: impl Searcher) -> Box<dyn Engine> {
    let outcome = match clues.clashes().is_empty() {
        true => clues.is_full().then_some(Outcome::Solved),
        false => Some(Outcome::NoSolution),
    };
    let goal = 81 - clues.filled().len() as u64;
    Box::new(Tracked {
        searcher,
        tally: Tally {
            outcome,
            ..Tally::default()
        },
        goal,
        writes: [0; 81],
    })
}

impl<S: Searcher> Engine for Tracked<S> {
    fn advance(&mut self, steps: u64) -> [u8; 2] {
        // A local copy can stay in registers.
        let mut tally = self.tally;
        let end = if tally.outcome.is_none() {
            tally.counters.steps.saturating_add(steps)
        } else {
            0
        };
        let (mut least, mut greatest) = (tally.counters.depth(), tally.counters.depth());
        while tally.counters.steps < end {
            let step = self.searcher.step();
            tally.step = Some(step);
            tally.counters.steps += 1;
            if self.searcher.is_stuck() {
                tally.last_dead_end = tally.counters.steps;
            }
            match step {
                Step::Placed(at) => {
                    self.writes[at.cell.index()] += 1;
                    tally.counters.placements += 1;
                    greatest = greatest.max(tally.counters.depth());
                    if greatest == self.goal {
                        tally.outcome = Some(Outcome::Solved);
                        break;
                    }
                }
                Step::TookBack(_) => {
                    tally.counters.backtracks += 1;
                    least = least.min(tally.counters.depth());
                }
                Step::RuledOut => {}
                Step::Exhausted => {
                    tally.outcome = Some(Outcome::NoSolution);
                    break;
                }
            }
        }
        self.tally = tally;
        [least as u8, greatest as u8]
    }

    fn tally(&self) -> &Tally {
        &self.tally
    }

    fn dead_ends(&self) -> CellSet {
        self.searcher.dead_ends()
    }

    fn snapshot(&self) -> Snapshot {
        let Tally {
            counters,
            step,
            outcome,
            ..
        } = self.tally;
        let caption = match (step, outcome) {
            (Some(step), _) => self.searcher.caption(step),
            (None, None) => "The search has not made a step yet.".into(),
            (None, Some(Outcome::Solved)) => "The board is already full.".into(),
            (None, Some(Outcome::NoSolution)) => "The clues clash, so there is no solution.".into(),
        };
        let (dead_ends, writes) = (self.dead_ends(), self.writes);
        Snapshot {
            counters,
            step,
            outcome,
            caption,
            dead_ends,
            writes,
            ..self.searcher.picture()
        }
    }

    fn boxed_copy(&self) -> Box<dyn Engine> {
        Box::new(self.clone())
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + self.searcher.heap_bytes()
    }
}
