//! The window's state, and the one place where actions change it. It uses no egui.

mod action;
mod analysis;
mod apply;
mod document;
mod editing;
mod loading;
mod playback;
mod playing;
mod settings;
mod status;

use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use action::{Action, Dialog, Effect, Overwrite, Tab};
pub use loading::Collection;
pub use playback::Playback;
pub use playing::clock_face;
pub use settings::{Choice, SearchSetup, Settings, Start, Theme};
pub use status::{Message, Offer, Tone};

use super::dialogs::{Answer, Pending, Request};
use crate::board::{Cell, Grid};
use crate::examples;
use crate::game::{Game, Move};
use crate::store::{Autosave, Origin};
use crate::worker::{Task, Wake};
use analysis::Analysis;
use document::{Document, Look, OwnFile};
use loading::Job;
use playing::Playing;

/// All that the app takes from the system, so that tests touch neither a desktop nor a home folder.
pub struct Platform {
    pub data_folder: Option<PathBuf>,
    pub dialogs: Box<dyn Fn(&Request) -> Pending>,
    /// The time since some fixed moment.
    pub clock: Box<dyn Fn() -> Duration>,
}

pub struct Model {
    pub game: Game,
    pub tab: Tab,
    pub selected: Cell,
    pub settings: Settings,
    pub analysis: Analysis,
    /// The run in Solve, and the race in Compare.
    pub solving: Option<Playback>,
    pub racing: Option<Playback>,
    pub playing: Playing,
    pub collection: Option<Collection>,
    pub dialog: Option<Dialog>,
    /// The games of other windows that have since closed.
    pub other_games: Vec<PathBuf>,
    message: Option<Message>,
    refused_clue: Option<editing::RefusedClue>,
    /// Trouble with the autosave. It stays until it is dismissed, as typing would wipe a message unread.
    pub alerts: Vec<String>,
    document: Document,
    /// The last few games that were left, each with its file, for when undo brings one back.
    left: Vec<(Look, Document)>,
    job: Option<Job>,
    asking: Option<Task<(Request, Answer)>>,
    autosave: Option<Autosave<Session, Settings>>,
    /// Whether the game has changed since it was last handed to the autosave.
    changed: bool,
    kept_settings: Settings,
    platform: Platform,
    wake: Wake,
}

/// What the autosave holds besides the game.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Session {
    tab: Tab,
    paused: bool,
    file: Option<OwnFile>,
    unsaved: bool,
}

impl Model {
    pub fn new(platform: Platform, wake: Wake, origin: Option<Origin>) -> Self {
        let waker = wake.clone();
        let (autosave, restored) = platform
            .data_folder
            .as_ref()
            .map(|folder| Autosave::open(folder, move || waker()))
            .unzip();
        let first = examples::CLASSIC;
        let resumed = restored
            .as_ref()
            .and_then(|restored| restored.game.as_ref());
        let clues = resumed.map_or(first.clues(), |(game, _)| game.sheet().clues());
        let mut model = Self {
            game: Game::new(first.title, &first.clues()),
            tab: Tab::Solve,
            selected: Cell::at(0),
            settings: Settings::default(),
            analysis: Analysis::of(clues, &wake),
            solving: None,
            racing: None,
            playing: Playing::default(),
            collection: None,
            dialog: None,
            other_games: Vec::new(),
            message: Some(Message::plain(
                "Press Solve to watch this puzzle being solved, or Clear to type in your own.",
            )),
            alerts: Vec::new(),
            document: Document::default(),
            left: Vec::new(),
            refused_clue: None,
            job: None,
            asking: None,
            autosave,
            changed: false,
            kept_settings: Settings::default(),
            platform,
            wake,
        };
        match restored {
            Some(restored) => model.restore(restored),
            None => model
                .alerts
                .push("There is no home folder to autosave in. Save the game yourself.".into()),
        }

        origin.into_iter().for_each(|origin| model.load(origin));
        model
    }

