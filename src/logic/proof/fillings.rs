//! The checker's test of a clause: it tries the fillings, and asks the rules' plain meaning.

use std::collections::BTreeMap;

use super::{Addend, Balance, Clause, Source};
use crate::board::{Candidates, Cell, CellSet, DigitSet, Filling};
use crate::variant::{RuleId, Variant};

/// The search took [`Clause::MOST_TRIES`], and has no answer.
pub struct TooMany;

/// Whether some filling of a clause, with these `digits` in each cell, meets it.
pub fn has_filling(
    variant: &Variant,
    clause: &Clause,
    digits: &Candidates,
) -> Result<bool, TooMany> {
    match &clause.source {
        &Source::Rule(rule) => {
            let fails = |filling: &Filling, cell| breaks(variant, rule, filling, cell);
            can_fill(
                variant,
                [clause.cells, marked(variant, rule)],
                digits,
                &fails,
            )
        }
        Source::Balance(balance) => {
            let equation = Equation::of_balance(variant, balance);
            let fails = |filling: &Filling, _| equation.holds_in(filling) == Some(false);
            can_fill(variant, [equation.cells(), clause.cells], digits, &fails)
        }
    }
}

/// Whether some filling meets an addend's rule and yet misses its sum.
pub fn has_exception(
    variant: &Variant,
    addend: &Addend,
    digits: &Candidates,
) -> Result<bool, TooMany> {
    let mut equation = Equation::default();
    equation.add(addend, 1);
    let is_no_exception = |filling: &Filling, cell| {
        equation.holds_in(filling) == Some(true) || breaks(variant, addend.rule, filling, cell)
    };
    can_fill(
        variant,
        [equation.cells(), marked(variant, addend.rule)],
        digits,
        &is_no_exception,
    )
}

fn marked(variant: &Variant, rule: RuleId) -> CellSet {
    variant.rule(rule).cells(variant.size())
}

/// Whether the digit in `cell` breaks a rule. A rule is asked only about its own cells.
fn breaks(variant: &Variant, rule: RuleId, filling: &Filling, cell: Cell) -> bool {
    variant.rules_on(cell).contains(&rule)
        && variant
            .rule(rule)
            .breach(filling, cell, variant.context())
            .is_some()
}

/// Each cell's digit times its weight, added up, is the total.
#[derive(Default)]
struct Equation {
    weights: BTreeMap<Cell, i64>,
    total: i64,
}

impl Equation {
    fn of_balance(variant: &Variant, balance: &Balance) -> Self {
        let mut equation = Self::default();
        for house in &balance.houses {
            for (cell, digit) in house.cells().iter().zip(variant.digits()) {
                *equation.weights.entry(cell).or_default() += 1;
                equation.total += i64::from(digit.get());
            }
        }
        for addend in &balance.addends {
            equation.add(addend, if addend.is_taken { -1 } else { 1 });
        }
        equation.weights.retain(|_, weight| *weight != 0);
        equation
    }

    fn add(&mut self, addend: &Addend, sign: i64) {
        for &(cell, weight) in addend.sum.terms() {
            *self.weights.entry(cell).or_default() += sign * i64::from(weight);
        }
        self.total += sign * i64::from(addend.sum.total());
    }

    fn cells(&self) -> CellSet {
        self.weights.keys().copied().collect()
    }

    /// It is not known while one of its cells is empty.
    fn holds_in(&self, filling: &Filling) -> Option<bool> {
        let term =
            |(&cell, weight): (&Cell, &i64)| Some(weight * i64::from(filling.get(cell)?.get()));
        Some(self.weights.iter().map(term).sum::<Option<i64>>()? == self.total)
    }
}

/// Whether the cells can be filled so that no digit `fails`. A line that holds is nearly always settled
/// by the `first` cells, so the `others` come last.
fn can_fill(
    variant: &Variant,
    [first, others]: [CellSet; 2],
    digits: &Candidates,
    fails: &dyn Fn(&Filling, Cell) -> bool,
) -> Result<bool, TooMany> {
    let mut order = Vec::from_iter(first | others);
    order.sort_by_key(|&cell| (!first.contains(cell), digits[cell].len()));
    let mut search = Search {
        variant,
        digits,
        fails,
        filling: Filling::EMPTY,
        tries: 0,
    };
    search.can_fill(&order)
}

struct Search<'a> {
    variant: &'a Variant,
    digits: &'a Candidates,
    fails: &'a dyn Fn(&Filling, Cell) -> bool,
    filling: Filling,
    tries: u64,
}

impl Search<'_> {
    fn can_fill(&mut self, empty: &[Cell]) -> Result<bool, TooMany> {
        let filled = self.filling.filled();
        let Some((&cell, rest)) = empty.split_first() else {
            return Ok(!filled.iter().any(|cell| (self.fails)(&self.filling, cell)));
        };
        let peers = self.variant.peers(cell) & filled;
        let taken: DigitSet = peers.iter().filter_map(|it| self.filling.get(it)).collect();
        for digit in self.digits[cell] - taken {
            self.tries += 1;
            if self.tries > Clause::MOST_TRIES {
                return Err(TooMany);
            }
            self.filling.set(cell, Some(digit));
            if !(self.fails)(&self.filling, cell) && self.can_fill(rest)? {
                return Ok(true);
            }
        }
        self.filling.set(cell, None);
        Ok(false)
    }
}
