//! Solving as a person does: techniques, hints and ratings.
//!
//! A technique finds a [`Deduction`], which is data. `words` and `sketch` say it and draw it.

mod deduction;
mod grade;
mod hint;
mod path;
mod position;
mod rating;
mod scale;
mod sketch;
mod technique;
mod techniques;
mod words;

pub use deduction::Deduction;
pub use grade::{Grade, rate};
pub use hint::{Hint, hint};
pub use path::{Path, explain};
pub use position::Position;
pub use rating::{Level, Rating};
#[doc(hidden)]
pub use sketch::{Arrow, Role, Sketch};
pub use technique::Technique;

pub(crate) use grade::rate_up_to;
pub(crate) use position::Gap;
