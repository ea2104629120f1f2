//! The stack that a trace implies.
//!
//! Its rows are the solver's digits on the board, oldest first, and a digit that is taken back
//! leaves wherever it stands. It stays a failed branch of its cell for as long as the solver comes
//! back to that cell on top of the same digits.

use crate::board::{Candidate, Cell, Digit, DigitSet, Size};
use crate::search::{Branch, BranchState, StackRow, Subject};

#[derive(Clone)]
pub struct Tree {
    /// The solver's digits on the board, oldest first.
    in_hand: Vec<Candidate>,
    /// The cell that was emptied last, unless a digit has been written since.
    returned_to: Option<Cell>,
    size: Size,
    /// For each cell, in reading order.
    attempts: Box<[Attempts]>,
}

/// What has been tried in one cell. A trace's limit lets a step's number fit in 32 bits.
#[derive(Clone, Copy, Default)]
struct Attempts {
    /// What the stack was when these digits were written.
    base: Base,
    /// The other digits that fitted when the last one was written.
    options: DigitSet,
    failed: DigitSet,
    placed_at: [u32; Digit::COUNT],
    taken_back_at: [u32; Digit::COUNT],
}

/// Tells one stack from another. Digits join only at the top, so two stacks with the same top and
/// the same depth are the same.
#[derive(Clone, Copy, Default, PartialEq)]
struct Base {
    depth: u16,
    top_placed_at: u32,
}

impl Tree {
    pub fn new(size: Size) -> Self {
        Self {
            in_hand: Vec::new(),
            returned_to: None,
            size,
            attempts: vec![Attempts::default(); size.cell_count()].into(),
        }
    }

    /// `options` are the other digits that fit in its cell.
    pub fn place(&mut self, placement: Candidate, options: DigitSet, step: u64) {
        let base = self.base();
        let attempts = &mut self.attempts[self.size.index(placement.cell)];
        attempts.failed = if attempts.base == base || self.returned_to == Some(placement.cell) {
            attempts.failed.without(placement.digit)
        } else {
            DigitSet::EMPTY
        };
        attempts.base = base;
        attempts.options = options;
        attempts.placed_at[placement.digit.index()] = step as u32;
        self.in_hand.push(placement);
        self.returned_to = None;
    }

    pub fn take_back(&mut self, placement: Candidate, step: u64) {
        if let Some(index) = self.in_hand.iter().rposition(|&held| held == placement) {
            self.in_hand.remove(index);
        }
        let attempts = &mut self.attempts[self.size.index(placement.cell)];
        attempts.failed = attempts.failed.with(placement.digit);
        attempts.taken_back_at[placement.digit.index()] = step as u32;
        self.returned_to = Some(placement.cell);
    }

    /// The cell that the solver has just returned to, with the digits that have failed there on top
    /// of the present stack.
    pub fn latest_failures(&self) -> Option<(Cell, DigitSet)> {
        let cell = self.returned_to?;
        let attempts = &self.attempts[self.size.index(cell)];
        (attempts.base == self.base()).then_some((cell, attempts.failed))
    }

    /// Whether a cell has the last digit that was written of those on the board.
    pub fn is_newest(&self, cell: Cell) -> bool {
        self.in_hand.last().is_some_and(|top| top.cell == cell)
    }

    /// The rows, outermost first.
    pub fn stack(&self) -> Vec<StackRow> {
        let filled = self
            .in_hand
            .iter()
            .map(|held| self.row(held.cell, Some(held.digit)));
        filled
            .chain(self.returned_to.map(|cell| self.row(cell, None)))
            .collect()
    }

    /// A cell's failed branches, in the order in which they were tried.
    pub fn failed_branches(&self, cell: Cell) -> Vec<Branch> {
        let attempts = &self.attempts[self.size.index(cell)];
        let mut digits: Vec<Digit> = attempts.failed.iter().collect();
        digits.sort_by_key(|digit| attempts.placed_at[digit.index()]);
        let branch = |digit: Digit| {
            let placed_at = u64::from(attempts.placed_at[digit.index()]);
            let steps = u64::from(attempts.taken_back_at[digit.index()]) - placed_at + 1;
            Branch {
                candidate: Candidate::new(cell, digit),
                state: BranchState::Failed { placed_at, steps },
            }
        };
        digits.into_iter().map(branch).collect()
    }

    pub fn heap_bytes(&self) -> usize {
        size_of_val(&self.in_hand[..]) + size_of_val(&*self.attempts)
    }

    fn row(&self, cell: Cell, in_hand: Option<Digit>) -> StackRow {
        let mut branches = self.failed_branches(cell);
        if let Some(digit) = in_hand {
            let candidate = Candidate::new(cell, digit);
            let placed_at = self.placed_at(candidate).into();
            let state = BranchState::InHand { placed_at };
            branches.push(Branch { candidate, state });
        }
        let attempts = &self.attempts[self.size.index(cell)];
        branches.extend(
            (attempts.options - attempts.failed)
                .iter()
                .map(|digit| Branch {
                    candidate: Candidate::new(cell, digit),
                    state: BranchState::Untried,
                }),
        );
        let subject = Subject::Cell(cell);
        StackRow { subject, branches }
    }

    fn placed_at(&self, Candidate { cell, digit }: Candidate) -> u32 {
        self.attempts[self.size.index(cell)].placed_at[digit.index()]
    }

    fn base(&self) -> Base {
        Base {
            depth: self.in_hand.len() as u16,
            top_placed_at: self.in_hand.last().map_or(0, |&top| self.placed_at(top)),
        }
    }
}
