//! What is remembered from one launch to the next, apart from the game.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::board::Grid;
use crate::game::Rules;
use crate::generate::Symmetry;
use crate::logic::Level;
use crate::search::{Algorithm, Orientation, Search};
use crate::worker::Speed;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub guard: bool,
    pub tidy_notes: bool,
    pub speed: Speed,
    pub watched: Entrant,
    pub racers: Vec<Entrant>,
    pub heat_map: bool,
    #[serde(with = "by_name")]
    pub level: Level,
    #[serde(with = "by_name")]
    pub symmetry: Symmetry,
    pub theme: Theme,
    /// In eighths, on top of the zoom that suits the window's size.
    pub zoom: i8,
    pub window_size: Option<[u16; 2]>,
    /// Newest first.
    pub recent: Vec<PathBuf>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            guard: true,
            tidy_notes: true,
            speed: Speed::default(),
            watched: Entrant::from(Algorithm::default()),
            racers: Algorithm::ALL[..Self::MOST_RACERS]
                .iter()
                .copied()
                .map(Entrant::from)
                .collect(),
            heat_map: false,
            level: Level::Medium,
            symmetry: Symmetry::Rotational,
            theme: Theme::System,
            zoom: 0,
            window_size: None,
            recent: Vec::new(),
        }
    }
}

impl Settings {
    pub const FEWEST_RACERS: usize = 2;
    pub const MOST_RACERS: usize = 4;

    pub fn rules(&self) -> Rules {
        Rules {
            guard: self.guard,
            tidy_notes: self.tidy_notes,
        }
    }

    /// Brings values from a file, or from a key held down, into range.
    pub fn sanitise(&mut self) {
        if !(Self::FEWEST_RACERS..=Self::MOST_RACERS).contains(&self.racers.len()) {
            self.racers = Self::default().racers;
        }
        self.zoom = self.zoom.clamp(-2, 8);
        self.recent.truncate(8);
    }

    pub fn remember(&mut self, path: PathBuf) {
        self.recent.retain(|other| *other != path);
        // JSON cannot hold a path that is not Unicode.
        self.recent
            .splice(..0, path.to_str().is_some().then_some(path));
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
pub struct Entrant {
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

impl From<Algorithm> for Entrant {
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

impl Entrant {
    /// `None` for an algorithm with no fixed order.
    pub fn orientation(self, clues: &Grid) -> Option<Orientation> {
        self.algorithm.is_orientable().then(|| match self.start {
            Start::FullestCorner => Orientation::fullest(clues),
            Start::From(orientation) => orientation,
        })
    }

    pub fn search(self, clues: &Grid) -> Search {
        Search::oriented(
            self.algorithm,
            clues,
            self.orientation(clues).unwrap_or_default(),
        )
    }
}

/// One of a fixed set, stored and shown by name.
pub trait Choice: Copy + PartialEq {
    fn choices() -> Vec<Self>;
    fn key(self) -> String;

    fn label(self) -> String {
        crate::text::capitalised(self.key())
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

    fn key(self) -> String {
        match self {
            Self::FullestCorner => "the fullest corner".into(),
            Self::From(orientation) => orientation.to_string(),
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

mod by_name {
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
        let (key, choices) = (String::deserialize(deserializer)?, T::choices());
        Ok(choices
            .iter()
            .copied()
            .find(|choice| choice.key() == key)
            .unwrap_or(choices[0]))
    }
}
