//! The rating of a whole puzzle.

use std::fmt;

use super::proof::unwatched;
use super::{Deduction, Level, Path, Position, Rating, Technique, scale, techniques};
use crate::board::Grid;
use crate::solver::{self, Budget};
use crate::text::capitalised;
use crate::variant::Board;

/// How hard a puzzle is: the hardest step on a path that always takes the easiest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grade {
    /// The hardest step's rating.
    pub(super) peak: Rating,
    /// Whether the puzzle is classic, as only those have a place on the scale.
    is_classic: bool,
    /// The hardest step's technique. A full grid has none.
    pub hardest: Option<Technique>,
}

impl Grade {
    /// A board with nothing left to do.
    const fn trivial(is_classic: bool) -> Self {
        Self {
            peak: scale::FULL_HOUSE,
            is_classic,
            hardest: None,
        }
    }

    /// The hardest step's rating, if the puzzle is classic. Any other has only a level.
    pub fn rating(self) -> Option<Rating> {
        self.is_classic.then_some(self.peak)
    }

    /// The level of the hardest step.
    pub fn level(self) -> Level {
        self.peak.level()
    }

    /// The grade of these steps.
    pub fn of<'a>(steps: impl IntoIterator<Item = &'a Deduction>) -> Self {
        steps.into_iter().fold(Self::trivial(true), Self::with)
    }

    /// The grade after one more step. Of equally hard steps, the first counts.
    fn with(self, step: &Deduction) -> Self {
        if self.hardest.is_none() || step.rating > self.peak {
            Self {
                peak: step.rating,
                is_classic: step.grid.variant().is_classic(),
                hardest: Some(step.technique),
            }
        } else {
            self
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let level = capitalised(self.level());
        match (self.hardest, self.rating()) {
            (None, _) => write!(f, "{level}: the grid is full, so it needs no technique."),
            (Some(Technique::Trial), _) => {
                write!(f, "{level}: no technique applies, so it takes a trial.")
            }
            (Some(hardest), Some(rating)) => write!(
                f,
                "{level}: an estimated {rating} on the Sudoku Explainer scale. Hardest \
                 technique: {hardest}."
            ),
            (Some(hardest), None) => write!(f, "{level}. Hardest technique: {hardest}."),
        }
    }
}

/// Rates a classic puzzle, if it has exactly one solution. The very hardest take tenths of a second; to be able
/// to cancel, give [`Grade::of`] the steps of [`Path::next_watched`].
pub fn rate(clues: &Grid) -> Option<Grade> {
    let solution = *solver::solve(clues).solution()?;
    Some(grade_solved(clues.into(), || solution.into()))
}

/// Grades a puzzle of any size and rules, if the solver finds that it has exactly one solution.
pub fn grade(clues: impl Into<Board>) -> Option<Grade> {
    let clues = clues.into();
    let verdict = solver::solve_within(&clues, &mut Budget::full());
    let solution = verdict.solution()?;
    Some(grade_solved(clues, || solution.clone()))
}

/// Grades a puzzle that is known to have just this solution.
pub(crate) fn grade_solved(clues: Board, solution: impl Fn() -> Board) -> Grade {
    let mut grade = Grade::trivial(clues.variant().is_classic());
    let mut position = Position::new(clues).assuming_unique();
    while !position.open.is_empty() {
        // These are the steps of a `Path`, without the cost of writing out the chains' proofs.
        let step = techniques::easiest(&position, None).unwrap_or_else(|| {
            unwatched(|watch| Path::beyond_the_ladder(&position, &solution(), watch))
        });
        position.apply(&step);
        grade = grade.with(&step);
        // These cannot raise the grade.
        techniques::place_hidden_singles(&mut position, grade.peak);
    }
    grade
}

/// Grades a puzzle that is known to have one solution, and gives up on one harder than any `ceiling`,
/// or beyond the ladder.
pub(crate) fn rate_up_to(clues: &Board, ceiling: Option<Rating>) -> Option<Grade> {
    rate_up_to_noting(clues, ceiling, |_| {})
}

/// The level of a puzzle that is known to have one solution. It never tries the slow techniques, as
/// all that needs them is extreme.
pub(crate) fn level_of(clues: &Board) -> Level {
    rate_up_to(clues, Level::Expert.ceiling()).map_or(Level::Extreme, Grade::level)
}

/// [`rate_up_to`], which also tells each step's technique.
pub(crate) fn rate_up_to_noting(
    clues: &Board,
    ceiling: Option<Rating>,
    mut each: impl FnMut(Technique),
) -> Option<Grade> {
    let mut position = Position::new(clues).assuming_unique();
    let mut grade = Grade::trivial(position.variant().is_classic());
    while !position.open.is_empty() {
        let step = techniques::easiest(&position, ceiling)?;
        position.apply(&step);
        each(step.technique);
        grade = grade.with(&step);
    }
    Some(grade)
}
