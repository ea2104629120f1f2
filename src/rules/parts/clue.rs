//! What a setter wrote on a cage, a dot or a margin.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::Value;

/// A few characters, which are usually a number and may be none. It displays as written.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Clue {
    number: Option<i32>,
    text: String,
}

impl Clue {
    /// No sum comes near this, so a greater number means the same, and no arithmetic overflows.
    const GREATEST: i32 = 1_000_000;
    pub(crate) const LONGEST_BYTES: usize = 200;

    /// The clue that reads like this.
    pub fn new(text: &str) -> Self {
        let text = crate::text::printable(text).trim().to_owned();
        let is_number = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
        let value = || text.parse().unwrap_or(i32::MAX).min(Self::GREATEST);
        let number = is_number.then(value);
        Self { number, text }
    }

    /// Its value, if it is a whole number.
    pub fn number(&self) -> Option<i32> {
        self.number
    }

    /// Whether nothing is written.
    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    /// What is written.
    pub fn text(&self) -> &str {
        &self.text
    }
}

impl From<i32> for Clue {
    fn from(number: i32) -> Self {
        Self::new(&number.to_string())
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl Serialize for Clue {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.text)
    }
}

impl<'de> Deserialize<'de> for Clue {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Value::deserialize(deserializer)? {
            Value::Null => Ok(Self::default()),
            Value::Number(number) => Ok(Self::new(&number.to_string())),
            Value::String(text) if text.len() <= Self::LONGEST_BYTES => Ok(Self::new(&text)),
            _ => Err(de::Error::custom("a value is a number or a few words")),
        }
    }
}
