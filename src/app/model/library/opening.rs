//! Opening what has been loaded: a puzzle, a collection, a picture or a trace.

use super::switching::IN_ANOTHER_WINDOW;
use crate::app::commands::Command;
use crate::app::model::load::PASTED;
use crate::app::model::{Action, Collection, Dialog, Loaded, Message, Model, OpenGame, OpenTrace};
use crate::examples::Example;
use crate::game::Game;
use crate::generate::Daily;
use crate::store::library::{Checkout, Match, StoredGame, Unpacked};
use crate::store::{Origin, SavedRun, Tab};
use crate::text::{clock_face, counted, date, grouped};

/// How a puzzle came to be opened.
enum Opening {
    /// From a file or the clipboard, by itself, perhaps with a place in a run.
    Single {
        run: Option<SavedRun>,
        /// What was changed in reading it, as a clause.
        notice: Option<String>,
        is_pasted: bool,
    },
    /// As the puzzle that a trace solves.
    Trace(OpenTrace),
    Example,
    Daily(Daily),
    /// With the collection that it is in.
    NewCollection {
        collection: Collection,
        is_pasted: bool,
    },
    /// By turning to it in the open collection, which is now at its place.
    Paging(Collection),
    /// From the chart of many races, with the collection that it is in.
    Race(Option<Collection>),
}

impl Model {
    pub(crate) fn start_loading(&mut self, origin: Origin) {
        self.loader.read(origin, (self.now)());
        self.dialog = None;
    }

    pub(crate) fn poll_load(&mut self) {
        let (loaded, file) = match self.loader.poll() {
            None => return,
            Some(Ok(outcome)) => outcome,
            Some(Err(error)) => return self.say(Message::bad(error)),
        };
        self.messages.clear();
        let is_pasted = file.is_none();
        if let Some(path) = file {
            self.adjust(|settings| settings.remember(path));
        }
        match loaded {
            Loaded::Game(unpacked, notice) => self.open_single(*unpacked, notice, is_pasted),
            Loaded::Trace(trace) => {
                let game = Game::new(&trace.name, trace.trace.clues());
                self.open(StoredGame::new(game), Opening::Trace(trace));
            }
            Loaded::Picture(review) => self.dialog = Some(Dialog::ScanReview(review)),
            Loaded::Collection(collection) => self.open_collection(collection, is_pasted),
            Loaded::Daily(daily, game) => {
                let mut stored = StoredGame::new(*game);
                stored.record.daily = Some(daily);
                self.open(stored, Opening::Daily(daily));
            }
            Loaded::Generated(game) => {
                self.depart_for(OpenGame::untouched(StoredGame::new(*game)));
                self.set_collection(None);
                self.show_tab(Tab::Play);
            }
        }
    }

    fn open_single(&mut self, unpacked: Unpacked, notice: Option<&str>, is_pasted: bool) {
        let Unpacked {
            stored,
            run,
            other_games,
        } = unpacked;
        let mut notice = notice.map(String::from);
        if !other_games.is_empty() {
            let games = counted(other_games.len() as u64, "more game");
            notice = Some(format!(
                "its history held {games}, which My games now lists"
            ));
            self.library.tell(|library| library.add(other_games));
        }
        self.open(
            stored,
            Opening::Single {
                run,
                notice,
                is_pasted,
            },
        );
    }

    pub(crate) fn accept_reading(&mut self) {
        if let Some(Dialog::ScanReview(review)) = &self.dialog
            && let Some(game) = review.game()
        {
            self.dialog = None;
            let (run, notice, is_pasted) = (None, None, game.title() == PASTED);
            self.open(
                StoredGame::new(game),
                Opening::Single {
                    run,
                    notice,
                    is_pasted,
                },
            );
        }
    }

    pub(crate) fn accept_all_readings(&mut self) {
        if let Some(Dialog::ScanReview(review)) = &self.dialog
            && review.unchecked_grid().is_none()
        {
            self.loader
                .collect(review.title.clone(), review.games(), (self.now)());
            self.dialog = None;
        }
    }

    pub(crate) fn open_example(&mut self, example: Example) {
        self.loader.cancel();
        let game = Game::new(example.title, example.board());
        self.open(StoredGame::new(game), Opening::Example);
    }

