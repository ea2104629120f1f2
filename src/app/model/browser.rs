//! My games: the library's listing, searched and sorted, and the row that is chosen.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use super::{Choice, Statistics};
use crate::board::Grid;
use crate::store::library::{GameId, Stage, Summary};
use crate::text::date;

#[derive(Default)]
pub struct Browser {
    /// None until the library has first been listed.
    games: Option<Vec<Arc<Summary>>>,
    /// For each puzzle, the stage of the game that opening it would show.
    stages: HashMap<Grid, Stage>,
    query: String,
    order: Order,
    /// The games that match the query, in order.
    rows: Vec<Arc<Summary>>,
    chosen: usize,
    /// Whether there is a deleted game to put back.
    pub has_deleted: bool,
    pub page: Page,
    pub statistics: Statistics,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Page {
    #[default]
    Games,
    Statistics,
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

/// What can be done in My games without changing the library.
#[derive(Clone, Debug, PartialEq)]
pub enum Browse {
    Search(String),
    Sort(Order),
    Choose(usize),
    /// Moves the choice down by this many rows, or up.
    Step(isize),
    Show(Page),
}

impl Browser {
    pub fn is_listed(&self) -> bool {
        self.games.is_some()
    }

    /// Every game, whatever the query.
    pub fn games(&self) -> &[Arc<Summary>] {
        self.games.as_deref().unwrap_or_default()
    }

    pub fn rows(&self) -> &[Arc<Summary>] {
        &self.rows
    }

    pub fn query(&self) -> &str {
        &self.query
    }

    pub fn order(&self) -> Order {
        self.order
    }

    pub fn chosen_row(&self) -> usize {
        self.chosen
    }

    pub fn chosen(&self) -> Option<&Summary> {
        self.rows.get(self.chosen).map(|summary| &**summary)
    }

    pub fn stage_of(&self, clues: &Grid) -> Option<Stage> {
        self.stages.get(clues).copied()
    }

    /// The game in progress on these clues that was played last.
    pub fn in_progress_on(&self, clues: &Grid) -> Option<&GameId> {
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

    /// Goes back to the top of the whole list.
    pub fn reset(&mut self) {
        self.page = Page::Games;
        self.apply(Browse::Search(String::new()));
    }

    pub fn apply(&mut self, browse: Browse) {
        match browse {
            Browse::Search(query) => self.query = query,
            Browse::Sort(order) => self.order = order,
            Browse::Choose(row) => return self.choose(row),
            Browse::Step(rows) => return self.choose(self.chosen.saturating_add_signed(rows)),
            Browse::Show(page) => {
                self.page = page;
                return;
            }
        }
        self.arrange();
        self.chosen = 0;
    }

    /// Takes a new listing. The choice stays on its game, unless it is still on the top row.
    pub fn receive(&mut self, games: Vec<Arc<Summary>>) {
        self.stages.clear();
        for game in &games {
            let stage = self.stages.entry(game.clues).or_insert(game.stage);
            *stage = game.stage.max(*stage);
        }
        self.statistics = Statistics::of(&games);
        let chosen = self
            .chosen()
            .filter(|_| self.chosen > 0)
            .map(|game| game.id.clone());
        self.games = Some(games);
        self.arrange();
        let row = chosen.and_then(|id| self.row_of(&id));
        self.choose(row.unwrap_or(self.chosen));
    }

    /// Drops a game that has just been deleted, so that a second press goes to the next one.
    pub fn remove(&mut self, id: &GameId) {
        self.rows.retain(|game| game.id != *id);
        self.choose(self.chosen);
    }

    fn row_of(&self, id: &GameId) -> Option<usize> {
        self.rows.iter().position(|game| game.id == *id)
    }

    fn choose(&mut self, row: usize) {
        self.chosen = row.min(self.rows.len().saturating_sub(1));
    }

    fn arrange(&mut self) {
        let query = self.query.to_lowercase();
        let mut rows = self.games().to_vec();
        if !query.trim().is_empty() {
            rows.retain(|game| {
                let text = searchable_text(game);
                query
                    .split_whitespace()
                    .all(|word| text.contains(word) || is_in_clues(word, game))
            });
        }
        // The sorts are stable, so among equals the last played comes first.
        rows.sort_by(|a, b| (b.record.played, &a.id).cmp(&(a.record.played, &b.id)));
        match self.order {
            Order::LastPlayed => {}
            Order::Title => rows.sort_by_cached_key(|game| title_key(game.name())),
            Order::Level => {
                rows.sort_by_key(|game| (game.listed_level().is_none(), game.listed_level()))
            }
            Order::Progress => {
                rows.sort_by_cached_key(|game| Reverse((game.stage, game.percent_filled())))
            }
            Order::Time => rows.sort_by_key(|game| game.elapsed),
        }
        self.rows = rows;
    }
}

/// The words of a game's row.
fn searchable_text(game: &Summary) -> String {
    let level = game.listed_level().map_or("", |level| level.name());
    let stage = if game.stage == Stage::Solved {
        "solved"
    } else {
        ""
    };
    format!(
        "{} {level} {stage} {}",
        game.name(),
        date(game.record.played)
    )
    .to_lowercase()
}

/// A pasted row or puzzle finds its game. Anything shorter would find nearly all of them.
fn is_in_clues(word: &str, game: &Summary) -> bool {
    word.len() >= 9 && game.clues.to_string().contains(&word.replace('0', "."))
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
