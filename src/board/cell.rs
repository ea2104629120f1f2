//! Cells, and sets of them.

use std::fmt;

use super::bit_set::bit_set;
use super::{House, HouseKind};

/// One of the 81 cells. Rows and columns count from 0 in code, and from 1 when displayed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The cell in this row and column, if both are from 0 to 8.
    pub const fn new(row: usize, column: usize) -> Option<Self> {
        if row < 9 && column < 9 {
            Some(Self::at(row * 9 + column))
        } else {
            None
        }
    }

    /// The cells in reading order.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..81).map(Self)
    }

    /// The cell with this [`index`](Self::index).
    #[inline]
    pub(crate) const fn at(index: usize) -> Self {
        debug_assert!(index < 81);
        Self(index as u8)
    }

    /// The position in reading order, from 0 to 80.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The row, from 0 to 8.
    #[inline]
    pub const fn row(self) -> usize {
        self.index() / 9
    }

    /// The column, from 0 to 8.
    #[inline]
    pub const fn column(self) -> usize {
        self.index() % 9
    }

    /// The cell's row, column and box.
    #[inline]
    pub const fn houses(self) -> [House; 3] {
        HOUSES_OF[self.index()]
    }

    /// The house of this kind that holds the cell.
    pub(crate) const fn house(self, kind: HouseKind) -> House {
        match kind {
            HouseKind::Row => kind.nth(self.row()),
            HouseKind::Column => kind.nth(self.column()),
            HouseKind::Box => self.box_house(),
        }
    }

    /// The box that holds the cell.
    pub(crate) const fn box_house(self) -> House {
        let [_row, _column, box_house] = self.houses();
        box_house
    }

    /// The cell in the field's notation: `r4c7` for row 4, column 7. Saved games name cells this way.
    pub(crate) fn name(self) -> String {
        format!("r{}c{}", self.row() + 1, self.column() + 1)
    }

    /// The 20 other cells that share a house with this one.
    #[inline]
    pub const fn peers(self) -> CellSet {
        PEERS[self.index()]
    }

    /// The cell this far away, wrapping round at the edges.
    #[cfg(feature = "gui")]
    pub(crate) fn shifted(self, down: isize, right: isize) -> Self {
        let wrapped = |index: usize, by: isize| (index as isize + by).rem_euclid(9) as usize;
        Self::at(wrapped(self.row(), down) * 9 + wrapped(self.column(), right))
    }

    /// The first of row, column and box that holds both cells.
    pub fn shared_house(self, other: Self) -> Option<House> {
        self.houses()
            .into_iter()
            .find(|house| house.cells().contains(other))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row() + 1, self.column() + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name())
    }
}

/// A set of cells, with `|`, `&` and `-`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CellSet(pub(crate) u128);

bit_set!(CellSet, Cell, (1 << 81) - 1);

impl CellSet {
    /// The cells that share a house with every member.
    pub(crate) fn common_peers(self) -> Self {
        self.iter()
            .fold(Self::ALL, |common, cell| common & cell.peers())
    }

    /// The first of row, column and box that holds every member.
    pub(crate) fn shared_house(self) -> Option<House> {
        self.first()?
            .houses()
            .into_iter()
            .find(|house| self.is_subset(house.cells()))
    }
}

/// Each cell's row, column and box.
static HOUSES_OF: [[House; 3]; 81] = {
    let mut table = [[House::at(0); 3]; 81];
    let mut index = 0;
    while index < 81 {
        let row = Cell::at(index).row();
        let column = Cell::at(index).column();
        table[index] = [
            HouseKind::Row.nth(row),
            HouseKind::Column.nth(column),
            HouseKind::Box.nth(row / 3 * 3 + column / 3),
        ];
        index += 1;
    }
    table
};

/// Each cell's peers.
static PEERS: [CellSet; 81] = {
    let mut table = [CellSet::EMPTY; 81];
    let mut index = 0;
    while index < 81 {
        let cell = Cell::at(index);
        let [row, column, box_house] = cell.houses();
        table[index] =
            CellSet(row.cells().0 | column.cells().0 | box_house.cells().0).without(cell);
        index += 1;
    }
    table
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cell_has_twenty_peers_who_return_the_favour() {
        for cell in Cell::all() {
            assert_eq!(cell.peers().len(), 20);
            assert!(cell.peers().iter().all(|peer| peer.peers().contains(cell)));
        }
    }
}
