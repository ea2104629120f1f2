//! What conflicts have taught.
//!
//! A *literal* says that a cell holds one of some digits, so one kind serves for "is 5", "is not 5" and
//! "is under 5". A *clause* says that one of its literals is true. It watches a digit of each of its
//! first two, and sleeps until such a digit goes.

use super::state::{Reason, State};
use crate::board::{Candidate, Candidates, Cell, Digit, DigitSet};
use crate::constraint::Unmet;

/// Half the learned clauses are forgotten once there are this many, and then ever more, up to a limit
/// that bounds the memory.
const FIRST_PURGE: usize = 500;
const MORE_PER_PURGE: usize = 30;
const MOST_LEARNED: usize = 10_000;

#[derive(Clone, Copy, Debug)]
pub struct Literal {
    pub cell: Cell,
    pub digits: DigitSet,
}

impl Literal {
    /// The digits by which it can still come true.
    #[inline(always)]
    fn left(self, domains: &Candidates) -> DigitSet {
        self.digits & domains[self.cell]
    }

    #[inline(always)]
    fn is_true(self, domains: &Candidates) -> bool {
        domains[self.cell].is_subset(self.digits)
    }
}

#[derive(Clone, Copy)]
struct Clause {
    start: u32,
    length: u16,
    /// How many levels its literals had. With few it is likely to be of use again. With 0 it is never forgotten.
    glue: u16,
    /// Whether it has had a part in a conflict since the last were forgotten.
    is_used: bool,
}

#[derive(Clone, Copy)]
struct Watch {
    clause: u32,
    /// Another of its literals. While that is true, the clause need not be read.
    blocker: Literal,
}

#[derive(Default)]
pub struct Clauses {
    clauses: Vec<Clause>,
    literals: Vec<Literal>,
    /// For each candidate that has had any, from the second place on.
    watches: Vec<Vec<Watch>>,
    /// Each candidate's place among those, or 0. There are none until there is a clause.
    places: Vec<u16>,
    /// The candidates that may have watches.
    watched: Candidates,
    purges: usize,
    /// How many clauses have no glue.
    permanent: usize,
}

#[inline(always)]
fn slot(cell: Cell, digit: Digit) -> usize {
    cell.slot() * Digit::COUNT + digit.index()
}

impl Clauses {
    #[inline(always)]
    pub fn literals(&self, clause: u32) -> &[Literal] {
        let Clause { start, length, .. } = self.clauses[clause as usize];
        &self.literals[start as usize..][..length.into()]
    }

    pub fn note_use(&mut self, clause: u32) {
        self.clauses[clause as usize].is_used = true;
    }

    /// Adds a clause of two literals or more, which watches these digits of its first two.
    pub fn add(&mut self, literals: &[Literal], watched: [Digit; 2], glue: usize) -> Reason {
        if self.watches.is_empty() {
            self.watches.push(Vec::new());
            self.places = vec![0; Cell::SLOTS * Digit::COUNT];
        }
        let clause = self.clauses.len() as u32;
        self.permanent += usize::from(glue == 0);
        self.clauses.push(Clause {
            start: self.literals.len() as u32,
            length: literals.len() as u16,
            glue: glue as u16,
            is_used: false,
        });
        self.literals.extend_from_slice(literals);
        for (index, digit) in watched.into_iter().enumerate() {
            let blocker = literals[1 - index];
            let candidate = Candidate::new(literals[index].cell, digit);
            self.watch(candidate, Watch { clause, blocker });
        }
        Reason::Clause(clause)
    }

    #[inline(always)]
    fn watch(&mut self, Candidate { cell, digit }: Candidate, watch: Watch) {
        self.watched[cell] |= DigitSet::only(digit);
        let place = &mut self.places[slot(cell, digit)];
        if *place == 0 {
            *place = self.watches.len() as u16;
            self.watches.push(Vec::new());
        }
        self.watches[usize::from(*place)].push(watch);
    }

