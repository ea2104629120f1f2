//! Every game, under an id.
//!
//! | In the data folder | Holds |
//! |---|---|
//! | `games/ID.json` | The game: an ordinary save, with its [`Record`] under the key `library` |
//! | `open/ID` | The lock of the one window that may write it, and its clock |
//! | `deleted/ID.json` | A deleted game, for 30 days |
//!
//! The clock moves every second and a game may be megabytes, so between moves only the number in the
//! lock's file is written. After a kill it is still there, and the game catches up with it.

mod catalogue;
mod matching;
mod stored;
mod summary;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

pub use matching::Match;
pub use stored::{GameFile, GameId, Record, StoredGame, Win, digest, fingerprint};
pub use summary::{Stage, Summary};

use super::lock::{self, Lock};
use super::{Error, Place, folder, import};

use crate::text::capitalised;
use catalogue::Catalogue;

const DELETED_GAMES_STAY: Duration = Duration::from_hours(30 * 24);

pub struct Library {
    folder: PathBuf,
    catalogue: Catalogue,
    /// The games that [`flush`](Self::flush) has yet to write.
    unwritten: BTreeMap<GameId, StoredGame>,
    locks: HashMap<GameId, Lock>,
    /// The games to unlock once they are written.
    put_down: BTreeSet<GameId>,
    /// Sentences for the user, each with whether it has been passed on.
    troubles: BTreeMap<String, bool>,
    /// How many games of 1.0 were imported when it was opened.
    pub(super) imported: usize,
}

/// A game that a window may now change.
pub struct Checkout {
    pub stored: StoredGame,
    pub standing: Standing,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standing {
    InLibrary,
    /// It goes into the library when it is first changed.
    Untouched,
    /// It joins the library at its first change. Another window has the game itself, so this is a copy under a new id.
    CopyOf(GameId),
}

impl Checkout {
    pub fn is_copy(&self) -> bool {
        matches!(self.standing, Standing::CopyOf(_))
    }
}

/// Why a game was not renamed, deleted or restored.
#[derive(Debug, thiserror::Error)]
pub enum Refused {
    #[error("that game is open in another window")]
    InUse,
    #[error("that game is no longer there")]
    Gone,
    #[error(transparent)]
    File(#[from] Error),
}

impl Library {
    /// Opens the library in a data folder, and imports any games that 1.0 left there.
    pub fn open(data_folder: PathBuf) -> Self {
        let mut library = Self {
            catalogue: Catalogue::new(&data_folder),
            folder: data_folder,
            unwritten: BTreeMap::new(),
            locks: HashMap::new(),
            put_down: BTreeSet::new(),
            troubles: BTreeMap::new(),
            imported: 0,
        };
        if let Err(error) = import::run(&mut library) {
            library.report(Some(format!(
                "The games of Ninefold 1.0 will be imported at a later launch: {error}."
            )));
        }
        library
    }

    /// The data folder.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn path_of(&self, id: &GameId) -> PathBuf {
        self.folder.join("games").join(format!("{id}.json"))
    }

    fn deleted_path_of(&self, id: &GameId) -> PathBuf {
        self.folder.join("deleted").join(format!("{id}.json"))
    }

    fn lock_path_of(&self, id: &GameId) -> PathBuf {
        self.folder.join("open").join(id.to_string())
    }

    /// Whether the id is in use, if only by a deleted game.
    pub(super) fn has(&self, id: &GameId) -> bool {
        self.path_of(id).exists() || self.deleted_path_of(id).exists()
    }

    /// Notes something that the user must be told, once however often it is met.
    pub(super) fn report(&mut self, trouble: Option<String>) {
        if let Some(trouble) = trouble {
            self.troubles.entry(capitalised(trouble)).or_insert(false);
        }
    }

    pub fn take_troubles(&mut self) -> Vec<String> {
        let mut new = Vec::new();
        for (trouble, is_told) in &mut self.troubles {
            if !std::mem::replace(is_told, true) {
                new.push(trouble.clone());
            }
        }
        new
    }

    /// A game as it was last saved. A damaged one is set aside and reported.
    pub(super) fn read(&mut self, id: &GameId) -> Option<StoredGame> {
        if let Some(stored) = self.unwritten.get(id) {
            return Some(stored.clone());
        }
        let path = self.path_of(id);
        let date = folder::modified(&path).unwrap_or_else(SystemTime::now);
        folder::read(&path, |text| {
            StoredGame::parse(id.clone(), text, date.into())
        })
        .map_err(|unread| self.report(unread.into_message()))
        .ok()
    }

