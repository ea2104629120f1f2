//! What each grid is, by its content first and then by its label, and which grids make one game.
//!
//! | Beside the clues, a grid that is | Is taken for |
//! |---|---|
//! | Full | The solution |
//! | The clues and more digits, or digits only in their empty cells | The player's entries |
//! | Candidates | The player's notes |
//! | Zeros and ones, or a property of each cell | A mask |
//! | Empty, under 17 digits, or clashing all over | Colours or counts, which are passed over |
//!
//! The clues are the side of a mask that has one solution. If a full board allows both sides, the
//! mask's key must say which.

mod cells;
mod classic;
mod clues;
pub mod content;
mod join;
mod other;
mod part;

pub use cells::may_be_map;
pub use classic::{Classic, Edit, Notes};
pub use clues::mask_fits;
pub use join::{MOST_GRIDS, as_game, join};
pub use other::completed;
pub use part::{Part, Role};

use super::label::{Origin, Scope};
use super::shape;
use super::token::Row;

/// The parts that some rows make. Grids that stand side by side are joined where they are one game.
pub fn parts(rows: Vec<Row>, scope: Scope) -> Vec<Part> {
    let grids = shape::grids(rows).into_iter();
    let mut parts: Vec<Part> = grids.map(|grid| Part::of_grid(grid, scope)).collect();
    if parts.len() > 1 && parts.iter().all(|part| part.line == parts[0].line) {
        join(&mut parts);
    }
    // Noise is kept under a section's name, as the section ends with its first grid.
    parts.retain(|part| part.role != Role::Noise || scope.is_from(Origin::Section));
    parts
}
