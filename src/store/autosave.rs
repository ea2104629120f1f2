//! The data folder: each window's game, and the settings, written off the window's thread.
//!
//! A window holds a lock on one numbered slot, so two windows never write the same game.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;
use std::time::{Duration, SystemTime};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::files::{DRAFT, Error, write};
use crate::format::Save;
use crate::game::Game;

const SLOTS: usize = 64;
const LARGEST_FILE: u64 = 64 << 20;

/// What the last window left. `W` is the window's own state, and `S` the settings.
pub struct Restored<W, S> {
    pub game: Option<(Game, W)>,
    pub settings: S,
    /// Files that could not be read, and what became of them.
    pub troubles: Vec<String>,
    /// The games of other windows that have since closed.
    pub others: Vec<PathBuf>,
}

/// An autosave is an ordinary saved game with one more key, so it can be opened like any other.
#[derive(Serialize)]
struct Slot<W> {
    #[serde(flatten)]
    game: Save,
    window: W,
}

#[derive(Deserialize)]
struct WindowPart<W> {
    window: W,
}

enum Job<W, S> {
    Game(Box<Game>, W),
    Settings(S),
}

/// Dropping it waits for what is still to be written.
pub struct Autosave<W, S> {
    jobs: Option<Sender<Job<W, S>>>,
    failures: Receiver<Error>,
    thread: Option<JoinHandle<()>>,
}

impl<W, S> Autosave<W, S>
where
    W: Serialize + DeserializeOwned + Default + Send + 'static,
    S: Serialize + DeserializeOwned + Default + Send + 'static,
{
    pub fn open(folder: &Path, wake: impl Fn() + Send + 'static) -> (Self, Restored<W, S>) {
        let mut writer = Writer {
            folder: folder.into(),
            slot: None,
            settings: Some(folder.join("settings.json")),
        };
        let mut restored = Restored {
            game: None,
            settings: S::default(),
            troubles: Vec::new(),
            others: Vec::new(),
        };
        let read_settings =
            |text: &str| serde_json::from_str(text).map_err(|error| format!("is damaged: {error}"));
        match load(
            &folder.join("settings.json"),
            read_settings,
            &mut restored.troubles,
        ) {
            Ok(settings) => restored.settings = settings.unwrap_or_default(),
            Err(Untouchable) => writer.settings = None,
        }
        for (path, lock) in idle_games(folder) {
            let read_game = |text: &str| {
                let window = serde_json::from_str(text)
                    .map_or_else(|_| W::default(), |part: WindowPart<W>| part.window);
                Save::parse(text).map(|game| (game, window))
            };
            if writer.slot.is_some() {
                restored.others.push(path);
            } else if let Ok(game) = load(&path, read_game, &mut restored.troubles) {
                (restored.game, writer.slot) = (game, Some((path, lock)));
            }
        }
        sweep_drafts(folder);

        let ((jobs, inbox), (failed, failures)) = (channel(), channel());
        let report = move |error| {
            let _ = failed.send(error);
            wake();
        };
        let thread = std::thread::Builder::new()
            .name("autosave".into())
            .spawn(move || writer.serve(&inbox, report));
        restored.troubles.extend(
            thread
                .as_ref()
                .err()
                .map(|error| format!("Autosave cannot start: {error}.")),
        );
        (
            Self {
                jobs: Some(jobs),
                failures,
                thread: thread.ok(),
            },
            restored,
        )
    }

    pub fn save_game(&self, game: &Game, window: W) {
        self.send(Job::Game(game.clone().into(), window));
    }

    pub fn save_settings(&self, settings: S) {
        self.send(Job::Settings(settings));
    }

    fn send(&self, job: Job<W, S>) {
        let _ = self.jobs.as_ref().map(|jobs| jobs.send(job));
    }

    /// The first of a series of failures. The next is reported only after a success.
    pub fn failure(&self) -> Option<Error> {
        self.failures.try_recv().ok()
    }
}

