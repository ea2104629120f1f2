//! My games: the games that match a search, and the row that is chosen.

use std::sync::Arc;

use chrono::NaiveDate;

use crate::app::model::{Listing, MyGamesAction, Page, today};
use crate::store::library::{GameId, Stage, Summary};
use crate::text::date;

#[derive(Default)]
pub struct MyGames {
    pub page: Page,
    /// The day that is chosen among the daily puzzles.
    pub day: NaiveDate,
    query: String,
    /// The games that match the query, in the listing's order.
    rows: Vec<Arc<Summary>>,
    chosen: usize,
}

impl MyGames {
    pub fn new(listing: &Listing) -> Self {
        Self {
            rows: listing.games().to_vec(),
            day: today(),
            ..Self::default()
        }
    }

    pub fn rows(&self) -> &[Arc<Summary>] {
        &self.rows
    }

    pub fn query(&self) -> &str {
        &self.query
    }

    pub fn chosen_row(&self) -> usize {
        self.chosen
    }

    pub fn chosen(&self) -> Option<&Summary> {
        self.rows.get(self.chosen).map(|summary| &**summary)
    }

    pub fn apply(&mut self, action: MyGamesAction, listing: &mut Listing) {
        match action {
            MyGamesAction::Search(query) => {
                self.query = query;
                self.chosen = 0;
                self.follow(listing);
            }
            MyGamesAction::Sort(order) => {
                listing.sort(order);
                self.chosen = 0;
                self.follow(listing);
            }
            MyGamesAction::Choose(row) => self.choose(row),
            MyGamesAction::Step(rows) => self.choose(self.chosen.saturating_add_signed(rows)),
            MyGamesAction::Show(page) => self.page = page,
            MyGamesAction::ChooseDay(day) => self.day = day.min(today()),
        }
    }

    /// Makes the rows again. The choice stays on its game, unless it is on the top row.
    pub fn follow(&mut self, listing: &Listing) {
        let chosen = self.chosen().filter(|_| self.chosen > 0);
        let chosen = chosen.map(|game| game.id.clone());
        let query = self.query.to_lowercase();
        self.rows = listing.games().to_vec();
        if !query.trim().is_empty() {
            self.rows.retain(|game| matches(game, &query));
        }
        let row = chosen.and_then(|id| self.rows.iter().position(|game| game.id == id));
        self.choose(row.unwrap_or(self.chosen));
    }

    /// Drops a game that has just been deleted, so that a second press goes to the next one.
    pub fn remove(&mut self, id: &GameId) {
        self.rows.retain(|game| game.id != *id);
        self.choose(self.chosen);
    }

    fn choose(&mut self, row: usize) {
        self.chosen = row.min(self.rows.len().saturating_sub(1));
    }
}

fn matches(game: &Summary, query: &str) -> bool {
    let text = searchable_text(game);
    let mut words = query.split_whitespace();
    words.all(|word| text.contains(word) || is_in_clues(word, game))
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
        "{} {} {level} {stage} {}",
        game.name(),
        game.kind(),
        date(game.record.played)
    )
    .to_lowercase()
}

/// A pasted row or puzzle finds its game. Anything shorter would find nearly all of them.
fn is_in_clues(word: &str, game: &Summary) -> bool {
    word.len() >= 9
        && game
            .clues
            .to_string()
            .to_lowercase()
            .contains(&word.replace('0', "."))
}
