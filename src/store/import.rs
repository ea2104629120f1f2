//! Brings the games of Ninefold 1.0 into the library.
//!
//! Version 1.0 gave each window a slot, `game-N.json`: one saved game, whose undo and redo lists
//! also lead to every game that the window showed before. The slots are only read, so 1.0 still
//! finds them as it left them. `imported.json` has a digest of each slot and game that is done.
//!
//! Of several copies of one game, the fullest is kept. Games take their slot's date and count no
//! hints, as 1.0 recorded neither. A slot that a running 1.0 has open is imported at a later
//! launch.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::digest::digest;
use super::library::{GameId, Library, StoredGame, fingerprint};
use super::session::SessionFile;
use super::shown_games::{ShownGames, has_work, is_same, is_stale_copy};
use super::{Error, NavigationHistory, OwnFile, Place, Session, Tab, folder, lock};

use crate::format::{SaveError, SavedGame};
use crate::game::Game;

const SLOTS: usize = 64;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Ledger {
    slots: BTreeSet<String>,
    games: BTreeSet<String>,
    /// The slots, by their files' names, whose place a window has been given.
    resumed: BTreeSet<String>,
}

/// A slot as it lies on disk.
struct OldFile {
    path: PathBuf,
    bytes: Vec<u8>,
    digest: String,
    modified: SystemTime,
}

/// A slot, taken apart.
struct OldWindow {
    shown: ShownGames,
    /// Whether Undo would go straight back to the game before.
    just_arrived: bool,
    state: WindowState,
    modified: SystemTime,
    name: String,
}

/// The key `window` of a slot.
#[derive(Default, Deserialize)]
#[serde(default)]
struct WindowState {
    tab: Tab,
    paused: bool,
    file: Option<OwnFile>,
    unsaved: bool,
}

/// Opens the library in a data folder. Returns it with the number of games of 1.0 that were imported just now.
pub fn open_library(data_folder: PathBuf) -> (Library, usize) {
    let mut library = Library::new(data_folder);
    let imported = import_new_games(&mut library).unwrap_or_else(|error| {
        library.report(format_args!(
            "The games of Ninefold 1.0 will be imported at a later launch: {error}."
        ));
        0
    });
    (library, imported)
}

fn import_new_games(library: &mut Library) -> Result<usize, Error> {
    let files = old_files(library);
    let ledger_path = library.folder().join("imported.json");
    // A damaged ledger costs only time: an imported game's id is the same every time.
    let read_ledger = || folder::read_json::<Ledger>(&ledger_path).unwrap_or_default();
    let is_done = |ledger: &Ledger| files.iter().all(|file| ledger.slots.contains(&file.digest));
    if files.is_empty() || is_done(&read_ledger()) {
        return Ok(0);
    }
    // Of two windows that start together, one imports, and the other waits and finds it done.
    let _turn = lock::wait_for_turn(&ledger_path.with_extension("lock"));
    let mut ledger = read_ledger();

    let mut windows = Vec::new();
    for file in &files {
        let is_new = ledger.slots.insert(file.digest.clone());
        match OldWindow::parse(file) {
            Ok(window) => windows.push(window),
            Err(cause) if is_new => library.report(format_args!(
                "The autosave {} is {cause}. It was left as it is.",
                file.path.display()
            )),
            Err(_) => {}
        }
    }
    let mut games = distinct_games(&windows);
    let mut added = BTreeSet::new();
    for stored in &mut games {
        let print = fingerprint(&stored.game);
        if ledger.games.contains(&print) {
            continue;
        }
        if let Some(earlier) = superseded(library, &ledger, &stored.game) {
            stored.id = earlier;
            library.save(stored.clone());
        } else if !library.has(&stored.id) {
            library.save(stored.clone());
        }
        library.check_in(&stored.id);
        added.insert(print);
    }
    library.flush()?;
    let imported = added.len();
    for window in &windows {
        // A session is written only for a new autosave, or for one whose current game has changed.
        let is_first_time = ledger.resumed.insert(window.name.clone());
        if !is_first_time
            && !added.contains(&fingerprint(&window.shown.games[window.shown.current]))
        {
            continue;
        }
        // As in 1.0, the newest is resumed first.
        SessionFile::unused(library.folder())?.write(&window.session(&games), window.modified)?;
    }
    ledger.games.extend(added);
    folder::write_json(&ledger_path, &ledger)?;
    Ok(imported)
}