    /// Locks a game for this window. Returns false if another window has it.
    fn lock(&mut self, id: &GameId) -> Result<bool, Error> {
        if !self.locks.contains_key(id) {
            let Some(lock) = Lock::take(&self.lock_path_of(id))? else {
                return Ok(false);
            };
            self.locks.insert(id.clone(), lock);
        }
        Ok(true)
    }

    /// The clock that a window last noted for a game, if it is open or its window was killed.
    fn noted_clock(&self, id: &GameId) -> Option<Duration> {
        lock::number_left_in(&self.lock_path_of(id)).map(Duration::from_millis)
    }

    /// Takes a game for this window, or a copy of it if another window has it.
    pub fn check_out(&mut self, id: &GameId) -> Option<Checkout> {
        let clock = self.noted_clock(id).unwrap_or_default();
        // In a folder that cannot be written, no window can overwrite another.
        let is_ours = self.lock(id).unwrap_or(true);
        let Some(mut stored) = self.read(id) else {
            self.put_down(id);
            return None;
        };
        let was_behind = stored.catch_up(clock);
        if !is_ours {
            stored.id = GameId::random();
            stored.record.file = None;
            return Some(Checkout {
                stored,
                standing: Standing::CopyOf(id.clone()),
            });
        }
        self.put_down.remove(id);
        if was_behind {
            self.save(stored.clone());
        }
        Some(Checkout {
            stored,
            standing: Standing::InLibrary,
        })
    }

    /// The game of a place that a window has been. Even one that was untouched then is looked for in
    /// the library, as a kill may have come between its first move and the session's next write.
    pub fn revisit(&mut self, place: &Place) -> Option<Checkout> {
        if let Some(checkout) = self.check_out(&place.id) {
            return Some(checkout);
        }
        let mut stored = place.untouched.as_ref()?.to_stored(place.id.clone())?;
        self.put_down.remove(&place.id);
        stored.catch_up(self.noted_clock(&place.id).unwrap_or_default());
        Some(Checkout {
            stored,
            standing: Standing::Untouched,
        })
    }

    /// Like `revisit`, but at a launch, where a copy of another window's game would only be a stale twin.
    pub(super) fn resume(&mut self, place: &Place) -> Option<Checkout> {
        self.revisit(place).filter(|checkout| !checkout.is_copy())
    }

    /// Lets other windows have a game, once it is written.
    pub fn put_down(&mut self, id: &GameId) {
        self.put_down.insert(id.clone());
    }

    /// Saves a game at the next [`flush`](Self::flush).
    pub fn save(&mut self, stored: StoredGame) {
        self.unwritten.insert(stored.id.clone(), stored);
    }

    /// Keeps a game's clock safe without rewriting the game. A failure costs only time.
    pub fn note_clock(&mut self, id: &GameId, clock: Duration) {
        if self.lock(id).is_ok()
            && let Some(lock) = self.locks.get_mut(id)
        {
            let _ = lock.leave_number(clock.as_millis().try_into().unwrap_or(u64::MAX));
        }
    }

    /// Writes the saved games. Those that fail stay in memory for the next time.
    ///
    /// # Errors
    /// The last failure.
    pub fn flush(&mut self) -> Result<(), Error> {
        let mut outcome = Ok(());
        for (id, stored) in std::mem::take(&mut self.unwritten) {
            if let Err(error) = self.write(&stored) {
                outcome = Err(error);
                self.unwritten.insert(id.clone(), stored);
            } else if self.put_down.contains(&id) {
                self.locks.remove(&id);
            }
        }
        for id in self
            .put_down
            .extract_if(.., |id| !self.unwritten.contains_key(id))
        {
            self.locks.remove(&id);
        }
        outcome
    }

    fn write(&mut self, stored: &StoredGame) -> Result<(), Error> {
        let path = self.path_of(&stored.id);
        if !self.lock(&stored.id)? {
            return Err(Error::new(
                "save",
                &path,
                "another window has that game open",
            ));
        }
        // After a Restart the clock is lower than the one noted, which must not come back.
        self.note_clock(&stored.id, stored.game.elapsed());
        let text = serde_json::to_string_pretty(&GameFile::of(stored))
            .map_err(|error| Error::new("save", &path, error))?;
        folder::write(&path, (text + "\n").as_bytes())
    }

