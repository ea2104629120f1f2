//! Finds proofs. `docs/proofs.md` describes the method.
//!
//! From the bottom up: `cover` and `board` hold a position as an exact cover, to which `pruning` adds
//! the rules. `trail` follows a supposition by the cheapest lines on its `agenda`, `split` chooses what
//! to suppose, and `prover` nests those into a `draft`, which `steps` writes out. `plan` shortens a whole
//! solution by one `edit` after another.
//! On these stand the kinds of proof: `forcing`, `easiest`, `short` and `refutation`.
//!
//! All work is bounded by counts, and all chance is seeded, so a position always gets one proof.

mod agenda;
mod board;
mod cover;
mod draft;
mod easiest;
mod edit;
mod forcing;
mod plan;
mod prover;
mod pruning;
mod refutation;
mod short;
mod split;
mod steps;
mod trail;

pub use easiest::easiest;
pub use forcing::with_proof;
pub use plan::Effort;
pub use refutation::refutation;
pub use short::short;
