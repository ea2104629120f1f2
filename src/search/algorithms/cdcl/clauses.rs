//! The clauses, and unit propagation by two watched literals.
//!
//! A clause can force nothing while two of its literals are not false. So it watches two, and is
//! looked at only when one of those becomes false. Taking literals back needs no work here.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::sync::Arc;

use super::assignment::Assignment;
use crate::board::Size;
use crate::search::{Clause, ImplicationGraph, Literal};

/// Past this many bytes of learned clauses, half are forgotten. A timeline holds many copies.
const MOST_LEARNED_BYTES: usize = 128 << 10;

#[derive(Clone)]
pub struct Clauses {
    size: Size,
    /// The puzzle's clauses, and then the learned ones.
    all: Vec<Watched>,
    given: usize,
    /// For each literal, the indices of the clauses that watch it.
    watchers: Box<[Vec<u16>]>,
    /// The clauses that were found to have one literal left, oldest first, each with that literal.
    units: VecDeque<(Literal, Arc<Clause>)>,
    learned_bytes: usize,
}

#[derive(Clone)]
struct Watched {
    clause: Arc<Clause>,
    /// A clause of one literal has it twice.
    watches: [Literal; 2],
    /// How many decision levels it spanned when it was learned. The fewer, the more use it is.
    glue: u16,
}

impl Watched {
    fn new(clause: Arc<Clause>, glue: u16) -> Self {
        let newest = clause.literals.len() - 1;
        Self {
            watches: [newest, newest.saturating_sub(1)].map(|index| clause.literals[index]),
            clause,
            glue,
        }
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + size_of::<Clause>() + size_of_val(&self.clause.literals[..])
    }
}

impl Clauses {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            all: Vec::new(),
            given: 0,
            watchers: vec![Vec::new(); 2 * size.candidate_count()].into(),
            units: VecDeque::new(),
            learned_bytes: 0,
        }
    }

    /// Adds one of the puzzle's clauses, whose literals have no value.
    pub fn add_given(&mut self, clause: Clause) {
        let clause = Arc::new(clause);
        if let [only] = clause.literals[..] {
            self.units.push_back((only, clause.clone()));
        }
        self.add(Watched::new(clause, 0));
        self.given += 1;
    }

    /// Adds a conflict's clause, which is the one unit clause after the jump. Returns how many others
    /// were forgotten to make room.
    pub fn add_learned(&mut self, graph: &ImplicationGraph) -> usize {
        let forgotten = match self.learned_bytes > MOST_LEARNED_BYTES {
            true => self.forget_half(),
            false => 0,
        };
        let clause = graph.clause.clone().expect("a conflict teaches a clause");
        let levels = graph.premises.chunk_by(|one, other| one.1 == other.1);
        let watched = Watched::new(clause.clone(), levels.count() as u16);
        self.units = [(watched.watches[0], clause)].into();
        self.learned_bytes += watched.bytes();
        self.add(watched);
        forgotten
    }

    fn add(&mut self, watched: Watched) {
        let (index, [one, other]) = (self.all.len() as u16, watched.watches);
        self.watchers[slot(one, self.size)].push(index);
        if other != one {
            self.watchers[slot(other, self.size)].push(index);
        }
        self.all.push(watched);
    }

    fn forget_half(&mut self) -> usize {
        let mut learned: Vec<_> = self.all.drain(self.given..).enumerate().collect();
        learned.sort_by_key(|(age, watched)| (watched.glue, Reverse(*age)));
        let forgotten = learned.split_off(learned.len() / 2).len();
        for watchers in &mut self.watchers {
            watchers.retain(|&index| usize::from(index) < self.given);
        }
        learned.sort_by_key(|&(age, _)| age);
        self.learned_bytes = learned.iter().map(|(_, it)| it.bytes()).sum();
        for (_, watched) in learned {
            self.add(watched);
        }
        forgotten
    }

    /// Looks at the clauses that watch a literal which has just become false.
    ///
    /// # Errors
    /// With the first of them that has no literal left.
    pub fn falsify(
        &mut self,
        literal: Literal,
        assignment: &Assignment,
    ) -> Result<(), Arc<Clause>> {
        let own = slot(literal, self.size);
        let mut next = 0;
        while let Some(&index) = self.watchers[own].get(next) {
            let Watched {
                clause, watches, ..
            } = &mut self.all[usize::from(index)];
            let other = watches[usize::from(watches[0] == literal)];
            let is_spare = |&&it: &&Literal| it != other && assignment.value(it) != Some(false);
            match assignment.value(other) {
                Some(true) => {}
                _ if let Some(&spare) = clause.literals.iter().find(is_spare) => {
                    *watches = [other, spare];
                    self.watchers[own].swap_remove(next);
                    self.watchers[slot(spare, self.size)].push(index);
                    continue;
                }
                Some(false) => return Err(clause.clone()),
                None => self.units.push_back((other, clause.clone())),
            }
            next += 1;
        }
        Ok(())
    }

    /// The oldest unit clause that is not yet true, and its literal.
    pub fn next_unit(&mut self, assignment: &Assignment) -> Option<(Literal, Arc<Clause>)> {
        let mut units = std::iter::from_fn(|| self.units.pop_front());
        units.find(|&(literal, _)| assignment.value(literal).is_none())
    }

    pub fn learned(&self) -> usize {
        self.all.len() - self.given
    }

    /// Copies share the puzzle's own clauses.
    pub fn heap_bytes(&self) -> usize {
        // Each list is an allocation of its own.
        const SMALLEST_LIST: usize = 32;
        let lists = self.watchers.iter().filter(|it| !it.is_empty()).count();
        size_of_val(&*self.watchers)
            + lists * SMALLEST_LIST
            + size_of_val(&self.all[..self.given])
            + self.learned_bytes
    }
}

#[inline]
fn slot(literal: Literal, size: Size) -> usize {
    2 * size.index_of(literal.candidate) + usize::from(literal.is_positive)
}
