//! New puzzles, each with exactly one solution.
//!
//! An attempt fills a board at random, and takes clues away while the solution stays unique. For a
//! level, attempts go on until one has a rating in it.
//!
//! ```
//! use ninefold::generate::{Generator, Symmetry};
//! use ninefold::logic::{self, Level};
//!
//! let series = Generator::new(2026).level(Level::Hard).symmetry(Symmetry::Rotational);
//! let clues = series.puzzle(0);
//! assert_eq!(logic::rate(&clues).unwrap().level(), Level::Hard);
//! ```

// A seed must give the same puzzles in every release. So nothing here may change which random
// numbers are drawn, or in what order.

mod request;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::board::{Cell, CellSet, Digit, DigitSet, Grid, House};
use crate::logic::{self, Level};
use crate::solver;

pub(crate) use request::{Request, Unmade};

/// The pattern that a puzzle's clues make.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Symmetry {
    /// No pattern. No clue can be spared.
    #[default]
    None,
    /// The same after a half turn, as in most newspapers.
    Rotational,
    /// The same after a quarter turn.
    Quarter,
    /// The same left and right.
    Mirror,
    /// The same on each side of the main diagonal.
    Diagonal,
}

impl Symmetry {
    /// Every symmetry.
    pub const ALL: &[Self] = &[
        Self::None,
        Self::Rotational,
        Self::Quarter,
        Self::Mirror,
        Self::Diagonal,
    ];

    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Rotational => "rotational",
            Self::Quarter => "quarter",
            Self::Mirror => "mirror",
            Self::Diagonal => "diagonal",
        }
    }

    /// The cells that are clues if this one is.
    pub fn orbit(self, cell: Cell) -> CellSet {
        let mut orbit = CellSet::EMPTY;
        let mut next = cell;
        while !orbit.contains(next) {
            orbit = orbit.with(next);
            next = self.image(next);
        }
        orbit
    }

    /// Every orbit once, in the reading order of their first cells.
    fn orbits(self) -> Vec<CellSet> {
        let starting_at = |cell| Some(self.orbit(cell)).filter(|orbit| orbit.first() == Some(cell));
        Cell::all().filter_map(starting_at).collect()
    }

    /// Where one turn or reflection takes a cell.
    fn image(self, cell: Cell) -> Cell {
        let (row, column) = match self {
            Self::None => (cell.row(), cell.column()),
            Self::Rotational => (8 - cell.row(), 8 - cell.column()),
            Self::Quarter => (cell.column(), 8 - cell.row()),
            Self::Mirror => (cell.row(), 8 - cell.column()),
            Self::Diagonal => (cell.column(), cell.row()),
        };
        Cell::at(row * 9 + column)
    }
}

/// A numbered series of puzzles. The same seed, level and symmetry always give the same series.
#[derive(Clone, Copy, Debug)]
pub struct Generator {
    seed: u64,
    level: Option<Level>,
    symmetry: Symmetry,
}

impl Generator {
    /// Puzzles of any level, with no symmetry.
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            level: None,
            symmetry: Symmetry::None,
        }
    }

    /// Only puzzles of this level.
    #[must_use]
    pub fn level(self, level: Level) -> Self {
        Self {
            level: Some(level),
            ..self
        }
    }

    /// Only puzzles with this symmetry.
    #[must_use]
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// The puzzle with this number. Each number is made by itself, so threads can share the work.
    pub fn puzzle(&self, number: u64) -> Grid {
        let mut random = self.random(number);
        loop {
            let (_, clues) = self.attempt(&mut random);
            if self.level.is_none_or(|level| has_level(&clues, level)) {
                return clues;
            }
        }
    }

    /// A random solution, and clues of which none can be spared.
    fn attempt(&self, random: &mut ChaCha8Rng) -> (Grid, Grid) {
        let solution = random_solution(random);
        (solution, remove_clues(&solution, self.symmetry, random))
    }

    fn random(&self, number: u64) -> ChaCha8Rng {
        let mut random = ChaCha8Rng::seed_from_u64(self.seed);
        random.set_stream(number);
        random
    }
}

/// A puzzle that needs a proof by cases is skipped, because the series must not change.
fn has_level(clues: &Grid, level: Level) -> bool {
    logic::rate_up_to(clues, level.ceiling()).is_some_and(|grade| grade.level() == level)
}

/// A random solved board. It does not use the solver, whose tuning must not change what a seed
/// gives.
fn random_solution(random: &mut ChaCha8Rng) -> Grid {
    let mut grid = Grid::EMPTY;
    fill_from(0, &mut grid, &mut [DigitSet::EMPTY; 27], random);
    grid
}

/// Fills the cells from `index` on by backtracking, and says whether that was possible. `used` is
/// the digits that each house holds so far.
fn fill_from(
    index: usize,
    grid: &mut Grid,
    used: &mut [DigitSet; 27],
    random: &mut ChaCha8Rng,
) -> bool {
    if index == 81 {
        return true;
    }
    let cell = Cell::at(index);
    let houses = cell.houses().map(House::index);
    let mut untried = DigitSet::ALL;
    for house in houses {
        untried -= used[house];
    }
    while let Some(digit) = random_digit(untried, random) {
        untried = untried.without(digit);
        grid.set(cell, Some(digit));
        for house in houses {
            used[house] |= DigitSet::only(digit);
        }
        if fill_from(index + 1, grid, used, random) {
            return true;
        }
        for house in houses {
            used[house] -= DigitSet::only(digit);
        }
    }
    false
}

/// One of the digits. It draws a random number only where there is a choice.
fn random_digit(digits: DigitSet, random: &mut ChaCha8Rng) -> Option<Digit> {
    if digits.len() <= 1 {
        return digits.first();
    }
    let chosen = random.random_range(0..digits.len() as u32);
    digits.iter().nth(chosen as usize)
}

/// Takes clues away in random order, an orbit at a time, wherever the solution stays unique.
fn remove_clues(solution: &Grid, symmetry: Symmetry, random: &mut ChaCha8Rng) -> Grid {
    let mut orbits = symmetry.orbits();
    orbits.shuffle(random);

    let mut clues = *solution;
    for orbit in orbits {
        let mut fewer = clues;
        for cell in orbit.iter() {
            fewer.set(cell, None);
        }
        // A second solution would have to differ in a cell that has just been emptied.
        let can_differ = |cell| {
            solution
                .get(cell)
                .is_some_and(|digit| solver::is_solvable_without(&fewer, cell, digit))
        };
        if !orbit.iter().any(can_differ) {
            clues = fewer;
        }
    }
    clues
}