    /// Checks a game out for one change.
    fn borrow(&mut self, id: &GameId) -> Result<StoredGame, Refused> {
        let checkout = self.check_out(id).ok_or(Refused::Gone)?;
        if checkout.is_copy() {
            return Err(Refused::InUse);
        }
        self.put_down(id);
        Ok(checkout.stored)
    }

    /// Renames a game that is not in hand. That is no move, so its redo list stays.
    pub fn rename(&mut self, id: &GameId, title: String) -> Result<(), Refused> {
        let mut stored = self.borrow(id)?;
        stored.game.set_title(title);
        self.save(stored);
        Ok(())
    }

    /// Moves a game out of the library, to where `restore` finds it. Returns its title.
    pub fn delete(&mut self, id: &GameId) -> Result<String, Refused> {
        let stored = self.borrow(id)?;
        // Writing it first keeps its latest state.
        self.write(&stored)?;
        move_file(&self.path_of(id), &self.deleted_path_of(id))?;
        let _ = folder::set_modified(&self.deleted_path_of(id), SystemTime::now());
        self.unwritten.remove(id);
        Ok(stored.game.title().into())
    }

    /// Puts back the game that was deleted last, in whichever window.
    pub fn restore(&mut self) -> Result<Checkout, Refused> {
        let id = self.last_deleted().ok_or(Refused::Gone)?;
        // A backup may have been copied in under its name since.
        let new_id = if self.path_of(&id).exists() {
            GameId::random()
        } else {
            id.clone()
        };
        move_file(&self.deleted_path_of(&id), &self.path_of(&new_id))?;
        self.check_out(&new_id).ok_or(Refused::Gone)
    }

    pub(super) fn last_deleted(&self) -> Option<GameId> {
        let files = folder::files_in(&self.folder.join("deleted"));
        let dated =
            files.filter_map(|path| Some((folder::modified(&path)?, GameId::of_file(&path)?)));
        dated.max().map(|(_, id)| id)
    }

    /// Removes drafts that a kill left, and games that were deleted long ago.
    pub(super) fn tidy(&self) {
        folder::sweep_drafts(&self.folder.join("games"));
        for path in folder::files_in(&self.folder.join("deleted")) {
            folder::remove_if_older(&path, DELETED_GAMES_STAY);
        }
    }

    /// Every game, as it is now, in no order.
    pub fn list(&mut self) -> Vec<Arc<Summary>> {
        self.look_for_changes();
        while self.has_unread_changes() {
            self.read_one_change();
        }
        self.summaries()
    }

    pub(super) fn look_for_changes(&mut self) {
        self.catalogue.compare_with(&self.folder.join("games"));
    }

    pub(super) fn has_unread_changes(&self) -> bool {
        self.catalogue.has_unread()
    }

    pub(super) fn read_one_change(&mut self) {
        if let Some((id, stamp)) = self.catalogue.next_unread() {
            // The card of a game that is not on disk as it is here must not pass for its file's.
            let stamp = stamp.filter(|_| !self.unwritten.contains_key(&id));
            let stored = self.read(&id);
            self.catalogue.update(id, stamp, stored.as_ref());
        }
    }

    /// The catalogue, with the games and the clocks that are newer than their files.
    pub(super) fn summaries(&self) -> Vec<Arc<Summary>> {
        let mut summaries: HashMap<&GameId, Arc<Summary>> = self
            .catalogue
            .summaries()
            .map(|summary| (&summary.id, summary.clone()))
            .collect();
        for (id, stored) in &self.unwritten {
            summaries.insert(id, Summary::of(stored, None).into());
        }
        for path in folder::files_in(&self.folder.join("open")) {
            if let Some(id) = GameId::of_file(&path.with_added_extension("json"))
                && let Some(clock) = self.noted_clock(&id)
                && let Some(summary) = summaries.get_mut(&id)
                && clock > summary.elapsed
            {
                Arc::make_mut(summary).elapsed = clock;
            }
        }
        summaries.into_values().collect()
    }
}

fn move_file(from: &Path, to: &Path) -> Result<(), Error> {
    folder::make_folder_of(to)?;
    fs::rename(from, to).map_err(|error| Error::io("move", from, &error))
}
