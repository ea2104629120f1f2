//! Extra regions, such as windoku's.

use serde::{Deserialize, Serialize};

use super::parts::{Breach, Figure, Tint, Unfit};
use super::{Context, Kind};
use crate::board::{Cell, CellSet, Filling, HouseKind, Size};
use crate::constraint::Constraint;

/// No digit repeats in a shaded region.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ExtraRegion {
    /// Its cells.
    #[serde(default)]
    pub cells: CellSet,
}

impl ExtraRegion {
    /// Windoku's regions: squares like the boxes, with a gap of one cell all round. There are none
    /// unless the boxes are square.
    pub fn windows(size: Size) -> Vec<Self> {
        let side = size.get().isqrt();
        if side * side != size.get() {
            return Vec::new();
        }
        let starts = || (0..side - 1).map(|index| 1 + index * (side + 1));
        let corners = starts().flat_map(|row| starts().map(move |column| Cell::at(row, column)));
        let window = |corner| Self {
            cells: CellSet::rectangle(corner, side, side),
        };
        corners.map(window).collect()
    }
}

impl Kind for ExtraRegion {
    fn title(&self, size: Size) -> &'static str {
        if Self::windows(size).contains(self) {
            "Windoku"
        } else {
            "Extra regions"
        }
    }

    fn name(&self, _: Size) -> String {
        "the extra region".into()
    }

    fn meaning(&self, _: Size) -> String {
        "No digit repeats in a shaded region.".into()
    }

    fn demand(&self, _: Size) -> String {
        "No digit repeats in it.".into()
    }

    fn cells(&self, _: Size) -> CellSet {
        self.cells
    }

    fn validate(&self, _: Size) -> Result<(), Unfit> {
        Unfit::Blank.unless(!self.cells.is_empty())
    }

    fn breach(&self, filling: &Filling, at: Cell, _: Context) -> Option<Breach> {
        Breach::repeat(self.cells, filling, at)
    }

    fn constraints(&self, context: Context) -> Vec<Constraint> {
        vec![Constraint::distinct(
            HouseKind::Extra,
            self.cells,
            context.size(),
        )]
    }

    fn figures(&self, _: Context) -> Vec<Figure> {
        Figure::shading(self.cells, Tint::Shade).collect()
    }
}
