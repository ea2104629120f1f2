//! Solving as a person does: by the easiest technique that applies, with a reason for each step.
//!
//! ```text
//! solve():
//!     while the board is not full:
//!         if a cell has no candidate, or a house has no place for a digit: return false
//!         deduction = the easiest that any technique finds,
//!             or else a proof by cases; with several solutions, a digit from the exact solver
//!         if there is neither: return false
//!         write its digit, or rule out its candidates      (a step: Placed or RuledOut)
//!     return true
//! ```
//!
//! # From a loop to steps
//!
//! Every deduction is sound, so nothing is ever taken back, and there is no recursion to unroll.
//! The loop is the iterator [`Path`], which `explain` and `rate` follow too. A step takes its next
//! deduction, and keeps what is needed to draw it. Finding one may take seconds, so the worker has it
//! found beforehand, in a way that it can interrupt.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::{Algorithm, Entry, Order};
use crate::board::{Candidate, Candidates, CellSet, DigitSet};
use crate::logic::proof::Cancelled;
use crate::logic::{self, Deduction, Path, Position, Technique};
use crate::search::engine::{Engine, Searcher, track};
use crate::search::fit::Trial;
use crate::search::history::StackLevel;
use crate::search::{DeadEndKind, Orientation, Snapshot, Step, Subject};
use crate::solver::Budget;
use crate::variant::Board;

pub const ALGORITHM: Algorithm = Algorithm::new(ENTRY, Human::start);

const ENTRY: Entry = Entry {
    name: "human",
    title: "Like a person",
    description: "Takes the easiest technique that applies, draws its pattern and gives its reason.",
    pseudocode: &[
        "while the board is not full:",
        "  if a cell or digit is stuck: give up",
        "  find the easiest technique that applies",
        "  if it gives a digit: place it",
        "  if it rules candidates out: strike them",
        "  if none applies, with several solutions:",
        "    place a digit that the solver gives",
        "  if none applies, with none: give up",
    ],
    lines_with_rules: &[],
    take_back_line: None,
    order: Order::Dynamic,
    steps_per_millisecond: 1,
};

/// A generous estimate of the memory in one deduction's lists.
const DEDUCTION_BYTES: usize = 1024;

#[derive(Clone)]
struct Human {
    steps: Steps,
    /// The next deduction and the steps after it, if they were found beforehand.
    thought: Option<Box<(Option<Deduction>, Steps)>>,
    /// The deduction that the last step made.
    deduction: Option<Deduction>,
    /// The candidates before the last step, so that those it ruled out can still be drawn.
    candidates_before: Candidates,
    /// The digits written, oldest first.
    placements: Vec<Placement>,
    /// What could not be settled, and so ended the search.
    stuck: Option<Subject>,
}

/// Where the deductions come from.
#[derive(Clone)]
enum Steps {
    /// A [`Path`] asks the exact solver when it is made, so that waits for the first step.
    NotBegun(Box<Position>),
    Easiest(Box<Path>),
    /// A whole solution that was planned beforehand. Copies share it.
    Planned {
        all: Arc<[Deduction]>,
        taken: usize,
        position: Box<Position>,
    },
}

impl Steps {
    fn position(&self) -> &Position {
        match self {
            Self::Easiest(path) => Path::position(path),
            Self::NotBegun(position) | Self::Planned { position, .. } => position,
        }
    }

    fn has_given_up(&self) -> bool {
        matches!(self, Self::Easiest(path) if path.gave_up())
    }

    /// The next deduction, if there is one, and the steps after it.
    fn next(&self, go_on: &dyn Fn() -> bool) -> Result<(Option<Deduction>, Self), Cancelled> {
        let mut after = self.clone();
        Ok((after.advance(go_on)?, after))
    }

    fn advance(&mut self, go_on: &dyn Fn() -> bool) -> Result<Option<Deduction>, Cancelled> {
        let deduction = match self {
            Self::NotBegun(position) => {
                let path =
                    logic::explain_within(position.grid(), &mut Budget::full().watched(go_on));
                if path.gave_up() && !go_on() {
                    return Err(Cancelled);
                }
                *self = Self::Easiest(path.into());
                self.advance(go_on)?
            }
            Self::Easiest(path) => path.next_watched(&mut |_| {
                if go_on() {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            })?,
            Self::Planned {
                all,
                taken,
                position,
            } => all.get(*taken).cloned().inspect(|deduction| {
                *taken += 1;
                position.apply(deduction);
            }),
        };
        Ok(deduction)
    }
}

/// A search that takes these steps, and not the easiest.
pub fn following(clues: &Board, all: Arc<[Deduction]>) -> Box<dyn Engine> {
    let position = Position::new(clues).into();
    Human::with_steps(
        clues,
        Steps::Planned {
            all,
            taken: 0,
            position,
        },
    )
}

/// A search that takes the steps of a path.
pub fn along(path: Path) -> Box<dyn Engine> {
    let clues = Path::position(&path).grid().clone();
    Human::with_steps(&clues, Steps::Easiest(path.into()))
}

#[derive(Clone, Copy)]
struct Placement {
    candidate: Candidate,
    /// The other candidates of a trial's cell. A deduced digit has none.
    alternatives: DigitSet,
}

impl Placement {
    fn is_trial(&self) -> bool {
        !self.alternatives.is_empty()
    }

