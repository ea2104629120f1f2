//! A classic game's clues, entries and notes, while they are being gathered.

use std::ops::{Index, IndexMut};

use crate::board::{Candidate, Candidates, Cell, Digit, DigitSet, Grid};
use crate::game::{Sheet, Square};
use crate::variant::{Board, Variant};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Classic {
    pub clues: Grid,
    pub entries: Grid,
    pub notes: Notes,
}

impl Classic {
    pub fn of(clues: Grid) -> Self {
        Self {
            clues,
            entries: Grid::EMPTY,
            notes: Notes::EMPTY,
        }
    }

    /// `None` unless the sheet is classic.
    pub fn of_sheet(sheet: &Sheet) -> Option<Self> {
        Some(Self {
            clues: sheet.clues().as_classic()?,
            entries: sheet.entries().as_classic()?,
            notes: Notes::from_fn(|cell| sheet[cell].notes()),
        })
    }

    pub fn has_entries(&self) -> bool {
        self.entries != Grid::EMPTY
    }

    pub fn has_notes(&self) -> bool {
        self.notes != Notes::EMPTY
    }

    /// The clues and the entries.
    pub fn digits(&self) -> Grid {
        if !self.has_entries() {
            return self.clues;
        }
        Grid::from_fn(|cell| self.clues.get(cell).or(self.entries.get(cell)))
    }

    pub fn sheet(&self) -> Sheet {
        let square = |cell| match (self.clues.get(cell), self.entries.get(cell)) {
            (Some(digit), _) => Square::Clue(digit),
            (None, Some(digit)) => Square::Entry(digit),
            (None, None) => Square::Notes(self.notes[cell]),
        };
        Sheet::from_fn(Variant::classic(), square)
    }

    /// Sets a cell as a program saved it, with 0 for empty. `None` if the value is over 9.
    pub fn put(&mut self, cell: Cell, value: u8, is_clue: bool, notes: DigitSet) -> Option<()> {
        let digit = Grid::SIZE.digit(value);
        self.clues.set(cell, digit.filter(|_| is_clue));
        self.entries.set(cell, digit.filter(|_| !is_clue));
        self.notes[cell] = notes;
        (value <= 9).then_some(())
    }

    /// Enters those of the digits that are in no clue's cell.
    pub fn add_entries(&mut self, digits: &Grid) {
        for Candidate { cell, digit } in digits.digits() {
            if self.clues.get(cell).is_none() {
                self.entries.set(cell, Some(digit));
            }
        }
    }

    /// What the digits leave each empty cell.
    pub fn allowed(&self) -> Candidates {
        Board::from(self.digits()).candidates()
    }

    pub fn edit(&mut self, edit: Edit) {
        match edit {
            Edit::Enter(cell, digit) => self.entries.set(cell, digit),
            Edit::Eliminate(Candidate { cell, digit }) => {
                // The first removal fills in the notes with all that the digits allow.
                if !self.has_notes() {
                    let allowed = self.allowed();
                    self.notes = Notes::from_fn(|cell| allowed[cell]);
                }
                self.notes[cell] = self.notes[cell].without(digit);
            }
        }
    }
}

/// The notes of 81 cells. Every grid that is read has them, so they are packed as a [`Grid`] is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Notes([DigitSet; 81]);

impl Notes {
    pub const EMPTY: Self = Self([DigitSet::EMPTY; 81]);

    pub fn from_fn(mut digits: impl FnMut(Cell) -> DigitSet) -> Self {
        Self(std::array::from_fn(|index| digits(Grid::cell(index))))
    }
}

impl Index<Cell> for Notes {
    type Output = DigitSet;

    fn index(&self, cell: Cell) -> &DigitSet {
        &self.0[Grid::index(cell)]
    }
}

impl IndexMut<Cell> for Notes {
    fn index_mut(&mut self, cell: Cell) -> &mut DigitSet {
        &mut self.0[Grid::index(cell)]
    }
}

/// A player's move, as some programs list it after the puzzle.
#[derive(Clone, Copy)]
pub enum Edit {
    Enter(Cell, Option<Digit>),
    Eliminate(Candidate),
}
