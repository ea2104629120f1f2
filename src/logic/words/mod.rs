//! Deductions in plain sentences: where to look, why the step holds, and what it does.

mod beside;
mod chains;
mod demands;
mod nudge;
mod outcome;
mod phrases;
mod proofs;
mod reason;
mod singles;
mod sums;
mod variants;

pub use nudge::Focus;
pub(super) use variants::{by_clash, each_case};

pub(super) use beside::one_to_spare;
pub(super) use outcome::ruled_out;
pub(super) use phrases::claim_in_short;
pub(super) use phrases::{node_is_false, node_is_true};
pub(super) use proofs::{by_clause, lock_in_short, narrowed};
