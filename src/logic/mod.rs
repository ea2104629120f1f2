//! Solving as a person does: techniques, hints and ratings.
//!
//! A [`Technique`] finds a [`Deduction`]: a digit to place or candidates to rule out, which displays
//! as its reason. [`rate`] says how hard a classic puzzle is, and [`grade`](fn@grade) any other.
//! [`explain`] gives a puzzle's easiest steps, [`explain_short`] those with the fewest lines, and
//! [`hint`](fn@hint) the next one for a player.
//!
//! ```
//! use ninefold::game::{Game, Move, Rules};
//! use ninefold::logic::{self, Hint, Level};
//!
//! let clues = ninefold::examples::CLASSIC.clues();
//! assert_eq!(logic::rate(&clues).unwrap().level(), Level::Easy);
//!
//! // Win a game by following its hints.
//! let mut game = Game::new("", &clues);
//! while let Hint::Step(step, _) =
//!     logic::hint(&clues, game.sheet().entries(), &game.sheet().candidates())
//! {
//!     println!("{}. {} {step}", step.technique, step.nudge());
//!     let advised = match step.placement {
//!         Some(placement) => Move::Enter(placement),
//!         None => Move::Eliminate(step.eliminations),
//!     };
//!     game.apply(advised, Rules::default())?;
//! }
//! assert!(game.is_won());
//! # Ok::<(), ninefold::game::Refusal>(())
//! ```

mod argument;
mod balances;
mod chain_rows;
mod deduction;
mod grade;
mod grouping;
mod hint;
mod instances;
mod layout;
mod parts;
mod path;
mod position;
pub mod proof;
mod proof_lines;
mod rating;
mod scale;
mod short;
mod sketch;
mod source;
mod start;
mod technique;
mod techniques;
mod typos;
mod words;

pub use deduction::Deduction;
pub use grade::{Grade, grade, rate};
pub use hint::{Hint, hint, hint_watched};
pub use path::{Path, explain, explain_within};
pub use position::{Contradiction, Position};
pub use proof::find::Effort;
pub use rating::{Level, Rating};
pub use short::{explain_short, explain_short_watched, explain_short_with};
pub use sketch::{Arrow, Role, Sketch};
pub use start::{Mistake, Start, explain_from};
pub use technique::Technique;
pub use words::Focus;

pub(crate) use grade::{grade_solved, level_of, rate_up_to, rate_up_to_noting};
pub(crate) use grouping::by_key;
pub(crate) use proof::find::refutation;
pub(crate) use techniques::floor_on_ladder;
pub(crate) use typos::likeliest_first;
