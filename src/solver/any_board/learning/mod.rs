//! A search that learns a clause from each conflict.
//!
//! ```text
//! until its turn is over:
//!     propagate: singles, locked candidates, pairs, clauses, and then sums and the other constraints
//!     on a conflict:
//!         learn a clause, and take back guesses until that rules something out
//!     if the board is full:
//!         record it, and go on as from a conflict
//!     otherwise:
//!         now and then take back every guess
//!         guess where there are few options, and recent conflicts were
//! ```
//!
//! [`state`] is what a guess changes.

mod blame;
mod clauses;
mod guess;
mod learn;
mod propagate;
mod sets;
mod state;
mod total;

use fearless_simd::prelude::*;

use super::model::{Kind, Model};
use super::solutions::{Solutions, Stop};
use crate::board::{Candidate, Candidates, Cell, CellSet, Digit, DigitSet};
use crate::constraint::Unmet;
use crate::solver::Budget;
use crate::variant::Board;
use clauses::{Clauses, Literal};
use guess::Guesser;
use propagate::{Pending, Progress};
use state::{Reason, State};

/// Work is counted in steps of a few nanoseconds. This much is a node of the budget, as a guess or a
/// conflict is.
const WORK_PER_NODE: usize = 256;

/// The fewest conflicts from one restart to the next.
const SHORTEST_RUN: usize = 100;

pub struct Learner<'a> {
    model: &'a Model,
    state: State,
    pending: Pending,
    clauses: Clauses,
    /// The cells that were open before the first guess.
    open: Vec<Cell>,
    /// There is none until there is a conflict to learn from.
    guesser: Option<Guesser>,
    /// Room for the clause that is being learned.
    literals: Vec<Literal>,
    /// What has not yet been paid for.
    work: usize,
    /// Each solution counts as one too.
    conflicts: usize,
    /// Those that a sum found.
    by_sums: usize,
}

impl<'a> Learner<'a> {
    /// None if it is plain already that there is no solution.
    #[inline(always)]
    pub fn new(model: &'a Model, board: &Board, forbidden: &Candidates) -> Option<Self> {
        let variant = &model.variant;
        let mut domains =
            Candidates::from_fn(board.open(), |cell| variant.allowed(cell) - forbidden[cell]);
        let mut seen = [CellSet::EMPTY; Digit::COUNT];
        for Candidate { cell, digit } in board.digits() {
            domains[cell] = variant.allowed(cell) & DigitSet::only(digit);
            seen[digit.index()] |= model.peers[cell];
        }
        for digit in variant.digits() {
            for cell in seen[digit.index()] & board.open() {
                domains[cell] -= DigitSet::only(digit);
            }
        }
        if model.is_absurd || variant.cells().iter().any(|cell| domains[cell].is_empty()) {
            return None;
        }
        let state = State::new(model, domains);
        Some(Self {
            model,
            pending: Pending::new(model, &state),
            state,
            clauses: Clauses::default(),
            open: Vec::new(),
            guesser: None,
            literals: Vec::new(),
            work: 4 * variant.size().cell_count(),
            conflicts: 0,
            by_sums: 0,
        })
    }

    /// Between turns, the digits that the solutions still to be found can have. No constraint narrows them.
    pub fn root(&self) -> &Candidates {
        &self.state.now.domains
    }

    /// Whether many conflicts came from sums, or other choices among sets of digits.
    pub fn is_about_sums(&self) -> bool {
        10 * self.by_sums > self.conflicts
    }

    /// Takes a turn of this many conflicts, or less if `solutions` can remember no more.
    pub fn run<S: Simd>(
        &mut self,
        simd: S,
        conflicts: usize,
        budget: &mut Budget,
        solutions: &mut Solutions,
    ) -> Result<(), Stop> {
        let end = self.conflicts + conflicts;
        loop {
            let restart_at = end.min(self.conflicts + SHORTEST_RUN + self.conflicts / 100);
            simd.vectorize(
                #[inline(always)]
                || self.run_until(simd, restart_at, budget, solutions),
            )?;
            self.work += self.clauses.forget(&self.state.now.domains);
            if self.conflicts >= end || !solutions.may_repeat() {
                return Ok(());
            }
        }
    }

    /// Searches until there have been this many conflicts in all, and then takes back every guess.
    #[inline(always)]
    fn run_until<S: Simd>(
        &mut self,
        simd: S,
        conflicts: usize,
        budget: &mut Budget,
        solutions: &mut Solutions,
    ) -> Result<(), Stop> {
        loop {
            let may_go_on = match self.propagate(simd) {
                Ok(Progress::Paused) => true,
                Err(Unmet) => {
                    self.count_conflict();
                    self.pending.clear();
                    self.learn()
                }
                Ok(Progress::Stalled) if self.conflicts >= conflicts || !solutions.may_repeat() => {
                    self.state.back_to(0);
                    return Ok(());
                }
                Ok(Progress::Stalled) if self.guess(simd) => true,
                Ok(Progress::Stalled) => {
                    solutions.add(|cell| self.state.domain(cell))?;
                    self.conflicts += 1;
                    self.rule_out_solution()
                }
            };
            budget.spend(1 + (std::mem::take(&mut self.work) / WORK_PER_NODE) as u64)?;
            if !may_go_on {
                return Err(Stop::Finished);
            }
        }
    }

    #[inline(always)]
    fn count_conflict(&mut self) {
        let is_by_sum = match self.state.conflict().reason {
            Reason::Propagator(id) => {
                !matches!(self.model.propagators[usize::from(id)].kind, Kind::Plain(_))
            }
            reason => reason.is_broad(),
        };
        self.conflicts += 1;
        self.by_sums += usize::from(is_by_sum);
    }

    /// Returns false if the board is full.
    #[inline(always)]
    fn guess<S: Simd>(&mut self, simd: S) -> bool {
        let Self {
            model, state, open, ..
        } = self;
        if state.level() == 0 {
            let is_open = |cell| state.domain(cell).len() > 1;
            *open = model.variant.cells().filter(is_open).iter().collect();
        }
        self.work += open.len() / 2;
        let guess = match &self.guesser {
            Some(guesser) => guesser.guess(simd, open, model, state),
            None => guess::first_guess(open, model, state),
        };
        guess.is_some_and(|Candidate { cell, digit }| {
            state.save();
            state
                .keep(cell, DigitSet::only(digit), Reason::Guess)
                .is_ok()
        })
    }
}
