//! The window's state. It uses no egui.
//!
//! [`Model`] holds parts that own their state, one a file. These files are where the parts meet:
//!
//! - `apply` says what each action does;
//! - `editing` changes the game in hand, and `marking` makes moves of keys and clicks;
//! - `watching` looks after the runs, and `reasoning` after proofs;
//! - `switching` goes from one game to another;
//! - `exporting` makes pages and pictures, and `managing` saves, renames and deletes.

mod action;
mod advice;
mod analysis;
mod apply;
mod browser;
mod choice;
mod chooser;
mod clock;
mod collection;
mod copying;
mod cursor;
mod editing;
mod exporter;
mod exporting;
pub mod file_request;
mod finding;
mod hand;
mod layout;
mod loader;
mod managing;
mod marking;
mod messages;
mod playback;
mod printing;
mod reasoning;
mod review;
mod runs;
pub mod scenes;
mod search_setup;
mod settings;
mod shelf;
mod sources;
mod statistics;
mod status;
mod steps;
mod study;
mod switching;
mod walk;
mod watching;

use std::path::PathBuf;
use std::time::Duration;

pub use crate::store::Tab;
pub use action::{Action, Dialog, Effect};
pub use browser::{Browse, Browser, Page};
pub use choice::Choice;
pub use collection::Collection;
pub use copying::CopyForm;
pub use cursor::Tool;
pub use exporting::{Export, RunExport};
pub use finding::Progress;
pub use messages::{Message, Offer, Tone};
pub use playback::{Playback, TimeLeft};
pub use printing::{PrintOrder, Printed, Printing};
pub use review::{Draft, Mend, Review};
pub use search_setup::{SearchSetup, Start};
pub use settings::{Settings, Theme};
pub use sources::{OWN_SOLVER, SearchSource};
pub use statistics::{Statistics, Times, Win};
pub use steps::StepsView;
pub use study::{Attempt, Learn};

use super::commands::Command;
use crate::board::Grid;
use crate::examples;
use crate::game::Game;
use crate::store::library::StoredGame;
use crate::store::{Bookmark, Origin, Place, Report, Restored, Route, SavedRun, Session};
use crate::text::{counted, printable, shortened};
use crate::worker::{Died, Wake};
use advice::Advice;
use analysis::Analysis;
use chooser::Chooser;
use clock::Clock;
use cursor::Cursor;
use exporter::Exporter;
use file_request::{Dialogs, Viewer};
use hand::Hand;
use layout::Layout;
use loader::Load;
use messages::Messages;
use runs::Runs;
use shelf::Shelf;
use sources::OpenTrace;
use steps::Steps;
use study::Study;
use walk::Walk;

/// How often a load's progress is redrawn.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);
/// The most characters of a title that the window's own title shows.
const LONGEST_TITLE: usize = 80;

/// All that the app takes from the system, so that tests touch neither a desktop nor a home folder.
pub struct Platform {
    pub data_folder: Option<PathBuf>,
    pub dialogs: Dialogs,
    pub viewer: Viewer,
    /// Where the pages for the viewer go. With none, that is the data folder.
    pub downloads: Option<PathBuf>,
    /// The time since some fixed moment.
    pub clock: Box<dyn Fn() -> Duration>,
}

pub struct Model {
    pub tab: Tab,
    pub dialog: Option<Dialog>,
    pub settings: Settings,
    pub messages: Messages,
    pub layout: Layout,
    pub study: Study,

    // The game in hand, and what goes with it.
    pub hand: Hand,
    pub cursor: Cursor,
    pub clock: Clock,
    pub analysis: Analysis,
    pub advice: Advice,
    pub steps: Steps,
    pub walk: Walk,
    runs: Runs,
    trace: Option<OpenTrace>,

    // Other games.
    pub route: Route,
    pub browser: Browser,
    pub collection: Option<Collection>,
    /// A collection that is being read again, to come back at this place.
    returning: Option<(Bookmark, Load)>,
    load: Option<Load>,
    pub review: Option<Review>,
    pub printing: Option<Printing>,
    exporter: Exporter,
    chooser: Chooser,
    shelf: Shelf,

    /// Whether the session has changed since it was last handed to the shelf.
    session_changed: bool,
    /// The place in the run that the session last had.
    run_in_session: Option<SavedRun>,
    /// Whether any game has been handed to the shelf.
    has_saved_a_game: bool,
    minimised: bool,
    effects: Vec<Effect>,
    now: Box<dyn Fn() -> Duration>,
    wake: Wake,
}

