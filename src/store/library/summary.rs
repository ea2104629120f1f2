//! As much of a game as a list shows.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{GameId, Record, StoredGame, board_as_json, level_by_name};
use crate::game::Game;
use crate::logic::{self, Level};
use crate::solver::{Budget, solve_within};
use crate::variant::Board;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub id: GameId,
    pub title: String,
    #[serde(with = "board_as_json")]
    pub clues: Board,
    /// The clues and the entries, as a board displays them.
    cells: String,
    /// None for clues that do not have exactly one solution, or whose level is not known and would take long to find.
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
        let level_of = |clues: &Board, earlier: Option<Option<Level>>| {
            let worked_out = || earlier.unwrap_or_else(|| quick_level(clues));
            record.level_of(clues).or_else(worked_out)
        };
        let earlier = earlier.filter(|earlier| earlier.clues == clues);
        let level = level_of(&clues, earlier.map(|earlier| earlier.level));
        let level_won = (record.win.as_ref())
            .and_then(|win| level_of(&win.clues, (win.clues == clues).then_some(level)));
        Self {
            id: id.clone(),
            title: game.title().into(),
            clues,
            cells: game.sheet().board().to_string(),
            level,
            level_won,
            stage: Stage::of(game),
            elapsed: game.elapsed(),
            record: record.clone(),
        }
    }

    /// The clues and the entries.
    pub fn board(&self) -> Board {
        Board::parse(self.clues.variant(), &self.cells).unwrap_or_else(|_| self.clues.clone())
    }

    /// The kind of board: "Killer · 6x6", or just "9x9".
    pub fn kind(&self) -> String {
        self.clues.variant().to_string()
    }

    /// The kind of board that was won, whatever has been done to its rules since.
    pub fn kind_won(&self) -> Option<String> {
        Some(self.record.win.as_ref()?.clues.variant().to_string())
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
        let entries = self.board().filled() & self.clues.open();
        (entries.len() * 100)
            .checked_div(self.clues.open().len())
            .unwrap_or(0)
    }

    /// "solved", "40% filled" or "not begun".
    pub fn progress(&self) -> String {
        match self.stage {
            Stage::Solved => "solved".into(),
            Stage::Begun if self.board() == self.clues => "notes only".into(),
            Stage::Begun => format!("{}% filled", self.percent_filled()),
            Stage::Unplayed => "not begun".into(),
        }
    }
}

/// Moves wait to be written while this runs.
fn quick_level(clues: &Board) -> Option<Level> {
    let mut budget = Budget::of(2_000);
    solve_within(clues, &mut budget).solution()?;
    if clues.variant().is_classic() {
        return Some(logic::level_of(clues));
    }
    // The harder techniques take too long on a large board, or among many rules.
    Some(logic::rate_up_to(clues, Level::Medium.ceiling())?.level())
}
