//! The rating of a whole puzzle.

use std::fmt;

use super::proof::{find, unwatched};
use super::{Deduction, Level, Position, Rating, Technique, scale, techniques};
use crate::board::Grid;
use crate::solver;
use crate::text::capitalised;

/// How hard a puzzle is: the hardest step on a path that always takes the easiest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grade {
    /// The hardest step's rating.
    pub rating: Rating,
    /// The hardest step's technique. A full grid has none.
    pub hardest: Option<Technique>,
}

impl Grade {
    /// A board with nothing left to do.
    const TRIVIAL: Self = Self {
        rating: scale::FULL_HOUSE,
        hardest: None,
    };

    /// The level of the rating.
    pub fn level(self) -> Level {
        self.rating.level()
    }

    /// The grade of these steps.
    pub fn of<'a>(steps: impl IntoIterator<Item = &'a Deduction>) -> Self {
        steps.into_iter().fold(Self::TRIVIAL, Self::with)
    }

    /// The grade after one more step. Of equally hard steps, the first counts.
    fn with(self, step: &Deduction) -> Self {
        if self.hardest.is_none() || step.rating > self.rating {
            Self {
                rating: step.rating,
                hardest: Some(step.technique),
            }
        } else {
            self
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { rating, hardest } = self;
        let level = capitalised(self.level());
        match hardest {
            None => write!(f, "{level}: the grid is full, so it needs no technique."),
            Some(Technique::Trial) => {
                write!(f, "{level}: no technique applies, so it takes a trial.")
            }
            Some(hardest) => write!(
                f,
                "{level}: an estimated {rating} on the Sudoku Explainer scale. Hardest \
                 technique: {hardest}."
            ),
        }
    }
}

/// Rates a puzzle, if it has exactly one solution. The very hardest take tenths of a second; to be able
/// to cancel, give [`Grade::of`] the steps of [`Path::next_watched`](super::Path::next_watched).
pub fn rate(clues: &Grid) -> Option<Grade> {
    let solution = *solver::solve(clues).solution()?;
    let mut position = Position::new(clues).assuming_unique();
    let mut grade = Grade::TRIVIAL;
    while !position.open.is_empty() {
        // These are the steps of a `Path`, without the cost of writing out the chains' proofs.
        let step = techniques::easiest(&position, None)
            .unwrap_or_else(|| unwatched(|watch| find::easiest(&position, &solution, watch)));
        position.apply(&step);
        grade = grade.with(&step);
        // These cannot raise the grade.
        techniques::place_hidden_singles(&mut position, grade.rating);
    }
    Some(grade)
}

/// Rates a puzzle that is known to have one solution, and gives up on one harder than any `ceiling`,
/// or beyond the ladder.
pub(crate) fn rate_up_to(clues: &Grid, ceiling: Option<Rating>) -> Option<Grade> {
    rate_up_to_noting(clues, ceiling, |_| {})
}

/// The level of a puzzle that is known to have one solution. It never tries the slow techniques, as
/// all that needs them is extreme.
pub(crate) fn level_of(clues: &Grid) -> Level {
    rate_up_to(clues, Level::Expert.ceiling()).map_or(Level::Extreme, Grade::level)
}

/// [`rate_up_to`], which also tells each step's technique.
pub(crate) fn rate_up_to_noting(
    clues: &Grid,
    ceiling: Option<Rating>,
    mut each: impl FnMut(Technique),
) -> Option<Grade> {
    let mut position = Position::new(clues).assuming_unique();
    let mut grade = Grade::TRIVIAL;
    while !position.open.is_empty() {
        let step = techniques::easiest(&position, ceiling)?;
        position.apply(&step);
        each(step.technique);
        grade = grade.with(&step);
    }
    Some(grade)
}
