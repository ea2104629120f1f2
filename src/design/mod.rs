//! Drawing rules, and what a setter asks of a draft: how many solutions it has, which digits they use, what is wrong with it, and
//! what it can do without. All of it goes by the rules that can be read.
//!
//! ```
//! use ninefold::board::Size;
//! use ninefold::solver::Budget;
//! use ninefold::{Board, Variant, design};
//!
//! let empty = Board::empty(Variant::plain(Size::SMALLEST));
//! let count = design::count(&empty, 1_000, &mut Budget::of(100_000), |_| {});
//! assert_eq!(count.to_string(), "288 solutions");
//! ```

mod best_clue;
mod conflict;
mod count;
mod drawing;
mod marking;
mod misdrawn;
mod parts;
mod place;
mod spare;
mod true_candidates;

pub use best_clue::{BestClue, best_clue};
pub use conflict::conflict;
pub use count::{Count, End, count};
pub use drawing::Drawing;
pub use misdrawn::Misdrawn;
pub use parts::Parts;
pub use place::Place;
pub use spare::{minimised, spare, spare_clues};
pub use true_candidates::true_candidates;
#[cfg(feature = "gui")]
pub(crate) use true_candidates::true_candidates_after;
