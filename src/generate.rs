//! New puzzles, each with exactly one solution.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::board::{Cell, CellSet, Digit, DigitSet, Grid};
use crate::logic::{self, Level};
use crate::solver;

/// The pattern that a puzzle's clues make.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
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
        ["none", "rotational", "quarter", "mirror", "diagonal"][self as usize]
    }

    /// The cells that are clues if this one is.
    pub fn orbit(self, cell: Cell) -> CellSet {
        let image = |cell: &Cell| {
            let (row, column) = (cell.row(), cell.column());
            match self {
                Self::None => None,
                Self::Rotational => Cell::new(8 - row, 8 - column),
                Self::Quarter => Cell::new(column, 8 - row),
                Self::Mirror => Cell::new(row, 8 - column),
                Self::Diagonal => Cell::new(column, row),
            }
        };
        std::iter::successors(Some(cell), image).take(4).collect()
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
        self.attempts(number)
            .flatten()
            .next()
            .expect("the attempts never end")
    }

    /// The tries at one puzzle, a millisecond or so each, so that a caller can stop between them.
    pub(crate) fn attempts(&self, number: u64) -> impl Iterator<Item = Option<Grid>> {
        let mut random = ChaCha8Rng::seed_from_u64(self.seed);
        random.set_stream(number);
        std::iter::repeat_with(move || {
            let clues = thinned(&filled(&mut random), self.symmetry, &mut random);
            // A puzzle beyond our techniques is left out: a hint could only guess at it.
            let fits = |level: Level| {
                let grade = logic::rate_up_to(&clues, level.ceiling());
                grade.is_some_and(|grade| grade.level() == level)
            };
            self.level.is_none_or(fits).then_some(clues)
        })
    }
}

/// A random solved board. It does not use the solver, whose tuning must not change what a seed gives.
fn filled(random: &mut ChaCha8Rng) -> Grid {
    fn fill(
        index: usize,
        grid: &mut Grid,
        used: &mut [DigitSet; 27],
        random: &mut ChaCha8Rng,
    ) -> bool {
        let Some(cell) = Cell::new(index / 9, index % 9) else {
            return true;
        };
        let houses = cell.houses().map(|house| house.index());
        let mut free = houses
            .iter()
            .fold(DigitSet::ALL, |free, &house| free - used[house]);
        while let Some(digit) = pick(free, random) {
            free = free.without(digit);
            grid.set(cell, Some(digit));
            houses
                .iter()
                .for_each(|&house| used[house] |= DigitSet::only(digit));
            if fill(index + 1, grid, used, random) {
                return true;
            }
            houses
                .iter()
                .for_each(|&house| used[house] -= DigitSet::only(digit));
        }
        false
    }
    let mut grid = Grid::EMPTY;
    fill(0, &mut grid, &mut [DigitSet::EMPTY; 27], random);
    grid
}

fn pick(digits: DigitSet, random: &mut ChaCha8Rng) -> Option<Digit> {
    let skip = if digits.len() > 1 {
        random.random_range(0..digits.len() as u32)
    } else {
        0
    };
    digits.iter().nth(skip as usize)
}

/// Takes clues away in random order, wherever the solution stays unique.
fn thinned(solution: &Grid, symmetry: Symmetry, random: &mut ChaCha8Rng) -> Grid {
    let mut orbits: Vec<_> = Cell::all()
        .filter(|&cell| symmetry.orbit(cell).first() == Some(cell))
        .collect();
    orbits.shuffle(random);
    let mut clues = *solution;
    for orbit in orbits.into_iter().map(|cell| symmetry.orbit(cell)) {
        let fewer = orbit.iter().fold(clues, |grid, cell| grid.with(cell, None));
        // A second solution would have to differ in a cell that has just been emptied.
        let differs = |cell| {
            solution
                .get(cell)
                .is_some_and(|digit| solver::is_solvable_without(&fewer, cell, digit))
        };
        if !orbit.iter().any(differs) {
            clues = fewer;
        }
    }
    clues
}