    /// Opens a collection where it was last left, or else at its first puzzle.
    fn open_collection(&mut self, collection: Collection, is_pasted: bool) {
        let here = self.bookmark();
        let mut places = here.iter().chain(&self.settings.collections);
        let bookmark = places.find(|place| Some(&place.path) == collection.path());
        let resumed = bookmark.and_then(|bookmark| collection.at_bookmark(bookmark));
        let mut collection = resumed
            .filter(|resumed| resumed.game().is_ok())
            .unwrap_or(collection);
        collection.listed = true;
        match collection.game() {
            Ok(stored) => self.open(
                stored,
                Opening::NewCollection {
                    collection,
                    is_pasted,
                },
            ),
            Err(error) => self.show_damaged(collection, &*error),
        }
    }

    pub(crate) fn turn_to(&mut self, index: usize) {
        let Some(open) = &self.collection else { return };
        let Some(collection) = open.turned_to(index) else {
            let count = counted(open.items().len() as u64, "puzzle");
            return self.say(Message::plain(format_args!("There are only {count}.")));
        };
        match collection.game() {
            Ok(stored) => self.open(stored, Opening::Paging(collection)),
            Err(error) => self.show_damaged(collection, &*error),
        }
    }

    pub(crate) fn open_for_race(&mut self, stored: StoredGame, collection: Option<Collection>) {
        self.open(stored, Opening::Race(collection));
    }

    fn show_damaged(&mut self, collection: Collection, error: &dyn std::error::Error) {
        let title = collection.title();
        let text = format!("{title} cannot be read: {error}. The board is as it was.");
        self.say(Message::bad(text));
        self.set_collection(Some(collection));
    }

    /// Opens a puzzle, or the game that the library has on it.
    fn open(&mut self, mut incoming: StoredGame, opening: Opening) {
        self.autosave_in_full();
        self.library.ask(
            |library| {
                let found = library.find(&incoming);
                if has_stock_title(&incoming) {
                    let title = library.free_title(incoming.game.title());
                    incoming.game.set_title(title);
                }
                (found, incoming)
            },
            |model, (found, incoming)| model.show_opened(incoming, found, opening),
        );
    }

    fn show_opened(&mut self, incoming: StoredGame, found: Match, opening: Opening) {
        // Each message is said before those that were added earlier.
        let mut messages = Vec::from_iter(opening_message(&incoming, &found));
        let is_copy = found.same.as_ref().is_some_and(Checkout::is_copy);
        if is_copy {
            messages.push(Message::plain(IN_ANOTHER_WINDOW));
        }
        let same = found.same.as_ref();
        let may_link = !is_copy && same.is_none_or(|same| same.stored.can_replace(&incoming));
        let record = &incoming.record;
        let link = record.file.clone().zip(record.on_disk.clone());
        let was_begun = incoming.game.sheet().is_begun();
        let game = match (found.same, &opening) {
            (Some(checkout), _) => OpenGame::from(checkout),
            (None, Opening::Single { .. }) => OpenGame::opened(incoming),
            // Merely looking through a collection adds nothing to the library.
            (None, _) => OpenGame::untouched(incoming),
        };
        if matches!(opening, Opening::Paging(_)) {
            self.history.settle();
            self.replace_game(game);
        } else {
            self.depart_for(game);
        }
        if let Some((file, on_disk)) = link.filter(|_| may_link) {
            self.puzzle.game.link(file, on_disk);
        }

        // Someone who pages, or picks an example, may only want to watch it being solved.
        let wants_to_play = match opening {
            Opening::Single { run: Some(_), .. } => was_begun,
            Opening::Single { run: None, .. }
            | Opening::NewCollection { .. }
            | Opening::Daily(_) => true,
            Opening::Trace(_) | Opening::Example | Opening::Paging(_) | Opening::Race(_) => false,
        };
        if matches!(opening, Opening::Single { run: Some(_), .. }) {
            self.show_tab(Tab::Solve);
        }
        self.puzzle.may_go_to_play = wants_to_play;
        // A bare puzzle that is pasted stays in its tab, though the library may have a game on it.
        let stays = !was_begun
            && matches!(
                opening,
                Opening::Single {
                    is_pasted: true,
                    ..
                } | Opening::NewCollection {
                    is_pasted: true,
                    ..
                }
            );
        let is_for_play = self.game().sheet().is_begun() && !stays
            || self.is_veiled()
            || matches!(opening, Opening::Daily(_));
        if wants_to_play && is_for_play {
            self.show_tab(Tab::Play);
        } else if self.tab != Tab::Play && self.game().sheet().is_begun() {
            let pointer = Message::plain("Your entries are in Play.")
                .offering("Go to Play", Command::PlayTab);
            messages.push(pointer);
        }
        match opening {
            Opening::Single { run, notice, .. } => {
                if let Some(notice) = notice {
                    let notice = Message::plain(format_args!("{notice}."));
                    messages.push(notice);
                }
                self.set_collection(None);
                self.restore_run(run.as_ref());
            }
            Opening::Trace(loaded) => {
                self.set_collection(None);
                return self.watch_trace(loaded);
            }
            Opening::Race(collection) => {
                self.set_collection(collection);
                return self.show_race();
            }
            Opening::Example => self.set_collection(None),
            Opening::Daily(daily) => {
                self.puzzle.game.note_daily(daily);
                self.set_collection(None);
            }
            Opening::Paging(collection) => self.set_collection(Some(collection)),
            Opening::NewCollection { collection, .. } => {
                let about = collection_message(&collection);
                messages.push(about);
                self.set_collection(Some(collection));
            }
        }
        if let Some(message) = messages.into_iter().rev().reduce(Message::followed_by) {
            self.say(message);
        }
    }
}

