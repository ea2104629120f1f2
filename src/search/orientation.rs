//! Where a search in reading order starts, and which way it goes.

use std::fmt;

use super::trail::MAX_FRAMES;
use crate::board::{Cell, Size};
use crate::variant::Board;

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

    /// The clues in the square block that reaches from this corner to the middle of the board.
    fn clues_in_block(self, clues: &Board) -> usize {
        let side = clues.size().get();
        let block = side.div_ceil(2);
        let [by_rows, _] = Orientation::both_from(self);
        by_rows
            .clue_positions(clues)
            .filter(|position| position / side < block && position % side < block)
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

    /// From the corner whose quarter of the board has most clues, in the direction that meets the
    /// clues sooner. On a 9x9 board a quarter is 5x5.
    pub fn fullest(clues: impl Into<Board>) -> Self {
        let clues = &clues.into();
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

    /// How far along this order each clue comes, from 0.
    fn clue_positions(self, clues: &Board) -> impl Iterator<Item = usize> {
        self.cells(clues.size())
            .enumerate()
            .filter(|&(_, cell)| clues.get(cell).is_some())
            .map(|(position, _)| position)
    }

    /// The cells of a board in this order.
    pub fn cells(self, size: Size) -> impl Iterator<Item = Cell> {
        let last = size.get() - 1;
        size.cells().iter().map(move |cell| {
            let (row, column) = match self.direction {
                Direction::Rows => (cell.row(), cell.column()),
                Direction::Columns => (cell.column(), cell.row()),
            };
            let (row, column) = match self.corner {
                Corner::TopLeft => (row, column),
                Corner::TopRight => (row, last - column),
                Corner::BottomLeft => (last - row, column),
                Corner::BottomRight => (last - row, last - column),
            };
            Cell::at(row, column)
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
    pub fn new(clues: &Board, orientation: Orientation) -> Self {
        let empty_cells = orientation
            .cells(clues.size())
            .filter(|&cell| clues.get(cell).is_none());
        let mut order = [Cell::at(0, 0); MAX_FRAMES];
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
