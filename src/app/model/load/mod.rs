//! Getting puzzles, off the window's thread: from files, from the clipboard and from the generator.

mod read;

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

pub use read::{LoadError, Loaded, PASTED};

use super::new_puzzle::new_puzzle;
use super::platform::ClipboardPicture;
use super::settings::Settings;
use crate::export::Pixels;
use crate::format::Save;
use crate::game::Game;
use crate::generate::{Daily, Generator, Unmade};
use crate::learn::puzzle_using;
use crate::logic::Technique;
use crate::scan::Picture;
use crate::store::{Bookmark, Origin};
use crate::text::capitalised;
use crate::worker::{Task, Wake};
use read::{BytesRead, Reader};

/// Most loads are over within this time. Until then no progress is shown, and the user's actions wait.
const USUAL_LOAD: Duration = Duration::from_millis(150);

/// What was loaded, with the file that it came from.
type Outcome = Result<(Loaded, Option<PathBuf>), LoadError>;

pub struct Loader {
    /// What the user has asked for. A new load cancels it.
    load: Option<Load>,
    /// A collection that is being read again, to come back at this place.
    reopening: Option<(Bookmark, Load)>,
    data_folder: PathBuf,
    clipboard_picture: ClipboardPicture,
    wake: Wake,
}

/// A load that is under way. Dropping it cancels it.
struct Load {
    task: Option<Task<Outcome>>,
    label: String,
    bytes: Arc<BytesRead>,
    began: Duration,
}

impl Loader {
    pub fn new(data_folder: &Path, clipboard_picture: ClipboardPicture, wake: &Wake) -> Self {
        Self {
            load: None,
            reopening: None,
            data_folder: data_folder.into(),
            clipboard_picture,
            wake: wake.clone(),
        }
    }

    pub fn read(&mut self, origin: Origin, now: Duration) {
        match origin {
            Origin::File(path) => {
                let label = format!("Opening {}", path.file_name().unwrap_or_default().display());
                self.start(label, now, move |reader| reader.file(&path));
            }
            Origin::Pipe(head) => self.start("Reading your solver's steps", now, move |reader| {
                reader.piped_trace(head.as_slice().chain(io::stdin()))
            }),
            Origin::Text(text) => self.start("Reading the text", now, move |reader| {
                reader.text(&text, PASTED)
            }),
        }
    }

    pub fn paste(&mut self, text: String, now: Duration) {
        let picture = self.clipboard_picture.clone();
        self.start("Reading the clipboard", now, move |reader| {
            reader.clipboard(&text, &*picture)
        });
    }

    pub fn read_pixels(&mut self, pixels: Arc<Pixels>, now: Duration) {
        self.start("Reading the picture", now, move |reader| {
            reader.pasted_picture(Picture::from_rgba(
                pixels.width,
                pixels.height,
                &pixels.rgba,
            ))
        });
    }

    /// Makes a collection of these games. As text, it gets a file and comes back after a restart.
    pub fn collect(&mut self, name: String, games: impl Iterator<Item = Game>, now: Duration) {
        let lines: String = games.map(|game| Save::of(&game).to_line()).collect();
        self.start("Reading the puzzles", now, move |reader| {
            reader.text(lines.as_bytes(), &name)
        });
    }

    pub fn generate(&mut self, settings: &Settings, now: Duration) {
        let (level, technique, family) = (settings.level, settings.technique, settings.family);
        let name = match family.is_classic() {
            true => format!("{level} puzzle"),
            false => format!("{level} {family}"),
        };
        let generator = Generator::new(rand::random()).symmetry(settings.symmetry);
        self.start(format!("Making a new {name}"), now, move |reader| {
            let clues = new_puzzle(generator, family, level, technique, 0, || {
                !reader.cancel.is_set()
            })?;
            Ok(Loaded::Generated(
                Game::new(&capitalised(name), clues).into(),
            ))
        });
    }

    pub fn generate_using(&mut self, technique: Technique, now: Duration) {
        self.start(
            format!("Making a puzzle with {technique}"),
            now,
            move |reader| {
                let clues = puzzle_using(technique, rand::random(), &|| !reader.cancel.is_set());
                let clues = clues.ok_or(Unmade::NoTrial)?;
                Ok(Loaded::Generated(
                    Game::new(&format!("Practice: {technique}"), clues).into(),
                ))
            },
        );
    }

    pub fn make_daily(&mut self, daily: Daily, now: Duration) {
        self.start(
            format!("Making the daily {}", daily.kind),
            now,
            move |reader| {
                let clues = daily.puzzle(&|| !reader.cancel.is_set())?;
                Ok(Loaded::Daily(
                    daily,
                    Game::new(&daily.to_string(), clues).into(),
                ))
            },
        );
    }

    fn start(
        &mut self,
        label: impl Into<String>,
        now: Duration,
        work: impl FnOnce(&mut Reader) -> Result<Loaded, LoadError> + Send + 'static,
    ) {
        self.load = Some(self.spawn(label.into(), now, work));
    }

    fn spawn(
        &self,
        label: String,
        began: Duration,
        work: impl FnOnce(&mut Reader) -> Result<Loaded, LoadError> + Send + 'static,
    ) -> Load {
        let bytes = Arc::<BytesRead>::default();
        let (counters, data_folder) = (bytes.clone(), self.data_folder.clone());
        let task = Task::spawn(&self.wake, move |cancel| {
            let mut reader = Reader {
                cancel,
                bytes: &counters,
                data_folder: &data_folder,
                opened: None,
            };
            Ok((work(&mut reader)?, reader.opened))
        });
        Load {
            task: Some(task),
            label,
            bytes,
            began,
        }
    }

    pub fn cancel(&mut self) {
        self.load = None;
    }

    pub fn is_loading(&self) -> bool {
        self.load.is_some()
    }

    pub fn is_busy(&self) -> bool {
        self.load.is_some() || self.reopening.is_some()
    }

    pub fn has_just_begun(&self, now: Duration) -> bool {
        let load = self.load.as_ref();
        load.is_some_and(|load| now < load.began + USUAL_LOAD)
    }

    /// "Opening big.txt… 40%".
    pub fn progress(&self, now: Duration) -> Option<String> {
        let load = self.load.as_ref().filter(|_| !self.has_just_begun(now))?;
        Some(format!("{}…{}", load.label, load.bytes.progress()))
    }

    pub fn poll(&mut self) -> Option<Outcome> {
        let outcome = self.load.as_mut()?.poll()?;
        self.load = None;
        Some(outcome)
    }

    pub fn reopen(&mut self, bookmark: Bookmark) {
        let path = bookmark.path.clone();
        let load = self.spawn(String::new(), Duration::ZERO, move |reader| {
            reader.file(&path)
        });
        self.reopening = Some((bookmark, load));
    }

    pub fn stop_reopening(&mut self) {
        self.reopening = None;
    }

    pub fn reopening(&self) -> Option<&Bookmark> {
        self.reopening.as_ref().map(|(bookmark, _)| bookmark)
    }

    pub fn poll_reopened(&mut self) -> Option<(Bookmark, Result<Loaded, LoadError>)> {
        let outcome = self.reopening.as_mut()?.1.poll()?;
        Some((self.reopening.take()?.0, outcome.map(|(loaded, _)| loaded)))
    }
}

impl Load {
    fn poll(&mut self) -> Option<Outcome> {
        Some(Task::take(&mut self.task)?.unwrap_or_else(|died| Err(died.into())))
    }
}
