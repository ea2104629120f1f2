//! The user's own files: choosing one, and saving the game in it.

use std::path::{Path, PathBuf};

use super::chooser;
use crate::app::model::{
    Action, Answer, Dialog, Export, FileType, Message, Model, Request, Saving,
};
use crate::format::Format;
use crate::search::Outcome;
use crate::store::{self, Origin, Overwrite, OwnFile, Saved, SolverState, Tab};
use crate::worker::Died;

impl Model {
    pub(crate) fn choose_file_to_open(&mut self) {
        self.choose_file(None);
    }

    pub(crate) fn choose_file_to_save(&mut self, export: Option<Export>) {
        let file_type = match &export {
            Some(export) => FileType::Drawn(export.kinds()[0]),
            None => FileType::Puzzle(Format::Json),
        };
        self.choose_file_of_type(file_type, export);
    }

    pub(crate) fn choose_file_of_type(&mut self, file_type: FileType, export: Option<Export>) {
        let name = match export {
            Some(Export::Chart) => "Races",
            _ => self.puzzle.game.name(),
        };
        self.choose_file(Some(Saving {
            stem: chooser::file_stem(name),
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

    pub(crate) fn poll_chooser(&mut self) -> Result<(), Died> {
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

    pub(crate) fn save(&mut self) {
        match self.puzzle.game.record().file.clone() {
            Some(file) => self.save_to(file.path.clone(), Overwrite::IfStill(file)),
            None => self.choose_file_to_save(None),
        }
    }

    pub(crate) fn save_to(&mut self, path: PathBuf, overwrite: Overwrite) {
        if let Some(export) = self.export_for(&path) {
            return self.export_to(export, path, &overwrite);
        }
        self.dialog = None;
        let stored = self.puzzle.game.stored().clone();
        let last_step = self
            .puzzle
            .runs
            .of(Tab::Solve)
            .map(|playback| playback.snapshot());
        let solution = last_step
            .filter(|step| step.outcome == Some(Outcome::Solved))
            .map(|step| step.grid.clone());
        let solver_state = SolverState {
            run: self.saved_run(),
            solution,
        };
        self.library.ask(
            move |library| store::save_as(stored, solver_state, path, &overwrite, library.folder()),
            |model, outcome| match outcome {
                Ok(Saved::Written(file, format)) => model.saved(file, format),
                Ok(Saved::WouldReplace(path)) => model.dialog = Some(Dialog::Overwrite(path, None)),
                Err(error) => model.say(Message::bad(format_args!("{error}."))),
            },
        );
    }

    fn saved(&mut self, file: OwnFile, format: Format) {
        self.adjust(|settings| settings.remember(file.path.clone()));
        let name = file.path.file_name().unwrap_or_default().display();
        if let Some(dropped) = format.drops(self.game()) {
            self.puzzle.game.note_partial_save(&file);
            return self.say(Message::bad(format_args!(
                "Saved the clues in {name}, but this format leaves out your {dropped}. A .json file keeps all."
            )));
        }
        self.say(Message::good(format_args!("Saved {name}.")));
        self.puzzle.game.saved_to(file);
    }
}
