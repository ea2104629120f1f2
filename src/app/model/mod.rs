//! The window's state. It uses no egui, and never solves: whatever may take long runs on a thread.
//!
//! State has one of three lifetimes. [`Model`] has what lasts as long as the window. [`OpenPuzzle`] has
//! what belongs to the puzzle on the board, and is replaced whole. A [`Dialog`] has its own.
//! Each folder has one feature's state, and the methods of `Model` that work on it.

mod action;
mod apply;
mod background;
mod collection;
mod compare;
mod conditions;
mod days;
mod design;
mod dialog;
mod export;
mod files;
mod layout;
mod library;
mod listing;
mod load;
mod messages;
mod new_puzzle;
mod platform;
mod play;
mod puzzle;
mod queue;
pub mod scenes;
mod settings;
mod solve;
mod statistics;
mod status;
mod tree_view;

use std::collections::HashSet;
use std::time::Duration;

pub use crate::store::Tab;
pub use action::{
    Action, DesignAction, DesignChoices, Effect, LessonAction, MyGamesAction, Page, Place,
    PrintOrder, Printed, ReviewAction, ScanEdit, SetupEdit, Shown, TournamentAction,
    TournamentOrder, Words,
};
pub use background::Progress;
pub use collection::Collection;
pub use compare::{ManyPuzzles, Tournament};
pub use days::today;
pub use design::scene::draft_scene;
pub use dialog::{
    Attempt, Block, BoardSetup, Dialog, Draft, LessonState, Manual, ManualPage, MyGames, Need,
    PrintState, Review, ScanReview, Span,
};
pub use files::{Answer, Export, FileType, Request, RunExport, Saving};
pub use messages::{Message, Messages, Offer, Tone};
pub use platform::{FileDialogs, Platform};
pub use settings::{Choice, Division, SearchSetup, Settings, Switch, Theme};
pub use solve::{OWN_SOLVER, Playback, SearchSource, StepsView, TimeLeft};
pub use statistics::{Statistics, Times, Win};
pub use tree_view::TreeView;

use super::commands::Command;
use crate::board::Size;
use crate::examples;
use crate::game::Game;
use crate::store::library::StoredGame;
use crate::store::{NavigationHistory, Origin, Restored};
use crate::text::{counted, printable, shortened};
use crate::variant::Board;
use crate::worker::{Died, Wake};
use background::BackgroundResult;
use export::Exporter;
use layout::WindowLayout;
use library::{Chooser, LibraryClient};
use listing::Listing;
use load::{Loaded, Loader};
use play::{HintState, Pen};
use puzzle::{OpenGame, OpenPuzzle};
use queue::Queue;
use solve::OpenTrace;

/// How often the progress of slow work is redrawn.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);
/// The most characters of a title that the window's own title shows.
const LONGEST_TITLE: usize = 80;

pub struct Model {
    pub puzzle: OpenPuzzle,
    pub dialog: Option<Dialog>,

    pub tab: Tab,
    pub settings: Settings,
    pub layout: WindowLayout,
    pub pen: Pen,
    pub design: DesignChoices,
    pub messages: Messages,

    pub history: NavigationHistory,
    pub listing: Listing,
    pub collection: Option<Collection>,
    pub many_puzzles: ManyPuzzles,
    trace: Option<OpenTrace>,
    /// The puzzles on which a solver's digits have been shown. That is help in any game on them.
    solver_seen_on: HashSet<Board>,

    library: LibraryClient,
    loader: Loader,
    exporter: Exporter,
    /// What was last chosen in Export run.
    run_export: Option<RunExport>,
    chooser: Chooser,

