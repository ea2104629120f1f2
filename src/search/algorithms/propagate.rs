//! Constraint propagation: fill every digit that is forced, and guess only when none is.
//!
//! A digit is forced if it is a cell's only candidate (a *naked single*), or if it has only one
//! place in a row, column or box (a *hidden single*).
//!
//! ```text
//! solve():
//!     if the board is full: return true
//!     if a cell has no candidate, or a house has no place for a digit: return false
//!     cell, options = the first of these that exists:
//!         a naked single, and its digit
//!         a hidden single, and its digit
//!         the cell with the fewest candidates, and all of them
//!     for each of the options, lowest first:
//!         write the digit                              (a step: Placed)
//!         if solve(): return true
//!         erase the digit                              (a step: TookBack)
//!     return false
//! ```
//!
//! # From recursion to steps
//!
//! A [`Trail`] stands in for the call stack, as in [`backtrack`](super::backtrack). Propagation is
//! often written as a loop of its own. Here a single is a frame with one option, so each forced
//! digit is a step to watch, and is taken back like any other. A contradiction is a frame with no
//! option, which makes the next step take a digit back.

use super::{Algorithm, Order};
use crate::board::{Candidate, Candidates, Cell, CellSet, DigitSet, Grid, House};
use crate::logic::Contradiction;
use crate::search::engine::{Engine, Searcher, track};
use crate::search::history::StackLevel;
use crate::search::trail::{MAX_FRAMES, Trail};
use crate::search::{DeadEndKind, Orientation, Snapshot, Step, Subject};
use crate::text::{capitalised, or};

pub const ALGORITHM: Algorithm = Algorithm {
    name: "propagate",
    title: "Propagation",
    description: "Fills every digit that is forced, and guesses only when none is left.",
    pseudocode: &[
        "solve():",
        "  if the board is full: return true",
        "  if a cell or digit is stuck: return false",
        "  if a digit is forced: place it",
        "    if solve(): return true",
        "    take it back, and return false",
        "  for each digit of the tightest cell:",
        "    guess it; solve(), or take it back",
        "  return false, as all were tried",
    ],
    take_back_line: None,
    order: Order::Dynamic,
    steps_per_millisecond: 512,
    start: Propagate::start,
};

#[derive(Clone)]
struct Propagate {
    trail: Trail,
    empty_cells: CellSet,
    /// For each frame of the trail, what it must settle.
    subjects: [Subject; MAX_FRAMES],
    /// What was found on entering the current cell. The next step acts on it.
    next_finding: Option<Finding>,
    /// What the last step acted on.
    last_finding: Option<Finding>,
}

/// A reason for a step that the trail does not show. A naked single or a guess needs none.
#[derive(Clone, Copy)]
enum Finding {
    /// The current cell is the only place for its digit in this house.
    HiddenSingle(House),
    /// The board cannot be completed: `contradiction` says what is missing, and `cells` where.
    Contradiction {
        contradiction: Contradiction,
        cells: CellSet,
    },
}

impl Propagate {
    fn start(clues: &Grid, _: Orientation) -> Box<dyn Engine> {
        let mut searcher = Self {
            trail: Trail::new(clues),
            empty_cells: CellSet::ALL - clues.filled(),
            subjects: [Subject::Cell(Cell::at(0)); MAX_FRAMES],
            next_finding: None,
            last_finding: None,
        };
        searcher.enter_next_cell();
        track(clues, searcher)
    }

    /// The recursive call: looks for a contradiction, then for a single, and else guesses.
    fn enter_next_cell(&mut self) {
        let census = Census::of(&self.trail, self.empty_cells);
        let candidate_count = |&cell: &Cell| census.candidates[cell].len();
        let Some(cell) = self.empty_cells.iter().min_by_key(candidate_count) else {
            return;
        };
        let options = census.candidates[cell];
        let is_naked_single = options.len() == 1;
        let contradiction = if options.is_empty() {
            Some(Contradiction::Cell(cell))
        } else {
            census.digit_without_a_place(&self.trail)
        };

        if let Some(contradiction) = contradiction {
            let subject = Subject::of_contradiction(contradiction);
            let cells = subject.cells() & self.empty_cells;
            self.next_finding = Some(Finding::Contradiction {
                contradiction,
                cells,
            });
            self.enter(subject, cell, DigitSet::EMPTY);
        } else if !is_naked_single && let Some((house, single)) = census.hidden_single() {
            self.next_finding = Some(Finding::HiddenSingle(house));
            let subject = Subject::House(house, single.digit);
            self.enter(subject, single.cell, DigitSet::only(single.digit));
        } else {
            self.enter(Subject::Cell(cell), cell, options);
        }
    }

