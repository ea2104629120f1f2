//! The daily puzzles, which are made from the date alone.
//!
//! A date must give the same puzzles in every release. The classic one comes from a series, which is
//! frozen. The killer asks the solver only whether there is one solution, and asks no technique at all.

use std::fmt;

use chrono::{Datelike, NaiveDate};
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::cages::cages;
use super::cut::Cut;
use super::fill::random_solution;
use super::thin::Draft;
use super::{Family, Generator, Request, Symmetry, Unmade};
use crate::logic::Level;
use crate::rules::Rule;
use crate::variant::{Board, Variant};

/// One of a day's puzzles. It displays as its title.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Daily {
    /// Its day.
    pub date: NaiveDate,
    /// Which of that day's puzzles it is.
    pub kind: DailyKind,
}

/// The puzzles that each day has. It displays as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum DailyKind {
    Classic,
    Killer,
}

/// What a day of the week asks for.
struct Weekday {
    level: Level,
    fewest_clues: usize,
    /// The most cells that the killer's cages start with.
    cage: u32,
    /// How many given digits the killer keeps, besides any that it needs for one solution.
    givens: usize,
}

/// From Monday to Sunday.
#[rustfmt::skip]
const WEEK: [Weekday; 7] = [
    Weekday { level: Level::Easy,   fewest_clues: 38, cage: 3, givens: 20 },
    Weekday { level: Level::Easy,   fewest_clues: 0,  cage: 3, givens: 10 },
    Weekday { level: Level::Medium, fewest_clues: 32, cage: 3, givens: 4 },
    Weekday { level: Level::Medium, fewest_clues: 0,  cage: 3, givens: 0 },
    Weekday { level: Level::Hard,   fewest_clues: 30, cage: 4, givens: 5 },
    Weekday { level: Level::Hard,   fewest_clues: 0,  cage: 4, givens: 2 },
    Weekday { level: Level::Expert, fewest_clues: 0,  cage: 4, givens: 0 },
];

/// The seed of the series. A day's number in it is counted from the year 1.
const SEED: u64 = u64::from_be_bytes(*b"ninefold");

impl DailyKind {
    /// Both kinds.
    pub const ALL: [Self; 2] = [Self::Classic, Self::Killer];
}

impl Daily {
    /// The level of a day's classic puzzle.
    pub fn level_on(date: NaiveDate) -> Level {
        weekday(date).level
    }

    /// The puzzle. `go_on` is asked now and then.
    ///
    /// # Errors
    /// If `go_on` returns false.
    pub fn puzzle(self, go_on: &dyn Fn() -> bool) -> Result<Board, Unmade> {
        let day = weekday(self.date);
        let number = u64::from(self.date.num_days_from_ce().cast_unsigned());
        match self.kind {
            DailyKind::Classic => {
                let series = Generator::new(SEED).symmetry(Symmetry::Rotational);
                Request::new(
                    series.level(day.level),
                    Family::default(),
                    None,
                    day.fewest_clues,
                )?
                .puzzle(number, go_on)
            }
            DailyKind::Killer => killer(day, number, go_on).ok_or(Unmade::NotFound(1)),
        }
    }
}

fn weekday(date: NaiveDate) -> &'static Weekday {
    &WEEK[date.weekday().num_days_from_monday() as usize]
}

fn killer(day: &Weekday, number: u64, go_on: &dyn Fn() -> bool) -> Option<Board> {
    // With the classic's seed, it could have the classic's solution.
    let random = &mut Generator::new(!SEED).random(number);
    let digits = random_solution(Family::default(), random)?;
    let rules = cages(&digits, 2..=day.cage, random)
        .into_iter()
        .map(Rule::from);
    let variant = Variant::new(digits.variant().regions().clone(), rules.collect()).ok()?;
    let solution = digits.under(&variant);

    let mut cells = Symmetry::None.orbits(solution.size());
    cells.shuffle(random);
    let cuts = Vec::from_iter(cells.into_iter().skip(day.givens).map(Cut::Givens));
    let mut draft = Draft::new(&solution, go_on);
    draft.thin(&cuts, None).ok()?;
    Some(draft.puzzle)
}

impl fmt::Display for DailyKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Classic => "classic",
            Self::Killer => "killer",
        })
    }
}

impl fmt::Display for Daily {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "Daily {}, {}",
            self.kind,
            self.date.format("%a %-d %b %Y")
        )
    }
}
