//! Saving the open game and the session as they change, and taking in what the storage thread reports.

use super::client::SessionKey;
use crate::app::model::{Dialog, Model, Playback};
use crate::store::{Bookmark, Place, Report, Session, Tab};

impl Model {
    /// Goes back to where the last window was. If its game is gone, only the way back is left.
    pub(crate) fn resume(&mut self, session: Option<Session>, has_its_game: bool) {
        if let Some(Session {
            here,
            paused,
            history,
        }) = session
        {
            self.history = history;
            if has_its_game {
                self.tab = here.tab;
                self.puzzle.clock.paused = paused;
                self.restore_run(here.run.as_ref());
                self.return_to_collection(here.bookmark);
            } else {
                self.history.settle();
            }
        }
        self.library.last_session = Some(self.session_key());
    }

    pub(crate) fn poll_library(&mut self) {
        while let Some(report) = self.library.next_report() {
            match report {
                Report::Answer(on_reply) => {
                    on_reply(self);
                    self.follow_up();
                }
                Report::Listing { games, has_deleted } => {
                    self.listing.receive(games, has_deleted);
                    if let Some(my_games) = self.dialog.as_mut().and_then(Dialog::my_games) {
                        my_games.follow(&self.listing);
                    }
                }
                Report::Trouble(trouble) => self.messages.alert(trouble),
                Report::Forked(fork) => {
                    self.puzzle.game.follow(&fork);
                    self.history.follow(&fork);
                    self.messages.alert(
                        "A game's file was changed while this window had it open. My games now has both versions.".into(),
                    );
                }
                Report::Failing(error) => {
                    self.messages.set_autosave_failure(Some(error.to_string()))
                }
                Report::Recovered => self.messages.set_autosave_failure(None),
            }
            self.work_through_queue();
        }
    }

    /// Whether moves have been made that will not outlast the window.
    pub fn would_lose_moves(&self) -> bool {
        let is_failing = self.messages.is_autosave_failing() || !self.library.keeps_games();
        self.library.has_saved_a_game && is_failing
    }

    /// Hands whatever has changed to the storage thread.
    pub(crate) fn autosave(&mut self) {
        if let Some(job) = self.puzzle.game.autosave() {
            self.library.has_saved_a_game |= self.puzzle.game.is_in_library();
            self.library.tell(job);
        }
        let key = Some(self.session_key());
        if key != self.library.last_session {
            self.library.last_session = key;
            self.library.save_session(Session {
                here: self.place(),
                paused: self.puzzle.clock.paused,
                history: self.history.clone(),
            });
        }
    }

    /// Saves the game as it is this second, before it is left or looked for in the library.
    pub(super) fn autosave_in_full(&mut self) {
        self.puzzle.game.save_in_full();
        self.autosave();
    }

    pub(crate) fn save_on_closing(&mut self) {
        // The session that was written last is the one that the next launch resumes.
        if self.library.has_session || self.saved_run().is_some() {
            self.library.last_session = None;
        }
        self.autosave_in_full();
    }

    fn session_key(&self) -> SessionKey {
        let game = &self.puzzle.game;
        // A run that plays is remembered when it stops, or when the window closes.
        let is_moving = self
            .puzzle
            .runs
            .of(Tab::Solve)
            .is_some_and(Playback::is_moving);
        let run = match &self.library.last_session {
            Some(last) if is_moving => last.run.clone(),
            _ => self.saved_run(),
        };
        SessionKey {
            id: game.id().clone(),
            record: (!game.is_in_library()).then(|| game.record().clone()),
            tab: self.tab,
            paused: self.puzzle.clock.paused,
            bookmark: self.bookmark(),
            run,
            history: self.history.outline(),
        }
    }

    pub(super) fn place(&self) -> Place {
        let (id, untouched) = self.puzzle.game.for_session();
        Place {
            id,
            untouched,
            tab: self.tab,
            bookmark: self.bookmark(),
            run: self.saved_run(),
        }
    }

    pub(super) fn bookmark(&self) -> Option<Bookmark> {
        let reopening = self.loader.reopening().cloned();
        reopening.or_else(|| self.collection.as_ref()?.bookmark())
    }
}
