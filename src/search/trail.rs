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
use super::reason::objections;
use super::{Reason, Step, Subject, fit};
use crate::board::{Candidate, Cell, CellMap, CellSet, Digit, DigitSet};
use crate::variant::{Board, Variant};

/// A search enters a next cell after every placement. Room for one more frame than the largest board
/// has cells spares the fast loop a test for the last placement.
pub const MAX_FRAMES: usize = Cell::SLOTS + 1;

#[derive(Clone)]
pub struct Trail {
    /// The clues and, if `has_rules`, the search's digits. Else those are only in the frames.
    board: Board,
    /// Whether more than a cell's row, column and region decides what fits.
    has_rules: bool,
    /// Every digit of the board's size.
    digits: DigitSet,
    houses_of: CellMap<Houses>,
    houses: HouseDigits,
    /// The filled cells, oldest first, and then the current cell. The rest are not in use.
    frames: [Frame; MAX_FRAMES],
    depth: usize,
}

/// The indices of a cell's row, column and region.
pub type Houses = [u8; 3];

/// A set of digits for each house. With room for any `u8`, an index needs no bounds check.
pub type HouseDigits = [DigitSet; 256];

#[derive(Clone, Copy)]
struct Frame {
    cell: Cell,
    /// The cell's houses, kept here to save looking them up at every step.
    houses: Houses,
    /// The digits that there were to try when the search entered the cell.
    options: DigitSet,
    /// The options that have not been written yet.
    untried: DigitSet,
    /// The digit that was written last, as a set of one.
    placed: DigitSet,
}

impl Trail {
    /// A trail with no frame yet. [`enter`](Self::enter) a cell before the first step.
    pub fn new(clues: &Board) -> Self {
        let variant = clues.variant();
        let houses_of = CellMap::from_fn(variant.cells(), |cell| houses_of(cell, variant));
        let mut houses = [DigitSet::EMPTY; _];
        for clue in clues.digits() {
            for house in houses_of[clue.cell] {
                houses[usize::from(house)] |= DigitSet::only(clue.digit);
            }
        }
        let unused = Frame {
            cell: Cell::at(0, 0),
            houses: Houses::default(),
            options: DigitSet::EMPTY,
            untried: DigitSet::EMPTY,
            placed: DigitSet::EMPTY,
        };
        Self {
            board: clues.clone(),
            has_rules: fit::needs_more_than_houses(variant),
            digits: variant.digits(),
            houses_of,
            houses,
            frames: [unused; MAX_FRAMES],
            depth: 0,
        }
    }

    /// Makes `cell` the current cell, with the digits to try there.
    #[inline]
    pub fn enter(&mut self, cell: Cell, options: DigitSet) {
        let frame = &mut self.frames[self.depth];
        frame.cell = cell;
        frame.houses = self.houses_of[cell];
        frame.options = options;
        frame.untried = options;
    }

    /// Writes the current cell's next digit or, with none left, returns to the cell before and
    /// erases its digit. After a placement, the caller must [`enter`](Self::enter) the next cell.
    #[inline(always)]
    pub fn step(&mut self) -> Step {
        if self.has_untried() {
            Step::Placed(self.place_lowest())
        } else {
            self.retreat()
        }
    }

    /// Whether the current cell has a digit left to try.
    #[inline(always)]
    pub fn has_untried(&self) -> bool {
        !self.frames[self.depth].untried.is_empty()
    }

    /// Writes the lowest of the current cell's untried digits.
    #[inline(always)]
    pub fn place_lowest(&mut self) -> Candidate {
        self.frames[self.depth].take_lowest_untried();
        self.descend()
    }

    /// Writes the untried digit with the least `rank`, the lowest on a tie.
    pub fn place_least(&mut self, rank: impl Fn(Digit) -> u8) -> Candidate {
        let frame = &mut self.frames[self.depth];
        let least = frame.untried.iter().min_by_key(|&digit| rank(digit));
        frame.placed = least.into_iter().collect();
        frame.untried -= frame.placed;
        self.descend()
    }

