//! Going from one game to another: Clear, Open, New, paging, and the way back.
//!
//! However it is left, a game that was changed is already in the library, so none of these can lose one.

use super::loader::Loaded;
use super::sources::OpenTrace;
use super::{Action, Advice, Collection, Dialog, Hand, Load, Message, Model, Runs, Tab};
use crate::app::commands::Command;
use crate::board::Grid;
use crate::examples::Example;
use crate::game::Game;
use crate::store::library::{Checkout, GameId, Match, StoredGame, Unpacked};
use crate::store::{Bookmark, Origin, SavedRun, Way};
use crate::text::{clock_face, counted, date, grouped};

/// How a puzzle came to be opened.
enum Opening {
    /// From a file or the clipboard, by itself, perhaps with a place in a run.
    Single {
        run: Option<SavedRun>,
        /// What was changed in reading it, as a clause.
        notice: Option<String>,
    },
    /// As the puzzle that a trace solves.
    Trace(OpenTrace),
    Example,
    /// With the collection that it is in.
    NewCollection(Collection),
    /// By turning to it in the open collection, which is now at its place.
    Paging(Collection),
}

impl Model {
    /// Puts a game in the place of the one in hand. Undo straight afterwards leads back.
    fn depart_for(&mut self, hand: Hand) {
        if hand.id() != self.hand.id() {
            self.route.depart(self.place());
        }
        self.take_up(hand);
    }

    /// Puts the game in hand down, and takes up another, unless it is the same one.
    pub(super) fn take_up(&mut self, hand: Hand) {
        self.session_changed = true;
        if hand.id() == self.hand.id() {
            return;
        }
        self.hand.save_clock_too();
        let mut old = std::mem::replace(&mut self.hand, hand);
        if let Some(errand) = old.autosave() {
            self.shelf.tell(errand);
        }
        let id = old.id().clone();
        self.shelf.tell(move |library| library.put_down(&id));

        self.cursor.reset();
        self.clock.paused = false;
        self.advice = Advice::default();
        self.layout.inspected = None;
        self.layout.shows_waste = false;
        self.runs = Runs::default();
        self.follow_clues();
    }

    pub(super) fn set_collection(&mut self, collection: Option<Collection>) {
        if collection.is_some() {
            // For the marks on its rows.
            self.shelf.list();
        }
        self.collection = collection;
        self.returning = None;
        self.session_changed = true;
    }

    pub(super) fn clear(&mut self) {
        self.dialog = None;
        self.load = None;
        let is_clear = !self.hand.is_in_library() && self.analysis.clues == Grid::EMPTY;
        if !is_clear || !self.game().title().is_empty() {
            self.depart_for(Hand::untouched(StoredGame::new(Game::default())));
        }
        self.cursor.reset();
        self.runs = Runs::default();
        self.layout.inspector_is_due = false;
        self.set_collection(None);
        self.show_tab(Tab::Solve);
        self.messages.say(Message::plain(
            "Cleared; Undo brings it back. Type the clues row by row, with 0 or Space for an empty cell.",
        ));
    }

    pub(super) fn start_loading(&mut self, origin: Origin) {
        self.load = Some(self.read(origin));
        self.dialog = None;
    }

    fn read(&self, origin: Origin) -> Load {
        Load::read(origin, self.shelf.folder().into(), (self.now)(), &self.wake)
    }

    pub(super) fn poll_load(&mut self) {
        let Some(result) = self.load.as_mut().and_then(Load::poll) else {
            return;
        };
        let load = self.load.take();
        self.messages.clear();
        if result.is_ok()
            && let Some(path) = load.as_ref().and_then(Load::path)
        {
            self.adjust(|settings| settings.remember(path.into()));
        }
        match result {
            Ok(Loaded::Game(unpacked, notice)) => self.open_single(*unpacked, notice),
            Ok(Loaded::Trace(loaded)) => {
                let game = Game::new(&loaded.name, &loaded.trace.clues());
                self.open(StoredGame::new(game), Opening::Trace(loaded));
            }
            Ok(Loaded::Picture(review)) => {
                self.review = Some(*review);
                self.dialog = Some(Dialog::Review);
            }
            Ok(Loaded::Collection(collection)) => self.open_collection(collection),
            Ok(Loaded::Generated(game)) => {
                self.depart_for(Hand::untouched(StoredGame::new(*game)));
                self.set_collection(None);
                self.show_tab(Tab::Play);
            }
            Err(cause) => self.messages.say(Message::bad(cause)),
        }
    }

    fn open_single(&mut self, unpacked: Unpacked, notice: Option<&str>) {
        let Unpacked {
            stored,
            run,
            buried,
        } = unpacked;
        let mut notice = notice.map(String::from);
        if !buried.is_empty() {
            let games = counted(buried.len() as u64, "more game");
            notice = Some(format!(
                "its history held {games}, which My games now lists"
            ));
            self.shelf.tell(|library| library.add(buried));
        }
        self.open(stored, Opening::Single { run, notice });
    }

