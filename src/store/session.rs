//! What a window remembers of itself, in `windows/N.json`.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::folder;
use super::library::Library;
use super::lock::Lock;
use super::{Error, NavigationHistory, Place};

#[derive(Clone, Serialize, Deserialize)]
pub struct Session {
    pub here: Place,
    #[serde(default)]
    pub paused: bool,
    #[serde(default, rename = "route")]
    pub history: NavigationHistory,
}

impl Session {
    pub fn refers_to(&self, path: &Path) -> bool {
        let is_here = self
            .here
            .bookmark
            .as_ref()
            .is_some_and(|bookmark| bookmark.path == path);
        is_here || self.history.bookmark_in(path).is_some()
    }
}

/// A session's file, locked so that no other window takes it.
pub struct SessionFile {
    path: PathBuf,
    _lock: Lock,
}

pub fn windows_folder(data_folder: &Path) -> PathBuf {
    data_folder.join("windows")
}

impl SessionFile {
    /// The first number that no window has used.
    pub fn unused(data_folder: &Path) -> Result<Self, Error> {
        let mut number = 1;
        loop {
            let path = windows_folder(data_folder).join(format!("{number}.json"));
            // It is looked for under the lock, as another window may be just about to write it.
            if let Some(slot) = Self::take(path)?
                && !slot.path.exists()
            {
                return Ok(slot);
            }
            number += 1;
        }
    }

    /// The file's time says which session was used last. The system's own is too coarse for that.
    pub fn write(&self, session: &Session, time: SystemTime) -> Result<(), Error> {
        folder::write_json(&self.path, session)?;
        let _ = folder::set_modified(&self.path, time);
        Ok(())
    }

    fn take(path: PathBuf) -> Result<Option<Self>, Error> {
        let lock = Lock::take(&path.with_extension("lock"))?;
        Ok(lock.map(|lock| Self { path, _lock: lock }))
    }
}

/// Every window's session with its file, the last used first.
pub fn all(library: &mut Library) -> Vec<(PathBuf, Session)> {
    let mut sessions = Vec::new();
    for path in folder::files_in(&windows_folder(library.folder())) {
        if path
            .extension()
            .is_some_and(|extension| extension == "json")
        {
            match folder::read_json::<Session>(&path) {
                Ok(session) => sessions.push((path, session)),
                Err(failure) => library.report_failure(failure),
            }
        }
    }
    // A move rewrites the game and not the session, and a killed window writes nothing as it ends.
    sessions.sort_by_cached_key(|(path, session)| {
        let game = library.path_of(&session.here.id);
        let moved = folder::modified(&game).filter(|_| path.with_extension("lock").exists());
        Reverse(folder::modified(path).max(moved))
    });
    sessions
}

/// The first of these sessions that no window has open. In a folder that cannot be written, the session
/// comes without its file, so that the game can at least be seen.
pub fn resume(sessions: Vec<(PathBuf, Session)>) -> Option<(Session, Option<SessionFile>)> {
    sessions
        .into_iter()
        .find_map(|(path, session)| match SessionFile::take(path) {
            Ok(Some(slot)) => Some((session, Some(slot))),
            Ok(None) => None,
            Err(_) => Some((session, None)),
        })
}
