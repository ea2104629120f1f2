//! Every game, under an id.
//!
//! | In the data folder | Holds |
//! |---|---|
//! | `games/ID.json` | The game: an ordinary save, with its [`Record`] under the key `library` |
//! | `open/ID`, `open/ID.clock` | The lock of the one window that may write it, and the game's clock |
//! | `deleted/ID.json` | A deleted game, for 30 days |
//!
//! The clock moves every second and a game may be megabytes, so between moves only the clock's own
//! file is written. After a kill it is still there, and the game catches up with it.
//!
//! A lock does not keep out a backup that is restored, or a program that syncs the folder. So a file
//! is replaced only if it still holds what this window last read or wrote. If not, the file stays,
//! and the window's version goes on under a new id: a *fork*.

mod board_as_json;
mod catalogue;
mod level_by_name;
mod matching;
mod record;
mod stored;
mod summary;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use chrono::Utc;

pub use super::game_id::GameId;
pub use matching::Match;
pub use record::{Help, Record, Win};
pub use stored::{StoredGame, Unpacked, fingerprint};
pub use summary::{Stage, Summary};

use super::folder::ReadFailure;
use super::lock::{self, Lock};
use super::{Error, Place, folder, replacement};

use crate::format::SavedGame;
use crate::text::capitalised;
use catalogue::Catalogue;

const DELETED_GAMES_STAY: Duration = Duration::from_hours(30 * 24);

pub struct Library {
    folder: PathBuf,
    catalogue: Catalogue,
    /// The games that [`flush`](Self::flush) has yet to write.
    unwritten: BTreeMap<GameId, StoredGame>,
    locks: HashMap<GameId, Lock>,
    /// What the file of each game in this window's use held when it was last read or written.
    expected: HashMap<GameId, Vec<u8>>,
    /// The new ids of forked games, for jobs that the window sent before it heard of the fork.
    new_ids: HashMap<GameId, GameId>,
    untold_forks: Vec<Fork>,
    /// The games to unlock once they are written.
    to_unlock: BTreeSet<GameId>,
    /// Sentences for the user, each with whether it has been passed on.
    troubles: BTreeMap<String, bool>,
}

/// A game that goes on under a new id, as its file was changed by something else.
pub struct Fork {
    pub from: GameId,
    pub to: GameId,
}

