//! Where a demand on some cells comes from: a rule, or a sum that follows from several.

use std::sync::Arc;

use crate::board::{CellSet, DigitSet, Filling, House};
use crate::constraint::Sum;
use crate::variant::RuleId;

/// Where a demand on some cells comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// A rule, or a part of one.
    Rule(RuleId),
    /// Innies and outies, or sums that are combined.
    Balance(Arc<Balance>),
}

/// An equation that is put together from others. Most of their cells cancel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Balance {
    /// Each of these adds to the total of all the digits.
    pub houses: Vec<House>,
    /// What is added to that, or taken from it.
    pub addends: Vec<Addend>,
}

/// A rule's sum, as a part of a [`Balance`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Addend {
    /// The rule.
    pub rule: RuleId,
    /// An equation that holds wherever the rule does.
    pub sum: Arc<Sum>,
    /// Whether it is taken away, as opposed to added.
    pub is_taken: bool,
}

impl Source {
    /// The rule, if it is just one.
    pub fn rule(&self) -> Option<RuleId> {
        match self {
            Self::Rule(rule) => Some(*rule),
            Self::Balance(_) => None,
        }
    }
}

impl Balance {
    /// The cells of its houses.
    pub(super) fn area(&self) -> CellSet {
        self.houses.iter().map(|house| house.cells()).collect()
    }

    /// The equation, on a board with these digits. It has filled cells too.
    pub(super) fn sum(&self, digits: DigitSet) -> Sum {
        let housed = self.houses.iter().flat_map(|house| house.cells());
        let mut terms = Vec::from_iter(housed.map(|cell| (cell, 1)));
        let mut total = self.houses.len() as i32 * digits.total();
        for addend in &self.addends {
            let sign = if addend.is_taken { -1 } else { 1 };
            let signed = |&(cell, weight): &(_, i32)| (cell, sign * weight);
            terms.extend(addend.sum.terms().iter().map(signed));
            total += sign * addend.sum.total();
        }
        terms.sort_unstable();
        Sum::new(terms, total)
    }
}

/// The same equation for the `open` cells alone. The others' `values` are taken from its total.
pub fn remainder(sum: &Sum, open: CellSet, values: &Filling) -> Sum {
    let (mut terms, known): (Vec<_>, Vec<_>) =
        sum.terms().iter().partition(|term| open.contains(term.0));
    let value = |&(cell, weight): &(_, i32)| Some(weight * values.value(cell)?);
    terms.sort_unstable();
    Sum::new(
        terms,
        sum.total() - known.iter().filter_map(value).sum::<i32>(),
    )
}

/// The same equation, with its sides exchanged.
pub fn negated(sum: &Sum) -> Sum {
    let terms = sum.terms().iter().map(|&(cell, weight)| (cell, -weight));
    Sum::new(terms, -sum.total())
}
