//! Rows, columns and boxes, and the cells that share them.

use std::fmt;

use super::{Cell, CellSet};

/// A row, a column or a box: nine cells that hold each digit once.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

/// Which of the three a house is. It displays as "row", "column" or "box".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HouseKind {
    Row,
    Column,
    Box,
}

impl House {
    const FIRST_ROW: u8 = 0;
    const FIRST_COLUMN: u8 = 9;
    const FIRST_BOX: u8 = 18;
    const COUNT: u8 = 27;

    /// The rows, then the columns, then the boxes.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT).map(Self)
    }

    /// The nine cells.
    #[inline]
    pub const fn cells(self) -> CellSet {
        CELLS_OF[self.index()]
    }

    /// The nine cells in reading order, which a loop gets through quicker than it does a set.
    #[inline]
    pub(crate) const fn members(self) -> [Cell; 9] {
        MEMBERS[self.index()]
    }

    /// The rows, then the columns.
    pub(crate) fn lines() -> impl Iterator<Item = Self> + Clone {
        (Self::FIRST_ROW..Self::FIRST_BOX).map(Self)
    }

    /// The boxes, in reading order.
    pub(crate) fn boxes() -> impl Iterator<Item = Self> + Clone {
        (Self::FIRST_BOX..Self::COUNT).map(Self)
    }

    /// The house with this [`index`](Self::index).
    pub(crate) const fn at(index: usize) -> Self {
        debug_assert!(index < Self::COUNT as usize);
        Self(index as u8)
    }

    /// The position in [`House::all`], from 0 to 26.
    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn kind(self) -> HouseKind {
        match self.0 {
            Self::FIRST_ROW..Self::FIRST_COLUMN => HouseKind::Row,
            Self::FIRST_COLUMN..Self::FIRST_BOX => HouseKind::Column,
            Self::FIRST_BOX.. => HouseKind::Box,
        }
    }

    pub(crate) const fn is_box(self) -> bool {
        matches!(self.kind(), HouseKind::Box)
    }

    /// The number among houses of its kind, from 1.
    pub(crate) const fn number(self) -> usize {
        self.index() % 9 + 1
    }
}

impl HouseKind {
    /// The nine houses of this kind.
    pub(crate) fn houses(self) -> impl Iterator<Item = House> + Clone {
        (0..9).map(move |n| self.nth(n))
    }

    /// The `n`th house of this kind, counting from 0.
    pub(crate) const fn nth(self, n: usize) -> House {
        let first = match self {
            Self::Row => House::FIRST_ROW,
            Self::Column => House::FIRST_COLUMN,
            Self::Box => House::FIRST_BOX,
        };
        House(first + n as u8)
    }

    /// The kind of line that crosses this kind at right angles. A box has none.
    pub(crate) const fn crossing(self) -> Option<Self> {
        match self {
            Self::Row => Some(Self::Column),
            Self::Column => Some(Self::Row),
            Self::Box => None,
        }
    }
}

impl fmt::Display for HouseKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Box => "box",
        })
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const BOXES: [&str; 9] = [
            "top left",
            "top middle",
            "top right",
            "middle left",
            "centre",
            "middle right",
            "bottom left",
            "bottom middle",
            "bottom right",
        ];
        if self.is_box() {
            write!(f, "the {} box", BOXES[self.number() - 1])
        } else {
            write!(f, "{} {}", self.kind(), self.number())
        }
    }
}

impl fmt::Debug for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind(), self.number())
    }
}

impl Cell {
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

    /// The 20 other cells that share a house with this one.
    #[inline]
    pub const fn peers(self) -> CellSet {
        PEERS[self.index()]
    }

    /// The first of row, column and box that holds both cells.
    pub fn shared_house(self, other: Self) -> Option<House> {
        self.houses()
            .into_iter()
            .find(|house| house.cells().contains(other))
    }
}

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

/// Each house's cells.
static CELLS_OF: [CellSet; 27] = {
    let mut table = [CellSet::EMPTY; 27];
    let mut index = 0;
    while index < 81 {
        let cell = Cell::at(index);
        let [row, column, box_house] = cell.houses();
        table[row.index()] = table[row.index()].with(cell);
        table[column.index()] = table[column.index()].with(cell);
        table[box_house.index()] = table[box_house.index()].with(cell);
        index += 1;
    }
    table
};

static MEMBERS: [[Cell; 9]; 27] = {
    let mut table = [[Cell::at(0); 9]; 27];
    let mut index = 0;
    while index < 81 {
        let cell = Cell::at(index);
        let [row, column, box_house] = cell.houses();
        table[row.index()][cell.column()] = cell;
        table[column.index()][cell.row()] = cell;
        table[box_house.index()][cell.row() % 3 * 3 + cell.column() % 3] = cell;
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

    #[test]
    fn houses_are_named_from_one() {
        let houses = Cell::new(3, 8).unwrap().houses();
        let names = houses.map(|house| house.to_string());
        assert_eq!(names, ["row 4", "column 9", "the middle right box"]);
    }

    #[test]
    fn each_kind_has_nine_houses_that_cover_the_board() {
        for kind in [HouseKind::Row, HouseKind::Column, HouseKind::Box] {
            for house in kind.houses() {
                assert_eq!(house.kind(), kind);
                assert_eq!(house.cells().len(), 9);
                assert!(house.cells().iter().all(|cell| cell.house(kind) == house));
            }
        }
    }
}
