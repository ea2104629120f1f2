//! Cells whose digit says where their own number stands.

use serde::{Deserialize, Serialize};

use super::parts::{Breach, Figure, Hue, Pointer, Tint, Unfit};
use super::{Context, Dependence, Kind};
use crate::board::{Cell, CellSet, Filling, Regions, Size, Turn};
use crate::constraint::Constraint;

/// What differs between the three kinds.
struct Axis {
    name: &'static str,
    meaning: &'static str,
    hue: Hue,
    /// It tells the kinds apart without the hue.
    letter: char,
    /// Where the letter stands, as a cell may have all three.
    right: f64,
    /// The cells among which a marked one points.
    house: fn(Cell, &Regions) -> CellSet,
    /// Whether those keep their order in a mirror.
    survives_mirror: bool,
    dependence: Option<Dependence>,
}

const ROW: Axis = Axis {
    name: "the row indexer",
    meaning: "A digit in a blue cell, marked R, says in which row of its column its own row's number stands.",
    hue: Hue::Blue,
    letter: 'R',
    right: 0.36,
    house: |cell, regions| regions.size().column(cell.column()),
    survives_mirror: true,
    dependence: None,
};

const COLUMN: Axis = Axis {
    name: "the column indexer",
    meaning: "A digit in a red cell, marked C, says in which column of its row its own column's number stands.",
    hue: Hue::Red,
    letter: 'C',
    right: 0.2,
    house: |cell, regions| regions.size().row(cell.row()),
    survives_mirror: false,
    dependence: None,
};

const BOX: Axis = Axis {
    name: "the box indexer",
    meaning: "A digit in a green cell, marked B, says at which position of its box its own position's number stands.",
    hue: Hue::Green,
    letter: 'B',
    right: 0.04,
    house: |cell, regions| regions.of(cell).unwrap_or(CellSet::only(cell)),
    survives_mirror: false,
    dependence: Some(Dependence::Regions),
};

impl Axis {
    fn pointers(self, cells: CellSet, regions: &Regions) -> impl Iterator<Item = Pointer> {
        cells.iter().map(move |cell| {
            let targets: Vec<Cell> = (self.house)(cell, regions).iter().collect();
            let value = targets.partition_point(|&target| target <= cell) as i32;
            Pointer {
                cell,
                targets,
                value,
            }
        })
    }
}

macro_rules! indexer {
    ($(#[$doc:meta])* $kind:ident, $axis:ident) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub struct $kind {
            /// Its cells.
            #[serde(default)]
            pub cells: CellSet,
        }

        impl Kind for $kind {
            fn title(&self, _: Size) -> &'static str {
                "Indexing"
            }

            fn name(&self, _: Size) -> String {
                $axis.name.into()
            }

            fn meaning(&self, _: Size) -> String {
                $axis.meaning.into()
            }

            fn cells(&self, _: Size) -> CellSet {
                self.cells
            }

            fn validate(&self, _: Size) -> Result<(), Unfit> {
                Unfit::Blank.unless(!self.cells.is_empty())
            }

            fn breach(&self, filling: &Filling, at: Cell, context: Context) -> Option<Breach> {
                let mut pointers = $axis.pointers(self.cells, context.regions);
                pointers.find_map(|pointer| pointer.breach(filling, at))
            }

            fn constraints(&self, context: Context) -> Vec<Constraint> {
                let pointers = $axis.pointers(self.cells, context.regions);
                let constraints = |pointer: Pointer| pointer.constraints(context.size());
                pointers.flat_map(constraints).collect()
            }

            fn dependence(&self) -> Option<Dependence> {
                $axis.dependence
            }

            fn survives(&self, turn: Turn, _: Context) -> bool {
                turn == Turn::Mirror && $axis.survives_mirror
            }

            fn figures(&self, _: Context) -> Vec<Figure> {
                let tag = |cell| Figure::tag(cell, $axis.letter, $axis.right);
                Figure::shading(self.cells, Tint::Hue($axis.hue))
                    .chain(self.cells.iter().map(tag))
                    .collect()
            }
        }
    };
}

indexer! {
    /// A digit says in which row of its column its own row's number stands.
    RowIndexer, ROW
}

indexer! {
    /// A digit says in which column of its row its own column's number stands.
    ColumnIndexer, COLUMN
}

indexer! {
    /// A digit says at which position of its region its own position's number stands.
    BoxIndexer, BOX
}
