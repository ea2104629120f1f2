//! Where a search in reading order starts, and which way it goes.

use std::fmt;

use crate::board::{Cell, Grid};

/// A corner of the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Corner {
    #[default]
    TopLeft,
    TopRight,
    BottomLeft,
    BottomRight,
}

/// Which lines a search follows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Direction {
    /// One row after another.
    #[default]
    Rows,
    /// One column after another.
    Columns,
}

/// One of the eight orders in which to read a board. The default is the usual one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Orientation {
    /// Where it starts.
    pub corner: Corner,
    /// Which way it goes.
    pub direction: Direction,
}

impl Corner {
    const ALL: [Self; 4] = [
        Self::TopLeft,
        Self::TopRight,
        Self::BottomLeft,
        Self::BottomRight,
    ];
}

impl Orientation {
    /// All eight.
    pub fn all() -> impl Iterator<Item = Self> {
        Corner::ALL.into_iter().flat_map(Self::both_from)
    }

    fn both_from(corner: Corner) -> [Self; 2] {
        [Direction::Rows, Direction::Columns].map(|direction| Self { corner, direction })
    }

    /// From the 5x5 corner block with most clues, in the direction that meets the clues sooner.
    pub fn fullest(clues: &Grid) -> Self {
        let positions = |orientation: Self| {
            orientation
                .cells()
                .enumerate()
                .filter(|&(_, cell)| clues.get(cell).is_some())
                .map(|(at, _)| at)
        };
        let in_block = |corner: &Corner| {
            positions(Self::both_from(*corner)[0])
                .filter(|at| at / 9 < 5 && at % 9 < 5)
                .count()
        };
        // `max_by_key` takes the last of equals, and a tie goes to the first corner.
        let corner = Corner::ALL
            .into_iter()
            .rev()
            .max_by_key(in_block)
            .unwrap_or_default();
        let [rows, columns] = Self::both_from(corner);
        if positions(columns).sum::<usize>() < positions(rows).sum() {
            columns
        } else {
            rows
        }
    }

    /// The cells in this order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        Cell::all().map(move |cell| {
            let (row, column) = match self.direction {
                Direction::Rows => (cell.row(), cell.column()),
                Direction::Columns => (cell.column(), cell.row()),
            };
            let (row, column) = match self.corner {
                Corner::TopLeft => (row, column),
                Corner::TopRight => (row, 8 - column),
                Corner::BottomLeft => (8 - row, column),
                Corner::BottomRight => (8 - row, 8 - column),
            };
            Cell::at(row * 9 + column)
        })
    }

    /// The empty cells in this order, and then filler, so that there is always a next one.
    pub(super) fn empty_cells(self, clues: &Grid) -> [Cell; 82] {
        let mut empty = self.cells().filter(|&cell| clues.get(cell).is_none());
        std::array::from_fn(|_| empty.next().unwrap_or(Cell::at(0)))
    }
}

impl fmt::Display for Orientation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let corner = ["top left", "top right", "bottom left", "bottom right"][self.corner as usize];
        write!(
            f,
            "{corner}, by {}",
            ["rows", "columns"][self.direction as usize]
        )
    }
}
