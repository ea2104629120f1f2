//! New puzzles, each with exactly one solution.
//!
//! An attempt fills a board at random, draws any cages and lines to suit, and takes clues away while the
//! solution stays unique. For a level, attempts go on until one has a rating in it.
//!
//! ```
//! use ninefold::generate::{Generator, Symmetry};
//! use ninefold::logic::{self, Level};
//!
//! let series = Generator::new(2026).level(Level::Hard).symmetry(Symmetry::Rotational);
//! let clues = series.puzzle(0);
//! assert_eq!(logic::rate(&clues).unwrap().level(), Level::Hard);
//! ```

// A seed must give the same classic puzzles in every release. So nothing here may change which random
// numbers are drawn for them, or in what order.

mod aim;
mod cages;
mod cut;
mod daily;
mod family;
mod fill;
mod givens;
mod jigsaw;
mod lines;
mod marks;
mod pattern;
mod request;
mod symmetry;
mod thin;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::board::Grid;
use crate::logic::Level;

pub use aim::Aim;
pub use daily::{Daily, DailyKind};
pub use family::{Family, FamilyRule};
pub use pattern::{NoPattern, Pattern, Unfilled, fill_pattern};
pub use request::{Request, Unmade};
pub use symmetry::Symmetry;
pub(crate) use thin::{stays_unique, without_clues};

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

    /// The classic puzzle with this number. Each number is made by itself, so threads can share the
    /// work. A [`Request`] makes the puzzles of other boards.
    pub fn puzzle(&self, number: u64) -> Grid {
        let request = Request::new(*self, Family::default(), None, 0);
        let clues = request.and_then(|request| request.puzzle(number, || true));
        let clues = clues.ok().and_then(|clues| clues.as_classic());
        clues.expect("classic puzzles of every level are common")
    }

    fn random(&self, number: u64) -> ChaCha8Rng {
        let mut random = ChaCha8Rng::seed_from_u64(self.seed);
        random.set_stream(number);
        random
    }
}
