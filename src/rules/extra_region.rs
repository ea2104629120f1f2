//! Extra regions, such as windoku's.

use serde::{Deserialize, Serialize};

use super::parts::{Breach, Figure, Hue, Tint, Unfit, at_first, letter};
use super::{Context, Kind, Rule};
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

    fn meaning(&self, size: Size) -> String {
        if Self::windows(size).contains(self) {
            "No digit repeats in a shaded square.".into()
        } else {
            "No digit repeats in a shaded region. Any capital letters tell such regions apart."
                .into()
        }
    }

    fn demand(&self, _: Size) -> String {
        "No digit repeats in it.".into()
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

    fn figures(&self, context: Context) -> Vec<Figure> {
        const HUES: [Hue; 6] = [
            Hue::Blue,
            Hue::Gold,
            Hue::Green,
            Hue::Purple,
            Hue::Orange,
            Hue::Teal,
        ];
        let cells = |rule: &Rule| match rule {
            Rule::ExtraRegion(region) => Some(region.cells),
            _ => None,
        };
        let all: Vec<CellSet> = context.rules.iter().filter_map(cells).collect();
        if are_plain_to_see(&all, context.size()) {
            return Figure::shading(self.cells, Tint::Shade).collect();
        }
        let earlier = &all[..all.partition_point(|&cells| cells < self.cells)];
        let letter = letter(earlier.len());
        let tag = |cell| Figure::tag_after(earlier, cell, &letter);
        Figure::shading(self.cells, Tint::Hue(HUES[earlier.len() % HUES.len()]))
            .chain(self.cells.iter().map(tag))
            .collect()
    }
}

/// Whether one shade tells these regions apart: there is only one, or each is a patch by itself.
fn are_plain_to_see(regions: &[CellSet], size: Size) -> bool {
    let shaded: CellSet = regions.iter().copied().collect();
    let is_patch = |&region: &CellSet| {
        let grown = |&patch: &CellSet| {
            let around: CellSet = patch
                .iter()
                .flat_map(|cell| size.neighbours(cell))
                .collect();
            Some(patch | (around & shaded)).filter(|&grown| grown != patch)
        };
        let seed = region.first().map(CellSet::only);
        std::iter::successors(seed, grown).last() == Some(region)
    };
    regions.len() == 1 || regions.iter().all(is_patch)
}
