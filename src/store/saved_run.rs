//! The place in a run, as saves and sessions hold it.

use serde::{Deserialize, Serialize};

/// The optional key `run` of a saved game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedRun {
    /// Its name on the command line.
    pub algorithm: String,
    /// Such as "top left, by rows".
    pub start: String,
    pub step: u64,
}