    /// The digits of a cell whose going may wake a clause.
    #[inline(always)]
    pub fn watched(&self, cell: Cell) -> DigitSet {
        self.watched[cell]
    }

    /// Wakes the clauses that watched a candidate which has gone. Returns how many there were.
    #[inline(always)]
    pub fn wake(&mut self, cell: Cell, digit: Digit, state: &mut State) -> Result<usize, Unmet> {
        let own = usize::from(self.places[slot(cell, digit)]);
        let mut watches = std::mem::take(&mut self.watches[own]);
        let count = watches.len();
        let mut result = Ok(count);
        let mut kept = 0;
        for index in 0..count {
            let mut watch = watches[index];
            if result.is_ok() && !watch.blocker.is_true(&state.now.domains) {
                match self.visit(&mut watch, cell, state) {
                    Ok(Some(elsewhere)) => {
                        self.watch(elsewhere, watch);
                        continue;
                    }
                    Ok(None) => {}
                    Err(unmet) => result = Err(unmet),
                }
            }
            watches[kept] = watch;
            kept += 1;
        }
        watches.truncate(kept);
        self.watches[own] = watches;
        self.watched[cell] -= DigitSet(u16::from(kept == 0) << digit.index());
        result
    }

    /// Finds another candidate to watch or, if there is none, makes the other watched literal true.
    #[inline(always)]
    fn visit(
        &mut self,
        watch: &mut Watch,
        cell: Cell,
        state: &mut State,
    ) -> Result<Option<Candidate>, Unmet> {
        let Clause { start, length, .. } = self.clauses[watch.clause as usize];
        let literals = &mut self.literals[start as usize..][..length.into()];
        let domains = &state.now.domains;
        let own = usize::from(literals[0].cell != cell);
        let other = literals[1 - own];
        watch.blocker = other;
        if other.is_true(domains) {
            return Ok(None);
        }
        for index in 2..literals.len() {
            let literal = literals[index];
            if let Some(digit) = literal.left(domains).first() {
                literals.swap(own, index);
                return Ok(Some(Candidate::new(literal.cell, digit)));
            }
        }
        if let Some(digit) = literals[own].left(domains).first() {
            return Ok(Some(Candidate::new(cell, digit)));
        }
        state.keep(other.cell, other.digits, Reason::Clause(watch.clause))?;
        Ok(None)
    }

    /// Adds a clause of which at least two literals are open in `domains`, and none is true.
    fn add_open(&mut self, literals: &[Literal], domains: &Candidates, glue: usize) {
        let digit = |index: usize| literals[index].left(domains).first().expect("it is open");
        self.add(literals, [digit(0), digit(1)], glue);
    }

    /// Forgets the less useful half of the learned clauses, once there are many. No guess may stand,
    /// and `domains` must be propagated. Returns the work that it took.
    pub fn forget(&mut self, domains: &Candidates) -> usize {
        let learned = self.clauses.len() - self.permanent;
        let most = MOST_LEARNED.min(FIRST_PURGE + self.purges * MORE_PER_PURGE);
        if learned < most {
            return 0;
        }
        let kept = std::mem::take(&mut self.permanent) + learned / 2;
        self.purges += 1;
        let mut clauses = std::mem::take(&mut self.clauses);
        let literals = std::mem::take(&mut self.literals);
        self.watches.iter_mut().for_each(Vec::clear);
        clauses.sort_by_key(|it| (it.glue > 0, !it.is_used && it.glue > 2, it.glue, it.length));
        clauses.truncate(kept);

        let mut open = Vec::new();
        for Clause {
            start,
            length,
            glue,
            ..
        } in clauses
        {
            let all = &literals[start as usize..][..length.into()];
            if !all.iter().any(|it| it.is_true(domains)) {
                open.clear();
                open.extend(all.iter().filter(|it| !it.left(domains).is_empty()));
                self.add_open(&open, domains, glue.into());
            }
        }
        literals.len()
    }
}
