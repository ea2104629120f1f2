use std::fmt;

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

    /// The box that holds the cell.
    pub(crate) const fn box_house(self) -> House {
        let [_row, _column, square] = self.houses();
        square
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

super::bit_set!(CellSet, Cell, (1 << 81) - 1);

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

/// A row, a column or a box: nine cells that hold each digit once.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

impl House {
    /// The rows, then the columns, then the boxes.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..27).map(Self)
    }

    /// The nine cells.
    #[inline]
    pub const fn cells(self) -> CellSet {
        CELLS_OF[self.index()]
    }

    pub(crate) fn lines() -> impl Iterator<Item = Self> + Clone {
        (0..18).map(Self)
    }

    pub(crate) fn boxes() -> impl Iterator<Item = Self> + Clone {
        (18..27).map(Self)
    }

    pub(crate) const fn at(index: usize) -> Self {
        debug_assert!(index < 27);
        Self(index as u8)
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn is_box(self) -> bool {
        self.0 >= 18
    }

    /// "row", "column" or "box".
    pub(crate) const fn kind(self) -> &'static str {
        ["row", "column", "box"][self.index() / 9]
    }

    /// The number among houses of its kind, from 1.
    pub(crate) const fn number(self) -> usize {
        self.index() % 9 + 1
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

static HOUSES_OF: [[House; 3]; 81] = {
    let mut table = [[House(0); 3]; 81];
    let mut cell = 0;
    while cell < 81 {
        let (row, column) = (cell / 9, cell % 9);
        table[cell as usize] = [
            House(row),
            House(9 + column),
            House(18 + row / 3 * 3 + column / 3),
        ];
        cell += 1;
    }
    table
};

static CELLS_OF: [CellSet; 27] = {
    let mut table = [CellSet::EMPTY; 27];
    let mut at = 0;
    while at < 81 * 3 {
        table[HOUSES_OF[at / 3][at % 3].index()].0 |= 1 << (at / 3);
        at += 1;
    }
    table
};

static PEERS: [CellSet; 81] = {
    let mut table = [CellSet::EMPTY; 81];
    let mut cell = 0;
    while cell < 81 {
        let [row, column, square] = HOUSES_OF[cell];
        table[cell] =
            CellSet(row.cells().0 | column.cells().0 | square.cells().0).without(Cell::at(cell));
        cell += 1;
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
        let names = Cell::new(3, 8)
            .unwrap()
            .houses()
            .map(|house| house.to_string());
        assert_eq!(names, ["row 4", "column 9", "the middle right box"]);
    }
}
