//! What is remembered from one launch to the next, apart from the game.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::printing::PageSetup;
use crate::board::Grid;
use crate::export::{Paper, PerPage};
use crate::game::Rules;
use crate::generate::Symmetry;
use crate::logic::Level;
use crate::search::{Algorithm, Corner, Direction, Orientation, Search};
use crate::store::SavedRun;
use crate::text::capitalised;
use crate::worker::Speed;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub guard: bool,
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
    #[serde(with = "by_name")]
    pub level: Level,
    #[serde(with = "by_name")]
    pub symmetry: Symmetry,
    pub pages: PageSetup,
    pub theme: Theme,
    /// In eighths, on top of the zoom that suits the window's size.
    pub zoom: i8,
    pub window_size: Option<[u16; 2]>,
    /// Newest first.
    pub recent: Vec<PathBuf>,
    /// By the technique's id.
    pub exercises_solved: BTreeMap<String, u32>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            guard: true,
            tidy_notes: true,
            digit_first: false,
            clock: true,
            speed: Speed::default(),
            watched: SearchSetup::from(Algorithm::default()),
            racers: Algorithm::ALL[..Self::MOST_RACERS]
                .iter()
                .copied()
                .map(SearchSetup::from)
                .collect(),
            heat_map: false,
            inspector: true,
            level: Level::Medium,
            symmetry: Symmetry::Rotational,
            pages: PageSetup::default(),
            theme: Theme::System,
            zoom: 0,
            window_size: None,
            recent: Vec::new(),
            exercises_solved: BTreeMap::new(),
        }
    }
}

impl Settings {
    pub const FEWEST_RACERS: usize = 2;
    pub const MOST_RACERS: usize = 4;
    const MOST_RECENT_FILES: usize = 8;

    pub fn rules(&self) -> Rules {
        Rules {
            guard: self.guard,
            tidy_notes: self.tidy_notes,
        }
    }

    /// Adds an algorithm that is not in the race yet.
    pub fn add_racer(&mut self) {
        let is_new = |new: &Algorithm| self.racers.iter().all(|racer| racer.algorithm != *new);
        let new = Algorithm::ALL.iter().copied().find(is_new);
        self.racers.push(new.unwrap_or_default().into());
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

/// An algorithm, and where it starts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SearchSetup {
    #[serde(with = "by_name")]
    pub algorithm: Algorithm,
    #[serde(with = "by_name")]
    pub start: Start,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Start {
    FullestCorner,
    From(Orientation),
}

impl From<Algorithm> for SearchSetup {
    fn from(algorithm: Algorithm) -> Self {
        let fullest = algorithm.prefers_fullest_corner();
        Self {
            algorithm,
            start: if fullest {
                Start::FullestCorner
            } else {
                Start::From(Orientation::default())
            },
        }
    }
}

impl SearchSetup {
    /// `None` for an algorithm with no fixed order.
    pub fn orientation(self, clues: &Grid) -> Option<Orientation> {
        self.algorithm.is_orientable().then(|| match self.start {
            Start::FullestCorner => Orientation::fullest(clues),
            Start::From(orientation) => orientation,
        })
    }

    pub fn saved_at(self, step: u64) -> SavedRun {
        SavedRun {
            algorithm: self.algorithm.key(),
            start: self.start.key(),
            step,
        }
    }

    /// The setup of a saved run and its step, unless it names what this release does not have.
    pub fn from_saved(saved: &SavedRun) -> Option<(Self, u64)> {
        let setup = Self {
            algorithm: Choice::from_key(&saved.algorithm)?,
            start: Choice::from_key(&saved.start)?,
        };
        Some((setup, saved.step))
    }

    pub fn search(self, clues: &Grid) -> Search {
        Search::oriented(
            self.algorithm,
            clues,
            self.orientation(clues).unwrap_or_default(),
        )
    }
}

/// One of a fixed set, which a drop-down list offers.
pub trait Choice: Copy + PartialEq {
    fn choices() -> Vec<Self>;

    /// Its name in the settings file, which must never change.
    fn key(self) -> String;

    fn from_key(key: &str) -> Option<Self> {
        Self::choices()
            .into_iter()
            .find(|choice| choice.key() == key)
    }

    /// Its name on screen.
    fn label(self) -> String {
        capitalised(self.key())
    }
}

impl Choice for Algorithm {
    fn choices() -> Vec<Self> {
        Self::ALL.to_vec()
    }

    fn key(self) -> String {
        self.name().into()
    }

    fn label(self) -> String {
        self.title().into()
    }
}

impl Choice for Start {
    fn choices() -> Vec<Self> {
        std::iter::once(Self::FullestCorner)
            .chain(Orientation::all().map(Self::From))
            .collect()
    }

    /// These are spelt out, so that rewording a label cannot reset a saved setting.
    fn key(self) -> String {
        let Self::From(Orientation { corner, direction }) = self else {
            return "the fullest corner".into();
        };
        let corner = match corner {
            Corner::TopLeft => "top left",
            Corner::TopRight => "top right",
            Corner::BottomLeft => "bottom left",
            Corner::BottomRight => "bottom right",
        };
        match direction {
            Direction::Rows => format!("{corner}, by rows"),
            Direction::Columns => format!("{corner}, by columns"),
        }
    }

    fn label(self) -> String {
        match self {
            Self::FullestCorner => "The fullest corner".into(),
            Self::From(orientation) => capitalised(orientation),
        }
    }
}

impl Choice for Level {
    fn choices() -> Vec<Self> {
        Self::ALL.to_vec()
    }

    fn key(self) -> String {
        self.name().into()
    }
}

impl Choice for Symmetry {
    fn choices() -> Vec<Self> {
        Self::ALL.to_vec()
    }

    fn key(self) -> String {
        self.name().into()
    }
}

impl Choice for PerPage {
    fn choices() -> Vec<Self> {
        Self::ALL.to_vec()
    }

    fn key(self) -> String {
        self.name().into()
    }

    fn label(self) -> String {
        format!("{} a page", self.name())
    }
}

impl Choice for Paper {
    fn choices() -> Vec<Self> {
        Self::ALL.to_vec()
    }

    fn key(self) -> String {
        self.name().into()
    }
}

pub mod by_name {
    use serde::{Deserialize, Deserializer, Serializer};

    use super::Choice;

    pub fn serialize<T: Choice, S: Serializer>(
        value: &T,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&value.key())
    }

    /// A name from a newer release falls back to the first choice, and the other settings still hold.
    pub fn deserialize<'de, T: Choice, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<T, D::Error> {
        let key = String::deserialize(deserializer)?;
        Ok(T::from_key(&key).unwrap_or(T::choices()[0]))
    }
}
