//! Rows, columns, regions, and whatever else holds each digit once.

use std::cmp::Ordering;
use std::fmt;

use super::{Cell, CellSet};

/// As many cells as there are digits, which hold each digit once. Houses come from
/// [`Variant::houses`](crate::Variant::houses), and compare by their place in that list.
#[derive(Clone, Copy)]
pub struct House {
    cells: CellSet,
    kind: HouseKind,
    index: u8,
    number: u8,
}

/// What makes some cells a house. It displays as a noun: "row", "box", "extra region".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HouseKind {
    /// A row.
    Row,
    /// A column.
    Column,
    /// A region, where the regions are equal rectangles.
    Box,
    /// A jigsaw's region.
    Region,
    /// A diagonal from corner to corner.
    Diagonal,
    /// A shaded region, as windoku has.
    Extra,
    /// The cells at one position in every region.
    Group,
}

impl House {
    /// `index` is its place among the variant's houses, and `number` among those of its kind.
    pub(crate) fn new(kind: HouseKind, cells: CellSet, index: u8, number: u8) -> Self {
        Self {
            cells,
            kind,
            index,
            number,
        }
    }

    /// Its cells.
    #[inline]
    pub const fn cells(self) -> CellSet {
        self.cells
    }

    /// What makes it a house.
    #[inline]
    pub const fn kind(self) -> HouseKind {
        self.kind
    }

    /// The position in [`Variant::houses`](crate::Variant::houses).
    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.index as usize
    }

    /// The number among houses of its kind, from 1.
    #[inline]
    pub(crate) const fn number(self) -> usize {
        self.number as usize
    }

    /// Whether it is a row or a column.
    #[inline]
    pub(crate) const fn is_line(self) -> bool {
        matches!(self.kind, HouseKind::Row | HouseKind::Column)
    }

    fn first_cell(self) -> Cell {
        self.cells.first().expect("a house has cells")
    }

    /// Where a box lies, if there are at most three each way.
    fn box_position(self) -> Option<String> {
        let corner = self.first_cell();
        let in_top_row = self.cells.iter().filter(|it| it.row() == corner.row());
        let width = in_top_row.count();
        let height = self.cells.len() / width;
        // There are as many boxes down the board as one box is wide.
        let down = one_of(corner.row() / height, width, ["top", "middle", "bottom"])?;
        let across = one_of(corner.column() / width, height, ["left", "middle", "right"])?;
        Some(if down == across {
            "centre".into()
        } else {
            format!("{down} {across}")
        })
    }
}

/// The word for the place `index` among two or three.
fn one_of(index: usize, count: usize, [first, middle, last]: [&str; 3]) -> Option<&str> {
    match count {
        2 => Some([first, last][index]),
        3 => Some([first, middle, last][index]),
        _ => None,
    }
}

impl HouseKind {
    /// The kind of line that crosses a row or a column at right angles.
    pub(crate) const fn crossing(self) -> Option<Self> {
        match self {
            Self::Row => Some(Self::Column),
            Self::Column => Some(Self::Row),
            _ => None,
        }
    }
}

impl PartialEq for House {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl Eq for House {}

impl Ord for House {
    fn cmp(&self, other: &Self) -> Ordering {
        self.index.cmp(&other.index)
    }
}

impl PartialOrd for House {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl std::hash::Hash for House {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.index.hash(state);
    }
}

impl fmt::Display for HouseKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Box => "box",
            Self::Region => "region",
            Self::Diagonal => "diagonal",
            Self::Extra => "extra region",
            Self::Group => "disjoint group",
        })
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind {
            HouseKind::Row | HouseKind::Column => write!(f, "{self:?}"),
            HouseKind::Box => match self.box_position() {
                Some(position) => write!(f, "the {position} box"),
                None => write!(f, "{self:?}"),
            },
            HouseKind::Diagonal if self.first_cell().column() == 0 => {
                f.write_str("the falling diagonal")
            }
            HouseKind::Diagonal => f.write_str("the rising diagonal"),
            HouseKind::Region | HouseKind::Extra | HouseKind::Group => {
                write!(f, "the {} at {}", self.kind, self.first_cell().name())
            }
        }
    }
}

impl fmt::Debug for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind, self.number)
    }
}
