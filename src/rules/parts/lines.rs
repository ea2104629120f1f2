//! The paths of a rule that is drawn as a line.

use serde::{Deserialize, Serialize};

use super::{Figure, Pen, Point, Unfit};
use crate::board::{Cell, CellSet};

/// Paths from cell to cell. Each holds by itself: a branching line has several. A loop names its first
/// cell again at its end.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Lines(pub Vec<Vec<Cell>>);

impl Lines {
    /// The most cells that one rule's paths may name.
    pub const MOST_CELLS: usize = 1024;

    /// The paths. A single cell is none.
    pub fn paths(&self) -> impl Iterator<Item = &[Cell]> + Clone {
        let paths = self.0.iter().map(Vec::as_slice);
        paths.filter(|path| path.len() > 1)
    }

    /// The paths through a cell.
    pub(crate) fn through(&self, cell: Cell) -> impl Iterator<Item = &[Cell]> {
        self.paths().filter(move |path| path.contains(&cell))
    }

    /// Each two cells that are `steps` apart along a path, the earlier first.
    pub(crate) fn apart(&self, steps: usize) -> impl Iterator<Item = [Cell; 2]> {
        let windows = self.paths().flat_map(move |path| path.windows(steps + 1));
        windows.map(move |window| [window[0], window[steps]])
    }

    /// Each path's two ends, and the cells between them.
    pub(crate) fn ends_and_inner(&self) -> impl Iterator<Item = ([Cell; 2], &[Cell])> {
        self.paths().map(|path| {
            let last = path.len() - 1;
            ([path[0], path[last]], &path[1..last])
        })
    }

    /// The middles of the cells where paths end, each once.
    pub(crate) fn ends(&self) -> impl Iterator<Item = Point> {
        let ends: CellSet = self.ends_and_inner().flat_map(|(ends, _)| ends).collect();
        ends.iter().map(Point::of)
    }

    /// Every cell that is named.
    pub fn cells(&self) -> CellSet {
        self.0.iter().flatten().copied().collect()
    }

    pub(crate) fn validate(&self) -> Result<(), Unfit> {
        let length: usize = self.0.iter().map(Vec::len).sum();
        Unfit::Malformed("is over 1,024 cells long").unless(length <= Self::MOST_CELLS)?;
        Unfit::Blank.unless(self.paths().next().is_some())
    }

    pub(crate) fn drawn(&self, pen: Pen) -> Vec<Figure> {
        let line = |path: &[Cell]| Figure::line(path.iter().copied().map(Point::of), pen);
        self.paths().map(line).collect()
    }
}
