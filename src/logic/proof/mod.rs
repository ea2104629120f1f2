//! Proofs: nested lists of lines, each a small fact with its reason.
//!
//! Nishio, the forcing chains and a proof by cases each carry one: see
//! [`Deduction::proof`](super::Deduction::proof). [`check`] tests a proof against the rules alone,
//! and [`Proof::walk`] lays it out for reading.

mod check;
mod fillings;
pub(super) mod find;
mod possible;
mod walk;
mod watch;

pub use super::proof_lines::{Case, Clause, Line, Proof};
pub use super::source::{Addend, Balance, Source};
pub use check::{Flaw, FlawKind, check};
pub use walk::{Row, RowKind};
pub use watch::{Cancelled, Watch};

pub(crate) use watch::unwatched;
