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
use super::session::Slot;
use super::{Error, OwnFile, Place, Route, Session, Tab, folder, lock};
use crate::board::Cell;
use crate::format::Save;
use crate::game::{Game, History, Patch, Sheet, Square};

const SLOTS: usize = 64;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Ledger {
    slots: BTreeSet<String>,
    games: BTreeSet<String>,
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
    is_new: bool,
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
            Ok(window) => windows.push(OldWindow { is_new, ..window }),
            Err(cause) if is_new => library.report(Some(format!(
                "The autosave {} {cause}. It was left as it is.",
                file.path.display()
            ))),
            Err(_) => {}
        }
    }
    let games = distinct_games(&windows);
    for stored in &games {
        if ledger.games.insert(stored.id.to_string()) && !library.has(&stored.id) {
            library.save(stored.clone());
            library.put_down(&stored.id);
        }
    }
    library.flush()?;
    for window in windows.iter().filter(|window| window.is_new) {
        // As in 1.0, the newest is resumed first.
        Slot::unused(library.folder())?.write(&window.session(&games), window.modified)?;
    }
    folder::write_json(&ledger_path, &ledger)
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

/// Only 1.0 takes the lock for itself alone, so two importers do not keep each other out.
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
            is_new: false,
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
            let same = imported.iter().find(|other| other.id == own.id);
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
            deleted: Vec::new(),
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
    let mut copies = Vec::new();
    for window in windows {
        let others = (0..window.games.len())
            .rev()
            .filter(|&index| index != window.current);
        copies.extend(
            std::iter::once(window.current)
                .chain(others)
                .map(|index| window.stored(index)),
        );
    }
    // The first is what 1.0 would resume, so it stays whatever else there is. Then come the fullest.
    if let Some((_, others)) = copies.split_first_mut() {
        others.sort_by_cached_key(|copy| {
            let history = copy.game.parts().1;
            let filled = copy.game.sheet().board().filled().len();
            Reverse((filled, history.undo.len() + history.redo.len()))
        });
    }
    let mut games: Vec<StoredGame> = Vec::new();
    for copy in copies {
        let is_stale = games
            .iter()
            .any(|other| is_stale_copy(&copy.game, &other.game));
        if has_work(&copy.game) && !is_stale {
            games.push(copy);
        }
    }
    games
}

fn has_work(game: &Game) -> bool {
    game.sheet().is_begun() || game.can_undo() || game.can_redo()
}

/// Whether `other` has, or once had, all that `copy` has.
fn is_stale_copy(copy: &Game, other: &Game) -> bool {
    let is_part_of = |sheet: &Sheet| {
        let has =
            |cell: Cell| copy.sheet()[cell] == Square::EMPTY || copy.sheet()[cell] == sheet[cell];
        copy.sheet().clues() == sheet.clues() && Cell::all().all(has)
    };
    // A game that was restarted has nothing on its board, but its history is worth keeping.
    let is_restarted = !copy.sheet().is_begun() && copy.sheets().any(|sheet| sheet.is_begun());
    if is_restarted {
        return copy
            .sheets()
            .all(|sheet| other.sheets().any(|theirs| theirs == sheet));
    }
    other.sheets().any(|sheet| is_part_of(&sheet))
}
