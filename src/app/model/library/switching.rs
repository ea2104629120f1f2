//! Going from one game to another: Clear, My games, and the way back.
//!
//! However it is left, a game that was changed is already in the library, so none of these can lose one.

use crate::app::commands::Command;
use crate::app::model::settings::with_switches_alone;
use crate::app::model::{Action, Collection, Loaded, Message, Model, OpenGame, OpenPuzzle};
use crate::board::Size;
use crate::game::Game;
use crate::solver::{self, Budget, Verdict};
use crate::store::library::{Checkout, GameId, StoredGame};
use crate::store::{Bookmark, Tab, Way};
use crate::variant::{Board, Variant};

pub const IN_ANOTHER_WINDOW: &str =
    "This game is open in another window, so moves made here go into a copy of it.";

impl Model {
    /// Goes to another game. Undo straight afterwards leads back.
    pub(super) fn depart_for(&mut self, game: OpenGame) {
        if game.id() != self.puzzle.game.id() {
            self.history.depart(self.place());
        }
        self.replace_game(game);
    }

    /// Saves and closes the open game, and opens this one, unless it is the same.
    pub(super) fn replace_game(&mut self, game: OpenGame) {
        if game.id() == self.puzzle.game.id() {
            return;
        }
        let mut old = std::mem::replace(&mut self.puzzle, OpenPuzzle::new(game, &self.wake)).game;
        old.save_in_full();
        if let Some(job) = old.autosave() {
            self.library.tell(job);
        }
        let id = old.id().clone();
        self.library.tell(move |library| library.check_in(&id));
    }

    pub(crate) fn set_collection(&mut self, collection: Option<Collection>) {
        if collection.is_some() {
            // For the marks on its rows.
            self.library.list();
        }
        if let Some(place) = collection.as_ref().and_then(Collection::bookmark) {
            self.adjust(|settings| settings.remember_place(place));
        }
        self.collection = collection;
        self.loader.stop_reopening();
    }

    pub(crate) fn clear(&mut self) {
        self.clear_to(&with_switches_alone(self.game().variant()));
    }

    pub(crate) fn clear_to(&mut self, variant: &Variant) {
        self.start_empty(variant);
        let mut message = Message::plain(match self.tab {
            Tab::Design => "Cleared; Undo brings it back.",
            _ => {
                "Cleared; Undo brings it back. Type the clues row by row, with 0 or Space for an empty cell."
            }
        });
        if !variant.is_classic() {
            message = message.offering("Classic 9x9", Action::ClearTo(Size::CLASSIC));
        }
        self.say(message.offering("Size and rules…", Command::SetUpBoard));
    }

    pub(crate) fn start_empty(&mut self, variant: &Variant) {
        self.dialog = None;
        self.loader.cancel();
        let empty = Game::new("", Board::empty(variant));
        let is_clear = !self.puzzle.game.is_in_library() && self.game().sheet() == empty.sheet();
        if is_clear && self.game().title().is_empty() {
            let same = OpenGame::untouched(self.puzzle.game.stored().clone());
            self.puzzle = OpenPuzzle::new(same, &self.wake);
        } else {
            self.depart_for(OpenGame::untouched(StoredGame::new(empty)));
        }
        self.layout.inspector_is_due = false;
        self.set_collection(None);
        self.show_tab_for_typing();
    }

    /// Opens another game on the same puzzle, and keeps the collection open.
    pub(crate) fn open_afresh(&mut self, stored: StoredGame) {
        let mut stored = StoredGame {
            id: GameId::random(),
            ..stored
        };
        // An earlier version may hold what a hint gave, and its file does not say.
        if stored.game.sheet().is_begun() {
            stored.record.help = stored.record.help.union(self.puzzle.game.record().help);
        }
        self.depart_for(OpenGame::untouched(stored));
        self.say(Message::plain(
            "The other game on this puzzle is still in My games.",
        ));
    }

    pub(crate) fn open_from_library(&mut self, id: GameId) {
        // The keys that follow are meant for the game, and must join the queue.
        self.dialog = None;
        self.loader.cancel();
        self.autosave_in_full();
        self.library.ask(
            move |library| {
                let checkout = library.check_out(&id)?;
                let sheet = checkout.stored.game.sheet();
                if checkout.stored.record.is_draft && sheet.entries().filled().is_empty() {
                    return Some((checkout, Tab::Design));
                }
                // Clues that are still being typed are of no use in Play.
                let mut budget = Budget::quick();
                let is_playable = sheet.is_begun()
                    || matches!(
                        solver::solve_within(&sheet.clues(), &mut budget),
                        Verdict::Unique(_) | Verdict::Unknown | Verdict::GaveUp
                    );
                Some((checkout, if is_playable { Tab::Play } else { Tab::Solve }))
            },
            |model, found| {
                let Some((checkout, tab)) = found else {
                    model.library.list();
                    return model.say(Message::bad("That game is no longer there."));
                };
                let is_same_puzzle = checkout.stored.game.sheet().clues() == *model.clues();
                model.say_if_copy(&checkout);
                model.depart_for(checkout.into());
                if !is_same_puzzle {
                    model.set_collection(None);
                }
                model.show_tab(tab);
            },
        );
    }

    /// Goes to the game before, or to the one after. One that has been deleted is passed over.
    pub(crate) fn travel(&mut self, way: Way) {
        let Some(place) = self.history.next(way).cloned() else {
            return self.say(Message::plain("That game is no longer there."));
        };
        self.loader.cancel();
        self.autosave_in_full();
        self.library.ask(
            |library| (library.revisit(&place), place),
            move |model, (checkout, place)| {
                let Some(checkout) = checkout else {
                    model.history.skip(way);
                    return model.travel(way);
                };
                model.say_if_copy(&checkout);
                model.history.go(way, model.place());
                model.replace_game(checkout.into());
                model.show_tab(place.tab);
                let name = model.puzzle.game.name();
                model.messages.announce(format!("{name} is on the board"));
                model.restore_run(place.run.as_ref());
                model.return_to_collection(place.bookmark);
            },
        );
    }

    fn say_if_copy(&mut self, checkout: &Checkout) {
        if checkout.is_copy() {
            self.say(Message::plain(IN_ANOTHER_WINDOW));
        }
    }

    /// Shows the collection that a game was opened from, and reads it again if it has been closed.
    pub(crate) fn return_to_collection(&mut self, bookmark: Option<Bookmark>) {
        let Some(bookmark) = bookmark else {
            return self.set_collection(None);
        };
        let still_open = self
            .collection
            .as_ref()
            .filter(|open| open.path() == Some(&bookmark.path));
        self.set_collection(still_open.and_then(|open| open.at_bookmark(&bookmark)));
        if self.collection.is_none() {
            self.loader.reopen(bookmark);
        }
    }

    pub(crate) fn poll_collection(&mut self) {
        let Some((bookmark, outcome)) = self.loader.poll_reopened() else {
            return;
        };
        let found = match &outcome {
            Ok(Loaded::Collection(collection)) => collection.at_bookmark(&bookmark),
            _ => None,
        };
        if found.is_none() {
            let cause = match outcome {
                Ok(_) => format!(
                    "The collection {} has changed, and no longer has this puzzle.",
                    bookmark.name
                ),
                Err(error) => error.to_string(),
            };
            self.say(Message::bad(format_args!(
                "{cause} Your game is as you left it."
            )));
        }
        self.set_collection(found);
    }
}
