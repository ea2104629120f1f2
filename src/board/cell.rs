//! A place on a board.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// A cell of a board of any size. Rows and columns count from 0 in code, and from 1 when displayed.
/// Cells compare in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// Every row has room for this many cells, so a cell knows its row and column without its board.
    pub(crate) const STRIDE: usize = 16;

    /// How many values [`slot`](Self::slot) has.
    pub(crate) const SLOTS: usize = Self::STRIDE * Self::STRIDE;

    /// The cell in this row and column, if the largest board has it. For one board's own cells, see
    /// [`Size::cell`](super::Size::cell).
    pub const fn new(row: usize, column: usize) -> Option<Self> {
        if row < Self::STRIDE && column < Self::STRIDE {
            Some(Self::at(row, column))
        } else {
            None
        }
    }

    /// The cell in a row and column that are known to be on the board.
    #[inline]
    pub(crate) const fn at(row: usize, column: usize) -> Self {
        debug_assert!(row < Self::STRIDE && column < Self::STRIDE);
        Self::in_slot(row * Self::STRIDE + column)
    }

    /// The cell's place in sets and tables, which is the same at every size.
    #[inline]
    pub(crate) const fn slot(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(crate) const fn in_slot(slot: usize) -> Self {
        debug_assert!(slot < Self::SLOTS);
        Self(slot as u8)
    }

    /// The row, from 0.
    #[inline]
    pub const fn row(self) -> usize {
        self.slot() / Self::STRIDE
    }

    /// The column, from 0.
    #[inline]
    pub const fn column(self) -> usize {
        self.slot() % Self::STRIDE
    }

    /// The cell in the field's notation: `r4c7` for row 4, column 7. Saved games name cells this way.
    pub(crate) fn name(self) -> String {
        format!("r{}c{}", self.row() + 1, self.column() + 1)
    }

    /// The cell with this [`name`](Self::name), in either case.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let (row, column): (usize, usize) = Self::numbers_in(name)?;
        Self::new(row.checked_sub(1)?, column.checked_sub(1)?)
    }

    /// The row and column in a name, counting from 1.
    pub(crate) fn numbers_in<T: std::str::FromStr>(name: &str) -> Option<(T, T)> {
        let (row, column) = name.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
        Some((row.parse().ok()?, column.parse().ok()?))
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

/// As f-puzzles names it: `R4C7`.
impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.name().to_ascii_uppercase())
    }
}

impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        Self::named(&name)
            .ok_or_else(|| de::Error::custom(format_args!("\"{name:.20}\" is no cell of the grid")))
    }
}