    #[inline(always)]
    fn descend(&mut self) -> Candidate {
        let frame = &self.frames[self.depth];
        frame.toggle_in(&mut self.houses);
        let placement = frame.placement();
        if self.has_rules {
            write(&mut self.board, placement.cell, Some(placement.digit));
        }
        self.depth += 1;
        placement
    }

    /// Leaves the current cell, returns to the one before if there is one, and erases its digit.
    #[inline(always)]
    pub fn retreat(&mut self) -> Step {
        if self.depth == 0 {
            return Step::Exhausted;
        }
        self.depth -= 1;
        let frame = &self.frames[self.depth];
        frame.toggle_in(&mut self.houses);
        if self.has_rules {
            write(&mut self.board, frame.cell, None);
        }
        Step::TookBack(frame.placement())
    }

    /// The cell of a frame. One that the search has left stays until another is entered there.
    pub fn cell(&self, depth: usize) -> Cell {
        self.frames[depth].cell
    }

    /// The digit that a frame wrote last.
    #[inline]
    pub fn placement(&self, depth: usize) -> Candidate {
        self.frames[depth].placement()
    }

    pub fn untried(&self, depth: usize) -> DigitSet {
        self.frames[depth].untried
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

    #[inline]
    pub fn variant(&self) -> &Variant {
        self.board.variant()
    }

    /// The board as it stands, if its variant has rules that need to see it.
    #[inline]
    pub fn board_for_rules(&self) -> Option<&Board> {
        self.has_rules.then_some(&self.board)
    }

    #[inline]
    pub fn houses_of(&self, cell: Cell) -> Houses {
        self.houses_of[cell]
    }

    /// The digits that each row, column and region has, as clues or from the search.
    #[inline]
    pub fn digits_in_houses(&self) -> &HouseDigits {
        &self.houses
    }

    /// The digits that a cell's row, column and region lack.
    #[inline]
    pub fn missing_from_houses(&self, cell: Cell) -> DigitSet {
        let [row, column, region] = self.houses_of[cell].map(|it| self.houses[usize::from(it)]);
        self.digits - (row | column | region)
    }

    /// The digits that fit in a cell: no peer has them, and they break no rule.
    #[inline]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        match self.board_for_rules() {
            Some(board) => fit::digits(board, cell),
            None => self.missing_from_houses(cell),
        }
    }

    /// The clues and the search's digits.
    pub fn grid(&self) -> Board {
        let mut grid = self.board.clone();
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

    /// For captions: what rules had against some digits in the cell that was filled last.
    pub fn objections_to(&self, is_of_interest: impl Fn(Digit) -> bool) -> String {
        let Some(board) = self.board_for_rules() else {
            return String::new();
        };
        let subject = Subject::Cell(self.latest_placement().cell);
        let mut reasons = Reason::of_subject(board, subject);
        reasons.retain(|reason| is_of_interest(reason.candidate.digit));
        objections(subject, &reasons, self.variant())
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

    /// Adds its digit to its three houses or, if they have it, removes it. XOR does both:
    /// `0011 ^ 0100` is `0111`, and `0111 ^ 0100` is `0011` again.
    #[inline]
    fn toggle_in(&self, houses: &mut HouseDigits) {
        for house in self.houses {
            houses[usize::from(house)].0 ^= self.placed.0;
        }
    }
}

/// A cell with no region has its row a second time, at an index that no house has.
fn houses_of(cell: Cell, variant: &Variant) -> Houses {
    let row = variant.row(cell.row()).index() as u8;
    let column = variant.column(cell.column()).index() as u8;
    let region = variant.region_of(cell).map(|region| region.index() as u8);
    [row, column, region.unwrap_or(u8::MAX - row)]
}

/// It is kept out of line, so that the loop of a board without rules stays small.
#[cold]
fn write(board: &mut Board, cell: Cell, digit: Option<Digit>) {
    board.set(cell, digit);
}
