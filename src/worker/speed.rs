//! How fast a run plays.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize};

use crate::text::counted;

/// A notch on a logarithmic scale: a step in four seconds and in two, then 1, 2, 5, 10... to a
/// million steps a second, and then full speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Speed(i8);

impl Speed {
    /// A step in four seconds.
    pub const SLOWEST: Self = Self(-2);
    /// As fast as the machine goes: the notch after a million steps a second.
    pub const FULL: Self = Self(19);
    const TWENTY_A_SECOND: Self = Self(4);
    /// The most steps a second at which each can still have a frame of its own.
    const MAX_WATCHABLE_RATE: f64 = 50.0;

    /// Its place on the scale, where 0 is a step a second.
    pub fn notch(self) -> i8 {
        self.0
    }

    /// Steps a second. `None` is full speed.
    pub fn steps_per_second(self) -> Option<f64> {
        if self == Self::FULL {
            return None;
        }
        let Ok(notch) = u32::try_from(self.0) else {
            return Some(1.0 / f64::from(1_u32 << -self.0));
        };
        let factor = match notch % 3 {
            0 => 1,
            1 => 2,
            _ => 5,
        };
        Some(f64::from(factor * 10_u32.pow(notch / 3)))
    }

    /// Whether each step gets a frame of its own.
    pub fn is_watchable(self) -> bool {
        self.steps_per_second()
            .is_some_and(|rate| rate <= Self::MAX_WATCHABLE_RATE)
    }
}

impl From<i8> for Speed {
    fn from(notch: i8) -> Self {
        Self(notch).clamp(Self::SLOWEST, Self::FULL)
    }
}

impl<'de> Deserialize<'de> for Speed {
    /// A number beyond the scale is its nearer end.
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let notch = i64::deserialize(deserializer)?;
        Ok(Self(
            notch.clamp(Self::SLOWEST.0.into(), Self::FULL.0.into()) as i8,
        ))
    }
}

impl Default for Speed {
    fn default() -> Self {
        Self::TWENTY_A_SECOND
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.steps_per_second() {
            Some(rate) if rate < 1.0 => write!(f, "1 step in {} seconds", 1.0 / rate),
            Some(rate) => write!(f, "{} a second", counted(rate as u64, "step")),
            None => f.write_str("full speed"),
        }
    }
}