    queue: Queue,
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
        let (library, restored) = LibraryClient::open(platform.data_folder, wake.clone());
        let Restored::<Settings> {
            mut settings,
            session,
            game,
            imported,
        } = restored;
        settings.sanitise();
        let is_resumed = game.is_some();
        let mut model = Self {
            puzzle: OpenPuzzle::new(game.map_or_else(first_game, OpenGame::from), &wake),
            dialog: None,
            tab: Tab::Solve,
            settings,
            layout: WindowLayout::default(),
            pen: Pen::default(),
            design: DesignChoices::default(),
            messages,
            history: NavigationHistory::default(),
            listing: Listing::default(),
            collection: None,
            many_puzzles: ManyPuzzles::default(),
            trace: None,
            solver_seen_on: HashSet::new(),
            loader: Loader::new(library.folder(), platform.clipboard_picture, &wake),
            library,
            exporter: Exporter::new(platform.viewer, platform.downloads),
            run_export: None,
            chooser: Chooser::new(platform.dialogs),
            queue: Queue::new(platform.patience),
            effects: Vec::new(),
            now: platform.clock,
            wake,
        };
        model.resume(session, is_resumed);
        if imported > 0 {
            let games = counted(imported as u64, "game");
            let message = Message::plain(format_args!(
                "Every game is now kept, and {games} of yours came along from version 1.0."
            ));
            model.say(message.offering("Show them", Command::MyGames));
        } else if !is_resumed {
            model.say(play::status::welcome());
        }
        if let Some(origin) = origin {
            model.start_loading(origin);
        }
        model
    }

    /// Collects what the threads have made. It is called once a frame. Returns how soon to be called
    /// again, if time alone changes anything.
    pub fn poll(&mut self) -> Option<Duration> {
        self.queue.begin_frame();
        self.tick();
        self.poll_library();
        if let Err(died) = self.poll_workers() {
            self.say(Message::bad(died));
        }
        self.work_through_queue();
        let next_change = self.follow_up();
        let shows_progress = self.loader.is_loading() || self.exporter.is_busy();
        let shows_progress = shows_progress || self.puzzle.analysis.findings.is_counting();
        let next_progress = (shows_progress || self.is_solving()).then_some(PROGRESS_INTERVAL);
        next_change.into_iter().chain(next_progress).min()
    }

    fn poll_workers(&mut self) -> Result<(), Died> {
        self.puzzle.runs.poll(&self.wake)?;
        if let Some(grade) = self.puzzle.analysis.poll_steps()? {
            let clues = &self.puzzle.analysis.clues;
            self.puzzle.game.note_level(clues, grade.level());
        }
        if let Some(dialog) = &mut self.dialog {
            dialog.poll(&self.settings, &self.wake)?;
        }
        self.poll_exports()?;
        self.poll_collection();
        self.poll_tournament();
        // Hints, tools and loads change the game, so they wait for any reply that was asked for before them.
        if !self.awaits_reply() {
            self.poll_hint()?;
            self.poll_design_tool()?;
            self.poll_load();
        }
        self.poll_chooser()
    }

    /// Does what any change may call for. Returns how soon time alone will change anything.
    fn follow_up(&mut self) -> Option<Duration> {
        self.drop_stale_runs();
        let has_run = self.puzzle.runs.of(Tab::Solve).is_some();
        self.layout.inspector_is_due |= has_run || self.is_reasoning() || self.layout.lecture;
        let next_line = self.follow_reasoning().or(self.follow_replay());
        self.note_solver_seen();
        let next_second = self.tick();
        self.autosave();
        let typing_ends = self.time_until_typed().filter(|wait| !wait.is_zero());
        let next = next_line.or(next_second).or(typing_ends);
        next.into_iter().chain(self.time_until_one_is_due()).min()
    }

    /// Brings the game's clock up to date. While it runs, returns the time until its next second.
    fn tick(&mut self) -> Option<Duration> {
        let is_covered = self.dialog.as_ref().is_some_and(Dialog::stops_clock);
        let is_played = self.tab == Tab::Play && !self.layout.is_minimised && !is_covered;
        self.puzzle.tick((self.now)(), is_played)
    }

    fn time_until_typed(&self) -> Option<Duration> {
        let cursor = &self.puzzle.cursor;
        cursor.time_until_typed(self.clues(), (self.now)())
    }

    /// Whether a thread still owes something that will come by itself. The tests wait on this.
    pub fn is_busy(&self) -> bool {
        self.loader.is_busy()
            || self.chooser.is_busy()
            || self.exporter.is_busy()
            || self.library.is_busy()
            || self.is_solving()
    }

    fn is_solving(&self) -> bool {
        let is_dialog_busy = self.dialog.as_ref().is_some_and(Dialog::is_busy);
        self.queue.awaits_solver()
            || self.puzzle.is_busy()
            || self.many_puzzles.is_running()
            || is_dialog_busy
    }

    /// What the actions so far need the window to do.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn game(&self) -> &Game {
        self.puzzle.game.game()
    }

    pub fn clues(&self) -> &Board {
        &self.puzzle.analysis.clues
    }

    pub fn size(&self) -> Size {
        self.clues().size()
    }

    /// The board as the current tab shows it.
    pub fn shown_grid(&self) -> Board {
        match (self.tab, self.playback()) {
            (Tab::Play, _) => self.game().sheet().board(),
            (Tab::Solve, Some(playback)) => playback.snapshot().grid.clone(),
            _ => self.clues().clone(),
        }
    }

    /// Whether fog hides part of the puzzle from the searches too, as it does until the user asks to see it.
    pub fn is_veiled(&self) -> bool {
        !self.puzzle.is_unveiled && !self.game().sheet().fog().is_empty()
    }

    /// Whether a search may be shown on the puzzle.
    pub fn may_search(&self) -> bool {
        !self.puzzle.analysis.is_unknown() && !self.is_veiled()
    }

    pub fn window_title(&self) -> String {
        let game = &self.puzzle.game;
        let name = printable(&shortened(game.name(), LONGEST_TITLE));
        let star = if game.is_ahead_of_file() { "*" } else { "" };
        format!("{name}{star} - Ninefold")
    }

    fn say(&mut self, message: Message) {
        self.messages.say(message);
    }
}

/// What a window shows when it has no game to resume.
fn first_game() -> OpenGame {
    let example = examples::FIRST;
    OpenGame::untouched(StoredGame::new(Game::new(example.title, example.clues())))
}

impl Drop for Model {
    fn drop(&mut self) {
        // The keys in the queue are moves too.
        while self.awaits_reply() {
            std::thread::sleep(Duration::from_millis(1));
            self.poll_library();
            self.work_through_queue();
        }
        self.tick();
        self.save_on_closing();
    }
}
