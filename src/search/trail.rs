//! The stack of a search that fills one cell at a time.

use super::Step;
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, House};
use crate::text::capitalised;

/// One cell on the stack.
#[derive(Clone, Copy)]
pub struct Frame {
    cell: Cell,
    houses: [House; 3],
    /// The digits that the cell could take when the search came to it.
    pub options: DigitSet,
    untried: DigitSet,
    /// The one digit that it was last given.
    held: DigitSet,
}

impl Frame {
    #[inline]
    fn at(&self) -> Candidate {
        Candidate::new(self.cell, Digit::at(self.held.0.trailing_zeros() as usize))
    }

    #[inline]
    fn toggle(&self, used: &mut [DigitSet; 32]) {
        for house in &self.houses {
            used[house.index() & 31].0 ^= self.held.0;
        }
    }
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
        let (cell, none) = (Cell::at(0), DigitSet::EMPTY);
        let frame = Frame {
            cell,
            houses: cell.houses(),
            options: none,
            untried: none,
            held: none,
        };
        let mut used = [DigitSet::EMPTY; 32];
        for Candidate { cell, digit } in clues.digits() {
            cell.houses()
                .iter()
                .for_each(|house| used[house.index()] |= DigitSet::only(digit));
        }
        Self {
            clues: *clues,
            used,
            frames: [frame; 82],
            depth: 0,
        }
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
        (frame.cell, frame.houses, frame.options, frame.untried) =
            (cell, cell.houses(), options, options);
    }

    /// Gives the cell in hand its next digit or, with none left, takes back the digit before.
    /// After a placement the caller enters the next cell.
    #[inline(always)]
    pub fn step(&mut self) -> Step {
        let frame = &mut self.frames[self.depth];
        let untried = frame.untried.0;
        if untried != 0 {
            // The lowest bit, without the detour through a digit: the next step waits on this.
            (frame.held.0, frame.untried.0) =
                (untried & untried.wrapping_neg(), untried & (untried - 1));
            frame.toggle(&mut self.used);
            self.depth += 1;
            Step::Placed(frame.at())
        } else if self.depth > 0 {
            self.depth -= 1;
            let frame = &self.frames[self.depth];
            frame.toggle(&mut self.used);
            Step::TookBack(frame.at())
        } else {
            Step::Exhausted
        }
    }

    #[inline]
    pub fn in_hand(&self) -> Cell {
        self.frames[self.depth].cell
    }

    /// The cells that the search has filled, oldest first.
    pub fn filled(&self) -> &[Frame] {
        &self.frames[..self.depth]
    }

    pub fn grid(&self) -> Grid {
        self.filled().iter().fold(self.clues, |grid, frame| {
            grid.with(frame.cell, Some(frame.at().digit))
        })
    }

    /// The cells that had a choice of digits.
    pub fn guesses(&self) -> CellSet {
        self.filled()
            .iter()
            .filter(|frame| frame.options.len() > 1)
            .map(|frame| frame.cell)
            .collect()
    }

    /// "lowest" for the latest cell's first digit, "next" for a later one.
    pub fn rank(&self) -> &'static str {
        match self.filled().last() {
            Some(frame) if frame.options.first() != Some(frame.at().digit) => "next",
            _ => "lowest",
        }
    }
}

/// The caption of a step that places nothing, given what ran out.
pub fn retreat(cause: impl std::fmt::Display, step: Step) -> String {
    match step {
        Step::TookBack(at) => format!("{}, so the {at} is taken back.", capitalised(cause)),
        _ => format!(
            "{}, and there is nothing to take back: no solution.",
            capitalised(cause)
        ),
    }
}
