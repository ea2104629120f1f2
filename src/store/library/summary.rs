//! As much of a game as a list shows.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{GameId, Record, StoredGame, grid_as_text};
use crate::board::Grid;
use crate::game::Game;
use crate::logic::{self, Level};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub id: GameId,
    pub title: String,
    #[serde(with = "grid_as_text")]
    pub clues: Grid,
    /// The clues and the entries.
    #[serde(with = "grid_as_text")]
    pub board: Grid,
    /// None for clues that do not have exactly one solution.
    #[serde(with = "level_by_name")]
    pub level: Option<Level>,
    /// The level of the puzzle that was won, whatever has been done to the clues since.
    #[serde(with = "level_by_name")]
    pub level_won: Option<Level>,
    pub stage: Stage,
    pub elapsed: Duration,
    pub record: Record,
}

/// How far a game has come. Of several games on one puzzle, the one that sorts last is resumed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Stage {
    Unplayed,
    Solved,
    Begun,
}

impl Stage {
    pub fn of(game: &Game) -> Self {
        if game.is_won() {
            Self::Solved
        } else if game.sheet().is_begun() {
            Self::Begun
        } else {
            Self::Unplayed
        }
    }
}

impl Summary {
    /// An `earlier` summary of the same game saves rating the same clues again.
    pub(super) fn of(stored: &StoredGame, earlier: Option<&Self>) -> Self {
        let StoredGame {
            id, game, record, ..
        } = stored;
        let clues = game.sheet().clues();
        let level = match earlier {
            Some(earlier) if earlier.clues == clues => earlier.level,
            _ => level_of(&clues),
        };
        let level_won = match record.win {
            Some(win) if win.clues == clues => level,
            Some(win) => level_of(&win.clues),
            None => None,
        };
        Self {
            id: id.clone(),
            title: game.title().into(),
            clues,
            board: game.sheet().board(),
            level,
            level_won,
            stage: Stage::of(game),
            elapsed: game.elapsed(),
            record: record.clone(),
        }
    }

    /// The level to list. A solved game has the one at which it was won.
    pub fn listed_level(&self) -> Option<Level> {
        let won = self.level_won.filter(|_| self.stage == Stage::Solved);
        won.or(self.level)
    }

    /// The title, or what stands for none.
    pub fn name(&self) -> &str {
        if self.title.is_empty() {
            "Untitled"
        } else {
            &self.title
        }
    }

    /// The share of the empty cells that the player has filled, from 0 to 100.
    pub fn percent_filled(&self) -> usize {
        let clues = self.clues.filled().len();
        let entries = self.board.filled().len().saturating_sub(clues);
        (entries * 100).checked_div(81 - clues).unwrap_or(0)
    }

    /// "solved", "40% filled" or "not begun".
    pub fn progress(&self) -> String {
        match self.stage {
            Stage::Solved => "solved".into(),
            Stage::Begun if self.board == self.clues => "notes only".into(),
            Stage::Begun => format!("{}% filled", self.percent_filled()),
            Stage::Unplayed => "not begun".into(),
        }
    }
}

fn level_of(clues: &Grid) -> Option<Level> {
    crate::solver::solve(clues).solution()?;
    Some(logic::level_of(clues))
}

mod level_by_name {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::logic::Level;

    pub fn serialize<S: Serializer>(
        level: &Option<Level>,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        level.map(Level::name).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Option<Level>, D::Error> {
        let name = Option::<String>::deserialize(deserializer)?;
        Ok(Level::ALL
            .into_iter()
            .find(|level| Some(level.name()) == name.as_deref()))
    }
}