impl<W, S> Drop for Autosave<W, S> {
    fn drop(&mut self) {
        self.jobs = None;
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

struct Writer {
    folder: PathBuf,
    /// The game's file, and the lock on it.
    slot: Option<(PathBuf, File)>,
    settings: Option<PathBuf>,
}

impl Writer {
    fn serve<W: Serialize, S: Serialize>(
        mut self,
        inbox: &Receiver<Job<W, S>>,
        report: impl Fn(Error),
    ) {
        let mut failing = false;
        while let Ok(first) = inbox.recv() {
            // Of all that came in during the last write, only the newest matters.
            let (mut game, mut settings) = (None, None);
            for job in std::iter::once(first).chain(inbox.try_iter()) {
                match job {
                    Job::Game(new, window) => game = Some((new, window)),
                    Job::Settings(new) => settings = Some(new),
                }
            }
            let game = game.map(|(game, window)| {
                self.claim().and_then(|path| {
                    self.put(
                        &path,
                        &Slot {
                            game: Save::of(&game),
                            window,
                        },
                    )
                })
            });
            let settings = settings
                .zip(self.settings.as_ref())
                .map(|(settings, path)| self.put(path, &settings));
            failing &= !matches!(game, Some(Ok(())));
            if let Some(Err(error)) = game.into_iter().chain(settings).find(Result::is_err)
                && !std::mem::replace(&mut failing, true)
            {
                report(error);
            }
        }
    }

    fn put(&self, path: &Path, value: &impl Serialize) -> Result<(), Error> {
        fs::create_dir_all(&self.folder)
            .map_err(|error| Error::io("create", &self.folder, &error))?;
        write(
            path,
            &serde_json::to_string_pretty(value)
                .map_err(|error| Error::new("save", path, error))?,
        )
    }

    /// This window's file: the one that it resumed, or else the first unused one.
    fn claim(&mut self) -> Result<PathBuf, Error> {
        if let Some((path, _)) = &self.slot {
            return Ok(path.clone());
        }
        let failed = |error| Error::io("write to", &self.folder, &error);
        fs::create_dir_all(&self.folder).map_err(failed)?;
        for path in slots(&self.folder) {
            if let Some(lock) = lock(&path).map_err(failed)?.filter(|_| !path.exists()) {
                self.slot = Some((path.clone(), lock));
                return Ok(path);
            }
        }
        Err(Error::new(
            "write to",
            &self.folder,
            format!("it already holds {SLOTS} games"),
        ))
    }
}

fn slots(folder: &Path) -> impl Iterator<Item = PathBuf> {
    (1..=SLOTS).map(move |number| folder.join(format!("game-{number}.json")))
}

/// The lock on a slot, unless another window has it. The system lets go of it however the process ends.
fn lock(slot: &Path) -> io::Result<Option<File>> {
    let path = slot.with_extension("lock");
    let file = File::open(&path).or_else(|_| File::create(&path))?;
    // Where the file system has no locks, one window is better served than none.
    Ok((!matches!(file.try_lock(), Err(TryLockError::WouldBlock))).then_some(file))
}

/// The games that no window has open, newest first, each with its lock.
fn idle_games(folder: &Path) -> Vec<(PathBuf, File)> {
    let locked = |path: PathBuf| {
        let lock = lock(&path).unwrap_or_else(|_| File::open(&path).ok())?;
        Some((path, lock))
    };
    let mut games: Vec<_> = slots(folder)
        .filter(|path| path.exists())
        .filter_map(locked)
        .collect();
    games.sort_by_cached_key(|(path, _)| std::cmp::Reverse(modified(path)));
    games
}

fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|about| about.modified()).ok()
}

/// A file that could be neither read nor moved, and so must not be written.
struct Untouchable;

/// Reads one of the folder's files. One that cannot be understood is set aside.
fn load<T>(
    path: &Path,
    parse: impl Fn(&str) -> Result<T, String>,
    troubles: &mut Vec<String>,
) -> Result<Option<T>, Untouchable> {
    if !path.exists() {
        return Ok(None);
    }
    let mut text = String::new();
    let read = File::open(path).and_then(|file| file.take(LARGEST_FILE).read_to_string(&mut text));
    let cause = match read
        .map_err(|error| format!("cannot be read: {}", crate::text::cause_of(&error)))
        .and_then(|_| parse(&text))
    {
        Ok(value) => return Ok(Some(value)),
        Err(cause) => cause,
    };
    let aside = (1..)
        .map(|number| path.with_extension(format!("set-aside-{number}.json")))
        .find(|aside| !aside.exists());
    let moved = aside.filter(|aside| fs::rename(path, aside).is_ok());
    let name = path.file_name().unwrap_or_default().display();
    troubles.push(match &moved {
        Some(aside) => format!(
            "The autosave {name} {cause}. It was set aside as {}.",
            aside.display()
        ),
        None => format!(
            "The autosave {} {cause}. It was left as it is.",
            path.display()
        ),
    });
    moved.map(|_| None).ok_or(Untouchable)
}

/// Removes what a killed window was in the middle of writing. A young draft may be another window's.
fn sweep_drafts(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = modified(&entry.path()).and_then(|time| time.elapsed().ok());
        if entry.file_name().to_string_lossy().starts_with(DRAFT)
            && age > Some(Duration::from_secs(60))
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}
