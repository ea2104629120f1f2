//! A game with its identity, and the file that holds it.

use std::time::Duration;

use chrono::{DateTime, Utc};

use super::record::{PartialRecord, Record};
use crate::format::{Clues, OtherKeys, Puzzle, Save, SaveError, SavedGame};
use crate::game::Game;
use crate::store::SavedRun;
use crate::store::digest::digest;
use crate::store::game_id::GameId;
use crate::store::shown_games::ShownGames;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredGame {
    pub id: GameId,
    pub game: Game,
    pub record: Record,
    /// The keys that a user or another program added to its file.
    pub other_keys: OtherKeys,
}

/// All that a save holds.
pub struct Unpacked {
    pub stored: StoredGame,
    pub run: Option<SavedRun>,
    /// The other games that an autosave of 1.0 has in its history.
    pub other_games: Vec<StoredGame>,
}

impl Unpacked {
    /// A save with no record takes this `date`.
    pub fn of(mut saved: SavedGame, id: GameId, date: DateTime<Utc>) -> Result<Self, SaveError> {
        let record: Option<PartialRecord> = saved.take_key("library")?;
        // The game does not depend on the run, so a damaged one is none.
        let run = saved.take_key("run").unwrap_or_default();
        // These tell what was on screen, which the next move makes untrue.
        for key in ["solution", "window"] {
            saved.other_keys.shift_remove(key);
        }
        let game = saved.game.alone();
        Ok(Self {
            other_games: other_games(&saved.game, date),
            run,
            stored: StoredGame {
                id,
                record: record.unwrap_or_default().completed(date, &game),
                game,
                other_keys: saved.other_keys,
            },
        })
    }

    /// Gives a puzzle from outside the library a new identity.
    pub fn of_puzzle(puzzle: Puzzle<Clues>, title_if_none: &str) -> Result<Self, SaveError> {
        let mut saved = puzzle.into_saved_game();
        saved.game = saved.game.titled_if_not(title_if_none);
        let mut unpacked = Self::of(saved, GameId::random(), Utc::now())?;
        // A file from elsewhere must not choose where Save writes.
        unpacked.stored.record = unpacked.stored.record.without_file();
        Ok(unpacked)
    }
}

fn other_games(whole: &Game, date: DateTime<Utc>) -> Vec<StoredGame> {
    if !whole.holds_other_games() {
        return Vec::new();
    }
    let games = ShownGames::of(whole);
    let distinct = ShownGames::distinct(&[&games]).into_iter();
    let others = distinct.filter(|&(_, index)| index != games.current);
    others
        .map(|(_, index)| StoredGame::imported(games.games[index].clone(), date))
        .collect()
}

impl StoredGame {
    /// Gives a game a new identity.
    pub fn new(game: Game) -> Self {
        Self {
            id: GameId::random(),
            record: Record::dated(Utc::now(), &game),
            game,
            other_keys: OtherKeys::new(),
        }
    }

    /// A game of 1.0. Its id is the same each time, so that an import which is repeated adds it once.
    pub fn imported(game: Game, date: DateTime<Utc>) -> Self {
        Self {
            id: GameId(fingerprint(&game).into()),
            record: Record::dated(date, &game),
            game,
            other_keys: OtherKeys::new(),
        }
    }

    /// An ordinary saved game with one more key, so that it opens anywhere.
    pub fn to_save(&self) -> Save {
        Save::of(&self.game)
            .with_key("library", &self.record)
            .with_keys(self.other_keys.clone())
    }

    /// Whether saving this game over the file that `opened` came from would lose none of the file's title and keys.
    pub fn can_replace(&self, opened: &Self) -> bool {
        let is_unchanged = self.record.file == opened.record.file;
        let has_key = |(key, value)| self.other_keys.get(key) == Some(value);
        let has_all =
            self.game.title() == opened.game.title() && opened.other_keys.iter().all(has_key);
        is_unchanged || has_all
    }

    /// Moves the clock on to `time`, if it is behind. Returns whether it was.
    pub(super) fn catch_up(&mut self, time: Duration) -> bool {
        let missing = time.saturating_sub(self.game.elapsed());
        self.game.add_time(missing);
        !missing.is_zero()
    }
}

/// Stands for a game's title and board: what a user would call saved or unsaved. The clock is left
/// out, as it moves all the time.
pub fn fingerprint(game: &Game) -> String {
    let bare = Game::resumed(game.title(), game.sheet().clone(), Duration::ZERO);
    // Fingerprints are stored, so this text can never change.
    let json = serde_json::to_string(&Save::of(&bare)).unwrap_or_default();
    digest((json + "\n").as_bytes())
}
