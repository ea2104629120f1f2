//! Getting puzzles, off the window's thread: from files, from the clipboard and from the generator.

use std::collections::HashMap;
use std::io::{self, Cursor, Read};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use super::document::format_of;
use super::{Document, Message, Model, Tab};
use crate::format::{self, Format, Puzzle};
use crate::game::Game;
use crate::generate::Generator;
use crate::store::{self, Origin, Watched};
use crate::text::{capitalised, counted, grouped};
use crate::worker::{Cancel, Task};

type Item = Result<Puzzle, format::Error>;

/// A file with several puzzles.
pub struct Collection {
    pub name: String,
    /// A damaged puzzle keeps its place.
    pub items: Vec<Item>,
    pub current: usize,
    /// Whether the list is on show.
    pub listed: bool,
    /// The games begun on its puzzles, which go on when one is turned back to.
    begun: HashMap<usize, Game>,
}

impl Collection {
    const LARGEST: usize = 5_000_000;
}

enum Loaded {
    Puzzles(Option<PathBuf>, Vec<Item>),
    NewGame(Box<Game>),
}

pub struct Job {
    task: Option<Task<Result<Loaded, String>>>,
    label: String,
    /// Bytes read, and bytes in all if that is known.
    bytes: Arc<[AtomicU64; 2]>,
    began: Duration,
}

impl Job {
    /// Nothing at first: most jobs are over before it could be read.
    pub fn progress(&self, now: Duration) -> Option<String> {
        let share = (self.bytes[0].load(Relaxed) * 100).checked_div(self.bytes[1].load(Relaxed));
        let percent = share.map(|share| format!(" {share}%")).unwrap_or_default();
        (now >= self.began + Duration::from_millis(150))
            .then(|| format!("{}…{percent}", self.label))
    }
}

impl Model {
    fn start(
        &mut self,
        label: String,
        work: impl FnOnce(&Cancel, &[AtomicU64; 2]) -> Result<Loaded, String> + Send + 'static,
    ) {
        let bytes: Arc<[AtomicU64; 2]> = Arc::default();
        let counters = bytes.clone();
        let task = Some(Task::spawn(&self.wake, move |cancel| {
            work(cancel, &counters)
        }));
        (self.job, self.dialog) = (
            Some(Job {
                task,
                label,
                bytes,
                began: (self.platform.clock)(),
            }),
            None,
        );
    }

    pub(super) fn load(&mut self, origin: Origin) {
        let label = match &origin {
            Origin::File(path) => {
                format!("Opening {}", path.file_name().unwrap_or_default().display())
            }
            Origin::Text(_) => "Reading the text".into(),
        };
        self.start(label, |cancel, bytes| match origin {
            Origin::File(path) => {
                let (file, size) = store::open(&path).map_err(|error| format!("{error}."))?;
                bytes[1].store(size.unwrap_or(0), Relaxed);
                let items = read(file, cancel, &bytes[0])
                    .map_err(|cause| format!("{}.", store::Error::new("open", &path, cause)))?;
                Ok(Loaded::Puzzles(
                    Some(std::path::absolute(&path).unwrap_or(path)),
                    items,
                ))
            }
            Origin::Text(text) => read(Cursor::new(text), cancel, &bytes[0])
                .map(|items| Loaded::Puzzles(None, items))
                .map_err(|cause| {
                    format!("That text is not a puzzle: {cause}. Nothing has changed.")
                }),
        });
    }

    pub(super) fn generate(&mut self) {
        let level = self.settings.level;
        let generator = Generator::new(rand::random())
            .level(level)
            .symmetry(self.settings.symmetry);
        self.start(format!("Making a new {level} puzzle"), move |cancel, _| {
            let clues = generator
                .attempts(0)
                .take_while(|_| !cancel.is_set())
                .flatten()
                .next()
                .ok_or("Cancelled.")?;
            Ok(Loaded::NewGame(
                Game::new(&capitalised(format_args!("{level} puzzle")), &clues).into(),
            ))
        });
    }

    pub(super) fn poll_job(&mut self) {
        let Some(result) = self.job.as_mut().and_then(|job| Task::take(&mut job.task)) else {
            return;
        };
        (self.job, self.message) = (None, None);
        match result.unwrap_or_else(|died| Err(died.to_string())) {
            Ok(Loaded::Puzzles(path, items)) => self.receive(path, items),
            Ok(Loaded::NewGame(game)) => {
                self.open_game(*game);
                self.collection = None;
                self.switch_to(Tab::Play);
            }
            Err(cause) => self.say(Message::bad(cause)),
        }
    }