/// The earlier import that `game` replaces: one that was played on in 1.0, and not touched here.
fn superseded(library: &mut Library, ledger: &Ledger, game: &Game) -> Option<GameId> {
    if ledger.games.is_empty() {
        return None;
    }
    let mut related = library.list();
    related.retain(|summary| summary.clues == game.sheet().clues());
    related.into_iter().find_map(|summary| {
        let earlier = library.read(&summary.id)?;
        let is_untouched = ledger.games.contains(&fingerprint(&earlier.game));
        let mut is_ours = || {
            library
                .check_out(&earlier.id)
                .is_some_and(|it| !it.is_copy())
        };
        let leads_here = game
            .earlier_sheets()
            .any(|sheet| sheet == *earlier.game.sheet());
        (is_untouched && leads_here && is_ours()).then_some(summary.id.clone())
    })
}

/// The slots that no running 1.0 holds, newest first.
fn old_files(library: &mut Library) -> Vec<OldFile> {
    let mut files = Vec::new();
    for number in 1..=SLOTS {
        let path = library.folder().join(format!("game-{number}.json"));
        let Some(modified) = folder::modified(&path) else {
            continue;
        };
        if is_in_use(&path) {
            continue;
        }
        match folder::read_bytes(&path) {
            Ok(bytes) => files.push(OldFile {
                digest: digest(&bytes),
                path,
                bytes,
                modified,
            }),
            Err(error) => library.report(format_args!("{}.", Error::io("import", &path, &error))),
        }
    }
    files.sort_by_key(|file| Reverse(file.modified));
    files
}

/// 1.0 holds an exclusive lock. This tries a shared one, so two importers do not block each other.
fn is_in_use(slot: &Path) -> bool {
    File::open(slot.with_extension("lock")).is_ok_and(|file| lock::is_taken_alone(&file))
}

impl OldWindow {
    fn parse(file: &OldFile) -> Result<Self, SaveError> {
        let mut saved = SavedGame::parse(&folder::decode(&file.bytes))?;
        let state = saved.take_key("window").ok().flatten().unwrap_or_default();
        let last_change = saved.game.parts().1.undo.last();
        let just_arrived = last_change.is_some_and(|patch| patch.other_puzzle || patch.joined);
        Ok(Self {
            shown: ShownGames::of(&saved.game),
            just_arrived,
            state,
            modified: file.modified,
            name: file
                .path
                .file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .into(),
        })
    }

    fn stored(&self, index: usize) -> StoredGame {
        let mut stored =
            StoredGame::imported(self.shown.games[index].clone(), self.modified.into());
        if index == self.shown.current {
            stored.record.file = self.state.file.clone();
            if self.state.unsaved {
                // What the file holds is not known, only that it differs.
                stored.record.on_disk = Some(String::new());
            } else if stored.record.file.is_some() {
                stored.record.on_disk = Some(fingerprint(&stored.game));
            }
        }
        stored
    }

    fn session(&self, imported: &[StoredGame]) -> Session {
        let place = |index: usize| {
            let own = self.stored(index);
            let mut place = Place {
                id: GameId::random(),
                untouched: None,
                tab: self.state.tab,
                bookmark: None,
                run: None,
            };
            let same = imported
                .iter()
                .find(|other| is_same(&other.game, &own.game));
            let fuller = || {
                imported
                    .iter()
                    .find(|other| is_stale_copy(&own.game, &other.game))
            };
            match same.or_else(fuller) {
                Some(stored) if has_work(&own.game) => place.id = stored.id.clone(),
                _ => place.untouched = Some(own.to_save().into()),
            }
            place
        };
        let mut history = NavigationHistory::default();
        if let Some(before) = self.shown.current.checked_sub(1) {
            history.depart(place(before));
        }
        if !self.just_arrived {
            history.settle();
        }
        Session {
            here: place(self.shown.current),
            paused: self.state.paused,
            history,
        }
    }
}

fn distinct_games(windows: &[OldWindow]) -> Vec<StoredGame> {
    let shown: Vec<_> = windows.iter().map(|window| &window.shown).collect();
    let distinct = ShownGames::distinct(&shown).into_iter();
    distinct
        .map(|(window, index)| windows[window].stored(index))
        .collect()
}
