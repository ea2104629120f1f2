//! The fixed sets that drop-down lists offer, and their names in the settings.

use crate::board::Size;
use crate::export::{Paper, PerPage};
use crate::generate::Symmetry;
use crate::logic::Level;
use crate::search::Algorithm;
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

    /// The list leaves out the combinations of switches.
    fn from_key(key: &str) -> Option<Self> {
        Self::named(key)
    }

    fn label(self) -> String {
        self.title().into()
    }
}

impl Choice for Size {
    fn choices() -> Vec<Self> {
        Self::all().collect()
    }

    fn key(self) -> String {
        self.to_string()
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

/// A family as its size and its rules' names: "6x6 jigsaw". A name from a newer release is passed over.
pub mod family_by_names {
    use serde::{Deserialize, Deserializer, Serializer};

    use super::{Choice, Size};
    use crate::generate::{Family, FamilyRule};

    pub fn serialize<S: Serializer>(family: &Family, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(family)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Family, D::Error> {
        let names = String::deserialize(deserializer)?;
        let size = names
            .split(' ')
            .find_map(Size::from_key)
            .unwrap_or_default();
        Ok(Family::new(
            size,
            names.split(' ').filter_map(FamilyRule::named),
        ))
    }
}
