//! A variant with digits on it.

use super::Variant;
use crate::board::{Candidate, Candidates, Cell, CellSet, Digit, DigitSet, Filling, Grid, Size};
use crate::rules::Rule;

/// A board of any size and rules, each cell empty or holding a digit. Digits may break the rules.
///
/// It displays as its cells in reading order: `1` to `9`, `A` to `G` for 10 to 16, and `.` for empty.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Board {
    variant: Variant,
    filling: Filling,
}

impl Board {
    /// The board with no digit.
    pub fn empty(variant: &Variant) -> Self {
        Self {
            variant: variant.clone(),
            filling: Filling::EMPTY,
        }
    }

    /// The board with `digit(cell)` in each cell.
    ///
    /// # Panics
    /// If a digit is above the size.
    pub fn from_fn(variant: &Variant, mut digit: impl FnMut(Cell) -> Option<Digit>) -> Self {
        let mut board = Self::empty(variant);
        for cell in variant.cells() {
            board.set(cell, digit(cell));
        }
        board
    }

    /// The board with those of the digits that are in its cells.
    pub(crate) fn from_filling(variant: &Variant, filling: &Filling) -> Self {
        Self::from_fn(variant, |cell| filling.get(cell))
    }

    /// The same digits under another variant, less those that it has no room for.
    #[must_use]
    pub fn under(&self, variant: &Variant) -> Self {
        let fits = |&digit: &Digit| variant.digits().contains(digit);
        Self::from_fn(variant, |cell| self.get(cell).filter(fits))
    }

    /// The same digits, packed, if the variant [is classic](Variant::is_classic).
    pub fn as_classic(&self) -> Option<Grid> {
        let grid = || self.filling.to_grid();
        self.variant.is_classic().then(grid)
    }

    /// Its size, regions and rules.
    #[inline]
    pub fn variant(&self) -> &Variant {
        &self.variant
    }

    /// How large it is.
    #[inline]
    pub fn size(&self) -> Size {
        self.variant.size()
    }

    /// Every cell.
    #[inline]
    pub fn cells(&self) -> CellSet {
        self.variant.cells()
    }

    /// Its digits alone.
    #[inline]
    pub fn filling(&self) -> &Filling {
        &self.filling
    }

    /// The digit in a cell.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        self.filling.get(cell)
    }

    /// Writes or erases a cell.
    ///
    /// # Panics
    /// If the board has no such cell or digit.
    #[inline]
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        let size = self.size();
        let fits = size.contains(cell) && digit.is_none_or(|digit| digit <= size.highest());
        assert!(fits, "the board has no such cell or digit");
        self.filling.set(cell, digit);
    }

    /// A copy with one cell written or erased.
    #[must_use]
    pub fn with(&self, cell: Cell, digit: Option<Digit>) -> Self {
        let mut board = self.clone();
        board.set(cell, digit);
        board
    }

    /// The digits, in reading order.
    pub fn digits(&self) -> impl Iterator<Item = Candidate> + Clone {
        self.filling.digits()
    }

    /// The cells that hold a digit.
    #[inline]
    pub fn filled(&self) -> CellSet {
        self.filling.filled()
    }

    /// The cells that hold none.
    #[inline]
    pub fn open(&self) -> CellSet {
        self.cells() - self.filled()
    }

    /// Whether every cell holds a digit.
    #[inline]
    pub fn is_full(&self) -> bool {
        self.filled() == self.cells()
    }

    /// Whether it is no puzzle yet: it has no digit, no marked rule and nothing of a setter's.
    pub fn is_blank(&self) -> bool {
        let mut rules = self.variant.rules().iter();
        self.filled().is_empty()
            && rules.all(|rule| Rule::SWITCHES.contains(rule))
            && self.variant.presentation().is_empty()
    }

    /// The cells that hold `digit`.
    pub(crate) fn places(&self, digit: Digit) -> CellSet {
        self.filling.holding(digit, self.filled())
    }

    /// The cells whose digits differ between two boards of one size.
    pub(crate) fn differences(&self, other: &Self) -> CellSet {
        self.cells()
            .filter(|cell| self.get(cell) != other.get(cell))
    }

    /// Whether `other` is of the same variant, and has every digit that this board has.
    pub(crate) fn is_part_of(&self, other: &Self) -> bool {
        self.variant == other.variant
            && self.digits().all(|it| other.get(it.cell) == Some(it.digit))
    }

    /// What each empty cell allows, less the digits of its peers. Sums and lines are not counted.
    pub fn candidates(&self) -> Candidates {
        let mut seen_by = [CellSet::EMPTY; Digit::COUNT];
        for Candidate { cell, digit } in self.digits() {
            seen_by[digit.index()] |= self.variant.peers(cell);
        }
        Candidates::from_fn(self.open(), |cell| {
            let is_free = |digit: Digit| !seen_by[digit.index()].contains(cell);
            self.variant.allowed(cell).filter(is_free)
        })
    }

    /// The empty cells' candidates and the filled cells' digits, as [constraints](crate::constraint) want them.
    pub fn domains(&self, candidates: &Candidates) -> Candidates {
        let mut domains = *candidates;
        for Candidate { cell, digit } in self.digits() {
            domains[cell] = DigitSet::only(digit);
        }
        domains
    }
}

impl From<&Grid> for Board {
    fn from(grid: &Grid) -> Self {
        Self {
            variant: Variant::default(),
            filling: grid.into(),
        }
    }
}

impl From<Grid> for Board {
    fn from(grid: Grid) -> Self {
        Self::from(&grid)
    }
}

impl From<&Board> for Board {
    fn from(board: &Board) -> Self {
        board.clone()
    }
}

impl PartialEq<Grid> for Board {
    fn eq(&self, grid: &Grid) -> bool {
        self.as_classic() == Some(*grid)
    }
}

impl PartialEq<Board> for Grid {
    fn eq(&self, board: &Board) -> bool {
        board == self
    }
}
