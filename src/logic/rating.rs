use std::fmt;

/// An estimate of difficulty on the Sudoku Explainer scale. It displays with one decimal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(pub(super) u8);

impl Rating {
    /// Stands for "beyond our techniques", and is above all of them.
    pub const TRIAL: Self = Self(100);

    /// The rating as a number, such as 4.2.
    pub fn value(self) -> f64 {
        f64::from(self.0) / 10.0
    }

    /// The level that this rating falls in.
    pub fn level(self) -> Level {
        Level::ALL
            .into_iter()
            .find(|level| self <= level.ceiling())
            .unwrap_or(Level::Extreme)
    }

    /// A chain adds 0.1 for each of 4, 6, 8, 12, 16, 24... that its length exceeds.
    pub(super) fn of_chain(base: u8, length: usize) -> Self {
        let marks = (0..20).map(|n| (4 + n % 2 * 2) << (n / 2));
        Self((base + marks.take_while(|&mark| length > mark).count() as u8).min(Self::TRIAL.0 - 1))
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

/// A band of ratings.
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
    /// Easiest first.
    pub const ALL: [Self; 5] = [
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Expert,
        Self::Extreme,
    ];

    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "extreme"][self as usize]
    }

    /// The highest rating in the level.
    pub fn ceiling(self) -> Rating {
        [
            Rating(15),
            Rating(28),
            Rating(44),
            Rating(74),
            Rating::TRIAL,
        ][self as usize]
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
    fn a_chain_grows_harder_at_the_marks_of_the_scale() {
        let ratings = [4, 5, 6, 7, 9, 12, 13, 33].map(|length| Rating::of_chain(70, length).0);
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
