//! The file of the user's own that a game was opened from, or saved to.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::folder;
use crate::format::Format;

/// A file that holds one game and nothing else, so that Save can write it without asking.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnFile {
    pub path: PathBuf,
    /// Its length and time when it was last read or written here.
    stamp: Option<(u64, SystemTime)>,
}

impl OwnFile {
    /// A saved game that has just been opened. Ninefold's own copies are never Save's target.
    pub fn opened(path: &Path, data_folder: &Path) -> Option<Self> {
        let is_own = format_of(path) == Some(Format::Json) && !folder::is_inside(path, data_folder);
        is_own.then(|| Self::as_it_is(path))
    }

    pub(super) fn as_it_is(path: &Path) -> Self {
        let stamp = || {
            let metadata = path.metadata().ok()?;
            let modified = metadata.modified().ok()?;
            // An earlier time cannot be serialised.
            (modified >= SystemTime::UNIX_EPOCH).then_some((metadata.len(), modified))
        };
        Self {
            path: path.into(),
            stamp: stamp(),
        }
    }
}

/// The format that a path's extension stands for.
pub fn format_of(path: &Path) -> Option<Format> {
    let extension = path.extension()?;
    let mut formats = Format::ALL.iter().copied();
    formats.find(|format| extension.eq_ignore_ascii_case(format.extension()))
}
