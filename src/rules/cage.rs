//! Killer cages.

use serde::{Deserialize, Serialize};

use super::parts::{Addends, Breach, Clue, Figure, Tint, Unfit, at_first, misses};
use super::{Context, Kind};
use crate::board::{Cell, CellSet, Filling, Size};
use crate::constraint::{Constraint, Sum};

/// No digit repeats in a cage, and its digits add to its value.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Cage {
    /// Its cells.
    #[serde(default)]
    pub cells: CellSet,
    /// Their sum. With none, or 0, the digits only differ.
    #[serde(default, skip_serializing_if = "Clue::is_empty")]
    pub value: Clue,
}

impl Cage {
    /// What its digits add to, if that is given.
    pub fn total(&self) -> Option<i32> {
        self.value.number().filter(|&total| total > 0)
    }
}

impl Kind for Cage {
    fn title(&self, _: Size) -> &'static str {
        "Killer"
    }

    fn name(&self, _: Size) -> String {
        match self.total() {
            Some(total) => format!("the {total} cage"),
            None => "the cage".into(),
        }
    }

    fn meaning(&self, _: Size) -> String {
        "No digit repeats in a dashed cage, and its digits add to the small number in its corner, if it has one.".into()
    }

    fn demand(&self, _: Size) -> String {
        match self.total() {
            Some(total) => format!("Its digits differ and add to {total}."),
            None => "Its digits differ.".into(),
        }
    }

    fn seen_from(&self, _: Cell, size: Size) -> String {
        at_first(&self.name(size), self.cells)
    }

    fn cells(&self, _: Size) -> CellSet {
        self.cells
    }

    fn validate(&self, _: Size) -> Result<(), Unfit> {
        Unfit::Blank.unless(!self.cells.is_empty())
    }

    fn breach(&self, filling: &Filling, at: Cell, context: Context) -> Option<Breach> {
        Breach::repeat(self.cells, filling, at).or_else(|| {
            let total = self.total()?;
            let how = misses(total..=total, self.cells, filling, context.size())?;
            Breach::by(self.cells, how, filling, at)
        })
    }

    fn constraints(&self, context: Context) -> Vec<Constraint> {
        let sum = |total| Sum::of_different(self.cells, total, context.size().digits());
        let sum = self.total().map(sum).map(Constraint::Sum);
        [Constraint::Different(self.cells)]
            .into_iter()
            .chain(sum)
            .collect()
    }

    fn figures(&self, _: Context) -> Vec<Figure> {
        vec![Figure::Cage {
            cells: self.cells,
            label: self.value.to_string(),
            tint: Tint::Ink,
        }]
    }

    fn addends(&self, _: &Filling, _: Size) -> Vec<Addends> {
        let addends = |total| Addends {
            cells: self.cells.iter().collect(),
            totals: vec![total],
        };
        self.total().map(addends).into_iter().collect()
    }
}