    pub(super) fn accept_reading(&mut self) {
        if let Some(game) = self.review.as_ref().and_then(|review| review.game()) {
            self.close_dialog();
            self.open(
                StoredGame::new(game),
                Opening::Single {
                    run: None,
                    notice: None,
                },
            );
        }
    }

    pub(super) fn open_example(&mut self, example: Example) {
        self.load = None;
        let game = Game::new(example.title, &example.clues());
        self.open(StoredGame::new(game), Opening::Example);
    }

    /// Opens a collection where this window last left it, or else at its first puzzle.
    fn open_collection(&mut self, collection: Collection) {
        let here = self.bookmark();
        let bookmark = collection.path().and_then(|path| {
            let here = here.as_ref().filter(|bookmark| bookmark.path == *path);
            here.or_else(|| self.route.bookmark_in(path))
        });
        let resumed = bookmark.and_then(|bookmark| collection.at_bookmark(bookmark));
        let mut collection = resumed
            .filter(|resumed| resumed.game().is_ok())
            .unwrap_or(collection);
        collection.listed = true;
        match collection.game() {
            Ok(stored) => self.open(stored, Opening::NewCollection(collection)),
            Err(error) => self.show_damaged(collection, &*error),
        }
    }

    pub(super) fn turn_to(&mut self, index: usize) {
        let Some(open) = &self.collection else { return };
        let Some(collection) = open.turned_to(index) else {
            let count = counted(open.items().len() as u64, "puzzle");
            return self
                .messages
                .say(Message::plain(format_args!("There are only {count}.")));
        };
        match collection.game() {
            Ok(stored) => self.open(stored, Opening::Paging(collection)),
            Err(error) => self.show_damaged(collection, &*error),
        }
    }

    fn show_damaged(&mut self, collection: Collection, error: &dyn std::error::Error) {
        let title = collection.title();
        let text = format!("{title} cannot be read: {error}. The board is as it was.");
        self.messages.say(Message::bad(text));
        self.set_collection(Some(collection));
    }

    /// Opens a puzzle, or the game that the library has on it.
    fn open(&mut self, incoming: StoredGame, opening: Opening) {
        self.autosave_with_clock();
        self.shelf.ask(
            |library| (library.find(&incoming), incoming),
            |model, (found, incoming)| model.show_opened(incoming, found, opening),
        );
    }

    fn show_opened(&mut self, incoming: StoredGame, found: Match, opening: Opening) {
        let mut message = opening_message(&incoming, &found);
        let link = incoming
            .record
            .file
            .clone()
            .zip(incoming.record.on_disk.clone());
        let is_copy = found.same.as_ref().is_some_and(Checkout::is_copy);
        if is_copy {
            message = Some(
                message
                    .into_iter()
                    .fold(Message::plain(IN_ANOTHER_WINDOW), Message::followed_by),
            );
        }
        let was_begun = incoming.game.sheet().is_begun();
        let hand = match (found.same, &opening) {
            (Some(checkout), _) => Hand::from(checkout),
            (None, Opening::Single { .. }) => Hand::opened(incoming),
            // Merely looking through a collection adds nothing to the library.
            (None, _) => Hand::untouched(incoming),
        };
        if matches!(opening, Opening::Paging(_)) {
            self.route.settle();
            self.take_up(hand);
        } else {
            self.depart_for(hand);
        }
        if let Some((file, on_disk)) = link
            && !is_copy
        {
            self.hand.link(file, on_disk);
        }

        // Someone who pages, or picks an example, may only want to watch it being solved.
        let wants_to_play = match opening {
            Opening::Single { run: Some(_), .. } => was_begun,
            Opening::Single { run: None, .. } | Opening::NewCollection(_) => true,
            Opening::Trace(_) | Opening::Example | Opening::Paging(_) => false,
        };
        if matches!(opening, Opening::Single { run: Some(_), .. }) {
            self.show_tab(Tab::Solve);
        }
        if wants_to_play && self.game().sheet().is_begun() {
            self.show_tab(Tab::Play);
        } else if self.tab != Tab::Play && self.game().sheet().is_begun() {
            let pointer = Message::plain("Your entries are in Play.")
                .offering("Go to Play", Command::PlayTab);
            message = Some(message.into_iter().fold(pointer, Message::followed_by));
        }
        match opening {
            Opening::Single { run, notice } => {
                if let Some(notice) = notice {
                    let notice = Message::plain(format_args!("{notice}."));
                    message = Some(message.into_iter().fold(notice, Message::followed_by));
                }
                self.set_collection(None);
                self.restore_run(run.as_ref());
            }
            Opening::Trace(loaded) => {
                self.set_collection(None);
                return self.watch_trace(loaded);
            }
            Opening::Example => self.set_collection(None),
            Opening::Paging(collection) => self.set_collection(Some(collection)),
            Opening::NewCollection(collection) => {
                let about = collection_message(&collection);
                message = Some(message.into_iter().fold(about, Message::followed_by));
                self.set_collection(Some(collection));
            }
        }
        if let Some(message) = message {
            self.messages.say(message);
        }
    }

