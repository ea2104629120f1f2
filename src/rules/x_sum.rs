//! X-sums.

use serde::{Deserialize, Serialize};

use super::parts::{Badge, Breach, Clue, Figure, Outside, misses};
use super::{Context, Kind};
use crate::board::{Cell, Digit, Filling, Size};
use crate::constraint::{Constraint, Sum};

/// The first X digits of a row or column add to a clue, where X is the first digit.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct XSum {
    /// Where the clue stands.
    pub cell: Outside,
    /// The sum.
    #[serde(default, skip_serializing_if = "Clue::is_empty")]
    pub value: Clue,
}

impl Kind for XSum {
    fn title(&self, _: Size) -> &'static str {
        "X-sums"
    }

    fn name(&self, size: Size) -> String {
        format!("the X-sum {}", self.cell.place(size))
    }

    fn meaning(&self, _: Size) -> String {
        "A number in a circle outside the grid is the sum of the first X digits from that side, where X is the first of them.".into()
    }

    fn demand(&self, _: Size) -> String {
        format!(
            "Its first X digits add to {}, where X is the first of them.",
            self.value
        )
    }

    fn outside(&self) -> Option<(Outside, &Clue)> {
        Some((self.cell, &self.value))
    }

    fn breach(&self, filling: &Filling, at: Cell, context: Context) -> Option<Breach> {
        let (cells, total) = (self.cell.facing(context.size()), self.value.number()?);
        let counted = cells[..=filling.get(cells[0])?.index()].iter().copied();
        let how = misses(total..=total, counted.clone(), filling, context.size())?;
        Breach::by(counted, how, filling, at)
    }

    fn constraints(&self, context: Context) -> Vec<Constraint> {
        let size = context.size();
        let (cells, total) = (self.cell.facing(size), self.value.number().unwrap_or(0));
        let case = |x: Digit| {
            let rest = cells[1..x.index() + 1].iter().copied().collect();
            let sum = Sum::of_different(rest, total - x.value(), size.digits().without(x));
            sum.is_possible().then(|| {
                vec![
                    Constraint::equals(cells[0], x.value()),
                    Constraint::Sum(sum),
                ]
            })
        };
        vec![Constraint::OneOf(
            size.digits().iter().filter_map(case).collect(),
        )]
    }

    fn figures(&self, context: Context) -> Vec<Figure> {
        context.outside_clue(self.clone(), Badge::Circle)
    }
}
