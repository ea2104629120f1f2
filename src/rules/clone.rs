//! Clones.

use serde::{Deserialize, Serialize};

use super::parts::{Breach, Figure, Relation, Tint, Unfit};
use super::{Context, Kind};
use crate::board::{Cell, CellSet, Filling, Size};
use crate::constraint::Constraint;

/// Two groups of cells hold the same digits, cell for cell.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Clones {
    /// The first group.
    pub cells: Vec<Cell>,
    /// The cell that matches each of those.
    #[serde(rename = "cloneCells")]
    pub copies: Vec<Cell>,
}

impl Clones {
    fn pairs(&self) -> impl Iterator<Item = [Cell; 2]> {
        self.cells
            .iter()
            .zip(&self.copies)
            .map(|(&cell, &copy)| [cell, copy])
    }

    fn relation() -> Relation<impl Fn(i32, i32) -> bool> {
        Relation::new("differ from its copy", |a, b| a == b)
    }
}

impl Kind for Clones {
    fn title(&self, _: Size) -> &'static str {
        "Clones"
    }

    fn name(&self, _: Size) -> String {
        "the clone".into()
    }

    fn meaning(&self, _: Size) -> String {
        "Shaded areas of the same shape hold the same digits in the same places.".into()
    }

    fn demand(&self, _: Size) -> String {
        "It holds the same digits as its copy, in the same places.".into()
    }

    fn cells(&self, _: Size) -> CellSet {
        self.cells.iter().chain(&self.copies).copied().collect()
    }

    fn validate(&self, size: Size) -> Result<(), Unfit> {
        Unfit::Malformed("has more cells than the board")
            .unless(self.cells.len().max(self.copies.len()) <= size.cell_count())?;
        Unfit::Blank.unless(self.pairs().next().is_some())
    }

    fn breach(&self, filling: &Filling, at: Cell, _: Context) -> Option<Breach> {
        Self::relation().breach(self.pairs(), filling, at)
    }

    fn constraints(&self, context: Context) -> Vec<Constraint> {
        Self::relation().constraints(self.pairs(), context.size())
    }

    fn figures(&self, context: Context) -> Vec<Figure> {
        Figure::shading(self.cells(context.size()), Tint::Shade).collect()
    }
}
