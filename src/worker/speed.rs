use std::fmt;

use serde::{Deserialize, Serialize};

use crate::text::counted;

/// A notch on a logarithmic scale: 1, 2, 5, 10... to a million steps a second, and then flat out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "u8")]
pub struct Speed(u8);

impl Speed {
    pub const FLAT_OUT: Self = Self(19);

    pub fn notch(self) -> u8 {
        self.0
    }

    /// Steps a second. `None` is flat out.
    pub fn rate(self) -> Option<u64> {
        (self != Self::FLAT_OUT)
            .then(|| [1, 2, 5][usize::from(self.0 % 3)] * 10_u64.pow((self.0 / 3).into()))
    }

    /// Whether each step gets a frame of its own.
    pub fn is_watchable(self) -> bool {
        self.rate().is_some_and(|rate| rate <= 50)
    }
}

impl From<u8> for Speed {
    fn from(notch: u8) -> Self {
        Self(notch).min(Self::FLAT_OUT)
    }
}

impl Default for Speed {
    fn default() -> Self {
        Self(4)
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.rate() {
            Some(rate) => write!(f, "{} a second", counted(rate, "step")),
            None => f.write_str("flat out"),
        }
    }
}
