//! Between lines.

use serde::{Deserialize, Serialize};

use super::parts::{Breach, Figure, Lines, Pen, Shape, Tint};
use super::{Context, Kind};
use crate::board::{Cell, Filling, Size};
use crate::constraint::Constraint;

/// The digits on a line lie strictly between those at its ends.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Between {
    /// Its paths.
    pub lines: Lines,
}

impl Kind for Between {
    fn title(&self, _: Size) -> &'static str {
        "Between"
    }

    fn name(&self, _: Size) -> String {
        "the between line".into()
    }

    fn meaning(&self, _: Size) -> String {
        "Digits on a line that joins two grey circles lie strictly between the digits in the circles."
            .into()
    }

    fn demand(&self, _: Size) -> String {
        "Its digits lie strictly between the two in its circles.".into()
    }

    fn lines(&self) -> Option<&Lines> {
        Some(&self.lines)
    }

    fn breach(&self, filling: &Filling, at: Cell, context: Context) -> Option<Breach> {
        self.lines.ends_and_inner().find_map(|(ends, inner)| {
            let values = || inner.iter().filter_map(|&cell| filling.value(cell));
            let (lowest, highest) = (values().min()?, values().max()?);
            let fits = |[low, high]: [Cell; 2]| {
                filling.value(low).unwrap_or(1) < lowest
                    && highest
                        < filling
                            .value(high)
                            .unwrap_or(context.size().highest().value())
            };
            if fits(ends) || fits([ends[1], ends[0]]) {
                return None;
            }
            Breach::by(
                inner.iter().copied().chain(ends),
                "not lie between its ends",
                filling,
                at,
            )
        })
    }

    fn constraints(&self, context: Context) -> Vec<Constraint> {
        let below = |pair| Constraint::pair(pair, context.size(), |a, b| a < b);
        let constraint = |([one, other], inner): ([Cell; 2], &[Cell])| {
            let case = |low, high| {
                inner
                    .iter()
                    .flat_map(|&cell| [below([low, cell]), below([cell, high])])
                    .collect()
            };
            Constraint::OneOf(vec![case(one, other), case(other, one)])
        };
        self.lines.ends_and_inner().map(constraint).collect()
    }

    fn figures(&self, _: Context) -> Vec<Figure> {
        let circle = |centre| Shape::disc(centre, 0.8, Tint::Shade);
        self.lines.joining(Pen::solid(0.05, Tint::Grey), circle)
    }
}
