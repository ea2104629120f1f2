//! Deductions in plain sentences: where to look, why the step holds, and what it does.

mod beside;
mod demands;
mod nudge;
mod outcome;
mod phrases;
mod proofs;
mod reason;
mod variants;

pub use nudge::Focus;
pub(super) use variants::by_rules;

pub(super) use beside::one_to_spare;
pub(super) use outcome::ruled_out;
pub(super) use phrases::claim_in_short;
pub(super) use phrases::{node_is_false, node_is_true};
pub(super) use proofs::{grounds, lock_in_short, narrowed};
