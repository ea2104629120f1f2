//! Ratings, and the levels that they fall in.

use std::fmt;

/// An estimate of difficulty on the Sudoku Explainer scale. It displays with one decimal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(
    /// In tenths.
    pub(super) u8,
);

impl Rating {
    /// The rating as a number, such as 4.2.
    pub fn value(self) -> f64 {
        f64::from(self.0) / 10.0
    }

    /// The level that this rating falls in.
    pub fn level(self) -> Level {
        Level::ALL
            .into_iter()
            .find(|level| self.is_within(level.ceiling()))
            .unwrap_or(Level::Extreme)
    }

    /// Whether it is at most `ceiling`, if there is one.
    #[inline]
    pub(super) fn is_within(self, ceiling: Option<Self>) -> bool {
        ceiling.is_none_or(|ceiling| self <= ceiling)
    }

    /// The next rating down.
    pub(super) const fn just_below(self) -> Self {
        Self(self.0 - 1)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

/// A range of ratings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// To 1.5: hidden singles.
    Easy,
    /// To 2.8: naked singles, pointing and claiming.
    Medium,
    /// To 4.4: pairs, triples, small fish and wings.
    Hard,
    /// To 7.4: rectangles, large patterns and chains.
    Expert,
    /// Forcing chains and beyond.
    Extreme,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: [Self; 5] = [
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Expert,
        Self::Extreme,
    ];

    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Extreme => "extreme",
        }
    }

    /// The highest rating in the level. The last level has none.
    pub fn ceiling(self) -> Option<Rating> {
        match self {
            Self::Easy => Some(Rating(15)),
            Self::Medium => Some(Rating(28)),
            Self::Hard => Some(Rating(44)),
            Self::Expert => Some(Rating(74)),
            Self::Extreme => None,
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn levels_include_their_ceiling() {
        let levels = [15, 17, 28, 30, 44, 45, 74, 75].map(|tenths| Rating(tenths).level().name());
        assert_eq!(
            levels,
            [
                "easy", "medium", "medium", "hard", "hard", "expert", "expert", "extreme"
            ]
        );
    }
}
