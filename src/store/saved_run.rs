//! The place in a run, as saves and sessions hold it.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::folder;

/// The optional key `run` of a saved game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedRun {
    /// Its name on the command line.
    pub algorithm: String,
    /// Such as "top left, by rows".
    pub start: String,
    pub step: u64,
}

impl SavedRun {
    /// The run in a saved game's file. The game does not depend on it, so a damaged one is none.
    pub fn in_file(path: &Path) -> Option<Self> {
        #[derive(Deserialize)]
        struct Keys {
            run: SavedRun,
        }
        let bytes = folder::read_bytes(path).ok()?;
        let keys: Keys = serde_json::from_str(&folder::decode(&bytes)).ok()?;
        Some(keys.run)
    }
}
