//! The fixed sets that drop-down lists offer, and their names in the settings.

use super::Start;
use crate::export::{Paper, PerPage};
use crate::generate::Symmetry;
use crate::logic::Level;
use crate::search::{Algorithm, Corner, Direction, Orientation};
use crate::text::capitalised;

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
