//! The daily puzzles, and how far each has been played.

use std::collections::HashMap;
use std::sync::Arc;

use chrono::{Local, NaiveDate};

use crate::generate::{Daily, DailyKind};
use crate::store::library::{Stage, Summary};

/// The day turns at the player's own midnight.
pub fn today() -> NaiveDate {
    Local::now().date_naive()
}

/// The daily puzzles that the library has games on.
#[derive(Default)]
pub struct Days(HashMap<Daily, Stage>);

impl Days {
    pub fn of(games: &[Arc<Summary>]) -> Self {
        let mut stages = HashMap::new();
        for game in games {
            let Some(daily) = game.record.daily else {
                continue;
            };
            // A win stands, whatever was done to the game afterwards, or in a second one.
            if game.record.win.is_some() {
                stages.insert(daily, Stage::Solved);
            } else if game.stage == Stage::Begun {
                stages.entry(daily).or_insert(Stage::Begun);
            }
        }
        Self(stages)
    }

    pub fn stage(&self, daily: Daily) -> Stage {
        self.0.get(&daily).copied().unwrap_or(Stage::Unplayed)
    }

    /// Whether either puzzle of a day is solved.
    fn is_solved(&self, date: NaiveDate) -> bool {
        let is_solved = |kind| self.stage(Daily { date, kind }) == Stage::Solved;
        DailyKind::ALL.into_iter().any(is_solved)
    }

    /// How many days are solved.
    pub fn solved(&self) -> usize {
        let mut dates = Vec::from_iter(self.0.keys().map(|daily| daily.date));
        dates.sort();
        dates.dedup();
        dates.into_iter().filter(|&it| self.is_solved(it)).count()
    }

    /// How many days in a row are solved, up to `today` or, while that is still to do, the day before.
    pub fn streak(&self, today: NaiveDate) -> usize {
        let days = today.iter_days().rev();
        let counted = days.skip(usize::from(!self.is_solved(today)));
        counted.take_while(|&date| self.is_solved(date)).count()
    }
}
