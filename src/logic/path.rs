//! A whole solve, easiest step first.

use super::deduction::{Pattern, TrialCause};
use super::{Deduction, Position, Rating, Technique};
use crate::board::{Candidate, Grid};
use crate::solver;

/// The steps that a person would take, one at a time.
///
/// Where no technique applies, the step is a [`Technique::Trial`], whose digit comes from the exact
/// solver. On a board with no solution the steps end where that shows, or where the techniques do.
#[derive(Clone, Debug)]
pub struct Path {
    position: Position,
    /// The solution that trials take their digits from, if there is one.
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
    /// The steps from `position`, whose candidates must include all of `solution`.
    pub(super) fn new(position: Position, solution: Option<Grid>) -> Self {
        Self { position, solution }
    }

    /// The board after the steps so far.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The step of last resort: the solution's digit for the cell with the fewest candidates.
    fn trial(&self) -> Option<Deduction> {
        let position = &self.position;
        let cell = position
            .open
            .iter()
            .min_by_key(|&cell| position.candidates[cell].len())?;
        let choice = Candidate::new(cell, self.solution?.get(cell)?);
        let cause = if position.unique {
            TrialCause::NoTechnique
        } else {
            TrialCause::SeveralSolutions
        };
        Some(Deduction {
            technique: Technique::Trial,
            rating: Rating::TRIAL,
            placement: Some(choice),
            eliminations: Vec::new(),
            pattern: Pattern::Trial {
                choice,
                options: position.candidates[cell],
                cause,
            },
            grid: position.grid,
        })
    }
}

impl Iterator for Path {
    type Item = Deduction;

    fn next(&mut self) -> Option<Deduction> {
        let solved = self.position.open.is_empty();
        let refuted = self.solution.is_none() && self.position.gap().is_some();
        if solved || refuted {
            return None;
        }
        let step = self.position.easiest().or_else(|| self.trial())?;
        self.position.apply(&step);
        Some(step)
    }
}
