//! What to decide on, and when to start again.

use std::cmp::Reverse;

use super::assignment::Assignment;
use crate::board::{Candidate, Size};
use crate::search::ImplicationGraph;

/// How much each candidate has had to do with recent conflicts (VSIDS). Each conflict counts a
/// twentieth more than the one before, which is as if the older ones decayed.
#[derive(Clone)]
pub struct Activities {
    size: Size,
    of: Box<[u32]>,
    increment: u32,
}

impl Activities {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            of: vec![0; size.candidate_count()].into(),
            increment: 1 << 10,
        }
    }

    pub fn bump(&mut self, graph: &ImplicationGraph) {
        let premises = graph.premises.iter().map(|&(literal, _)| literal);
        for literal in premises.chain(graph.implied.iter().map(|it| it.literal)) {
            self.of[self.size.index_of(literal.candidate)] += self.increment;
        }
        self.increment += self.increment / 20;
        if self.increment > 1 << 26 {
            self.increment >>= 16;
            self.of.iter_mut().for_each(|activity| *activity >>= 16);
        }
    }

    pub fn is_active(&self, candidate: Candidate) -> bool {
        self.of[self.size.index_of(candidate)] > 0
    }

    /// A tie goes to the cell with the fewest candidates, and then to the first.
    pub fn most_active(&self, assignment: &Assignment) -> Candidate {
        let cells = assignment.board().open().iter();
        let candidates = cells.flat_map(|cell| Candidate::within(cell, assignment.digits_of(cell)));
        let rank = |&it: &Candidate| {
            let activity = self.of[self.size.index_of(it)];
            (Reverse(activity), assignment.digits_of(it.cell).len())
        };
        let best = candidates.min_by_key(rank);
        best.expect("a cell with no candidate is a conflict")
    }

    pub fn heap_bytes(&self) -> usize {
        size_of_val(&*self.of)
    }
}

/// Restarts come after 1, 1, 2, 1, 1, 2, 4, … times so many conflicts, which is Luby's sequence.
#[derive(Clone, Default)]
pub struct Restarts {
    pub count: u64,
    /// The conflicts since the last restart.
    conflicts: u64,
    last_step: Option<u64>,
}

impl Restarts {
    const UNIT: u64 = 16;

    pub fn count_conflict(&mut self) {
        self.conflicts += 1;
    }

    pub fn is_due(&self) -> bool {
        self.conflicts >= Self::UNIT * luby(self.count + 1)
    }

    pub fn restart(&mut self, step: u64) {
        self.count += 1;
        self.conflicts = 0;
        self.last_step = Some(step);
    }

    pub fn last_step(&self) -> Option<u64> {
        self.last_step
    }
}

/// The term with this number, from 1.
fn luby(number: u64) -> u64 {
    let half = 1 << number.ilog2();
    if number == 2 * half - 1 {
        half
    } else {
        luby(number - (half - 1))
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn lubys_sequence_repeats_itself_and_then_doubles() {
        let terms: Vec<u64> = (1..=15).map(super::luby).collect();
        assert_eq!(terms, [1, 1, 2, 1, 1, 2, 4, 1, 1, 2, 1, 1, 2, 4, 8]);
    }
}
