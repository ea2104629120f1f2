//! The window's line to the library.
//!
//! An answer takes a moment, and often brings another game. So while one is awaited the user's
//! actions wait too, and each then meets the game that it was meant for.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::mpsc::TryRecvError;

use serde_json::Value;
use tempfile::TempDir;

use super::{Action, Model, Settings};
use crate::store::{Keeper, Library, Report, Restored, Session};
use crate::worker::Wake;

/// What the model does with an answer.
pub type Sequel = Box<dyn FnOnce(&mut Model) + Send>;

pub struct Shelf {
    keeper: Keeper<Sequel>,
    folder: PathBuf,
    state: State,
    /// Whether this window has a session on disk. One that was only looked at has none.
    has_session: bool,
    held_back: VecDeque<Action>,
    /// Stands in for the data folder where there is none. It is dropped after the keeper.
    scratch: Option<TempDir>,
}

#[derive(PartialEq)]
enum State {
    Ready,
    AwaitingAnswer,
    KeeperDied,
}

impl Shelf {
    pub fn open(data_folder: Option<PathBuf>, wake: Wake) -> (Self, Restored<Settings>) {
        let scratch = if data_folder.is_none() {
            tempfile::tempdir().ok()
        } else {
            None
        };
        let folder = data_folder
            .or_else(|| Some(scratch.as_ref()?.path().into()))
            .unwrap_or_else(|| std::env::temp_dir().join("ninefold"));
        let (keeper, restored) = Keeper::start(folder.clone(), move || wake());
        let shelf = Self {
            keeper,
            folder,
            state: State::Ready,
            has_session: restored.game.is_some(),
            held_back: VecDeque::new(),
            scratch,
        };
        (shelf, restored)
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Whether what it is given will be there at the next launch.
    pub fn keeps_games(&self) -> bool {
        self.state != State::KeeperDied && self.scratch.is_none()
    }

    pub fn is_waiting(&self) -> bool {
        self.state == State::AwaitingAnswer
    }

    pub fn is_busy(&self) -> bool {
        self.is_waiting() || self.keeper.is_busy()
    }

    pub fn tell(&self, errand: impl FnOnce(&mut Library) + Send + 'static) {
        self.keeper.tell(errand);
    }

    /// Puts a question to the library on its thread, and later gives the answer to `then` on this one.
    pub fn ask<T: Send + 'static>(
        &mut self,
        question: impl FnOnce(&mut Library) -> T + Send + 'static,
        then: impl FnOnce(&mut Model, T) + Send + 'static,
    ) {
        if self.state == State::KeeperDied {
            return;
        }
        self.state = State::AwaitingAnswer;
        self.keeper.ask(|library| {
            let answer = question(library);
            Box::new(|model| then(model, answer))
        });
    }

    pub fn list(&self) {
        self.keeper.list();
    }

    pub fn has_session(&self) -> bool {
        self.has_session
    }

    pub fn save_session(&mut self, session: Session) {
        self.has_session = true;
        self.keeper.save_session(session);
    }

    /// Writes the settings that differ, and leaves the others as another window may have set them.
    pub fn save_settings(&self, old: Settings, new: Settings) {
        self.keeper.change_settings(move |stored| {
            let theirs = serde_json::from_value(stored.clone().into()).unwrap_or_default();
            let values = [&old, &new, &new.merged(&old, theirs)].map(serde_json::to_value);
            if let [Ok(old), Ok(new), Ok(Value::Object(mut merged))] = values {
                merged.retain(|key, _| old[key] != new[key]);
                stored.extend(merged);
            }
        });
    }

    pub fn hold_back(&mut self, action: Action) {
        self.held_back.push_back(action);
    }

    /// The oldest action that was held back.
    pub fn release(&mut self) -> Option<Action> {
        self.held_back.pop_front()
    }

    pub fn next_report(&mut self) -> Option<Report<Sequel>> {
        match self.keeper.next_report() {
            Ok(report) => {
                if matches!(report, Report::Answer(_)) {
                    self.state = State::Ready;
                }
                Some(report)
            }
            Err(TryRecvError::Disconnected) if self.state != State::KeeperDied => {
                self.state = State::KeeperDied;
                let trouble =
                    "Saving has stopped unexpectedly. Copy the board, and start Ninefold again.";
                Some(Report::Trouble(trouble.into()))
            }
            Err(_) => None,
        }
    }
}
