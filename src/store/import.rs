//! Brings the games of Ninefold 1.0 into the library.
//!
//! Version 1.0 gave each window a slot, `game-N.json`: one saved game, whose undo and redo lists
//! also lead to every game that the window showed before. The slots are only read, so 1.0 still
//! finds them as it left them. `imported.json` has a digest of each slot and game that is done.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::library::{GameFile, GameId, Library, Record, StoredGame, digest, fingerprint};
use super::session::SessionFile;
use super::{Error, OwnFile, Place, Route, Session, Tab, folder, lock};

use crate::format::Save;
use crate::game::{Game, History, Patch, Sheet};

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
    /// The games in the order in which they were shown.
    games: Vec<Game>,
    /// Which of them is on the board.
    current: usize,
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

/// Imports whatever has not been imported yet.
pub fn run(library: &mut Library) -> Result<(), Error> {
    let files = old_files(library);
    let ledger_path = library.folder().join("imported.json");
    // A damaged ledger costs only time: an imported game's id is the same every time.
    let read_ledger = || folder::read_json::<Ledger>(&ledger_path).unwrap_or_default();
    let is_done = |ledger: &Ledger| files.iter().all(|file| ledger.slots.contains(&file.digest));
    if files.is_empty() || is_done(&read_ledger()) {
        return Ok(());
    }
    // Of two windows that start together, one imports, and the other waits and finds it done.
    let turn = File::create(ledger_path.with_extension("lock"));
    let _ = turn.as_ref().map(File::lock);
    let mut ledger = read_ledger();

    let mut windows = Vec::new();
    for file in &files {
        let is_new = ledger.slots.insert(file.digest.clone());
        match OldWindow::parse(file) {
            Ok(window) => windows.push(window),
            Err(cause) if is_new => library.report(Some(format!(
                "The autosave {} {cause}. It was left as it is.",
                file.path.display()
            ))),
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
        library.put_down(&stored.id);
        added.insert(print);
    }
    library.flush()?;
    library.imported = added.len();
    for window in &windows {
        // A session is written only for a new autosave, or for one whose current game has changed.
        let is_first_time = ledger.resumed.insert(window.name.clone());
        if !is_first_time && !added.contains(&fingerprint(&window.games[window.current])) {
            continue;
        }
        // As in 1.0, the newest is resumed first.
        SessionFile::unused(library.folder())?.write(&window.session(&games), window.modified)?;
    }
    ledger.games.extend(added);
    folder::write_json(&ledger_path, &ledger)
}

/// A game that was imported before and not touched since, and that has been played on in 1.0.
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
            Err(error) => library.report(Some(format!("{}.", Error::io("import", &path, &error)))),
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
    fn parse(file: &OldFile) -> Result<Self, String> {
        #[derive(Default, Deserialize)]
        struct Keys {
            window: WindowState,
        }
        let text = folder::decode(&file.bytes);
        let whole = Save::parse(&text)?;
        let Keys { window: state } = serde_json::from_str(&text).unwrap_or_default();
        let last_change = whole.parts().1.undo.last();
        let just_arrived = last_change.is_some_and(|patch| patch.other_puzzle || patch.joined);
        let (games, current) = split(&whole);
        Ok(Self {
            games,
            current,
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
        let game = self.games[index].clone();
        let mut record = Record::dated(self.modified.into(), &game);
        if index == self.current {
            record.file = self.state.file.clone();
            if self.state.unsaved {
                // What the file holds is not known, only that it differs.
                record.on_disk = Some(String::new());
            } else if record.file.is_some() {
                record.on_disk = Some(fingerprint(&game));
            }
        }
        StoredGame {
            id: GameId::imported(&game),
            game,
            record,
        }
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
                .find(|other| GameId::imported(&other.game) == own.id);
            let fuller = || {
                imported
                    .iter()
                    .find(|other| is_stale_copy(&own.game, &other.game))
            };
            match same.or_else(fuller) {
                Some(stored) if has_work(&own.game) => place.id = stored.id.clone(),
                _ => place.untouched = Some(GameFile::of(&own).into()),
            }
            place
        };
        let mut route = Route::default();
        if let Some(before) = self.current.checked_sub(1) {
            route.depart(place(before));
        }
        if !self.just_arrived {
            route.settle();
        }
        Session {
            here: place(self.current),
            paused: self.state.paused,
            route,
        }
    }
}

/// Replays a history, and cuts it at each change of puzzle. Each game comes as it was when it was
/// left, with its own moves. Also returns which is the present one.
fn split(whole: &Game) -> (Vec<Game>, usize) {
    let (present, history) = whole.parts();
    let game = |state, undo: Vec<Patch>| {
        Game::from_parts(
            state,
            History {
                undo,
                redo: Vec::new(),
            },
        )
        .alone()
    };

    let mut games = Vec::new();
    let mut state = present.clone();
    let mut undo = history.undo.clone();
    while let Some(patch) = undo.pop() {
        let leaves_puzzle = patch.other_puzzle;
        patch.apply(&mut state);
        if leaves_puzzle {
            let start = undo
                .iter()
                .rposition(|patch| patch.other_puzzle)
                .unwrap_or(0);
            games.push(game(state.clone(), undo[start..].to_vec()));
        }
    }
    games.reverse();
    let current = games.len();
    games.push(whole.alone());

    // A game that lies ahead was undone to its start on the way here, so all of it is redone.
    let mut state = present.clone();
    let mut redone: Option<Vec<Patch>> = None;
    for patch in history.redo.iter().rev().cloned() {
        if patch.other_puzzle {
            games.extend(
                redone
                    .replace(Vec::new())
                    .map(|undo| game(state.clone(), undo)),
            );
            patch.apply(&mut state);
        } else {
            let back = patch.apply(&mut state);
            if let Some(undo) = &mut redone {
                undo.push(back);
            }
        }
    }
    games.extend(redone.map(|undo| game(state, undo)));
    (games, current)
}

/// The games that were typed or begun, without the stale copies that paging and second windows left.
fn distinct_games(windows: &[OldWindow]) -> Vec<StoredGame> {
    struct Found {
        window: usize,
        index: usize,
        stored: StoredGame,
    }
    let mut copies = Vec::new();
    for (window, old) in windows.iter().enumerate() {
        let others = (0..old.games.len())
            .rev()
            .filter(|&index| index != old.current);
        for index in std::iter::once(old.current).chain(others) {
            copies.push(Found {
                window,
                index,
                stored: old.stored(index),
            });
        }
    }
    // The first is what 1.0 would resume, so it stays whatever else there is. Then come the fullest.
    if let Some((_, others)) = copies.split_first_mut() {
        others.sort_by_cached_key(|Found { stored, .. }| {
            let history = stored.game.parts().1;
            let filled = stored.game.sheet().board().filled().len();
            Reverse((filled, history.undo.len() + history.redo.len()))
        });
    }
    let mut kept: Vec<Found> = Vec::new();
    for copy in copies {
        let makes_stale = |other: &Found| {
            // What came later in the same window is a second attempt, however alike its moves.
            let is_later = copy.window == other.window && copy.index > other.index;
            copy.stored.id == other.stored.id
                || (!is_later && is_stale_copy(&copy.stored.game, &other.stored.game))
        };
        if has_work(&copy.stored.game) && !kept.iter().any(makes_stale) {
            kept.push(copy);
        }
    }
    kept.into_iter().map(|found| found.stored).collect()
}

fn has_work(game: &Game) -> bool {
    game.sheet().is_begun() || game.can_undo() || game.can_redo()
}

/// Whether `other` has been through the board that `copy` has.
fn is_stale_copy(copy: &Game, other: &Game) -> bool {
    let has_been_through = |sheet: Sheet| other.sheets().any(|theirs| theirs == sheet);
    if copy.sheet().is_begun() {
        has_been_through(*copy.sheet())
    } else {
        // It was typed, or restarted, and all that it has is in its history.
        copy.sheets().all(has_been_through)
    }
}