    /// Opens another game on the same puzzle, and keeps the collection open.
    pub(super) fn open_afresh(&mut self, stored: StoredGame) {
        let mut stored = StoredGame {
            id: GameId::random(),
            ..stored
        };
        // An earlier version may hold what a hint gave, and its file does not say.
        if stored.game.sheet().is_begun() {
            stored.record.help = stored.record.help.union(self.hand.record().help);
        }
        self.depart_for(Hand::untouched(stored));
        self.messages.say(Message::plain(
            "The other game on this puzzle is still in My games.",
        ));
    }

    pub(super) fn open_from_library(&mut self, id: GameId) {
        self.load = None;
        self.autosave_with_clock();
        self.shelf.ask(
            move |library| library.check_out(&id),
            |model, checkout| {
                let Some(checkout) = checkout else {
                    model.shelf.list();
                    return model
                        .messages
                        .say(Message::bad("That game is no longer there."));
                };
                let is_same_puzzle = checkout.stored.game.sheet().clues() == model.analysis.clues;
                model.say_if_copy(&checkout);
                model.depart_for(checkout.into());
                if !is_same_puzzle {
                    model.set_collection(None);
                }
                let sheet = model.game().sheet();
                // Clues that are still being typed are of no use in Play.
                let is_playable =
                    sheet.is_begun() || model.analysis.diagnosis.verdict.solution().is_some();
                model.show_tab(if is_playable { Tab::Play } else { Tab::Solve });
                model.dialog = None;
            },
        );
    }

    /// Goes to the game before, or to the one after. One that has been deleted is passed over.
    pub(super) fn travel(&mut self, way: Way) {
        let Some(place) = self.route.next(way).cloned() else {
            return self
                .messages
                .say(Message::plain("That game is no longer there."));
        };
        self.load = None;
        self.autosave_with_clock();
        self.shelf.ask(
            |library| (library.revisit(&place), place),
            move |model, (checkout, place)| {
                let Some(checkout) = checkout else {
                    model.route.skip(way);
                    return model.travel(way);
                };
                model.say_if_copy(&checkout);
                model.route.go(way, model.place());
                model.take_up(checkout.into());
                model.show_tab(place.tab);
                model.restore_run(place.run.as_ref());
                model.return_to_collection(place.bookmark);
            },
        );
    }

    fn say_if_copy(&mut self, checkout: &Checkout) {
        if checkout.is_copy() {
            self.messages.say(Message::plain(IN_ANOTHER_WINDOW));
        }
    }

    /// Shows the collection that a game was opened from, and reads it again if it has been closed.
    pub(super) fn return_to_collection(&mut self, bookmark: Option<Bookmark>) {
        let Some(bookmark) = bookmark else {
            return self.set_collection(None);
        };
        let still_open = self
            .collection
            .as_ref()
            .filter(|open| open.path() == Some(&bookmark.path));
        self.set_collection(still_open.and_then(|open| open.at_bookmark(&bookmark)));
        if self.collection.is_none() {
            let load = self.read(Origin::File(bookmark.path.clone()));
            self.returning = Some((bookmark, load));
        }
    }

    pub(super) fn poll_collection(&mut self) {
        let Some((bookmark, load)) = &mut self.returning else {
            return;
        };
        let found = match load.poll() {
            None => return,
            Some(Ok(Loaded::Collection(collection))) => Ok(collection.at_bookmark(bookmark)),
            Some(Ok(_)) => Ok(None),
            Some(Err(cause)) => Err(cause),
        };
        let changed = || {
            format!(
                "The collection {} has changed, and no longer has this puzzle.",
                bookmark.name
            )
        };
        match found.and_then(|collection| collection.ok_or_else(changed)) {
            Ok(collection) => self.set_collection(Some(collection)),
            Err(cause) => {
                self.messages.say(Message::bad(format_args!(
                    "{cause} Your game is as you left it."
                )));
                self.set_collection(None);
            }
        }
    }
}

const IN_ANOTHER_WINDOW: &str =
    "This game is open in another window, so moves made here go into a copy of it.";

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
    let to_go = |game: &Game| game.sheet().board().empty_count();
    let left = counted(to_go(&same.game) as u64, "cell");
    let message = if as_opened.is_begun() || as_opened.clues() != same.game.sheet().clues() {
        let text = format!(
            "This is your later version, with {left} to go. The one that you opened is earlier, with {}.",
            to_go(&incoming.game)
        );
        Message::plain(text).offering("Show the earlier one", afresh)
    } else if same.game.is_won() {
        let help = if same.record.win.is_some_and(|win| win.had_help) {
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
