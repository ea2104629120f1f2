//! The paths of a rule that is drawn as a line.

use serde::{Deserialize, Serialize};

use super::{Figure, Hue, Pattern, Pen, Point, Shape, Tint, Unfit};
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

    /// A band in the line's customary colour, with a pattern on it for those who see no colour.
    pub(crate) fn patterned(&self, hue: Hue, pattern: Pattern) -> Vec<Figure> {
        let width = match pattern {
            Pattern::Dashed => 0.07,
            Pattern::Dotted => 0.1,
            _ => 0.17,
        };
        let band = Pen::solid(0.26, Tint::Hue(hue));
        let pens = [band, Pen::patterned(width, Tint::Hue(hue), pattern)];
        pens.into_iter().flat_map(|pen| self.drawn(pen)).collect()
    }

    /// The paths, with this shape in each cell where one ends.
    pub(crate) fn joining(&self, pen: Pen, end: impl Fn(Point) -> Shape) -> Vec<Figure> {
        let ends: CellSet = self.ends_and_inner().flat_map(|(ends, _)| ends).collect();
        let mut figures = self.drawn(pen);
        figures.extend(
            ends.iter()
                .map(|cell| Figure::from(end(Point::of(cell)).outlined(pen))),
        );
        figures
    }

    /// Where a cell lies on the line with this name: "cell 2 of 5 on the renban from r1c1".
    pub(crate) fn place_on(&self, name: &str, cell: Cell) -> String {
        let place = |path: &[Cell]| {
            let number = path.iter().position(|&it| it == cell)? + 1;
            let (length, start) = (path.len(), path[0].name());
            Some(format!("cell {number} of {length} on {name} from {start}"))
        };
        self.paths().find_map(place).unwrap_or_else(|| name.into())
    }
}
