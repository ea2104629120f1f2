//! The place of a clue in the margin.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Clue, Figure, Point, Tint, Unfit};
use crate::board::{Cell, Size};

/// A place beside the grid. Rows and columns count from 1, so the margin's are 0 and one past the size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub struct Outside {
    pub row: i8,
    pub column: i8,
}

impl Outside {
    /// The cells that are met on the way from here, in steps down and to the right.
    pub(crate) fn ray(self, (down, right): (isize, isize), size: Size) -> Vec<Cell> {
        let place = |start: i8, by: isize| usize::try_from(isize::from(start) - 1 + by).ok();
        let cell = |steps| {
            size.cell(
                place(self.row, down * steps)?,
                place(self.column, right * steps)?,
            )
        };
        (1..=size.get() as isize).filter_map(cell).collect()
    }

    /// The row or column that it stands at an end of, from the nearest cell. In a corner there is none.
    pub(crate) fn facing(self, size: Size) -> Vec<Cell> {
        let inwards = |at: i8| isize::from(at < 1) - isize::from(at > size.get() as i8);
        match (inwards(self.row), inwards(self.column)) {
            step @ ((0, -1 | 1) | (-1 | 1, 0)) => self.ray(step, size),
            _ => Vec::new(),
        }
    }

    /// Whether a clue here is a number at the end of a row or column.
    pub(crate) fn validate(self, clue: &Clue, size: Size) -> Result<(), Unfit> {
        Unfit::Outside.unless(self.facing(size).len() == size.get())?;
        Unfit::Blank.unless(clue.number().is_some())
    }

    /// "left of row 3", "above column 5".
    pub(crate) fn place(self, size: Size) -> String {
        let Self { row, column } = self;
        let last = size.get() as i8;
        match (row, column) {
            (..1, _) => format!("above column {column}"),
            (_, ..1) => format!("left of row {row}"),
            _ if row > last => format!("below column {column}"),
            _ => format!("right of row {row}"),
        }
    }

    pub(crate) fn centre(self) -> Point {
        Point {
            x: f64::from(self.column) - 0.5,
            y: f64::from(self.row) - 0.5,
        }
    }

    pub(crate) fn label(self, clue: &Clue) -> Figure {
        Figure::text(self.centre(), clue, 0.45, Tint::Ink)
    }
}

impl Serialize for Outside {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!("R{}C{}", self.row, self.column))
    }
}

impl<'de> Deserialize<'de> for Outside {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        let (row, column) = Cell::numbers_in(&name).ok_or_else(|| {
            de::Error::custom(format_args!("\"{name:.20}\" is no place beside the grid"))
        })?;
        Ok(Self { row, column })
    }
}
