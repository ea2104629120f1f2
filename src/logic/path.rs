//! A whole solve, easiest step first.

use super::deduction::Pattern;
use super::proof::{Cancelled, Watch, find, unwatched};
use super::{Deduction, Position, Technique, scale, techniques};
use crate::board::{Candidate, Grid};
use crate::solver;

/// The steps that a person would take, one at a time.
///
/// Each step depends on the position alone. Where no technique of the ladder applies, it is a
/// [`Technique::ProofByCases`] or, on a board with several solutions, a [`Technique::Trial`], whose
/// digit comes from the exact solver. On a board with no solution the steps end where that shows,
/// or where the techniques do.
#[derive(Clone, Debug)]
pub struct Path {
    position: Position,
    /// A solution, if there is one. It gives a trial its digit, and tells a proof what to refute.
    pub(super) solution: Option<Grid>,
    choose: Choose,
}

/// Picks the next step among those that the techniques find.
pub(super) type Choose = fn(&Position) -> Option<Deduction>;

/// The steps that solve a puzzle. Each displays as a sentence, and its [`proof`](Deduction::proof) as lines.
pub fn explain(clues: &Grid) -> Path {
    let solutions = solver::solutions(clues, 2);
    let position = Position {
        unique: solutions.len() == 1,
        ..Position::new(clues)
    };
    let on_ladder = |position: &Position| techniques::easiest(position, None);
    Path::new(position, solutions.first().copied(), on_ladder)
}

impl Path {
    /// The steps from `position`, whose candidates must include all of `solution`.
    pub(super) fn new(position: Position, solution: Option<Grid>, choose: Choose) -> Self {
        Self {
            position,
            solution,
            choose,
        }
    }

    /// The board after the steps so far.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The next step, with a watch that sees the progress of any search for a proof by cases.
    ///
    /// # Errors
    ///
    /// If the watch cancels it. The path is then as it was.
    pub fn next_watched(&mut self, watch: Watch) -> Result<Option<Deduction>, Cancelled> {
        let solved = self.position.open.is_empty();
        let refuted = self.solution.is_none() && self.position.contradiction().is_some();
        if solved || refuted {
            return Ok(None);
        }
        let step = match ((self.choose)(&self.position), &self.solution) {
            (Some(step), _) => Some(find::with_proof(&self.position, step)),
            (None, Some(solution)) if self.position.unique => {
                Some(find::easiest(&self.position, solution, watch)?)
            }
            (None, _) => self.trial(),
        };
        if let Some(step) = &step {
            self.position.apply(step);
        }
        Ok(step)
    }

    /// A guess: the solution's digit for the cell with the fewest candidates.
    fn trial(&self) -> Option<Deduction> {
        let position = &self.position;
        let cell = position
            .open
            .iter()
            .min_by_key(|&cell| position.candidates[cell].len())?;
        let choice = Candidate::new(cell, self.solution?.get(cell)?);
        Some(Deduction {
            technique: Technique::Trial,
            rating: scale::TRIAL,
            placement: Some(choice),
            eliminations: Vec::new(),
            pattern: Pattern::Trial {
                choice,
                options: position.candidates[cell],
            },
            grid: position.grid,
            proof: None,
        })
    }
}

impl Iterator for Path {
    type Item = Deduction;

    fn next(&mut self) -> Option<Deduction> {
        unwatched(|watch| self.next_watched(watch))
    }
}
