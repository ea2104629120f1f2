//! Finds the fillings of a part by trying them.

use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::RangeInclusive;

use super::Part;
use super::small_sum::{Digits, SmallSum};
use crate::board::{Candidates, DigitSet};
use crate::constraint::{Constraint, Sum};

/// How many digits the search for one way may try.
pub const TRIES: usize = 200;

/// How a search ended early.
#[derive(PartialEq)]
pub enum Stop {
    /// Its visitor had seen enough.
    Enough,
    /// It used up its tries.
    Spent,
}

/// A search of one part.
pub struct Search<'a, F> {
    pub part: &'a Part,
    /// How many more digits it may try.
    pub tries: usize,
    /// The digits that a cell tries last.
    pub last: &'a Candidates,
    /// Is given each filling, as domains of one digit each.
    pub visit: F,
}

impl<F: FnMut(&Candidates) -> ControlFlow<Stop>> Search<'_, F> {
    /// Visits every filling within `domains`, once for each case that it meets.
    pub fn run(&mut self, domains: &Candidates) -> ControlFlow<Stop> {
        if let Some((sum, digits)) = self.part.small_sum(domains) {
            let mut filling = *domains;
            return sum.search(digits, &Digits::default(), &mut |digits| {
                sum.write(digits, &mut filling);
                (self.visit)(&filling)
            });
        }
        let mut cases = self.part.cases.iter();
        cases.try_for_each(|case| self.extend(case, *domains))
    }

    fn extend(&mut self, case: &[Constraint], mut domains: Candidates) -> ControlFlow<Stop> {
        if self.part.settle(case, &mut domains).is_none() {
            return Continue(());
        }
        let open = self
            .part
            .cells
            .iter()
            .filter(|&cell| domains[cell].single().is_none());
        let Some(cell) = open.min_by_key(|&cell| domains[cell].len()) else {
            return (self.visit)(&domains);
        };
        let (first, last) = (
            domains[cell] - self.last[cell],
            domains[cell] & self.last[cell],
        );
        for digit in first.iter().chain(last) {
            if self.tries == 0 {
                return Break(Stop::Spent);
            }
            self.tries -= 1;
            domains[cell] = DigitSet::only(digit);
            self.extend(case, domains)?;
        }
        Continue(())
    }
}

impl Part {
    /// A way within `domains`, with the digits in `last` tried last. If the tries run out, it is
    /// just the cells that have one digit.
    pub(super) fn find(
        &self,
        domains: &Candidates,
        last: &Candidates,
        tries: usize,
    ) -> Option<Candidates> {
        let mut found = None;
        let visit = |filling: &Candidates| {
            found = Some(*filling);
            Break(Stop::Enough)
        };
        let mut search = Search {
            part: self,
            tries,
            last,
            visit,
        };
        if search.run(domains) == Break(Stop::Spent) {
            let single = |cell| domains[cell].single().into_iter().collect();
            return Some(Candidates::from_fn(self.cells, single));
        }
        found
    }

    /// What pruning alone leaves of `domains`, unless that shows that there is no way.
    pub(super) fn pruned(&self, domains: &Candidates) -> Option<Candidates> {
        let settled = self.cases.iter().filter_map(|case| {
            let mut domains = *domains;
            self.settle(case, &mut domains).map(|()| domains)
        });
        settled.reduce(|one, other| Candidates::from_fn(self.cells, |cell| one[cell] | other[cell]))
    }

    /// The sum that it is, with its digits, if they have few fillings.
    pub(super) fn small_sum(&self, domains: &Candidates) -> Option<(&SmallSum, Digits)> {
        let sum = self.small_sum.as_ref()?;
        Some((sum, sum.digits(domains)?))
    }

    /// Prunes until nothing changes, unless that shows that the case cannot be met.
    fn settle(&self, case: &[Constraint], domains: &mut Candidates) -> Option<()> {
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for constraint in case {
                has_changed |= !constraint.prune(domains).ok()?.is_empty();
            }
            for &(cell, peers) in &self.peers {
                let digits = domains[cell];
                if digits.without(digits.first()?).is_empty() {
                    for peer in peers {
                        has_changed |= domains[peer].meets(digits);
                        domains[peer] -= digits;
                    }
                }
            }
        }
        let is_in_range = |constraint: &Constraint| match constraint {
            Constraint::Sum(sum) if sum.terms().len() > 3 => {
                self.reaches(sum, domains) == Some(true)
            }
            _ => true,
        };
        (self.cliques.have_room(domains) && case.iter().all(is_in_range)).then_some(())
    }

    fn reaches(&self, sum: &Sum, domains: &Candidates) -> Option<bool> {
        let [added, taken] = self.sides(sum, domains)?;
        Some((added.start() - taken.end()..=added.end() - taken.start()).contains(&sum.total()))
    }

    /// What the cells with a positive weight in a sum can add to, and what those with a negative one can.
    pub fn sides(&self, sum: &Sum, domains: &Candidates) -> Option<[RangeInclusive<i32>; 2]> {
        let side = |sign: i32| {
            let terms = sum
                .terms()
                .iter()
                .map(|&(cell, weight)| (cell, sign * weight));
            self.cliques
                .range(terms.filter(|&(_, weight)| weight > 0), domains)
        };
        Some([side(1)?, side(-1)?])
    }
}
