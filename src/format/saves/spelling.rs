//! How a saved game spells a cell, a digit, a colour and a cell's content.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::board::{Cell, Digit, DigitSet};
use crate::game::{Colour, Square};
use crate::text::{or, shortened};

/// A value that JSON holds as a string. It is checked as it is read, so a map with such keys stays
/// small whatever the file holds.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spelled<T>(pub T);

pub trait Spelling: Sized {
    fn spell(&self) -> String;
    fn read(text: &str) -> Option<Self>;
    /// What a sound value looks like, for an error message.
    fn description() -> String;
}

impl<T: Spelling> Serialize for Spelled<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0.spell())
    }
}

impl<'de, T: Spelling> Deserialize<'de> for Spelled<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        T::read(&text).map(Self).ok_or_else(|| {
            let text = shortened(&text, 20);
            D::Error::custom(format_args!("{text:?} is not {}", T::description()))
        })
    }
}

impl Spelling for Cell {
    fn spell(&self) -> String {
        self.name()
    }

    fn read(text: &str) -> Option<Self> {
        let [b'r', row @ b'1'..=b'9', b'c', column @ b'1'..=b'9'] = *text.as_bytes() else {
            return None;
        };
        Self::new((row - b'1').into(), (column - b'1').into())
    }

    fn description() -> String {
        r#"a cell, such as "r1c2""#.into()
    }
}

impl Spelling for Digit {
    fn spell(&self) -> String {
        self.to_string()
    }

    fn read(text: &str) -> Option<Self> {
        Self::from_char(text.parse().ok()?)
    }

    fn description() -> String {
        "a digit from 1 to 9".into()
    }
}

impl Spelling for DigitSet {
    fn spell(&self) -> String {
        self.to_string()
    }

    fn read(text: &str) -> Option<Self> {
        text.chars().map(Digit::from_char).collect()
    }

    fn description() -> String {
        "digits from 1 to 9".into()
    }
}

impl Spelling for Colour {
    fn spell(&self) -> String {
        self.name().into()
    }

    fn read(text: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|colour| colour.name() == text)
    }

    fn description() -> String {
        format!("a colour: {}", or(Self::ALL))
    }
}

impl Spelling for Square {
    fn spell(&self) -> String {
        match *self {
            Self::EMPTY => "empty".into(),
            Self::Notes(notes) => format!("notes {notes}"),
            Self::Clue(digit) => format!("clue {digit}"),
            Self::Entry(digit) => format!("entry {digit}"),
            Self::Revealed(digit) => format!("revealed {digit}"),
        }
    }

    fn read(text: &str) -> Option<Self> {
        let (kind, digits) = text.split_once(' ').unwrap_or((text, ""));
        match kind {
            "empty" | "notes" => DigitSet::read(digits).map(Self::Notes),
            "clue" => Digit::read(digits).map(Self::Clue),
            "entry" => Digit::read(digits).map(Self::Entry),
            "revealed" => Digit::read(digits).map(Self::Revealed),
            _ => None,
        }
    }

    fn description() -> String {
        "what a cell can hold".into()
    }
}
