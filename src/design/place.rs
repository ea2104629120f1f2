//! Where a setter can draw: in a cell, or in the margin.

use serde::{Serialize, Serializer};

use crate::board::{Cell, Size};
use crate::rules::{Outside, Point};

/// A drag takes a place only this near its middle, so that a diagonal one misses the places beside it.
const REACH: f64 = 0.47;
/// A quick drag is followed in steps of this many cells.
const STRIDE: f64 = 0.1;

/// A cell, or a place beside the grid. Rows and columns count from 1, so the margin's are 0 and one past the size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub struct Place {
    pub row: i8,
    pub column: i8,
}

impl Place {
    /// The place under a point, if that is on the board or its margin.
    pub fn at(point: Point, size: Size) -> Option<Self> {
        let number = |at: f64| (at.floor() as i8).saturating_add(1);
        let place = Self {
            row: number(point.y),
            column: number(point.x),
        };
        Self::all(size).find(|&it| it == place)
    }

    /// The places that a drag takes on its way from one point to another, in order.
    pub fn crossed(from: Point, to: Point, size: Size) -> Vec<Self> {
        let strides = 1..(distance(from, to) / STRIDE) as u32;
        let on_the_way = strides.map(|count| from.towards(to, f64::from(count) * STRIDE));
        let taken = |point| Self::at(point, size).filter(|it| distance(it.centre(), point) < REACH);
        let mut places = Vec::from_iter(on_the_way.chain([to]).filter_map(taken));
        places.dedup();
        places
    }

    /// The cells and the margin, in reading order.
    pub fn all(size: Size) -> impl Iterator<Item = Self> {
        let numbers = move || 0..=size.get() as i8 + 1;
        numbers().flat_map(move |row| numbers().map(move |column| Self { row, column }))
    }

    /// Its cell, unless it is in the margin.
    pub fn cell(self, size: Size) -> Option<Cell> {
        let index = |number: i8| usize::try_from(number - 1).ok();
        size.cell(index(self.row)?, index(self.column)?)
    }

    /// Its middle.
    pub fn centre(self) -> Point {
        self.outside().centre()
    }

    /// The place so far down and to the right.
    #[must_use]
    pub fn moved(self, (down, right): (i8, i8)) -> Self {
        Self {
            row: self.row + down,
            column: self.column + right,
        }
    }

    /// How far down and to the right another is.
    pub fn way_to(self, other: Self) -> (i8, i8) {
        (other.row - self.row, other.column - self.column)
    }

    /// Whether another shares a side or a corner with it.
    pub(super) fn touches(self, other: Self) -> bool {
        let (down, right) = self.way_to(other);
        down.abs().max(right.abs()) == 1
    }

    /// What a sentence calls it: "row 1, column 2", "left of row 3".
    pub fn name(self, size: Size) -> String {
        match (self.cell(size), self.outside().inwards(size)) {
            (Some(cell), _) => cell.to_string(),
            (None, (0, _) | (_, 0)) => self.outside().place(size),
            (None, (down, right)) => {
                let level = if down > 0 { "top" } else { "bottom" };
                format!(
                    "off the {level} {} corner",
                    if right > 0 { "left" } else { "right" }
                )
            }
        }
    }

    pub(super) fn outside(self) -> Outside {
        Outside {
            row: self.row,
            column: self.column,
        }
    }
}

pub(super) fn distance(one: Point, other: Point) -> f64 {
    (one.x - other.x).hypot(one.y - other.y)
}

impl From<Cell> for Place {
    fn from(cell: Cell) -> Self {
        Self {
            row: cell.row() as i8 + 1,
            column: cell.column() as i8 + 1,
        }
    }
}

/// As a rule's fields name it: `R1C2`.
impl Serialize for Place {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.outside().serialize(serializer)
    }
}
