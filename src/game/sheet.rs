//! What the cells of a game hold.

use std::ops::{Index, IndexMut};

use crate::board::{Candidates, Cell, CellSet, Digit, DigitSet, Grid};

/// What one cell of a game holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Square {
    /// No digit, and these pencil marks.
    Notes(DigitSet),
    /// One of the puzzle's own digits.
    Clue(Digit),
    /// A digit that the player wrote.
    Entry(Digit),
    /// A digit that the player asked to be shown.
    Revealed(Digit),
}

impl Square {
    /// No digit and no notes.
    pub const EMPTY: Self = Self::Notes(DigitSet::EMPTY);

    /// The digit, whoever wrote it.
    pub fn digit(self) -> Option<Digit> {
        match self {
            Self::Notes(_) => None,
            Self::Clue(digit) | Self::Entry(digit) | Self::Revealed(digit) => Some(digit),
        }
    }

    /// Whether it is a clue.
    pub fn is_clue(self) -> bool {
        matches!(self, Self::Clue(_))
    }

    /// The pencil marks. A cell with a digit has none.
    pub fn notes(self) -> DigitSet {
        if let Self::Notes(notes) = self {
            notes
        } else {
            DigitSet::EMPTY
        }
    }
}

/// A game's 81 squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sheet([Square; 81]);

impl Sheet {
    /// These clues and nothing else.
    pub fn of(clues: &Grid) -> Self {
        Self::from_fn(|cell| clues.get(cell).map_or(Square::EMPTY, Square::Clue))
    }

    /// The sheet with `square(cell)` in each cell.
    pub fn from_fn(mut square: impl FnMut(Cell) -> Square) -> Self {
        Self(std::array::from_fn(|index| square(Cell::at(index))))
    }

    /// The clues alone.
    pub fn clues(&self) -> Grid {
        Grid::from_fn(|cell| match self[cell] {
            Square::Clue(digit) => Some(digit),
            Square::Notes(_) | Square::Entry(_) | Square::Revealed(_) => None,
        })
    }

    /// The player's digits alone, revealed ones too.
    pub fn entries(&self) -> Grid {
        Grid::from_fn(|cell| match self[cell] {
            Square::Entry(digit) | Square::Revealed(digit) => Some(digit),
            Square::Notes(_) | Square::Clue(_) => None,
        })
    }

    /// The clues and the player's digits together.
    pub fn board(&self) -> Grid {
        Grid::from_fn(|cell| self[cell].digit())
    }

    /// The pencil marks.
    pub fn notes(&self) -> Candidates {
        Candidates::from_fn(|cell| self[cell].notes())
    }

    /// The cells whose digit was revealed.
    pub fn revealed(&self) -> CellSet {
        Cell::all()
            .filter(|&cell| matches!(self[cell], Square::Revealed(_)))
            .collect()
    }

    /// Whether there is any entry or note.
    pub fn is_begun(&self) -> bool {
        self.0
            .iter()
            .any(|&square| square != Square::EMPTY && !square.is_clue())
    }
}

impl Default for Sheet {
    fn default() -> Self {
        Self([Square::EMPTY; 81])
    }
}

impl Index<Cell> for Sheet {
    type Output = Square;

    fn index(&self, cell: Cell) -> &Square {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Sheet {
    fn index_mut(&mut self, cell: Cell) -> &mut Square {
        &mut self.0[cell.index()]
    }
}
