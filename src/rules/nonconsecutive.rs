//! No consecutive neighbours.

use serde::{Deserialize, Serialize};

use super::kropki::has_dot;
use super::parts::{Breach, Relation};
use super::{Context, Dependence, Kind};
use crate::board::{Cell, Filling, Size};
use crate::constraint::Constraint;

/// Neighbours never differ by 1, unless a dot of either colour joins them.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Nonconsecutive;

fn relation() -> Relation<impl Fn(i32, i32) -> bool> {
    Relation::new("be broken", |a: i32, b: i32| (a - b).abs() != 1)
}

impl Kind for Nonconsecutive {
    fn title(&self, _: Size) -> &'static str {
        "Non-consecutive"
    }

    fn name(&self, _: Size) -> String {
        "the non-consecutive rule".into()
    }

    fn meaning(&self, _: Size) -> String {
        "Digits side by side, with no dot between them, are never consecutive.".into()
    }

    fn dependence(&self) -> Option<Dependence> {
        Some(Dependence::Marks)
    }

    fn breach(&self, filling: &Filling, at: Cell, context: Context) -> Option<Breach> {
        relation().breach_by_neighbours(|pair| has_dot(pair, context), filling, at, context.size())
    }

    fn constraints(&self, context: Context) -> Vec<Constraint> {
        relation().constraints_on_neighbours(|pair| has_dot(pair, context), context.size())
    }
}
