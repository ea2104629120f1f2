//! A board's cells and houses as an exact cover: each constraint takes exactly one of its choices.
//! Classic Sudoku has 729 choices and 324 constraints.
//!
//! Seen so, both kinds of single are a constraint with one choice left, both kinds of dead end are
//! a constraint with none, and every pattern is a [`Lock`].

use crate::board::{Candidate, Cell, CellMap, CellSet, Digit, DigitSet};
use crate::logic::{Contradiction, Technique};
use crate::variant::Variant;

/// A candidate, as an index that is the same on every board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice(u16);

/// That a cell needs a digit, or that a house needs a place for a digit. The cells come first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Constraint(u16);

/// Some of a constraint's choices, a bit for each. A cell's is its set of digits.
pub type Mask = u16;

impl Choice {
    pub const COUNT: usize = Cell::SLOTS * Digit::COUNT;

    #[inline(always)]
    pub const fn index(self) -> usize {
        // The remainder changes nothing, but spares a table of choices its bounds check.
        self.0 as usize % Self::COUNT
    }

    #[inline(always)]
    pub fn candidate(self) -> Candidate {
        let (slot, digit) = (self.index() / Digit::COUNT, self.index() % Digit::COUNT);
        Candidate::new(Cell::in_slot(slot), Digit::at(digit))
    }
}

impl From<Candidate> for Choice {
    #[inline(always)]
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self((cell.slot() * Digit::COUNT + digit.index()) as u16)
    }
}

impl Constraint {
    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// Which choices meet which constraints, on one variant.
pub struct Cover {
    variant: Variant,
    /// Each constraint's choices, in the order of their bits.
    choices: Vec<[Choice; Digit::COUNT]>,
    /// The same, as the cells and the digits that they are made of.
    extents: Vec<(CellSet, DigitSet)>,
    /// Each choice's constraints, from its place in `starts` up to the next choice's.
    constraints: Vec<(Constraint, Mask)>,
    starts: [u16; Choice::COUNT + 1],
    /// Each cell's peers that share no house with it.
    strangers: CellMap<CellSet>,
}

impl Cover {
    // Where these come among a choice's constraints.
    pub const CELL: usize = 0;
    pub const ROW: usize = 1;
    pub const COLUMN: usize = 2;

    pub fn new(variant: &Variant) -> Self {
        let (cells, digits) = (variant.cells(), variant.digits());
        let mut extents = Vec::from_iter(cells.iter().map(|cell| (CellSet::only(cell), digits)));
        for house in variant.houses() {
            extents.extend(digits.iter().map(|it| (house.cells(), DigitSet::only(it))));
        }

        let mut starts = [0; Choice::COUNT + 1];
        for cell in cells {
            let count = 1 + variant.houses_of(cell).count() as u16;
            for candidate in Candidate::within(cell, digits) {
                starts[Choice::from(candidate).index() + 1] = count;
            }
        }
        for index in 0..Choice::COUNT {
            starts[index + 1] += starts[index];
        }

        let mut choices = vec![[Choice(0); Digit::COUNT]; extents.len()];
        let mut constraints = vec![Default::default(); starts[Choice::COUNT].into()];
        let mut next = starts;
        for (index, &(cells, digits)) in extents.iter().enumerate() {
            let members = cells.iter().flat_map(|it| Candidate::within(it, digits));
            for (bit, choice) in members.map(Choice::from).enumerate() {
                choices[index][bit] = choice;
                let place = &mut next[choice.index()];
                constraints[usize::from(*place)] = (Constraint(index as u16), 1 << bit);
                *place += 1;
            }
        }

        let strangers = CellMap::from_fn(cells, |cell| {
            let housed: CellSet = variant.houses_of(cell).map(|it| it.cells()).collect();
            variant.peers(cell) - housed
        });
        Self {
            variant: variant.clone(),
            choices,
            extents,
            constraints,
            starts,
            strangers,
        }
    }

    #[inline(always)]
    pub fn variant(&self) -> &Variant {
        &self.variant
    }

    /// Every constraint.
    pub fn all(&self) -> impl ExactSizeIterator<Item = Constraint> + Clone + use<> {
        (0..self.choices.len() as u16).map(Constraint)
    }

    /// That a cell needs a digit.
    #[inline(always)]
    pub fn cell(&self, cell: Cell) -> Constraint {
        Constraint(self.variant.size().index(cell) as u16)
    }

    #[inline(always)]
    pub fn is_cell(&self, constraint: Constraint) -> bool {
        constraint.index() < self.variant.size().cell_count()
    }

    /// A choice's cell, row, column and other houses, each with the choice's bit there.
    #[inline(always)]
    pub fn constraints(&self, choice: Choice) -> &[(Constraint, Mask)] {
        let start = |index: usize| usize::from(self.starts[index]);
        &self.constraints[start(choice.index())..start(choice.index() + 1)]
    }

    /// The cells that cannot share a choice's digit, although they share no constraint with it.
    #[inline(always)]
    pub fn strangers(&self, choice: Choice) -> CellSet {
        self.strangers[choice.candidate().cell]
    }

    #[inline(always)]
    pub fn meets(&self, choice: Choice, constraint: Constraint) -> bool {
        let Candidate { cell, digit } = choice.candidate();
        let (cells, digits) = &self.extents[constraint.index()];
        cells.contains(cell) & digits.contains(digit)
    }

    #[inline(always)]
    pub fn meets_either(&self, choice: Choice, [one, other]: [Constraint; 2]) -> bool {
        self.meets(choice, one) || self.meets(choice, other)
    }

    /// The dead end that a constraint is when it has no choice left.
    pub fn contradiction(&self, constraint: Constraint) -> Contradiction {
        let Candidate { cell, digit } = self.first(constraint, 1).candidate();
        let size = self.variant.size();
        match constraint.index().checked_sub(size.cell_count()) {
            None => Contradiction::Cell(cell),
            Some(index) => Contradiction::House(self.variant.houses()[index / size.get()], digit),
        }
    }

    /// The first of the choices in `mask`, which must have one.
    #[inline(always)]
    pub fn first(&self, constraint: Constraint, mask: Mask) -> Choice {
        self.choices[constraint.index()][mask.trailing_zeros() as usize % Digit::COUNT]
    }

    #[inline(always)]
    pub fn choices(&self, constraint: Constraint, mask: Mask) -> Choices<'_> {
        Choices(&self.choices[constraint.index()], mask)
    }

    pub fn technique(&self, lock: Lock) -> Technique {
        let [base, other] = lock.bases;
        match self.contradiction(base) {
            Contradiction::Cell(_) => Technique::NakedPair,
            _ if self.is_cell(lock.covers[0]) => Technique::HiddenPair,
            _ if base != other => Technique::XWing,
            Contradiction::House(house, _) if house.is_line() => Technique::Claiming,
            Contradiction::House(..) => Technique::Pointing,
        }
    }
}

/// Some choices of one constraint.
#[derive(Clone)]
pub struct Choices<'a>(&'a [Choice; Digit::COUNT], Mask);

impl Iterator for Choices<'_> {
    type Item = Choice;

    #[inline(always)]
    fn next(&mut self) -> Option<Choice> {
        let Self(choices, mask) = *self;
        if mask == 0 {
            return None;
        }
        self.1 = mask & (mask - 1);
        Some(choices[mask.trailing_zeros() as usize])
    }
}

/// Two *bases* whose choices all meet one of two *covers*. The bases use the covers up, so the
/// covers' other choices go. Locked candidates have one of each, which is given twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lock {
    pub bases: [Constraint; 2],
    pub covers: [Constraint; 2],
}
