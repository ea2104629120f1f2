//! The user's own file: choosing it, saving to it, and knowing whether it is up to date.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::{Answer, Dialog, Message, Model, Overwrite, Request};
use crate::format::{self, Format, Save};
use crate::game::{Game, Sheet};
use crate::search::Outcome;
use crate::store::{self, Origin};
use crate::worker::Task;

#[derive(Clone, Default)]
pub struct Document {
    /// Where Save writes without asking.
    pub file: Option<OwnFile>,
    on_disk: OnDisk,
}

/// A file that holds this game and nothing else, as it was when it was last read or written here.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct OwnFile {
    pub path: PathBuf,
    stamp: Option<(u64, SystemTime)>,
}

impl OwnFile {
    fn now(path: PathBuf) -> Self {
        let stamp = path
            .metadata()
            .ok()
            .and_then(|about| Some((about.len(), about.modified().ok()?)));
        Self {
            path,
            stamp: stamp.filter(|&(_, modified)| modified >= SystemTime::UNIX_EPOCH),
        }
    }
}

/// A game's title and board, which is what a user would call unsaved. The clock moves all the time.
#[derive(Clone, PartialEq)]
pub struct Look(String, Box<Sheet>);

impl Look {
    pub fn of(game: &Game) -> Self {
        Self(game.title().into(), Box::new(*game.sheet()))
    }
}

#[derive(Clone, Default)]
enum OnDisk {
    /// The game has no file.
    #[default]
    Nothing,
    Known(Look),
    /// Something that the game has since moved on from.
    Older,
}

impl Document {
    pub fn saved(path: Option<PathBuf>, game: &Game) -> Self {
        Self {
            file: path.map(OwnFile::now),
            on_disk: OnDisk::Known(Look::of(game)),
        }
    }

    pub fn resumed(file: Option<OwnFile>, unsaved: bool, game: &Game) -> Self {
        match (file, unsaved) {
            (file, true) => Self {
                file,
                on_disk: OnDisk::Older,
            },
            (None, false) => Self::default(),
            (file, false) => Self {
                file,
                ..Self::saved(None, game)
            },
        }
    }

    pub fn is_unsaved(&self, game: &Game) -> bool {
        match &self.on_disk {
            OnDisk::Nothing => false,
            OnDisk::Known(look) => *look != Look::of(game),
            OnDisk::Older => true,
        }
    }
}

impl Model {
    /// Follows the game from one puzzle to another, so that Save never writes one over the file of another.
    /// A game that undo or redo brings back has its file again.
    pub(super) fn change_document(&mut self, left: Look, is_new: bool) {
        let look = Look::of(&self.game);
        let earlier = self
            .left
            .iter()
            .rfind(|(other, _)| !is_new && *other == look);
        let document = earlier
            .map(|(_, document)| document.clone())
            .unwrap_or_default();
        self.left
            .push((left, std::mem::replace(&mut self.document, document)));
        self.left.drain(..self.left.len().saturating_sub(32));
    }

    pub(super) fn ask(&mut self, to_save: bool) {
        if self.asking.is_some() {
            return self.say(Message::plain("A file dialog is already open."));
        }
        let safe = |c: char| {
            if c.is_alphanumeric() || " -_,".contains(c) {
                c
            } else {
                '_'
            }
        };
        let name = format!(
            "{}.json",
            self.name()
                .chars()
                .take(60)
                .map(safe)
                .collect::<String>()
                .trim()
        );
        let folder = self
            .settings
            .recent
            .first()
            .and_then(|path| path.parent())
            .map(Into::into);
        let request = Request {
            folder,
            save_as: to_save.then_some(name),
        };
        let pending = (self.platform.dialogs)(&request);
        self.asking = Some(Task::spawn(&self.wake, move |_| (request, pending())));
    }

    pub(super) fn poll_dialog(&mut self) {
        match Task::take(&mut self.asking) {
            None | Some(Ok((_, Answer::Cancelled))) => {}
            Some(Ok((request, Answer::Unavailable))) => self.dialog = Some(Dialog::Path(request)),
            Some(Ok((Request { save_as: None, .. }, Answer::Chosen(path)))) => {
                self.load(Origin::File(path))
            }
            // The system's dialog has asked about overwriting, but only the name that was typed.
            Some(Ok((_, Answer::Chosen(path)))) => self.save_to(
                path.clone(),
                if format_of(&path).is_some() {
                    Overwrite::Allowed
                } else {
                    Overwrite::Ask
                },
            ),
            Some(Err(died)) => self.say(Message::bad(died)),
        }
    }

    pub(super) fn save(&mut self) {
        match self.document.file.clone() {
            // Something else may have written it since, and then the user is asked first.
            Some(file) => self.save_to(
                file.path.clone(),
                if OwnFile::now(file.path.clone()) == file {
                    Overwrite::Allowed
                } else {
                    Overwrite::Ask
                },
            ),
            None => self.ask(true),
        }
    }

    pub(super) fn save_to(&mut self, mut path: PathBuf, overwrite: Overwrite) {
        self.dialog = None;
        if format_of(&path).is_none() && !path.is_dir() {
            path.as_mut_os_string().push(".json");
        }
        if path.is_file() && overwrite == Overwrite::Ask && !is_collection(&path) {
            self.dialog = Some(Dialog::Overwrite(path));
        } else {
            self.write(&std::path::absolute(&path).unwrap_or(path));
        }
    }

    fn write(&mut self, path: &Path) {
        let format = format_of(path).unwrap_or(Format::Json);
        let game = self
            .game
            .alone()
            .titled_if_not(&path.file_stem().unwrap_or_default().to_string_lossy());
        let solved = self
            .solving
            .as_ref()
            .map(super::Playback::snapshot)
            .filter(|end| end.outcome == Some(Outcome::Solved));
        let text = match (format, solved) {
            (Format::Json, Some(end)) => Save::of(&game).with_solution(&end.grid).to_text(),
            _ => format.write(&game),
        };
        let written = match is_collection(path) {
            true => Err(store::Error::new(
                "save",
                path,
                "it holds several puzzles, which this one would replace; choose another name",
            )),
            false => store::write(path, &text),
        };
        if let Err(error) = written {
            return self.say(Message::bad(format_args!("{error}.")));
        }
        self.settings.remember(path.into());
        let name = path.file_name().unwrap_or_default().display();
        match format.drops(&game) {
            Some(dropped) => self.say(Message::bad(format_args!("Saved the clues in {name}, but this format leaves out your {dropped}. A .json file keeps all."))),
            None => {
                (self.game, self.changed) = (std::mem::take(&mut self.game).titled_if_not(game.title()), true);
                self.document = Document::saved(Some(path.into()), &game);
                self.say(Message::good(format_args!("Saved {name}.")));
            }
        }
    }
}

pub fn format_of(path: &Path) -> Option<Format> {
    let extension = path.extension()?;
    Format::ALL
        .iter()
        .copied()
        .find(|format| extension.eq_ignore_ascii_case(format.extension()))
}

/// Whether the file has a puzzle, and another even if damaged.
fn is_collection(path: &Path) -> bool {
    let Some((file, _)) = path.is_file().then(|| store::open(path).ok()).flatten() else {
        return false;
    };
    let (mut items, mut sound) = (0, false);
    let _ = format::read(file, |item| {
        (items, sound) = (items + 1, sound || item.is_ok());
        if (items > 1 && sound) || items > 1000 {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    });
    items > 1 && sound
}
