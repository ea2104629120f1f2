//! What My games does to the library: renaming, deleting and putting back.

use crate::app::commands::Command;
use crate::app::model::{Action, Dialog, Message, Model, MyGames, OpenGame};
use crate::game::{Game, Move};
use crate::store::Library;
use crate::store::library::{Checkout, GameId, StoredGame};

impl Model {
    pub(crate) fn show_my_games(&mut self) {
        self.dialog = Some(Dialog::MyGames(MyGames::new(&self.listing)));
        self.list_games();
    }

    /// The game that is chosen in My games.
    pub(crate) fn chosen_game(&self) -> Option<GameId> {
        match &self.dialog {
            Some(Dialog::MyGames(my_games)) => Some(my_games.chosen()?.id.clone()),
            _ => None,
        }
    }

    pub(crate) fn open_chosen(&mut self) {
        if let Some(id) = self.chosen_game() {
            self.open_from_library(id);
        }
    }

    pub(crate) fn start_renaming_chosen(&mut self) {
        self.dialog = match self.dialog.take() {
            Some(Dialog::MyGames(my_games)) => Some(Dialog::RenameChosen(my_games)),
            other => other,
        };
    }

    fn list_games(&mut self) {
        self.autosave_in_full();
        self.library.list();
    }

    pub(crate) fn rename(&mut self, id: GameId, title: String) {
        self.close_dialog();
        if id == *self.puzzle.game.id() {
            self.make(Move::Rename(title));
            return self.list_games();
        }
        self.library.ask(
            move |library| library.rename(&id, title),
            |model, outcome| {
                if let Err(cause) = outcome {
                    model.say(Message::bad(format_args!("It was not renamed: {cause}.")));
                }
                model.list_games();
            },
        );
    }

    pub(crate) fn delete_chosen(&mut self) {
        let Some(id) = self.chosen_game() else { return };
        let is_open = id == *self.puzzle.game.id();
        self.autosave_in_full();
        self.library.ask(
            move |library| {
                // That save may have found the file changed, and given the open game a new id.
                let id = if is_open { library.current_id(&id) } else { id };
                let outcome = library.delete(&id);
                // Deleting unlocks the game, but no other window may take it while it is open here.
                if outcome.is_err() && is_open {
                    library.check_out(&id);
                }
                (outcome, id)
            },
            |model, (outcome, id)| {
                match outcome {
                    Ok(title) => model.note_deletion(id, &title),
                    Err(cause) => {
                        model.say(Message::bad(format_args!("It was not deleted: {cause}.")))
                    }
                }
                model.list_games();
            },
        );
    }

    fn note_deletion(&mut self, id: GameId, title: &str) {
        if id == *self.puzzle.game.id() {
            // The board keeps the puzzle, so that its place in a collection still holds.
            let puzzle = Game::new(title, self.clues());
            self.puzzle.game.forget();
            self.replace_game(OpenGame::untouched(StoredGame::new(puzzle)));
        }
        if let Some(my_games) = self.dialog.as_mut().and_then(Dialog::my_games) {
            my_games.remove(&id);
        }
        self.listing.has_deleted = true;
        let name = if title.is_empty() {
            "the game".into()
        } else {
            format!("“{title}”")
        };
        let message = Message::plain(format_args!("Deleted {name}."));
        self.say(message.offering("Undo delete", Command::UndoDelete));
    }

    pub(crate) fn undo_delete(&mut self) {
        self.library.ask(Library::restore, |model, outcome| {
            match outcome {
                Ok(checkout) => model.note_restored(checkout),
                Err(cause) => model.say(Message::bad(format_args!(
                    "It cannot be put back: {cause}."
                ))),
            }
            model.list_games();
        });
    }

    fn note_restored(&mut self, checkout: Checkout) {
        // A game that was deleted from the board left its bare puzzle there.
        if !self.puzzle.game.is_in_library()
            && checkout.stored.game.sheet().clues() == *self.clues()
        {
            self.replace_game(checkout.into());
            return self.say(Message::good("The game is back on the board."));
        }
        let id = checkout.stored.id;
        let message = Message::good("The game is back in My games.");
        self.say(message.offering("Open it", Action::OpenGame(id.clone())));
        self.library.tell(move |library| library.check_in(&id));
    }
}
