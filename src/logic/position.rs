//! The board that the techniques look at.

use std::fmt;

use crate::board::{Candidate, Candidates, Cell, CellSet, Digit, DigitSet, Grid, House};

/// A board and its candidates, as a person with pencil marks sees it.
#[derive(Clone, Debug)]
pub struct Position {
    pub(super) grid: Grid,
    pub(super) candidates: Candidates,
    /// The same candidates, by digit.
    pub(super) places: [CellSet; 9],
    /// The empty cells.
    pub(super) open: CellSet,
    /// The filled cells that were given, and not found.
    pub(super) clues: CellSet,
    /// Whether techniques may rely on there being one solution.
    pub(super) unique: bool,
}

/// A plain sign that a board has no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contradiction {
    /// This empty cell has no candidate.
    Cell(Cell),
    /// This house lacks this digit, and has no place for it.
    House(House, Digit),
}

impl fmt::Display for Contradiction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cell(cell) => write!(f, "{cell} has no digit left"),
            Self::House(house, digit) => write!(f, "{house} has no place left for its {digit}"),
        }
    }
}

impl Position {
    /// The board with all the candidates that its rows, columns and boxes allow.
    pub fn new(grid: &Grid) -> Self {
        let candidates = Candidates::of(grid);
        let places = candidates.places();
        Self {
            grid: *grid,
            candidates,
            places,
            open: CellSet::ALL - grid.filled(),
            clues: grid.filled(),
            unique: false,
        }
    }

    /// Allows the techniques that are sound only on a board with exactly one solution.
    #[must_use]
    pub fn assuming_unique(self) -> Self {
        Self {
            unique: true,
            ..self
        }
    }

    /// Says which of the digits are clues. The others were found, so avoidable rectangles may use them
    /// if it is these clues that have one solution.
    #[must_use]
    pub fn with_clues(self, clues: &Grid) -> Self {
        Self {
            clues: clues.filled(),
            ..self
        }
    }

    /// The digits so far.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The candidates that are left.
    pub fn candidates(&self) -> &Candidates {
        &self.candidates
    }

    /// Writes a digit, and rules out its rivals.
    pub(super) fn place(&mut self, placement: Candidate) {
        let Candidate { cell, digit } = placement;
        self.grid.set(cell, Some(digit));
        self.open = self.open.without(cell);
        for peer in (self.places(digit) & cell.peers()).iter() {
            self.candidates[peer] -= DigitSet::only(digit);
        }
        self.candidates[cell] = DigitSet::EMPTY;
        self.places[digit.index()] -= cell.peers();
        for places in &mut self.places {
            *places = places.without(cell);
        }
    }

    /// Rules out one candidate.
    pub fn eliminate(&mut self, candidate: Candidate) {
        let Candidate { cell, digit } = candidate;
        self.candidates[cell] -= DigitSet::only(digit);
        self.places[digit.index()] -= CellSet::only(cell);
    }

    /// The first cell with no candidate or, failing that, a house with no place for a digit.
    pub(crate) fn contradiction(&self) -> Option<Contradiction> {
        if let Some(cell) = self.with_candidates(0).first() {
            return Some(Contradiction::Cell(cell));
        }
        Digit::all().find_map(|digit| {
            let possible = self.places(digit) | self.grid.places(digit);
            House::all()
                .find(|house| !house.cells().meets(possible))
                .map(|house| Contradiction::House(house, digit))
        })
    }

    /// The cells that have `digit` as a candidate.
    #[inline]
    pub(super) fn places(&self, digit: Digit) -> CellSet {
        self.places[digit.index()]
    }

    /// The empty cells of a house.
    #[inline]
    pub(super) fn open_in(&self, house: House) -> CellSet {
        self.open & house.cells()
    }

    /// The cells of a house that have `digit` as a candidate.
    #[inline]
    pub(super) fn places_in(&self, house: House, digit: Digit) -> CellSet {
        self.places(digit) & house.cells()
    }

    /// The empty cells that have exactly `count` candidates.
    #[inline]
    pub(super) fn with_candidates(&self, count: usize) -> CellSet {
        // The cells with at least none, one, two and so on among the digits so far.
        let mut at_least = [CellSet::EMPTY; 11];
        at_least[0] = self.open;
        for places in self.places {
            for n in (0..=count).rev() {
                at_least[n + 1] |= at_least[n] & places;
            }
        }
        at_least[count] - at_least[count + 1]
    }

    /// The cells that have exactly two candidates.
    pub(super) fn bivalue_cells(&self) -> CellSet {
        self.with_candidates(2)
    }

    /// Every candidate, in reading order.
    pub(super) fn all_candidates(&self) -> impl Iterator<Item = Candidate> {
        self.open
            .iter()
            .flat_map(|cell| Candidate::within(cell, self.candidates[cell]))
    }

    /// The candidates in `cells` that are among `digits`.
    pub(super) fn among(&self, cells: CellSet, digits: DigitSet) -> Vec<Candidate> {
        digits
            .iter()
            .flat_map(|digit| Candidate::across(self.places(digit) & cells, digit))
            .collect()
    }

    /// The candidates for `digit` that see all of `cells`.
    pub(super) fn seeing(&self, cells: CellSet, digit: Digit) -> Vec<Candidate> {
        self.among(cells.common_peers(), DigitSet::only(digit))
    }

    /// The candidates that are false if this one is true: the cell's other digits, and the same
    /// digit in its peers.
    pub(super) fn rivals(&self, candidate: Candidate) -> impl Iterator<Item = Candidate> + use<> {
        let Candidate { cell, digit } = candidate;
        let in_cell = Candidate::within(cell, self.candidates[cell].without(digit));
        let in_peers = Candidate::across(self.places(digit) & cell.peers(), digit);
        in_cell.chain(in_peers)
    }
}
