//! How fast a run plays.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::text::counted;

/// A notch on a logarithmic scale: 1, 2, 5, 10... to a million steps a second, and then flat out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "u8")]
pub struct Speed(u8);

impl Speed {
    /// As fast as the machine goes: the notch after a million steps a second.
    pub const FLAT_OUT: Self = Self(19);
    const TWENTY_A_SECOND: Self = Self(4);
    /// The most steps a second at which each can still have a frame of its own.
    const MAX_WATCHABLE_RATE: u64 = 50;

    /// Its place on the scale, from 0.
    pub fn notch(self) -> u8 {
        self.0
    }

    /// Steps a second. `None` is flat out.
    pub fn rate(self) -> Option<u64> {
        if self == Self::FLAT_OUT {
            return None;
        }
        let power_of_ten = 10_u64.pow(u32::from(self.0 / 3));
        let factor = match self.0 % 3 {
            0 => 1,
            1 => 2,
            _ => 5,
        };
        Some(factor * power_of_ten)
    }

    /// Whether each step gets a frame of its own.
    pub fn is_watchable(self) -> bool {
        self.rate()
            .is_some_and(|rate| rate <= Self::MAX_WATCHABLE_RATE)
    }
}

impl From<u8> for Speed {
    fn from(notch: u8) -> Self {
        Self(notch).min(Self::FLAT_OUT)
    }
}

impl Default for Speed {
    fn default() -> Self {
        Self::TWENTY_A_SECOND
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