    fn level(&self) -> StackLevel {
        let cell = self.candidate.cell;
        let mut options = vec![self.candidate];
        options.extend(Candidate::within(cell, self.alternatives));
        StackLevel {
            subject: Subject::Cell(cell),
            options,
        }
    }
}

impl Human {
    fn start(clues: &Board, _: Orientation) -> Box<dyn Engine> {
        Self::with_steps(clues, Steps::NotBegun(Position::new(clues).into()))
    }

    fn with_steps(clues: &Board, steps: Steps) -> Box<dyn Engine> {
        let searcher = Self {
            steps,
            thought: None,
            deduction: None,
            candidates_before: clues.candidates(),
            placements: Vec::new(),
            stuck: None,
        };
        track(clues, searcher)
    }

    fn grid(&self) -> &Board {
        self.steps.position().grid()
    }

    /// On a board with no solution, a digit that is forced may break a rule.
    fn rule_against(&self, deduction: &Deduction) -> Option<Subject> {
        let Candidate { cell, digit } = deduction.placement?;
        let (rule, _) = Trial::new(self.grid(), cell).breach(digit)?;
        Some(Subject::Rule(rule))
    }
}

impl Searcher for Human {
    fn step(&mut self) -> Step {
        self.candidates_before = *self.steps.position().candidates();
        // Only a rule can refuse a deduction, so with none the steps need no copy to fall back on.
        let has_rules = !self.steps.position().variant().rules().is_empty();
        if self.thought.is_none() && !has_rules {
            self.deduction = self.steps.advance(&|| true).expect("nothing interrupts it");
        } else {
            self.think(&|| true);
            let (deduction, after) = *self.thought.take().expect("nothing interrupts it");
            if let Some(rule) = deduction.as_ref().and_then(|it| self.rule_against(it)) {
                (self.deduction, self.stuck) = (None, Some(rule));
                return Step::Exhausted;
            }
            (self.deduction, self.steps) = (deduction, after);
        }
        let Some(deduction) = &self.deduction else {
            let contradiction = self.steps.position().contradiction();
            self.stuck = contradiction.map(Subject::of_contradiction);
            let is_unsettled = self.stuck.is_none() && self.steps.has_given_up();
            return if is_unsettled {
                Step::Idle
            } else {
                Step::Exhausted
            };
        };
        let Some(candidate) = deduction.placement else {
            return Step::RuledOut;
        };
        let alternatives = if deduction.technique == Technique::Trial {
            self.candidates_before[candidate.cell].without(candidate.digit)
        } else {
            DigitSet::EMPTY
        };
        self.placements.push(Placement {
            candidate,
            alternatives,
        });
        Step::Placed(candidate)
    }

    fn think(&mut self, go_on: &dyn Fn() -> bool) -> bool {
        if self.thought.is_none() {
            self.thought = self.steps.next(go_on).ok().map(Box::new);
        }
        self.thought.is_some()
    }

    fn dead_ends(&self) -> CellSet {
        let cells = |stuck: Subject| stuck.cells(self.grid().variant()) & self.grid().open();
        self.stuck.map_or(CellSet::EMPTY, cells)
    }

    fn ran_out(&self, _: Step) -> Option<Subject> {
        self.stuck
    }

    fn levels(&self) -> Vec<StackLevel> {
        self.placements.iter().map(Placement::level).collect()
    }

    fn picture(&self) -> Snapshot {
        let trials = self
            .placements
            .iter()
            .filter(|placement| placement.is_trial());
        Snapshot {
            candidates: Some(self.candidates_before),
            guesses: trials.map(|trial| trial.candidate.cell).collect(),
            deduction: self.deduction.clone(),
            ..Snapshot::of(self.grid().clone())
        }
    }

    fn caption(&self, step: Step) -> String {
        if let Some(deduction) = &self.deduction {
            format!("{}. {deduction}", deduction.technique)
        } else if step == Step::Idle {
            "No technique applies, and the exact solver gave up, so the search stops here.".into()
        } else {
            "No technique applies, and the exact solver finds that every trial fails: no solution."
                .into()
        }
    }

    fn code_line(&self, step: Step, dead_end: Option<DeadEndKind>) -> usize {
        match step {
            Step::Exhausted if dead_end.is_some() => 1,
            Step::Placed(_) if self.placements.last().is_some_and(Placement::is_trial) => 6,
            Step::Placed(_) => 3,
            Step::RuledOut => 4,
            _ => 7,
        }
    }

    fn heap_bytes(&self) -> usize {
        DEDUCTION_BYTES + size_of::<Path>() + size_of_val(&self.placements[..])
    }
}