impl Model {
    pub fn new(platform: Platform, wake: Wake, origin: Option<Origin>) -> Self {
        let mut messages = Messages::default();
        if platform.data_folder.is_none() {
            messages.alert("There is no home folder, so your games last only until the window closes. Save them yourself.".into());
        }
        let (shelf, restored) = Shelf::open(platform.data_folder, wake.clone());
        let Restored {
            mut settings,
            session,
            game,
            imported,
        } = restored;
        settings.sanitise();
        let is_resumed = game.is_some();
        let hand = game.map_or_else(first_game, Hand::from);
        let mut model = Self {
            tab: Tab::Solve,
            dialog: None,
            settings,
            messages,
            analysis: Analysis::of(hand.game().sheet().clues(), &wake),
            hand,
            cursor: Cursor::new(),
            clock: Clock::default(),
            advice: Advice::default(),
            steps: Steps::default(),
            walk: Walk::default(),
            runs: Runs::default(),
            trace: None,
            layout: Layout::default(),
            study: Study::default(),
            run_in_session: None,
            route: Route::default(),
            browser: Browser::default(),

            collection: None,
            returning: None,
            load: None,
            review: None,
            printing: None,
            exporter: Exporter::new(platform.viewer, platform.downloads),
            chooser: Chooser::new(platform.dialogs),
            shelf,
            session_changed: false,
            has_saved_a_game: false,
            minimised: false,
            effects: Vec::new(),
            now: platform.clock,
            wake,
        };
        match session {
            Some(session) if is_resumed => model.resume(session),
            session => {
                model.route = session.map(|session| session.route).unwrap_or_default();
                model.route.settle();
                model.messages.say(Message::plain(
                    "Press Solve to watch this puzzle being solved, or Clear to type in your own.",
                ));
            }
        }
        if imported > 0 {
            let games = counted(imported as u64, "game");
            let message = Message::plain(format_args!(
                "Every game is now kept, and {games} of yours came along from version 1.0."
            ));
            model
                .messages
                .say(message.offering("Show them", Command::MyGames));
        }
        if let Some(origin) = origin {
            model.start_loading(origin);
        }
        model
    }

    fn resume(&mut self, session: Session) {
        self.tab = session.here.tab;
        self.clock.paused = session.paused;
        self.route = session.route;

        self.restore_run(session.here.run.as_ref());
        self.run_in_session = session.here.run;
        self.return_to_collection(session.here.bookmark);
    }

    /// Collects what the threads have made. Returns how soon to be called again, if time alone
    /// changes anything.
    pub fn poll(&mut self) -> Option<Duration> {
        self.tick();
        self.poll_shelf();
        if let Err(died) = self.poll_workers() {
            self.messages.say(Message::bad(died));
        }
        self.release_held_actions();
        let next_change = self.follow_up();
        let shows_progress = self.load.is_some()
            || self.exporter.is_busy()
            || self.runs.is_busy()
            || self.is_thinking();
        next_change
            .into_iter()
            .chain(shows_progress.then_some(PROGRESS_INTERVAL))
            .min()
    }

    /// Does what any change may call for. Returns how soon time alone will change anything.
    fn follow_up(&mut self) -> Option<Duration> {
        self.drop_stale_runs();
        // A run that plays is remembered when it stops, or when the window closes.
        if !self.runs.of(Tab::Solve).is_some_and(Playback::is_moving) {
            let run = self.saved_run();
            self.session_changed |= run != self.run_in_session;
            self.run_in_session = run;
        }
        self.layout.inspector_is_due |=
            self.runs.of(Tab::Solve).is_some() || self.is_reasoning() || self.layout.lecture;
        let next_line = self.follow_reasoning();
        if self.shows_solver() {
            self.note_solver_seen();
        }
        let next_second = self.tick();
        self.autosave();
        let typing_ends = self.time_until_typed().filter(|wait| !wait.is_zero());
        next_line.or(next_second).or(typing_ends)
    }

    fn time_until_typed(&self) -> Option<Duration> {
        self.cursor
            .time_until_typed(&self.analysis.clues, (self.now)())
    }

    fn poll_shelf(&mut self) {
        while let Some(report) = self.shelf.next_report() {
            match report {
                Report::Answer(sequel) => sequel(self),
                Report::Listing { games, has_deleted } => {
                    self.browser.receive(games);
                    self.browser.has_deleted = has_deleted;
                }
                Report::Trouble(trouble) => self.messages.alert(trouble),
                Report::Forked(fork) => {
                    self.hand.follow(&fork);
                    self.route.follow(&fork);
                    self.session_changed = true;
                    self.messages.alert(
                        "A game's file was changed while this window had it open. My games now has both versions.".into(),
                    );
                }
                Report::Failing(error) => {
                    self.messages.set_autosave_failure(Some(error.to_string()))
                }
                Report::Recovered => self.messages.set_autosave_failure(None),
            }
            self.release_held_actions();
        }
    }

    fn poll_workers(&mut self) -> Result<(), Died> {
        self.runs.poll()?;
        self.analysis.poll()?;
        self.study.poll()?;
        if let Some(here) = &mut self.steps.here {
            here.groups.poll()?;
        }
        if let Some(review) = &mut self.review {
            review.poll()?;
        }
        self.poll_exports()?;
        self.poll_collection();
        // What these bring acts as the user's own actions do, and so waits its turn.
        if !self.shelf.is_waiting() {
            self.poll_hint()?;
            self.poll_load();
        }
        self.poll_chooser()
    }

