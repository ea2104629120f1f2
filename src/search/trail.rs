//! The call stack of a backtracking search, kept as data so that it can be paused and copied.
//!
//! Each [`Frame`] is one call of the recursion: a cell, and the digits left to try in it. Here a
//! search has filled two cells, and has just entered a third:
//!
//! ```text
//! frame   cell   options   placed   untried
//!   0     r1c3   1 2 4     2        4
//!   1     r1c4   6         6
//!   2     r1c6   4 8                4 8        the current cell, at depth 2
//! ```
//!
//! The next step writes 4 in r1c6. Had that cell no options, the step would erase the 6, the one
//! after would erase the 2, and the third would write 4 in r1c3.

use super::history::StackLevel;
use super::{Step, Subject};
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, House};

/// The most digits that a search can have on the board.
pub const MAX_DEPTH: usize = 81;

/// A search enters a next cell after every placement. Room for one more frame than there are cells
/// spares the fast loop a test for the last placement.
pub const MAX_FRAMES: usize = MAX_DEPTH + 1;

#[derive(Clone)]
pub struct Trail {
    clues: Grid,
    houses: HouseDigits,
    /// The filled cells, oldest first, and then the current cell. The rest are not in use.
    frames: [Frame; MAX_FRAMES],
    depth: usize,
}

#[derive(Clone, Copy)]
struct Frame {
    cell: Cell,
    /// The cell's row, column and box, kept here to save looking them up at every step.
    houses: [House; 3],
    /// The digits that there were to try when the search entered the cell.
    options: DigitSet,
    /// The options that have not been written yet.
    untried: DigitSet,
    /// The digit that was written last, as a set of one.
    placed: DigitSet,
}

impl Trail {
    /// A trail with no frame yet. [`enter`](Self::enter) a cell before the first step.
    pub fn new(clues: &Grid) -> Self {
        let cell = Cell::at(0);
        let unused = Frame {
            cell,
            houses: cell.houses(),
            options: DigitSet::EMPTY,
            untried: DigitSet::EMPTY,
            placed: DigitSet::EMPTY,
        };
        Self {
            clues: *clues,
            houses: HouseDigits::of(clues),
            frames: [unused; MAX_FRAMES],
            depth: 0,
        }
    }

    /// Makes `cell` the current cell, with the digits to try there.
    #[inline]
    pub fn enter(&mut self, cell: Cell, options: DigitSet) {
        let frame = &mut self.frames[self.depth];
        frame.cell = cell;
        frame.houses = cell.houses();
        frame.options = options;
        frame.untried = options;
    }

    /// Writes the current cell's next digit or, with none left, returns to the cell before and
    /// erases its digit. After a placement, the caller must [`enter`](Self::enter) the next cell.
    #[inline(always)]
    pub fn step(&mut self) -> Step {
        let frame = &mut self.frames[self.depth];
        if !frame.untried.is_empty() {
            frame.take_lowest_untried();
            self.houses.toggle(frame);
            self.depth += 1;
            Step::Placed(frame.placement())
        } else if self.depth > 0 {
            self.depth -= 1;
            let frame = &self.frames[self.depth];
            self.houses.toggle(frame);
            Step::TookBack(frame.placement())
        } else {
            Step::Exhausted
        }
    }

    /// How many cells the search has filled.
    #[inline]
    pub fn depth(&self) -> usize {
        self.depth
    }

    /// The cell that the next step tries to fill.
    #[inline]
    pub fn current_cell(&self) -> Cell {
        self.frames[self.depth].cell
    }

    /// The digits that a house has, as clues or from the search.
    #[inline]
    pub fn digits_in(&self, house: House) -> DigitSet {
        self.houses.get(house)
    }

