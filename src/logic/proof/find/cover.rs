//! Sudoku as an exact cover: 729 choices, of which each of 324 constraints takes exactly one.
//!
//! Seen so, both kinds of single are a constraint with one choice left, both kinds of dead end are
//! a constraint with none, and every pattern is a [`Lock`].

use crate::board::{Candidate, Cell, Digit, House};
use crate::logic::{Contradiction, Technique};

/// A candidate, as an index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice(u16);

/// That a cell needs a digit, or that a house needs a place for a digit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Constraint(u16);

/// Some of a constraint's nine choices, a bit for each.
pub type Mask = u16;

/// Each choice's constraints, with its bit in each: its cell, row, column and box.
static CONSTRAINTS: [[(Constraint, Mask); 4]; Choice::COUNT] = {
    let mut table = [[(Constraint(0), 0); 4]; Choice::COUNT];
    let mut index = 0;
    while index < Choice::COUNT {
        let cell = Cell::at(index / 9);
        let digit = Digit::at(index % 9);
        let [row, column, block] = cell.houses();
        let place_in_box = cell.row() % 3 * 3 + cell.column() % 3;
        table[index] = [
            (Constraint::cell(cell), 1 << digit.index()),
            (Constraint::house(row, digit), 1 << cell.column()),
            (Constraint::house(column, digit), 1 << cell.row()),
            (Constraint::house(block, digit), 1 << place_in_box),
        ];
        index += 1;
    }
    table
};

/// Each constraint's choices, in the order of their bits.
static CHOICES: [[Choice; 9]; Constraint::COUNT] = {
    let mut table = [[Choice(0); 9]; Constraint::COUNT];
    let mut index = 0;
    while index < 4 * Choice::COUNT {
        let (constraint, bit) = CONSTRAINTS[index / 4][index % 4];
        table[constraint.index()][bit.trailing_zeros() as usize] = Choice(index as u16 / 4);
        index += 1;
    }
    table
};

impl Choice {
    pub const COUNT: usize = 729;

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u16).map(Self)
    }

    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub fn candidate(self) -> Candidate {
        Candidate::new(Cell::at(self.index() / 9), Digit::at(self.index() % 9))
    }

    /// Its cell, row, column and box, each with its bit there.
    #[inline(always)]
    pub fn constraints(self) -> &'static [(Constraint, Mask); 4] {
        &CONSTRAINTS[self.index()]
    }

    #[inline(always)]
    pub fn meets(self, constraint: Constraint) -> bool {
        self.constraints()[constraint.kind()].0 == constraint
    }
}

impl From<Candidate> for Choice {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self((cell.index() * 9 + digit.index()) as u16)
    }
}

impl Constraint {
    pub const COUNT: usize = 324;
    /// The cells come first, and then as many each for the rows, the columns and the boxes.
    pub const PER_KIND: usize = 81;

    // The kinds.
    pub const CELL: usize = 0;
    pub const ROW: usize = 1;
    pub const COLUMN: usize = 2;
    pub const BOX: usize = 3;
    pub const HOUSES: [usize; 3] = [Self::ROW, Self::COLUMN, Self::BOX];

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u16).map(Self)
    }

    #[inline(always)]
    pub const fn cell(cell: Cell) -> Self {
        Self(cell.index() as u16)
    }

    #[inline(always)]
    pub const fn house(house: House, digit: Digit) -> Self {
        Self((Self::PER_KIND + house.index() * 9 + digit.index()) as u16)
    }

    #[inline(always)]
    pub const fn at(index: usize) -> Self {
        Self(index as u16)
    }

    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Where constraints like this one come in [`Choice::constraints`].
    #[inline(always)]
    pub const fn kind(self) -> usize {
        self.index() / Self::PER_KIND
    }

    /// The dead end that it is when it has no choice left.
    pub fn contradiction(self) -> Contradiction {
        match self.index().checked_sub(Self::PER_KIND) {
            None => Contradiction::Cell(Cell::at(self.index())),
            Some(index) => Contradiction::House(House::at(index / 9), Digit::at(index % 9)),
        }
    }

    /// The first of the choices in `mask`, which must have one.
    #[inline(always)]
    pub fn first(self, mask: Mask) -> Choice {
        CHOICES[self.index()][mask.trailing_zeros() as usize]
    }

    #[inline(always)]
    pub fn choices(self, mask: Mask) -> Choices {
        Choices(self, mask)
    }
}

/// Some choices of one constraint.
#[derive(Clone)]
pub struct Choices(Constraint, Mask);

impl Iterator for Choices {
    type Item = Choice;

    #[inline(always)]
    fn next(&mut self) -> Option<Choice> {
        let Self(constraint, mask) = *self;
        if mask == 0 {
            return None;
        }
        self.1 = mask & (mask - 1);
        Some(constraint.first(mask))
    }
}

/// Two *bases* whose choices all meet one of two *covers*. The bases use the covers up, so the
/// covers' other choices go. Locked candidates have one of each, which is given twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lock {
    pub bases: [Constraint; 2],
    pub covers: [Constraint; 2],
}

impl Lock {
    pub fn technique(self) -> Technique {
        let [base, other] = self.bases;
        if base.kind() == Constraint::CELL {
            Technique::NakedPair
        } else if self.covers[0].kind() == Constraint::CELL {
            Technique::HiddenPair
        } else if base != other {
            Technique::XWing
        } else if base.kind() == Constraint::BOX {
            Technique::Pointing
        } else {
            Technique::Claiming
        }
    }

    #[inline(always)]
    pub fn is_in_base(self, choice: Choice) -> bool {
        choice.meets(self.bases[0]) || choice.meets(self.bases[1])
    }

    #[inline(always)]
    pub fn is_covered(self, choice: Choice) -> bool {
        choice.meets(self.covers[0]) || choice.meets(self.covers[1])
    }
}
