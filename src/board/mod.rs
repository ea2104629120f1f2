//! Digits, cells, houses and grids: the words that every other module speaks.
//!
//! None of them knows a puzzle's rules. A [`Board`](crate::Board) does.

mod bit_set;
mod candidate;
mod candidates;
mod cell;
mod cell_map;
mod cell_set;
mod digit;
mod filling;
mod grid;
mod house;
mod regions;
mod size;
mod turn;

pub use candidate::Candidate;
pub use candidates::Candidates;
pub use cell::Cell;
pub use cell_map::CellMap;
pub use cell_set::{CellSet, Cells};
pub use digit::{Digit, DigitSet, Digits};
pub use filling::Filling;
pub use grid::{Grid, GridError};
pub use house::{House, HouseKind};
pub use regions::Regions;
pub use size::{BoxShape, Size};
pub use turn::Turn;

/// No classic puzzle with fewer clues has just one solution.
pub(crate) const FEWEST_CLUES: usize = 17;
