//! Region sum lines.

use serde::{Deserialize, Serialize};

use super::parts::{Breach, EqualSums, Figure, Hue, Lines, Pattern, Pen, Tint};
use super::{Context, Dependence, Kind};
use crate::board::{Cell, Filling, Regions, Size};
use crate::constraint::Constraint;

/// Each stretch of a line within one region has the same sum.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RegionSum {
    /// Its paths.
    pub lines: Lines,
}

/// A path's stretches. A loop's last joins its first, and cells in no region do not count.
fn stretches(path: &[Cell], regions: &Regions) -> EqualSums {
    let is_loop = path.first() == path.last();
    let located = |&cell: &Cell| Some((cell, regions.index_of(cell)?));
    let mut cells: Vec<_> = path[usize::from(is_loop)..]
        .iter()
        .filter_map(located)
        .collect();
    if let (true, Some(&(_, first))) = (is_loop, cells.first()) {
        let in_first = cells
            .iter()
            .rev()
            .take_while(|&&(_, region)| region == first)
            .count();
        cells.rotate_right(in_first);
    }
    let stretches = cells.chunk_by(|one, other| one.1 == other.1);
    EqualSums(
        stretches
            .map(|stretch| stretch.iter().map(|&(cell, _)| cell).collect())
            .collect(),
    )
}

impl Kind for RegionSum {
    fn title(&self, _: Size) -> &'static str {
        "Region sum"
    }

    fn name(&self, _: Size) -> String {
        "the region sum line".into()
    }

    fn meaning(&self, _: Size) -> String {
        "The thick borders cut a blue double line into stretches that all have the same sum.".into()
    }

    fn demand(&self, _: Size) -> String {
        "Its stretches between thick borders all have the same sum.".into()
    }

    fn lines(&self) -> Option<&Lines> {
        Some(&self.lines)
    }

    fn dependence(&self) -> Option<Dependence> {
        Some(Dependence::Regions)
    }

    fn breach(&self, filling: &Filling, at: Cell, context: Context) -> Option<Breach> {
        self.lines
            .through(at)
            .find_map(|path| stretches(path, context.regions).breach(filling, at, context.size()))
    }

    fn constraints(&self, context: Context) -> Vec<Constraint> {
        self.lines
            .paths()
            .flat_map(|path| stretches(path, context.regions).constraints())
            .collect()
    }

    fn figures(&self, _: Context) -> Vec<Figure> {
        self.lines
            .drawn(Pen::patterned(0.24, Tint::Hue(Hue::Blue), Pattern::Double))
    }
}
