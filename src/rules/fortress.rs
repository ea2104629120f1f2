//! Cells that are lower or higher than their neighbours.

use serde::{Deserialize, Serialize};

use super::parts::{Breach, Figure, Pen, Point, Relation, Tint};
use super::{Context, Kind, Rule};
use crate::board::{Cell, CellSet, Filling, Size};
use crate::constraint::Constraint;

/// A cell is lower than its neighbours, apart from other minimums.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Minimum {
    /// The cell.
    pub cell: Cell,
}

/// A cell is higher than its neighbours, apart from other maximums.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Maximum {
    /// The cell.
    pub cell: Cell,
}

/// A cell with each neighbour that lacks the same mark.
fn with_neighbours(
    cell: Cell,
    context: Context,
    mark: fn(Cell) -> Rule,
) -> impl Iterator<Item = [Cell; 2]> {
    let unmarked = move |&other: &Cell| !context.has(&mark(other));
    context
        .size()
        .neighbours(cell)
        .filter(unmarked)
        .map(move |other| [cell, other])
}

/// A chevron at each neighbour, whose ends and tip lie this far from the cell's middle.
fn drawn(cell: Cell, pairs: impl Iterator<Item = [Cell; 2]>, [ends, tip]: [f64; 2]) -> Vec<Figure> {
    let middle = Point::of(cell);
    let chevron = |[_, other]: [Cell; 2]| {
        let other = Point::of(other);
        let (across, down) = (0.1 * (other.y - middle.y), 0.1 * (other.x - middle.x));
        let base = middle.towards(other, ends);
        let points = [
            base.offset(across, down),
            middle.towards(other, tip),
            base.offset(-across, -down),
        ];
        Figure::line(points, Pen::solid(0.025, Tint::Ink))
    };
    Figure::shading(CellSet::only(cell), Tint::Shade)
        .chain(pairs.map(chevron))
        .collect()
}

impl Minimum {
    fn relation() -> Relation<impl Fn(i32, i32) -> bool> {
        Relation::new("not be lower than its neighbour", |own, other| own < other)
    }

    fn pairs(&self, context: Context) -> impl Iterator<Item = [Cell; 2]> {
        with_neighbours(self.cell, context, |cell| Rule::Minimum(Self { cell }))
    }
}

impl Kind for Minimum {
    fn title(&self, _: Size) -> &'static str {
        "Fortress"
    }

    fn name(&self, _: Size) -> String {
        "the minimum".into()
    }

    fn meaning(&self, _: Size) -> String {
        "A grey cell with arrows that point in is lower than the neighbours that they face.".into()
    }

    fn demand(&self, _: Size) -> String {
        "It is lower than each neighbour without the same mark.".into()
    }

    fn cells(&self, _: Size) -> CellSet {
        CellSet::only(self.cell)
    }

    fn breach(&self, filling: &Filling, at: Cell, context: Context) -> Option<Breach> {
        Self::relation().breach(self.pairs(context), filling, at)
    }

    fn constraints(&self, context: Context) -> Vec<Constraint> {
        Self::relation().constraints(self.pairs(context), context.size())
    }

    fn figures(&self, context: Context) -> Vec<Figure> {
        drawn(self.cell, self.pairs(context), [0.46, 0.36])
    }
}

impl Maximum {
    fn relation() -> Relation<impl Fn(i32, i32) -> bool> {
        Relation::new("not be higher than its neighbour", |own, other| own > other)
    }

    fn pairs(&self, context: Context) -> impl Iterator<Item = [Cell; 2]> {
        with_neighbours(self.cell, context, |cell| Rule::Maximum(Self { cell }))
    }
}

impl Kind for Maximum {
    fn title(&self, _: Size) -> &'static str {
        "Fortress"
    }

    fn name(&self, _: Size) -> String {
        "the maximum".into()
    }

    fn meaning(&self, _: Size) -> String {
        "A grey cell with arrows that point out is higher than the neighbours that they face."
            .into()
    }

    fn demand(&self, _: Size) -> String {
        "It is higher than each neighbour without the same mark.".into()
    }

    fn cells(&self, _: Size) -> CellSet {
        CellSet::only(self.cell)
    }

    fn breach(&self, filling: &Filling, at: Cell, context: Context) -> Option<Breach> {
        Self::relation().breach(self.pairs(context), filling, at)
    }

    fn constraints(&self, context: Context) -> Vec<Constraint> {
        Self::relation().constraints(self.pairs(context), context.size())
    }

    fn figures(&self, context: Context) -> Vec<Figure> {
        drawn(self.cell, self.pairs(context), [0.36, 0.46])
    }
}
