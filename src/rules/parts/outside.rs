//! The place of a clue in the margin.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Clue, Figure, Pen, Point, Shape, Tint, Unfit};
use crate::board::{Cell, Size};

/// A place beside the grid. Rows and columns count from 1, so the margin's are 0 and one past the size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub struct Outside {
    pub row: i8,
    pub column: i8,
}

impl Outside {
    /// No more clues than this stand behind another, so that all are near enough to be drawn.
    const MOST_IN_LINE: usize = 5;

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
        match self.inwards(size) {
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

    /// The middle of the place that lies so many further from the grid.
    pub(crate) fn beyond(self, places: usize, size: Size) -> Point {
        let (down, right) = self.inwards(size);
        let back = -(places.min(Self::MOST_IN_LINE) as f64);
        self.centre()
            .offset(back * right as f64, back * down as f64)
    }

    /// The step from here towards the grid, down and to the right.
    pub(crate) fn inwards(self, size: Size) -> (isize, isize) {
        let inwards = |at: i8| isize::from(at < 1) - isize::from(at > size.get() as i8);
        (inwards(self.row), inwards(self.column))
    }
}

/// What tells one kind of clue beside the grid from another.
#[derive(Clone, Copy)]
pub enum Badge {
    Plain,
    Circle,
    Square,
    Diamond,
}

impl Badge {
    pub fn around(self, clue: &Clue, centre: Point) -> Vec<Figure> {
        let square = |side| Shape::square(centre, side, Tint::Paper);
        let (badge, size) = match self {
            Self::Plain => (None, 0.45),
            Self::Circle => (Some(Shape::disc(centre, 0.7, Tint::Paper)), 0.38),
            Self::Square => (Some(square(0.62)), 0.38),
            Self::Diamond => (Some(square(0.56).turned(45.0)), 0.36),
        };
        let badge = badge.map(|it| it.outlined(Pen::solid(0.025, Tint::Grey)).into());
        let number = Figure::text(centre, clue, size, Tint::Ink);
        badge.into_iter().chain([number]).collect()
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
