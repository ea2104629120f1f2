//! Solving as a person does: techniques, hints and ratings.
//!
//! A technique finds a [`Deduction`], which is data. `words` and `sketch` say it and draw it.

mod deduction;
mod grade;
mod hint;
mod links;
mod path;
mod position;
pub mod proof;
mod rating;
mod scale;
mod short;
mod sketch;
mod technique;
mod techniques;
#[cfg(feature = "gui")]
mod typos;
mod words;

pub use deduction::Deduction;
pub use grade::{Grade, rate};
pub use hint::{Hint, hint, hint_watched};
pub use path::{Path, explain};
pub use position::{Gap, Position};
pub use rating::{Level, Rating};
pub use short::{Effort, explain_short, explain_short_watched};
#[doc(hidden)]
pub use sketch::{Arrow, Role, Sketch};
pub use technique::Technique;

pub(crate) use grade::{rate_up_to, steps_up_to};
pub(crate) use techniques::floor_on_ladder;
#[cfg(feature = "gui")]
pub(crate) use typos::likeliest_first;
