//! Sorts constraints by the code that narrows their cells.

use super::derive;
use super::sets::Sets;
use super::total::Total;
use crate::board::{Cell, CellSet, DigitSet};
use crate::constraint::{Constraint, Sum};
use crate::variant::Variant;

/// A constraint on more than two cells.
pub struct Propagator {
    pub cells: Vec<Cell>,
    pub kind: Kind,
    /// How long one run takes, roughly, in the time that following up one candidate does.
    pub cost: usize,
}

pub enum Kind {
    Sets(Sets),
    Total(Total),
    /// The first half of the cells holds the same digits as the second.
    Leftovers,
    /// It prunes as it does for everyone else.
    Plain(Constraint),
}

impl Propagator {
    /// The constraint must have a cell.
    pub fn new(constraint: &Constraint, variant: &Variant) -> Self {
        let cells = constraint.cells();
        let sees_the_rest = |cell| cells.without(cell).is_subset(variant.peers(cell));
        let all_differ = cells.len() <= variant.size().get() && cells.iter().all(sees_the_rest);
        let sets = || match constraint {
            Constraint::Sum(sum) => {
                plain_total(sum).map(|total| Sets::adding_to(cells.len(), total, variant.size()))
            }
            _ => digit_sets(constraint, cells).map(Sets::new),
        };
        let (cost, kind) = match (all_differ.then(sets).flatten(), constraint) {
            (Some(sets), _) => (
                8 + cells.len() * (1 + sets.by_sixteen().len()),
                Kind::Sets(sets),
            ),
            (None, Constraint::Sum(sum)) => {
                (4 * cells.len(), Kind::Total(Total::new(sum, variant)))
            }
            (None, _) => {
                let constraint = derive::completed(constraint, variant);
                (constraint.cost(), Kind::Plain(constraint))
            }
        };
        let cells = cells.iter().collect();
        Self { cells, kind, cost }
    }
}

/// What the digits add to, if they count once each.
fn plain_total(sum: &Sum) -> Option<i32> {
    let weigh = |weight: &i32| sum.terms().iter().all(|term| term.1 == *weight);
    [1, -1]
        .into_iter()
        .find(weigh)
        .map(|sign| sign * sum.total())
}

/// The sets, if all that the constraint says is that its cells hold one of them.
fn digit_sets(constraint: &Constraint, cells: CellSet) -> Option<Vec<DigitSet>> {
    let Constraint::OneOf(cases) = constraint else {
        return None;
    };
    let set = |case: &Vec<Constraint>| {
        let (Constraint::Contains(contains), others) = case.split_last()? else {
            return None;
        };
        let set: DigitSet = contains.digits.iter().copied().collect();
        let follows =
            |it: &_| matches!(it, Constraint::Allowed(_, digits) if set.is_subset(*digits));
        let fills = [set.len(), contains.digits.len()] == [cells.len(); 2];
        (fills && contains.cells == cells && others.iter().all(follows)).then_some(set)
    };
    cases.iter().map(set).collect()
}
