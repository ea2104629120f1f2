//! Sandwich clues.

use serde::{Deserialize, Serialize};

use super::parts::{Badge, Breach, Clue, Figure, Outside, misses};
use super::{Context, Kind};
use crate::board::{Cell, DigitSet, Filling, Size};
use crate::constraint::{Constraint, Sum};

/// The digits between the 1 and the highest digit of a row or column add to a clue.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Sandwich {
    /// Where the clue stands.
    pub cell: Outside,
    /// The sum, which may be 0.
    #[serde(default, skip_serializing_if = "Clue::is_empty")]
    pub value: Clue,
}

impl Kind for Sandwich {
    fn title(&self, _: Size) -> &'static str {
        "Sandwich"
    }

    fn name(&self, size: Size) -> String {
        format!("the sandwich {}", self.cell.place(size))
    }

    fn meaning(&self, size: Size) -> String {
        format!(
            "A plain number outside the grid is the sum of the digits between the 1 and the {} in its row or column.",
            size.highest()
        )
    }

    fn demand(&self, size: Size) -> String {
        format!(
            "The digits between its 1 and its {} add to {}.",
            size.highest(),
            self.value
        )
    }

    fn outside(&self) -> Option<(Outside, &Clue)> {
        Some((self.cell, &self.value))
    }

    fn breach(&self, filling: &Filling, at: Cell, context: Context) -> Option<Breach> {
        let size = context.size();
        let (cells, total) = (self.cell.facing(size), self.value.number()?);
        let place = |value| {
            cells
                .iter()
                .position(|&cell| filling.value(cell) == Some(value))
        };
        let (one, other) = (place(1)?, place(size.highest().value())?);
        let sandwich = &cells[one.min(other)..=one.max(other)];
        let between = sandwich[1..sandwich.len() - 1].iter().copied();
        let how = misses(total..=total, between, filling, size)?;
        Breach::by(sandwich.iter().copied(), how, filling, at)
    }

    fn constraints(&self, context: Context) -> Vec<Constraint> {
        let size = context.size();
        let (cells, total) = (self.cell.facing(size), self.value.number().unwrap_or(0));
        let fillings = DigitSet::within(2..=size.highest().value() - 1);
        let crusts = size.digits() - fillings;
        let mut cases = Vec::new();
        for last in 1..cells.len() {
            for first in 0..last {
                let between = cells[first + 1..last].iter().copied().collect();
                let sum = Sum::of_different(between, total, fillings);
                if !sum.is_possible() {
                    continue;
                }
                let allowed = |(index, &cell): (usize, &Cell)| {
                    let is_crust = index == first || index == last;
                    Constraint::Allowed(cell, if is_crust { crusts } else { fillings })
                };
                cases.push(
                    cells
                        .iter()
                        .enumerate()
                        .map(allowed)
                        .chain([Constraint::Sum(sum)])
                        .collect(),
                );
            }
        }
        vec![Constraint::OneOf(cases)]
    }

    fn figures(&self, context: Context) -> Vec<Figure> {
        context.outside_clue(self.clone(), Badge::Plain)
    }
}