    /// The digits that a cell's row, column and box allow.
    #[inline]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        let [row, column, block] = cell.houses();
        DigitSet::ALL - (self.digits_in(row) | self.digits_in(column) | self.digits_in(block))
    }

    /// The clues and the search's digits.
    pub fn grid(&self) -> Grid {
        let mut grid = self.clues;
        for frame in self.filled() {
            grid.set(frame.cell, Some(frame.placement().digit));
        }
        grid
    }

    /// The filled cells that had more than one option.
    pub fn guesses(&self) -> CellSet {
        self.filled()
            .iter()
            .filter(|frame| frame.options.len() > 1)
            .map(|frame| frame.cell)
            .collect()
    }

    /// The frames in use, as levels of the search tree.
    pub fn levels(&self) -> Vec<StackLevel> {
        let level = |frame: &Frame| StackLevel {
            subject: Subject::Cell(frame.cell),
            options: Candidate::within(frame.cell, frame.options).collect(),
        };
        self.frames[..=self.depth].iter().map(level).collect()
    }

    /// The newest digit on the board. The search must have written one.
    pub fn latest_placement(&self) -> Candidate {
        self.frames[self.depth - 1].placement()
    }

    /// The options of the cell that was filled last.
    pub fn latest_options(&self) -> DigitSet {
        let latest = self.filled().last();
        latest.map_or(DigitSet::EMPTY, |frame| frame.options)
    }

    /// The depth of the frame that ran out of digits in the last step, which is `step`.
    pub fn dropped_depth(&self, step: Step) -> usize {
        match step {
            Step::TookBack(_) => self.depth + 1,
            _ => self.depth,
        }
    }

    /// The options of the frame that ran out of digits in the last step, which is `step`.
    pub fn dropped_options(&self, step: Step) -> DigitSet {
        self.frames[self.dropped_depth(step)].options
    }

    /// For captions: "lowest" if the cell that was filled last has its first option, else "next".
    pub fn lowest_or_next(&self) -> &'static str {
        match self.filled().last() {
            Some(frame) if frame.options.first() != Some(frame.placement().digit) => "next",
            _ => "lowest",
        }
    }

    fn filled(&self) -> &[Frame] {
        &self.frames[..self.depth]
    }
}

impl Frame {
    /// Moves the lowest digit of `untried` to `placed`.
    ///
    /// A set has bit 0 for the digit 1, bit 1 for the digit 2, and so on. Subtracting one flips the
    /// lowest set bit and all below it, and negating flips all above it:
    ///
    /// ```text
    /// untried                    0 0010 1100    {3, 4, 6}
    /// -untried                   1 1101 0100
    /// untried & -untried         0 0000 0100    {3}
    /// untried - 1                0 0010 1011
    /// untried & (untried - 1)    0 0010 1000    {4, 6}
    /// ```
    ///
    /// Going from the set to a digit and back would be slower, and the next step waits for this.
    #[inline]
    fn take_lowest_untried(&mut self) {
        let untried = self.untried.0;
        self.placed = DigitSet(untried & untried.wrapping_neg());
        self.untried = DigitSet(untried & (untried - 1));
    }

    /// The cell with the digit that was written last. A digit's index is the number of zeros below
    /// its bit: `0100` has two, and is the digit 3.
    #[inline]
    fn placement(&self) -> Candidate {
        let index = self.placed.0.trailing_zeros() as usize;
        Candidate::new(self.cell, Digit::at(index))
    }
}

/// The digits in each row, column and box.
#[derive(Clone)]
struct HouseDigits([DigitSet; Self::SLOTS]);

impl HouseDigits {
    /// The 27 houses, rounded up to a power of two. Taking a house's index modulo this leaves it as
    /// it is and costs one AND, and shows the compiler that no bounds check is needed.
    const SLOTS: usize = 27_usize.next_power_of_two();

    fn of(clues: &Grid) -> Self {
        let mut digits = [DigitSet::EMPTY; Self::SLOTS];
        for clue in clues.digits() {
            for house in clue.cell.houses() {
                digits[house.index()] |= DigitSet::only(clue.digit);
            }
        }
        Self(digits)
    }

    #[inline]
    fn get(&self, house: House) -> DigitSet {
        self.0[house.index() % Self::SLOTS]
    }

    /// Adds a frame's digit to its three houses or, if they have it, removes it. XOR does both:
    /// `0011 ^ 0100` is `0111`, and `0111 ^ 0100` is `0011` again.
    #[inline]
    fn toggle(&mut self, frame: &Frame) {
        for house in &frame.houses {
            self.0[house.index() % Self::SLOTS].0 ^= frame.placed.0;
        }
    }
}
