//! A game with its identity, and the file that holds it.

use std::fmt;
use std::path::Path;
use std::time::Duration;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::format::Save;
use crate::game::Game;
use crate::store::OwnFile;

/// A game's name in the library, which is its file's name without `.json`. It says nothing about
/// the puzzle, whose clues change while it is typed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct GameId(Box<str>);

impl GameId {
    pub fn random() -> Self {
        Self(format!("{:016x}", rand::random::<u64>()).into())
    }

    /// The same for the same game, so that an import which is cut short and repeated adds it once.
    pub fn imported(game: &Game) -> Self {
        Self(fingerprint(game).into())
    }

    /// Any `.json` file in the library's folder is a game, whoever put it there.
    pub fn of_file(path: &Path) -> Option<Self> {
        let stem = path.file_name()?.to_str()?.strip_suffix(".json")?;
        (!stem.starts_with('.') && !stem.is_empty()).then(|| Self(stem.into()))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// What the library knows about a game, beyond the game itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub started: DateTime<Utc>,
    /// When it was last changed.
    pub played: DateTime<Utc>,
    /// The first time that it was solved, which neither Undo nor Restart takes back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub win: Option<Win>,
    /// Hints given and cells revealed. Undo does not take them back, as the player has seen them.
    #[serde(default)]
    pub hints: u32,
    #[serde(default)]
    pub reveals: u32,
    /// Where Save writes without asking.
    #[serde(default, skip_serializing_if = "has_no_writable_path")]
    pub file: Option<OwnFile>,
    /// The game's [`fingerprint`] when it was last read from, or saved to, a file of the user's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub on_disk: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Win {
    pub date: DateTime<Utc>,
    pub milliseconds: u64,
    /// Whether a hint had been given, or a cell revealed.
    pub had_help: bool,
}

/// JSON cannot hold a path that is not Unicode.
fn has_no_writable_path(file: &Option<OwnFile>) -> bool {
    file.as_ref()
        .is_none_or(|file| file.path.to_str().is_none())
}

impl Record {
    /// The record of a game about which nothing is known but a date.
    pub fn dated(date: DateTime<Utc>, game: &Game) -> Self {
        let mut record = Self {
            started: date,
            played: date,
            win: None,
            hints: 0,
            reveals: game.sheet().revealed().len() as u32,
            file: None,
            on_disk: None,
        };
        record.note_win(date, game);
        record
    }

    pub fn note_win(&mut self, date: DateTime<Utc>, game: &Game) {
        if self.win.is_none() && game.is_won() {
            let milliseconds = game.parts().0.score.milliseconds;
            self.win = Some(Win {
                date,
                milliseconds,
                had_help: self.had_help(),
            });
        }
    }

    pub fn had_help(&self) -> bool {
        self.hints > 0 || self.reveals > 0
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredGame {
    pub id: GameId,
    pub game: Game,
    pub record: Record,
}

impl StoredGame {
    /// Gives a game a new identity. Any way to other puzzles is cut from its history.
    pub fn new(game: &Game) -> Self {
        Self {
            id: GameId::random(),
            game: game.alone(),
            record: Record::dated(Utc::now(), game),
        }
    }

    /// Reads a game's file. A plain saved game has no record, and takes the file's date.
    pub(super) fn parse(id: GameId, text: &str, date: DateTime<Utc>) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct Keys {
            library: Record,
        }
        let game = Save::parse(text)?.alone();
        let record = match serde_json::from_str::<Keys>(text) {
            Ok(keys) => keys.library,
            Err(_) => Record::dated(date, &game),
        };
        Ok(Self { id, game, record })
    }

    /// Moves the clock on to `time`, if it is behind. Returns whether it was.
    pub(super) fn catch_up(&mut self, time: Duration) -> bool {
        let missing = time.saturating_sub(self.game.elapsed());
        self.game.add_time(missing);
        !missing.is_zero()
    }
}

/// An ordinary saved game with one more key, so that any release opens it.
#[derive(Clone, Serialize, Deserialize)]
pub struct GameFile {
    #[serde(flatten)]
    game: Save,
    library: Record,
}

impl GameFile {
    pub fn of(stored: &StoredGame) -> Self {
        Self {
            game: Save::of(&stored.game),
            library: stored.record.clone(),
        }
    }

    pub(super) fn to_stored(&self, id: GameId) -> Option<StoredGame> {
        let game = self.game.clone().into_game().ok()?;
        Some(StoredGame {
            id,
            game,
            record: self.library.clone(),
        })
    }
}

/// Stands for a game's title and board: what a user would call saved or unsaved. The clock is left
/// out, as it moves all the time.
pub fn fingerprint(game: &Game) -> String {
    let bare = Game::resumed(game.title(), *game.sheet(), Duration::ZERO);
    digest(Save::of(&bare).to_line().as_bytes())
}

/// Sixteen hexadecimal digits that stand for some bytes, in every release alike.
pub fn digest(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..8]
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}
