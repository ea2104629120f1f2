//! Odd and even cells.

use serde::{Deserialize, Serialize};

use super::parts::{Breach, Figure, Point, Shape, Tint};
use super::{Context, Kind};
use crate::board::{Cell, CellSet, Filling, Size};
use crate::constraint::Constraint;

/// A grey circle holds an odd digit.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Odd {
    /// The cell.
    pub cell: Cell,
}

/// A grey square holds an even digit.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Even {
    /// The cell.
    pub cell: Cell,
}

impl Kind for Odd {
    fn title(&self, _: Size) -> &'static str {
        "Odd-even"
    }

    fn name(&self, _: Size) -> String {
        "the odd cell".into()
    }

    fn meaning(&self, _: Size) -> String {
        "A grey circle holds an odd digit.".into()
    }

    fn demand(&self, _: Size) -> String {
        "It holds an odd digit.".into()
    }

    fn cells(&self, _: Size) -> CellSet {
        CellSet::only(self.cell)
    }

    fn breach(&self, filling: &Filling, at: Cell, _: Context) -> Option<Breach> {
        let is_broken = at == self.cell && filling.value(at)? % 2 != 1;
        is_broken.then(|| Breach::alone(at, "hold an even digit"))
    }

    fn constraints(&self, context: Context) -> Vec<Constraint> {
        let digits = context.size().digits().filter(|digit| digit.get() % 2 == 1);
        vec![Constraint::Allowed(self.cell, digits)]
    }

    fn figures(&self, _: Context) -> Vec<Figure> {
        vec![Shape::disc(Point::of(self.cell), 0.76, Tint::Shade).into()]
    }
}

impl Kind for Even {
    fn title(&self, _: Size) -> &'static str {
        "Odd-even"
    }

    fn name(&self, _: Size) -> String {
        "the even cell".into()
    }

    fn meaning(&self, _: Size) -> String {
        "A grey square holds an even digit.".into()
    }

    fn demand(&self, _: Size) -> String {
        "It holds an even digit.".into()
    }

    fn cells(&self, _: Size) -> CellSet {
        CellSet::only(self.cell)
    }

    fn breach(&self, filling: &Filling, at: Cell, _: Context) -> Option<Breach> {
        let is_broken = at == self.cell && filling.value(at)? % 2 != 0;
        is_broken.then(|| Breach::alone(at, "hold an odd digit"))
    }

    fn constraints(&self, context: Context) -> Vec<Constraint> {
        let digits = context.size().digits().filter(|digit| digit.get() % 2 == 0);
        vec![Constraint::Allowed(self.cell, digits)]
    }

    fn figures(&self, _: Context) -> Vec<Figure> {
        vec![Shape::square(Point::of(self.cell), 0.72, Tint::Shade).into()]
    }
}
