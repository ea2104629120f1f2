//! The stack of a search that fills one cell at a time.

use super::Step;
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, House};
use crate::text::capitalised;

/// One cell on the stack.
#[derive(Clone, Copy)]
pub struct Frame {
    /// The cell, and the digit that it was last given.
    pub at: Candidate,
    houses: [House; 3],
    /// The digits that the cell could take when the search came to it.
    pub options: DigitSet,
    untried: DigitSet,
}

#[derive(Clone)]
pub struct Trail {
    clues: Grid,
    /// The digits in each house. Its length lets a masked index go unchecked.
    used: [DigitSet; 32],
    /// The filled cells, then the cell in hand.
    frames: [Frame; 82],
    depth: usize,
}

impl Trail {
    pub fn new(clues: &Grid) -> Self {
        let at = Candidate::new(Cell::at(0), Digit::at(0));
        let frame =
            Frame { at, houses: at.cell.houses(), options: DigitSet::EMPTY, untried: DigitSet::EMPTY };
        let mut used = [DigitSet::EMPTY; 32];
        for Candidate { cell, digit } in clues.digits() {
            cell.houses().iter().for_each(|house| used[house.index()] |= DigitSet::only(digit));
        }
        Self { clues: *clues, used, frames: [frame; 82], depth: 0 }
    }

    #[inline]
    pub fn depth(&self) -> usize {
        self.depth
    }

    #[inline]
    pub fn used(&self, house: House) -> DigitSet {
        self.used[house.index() & 31]
    }

    /// The digits that the cell's row, column and box allow.
    #[inline]
    pub fn free(&self, cell: Cell) -> DigitSet {
        let [row, column, square] = cell.houses();
        DigitSet::ALL - (self.used(row) | self.used(column) | self.used(square))
    }

    /// Takes a cell in hand, with the digits to try there.
    #[inline]
    pub fn enter(&mut self, cell: Cell, options: DigitSet) {
        let frame = &mut self.frames[self.depth];
        *frame =
            Frame { at: Candidate { cell, ..frame.at }, houses: cell.houses(), options, untried: options };
    }

    /// Gives the cell in hand its next digit or, with none left, takes back the digit before.
    /// After a placement the caller enters the next cell.
    #[inline]
    pub fn step(&mut self) -> Step {
        let frame = &mut self.frames[self.depth];
        if let Some(digit) = frame.untried.first() {
            frame.untried = frame.untried.without(digit);
            frame.at.digit = digit;
            let at = self.toggle();
            self.depth += 1;
            Step::Placed(at)
        } else if self.depth > 0 {
            self.depth -= 1;
            Step::TookBack(self.toggle())
        } else {
            Step::Exhausted
        }
    }

    #[inline]
    fn toggle(&mut self) -> Candidate {
        let Frame { at, houses, .. } = self.frames[self.depth];
        for house in houses {
            self.used[house.index() & 31].0 ^= DigitSet::only(at.digit).0;
        }
        at
    }

    #[inline]
    pub fn in_hand(&self) -> Cell {
        self.frames[self.depth].at.cell
    }

    /// The cells that the search has filled, oldest first.
    pub fn filled(&self) -> &[Frame] {
        &self.frames[..self.depth]
    }

    pub fn grid(&self) -> Grid {
        self.filled().iter().fold(self.clues, |grid, frame| grid.with(frame.at.cell, Some(frame.at.digit)))
    }

    /// The cells that had a choice of digits.
    pub fn guesses(&self) -> CellSet {
        self.filled().iter().filter(|frame| frame.options.len() > 1).map(|frame| frame.at.cell).collect()
    }

    /// "lowest" for the latest cell's first digit, "next" for a later one.
    pub fn rank(&self) -> &'static str {
        match self.filled().last() {
            Some(frame) if frame.options.first() != Some(frame.at.digit) => "next",
            _ => "lowest",
        }
    }
}

/// The caption of a step that places nothing, given what ran out.
pub fn retreat(cause: impl std::fmt::Display, step: Step) -> String {
    match step {
        Step::TookBack(at) => format!("{}, so the {at} is taken back.", capitalised(cause)),
        _ => format!("{}, and there is nothing to take back: no solution.", capitalised(cause)),
    }
}
