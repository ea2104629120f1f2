//! What the cells of a game hold.

use std::ops::{Index, IndexMut};

use super::{Bookmark, Mark, Marks, Square};
use crate::board::{Candidates, Cell, CellMap, CellSet, Digit, DigitSet};
use crate::variant::{Board, Variant};

/// A game's variant, its squares, the marks on them and any bookmarks. It remembers which notes were taken
/// out, so two sheets that look alike may be unequal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    variant: Variant,
    squares: CellMap<Square>,
    marks: CellMap<Marks>,
    bookmarks: Vec<Bookmark>,
}

impl Sheet {
    /// These clues and nothing else.
    pub fn of(clues: impl Into<Board>) -> Self {
        let clues = clues.into();
        let square = |cell| clues.get(cell).map_or(Square::EMPTY, Square::Clue);
        Self::from_fn(clues.variant(), square)
    }

    /// The sheet with `square(cell)` in each cell. Its digits must be the variant's.
    pub fn from_fn(variant: &Variant, mut square: impl FnMut(Cell) -> Square) -> Self {
        let mut squares = CellMap::all(Square::EMPTY);
        for cell in variant.cells() {
            squares[cell] = square(cell);
        }
        Self {
            variant: variant.clone(),
            squares,
            marks: CellMap::all(Marks::NONE),
            bookmarks: Vec::new(),
        }
    }

    /// The puzzle's size, regions and rules.
    pub fn variant(&self) -> &Variant {
        &self.variant
    }

    pub(super) fn variant_mut(&mut self) -> &mut Variant {
        &mut self.variant
    }

    /// Every cell.
    pub fn cells(&self) -> CellSet {
        self.variant.cells()
    }

    /// The clues alone.
    pub fn clues(&self) -> Board {
        Board::from_fn(&self.variant, |cell| match self[cell] {
            Square::Clue(digit) => Some(digit),
            Square::Notes(_) | Square::Entry(_) | Square::Revealed(_) => None,
        })
    }

    /// The player's digits alone, revealed ones too.
    pub fn entries(&self) -> Board {
        Board::from_fn(&self.variant, |cell| match self[cell] {
            Square::Entry(digit) | Square::Revealed(digit) => Some(digit),
            Square::Notes(_) | Square::Clue(_) => None,
        })
    }

    /// The clues and the player's digits together.
    pub fn board(&self) -> Board {
        Board::from_fn(&self.variant, |cell| self[cell].digit())
    }

    /// The pencil marks.
    pub fn notes(&self) -> Candidates {
        Candidates::from_fn(self.cells(), |cell| self[cell].notes())
    }

    /// The cells whose digit was revealed.
    pub fn revealed(&self) -> CellSet {
        self.cells()
            .filter(|cell| matches!(self[cell], Square::Revealed(_)))
    }

    /// A cell's corner marks and colours.
    pub fn marks(&self, cell: Cell) -> Marks {
        self.marks[cell]
    }

    pub(crate) fn marks_mut(&mut self, cell: Cell) -> &mut Marks {
        &mut self.marks[cell]
    }

    /// The boards that the player can go back to, outermost first.
    pub fn bookmarks(&self) -> &[Bookmark] {
        &self.bookmarks
    }

    pub(crate) fn bookmarks_mut(&mut self) -> &mut Vec<Bookmark> {
        &mut self.bookmarks
    }

    /// Whether there is a bookmark, so that new entries are only tried.
    pub fn is_trying(&self) -> bool {
        !self.bookmarks.is_empty()
    }

    /// The digit that the player has written in a cell, even on a clue in the fog.
    pub(super) fn written(&self, cell: Cell) -> Option<Digit> {
        match self[cell] {
            Square::Clue(_) => self.marks(cell).over_clue.digit(),
            square => square.digit(),
        }
    }

