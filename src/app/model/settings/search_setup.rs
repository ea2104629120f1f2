//! The choice of an algorithm, and of where it starts.

use serde::{Deserialize, Serialize};

use super::choice::{Choice, by_name};
use crate::search::{Algorithm, Corner, Direction, Orientation, Search};
use crate::store::SavedRun;
use crate::text::capitalised;
use crate::variant::Board;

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
    /// Counts can be compared only if every racer starts alike.
    pub fn racer(algorithm: Algorithm) -> Self {
        let start = Start::From(Orientation::default());
        Self { algorithm, start }
    }

    /// Another algorithm comes with its own usual corner.
    pub fn choose(&mut self, algorithm: Algorithm) {
        if algorithm != self.algorithm {
            *self = algorithm.into();
        }
    }

    /// `None` for an algorithm with no fixed order.
    pub fn orientation(self, clues: &Board) -> Option<Orientation> {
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

    pub fn search(self, clues: &Board) -> Search {
        Search::oriented(
            self.algorithm,
            clues,
            self.orientation(clues).unwrap_or_default(),
        )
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
