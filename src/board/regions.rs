//! How a board is divided.

use super::{BoxShape, Cell, CellSet, Size, Turn};

/// A board's size, and its boxes or jigsaw pieces. No digit repeats in a region. A cell may be in
/// none, and a region may have too few cells or too many.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Regions {
    size: Size,
    /// In the order of their first cells.
    regions: Vec<CellSet>,
}

impl Regions {
    /// No regions: a Latin square.
    pub fn none(size: Size) -> Self {
        let regions = Vec::new();
        Self { size, regions }
    }

    /// The usual boxes, where the size has them.
    pub fn boxes(size: Size) -> Self {
        match size.box_shape() {
            Some(shape) => Self::tiled(size, shape),
            None => Self::none(size),
        }
    }

    /// Boxes of a shape that divides the board.
    pub(crate) fn tiled(size: Size, BoxShape { height, width }: BoxShape) -> Self {
        let starts = |length| (0..size.get()).step_by(length);
        let corners = starts(height).flat_map(|row| starts(width).map(move |at| Cell::at(row, at)));
        let regions = corners
            .map(|corner| CellSet::rectangle(corner, height, width))
            .collect();
        Self { size, regions }
    }

    /// A region for each label. The labels themselves are forgotten.
    pub fn labelled<L: PartialEq>(size: Size, mut label: impl FnMut(Cell) -> Option<L>) -> Self {
        let mut found: Vec<(L, CellSet)> = Vec::new();
        for cell in size.cells() {
            let Some(label) = label(cell) else { continue };
            match found.iter_mut().find(|(known, _)| *known == label) {
                Some((_, region)) => region.insert(cell),
                None => found.push((label, CellSet::only(cell))),
            }
        }
        let regions = found.into_iter().map(|(_, region)| region).collect();
        Self { size, regions }
    }

    /// The board's size.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The same regions on the turned board.
    #[must_use]
    pub fn turned(&self, turn: Turn) -> Self {
        let turned = |&region| turn.cells(region, self.size);
        let turned: Vec<CellSet> = self.all().iter().map(turned).collect();
        Self::labelled(self.size, |cell| {
            turned.iter().position(|it| it.contains(cell))
        })
    }

    /// Every region, in the order of their first cells.
    pub fn all(&self) -> &[CellSet] {
        &self.regions
    }

    /// The position in [`all`](Self::all) of a cell's region.
    pub fn index_of(&self, cell: Cell) -> Option<usize> {
        self.regions.iter().position(|region| region.contains(cell))
    }

    /// A cell's region.
    pub fn of(&self, cell: Cell) -> Option<CellSet> {
        self.index_of(cell).map(|index| self.regions[index])
    }

    /// The regions' shape, if they are boxes that cover the board. They may stand on end.
    pub fn box_shape(&self) -> Option<BoxShape> {
        let side = self.size.get();
        let width = (*self.regions.first()? & self.size.row(0)).len();
        let height = side.checked_div(width)?;
        let shape = BoxShape { height, width };
        let is_box = (2..side).contains(&width) && side.is_multiple_of(width);
        (is_box && *self == Self::tiled(self.size, shape)).then_some(shape)
    }

    /// The regions that have too few cells or too many.
    pub fn misfits(&self) -> impl Iterator<Item = CellSet> + Clone {
        let regions = self.regions.iter().copied();
        regions.filter(|region| region.len() != self.size.get())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_do_not_matter() {
        let size = Size::new(6).unwrap();
        let label = |cell: Cell| Some(9 - cell.row() / 2 - 3 * (cell.column() / 3));
        assert_eq!(Regions::labelled(size, label), Regions::boxes(size));
    }

    #[test]
    fn only_rectangles_that_cover_the_board_are_boxes() {
        let size = Size::new(6).unwrap();
        let shape = |label: fn(Cell) -> Option<usize>| {
            let shape = Regions::labelled(size, label).box_shape();
            shape.map(|it| (it.height, it.width))
        };
        assert_eq!(
            shape(|at| Some(at.row() / 3 * 3 + at.column() / 2)),
            Some((3, 2))
        );
        assert_eq!(shape(|at| Some(at.row())), None);
        assert_eq!(shape(|at| (at.row() > 0).then_some(at.row())), None);
        assert_eq!(shape(|_| None), None);
    }
}
