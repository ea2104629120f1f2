//! Cells whose digit says where their own number stands.

use serde::{Deserialize, Serialize};

use super::parts::Pointer;
use super::parts::{Breach, Figure, Hue, Point, Tint, Unfit};
use super::{Context, Kind};
use crate::board::{Cell, CellSet, Filling, Regions, Size};
use crate::constraint::Constraint;

/// A digit says in which row of its column its own row's number stands.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RowIndexer {
    /// Its cells.
    #[serde(default)]
    pub cells: CellSet,
}

/// A digit says in which column of its row its own column's number stands.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ColumnIndexer {
    /// Its cells.
    #[serde(default)]
    pub cells: CellSet,
}

/// A digit says at which position of its region its own position's number stands.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct BoxIndexer {
    /// Its cells.
    #[serde(default)]
    pub cells: CellSet,
}

trait Indexer {
    const NAME: &str;
    const MEANING: &str;
    const HUE: Hue;

    fn marked(&self) -> CellSet;

    /// The cells among which a marked one points.
    fn house(cell: Cell, regions: &Regions) -> CellSet;

    fn pointers(&self, context: Context) -> impl Iterator<Item = Pointer> {
        self.marked().iter().map(move |cell| {
            let targets: Vec<Cell> = Self::house(cell, context.regions).iter().collect();
            let value = targets.partition_point(|&target| target <= cell) as i32;
            Pointer {
                cell,
                targets,
                value,
            }
        })
    }

    /// A tint, and a letter that tells the three kinds apart without it.
    fn drawn(&self) -> Vec<Figure> {
        let letter = Self::NAME["the ".len()..][..1].to_uppercase();
        let label =
            |cell| Figure::text(Point::of(cell).offset(0.36, 0.35), &letter, 0.2, Tint::Grey);
        Figure::shading(self.marked(), Tint::Hue(Self::HUE))
            .chain(self.marked().iter().map(label))
            .collect()
    }
}

impl Indexer for RowIndexer {
    const NAME: &str = "the row indexer";
    const MEANING: &str = "A digit in a blue cell, marked R, says in which row of its column its own row's number stands.";
    const HUE: Hue = Hue::Blue;

    fn marked(&self) -> CellSet {
        self.cells
    }

    fn house(cell: Cell, regions: &Regions) -> CellSet {
        regions.size().column(cell.column())
    }
}

impl Indexer for ColumnIndexer {
    const NAME: &str = "the column indexer";
    const MEANING: &str = "A digit in a red cell, marked C, says in which column of its row its own column's number stands.";
    const HUE: Hue = Hue::Red;

    fn marked(&self) -> CellSet {
        self.cells
    }

    fn house(cell: Cell, regions: &Regions) -> CellSet {
        regions.size().row(cell.row())
    }
}

impl Indexer for BoxIndexer {
    const NAME: &str = "the box indexer";
    const MEANING: &str = "A digit in a green cell, marked B, says at which position of its box its own position's number stands.";
    const HUE: Hue = Hue::Green;

    fn marked(&self) -> CellSet {
        self.cells
    }

    fn house(cell: Cell, regions: &Regions) -> CellSet {
        regions.of(cell).unwrap_or(CellSet::only(cell))
    }
}

impl Kind for RowIndexer {
    fn title(&self, _: Size) -> &'static str {
        "Indexing"
    }

    fn name(&self, _: Size) -> String {
        Self::NAME.into()
    }

    fn meaning(&self, _: Size) -> String {
        Self::MEANING.into()
    }

    fn cells(&self, _: Size) -> CellSet {
        self.cells
    }

    fn validate(&self, _: Size) -> Result<(), Unfit> {
        Unfit::Blank.unless(!self.cells.is_empty())
    }

    fn breach(&self, filling: &Filling, at: Cell, context: Context) -> Option<Breach> {
        self.pointers(context)
            .find_map(|pointer| pointer.breach(filling, at))
    }

    fn constraints(&self, context: Context) -> Vec<Constraint> {
        let constraints = |pointer: Pointer| pointer.constraints(context.size());
        self.pointers(context).flat_map(constraints).collect()
    }

    fn figures(&self, _: Context) -> Vec<Figure> {
        self.drawn()
    }
}

impl Kind for ColumnIndexer {
    fn title(&self, _: Size) -> &'static str {
        "Indexing"
    }

    fn name(&self, _: Size) -> String {
        Self::NAME.into()
    }

    fn meaning(&self, _: Size) -> String {
        Self::MEANING.into()
    }

    fn cells(&self, _: Size) -> CellSet {
        self.cells
    }

    fn validate(&self, _: Size) -> Result<(), Unfit> {
        Unfit::Blank.unless(!self.cells.is_empty())
    }

    fn breach(&self, filling: &Filling, at: Cell, context: Context) -> Option<Breach> {
        self.pointers(context)
            .find_map(|pointer| pointer.breach(filling, at))
    }

    fn constraints(&self, context: Context) -> Vec<Constraint> {
        let constraints = |pointer: Pointer| pointer.constraints(context.size());
        self.pointers(context).flat_map(constraints).collect()
    }

    fn figures(&self, _: Context) -> Vec<Figure> {
        self.drawn()
    }
}

impl Kind for BoxIndexer {
    fn title(&self, _: Size) -> &'static str {
        "Indexing"
    }

    fn name(&self, _: Size) -> String {
        Self::NAME.into()
    }

    fn meaning(&self, _: Size) -> String {
        Self::MEANING.into()
    }

    fn cells(&self, _: Size) -> CellSet {
        self.cells
    }

    fn validate(&self, _: Size) -> Result<(), Unfit> {
        Unfit::Blank.unless(!self.cells.is_empty())
    }

    fn breach(&self, filling: &Filling, at: Cell, context: Context) -> Option<Breach> {
        self.pointers(context)
            .find_map(|pointer| pointer.breach(filling, at))
    }

    fn constraints(&self, context: Context) -> Vec<Constraint> {
        let constraints = |pointer: Pointer| pointer.constraints(context.size());
        self.pointers(context).flat_map(constraints).collect()
    }

    fn figures(&self, _: Context) -> Vec<Figure> {
        self.drawn()
    }
}