/// A game that a window may now change.
pub struct Checkout {
    pub stored: StoredGame,
    pub save_state: SaveState,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveState {
    InLibrary,
    /// It goes into the library when it is first changed.
    Untouched,
    /// Another window has this game, so this is a copy under a new id. It is kept once it is changed.
    CopyOf(GameId),
}

impl Checkout {
    pub fn is_copy(&self) -> bool {
        matches!(self.save_state, SaveState::CopyOf(_))
    }
}

/// Why a game was not renamed, deleted or restored.
#[derive(Debug, thiserror::Error)]
pub enum LibraryError {
    #[error("that game is open in another window")]
    InUse,
    #[error("that game is no longer there")]
    Gone,
    #[error(transparent)]
    File(#[from] Error),
}

impl Library {
    pub(super) fn new(data_folder: PathBuf) -> Self {
        Self {
            catalogue: Catalogue::new(&data_folder),
            folder: data_folder,
            unwritten: BTreeMap::new(),
            locks: HashMap::new(),
            expected: HashMap::new(),
            new_ids: HashMap::new(),
            untold_forks: Vec::new(),
            to_unlock: BTreeSet::new(),
            troubles: BTreeMap::new(),
        }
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

    /// Notes a problem for the user. The same problem is reported only once.
    pub(super) fn report(&mut self, trouble: impl Display) {
        self.troubles.entry(capitalised(trouble)).or_insert(false);
    }

    /// Reports why a file gave nothing, unless there is no such file.
    pub(super) fn report_failure(&mut self, failure: ReadFailure) {
        if !matches!(failure, ReadFailure::Missing) {
            self.report(failure);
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

    pub fn take_forks(&mut self) -> Vec<Fork> {
        std::mem::take(&mut self.untold_forks)
    }

    /// A game as it was last saved. A damaged one is set aside and reported.
    pub(super) fn read(&mut self, id: &GameId) -> Option<StoredGame> {
        let unwritten = self.unwritten.get(id).cloned();
        unwritten.or_else(|| Some(self.read_file(id)?.0))
    }

    /// A game as its file has it, and the file's bytes.
    fn read_file(&mut self, id: &GameId) -> Option<(StoredGame, Vec<u8>)> {
        let path = self.path_of(id);
        let date = folder::modified(&path).unwrap_or_else(SystemTime::now);
        let read = folder::read(&path, |bytes| {
            let saved = SavedGame::parse(&folder::decode(&bytes))?;
            Ok((Unpacked::of(saved, id.clone(), date.into())?, bytes))
        });
        let (unpacked, bytes) = read.map_err(|failure| self.report_failure(failure)).ok()?;
        // The game's next write drops these from its file, so they get files of their own.
        self.add(unpacked.other_games);
        Some((unpacked.stored, bytes))
    }

    /// Adds those of the games whose ids are new, and writes them at once.
    pub fn add(&mut self, games: Vec<StoredGame>) {
        for stored in games {
            if self.has(&stored.id) || self.unwritten.contains_key(&stored.id) {
                continue;
            }
            self.catalogue.note_new(stored.id.clone());
            let text = stored.to_save().to_text();
            if folder::write(&self.path_of(&stored.id), text.as_bytes()).is_err() {
                self.check_in(&stored.id);
                self.save(stored);
            }
        }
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
        lock::number_left_with(&self.lock_path_of(id)).map(Duration::from_millis)
    }

    /// Takes a game for this window, or a copy of it if another window has it.
    pub fn check_out(&mut self, id: &GameId) -> Option<Checkout> {
        let clock = self.noted_clock(id).unwrap_or_default();
        self.new_ids.remove(id);
        // In a folder that cannot be written there is no lock to be had. If two windows then change
        // one game, the second to write it forks.
        let is_ours = self.lock(id).unwrap_or(true);
        let mut stored = match self.unwritten.get(id) {
            Some(stored) => stored.clone(),
            None => {
                let Some((stored, bytes)) = self.read_file(id) else {
                    self.check_in(id);
                    return None;
                };
                if is_ours {
                    self.expected.insert(id.clone(), bytes);
                }
                stored
            }
        };
        let was_behind = stored.catch_up(clock);
        if !is_ours {
            stored.id = GameId::random();
            stored.record.file = None;
            return Some(Checkout {
                stored,
                save_state: SaveState::CopyOf(id.clone()),
            });
        }
        self.to_unlock.remove(id);
        if was_behind {
            self.save(stored.clone());
        }
        Some(Checkout {
            stored,
            save_state: SaveState::InLibrary,
        })
    }

    /// Checks out the game of a place. The library is asked first even if the place holds the game, as
    /// a kill may have come between the game's first move and the session's next write.
    pub fn revisit(&mut self, place: &Place) -> Option<Checkout> {
        if let Some(checkout) = self.check_out(&place.id) {
            return Some(checkout);
        }
        let saved = place.untouched.clone()?.into_saved_game().ok()?;
        let mut stored = Unpacked::of(saved, place.id.clone(), Utc::now())
            .ok()?
            .stored;
        self.to_unlock.remove(&place.id);
        stored.catch_up(self.noted_clock(&place.id).unwrap_or_default());
        Some(Checkout {
            stored,
            save_state: SaveState::Untouched,
        })
    }

    /// Like `revisit`, but gives no copy of another window's game, which a launch has no use for.
    pub(super) fn resume(&mut self, place: &Place) -> Option<Checkout> {
        self.revisit(place).filter(|checkout| !checkout.is_copy())
    }

    /// The id under which the window's version of a game is kept.
    pub fn current_id(&self, id: &GameId) -> GameId {
        match self.new_ids.get(id) {
            Some(new_id) => self.current_id(new_id),
            None => id.clone(),
        }
    }

    /// Unlocks a game for other windows, once it is written.
    pub fn check_in(&mut self, id: &GameId) {
        self.to_unlock.insert(self.current_id(id));
    }

    /// Saves a game at the next [`flush`](Self::flush).
    pub fn save(&mut self, mut stored: StoredGame) {
        stored.id = self.current_id(&stored.id);
        self.unwritten.insert(stored.id.clone(), stored);
    }

    /// Keeps a game's clock safe without rewriting the game. A failure costs only time.
    pub fn note_clock(&mut self, id: &GameId, clock: Duration) {
        let id = self.current_id(id);
        if self.lock(&id).is_ok()
            && let Some(lock) = self.locks.get(&id)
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
        for mut stored in std::mem::take(&mut self.unwritten).into_values() {
            if let Err(error) = self.write(&mut stored) {
                outcome = Err(error);
                self.unwritten.insert(stored.id.clone(), stored);
            } else if self.to_unlock.remove(&stored.id) {
                self.release(&stored.id);
            }
        }
        let is_written = |id: &GameId| !self.unwritten.contains_key(id);
        let written: Vec<_> = self.to_unlock.extract_if(.., is_written).collect();
        for id in written {
            self.release(&id);
        }
        outcome
    }

    fn release(&mut self, id: &GameId) {
        self.locks.remove(id);
        self.expected.remove(id);
    }

    /// Writes a game, under a new id if its file is no longer this window's to replace.
    fn write(&mut self, stored: &mut StoredGame) -> Result<(), Error> {
        let path = self.path_of(&stored.id);
        let text = stored.to_save().to_text().into_bytes();
        let is_ours = self.lock(&stored.id)?;
        let on_disk = match folder::read_bytes(&path) {
            Ok(bytes) => Some(bytes),
            Err(error) if folder::is_missing(&error) => None,
            Err(error) => return Err(Error::io("save", &path, &error)),
        };
        let is_written = on_disk.as_ref() == Some(&text);
        let is_unchanged = on_disk.is_none() || on_disk.as_ref() == self.expected.get(&stored.id);
        let may_replace = is_ours && is_unchanged;
        if !is_written && !may_replace {
            self.fork(stored);
            return self.write(stored);
        }
        // A Restart lowers the clock, so the noted one must be lowered too.
        self.note_clock(&stored.id, stored.game.elapsed());
        if !is_written {
            folder::write(&path, &text)?;
        }
        self.expected.insert(stored.id.clone(), text);
        Ok(())
    }

    fn fork(&mut self, stored: &mut StoredGame) {
        let to = GameId::random();
        let from = std::mem::replace(&mut stored.id, to.clone());
        self.release(&from);
        if self.to_unlock.remove(&from) {
            self.to_unlock.insert(to.clone());
        }
        self.new_ids.insert(from.clone(), to.clone());
        self.untold_forks.push(Fork { from, to });
    }

    /// Checks a game out for one change.
    fn borrow(&mut self, id: &GameId) -> Result<StoredGame, LibraryError> {
        let checkout = self.check_out(id).ok_or(LibraryError::Gone)?;
        if checkout.is_copy() {
            return Err(LibraryError::InUse);
        }
        self.check_in(id);
        Ok(checkout.stored)
    }

    /// Renames a game that is not open. That is no move, so its redo list stays.
    pub fn rename(&mut self, id: &GameId, title: String) -> Result<(), LibraryError> {
        let mut stored = self.borrow(id)?;
        stored.game.set_title(title);
        self.save(stored);
        Ok(())
    }

    /// Moves a game out of the library, to where `restore` finds it. Returns its title.
    pub fn delete(&mut self, id: &GameId) -> Result<String, LibraryError> {
        let mut stored = self.borrow(id)?;
        if self.unwritten.contains_key(id) {
            self.write(&mut stored)?;
            self.unwritten.remove(id);
        }
        let id = &stored.id;
        // A game of the same id may have been deleted before this one was restored from a backup.
        if self.deleted_path_of(id).exists() {
            move_file(
                &self.deleted_path_of(id),
                &self.deleted_path_of(&GameId::random()),
            )?;
        }
        move_file(&self.path_of(id), &self.deleted_path_of(id))?;
        let _ = folder::set_modified(&self.deleted_path_of(id), SystemTime::now());
        Ok(stored.game.title().into())
    }

    /// Puts back the game that was deleted last, in whichever window.
    pub fn restore(&mut self) -> Result<Checkout, LibraryError> {
        let id = self.last_deleted().ok_or(LibraryError::Gone)?;
        // A backup may have been copied in under its name since.
        let new_id = if self.path_of(&id).exists() {
            GameId::random()
        } else {
            id.clone()
        };
        move_file(&self.deleted_path_of(&id), &self.path_of(&new_id))?;
        self.check_out(&new_id).ok_or(LibraryError::Gone)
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
            // Do not cache the summary of a game with unsaved changes.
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
    replacement::rename(from, to).map_err(|error| Error::io("move", from, &error))
}
