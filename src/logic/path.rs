//! A whole solve, easiest step first, and the rating that it gives.

use super::deduction::Pattern;
use super::{Deduction, Level, Position, Rating, Technique, techniques};
use crate::board::{Candidate, Grid};
use crate::solver;

/// The steps that a person would take, one at a time.
///
/// Where no technique applies, the step is a [`Technique::Trial`], whose digit comes from the exact
/// solver. On a board with no solution the steps end where that shows, or where the techniques do.
#[derive(Clone, Debug)]
pub struct Path {
    position: Position,
    solution: Option<Grid>,
}

/// The steps that solve a puzzle.
pub fn explain(clues: &Grid) -> Path {
    let solutions = solver::solutions(clues, 2);
    let position = Position {
        unique: solutions.len() == 1,
        ..Position::new(clues)
    };
    Path::new(position, solutions.first().copied())
}

impl Path {
    /// `solution` must lie within the position's candidates.
    pub(super) fn new(position: Position, solution: Option<Grid>) -> Self {
        Self { position, solution }
    }

    /// The board after the steps so far.
    pub fn position(&self) -> &Position {
        &self.position
    }

    fn trial(&self) -> Option<Deduction> {
        let Position {
            grid,
            candidates,
            open,
            unique,
            ..
        } = self.position;
        let cell = open.iter().min_by_key(|&cell| candidates[cell].len())?;
        let choice = Candidate::new(cell, self.solution?.get(cell)?);
        Some(Deduction {
            technique: Technique::Trial,
            rating: Rating::TRIAL,
            placement: Some(choice),
            eliminations: Vec::new(),
            pattern: Pattern::Trial {
                choice,
                options: candidates[cell],
                unique,
            },
            grid,
        })
    }
}

impl Iterator for Path {
    type Item = Deduction;

    fn next(&mut self) -> Option<Deduction> {
        if self.position.open.is_empty()
            || (self.solution.is_none() && self.position.gap().is_some())
        {
            return None;
        }
        let step = self.position.easiest().or_else(|| self.trial())?;
        self.position.apply(&step);
        Some(step)
    }
}

/// How hard a puzzle is: the hardest step on a path that always takes the easiest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grade {
    /// That step's rating. It is [`Rating::TRIAL`] for a puzzle beyond our techniques.
    pub rating: Rating,
    /// That step's technique.
    pub hardest: Technique,
}

impl Grade {
    /// A board with nothing left to do.
    const TRIVIAL: Self = Self {
        rating: Rating(10),
        hardest: Technique::FullHouse,
    };

    /// The level of the rating.
    pub fn level(self) -> Level {
        self.rating.level()
    }

    /// The grade of these steps.
    pub fn of<'a>(steps: impl IntoIterator<Item = &'a Deduction>) -> Self {
        steps.into_iter().fold(Self::TRIVIAL, Self::with)
    }

    fn with(self, step: &Deduction) -> Self {
        if step.rating > self.rating {
            Self {
                rating: step.rating,
                hardest: step.technique,
            }
        } else {
            self
        }
    }
}

impl std::fmt::Display for Grade {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { rating, hardest } = self;
        let level = crate::text::capitalised(self.level());
        match hardest {
            Technique::Trial => write!(
                f,
                "{level}, and beyond Ninefold's techniques: it takes a trial."
            ),
            _ => write!(
                f,
                "{level}: an estimated {rating} on the Sudoku Explainer scale. Hardest technique: {hardest}."
            ),
        }
    }
}

/// Rates a puzzle, if it has exactly one solution.
pub fn rate(clues: &Grid) -> Option<Grade> {
    solver::solve(clues).solution()?;
    let beyond = Grade {
        rating: Rating::TRIAL,
        hardest: Technique::Trial,
    };
    Some(rate_up_to(clues, Rating::TRIAL).unwrap_or(beyond))
}

/// Rates a puzzle that is known to have one solution, and gives up on one harder than `ceiling`.
pub(crate) fn rate_up_to(clues: &Grid, ceiling: Rating) -> Option<Grade> {
    let mut position = Position::new(clues).assuming_unique();
    let mut grade = Grade::TRIVIAL;
    while !position.open.is_empty() {
        let step = techniques::easiest(&position, ceiling)?;
        position.apply(&step);
        grade = grade.with(&step);
    }
    Some(grade)
}