    fn restore(&mut self, restored: crate::store::Restored<Session, Settings>) {
        (self.settings, self.alerts, self.other_games) =
            (restored.settings, restored.troubles, restored.others);
        self.settings.sanitise();
        self.kept_settings = self.settings.clone();
        if let Some((game, session)) = restored.game {
            self.document = Document::resumed(session.file, session.unsaved, &game);
            (self.game, self.tab, self.playing.paused, self.message) =
                (game, session.tab, session.paused, None);
        }
    }

    /// Collects what the threads have made. Returns how soon to be called again, if time alone changes anything.
    pub fn poll(&mut self, minimised: bool) -> Option<Duration> {
        self.playing.minimised = minimised;
        self.poll_runs();
        self.poll_job();
        self.poll_dialog();
        self.poll_hint();
        if let Err(died) = self.analysis.poll() {
            self.say(Message::bad(died));
        }
        if let Some(error) = self.autosave.as_ref().and_then(Autosave::failure) {
            let alert = format!(
                "Autosave is failing: {error}. You can play on, but save the game yourself."
            );
            self.alerts
                .extend(Some(alert).filter(|alert| !self.alerts.contains(alert)));
        }
        let next_second = self.tick();
        self.autosave();
        self.job
            .as_ref()
            .map(|_| Duration::from_millis(100))
            .or(next_second)
    }

    /// Hands whatever has changed to the autosave.
    pub fn autosave(&mut self) {
        let Some(autosave) = &self.autosave else {
            return;
        };
        if std::mem::take(&mut self.changed) {
            let file = self
                .document
                .file
                .clone()
                .filter(|file| file.path.to_str().is_some());
            let unsaved = self.document.is_unsaved(&self.game);
            autosave.save_game(
                &self.game,
                Session {
                    tab: self.tab,
                    paused: self.playing.paused,
                    file,
                    unsaved,
                },
            );
        }
        if self.settings != self.kept_settings {
            self.kept_settings = self.settings.clone();
            autosave.save_settings(self.settings.clone());
        }
    }

    /// Whether a thread still owes an answer that will come by itself.
    pub fn is_busy(&self) -> bool {
        let unsettled =
            |playback: &Playback| !playback.run.is_settled() && !playback.run.is_playing();
        let tasks = self.job.is_some()
            || self.asking.is_some()
            || self.analysis.is_busy()
            || self.playing.is_busy();
        tasks || self.solving.iter().chain(&self.racing).any(unsettled)
    }

    fn switch_to(&mut self, tab: Tab) {
        if let Some(playback) = self
            .playback_slot()
            .as_mut()
            .filter(|playback| playback.run.is_playing())
        {
            playback.run.pause();
        }
        (self.tab, self.changed) = (tab, true);
    }

    fn configure(&mut self, mut settings: Settings) {
        settings.sanitise();
        if settings.watched != self.settings.watched {
            self.solving = None;
        }
        if settings.racers != self.settings.racers {
            self.racing = None;
        }
        if settings.speed != self.settings.speed {
            self.solving
                .iter_mut()
                .chain(&mut self.racing)
                .for_each(|playback| playback.run.set_speed(settings.speed));
        }
        self.settings = settings;
    }

    fn say(&mut self, message: Message) {
        self.message = Some(message);
    }

    /// The board as the current tab shows it.
    pub fn shown_grid(&self) -> Grid {
        match (self.tab, &self.solving) {
            (Tab::Play, _) => self.game.sheet().board(),
            (Tab::Solve, Some(playback)) => playback.snapshot().grid,
            _ => self.game.sheet().clues(),
        }
    }

    /// The puzzle's name on screen.
    pub fn name(&self) -> &str {
        if self.game.title().is_empty() {
            "Untitled"
        } else {
            self.game.title()
        }
    }

    pub fn window_title(&self) -> String {
        let name: String = self
            .name()
            .chars()
            .filter(|c| !c.is_control())
            .take(80)
            .collect();
        format!(
            "{name}{} - Ninefold",
            if self.document.is_unsaved(&self.game) {
                "*"
            } else {
                ""
            }
        )
    }

    /// Puts another game in this one's place, undoably.
    fn open_game(&mut self, game: Game) {
        let _ = self.apply_move(Move::Open(game.into()));
    }
}

impl Drop for Model {
    fn drop(&mut self) {
        self.changed |= self.tick().is_some();
        self.autosave();
    }
}
