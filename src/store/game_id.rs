//! The identity of a game.

use std::fmt;
use std::path::Path;

use serde::{Deserialize, Serialize};

/// A game's name in the library, which is its file's name without `.json`. It says nothing about
/// the puzzle, whose clues change while it is typed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct GameId(pub(super) Box<str>);

impl GameId {
    pub fn random() -> Self {
        Self(format!("{:016x}", rand::random::<u64>()).into())
    }

    /// Any `.json` file in the library's folder is a game, whoever put it there.
    pub fn of_file(path: &Path) -> Option<Self> {
        let stem = path.file_name()?.to_str()?.strip_suffix(".json")?;
        (!stem.starts_with('.') && !stem.is_empty()).then(|| Self(stem.into()))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
