//! Looking after games: saving to the user's files, and renaming and deleting in the library.

use std::path::{Path, PathBuf};

use super::{Action, Dialog, Export, Hand, Message, Model, Tab, chooser};
use crate::app::commands::Command;
use crate::app::{Answer, FileType, Origin, Request, Saving};
use crate::format::Format;
use crate::game::{Game, Move};
use crate::search::Outcome;
use crate::store::library::{Checkout, GameId, StoredGame};
use crate::store::{self, Library, OnShow, Overwrite, OwnFile, Saved};
use crate::worker::Died;

impl Model {
    pub(super) fn choose_file_to_open(&mut self) {
        self.choose_file(None);
    }

    pub(super) fn choose_file_to_save(&mut self, export: Option<Export>) {
        let usual = |export: Export| FileType::Drawn(export.kinds()[0]);
        self.choose_file_of_type(export.map_or(FileType::Puzzle(Format::Json), usual), export);
    }

    pub(super) fn choose_file_of_type(&mut self, file_type: FileType, export: Option<Export>) {
        self.choose_file(Some(Saving {
            stem: chooser::file_stem(self.hand.name()),
            file_type,
            export,
        }));
    }

    fn choose_file(&mut self, saving: Option<Saving>) {
        let last_file = self.settings.recent.first();
        let folder = last_file
            .and_then(|path| path.parent())
            .map(Path::to_path_buf);
        if !self.is_choosing_file() {
            self.chooser.ask(Request { folder, saving }, &self.wake);
        }
    }

    /// Whether the system's dialog is open. The window then takes nothing else.
    pub fn is_choosing_file(&self) -> bool {
        self.chooser.is_busy()
    }

    pub(super) fn poll_chooser(&mut self) -> Result<(), Died> {
        match self.chooser.poll(&self.wake)? {
            None | Some((_, Answer::Cancelled)) => {}
            Some((request, Answer::Unavailable)) => self.dialog = Some(Dialog::Path(request)),
            Some((request, Answer::Chosen(typed))) => self.apply(match request.saving {
                None => Action::Load(Origin::File(typed)),
                Some(saving) => {
                    // The system's dialog has asked about overwriting, but only the name that was typed.
                    let path = saving.completed(&typed);
                    let overwrite = if path == typed {
                        Overwrite::Allowed
                    } else {
                        Overwrite::Ask
                    };
                    Action::write_to(path, saving.export, overwrite)
                }
            }),
        }
        Ok(())
    }

    pub(super) fn save(&mut self) {
        match self.hand.record().file.clone() {
            Some(file) => self.save_to(file.path.clone(), Overwrite::IfStill(file)),
            None => self.choose_file_to_save(None),
        }
    }

    pub(super) fn save_to(&mut self, path: PathBuf, overwrite: Overwrite) {
        if let Some(export) = self.export_for(&path) {
            return self.export_to(export, path, &overwrite);
        }
        self.dialog = None;
        let stored = self.hand.stored().clone();
        let last_step = self.runs.of(Tab::Solve).map(|playback| playback.snapshot());
        let solution = last_step
            .filter(|step| step.outcome == Some(Outcome::Solved))
            .map(|step| step.grid);
        let on_show = OnShow {
            run: self.saved_run(),
            solution,
        };
        self.shelf.ask(
            move |library| store::save_as(stored, on_show, path, &overwrite, library.folder()),
            |model, outcome| match outcome {
                Ok(Saved::Written(file, format)) => model.saved(file, format),
                Ok(Saved::WouldReplace(path)) => model.dialog = Some(Dialog::Overwrite(path, None)),
                Err(error) => model.messages.say(Message::bad(format_args!("{error}."))),
            },
        );
    }

    fn saved(&mut self, file: OwnFile, format: Format) {
        self.adjust(|settings| settings.remember(file.path.clone()));
        let name = file.path.file_name().unwrap_or_default().display();
        if let Some(dropped) = format.drops(self.game()) {
            self.hand.note_partial_save(&file);
            return self.messages.say(Message::bad(format_args!(
                "Saved the clues in {name}, but this format leaves out your {dropped}. A .json file keeps all."
            )));
        }
        self.messages
            .say(Message::good(format_args!("Saved {name}.")));
        self.hand.saved_to(file);
        self.session_changed = true;
    }

    pub(super) fn show_my_games(&mut self) {
        self.browser.reset();
        self.dialog = Some(Dialog::MyGames);
        self.list_games();
    }

    fn list_games(&mut self) {
        self.autosave_with_clock();
        self.shelf.list();
    }

    pub(super) fn rename(&mut self, id: GameId, title: String) {
        self.close_dialog();
        if id == *self.hand.id() {
            self.make(Move::Rename(title));
            return self.list_games();
        }
        self.shelf.ask(
            move |library| library.rename(&id, title),
            |model, outcome| {
                if let Err(cause) = outcome {
                    model
                        .messages
                        .say(Message::bad(format_args!("It was not renamed: {cause}.")));
                }
                model.list_games();
            },
        );
    }

    pub(super) fn delete(&mut self, id: GameId) {
        let is_in_hand = id == *self.hand.id();
        self.autosave_with_clock();
        self.shelf.ask(
            move |library| {
                let outcome = library.delete(&id);
                // Deleting lets go of the game, which no other window may take while it is in hand.
                if outcome.is_err() && is_in_hand {
                    library.check_out(&id);
                }
                (outcome, id)
            },
            |model, (outcome, id)| {
                match outcome {
                    Ok(title) => model.note_deletion(id, &title),
                    Err(cause) => model
                        .messages
                        .say(Message::bad(format_args!("It was not deleted: {cause}."))),
                }
                model.list_games();
            },
        );
    }

    fn note_deletion(&mut self, id: GameId, title: &str) {
        if id == *self.hand.id() {
            // The board keeps the puzzle, so that its place in a collection still holds.
            let puzzle = Game::new(title, &self.analysis.clues);
            self.hand.forget();
            self.take_up(Hand::untouched(StoredGame::new(puzzle)));
        }
        self.browser.remove(&id);
        self.browser.has_deleted = true;
        let name = if title.is_empty() {
            "the game".into()
        } else {
            format!("“{title}”")
        };
        let message = Message::plain(format_args!("Deleted {name}."));
        self.messages
            .say(message.offering("Undo delete", Command::UndoDelete));
    }

    pub(super) fn undo_delete(&mut self) {
        self.shelf.ask(Library::restore, |model, outcome| {
            match outcome {
                Ok(checkout) => model.note_restored(checkout),
                Err(cause) => model.messages.say(Message::bad(format_args!(
                    "It cannot be put back: {cause}."
                ))),
            }
            model.list_games();
        });
    }

    fn note_restored(&mut self, checkout: Checkout) {
        // A game that was deleted from the board left its bare puzzle there.
        if !self.hand.is_in_library() && checkout.stored.game.sheet().clues() == self.analysis.clues
        {
            self.take_up(checkout.into());
            return self
                .messages
                .say(Message::good("The game is back on the board."));
        }
        let id = checkout.stored.id;
        let message = Message::good("The game is back in My games.");
        self.messages
            .say(message.offering("Open it", Action::OpenGame(id.clone())));
        self.shelf.tell(move |library| library.put_down(&id));
    }
}