/// Whether a game's title is the one that every pasted puzzle, or collection, starts with.
fn has_stock_title(stored: &StoredGame) -> bool {
    let is_from_file = stored.record.on_disk.is_some();
    !is_from_file && stored.game.title().trim_end_matches('s').ends_with(PASTED)
}

/// Says which game is shown where the library has one on the puzzle, and offers the others.
fn opening_message(incoming: &StoredGame, found: &Match) -> Option<Message> {
    let as_opened = incoming.game.sheet();
    let other = found.other.clone().map(Action::OpenGame);
    let same = found.same.as_ref().map(|same| &same.stored);
    let Some(same) = same.filter(|same| same.game.sheet() != as_opened) else {
        let text = "This is the version that you opened. My games has a different one.";
        return Some(Message::plain(text).offering("Show that one", other?));
    };

    let afresh = Action::OpenAfresh(incoming.clone().into());
    let day = date(same.record.played);
    let time = clock_face(same.game.elapsed());
    let to_go = |game: &Game| game.sheet().board().open().len();
    let left = counted(to_go(&same.game) as u64, "cell");
    let message = if as_opened.is_begun() || as_opened.clues() != same.game.sheet().clues() {
        let text = format!(
            "This is your later version, with {left} to go. The one that you opened is earlier, with {}.",
            to_go(&incoming.game)
        );
        Message::plain(text).offering("Show the earlier one", afresh)
    } else if same.game.is_won() {
        let help = if same.record.win.as_ref().is_some_and(|win| win.had_help) {
            ", with help"
        } else {
            ""
        };
        Message::plain(format_args!(
            "You solved this puzzle on {day}, in {time}{help}."
        ))
        .offering("Start a second game", afresh)
    } else {
        Message::plain(format_args!(
            "Resumed your game of {day}, at {time}, with {left} to go."
        ))
        .offering("Start a second game", afresh)
    };
    Some(match other {
        Some(other) => message.offering("Show my other game on it", other),
        None => message,
    })
}

fn collection_message(collection: &Collection) -> Message {
    let count = counted(collection.items().len() as u64, "puzzle");
    let mut errors = collection
        .items()
        .iter()
        .filter_map(|item| item.as_ref().err());
    match errors.next() {
        Some(first) => {
            let damaged = grouped(1 + errors.count() as u64);
            Message::bad(format_args!(
                "{damaged} of {count} cannot be read. The first: {first}."
            ))
        }
        None => Message::plain(format_args!(
            "{count}. Page Down and Page Up go through them."
        )),
    }
}