    fn enter(&mut self, subject: Subject, cell: Cell, options: DigitSet) {
        self.subjects[self.trail.depth()] = subject;
        self.trail.enter(cell, options);
    }
}

impl Searcher for Propagate {
    fn step(&mut self) -> Step {
        self.last_finding = self.next_finding.take();
        let step = self.trail.step();
        match step {
            Step::Placed(placement) => {
                self.empty_cells = self.empty_cells.without(placement.cell);
                self.enter_next_cell();
            }
            Step::TookBack(placement) => self.empty_cells = self.empty_cells.with(placement.cell),
            _ => {}
        }
        step
    }

    fn dead_ends(&self) -> CellSet {
        match self.last_finding {
            Some(Finding::Contradiction { cells, .. }) => cells,
            _ => CellSet::EMPTY,
        }
    }

    fn ran_out(&self, step: Step) -> Option<Subject> {
        match step {
            Step::Placed(_) => None,
            _ => Some(self.subjects[self.trail.dropped_depth(step)]),
        }
    }

    fn levels(&self) -> Vec<StackLevel> {
        let mut levels = self.trail.levels();
        for (level, &subject) in levels.iter_mut().zip(&self.subjects) {
            level.subject = subject;
        }
        levels
    }

    fn picture(&self) -> Snapshot {
        let area = match self.last_finding {
            Some(Finding::HiddenSingle(house)) => house.cells(),
            Some(Finding::Contradiction {
                contradiction: Contradiction::House(house, _),
                ..
            }) => house.cells(),
            _ => CellSet::EMPTY,
        };
        Snapshot {
            guesses: self.trail.guesses(),
            area,
            ..Snapshot::with_candidates(self.trail.grid())
        }
    }

    fn caption(&self, _: Step) -> String {
        let Candidate { cell, digit } = self.trail.latest_placement();
        let options = self.trail.latest_options();
        if let Some(Finding::HiddenSingle(house)) = self.last_finding {
            format!("Forced: in {house}, the {digit} fits only in {cell}.")
        } else if options.len() == 1 {
            format!("Forced: {cell} can only be {digit}.")
        } else {
            format!(
                "Nothing is forced. {} has the fewest candidates, {}: the guess is {digit}.",
                capitalised(cell),
                or(options.iter()),
            )
        }
    }

    fn code_line(&self, step: Step, dead_end: Option<DeadEndKind>) -> usize {
        match dead_end {
            Some(DeadEndKind::NothingFits) => 2,
            None if self.trail.latest_options().len() == 1 => 3,
            Some(DeadEndKind::AllTried) if self.trail.dropped_options(step).len() == 1 => 5,
            None => 7,
            Some(DeadEndKind::AllTried) => 8,
        }
    }
}

/// The candidates of the empty cells, counted by house.
struct Census {
    candidates: Candidates,
    /// For each house, the digits that have at least one place in it.
    once: [DigitSet; 27],
    /// For each house, the digits that have at least two places in it.
    twice: [DigitSet; 27],
}

impl Census {
    #[inline]
    fn of(trail: &Trail, empty_cells: CellSet) -> Self {
        let mut census = Self {
            candidates: Candidates::EMPTY,
            once: [DigitSet::EMPTY; 27],
            twice: [DigitSet::EMPTY; 27],
        };
        for cell in empty_cells.iter() {
            let digits = trail.candidates(cell);
            census.candidates[cell] = digits;
            for house in cell.houses().map(House::index) {
                census.twice[house] |= census.once[house] & digits;
                census.once[house] |= digits;
            }
        }
        census
    }

    /// The first digit that a house still needs, and has no place for.
    fn digit_without_a_place(&self, trail: &Trail) -> Option<Contradiction> {
        House::all().find_map(|house| {
            let needed = DigitSet::ALL - trail.digits_in(house);
            let digit = (needed - self.once[house.index()]).first()?;
            Some(Contradiction::House(house, digit))
        })
    }

    /// The first digit that has exactly one place in a house, with that house.
    fn hidden_single(&self) -> Option<(House, Candidate)> {
        House::all().find_map(|house| {
            let digit = (self.once[house.index()] - self.twice[house.index()]).first()?;
            let has_digit = |&cell: &Cell| self.candidates[cell].contains(digit);
            let cell = house.cells().iter().find(has_digit)?;
            Some((house, Candidate::new(cell, digit)))
        })
    }
}