    /// Whether a thread still owes something that will come by itself. The tests wait on this.
    pub fn is_busy(&self) -> bool {
        self.load.is_some()
            || self.returning.is_some()
            || self.chooser.is_busy()
            || self.review.as_ref().is_some_and(Review::is_busy)
            || self.printing.as_ref().is_some_and(Printing::is_busy)
            || self.exporter.is_busy()
            || self.shelf.is_busy()
            || self.is_thinking()
            || self.runs.is_busy()
    }

    fn is_thinking(&self) -> bool {
        let is_listing = self
            .steps
            .here
            .as_ref()
            .is_some_and(|here| here.groups.is_busy());
        is_listing || self.analysis.is_busy() || self.advice.is_busy() || self.study.is_busy()
    }

    /// Whether actions are being held back: until the library has answered, or for the moment that
    /// most loads take, so that keys typed straight after a paste go into the new game.
    pub fn is_waiting(&self) -> bool {
        let is_about_to_load = self
            .load
            .as_ref()
            .is_some_and(|load| load.progress((self.now)()).is_none());
        is_about_to_load || self.shelf.is_waiting()
    }

    /// Whether moves have been made that will not outlast the window.
    pub fn would_lose_moves(&self) -> bool {
        self.has_saved_a_game && (self.messages.is_autosave_failing() || !self.shelf.keeps_games())
    }

    fn release_held_actions(&mut self) {
        while !self.is_waiting()
            && let Some(action) = self.shelf.release()
        {
            self.apply(action);
        }
    }

    pub fn set_size(&mut self, points: [f32; 2]) {
        self.layout.size = points;
    }

    pub fn set_minimised(&mut self, minimised: bool) {
        self.minimised = minimised;
    }

    /// What the actions so far need the window to do.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// Brings the game's clock up to date. While it runs, returns the time until its next second.
    fn tick(&mut self) -> Option<Duration> {
        let now = (self.now)();
        self.hand.add_time(self.clock.stop(now));
        let is_browsing = matches!(
            self.dialog,
            Some(
                Dialog::MyGames
                    | Dialog::RenameChosen
                    | Dialog::Lessons
                    | Dialog::Review
                    | Dialog::Print
            )
        );
        let is_away = self.clock.paused || self.minimised || is_browsing;
        if self.tab != Tab::Play || is_away || self.game().is_won() {
            return None;
        }
        self.clock.start(now);
        Some(
            Duration::from_secs(1)
                - Duration::from_millis(self.game().elapsed().subsec_millis().into()),
        )
    }

    /// Hands whatever has changed to the library's thread.
    fn autosave(&mut self) {
        if let Some(errand) = self.hand.autosave() {
            self.has_saved_a_game |= self.hand.is_in_library();
            self.shelf.tell(errand);
        }
        if std::mem::take(&mut self.session_changed) {
            let session = Session {
                here: self.place(),
                paused: self.clock.paused,
                route: self.route.clone(),
            };
            self.shelf.save_session(session);
        }
    }

    /// Saves the game as it is this second, before it is left or looked for in the library.
    fn autosave_with_clock(&mut self) {
        self.hand.save_clock_too();
        self.autosave();
    }

    fn place(&self) -> Place {
        let (id, untouched) = self.hand.for_session();
        Place {
            id,
            untouched,
            tab: self.tab,
            bookmark: self.bookmark(),
            run: self.saved_run(),
        }
    }

    fn bookmark(&self) -> Option<Bookmark> {
        match &self.returning {
            Some((bookmark, _)) => Some(bookmark.clone()),
            None => self.collection.as_ref()?.bookmark(),
        }
    }

    pub fn game(&self) -> &Game {
        self.hand.game()
    }

    /// The board as the current tab shows it.
    pub fn shown_grid(&self) -> Grid {
        match (self.tab, self.playback()) {
            (Tab::Play, _) => self.game().sheet().board(),
            (Tab::Solve, Some(playback)) => playback.snapshot().grid,
            _ => self.game().sheet().clues(),
        }
    }

    /// The line under the board.
    pub fn status(&self) -> Message {
        status::of(self)
    }

    pub fn window_title(&self) -> String {
        let name = printable(&shortened(self.hand.name(), LONGEST_TITLE));
        let star = if self.hand.is_ahead_of_file() {
            "*"
        } else {
            ""
        };
        format!("{name}{star} - Ninefold")
    }
}

/// What a window shows when it has no game to resume.
fn first_game() -> Hand {
    let example = examples::FIRST;
    Hand::untouched(StoredGame::new(Game::new(example.title, &example.clues())))
}

impl Drop for Model {
    fn drop(&mut self) {
        // Keys that are still held back are moves too.
        while self.shelf.is_waiting() {
            std::thread::sleep(Duration::from_millis(1));
            self.poll_shelf();
        }
        self.tick();
        // The session that was written last is the one that the next launch resumes.
        self.session_changed |= self.shelf.has_session() || self.saved_run().is_some();
        self.autosave_with_clock();
    }
}
