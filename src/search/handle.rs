//! [`Search`], by which the rest of the program holds and drives any algorithm.

use std::fmt;
use std::sync::Arc;

use super::engine::{DepthRange, Engine};
use super::trace::{self, Replay};
use super::{Algorithm, Counters, Orientation, Outcome, Snapshot, Step, Trace, algorithms, pace};
use crate::board::{Candidate, CellSet};
use crate::logic::{Deduction, Path};
use crate::variant::Board;

/// One algorithm's run on one puzzle, up to its first solution, or the replay of a [`Trace`].
pub struct Search {
    engine: Box<dyn Engine>,
    algorithm: Algorithm,
    orientation: Option<Orientation>,
    trace: Option<Arc<Trace>>,
    steps_per_millisecond: u64,
}

impl Search {
    /// A search in the algorithm's own default orientation. No search solves anything before its
    /// first step, so making one and taking its snapshot are quick on any board.
    pub fn new(algorithm: Algorithm, clues: impl Into<Board>) -> Self {
        let clues = clues.into();
        let orientation = algorithm.default_orientation(&clues);
        Self::oriented(algorithm, clues, orientation)
    }

    /// A search from a chosen corner. Only its order of cells turns, and never the board or a rule. An
    /// algorithm that has no fixed order ignores it.
    pub fn oriented(
        algorithm: Algorithm,
        clues: impl Into<Board>,
        orientation: Orientation,
    ) -> Self {
        let clues = clues.into();
        Self {
            orientation: algorithm.is_orientable().then_some(orientation),
            ..Self::of(algorithm.start(&clues, orientation), algorithm, &clues)
        }
    }

    /// A search that takes a trace's steps. Its algorithm is "Your solver", which is not in
    /// [`Algorithm::ALL`].
    pub fn replay(trace: Arc<Trace>) -> Self {
        let engine = Box::new(Replay::new(trace.clone()));
        Self {
            trace: Some(trace.clone()),
            ..Self::of(engine, trace::ALGORITHM, trace.clues())
        }
    }

    /// The `human` algorithm, taking these steps in place of the easiest. They solve `clues`, as
    /// those of [`explain_short`](crate::logic::explain_short) do.
    pub fn following(clues: impl Into<Board>, steps: Arc<[Deduction]>) -> Self {
        let clues = clues.into();
        Self::of(
            algorithms::following(&clues, steps),
            algorithms::HUMAN,
            &clues,
        )
    }

    /// The `human` algorithm, on a path that may have been made within any budget.
    #[doc(hidden)]
    pub fn along(path: Path) -> Self {
        let clues = Path::position(&path).grid().clone();
        Self::of(algorithms::along(path), algorithms::HUMAN, &clues)
    }

    fn of(engine: Box<dyn Engine>, algorithm: Algorithm, clues: &Board) -> Self {
        let slowdown = pace::slowdown(clues.variant());
        Self {
            engine,
            algorithm,
            orientation: None,
            trace: None,
            steps_per_millisecond: algorithm.steps_per_millisecond().div_ceil(slowdown),
        }
    }

    /// The trace that it replays, if any.
    pub fn trace(&self) -> Option<&Arc<Trace>> {
        self.trace.as_ref()
    }

    /// Takes one step, unless the search has ended.
    pub fn step(&mut self) -> Option<Step> {
        self.engine.step()
    }

    /// Takes this many steps at full speed, or fewer if the search ends.
    pub fn advance(&mut self, steps: u64) {
        self.engine.advance(steps);
    }

    /// The algorithm that it runs.
    pub fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    /// Where it starts and which way it goes, if its algorithm can be turned.
    pub fn orientation(&self) -> Option<Orientation> {
        self.orientation
    }

    /// The work so far.
    pub fn counters(&self) -> Counters {
        self.engine.bookkeeping().counters
    }

    /// How the search ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.engine.bookkeeping().outcome
    }

    /// Whether there is no further step: it has an outcome, or has [stopped](Snapshot::stopped).
    pub fn is_over(&self) -> bool {
        self.engine.bookkeeping().is_over()
    }

    /// All there is to see after the last step.
    pub fn snapshot(&self) -> Snapshot {
        self.engine.snapshot()
    }

    /// Works out the next step beforehand, where one may take seconds, unless `go_on` says to stop.
    /// Returns whether the step is ready.
    #[doc(hidden)]
    pub fn think(&mut self, go_on: &dyn Fn() -> bool) -> bool {
        self.engine.think(go_on)
    }

    /// A low estimate of its speed on this board. The worker takes this many steps between looks at
    /// the clock, and a timeline starts with its checkpoints this far apart.
    pub(crate) fn steps_per_millisecond(&self) -> u64 {
        self.steps_per_millisecond
    }

    /// Takes steps as [`advance`](Self::advance) does, and returns the depths that it went through.
    pub(super) fn advance_with_depths(&mut self, steps: u64) -> DepthRange {
        self.engine.advance(steps)
    }

    /// The number of the latest step that met a dead end.
    pub(crate) fn last_dead_end(&self) -> Option<u64> {
        match self.engine.bookkeeping().last_dead_end {
            0 => None,
            step => Some(step),
        }
    }

    /// The number of the latest step that began a restart.
    pub(super) fn last_restart(&self) -> Option<u64> {
        self.engine.last_restart()
    }

    /// The cells where the last step met a dead end.
    pub(crate) fn dead_ends(&self) -> CellSet {
        self.engine.dead_ends()
    }

    /// The last step in words, for less work than a whole snapshot.
    pub(crate) fn caption(&self) -> String {
        self.engine.caption()
    }

    /// The digit that the last step erased or overwrote.
    pub(crate) fn taken_back(&self) -> Option<Candidate> {
        self.engine.taken_back()
    }

    pub(crate) fn last_step(&self) -> Option<Step> {
        self.engine.bookkeeping().last_step
    }

    /// The memory that a copy takes.
    pub(super) fn bytes(&self) -> usize {
        size_of::<Self>() + self.engine.bytes()
    }
}

impl Clone for Search {
    fn clone(&self) -> Self {
        Self {
            engine: self.engine.boxed_clone(),
            trace: self.trace.clone(),
            ..*self
        }
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search")
            .field("algorithm", &self.algorithm)
            .field("counters", &self.counters())
            .field("outcome", &self.outcome())
            .finish_non_exhaustive()
    }
}