    /// There is at least one sound puzzle among the items.
    fn receive(&mut self, path: Option<PathBuf>, mut items: Vec<Item>) {
        let stem = path.as_ref().and_then(|path| path.file_stem());
        let name = stem.map_or("Pasted puzzle".into(), |stem| stem.display().to_string());
        path.iter()
            .for_each(|path| self.settings.remember(path.clone()));
        if items.len() > 1 {
            let (count, damaged) = (
                items.len() as u64,
                items.iter().filter(|item| item.is_err()).count() as u64,
            );
            let first_error = items.iter().find_map(|item| item.as_ref().err()).cloned();
            let current = items.iter().position(Result::is_ok).unwrap_or(0);
            self.collection = Some(Collection {
                name,
                items,
                current,
                listed: true,
                begun: HashMap::new(),
            });
            self.go_to(current);
            self.say(match first_error {
                Some(error) => Message::bad(format_args!(
                    "{} of {} cannot be read. The first: {error}.",
                    grouped(damaged),
                    counted(count, "puzzle")
                )),
                None => Message::plain(format_args!(
                    "{}. Page Down and Page Up go through them.",
                    counted(count, "puzzle")
                )),
            });
        } else if let Some(Ok(puzzle)) = items.pop() {
            // Only our own files are saved back to: another app's would lose whatever we do not read.
            let in_data_folder =
                |path: &PathBuf| path.parent() == self.platform.data_folder.as_deref();
            let own_file = path.clone().filter(|path| {
                puzzle.native && format_of(path) == Some(Format::Json) && !in_data_folder(path)
            });
            self.open_puzzle(puzzle.into_game(), &name);
            self.collection = None;
            if path.is_some() {
                self.document = Document::saved(own_file, &self.game);
            }
        }
    }

    fn open_puzzle(&mut self, game: Game, fallback_title: &str) {
        let game = game.titled_if_not(fallback_title);
        let begun = game.sheet().is_begun();
        self.open_game(game);
        if begun {
            self.switch_to(Tab::Play);
        }
    }

    pub(super) fn go_to(&mut self, index: usize) {
        let Some(collection) = &mut self.collection else {
            return;
        };
        let Some(item) = collection.items.get(index).cloned() else {
            let count = counted(collection.items.len() as u64, "puzzle");
            return self.say(Message::plain(format_args!("There are only {count}.")));
        };
        let is_current = collection.items[collection.current]
            .as_ref()
            .is_ok_and(|puzzle| puzzle.clues == self.analysis.clues);
        if is_current && self.game.sheet().is_begun() {
            collection
                .begun
                .insert(collection.current, self.game.alone());
        }
        let resumed = collection.begun.remove(&index);
        collection.current = index;
        let title = format!("No. {} of {}", grouped(index as u64 + 1), collection.name);
        match item {
            Ok(puzzle) => self.open_puzzle(resumed.unwrap_or_else(|| puzzle.into_game()), &title),
            Err(error) => self.say(Message::bad(format_args!(
                "{title} cannot be read: {error}. The board is as it was."
            ))),
        }
    }
}

/// Reads everything, before anything is replaced.
fn read(input: impl Read, cancel: &Cancel, bytes: &AtomicU64) -> Result<Vec<Item>, String> {
    let watched = Watched(input, |count| {
        bytes.fetch_add(count as u64, Relaxed);
        if cancel.is_set() {
            Err(io::Error::other("cancelled"))
        } else {
            Ok(())
        }
    });
    let mut items = Vec::new();
    let outcome = format::read(watched, |item| {
        items.push(item);
        if items.len() > Collection::LARGEST {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    });
    outcome.map_err(|error| error.to_string())?;
    match items.first() {
        Some(Err(first)) if items.iter().all(Result::is_err) => Err(first.to_string()),
        _ if items.len() > Collection::LARGEST => Err(format!(
            "the window opens at most {}; the command line has no limit",
            counted(Collection::LARGEST as u64, "puzzle")
        )),
        _ => Ok(items),
    }
}
