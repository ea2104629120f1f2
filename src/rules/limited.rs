//! Cells that are limited to some digits: given pencil marks.

use serde::{Deserialize, Serialize};

use super::parts::{Breach, Figure, Point, Tint, Unfit};
use super::{Context, Kind};
use crate::board::{Cell, CellSet, DigitSet, Filling, Size};
use crate::constraint::Constraint;
use crate::text::or;

/// A cell holds one of the digits that are written small in it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Limited {
    /// The cell.
    pub cell: Cell,
    /// What it may hold.
    pub digits: DigitSet,
}

impl Kind for Limited {
    fn title(&self, _: Size) -> &'static str {
        "Pencil marks"
    }

    fn name(&self, _: Size) -> String {
        "the list of digits".into()
    }

    fn meaning(&self, _: Size) -> String {
        "A cell with small digits printed along its foot holds one of them.".into()
    }

    fn demand(&self, _: Size) -> String {
        format!("The cell holds {}.", or(self.digits))
    }

    fn cells(&self, _: Size) -> CellSet {
        CellSet::only(self.cell)
    }

    fn validate(&self, size: Size) -> Result<(), Unfit> {
        Unfit::Malformed("has a digit that is too high")
            .unless(self.digits.is_subset(size.digits()))?;
        Unfit::Blank.unless(!self.digits.is_empty())
    }

    fn breach(&self, filling: &Filling, at: Cell, _: Context) -> Option<Breach> {
        let is_broken = at == self.cell && !self.digits.contains(filling.get(at)?);
        is_broken.then(|| Breach::alone(at, "not allow it"))
    }

    fn constraints(&self, _: Context) -> Vec<Constraint> {
        vec![Constraint::Allowed(self.cell, self.digits)]
    }

    fn figures(&self, context: Context) -> Vec<Figure> {
        let gap = if context.size() > Size::CLASSIC {
            " "
        } else {
            ""
        };
        let digits: Vec<String> = self.digits.iter().map(|digit| digit.to_string()).collect();
        let text = digits.join(gap);
        let size = (1.35 / text.len() as f64).min(0.22);
        vec![Figure::text(
            Point::of(self.cell).offset(0.0, 0.36),
            text,
            size,
            Tint::Ink,
        )]
    }
}
