use std::fmt;

use super::{Deduction, Technique, techniques};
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
    /// Whether techniques may rely on there being one solution.
    pub(super) unique: bool,
}

/// Something that a solution needs, and that a board can no longer give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    /// A digit for this cell.
    Cell(Cell),
    /// A place for this digit in this house.
    House(House, Digit),
}

impl fmt::Display for Gap {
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

    /// The digits so far.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The candidates that are left.
    pub fn candidates(&self) -> &Candidates {
        &self.candidates
    }

    /// The easiest step, if any technique applies.
    pub fn easiest(&self) -> Option<Deduction> {
        techniques::easiest(self, super::Rating::TRIAL)
    }

    /// Every instance of one technique. Of the chains between two ends, that is the shortest.
    pub fn instances(&self, technique: Technique) -> Vec<Deduction> {
        techniques::instances(self, technique)
    }

    /// Makes a deduction's placement and eliminations.
    pub fn apply(&mut self, deduction: &Deduction) {
        for &at in &deduction.eliminations {
            self.eliminate(at);
        }
        if let Some(at) = deduction.placement {
            self.grid.set(at.cell, Some(at.digit));
            self.open = self.open.without(at.cell);
            for rival in self.rivals(at) {
                self.eliminate(rival);
            }
            self.eliminate(at);
        }
    }

    /// Rules out one candidate.
    pub fn eliminate(&mut self, at: Candidate) {
        self.candidates[at.cell] -= DigitSet::only(at.digit);
        self.places[at.digit.index()] -= CellSet::only(at.cell);
    }

    /// Proof that the board has no solution, if it is in plain sight.
    pub(crate) fn gap(&self) -> Option<Gap> {
        if let Some(cell) = self.with_candidates(0).first() {
            return Some(Gap::Cell(cell));
        }
        Digit::all().find_map(|digit| {
            let possible = self.places(digit) | self.grid.places(digit);
            House::all()
                .find(|house| !house.cells().meets(possible))
                .map(|house| Gap::House(house, digit))
        })
    }

    #[inline]
    pub(super) fn places(&self, digit: Digit) -> CellSet {
        self.places[digit.index()]
    }

    #[inline]
    pub(super) fn places_in(&self, house: House, digit: Digit) -> CellSet {
        self.places(digit) & house.cells()
    }

    /// The empty cells that have exactly `count` candidates.
    pub(super) fn with_candidates(&self, count: usize) -> CellSet {
        self.open
            .iter()
            .filter(|&cell| self.candidates[cell].len() == count)
            .collect()
    }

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

    /// The candidates that cannot hold if `at` does.
    pub(super) fn rivals(&self, at: Candidate) -> impl Iterator<Item = Candidate> + use<> {
        Candidate::within(at.cell, self.candidates[at.cell].without(at.digit)).chain(
            Candidate::across(self.places(at.digit) & at.cell.peers(), at.digit),
        )
    }
}
