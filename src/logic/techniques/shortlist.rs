//! For finders that reach one result in very many ways: keeps the simplest way to each.

use std::collections::BTreeMap;
use std::ops::ControlFlow::Continue;

use super::finds::{Finds, Flow};
use crate::board::Candidate;
use crate::logic::deduction::Pattern;
use crate::logic::{Rating, Technique};

/// A pattern's rating, and then its size. Lower is simpler.
pub type Cost = (Rating, usize);

#[derive(Default)]
pub struct Shortlist(BTreeMap<Vec<Candidate>, (Cost, Pattern)>);

impl Shortlist {
    /// `pattern` is run only if it is the simplest so far to make these eliminations.
    pub fn add(
        &mut self,
        mut eliminations: Vec<Candidate>,
        cost: Cost,
        pattern: impl FnOnce() -> Pattern,
    ) {
        eliminations.sort_unstable();
        eliminations.dedup();
        let is_simplest = self
            .0
            .get(&eliminations)
            .is_none_or(|(best, _)| cost < *best);
        if is_simplest && !eliminations.is_empty() {
            self.0.insert(eliminations, (cost, pattern()));
        }
    }

    /// Offers them all, the simplest first.
    pub fn offer(self, finds: &mut Finds, technique: Technique) -> Flow {
        let mut entries: Vec<_> = self.0.into_iter().collect();
        entries.sort_by_key(|(_, (cost, _))| *cost);
        for (eliminations, ((rating, _), pattern)) in entries {
            finds
                .rated(rating)
                .eliminate(technique, eliminations, || pattern)?;
        }
        Continue(())
    }
}
