//! What is remembered from one launch to the next, apart from the game.

mod choice;
mod search_setup;
mod switches;

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

pub use choice::Choice;
pub use search_setup::SearchSetup;
pub use switches::{Division, Switch, with_switches_alone};

use crate::export::{Booklet, Paper, PerPage, Puzzle};
use crate::game::Rules;
use crate::generate::{Family, Symmetry};
use crate::logic::{Level, Technique};
use crate::search::Algorithm;
use crate::store::{Bookmark, Tab};
use crate::worker::Speed;
use choice::{by_name, family_by_names};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The guard of a tab whose own switch has never been set. Up to 1.1, this was the one switch.
    pub guard: bool,
    guard_in_play: Option<bool>,
    guard_in_solve: Option<bool>,
    pub tidy_notes: bool,
    /// Whether a digit is picked first, and then the cells for it.
    pub digit_first: bool,
    pub clock: bool,
    pub speed: Speed,
    pub watched: SearchSetup,
    pub racers: Vec<SearchSetup>,
    pub heat_map: bool,
    /// Whether the inspector is shown where there is room for it.
    pub inspector: bool,
    /// Whether Design shows the true candidates, the forced digits and what can be spared.
    pub solver_digits: bool,
    #[serde(with = "by_name")]
    pub level: Level,
    #[serde(with = "by_name")]
    pub symmetry: Symmetry,
    /// What a new puzzle is to use. It lasts only as long as the window.
    #[serde(skip)]
    pub technique: Option<Technique>,
    /// The size and rules of new puzzles.
    #[serde(with = "family_by_names")]
    pub family: Family,
    pub pages: PageSetup,
    pub theme: Theme,
    /// In eighths, on top of the zoom that suits the window's size.
    pub zoom: i8,
    pub window_size: Option<[u16; 2]>,
    /// Newest first.
    pub recent: Vec<PathBuf>,
    /// Where each of the latest collections was left, newest first.
    pub collections: Vec<Bookmark>,
    /// By the technique's id.
    pub exercises_solved: BTreeMap<String, u32>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            guard: true,
            guard_in_play: None,
            guard_in_solve: None,
            tidy_notes: true,
            digit_first: false,
            clock: true,
            speed: Speed::default(),
            watched: SearchSetup::from(Algorithm::default()),
            racers: Algorithm::ALL[..Self::MOST_RACERS]
                .iter()
                .copied()
                .map(SearchSetup::racer)
                .collect(),
            heat_map: false,
            inspector: true,
            solver_digits: true,
            level: Level::Medium,
            symmetry: Symmetry::Rotational,
            technique: None,
            family: Family::default(),
            pages: PageSetup::default(),
            theme: Theme::System,
            zoom: 0,
            window_size: None,
            recent: Vec::new(),
            collections: Vec::new(),
            exercises_solved: BTreeMap::new(),
        }
    }
}

impl Settings {
    pub const FEWEST_RACERS: usize = 2;
    pub const MOST_RACERS: usize = 4;
    const MOST_RECENT_FILES: usize = 8;
    const MOST_COLLECTIONS: usize = 50;

    pub fn rules(&self, tab: Tab) -> Rules {
        let own = match tab {
            Tab::Play => self.guard_in_play,
            _ => self.guard_in_solve,
        };
        Rules {
            guard: own.unwrap_or(self.guard),
            tidy_notes: self.tidy_notes,
        }
    }

    pub fn set_guard(&mut self, tab: Tab, is_on: bool) {
        match tab {
            Tab::Play => self.guard_in_play = Some(is_on),
            _ => self.guard_in_solve = Some(is_on),
        }
    }

    /// Adds an algorithm that is not in the race yet.
    pub fn add_racer(&mut self) {
        let is_new = |new: &Algorithm| self.racers.iter().all(|racer| racer.algorithm != *new);
        let new = Algorithm::ALL.iter().copied().find(is_new);
        self.racers
            .push(SearchSetup::racer(new.unwrap_or_default()));
    }

    pub fn remove_racer(&mut self, lane: usize) {
        if lane < self.racers.len() {
            self.racers.remove(lane);
        }
    }

    /// Brings values from a file, or from a key held down, into range.
    pub fn sanitise(&mut self) {
        if !(Self::FEWEST_RACERS..=Self::MOST_RACERS).contains(&self.racers.len()) {
            self.racers = Self::default().racers;
        }
        self.zoom = self.zoom.clamp(-2, 8);
        self.recent.truncate(Self::MOST_RECENT_FILES);
        self.collections.truncate(Self::MOST_COLLECTIONS);
    }

    /// These settings, merged with what another window has `stored`. The exercises solved, the file
    /// opened and the place in a collection since `old` are added to the stored ones.
    pub fn merged(&self, old: &Self, stored: Self) -> Self {
        let mut merged = Self {
            recent: stored.recent,
            collections: stored.collections,
            exercises_solved: stored.exercises_solved,
            ..self.clone()
        };
        if let Some(newest) = self.recent.first() {
            merged.remember(newest.clone());
        }
        if let Some(newest) = self.collections.first() {
            merged.remember_place(newest.clone());
        }
        for (technique, &count) in &self.exercises_solved {
            let before = old.exercises_solved.get(technique).copied().unwrap_or(0);
            let total = merged
                .exercises_solved
                .entry(technique.clone())
                .or_default();
            *total = total.saturating_add(count.saturating_sub(before));
        }
        merged
    }

    pub fn remember_place(&mut self, place: Bookmark) {
        self.collections.retain(|other| other.path != place.path);
        if place.path.to_str().is_some() {
            self.collections.insert(0, place);
        }
        self.sanitise();
    }

    pub fn remember(&mut self, path: PathBuf) {
        self.recent.retain(|other| *other != path);
        // JSON cannot hold a path that is not Unicode.
        if path.to_str().is_some() {
            self.recent.insert(0, path);
        }
        self.sanitise();
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    System,
    Light,
    Dark,
}

/// How pages are laid out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PageSetup {
    #[serde(with = "by_name")]
    pub per_page: PerPage,
    #[serde(with = "by_name")]
    pub paper: Paper,
    pub solutions: bool,
}

impl PageSetup {
    pub fn booklet(self, puzzles: Vec<Puzzle>) -> Booklet {
        let Self {
            per_page,
            paper,
            solutions,
        } = self;
        Booklet {
            puzzles,
            per_page,
            paper,
            solutions,
        }
    }
}
