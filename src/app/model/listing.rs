//! What the library held when it was last listed.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use super::days::Days;
use super::settings::Choice;
use super::statistics::Statistics;
use crate::store::library::{GameId, Stage, Summary};
use crate::variant::Board;

#[derive(Default)]
pub struct Listing {
    /// None until the library has first been listed.
    games: Option<Vec<Arc<Summary>>>,
    order: Order,
    /// For each puzzle, the stage of the game that opening it would show.
    stages: HashMap<Board, Stage>,
    /// Whether there is a deleted game to put back.
    pub has_deleted: bool,
    /// For each kind of board. There are none until the library has been listed.
    pub statistics: Vec<Statistics>,
    pub days: Days,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    #[default]
    LastPlayed,
    Title,
    Level,
    Progress,
    Time,
}

impl Listing {
    pub fn receive(&mut self, games: Vec<Arc<Summary>>, has_deleted: bool) {
        self.stages.clear();
        for game in &games {
            let stage = self.stages.entry(game.clues.clone()).or_insert(game.stage);
            *stage = game.stage.max(*stage);
        }
        self.statistics = Statistics::of(&games);
        self.days = Days::of(&games);
        self.games = Some(games);
        self.has_deleted = has_deleted;
        self.sort(self.order);
    }

    pub fn is_listed(&self) -> bool {
        self.games.is_some()
    }

    pub fn games(&self) -> &[Arc<Summary>] {
        self.games.as_deref().unwrap_or_default()
    }

    pub fn order(&self) -> Order {
        self.order
    }

    pub fn stage_of(&self, clues: &Board) -> Option<Stage> {
        self.stages.get(clues).copied()
    }

    /// The game in progress on these clues that was played last.
    pub fn in_progress_on(&self, clues: &Board) -> Option<&GameId> {
        if self.stage_of(clues) != Some(Stage::Begun) {
            return None;
        }
        let games = self
            .games()
            .iter()
            .filter(|game| game.clues == *clues && game.stage == Stage::Begun);
        games
            .max_by_key(|game| game.record.played)
            .map(|game| &game.id)
    }

    pub fn sort(&mut self, order: Order) {
        self.order = order;
        let games = self.games.as_deref_mut().unwrap_or_default();
        // The sorts are stable, so among equals the last played comes first.
        games.sort_by(|a, b| (b.record.played, &a.id).cmp(&(a.record.played, &b.id)));
        match order {
            Order::LastPlayed => {}
            Order::Title => games.sort_by_cached_key(|game| title_key(game.name())),
            Order::Level => {
                games.sort_by_key(|game| (game.listed_level().is_none(), game.listed_level()))
            }
            Order::Progress => {
                games.sort_by_cached_key(|game| Reverse((game.stage, game.percent_filled())))
            }
            Order::Time => games.sort_by_key(|game| game.elapsed),
        }
    }
}

/// Sorts by letters whatever their case, and by numbers as numbers: "No. 9" before "No. 10".
fn title_key(title: &str) -> String {
    let symbols: Vec<char> = title.to_lowercase().chars().collect();
    let mut key = String::new();
    for run in symbols.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        let run: String = run.iter().collect();
        match run.parse::<u64>() {
            Ok(number) => key += &format!("{number:020}"),
            Err(_) => key += &run,
        }
    }
    key
}

impl Choice for Order {
    fn choices() -> Vec<Self> {
        vec![
            Self::LastPlayed,
            Self::Title,
            Self::Level,
            Self::Progress,
            Self::Time,
        ]
    }

    fn key(self) -> String {
        let key = match self {
            Self::LastPlayed => "last played",
            Self::Title => "by title",
            Self::Level => "by level",
            Self::Progress => "by progress",
            Self::Time => "by time",
        };
        key.into()
    }
}
