//! Digits, cells, houses and grids: the words that every other module speaks.

mod bit_set;
mod candidate;
mod candidates;
mod cell;
mod digit;
mod grid;
mod house;

pub use candidate::Candidate;
pub use candidates::Candidates;
pub use cell::{Cell, CellSet};
pub use digit::{Digit, DigitSet};
pub use grid::{Grid, GridError};
pub use house::House;

pub(crate) use house::HouseKind;

/// No puzzle with fewer clues has just one solution.
pub(crate) const FEWEST_CLUES: usize = 17;
