//! Where a search in reading order starts, and which way it goes.

use std::fmt;

use super::trail::MAX_FRAMES;
use crate::board::{Cell, Grid};

/// The side of the square block in which a corner's clues are counted.
const CORNER_BLOCK: usize = 5;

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

    fn clues_in_block(self, clues: &Grid) -> usize {
        let [by_rows, _] = Orientation::both_from(self);
        by_rows
            .clue_positions(clues)
            .filter(|position| position / 9 < CORNER_BLOCK && position % 9 < CORNER_BLOCK)
            .count()
    }
}

impl Orientation {
    /// All eight orientations.
    pub fn all() -> impl Iterator<Item = Self> {
        Corner::ALL.into_iter().flat_map(Self::both_from)
    }

    /// By rows and by columns from one corner.
    fn both_from(corner: Corner) -> [Self; 2] {
        [Direction::Rows, Direction::Columns].map(|direction| Self { corner, direction })
    }

    /// From the 5x5 corner block with most clues, in the direction that meets the clues sooner.
    pub fn fullest(clues: &Grid) -> Self {
        let mut fullest = Corner::TopLeft;
        for corner in Corner::ALL {
            if corner.clues_in_block(clues) > fullest.clues_in_block(clues) {
                fullest = corner;
            }
        }
        let [by_rows, by_columns] = Self::both_from(fullest);
        let lateness = |orientation: Self| orientation.clue_positions(clues).sum::<usize>();
        if lateness(by_columns) < lateness(by_rows) {
            by_columns
        } else {
            by_rows
        }
    }

    /// How far along this order each clue comes, from 0 to 80.
    fn clue_positions(self, clues: &Grid) -> impl Iterator<Item = usize> {
        self.cells()
            .enumerate()
            .filter(|&(_, cell)| clues.get(cell).is_some())
            .map(|(position, _)| position)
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
}

impl fmt::Display for Orientation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let corner = match self.corner {
            Corner::TopLeft => "top left",
            Corner::TopRight => "top right",
            Corner::BottomLeft => "bottom left",
            Corner::BottomRight => "bottom right",
        };
        let lines = match self.direction {
            Direction::Rows => "rows",
            Direction::Columns => "columns",
        };
        write!(f, "{corner}, by {lines}")
    }
}

/// A puzzle's empty cells, in the order in which a search fills them.
#[derive(Clone)]
pub struct CellOrder([Cell; MAX_FRAMES]);

impl CellOrder {
    pub fn new(clues: &Grid, orientation: Orientation) -> Self {
        let empty_cells = orientation
            .cells()
            .filter(|&cell| clues.get(cell).is_none());
        let mut order = [Cell::at(0); MAX_FRAMES];
        for (depth, cell) in empty_cells.enumerate() {
            order[depth] = cell;
        }
        Self(order)
    }

    /// The cell to fill once `depth` cells are filled. On a full board it is an arbitrary one,
    /// which does no harm, as the search has ended.
    #[inline]
    pub fn cell_at_depth(&self, depth: usize) -> Cell {
        self.0[depth]
    }
}
