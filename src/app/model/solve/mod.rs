//! The Solve and Compare tabs: runs and races, and a person's steps with their proofs.

mod playback;
mod proof_cursor;
mod reasoning;
mod runs;
mod sources;
pub mod status;
mod steps;
mod watching;

pub use playback::{Playback, TimeLeft};
pub use proof_cursor::ProofCursor;
pub use runs::Runs;
pub use sources::{OWN_SOLVER, OpenTrace, SearchSource};
pub use steps::{Steps, StepsView};