    /// Whether a cell has this mark.
    pub fn has(&self, cell: Cell, mark: Mark) -> bool {
        let marks = self.marks(cell);
        match mark {
            Mark::Note(digit) => self[cell].notes().contains(digit),
            Mark::Corner(digit) => marks.corner.contains(digit),
            Mark::Colour(colour) => marks.colour == Some(colour),
            Mark::DigitColour(digit, colour) => marks.colour_of(digit) == Some(colour),
        }
    }

    /// A cell's notes and corner marks together.
    pub(crate) fn pencilled(&self, cell: Cell) -> DigitSet {
        self[cell].notes() | self.marks(cell).corner
    }

    /// The cells without a digit.
    pub(crate) fn open(&self) -> CellSet {
        self.cells().filter(|cell| self[cell].digit().is_none())
    }

    /// What each empty cell allows, less the digits of its peers that the player can see.
    pub(crate) fn allowed(&self) -> Candidates {
        self.seen().candidates()
    }

    /// What each empty cell can still be, as far as the player has shown. Give these to
    /// [`hint`](crate::logic::hint).
    ///
    /// Notes narrow a cell only if they are *complete*: every digit that the board allows is either
    /// noted or was taken out. Any others are jottings, and the cell has all that the board allows.
    pub fn candidates(&self) -> Candidates {
        let allowed = self.allowed();
        Candidates::from_fn(self.cells(), |cell| {
            let noted = allowed[cell] & self[cell].notes();
            let is_complete = allowed[cell].is_subset(noted | self.marks(cell).removed);
            if is_complete && !noted.is_empty() {
                noted
            } else {
                allowed[cell]
            }
        })
    }

    /// For notes from elsewhere. If every empty cell has some, they are a grid of candidates, and
    /// what they lack was taken out. If not, they are jottings.
    pub(crate) fn with_removals_inferred(mut self) -> Self {
        let removals = self.inferred_removals();
        for cell in self.cells() {
            self.marks_mut(cell).removed = removals[cell];
        }
        self
    }

    /// Whether that inference would change nothing.
    pub(crate) fn are_removals_inferable(&self) -> bool {
        let removals = self.inferred_removals();
        let is_inferable = |cell| self.marks[cell].removed == removals[cell];
        self.cells().iter().all(is_inferable)
    }

    fn inferred_removals(&self) -> Candidates {
        if self.cells().iter().any(|cell| self[cell] == Square::EMPTY) {
            return Candidates::EMPTY;
        }
        let allowed = self.allowed();
        Candidates::from_fn(self.cells(), |cell| allowed[cell] - self[cell].notes())
    }

    /// Whether there is any corner mark, colour or bookmark.
    pub(crate) fn has_marks(&self) -> bool {
        let is_marked = |cell| self.marks[cell].is_visible();
        self.cells().iter().any(is_marked) || self.is_trying()
    }

    /// Whether the player has filled the board and broken no rule or, where the setter gave a solution,
    /// reached that.
    pub fn is_won(&self) -> bool {
        let board = self.board();
        let is_right = || match &self.variant.presentation().solution {
            Some(solution) => board.filling() == solution,
            None => board.is_solved(),
        };
        board.is_full() && board != self.clues() && is_right()
    }

    /// Whether there is any entry, note, corner mark, colour or bookmark.
    pub fn is_begun(&self) -> bool {
        let is_played = |square: &Square| *square != Square::EMPTY && !square.is_clue();
        self.squares.values().any(is_played) || self.has_marks()
    }
}

impl Default for Sheet {
    fn default() -> Self {
        Self::from_fn(Variant::classic(), |_| Square::EMPTY)
    }
}

impl Index<Cell> for Sheet {
    type Output = Square;

    fn index(&self, cell: Cell) -> &Square {
        &self.squares[cell]
    }
}

impl IndexMut<Cell> for Sheet {
    fn index_mut(&mut self, cell: Cell) -> &mut Square {
        &mut self.squares[cell]
    }
}
