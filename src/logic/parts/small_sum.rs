//! The fillings of a sum of a few cells. Trying digits is many times as quick here as pruning after each.

use std::ops::ControlFlow::{self, Break, Continue};

use crate::board::{Candidates, Cell, Digit, DigitSet};
use crate::constraint::Sum;
use crate::variant::Variant;

const MOST_TERMS: usize = 16;

/// A sum is small if all its cells but the widest have at most so many fillings. Five of nine digits do.
const MOST_FILLINGS: usize = 6_561;

/// The digits of each term.
pub type Digits = [DigitSet; MOST_TERMS];

#[derive(Debug)]
pub struct SmallSum {
    terms: Vec<Term>,
    total: i32,
}

#[derive(Debug)]
struct Term {
    cell: Cell,
    weight: i32,
    /// The indexes of the other terms that it sees.
    peers: Vec<usize>,
}

impl SmallSum {
    /// The sum with its cells in reading order, unless it has too many.
    pub fn of(variant: &Variant, sum: &Sum) -> Option<Self> {
        let mut terms = sum.terms().to_vec();
        terms.sort_unstable();
        let term = |&(cell, weight): &(Cell, i32)| {
            let sees = |&other: &usize| variant.peers(cell).contains(terms[other].0);
            Term {
                cell,
                weight,
                peers: (0..terms.len()).filter(sees).collect(),
            }
        };
        let total = sum.total();
        (1..=MOST_TERMS).contains(&terms.len()).then(|| Self {
            terms: terms.iter().map(term).collect(),
            total,
        })
    }

    /// Its terms' digits, if they have few enough fillings.
    pub fn digits(&self, domains: &Candidates) -> Option<Digits> {
        let (mut digits, mut fillings, mut widest) = (Digits::default(), 1_usize, 1);
        for (digits, term) in digits.iter_mut().zip(&self.terms) {
            *digits = domains[term.cell];
            fillings = fillings.saturating_mul(digits.len());
            widest = widest.max(digits.len());
        }
        (fillings <= MOST_FILLINGS * widest).then_some(digits)
    }

    /// The same digits as domains.
    pub fn write(&self, digits: &Digits, domains: &mut Candidates) {
        for (&digits, term) in digits.iter().zip(&self.terms) {
            domains[term.cell] = digits;
        }
    }

    /// The digits that each term has in some filling, and those that every filling has in a term that had
    /// a choice. It is `None` if there is no filling.
    pub fn support(&self, mut digits: Digits) -> Option<(Digits, DigitSet)> {
        let count = self.terms.len();
        let is_open = digits.map(|it| it.single().is_none());
        let held = |filling: &Digits| {
            (0..count)
                .filter(|&it| is_open[it])
                .map(|it| filling[it])
                .collect::<DigitSet>()
        };
        let find = |digits: &Digits, last: &Digits| {
            self.search(*digits, last, &mut |it| Break(*it))
                .break_value()
        };
        let mut used = find(&digits, &digits)?;
        let mut required = held(&used);
        for index in 0..count {
            loop {
                let mut unused = digits;
                unused[index] -= used[index];
                let Some(filling) = find(&unused, &used) else {
                    break digits[index] = used[index];
                };
                (0..count).for_each(|index| used[index] |= filling[index]);
                required &= held(&filling);
            }
        }
        for digit in required {
            let without = std::array::from_fn(|it| {
                if is_open[it] {
                    used[it].without(digit)
                } else {
                    used[it]
                }
            });
            if required.contains(digit)
                && let Some(filling) = find(&without, &used)
            {
                required &= held(&filling);
            }
        }
        Some((used, required))
    }

    /// Visits every filling. A term tries its digits in `last` last.
    pub fn search<B>(
        &self,
        mut digits: Digits,
        last: &Digits,
        visit: &mut impl FnMut(&Digits) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        for (index, term) in self.terms.iter().enumerate() {
            if digits[index].is_empty() {
                return Continue(());
            }
            if let Some(only) = digits[index].single() {
                term.peers
                    .iter()
                    .for_each(|&peer| digits[peer] -= DigitSet::only(only));
            }
        }
        let mut later = [(0, 0); MOST_TERMS];
        for index in (1..self.terms.len()).rev() {
            let ends = [digits[index].first(), digits[index].last()];
            let [one, other] = ends.map(|it| self.terms[index].weight * it.map_or(0, Digit::value));
            later[index - 1] = (
                later[index].0 + one.min(other),
                later[index].1 + one.max(other),
            );
        }
        Search {
            terms: &self.terms,
            digits,
            last,
            later,
            filling: Digits::default(),
        }
        .fill(0, self.total, visit)
    }
}

struct Search<'a> {
    terms: &'a [Term],
    digits: Digits,
    last: &'a Digits,
    /// The least and the most that the terms after each can add to.
    later: [(i32, i32); MOST_TERMS],
    /// The digits so far. A later term has none.
    filling: Digits,
}

impl Search<'_> {
    /// Gives digits to the terms from `index` on, so that they make the `total`.
    fn fill<B>(
        &mut self,
        index: usize,
        total: i32,
        visit: &mut impl FnMut(&Digits) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let Some(term) = self.terms.get(index) else {
            return visit(&self.filling);
        };
        let (least, most) = self.later[index];
        let left = |digit: Digit| total - term.weight * digit.value();
        let mut digits = match term.weight {
            1 => self.digits[index] & DigitSet::within(total - most..=total - least),
            -1 => self.digits[index] & DigitSet::within(least - total..=most - total),
            _ => self.digits[index].filter(|digit| (least..=most).contains(&left(digit))),
        };
        for &peer in &term.peers {
            digits -= self.filling[peer];
        }
        while let Some(digit) = (digits - self.last[index]).first().or(digits.first()) {
            digits = digits.without(digit);
            self.filling[index] = DigitSet::only(digit);
            self.fill(index + 1, left(digit), visit)?;
        }
        self.filling[index] = DigitSet::EMPTY;
        Continue(())
    }
}
