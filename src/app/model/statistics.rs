//! The solved games, for each kind of board and level by level.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use chrono::{DateTime, Utc};

use crate::logic::Level;
use crate::store::library::Summary;
use crate::variant::Variant;

pub struct Statistics {
    /// "9x9", or "Killer · 6x6".
    pub kind: String,
    /// Oldest first.
    wins: Vec<Win>,
    /// For each level, easiest first: the games won unaided, and those won with help.
    pub by_level: Vec<(Level, [Times; 2])>,
}

#[derive(Clone, Copy)]
pub struct Win {
    pub level: Level,
    pub date: DateTime<Utc>,
    pub time: Duration,
    /// Whether a hint was given, a cell revealed or a solver watched.
    pub had_help: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Times {
    pub solved: usize,
    pub best: Option<Duration>,
    pub median: Option<Duration>,
}

impl Statistics {
    /// Those of classic boards, and then of each other kind that has been won.
    pub fn of(games: &[Arc<Summary>]) -> Vec<Self> {
        let mut by_kind: BTreeMap<String, Vec<Win>> = BTreeMap::new();
        for (kind, win) in games
            .iter()
            .filter_map(|game| game.kind_won().zip(Win::of(game)))
        {
            by_kind.entry(kind).or_default().push(win);
        }
        let classic = Variant::classic().to_string();
        let classic_wins = by_kind.remove(&classic).unwrap_or_default();
        let kinds = [(classic, classic_wins)].into_iter().chain(by_kind);
        kinds
            .map(|(kind, wins)| Self::of_kind(kind, wins))
            .collect()
    }

    fn of_kind(kind: String, mut wins: Vec<Win>) -> Self {
        wins.sort_by_key(|win| (win.date, win.time));
        // A copy of a game brings its win along.
        wins.dedup_by_key(|win| (win.date, win.time, win.level));
        let row = |level| {
            let times = |had_help| {
                Times::of(
                    wins.iter()
                        .filter(|win| win.level == level && win.had_help == had_help),
                )
            };
            (level, [times(false), times(true)])
        };
        Self {
            kind,
            by_level: Level::ALL.map(row).into(),
            wins,
        }
    }

    pub fn last_win(&self) -> Option<DateTime<Utc>> {
        Some(self.wins.last()?.date)
    }

    /// The wins that have a time, oldest first.
    pub fn timed_wins(&self, level: Level) -> impl Iterator<Item = &Win> {
        self.wins
            .iter()
            .filter(move |win| win.level == level && win.is_timed())
    }
}

impl Win {
    /// A puzzle without exactly one solution has no level, and is left out.
    fn of(game: &Summary) -> Option<Self> {
        let win = game.record.win.as_ref()?;
        Some(Self {
            level: game.level_won?,
            date: win.date,
            time: Duration::from_millis(win.milliseconds),
            had_help: win.had_help,
        })
    }

    /// A game that came solved from a file without a clock must not count as the best time.
    fn is_timed(&self) -> bool {
        !self.time.is_zero()
    }
}

impl Times {
    fn of<'a>(wins: impl Iterator<Item = &'a Win> + Clone) -> Self {
        let mut times: Vec<Duration> = wins
            .clone()
            .filter(|win| win.is_timed())
            .map(|win| win.time)
            .collect();
        times.sort();
        let middle = |index: usize| times.get(index / 2).copied();
        let median = || Some((middle(times.len().checked_sub(1)?)? + middle(times.len())?) / 2);
        Self {
            solved: wins.count(),
            best: times.first().copied(),
            median: median(),
        }
    }
}
