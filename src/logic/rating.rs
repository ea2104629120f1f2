//! Ratings, and the levels that they fall in.

use std::fmt;

use super::scale;

/// An estimate of difficulty on the Sudoku Explainer scale. It displays with one decimal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(
    /// In tenths.
    pub(super) u8,
);

impl Rating {
    /// The rating of a guess. Its value is 10.0, but it sorts above every technique, even one that is
    /// rated higher.
    pub const TRIAL: Self = Self(u8::MAX);

    /// The value in tenths.
    fn tenths(self) -> u8 {
        if self == Self::TRIAL { 100 } else { self.0 }
    }

    /// The rating as a number, such as 4.2.
    pub fn value(self) -> f64 {
        f64::from(self.tenths()) / 10.0
    }

    /// The level that this rating falls in.
    pub fn level(self) -> Level {
        Level::ALL
            .into_iter()
            .find(|level| self <= level.ceiling())
            .unwrap_or(Level::Extreme)
    }

    /// The next rating down.
    pub(super) const fn just_below(self) -> Self {
        Self(self.0 - 1)
    }

    /// The rating of a chain: `base`, and 0.1 more for each threshold that its length exceeds.
    ///
    /// The thresholds are 4, 6, 8, 12, 16, 24 and so on, each twice the last but one. So a length
    /// of 9, which is past 4, 6 and 8, adds 0.3. The result is at most 9.9.
    pub(super) fn of_chain(base: Self, length: usize) -> Self {
        base.lengthened(length).min(scale::HARDEST_CHAIN)
    }

    /// The rating of a proof by cases: a base, 0.5 more for each level of nesting, and as much more
    /// for its length as a chain gets.
    pub(super) fn of_proof(depth: usize, length: usize) -> Self {
        let nesting = depth.saturating_sub(1).min(scale::DEEPEST_NESTING) as u8;
        Self(scale::PROOF_BY_CASES.0 + scale::TENTHS_PER_NESTING * nesting).lengthened(length)
    }

    fn lengthened(self, length: usize) -> Self {
        let thresholds = (0..10).flat_map(|doublings| [4 << doublings, 6 << doublings]);
        let exceeded = thresholds
            .take_while(|&threshold| length > threshold)
            .count();
        Self(self.0 + exceeded as u8)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.tenths() / 10, self.tenths() % 10)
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

    /// The highest rating in the level.
    pub fn ceiling(self) -> Rating {
        match self {
            Self::Easy => Rating(15),
            Self::Medium => Rating(28),
            Self::Hard => Rating(44),
            Self::Expert => Rating(74),
            Self::Extreme => Rating::TRIAL,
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
    fn a_chain_grows_harder_at_the_thresholds_of_the_scale() {
        let ratings =
            [4, 5, 6, 7, 9, 12, 13, 33].map(|length| Rating::of_chain(Rating(70), length).0);
        assert_eq!(ratings, [70, 71, 71, 72, 73, 73, 74, 77]);
    }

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
