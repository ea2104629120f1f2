//! The solver for any board: a search that propagates before every guess.
//!
//! ```text
//! until enough solutions are found:
//!     propagate: singles, locked candidates, pairs, clauses, and then sums and the other constraints
//!     on a conflict, either:
//!         take back the last guess, and rule it out
//!         or learn a clause, and take back guesses until that rules something out
//!     if the board is full:
//!         record it, and go on as from a conflict
//!     otherwise:
//!         now and then take back every guess, keeping what they showed as clauses
//!         guess where there are few options, and recent conflicts were
//! ```
//!
//! [`model`] is what is set up once for a variant, [`state`] is what a guess changes, and [`schedule`]
//! chooses between backtracking and learning.
//!
//! The hot code is `#[inline(always)]`: only when inlined into the dispatch is it compiled for the
//! chosen instruction set.

mod backtrack;
mod blame;
mod clauses;
mod derive;
mod guess;
mod learn;
mod link;
mod model;
mod propagate;
mod queue;
mod schedule;
mod sets;
mod state;
mod total;

use fearless_simd::prelude::*;

pub use model::Model;

use super::visit::Visit;
use super::{Budget, GaveUp};
use crate::board::{Candidate, Candidates, Cell, DigitSet};
use crate::constraint::Unmet;
use crate::variant::Board;
use clauses::{Clauses, Literal};
use guess::{CandidateGuesser, CellGuesser};
use propagate::{Pending, Progress};
use schedule::{Mode, Schedule};
use state::{Reason, State};

/// Work is counted in steps of a few nanoseconds. This much is a node of the budget, as a guess or a
/// conflict is.
const WORK_PER_NODE: usize = 256;

struct Search<'a> {
    model: &'a Model,
    state: State,
    pending: Pending,
    clauses: Clauses,
    /// The cells that were open before the first guess.
    open: Vec<Cell>,
    by_cells: CellGuesser,
    /// Most searches end before it is needed.
    by_candidates: Option<CandidateGuesser>,
    /// Room for the clause that is being learned.
    literals: Vec<Literal>,
    /// What has not yet been paid for.
    work: usize,
}

/// Hands `visit` each solution that has none of the `forbidden` digits in the empty cells, until it says
/// to stop.
#[inline(always)]
pub fn each_solution<S: Simd>(
    simd: S,
    model: &Model,
    board: &Board,
    forbidden: &Candidates,
    budget: &mut Budget,
    visit: &mut Visit,
) -> Result<(), GaveUp> {
    let variant = &model.variant;
    let mut solution = *board.filling();
    // This pays for setting up.
    budget.spend(variant.size().get() as u64)?;
    let Some(mut search) = Search::new(model, board, forbidden) else {
        return Ok(());
    };
    let mut schedule = Schedule::new();
    loop {
        let may_go_on = match search.propagate(simd) {
            Ok(Progress::Paused) => true,
            Err(Unmet) => {
                schedule.count_conflict(model.is_by_sum(search.state.conflict().reason));
                search.pending.clear();
                match schedule.mode() {
                    Mode::Backtrack => search.backtrack_from_conflict(),
                    Mode::Learn => search.learn(),
                }
            }
            Ok(Progress::Stalled) if schedule.is_restart_due() => {
                schedule.begin_run();
                search.restart(schedule.keeps_clauses());
                true
            }
            Ok(Progress::Stalled) if search.guess(simd, schedule.mode()) => true,
            Ok(Progress::Stalled) => {
                for cell in board.open() {
                    solution.set(cell, search.state.domain(cell).first());
                }
                schedule.count_solution();
                visit(&solution).is_continue()
                    && match schedule.mode() {
                        Mode::Backtrack => search.backtrack(),
                        Mode::Learn => search.rule_out_solution(),
                    }
            }
        };
        let work = std::mem::take(&mut search.work);
        schedule.count_work(work);
        budget.spend(1 + (work / WORK_PER_NODE) as u64)?;
        if !may_go_on {
            return Ok(());
        }
    }
}

impl<'a> Search<'a> {
    /// None if it is plain already that there is no solution.
    fn new(model: &'a Model, board: &Board, forbidden: &Candidates) -> Option<Self> {
        let variant = &model.variant;
        let mut state = State::new(variant, model.houses.len());
        for cell in variant.cells() {
            let open = variant.digits() - forbidden[cell];
            let digits = board.get(cell).map_or(open, DigitSet::only) & variant.allowed(cell);
            state.keep(cell, digits, Reason::Guess).ok()?;
        }
        for link in &model.links {
            let allowed = model.tables[usize::from(link.table)].allowed(variant.digits());
            state.keep(link.to, allowed, Reason::Guess).ok()?;
        }
        let mut pending = Pending::new(model);
        (0..model.propagators.len()).for_each(|index| pending.propagators.insert(index));
        (!model.is_absurd).then(|| Self {
            model,
            state,
            pending,
            clauses: Clauses::default(),
            open: Vec::new(),
            by_cells: CellGuesser::new(model),
            by_candidates: None,
            literals: Vec::new(),
            work: model.links.len() + model.propagators.len(),
        })
    }

    /// Returns false if the board is full.
    #[inline(always)]
    fn guess<S: Simd>(&mut self, simd: S, mode: Mode) -> bool {
        let Self {
            model, state, open, ..
        } = self;
        if state.level() == 0 {
            let is_open = |cell| state.domain(cell).len() > 1;
            *open = model.variant.cells().filter(is_open).iter().collect();
        }
        self.work += open.len() / 2;
        let guess = match mode {
            Mode::Backtrack => self.by_cells.guess(open, state),
            Mode::Learn => {
                let new = || CandidateGuesser::new(&self.by_cells);
                self.by_candidates
                    .get_or_insert_with(new)
                    .guess(simd, open, model, state)
            }
        };
        guess.is_some_and(|Candidate { cell, digit }| {
            state.save();
            state
                .keep(cell, DigitSet::only(digit), Reason::Guess)
                .is_ok()
        })
    }

    /// Takes back every guess.
    fn restart(&mut self, keeps_clauses: bool) {
        self.note_refutations();
        self.state.back_to(0);
        self.work += self.clauses.forget(&self.state.now.domains, keeps_clauses);
    }
}
