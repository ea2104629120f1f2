//! Finding the game that a puzzle or a saved file stands for.

use std::cmp::Reverse;
use std::sync::Arc;

use super::{Checkout, GameId, Library, Stage, StoredGame, Summary};
use crate::game::{Game, Sheet};

/// What the library has on something that is being opened.
pub struct Match {
    /// The game that it is, or that has gone on from it.
    pub same: Option<Checkout>,
    /// Another game in progress on the same puzzle.
    pub other: Option<GameId>,
}

impl Library {
    pub fn find(&mut self, incoming: &StoredGame) -> Match {
        let mut related = self.list();
        related.retain(|summary| is_related(summary, incoming));
        related.sort_by_key(|summary| Reverse((summary.stage, summary.record.played)));

        let mut same = None;
        let mut other = None;
        for summary in related {
            let Some(stored) = self.read(&summary.id) else {
                continue;
            };
            let is_unfinished =
                summary.stage == Stage::Begun || summary.clues != incoming.game.sheet().clues();
            let is_same = goes_on_from(&stored.game, incoming.game.sheet())
                && stored.record.includes(&incoming.record);
            if same.is_none() && is_same {
                same = Some(stored.id);
            } else if is_unfinished {
                other.get_or_insert(stored.id);
            }
        }
        Match {
            same: same.and_then(|id| self.check_out(&id)),
            other,
        }
    }

    /// This title or, if a game has it already, the same with a higher number than any has: "Title 2".
    pub fn free_title(&self, title: &str) -> String {
        let number = |game: Arc<Summary>| match game.title.strip_prefix(title)? {
            "" => Some(1),
            rest => rest.strip_prefix(' ')?.parse::<u32>().ok(),
        };
        match self.summaries().into_iter().filter_map(number).max() {
            Some(highest) => format!("{title} {}", u64::from(highest) + 1),
            None => title.into(),
        }
    }
}

/// By its clues and rules, or by its file, as the clues may have been changed since it was saved.
fn is_related(summary: &Summary, incoming: &StoredGame) -> bool {
    let clues = incoming.game.sheet().clues();
    let same_file = incoming.record.file.is_some() && summary.record.file == incoming.record.file;
    same_file || (summary.clues == clues && !clues.is_blank())
}

/// Whether a game started from this sheet, or has been through it.
fn goes_on_from(game: &Game, sheet: &Sheet) -> bool {
    Sheet::of(game.sheet().clues()) == *sheet
        || game.earlier_sheets().any(|earlier| earlier == *sheet)
}
