//! The window's end of the storage thread.

use std::path::{Path, PathBuf};
use std::sync::mpsc::TryRecvError;

use serde_json::Value;
use tempfile::TempDir;

use crate::app::model::queue::OnReply;
use crate::app::model::{Model, Settings};
use crate::store::library::{GameId, Record};
use crate::store::{
    Bookmark, Library, Outline, Report, Restored, SavedRun, Session, StorageThread, Tab,
};
use crate::worker::Wake;

pub struct LibraryClient {
    thread: StorageThread<OnReply>,
    folder: PathBuf,
    state: State,
    /// Whether this window has a session on disk. A window that was only looked at has none.
    pub has_session: bool,
    /// The session as it was resumed, or last saved.
    pub last_session: Option<SessionKey>,
    pub has_saved_a_game: bool,
    /// Stands in for the data folder where there is none. It is dropped after the thread.
    scratch: Option<TempDir>,
}

/// All that a session depends on. It is cheap to make, so a change is noticed by comparing two.
#[derive(PartialEq)]
pub struct SessionKey {
    pub id: GameId,
    /// A session holds a game that is not in the library, and only the record of such a game changes.
    pub record: Option<Record>,
    pub tab: Tab,
    pub paused: bool,
    pub bookmark: Option<Bookmark>,
    pub run: Option<SavedRun>,
    pub history: Outline,
}

#[derive(PartialEq)]
enum State {
    Ready,
    AwaitingReply,
    ThreadDied,
}

impl LibraryClient {
    pub fn open(data_folder: Option<PathBuf>, wake: Wake) -> (Self, Restored<Settings>) {
        let scratch = if data_folder.is_none() {
            tempfile::tempdir().ok()
        } else {
            None
        };
        let folder = data_folder
            .or_else(|| Some(scratch.as_ref()?.path().into()))
            .unwrap_or_else(|| std::env::temp_dir().join("ninefold"));
        let (thread, restored) = StorageThread::start(folder.clone(), move || wake());
        let client = Self {
            thread,
            folder,
            state: State::Ready,
            has_session: restored.game.is_some(),
            last_session: None,
            has_saved_a_game: false,
            scratch,
        };
        (client, restored)
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Whether the games that it saves will be there at the next launch.
    pub fn keeps_games(&self) -> bool {
        self.state != State::ThreadDied && self.scratch.is_none()
    }

    pub fn awaits_reply(&self) -> bool {
        self.state == State::AwaitingReply
    }

    pub fn is_busy(&self) -> bool {
        self.awaits_reply() || self.thread.is_busy()
    }

    pub fn tell(&self, job: impl FnOnce(&mut Library) + Send + 'static) {
        self.thread.tell(job);
    }

    /// Puts a question to the library on its thread, and later gives the answer to `then` on this one.
    pub fn ask<T: Send + 'static>(
        &mut self,
        question: impl FnOnce(&mut Library) -> T + Send + 'static,
        then: impl FnOnce(&mut Model, T) + Send + 'static,
    ) {
        if self.state == State::ThreadDied {
            return;
        }
        self.state = State::AwaitingReply;
        self.thread.ask(|library| {
            let answer = question(library);
            Box::new(|model| then(model, answer))
        });
    }

    pub fn list(&self) {
        self.thread.list();
    }

    pub fn save_session(&mut self, session: Session) {
        self.has_session = true;
        self.thread.save_session(session);
    }

    /// Writes the settings that differ, and leaves the others as another window may have set them.
    pub fn save_settings(&self, old: Settings, new: Settings) {
        self.thread.change_settings(move |stored| {
            let theirs = serde_json::from_value(stored.clone().into()).unwrap_or_default();
            let values = [&old, &new, &new.merged(&old, theirs)].map(serde_json::to_value);
            if let [Ok(old), Ok(new), Ok(Value::Object(mut merged))] = values {
                merged.retain(|key, _| old[key] != new[key]);
                stored.extend(merged);
            }
        });
    }

    pub fn next_report(&mut self) -> Option<Report<OnReply>> {
        match self.thread.next_report() {
            Ok(report) => {
                if matches!(report, Report::Answer(_)) {
                    self.state = State::Ready;
                }
                Some(report)
            }
            Err(TryRecvError::Disconnected) if self.state != State::ThreadDied => {
                self.state = State::ThreadDied;
                let trouble =
                    "Saving has stopped unexpectedly. Copy the board, and start Ninefold again.";
                Some(Report::Trouble(trouble.into()))
            }
            Err(_) => None,
        }
    }
}
