//! Cells that are lower or higher than their neighbours.

use serde::{Deserialize, Serialize};

use super::parts::{Breach, Figure, Pen, Point, Relation, Tint};
use super::{Context, Dependence, Kind};
use crate::board::{Cell, CellSet, Filling, Size};
use crate::constraint::Constraint;

/// What differs between the two kinds.
struct Extreme {
    name: &'static str,
    meaning: &'static str,
    demand: &'static str,
    /// Of the cell's value to a neighbour's.
    relation: Relation<fn(i32, i32) -> bool>,
    /// How far a chevron's ends and its tip lie from the cell's middle.
    chevron: [f64; 2],
}

const LOWEST: Extreme = Extreme {
    name: "the minimum",
    meaning: "A grey cell with arrows that point in is lower than the neighbours that they face.",
    demand: "It is lower than each neighbour without the same mark.",
    relation: Relation {
        holds: |own, other| own < other,
        how: "not be lower than its neighbour",
    },
    chevron: [0.46, 0.36],
};

const HIGHEST: Extreme = Extreme {
    name: "the maximum",
    meaning: "A grey cell with arrows that point out is higher than the neighbours that they face.",
    demand: "It is higher than each neighbour without the same mark.",
    relation: Relation {
        holds: |own, other| own > other,
        how: "not be higher than its neighbour",
    },
    chevron: [0.36, 0.46],
};

/// A chevron in a cell, at the side of its neighbour.
fn chevron(pair: [Cell; 2], [ends, tip]: [f64; 2]) -> Figure {
    let [middle, other] = pair.map(Point::of);
    let (across, down) = (0.1 * (other.y - middle.y), 0.1 * (other.x - middle.x));
    let base = middle.towards(other, ends);
    let points = [
        base.offset(across, down),
        middle.towards(other, tip),
        base.offset(-across, -down),
    ];
    Figure::line(points, Pen::solid(0.025, Tint::Ink))
}

macro_rules! fortress {
    ($(#[$doc:meta])* $kind:ident, $extreme:ident) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub struct $kind {
            /// The cell.
            pub cell: Cell,
        }

        impl $kind {
            /// The cell with each neighbour that lacks the same mark.
            fn pairs(&self, context: Context) -> impl Iterator<Item = [Cell; 2]> {
                let is_unmarked = move |&cell: &Cell| !context.has(&Self { cell }.into());
                let neighbours = context.size().neighbours(self.cell);
                neighbours.filter(is_unmarked).map(|other| [self.cell, other])
            }
        }

        impl Kind for $kind {
            fn title(&self, _: Size) -> &'static str {
                "Fortress"
            }

            fn name(&self, _: Size) -> String {
                $extreme.name.into()
            }

            fn meaning(&self, _: Size) -> String {
                $extreme.meaning.into()
            }

            fn demand(&self, _: Size) -> String {
                $extreme.demand.into()
            }

            fn cells(&self, _: Size) -> CellSet {
                CellSet::only(self.cell)
            }

            fn breach(&self, filling: &Filling, at: Cell, context: Context) -> Option<Breach> {
                $extreme.relation.breach(self.pairs(context), filling, at)
            }

            fn constraints(&self, context: Context) -> Vec<Constraint> {
                $extreme.relation.constraints(self.pairs(context), context.size())
            }

            fn dependence(&self) -> Option<Dependence> {
                Some(Dependence::Marks)
            }

            fn figures(&self, context: Context) -> Vec<Figure> {
                let chevrons = self.pairs(context).map(|pair| chevron(pair, $extreme.chevron));
                let ground = Figure::shading(CellSet::only(self.cell), Tint::Shade);
                ground.chain(chevrons).collect()
            }
        }
    };
}

fortress! {
    /// A cell is lower than its neighbours, apart from other minimums.
    Minimum, LOWEST
}

fortress! {
    /// A cell is higher than its neighbours, apart from other maximums.
    Maximum, HIGHEST
}
