//! What the library knows about a game, beyond the game itself: the key `library` of a save.

use std::collections::BTreeMap;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use super::board_as_json::{self, SavedBoard};
use super::level_by_name;
use crate::game::Game;
use crate::generate::Daily;
use crate::logic::Level;
use crate::store::OwnFile;
use crate::store::digest::digest;
use crate::variant::Board;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub started: DateTime<Utc>,
    /// When the game was last changed.
    pub played: DateTime<Utc>,
    /// The first time that it was solved, which neither Undo nor Restart takes back.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub win: Option<Win>,
    #[serde(flatten)]
    pub help: Help,
    /// Whether it has been changed in Design, and so opens there.
    #[serde(default, rename = "draft", skip_serializing_if = "std::ops::Not::not")]
    pub is_draft: bool,
    /// How many hints each technique has needed, by its id.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub hinted: BTreeMap<String, u32>,
    /// The daily puzzle that it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<Daily>,
    /// Where Save writes without asking.
    #[serde(skip_serializing_if = "has_no_writable_path")]
    pub file: Option<OwnFile>,
    /// The game's fingerprint when it was last read from, or saved to, a file of the user's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub on_disk: Option<String>,
    /// The levels that a window has worked out, as a list has no time to grade a hard variant.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    levels: Vec<KnownLevel>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct KnownLevel {
    /// A digest of the clues and their variant.
    puzzle: String,
    #[serde(with = "level_by_name")]
    level: Option<Level>,
}

/// The help that a player has had. Undo does not take it back, as the player has seen it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Help {
    pub hints: u32,
    /// The number of cells revealed.
    pub reveals: u32,
    /// The number of cells that Fill singles has filled.
    #[serde(skip_serializing_if = "is_zero")]
    pub singles: u32,
    /// Whether a solver's digits have been on show, as in Solve or Compare.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub saw_solver: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Win {
    pub date: DateTime<Utc>,
    pub milliseconds: u64,
    pub had_help: bool,
    /// The puzzle that was won, as the game's clues and rules may be changed afterwards.
    #[serde(with = "board_as_json")]
    pub clues: Board,
}

/// A record as a file may have it. A person or a script may have left out any key.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct PartialRecord {
    started: Option<DateTime<Utc>>,
    played: Option<DateTime<Utc>>,
    win: Option<PartialWin>,
    hints: u32,
    reveals: u32,
    singles: u32,
    saw_solver: bool,
    draft: bool,
    hinted: BTreeMap<String, u32>,
    daily: Option<Daily>,
    file: Option<OwnFile>,
    on_disk: Option<String>,
    levels: Vec<KnownLevel>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct PartialWin {
    date: Option<DateTime<Utc>>,
    milliseconds: u64,
    had_help: Option<bool>,
    clues: Option<SavedBoard>,
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

/// JSON cannot hold a path that is not Unicode.
fn has_no_writable_path(file: &Option<OwnFile>) -> bool {
    file.as_ref()
        .is_none_or(|file| file.path.to_str().is_none())
}

impl Help {
    pub fn is_any(self) -> bool {
        self != Self::default()
    }

    /// The help of a player who has seen all that either stands for.
    pub fn union(self, other: Self) -> Self {
        Self {
            hints: self.hints.max(other.hints),
            reveals: self.reveals.max(other.reveals),
            singles: self.singles.max(other.singles),
            saw_solver: self.saw_solver || other.saw_solver,
        }
    }
}

impl PartialRecord {
    /// Fills the gaps from the game, and from the `date` of its file.
    pub fn completed(self, date: DateTime<Utc>, game: &Game) -> Record {
        let help = Help {
            hints: self.hints,
            reveals: self.reveals.max(game.sheet().revealed().len() as u32),
            singles: self.singles,
            saw_solver: self.saw_solver,
        };
        let played = self.played.or(self.started).unwrap_or(date);
        let win = self.win.map(|win| Win {
            date: win.date.unwrap_or(played),
            milliseconds: win.milliseconds,
            had_help: win.had_help.unwrap_or(help.is_any()),
            clues: (win.clues.and_then(SavedBoard::into_board))
                .unwrap_or_else(|| clues_first_won(game)),
        });
        let mut record = Record {
            started: self.started.unwrap_or(played),
            played,
            win,
            help,
            is_draft: self.draft,
            hinted: self.hinted,
            daily: self.daily,
            file: self.file,
            on_disk: self.on_disk,
            levels: self.levels,
        };
        record.note_win(played, game);
        record
    }
}

/// Release 1.1 did not store a win's clues, but the history usually still has them.
fn clues_first_won(game: &Game) -> Board {
    let won = game.earlier_sheets().filter(|sheet| sheet.is_won());
    won.last().as_ref().unwrap_or(game.sheet()).clues()
}

fn digest_of(clues: &Board) -> String {
    digest(&serde_json::to_vec(&SavedBoard::of(clues)).unwrap_or_default())
}

impl Record {
    /// The record of a game about which nothing is known but a date.
    pub fn dated(date: DateTime<Utc>, game: &Game) -> Self {
        PartialRecord::default().completed(date, game)
    }

    pub fn note_win(&mut self, date: DateTime<Utc>, game: &Game) {
        if self.win.is_none() && game.is_won() {
            self.win = Some(Win {
                date,
                milliseconds: game.parts().0.score.milliseconds,
                had_help: self.help.is_any(),
                clues: game.sheet().clues(),
            });
        }
    }

    /// Keeps the level of the game's clues, and says whether that is news. A classic puzzle's is
    /// not kept, as it is quick to work out.
    pub fn note_level(&mut self, clues: &Board, level: Level) -> bool {
        if clues.variant().is_classic() || self.level_of(clues) == Some(level) {
            return false;
        }
        let puzzle = digest_of(clues);
        let won = self.win.as_ref().map(|win| digest_of(&win.clues));
        self.levels
            .retain(|known| known.puzzle != puzzle && Some(&known.puzzle) == won.as_ref());
        let level = Some(level);
        self.levels.push(KnownLevel { puzzle, level });
        true
    }

    /// The level that was [noted](Self::note_level) for these clues.
    pub fn level_of(&self, clues: &Board) -> Option<Level> {
        if clues.variant().is_classic() {
            return None;
        }
        let puzzle = digest_of(clues);
        self.levels.iter().find(|it| it.puzzle == puzzle)?.level
    }

    /// Whether this record can stand for another with no help and no win forgotten.
    pub fn includes(&self, other: &Self) -> bool {
        // A solved board from elsewhere has no time, and is no win of its own.
        let has_win = |theirs: &Win| {
            let is_same = |own: &Win| [0, own.milliseconds].contains(&theirs.milliseconds);
            self.win
                .as_ref()
                .is_some_and(|own| own.date <= theirs.date && is_same(own))
        };
        self.help.union(other.help) == self.help && other.win.as_ref().is_none_or(has_win)
    }

    /// The record for a file that may be passed on, without the paths of this computer.
    pub fn without_file(self) -> Self {
        Self {
            file: None,
            on_disk: None,
            ..self
        }
    }
}
