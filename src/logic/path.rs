//! A whole solve, easiest step first.

use super::deduction::Pattern;
use super::proof::{Cancelled, Watch, find, unwatched};
use super::{Deduction, Position, Technique, scale, techniques};
use crate::board::Candidate;
use crate::solver::{self, Budget, GaveUp};
use crate::variant::Board;

/// The steps that a person would take, one at a time.
///
/// Each step depends on the position alone. Where no technique of the ladder applies, it is a
/// [`Technique::ProofByCases`] or, with several solutions or no proof within the budget, a
/// [`Technique::Trial`], whose digit comes from the exact solver. On a board with no solution the
/// steps end where that shows, or where the techniques do.
#[derive(Clone, Debug)]
pub struct Path {
    position: Position,
    /// A solution, if there is one. It gives a trial its digit, and tells a proof what to refute.
    pub(super) solution: Option<Board>,
    gave_up: bool,
    choose: Choose,
}

/// Picks the next step among those that the techniques find.
pub(super) type Choose = fn(&Position) -> Option<Deduction>;

/// The steps that solve a puzzle. Each displays as a sentence, and its [`proof`](Deduction::proof) as lines.
pub fn explain(clues: impl Into<Board>) -> Path {
    explain_within(&clues.into(), &mut Budget::full())
}

/// The same, with this budget for the exact solver.
pub fn explain_within(clues: &Board, budget: &mut Budget) -> Path {
    Path::of(clues, solver::solutions_within(clues, 2, budget))
}

impl Path {
    /// The steps from the clues, given the solver's answer when asked for two solutions.
    pub(super) fn of(clues: &Board, solutions: Result<Vec<Board>, GaveUp>) -> Self {
        let gave_up = solutions.is_err();
        let solutions = solutions.unwrap_or_default();
        let mut position = Position::new(clues);
        position.unique = solutions.len() == 1;
        let on_ladder = |position: &Position| techniques::easiest(position, None);
        Self {
            gave_up,
            ..Self::new(position, solutions.into_iter().next(), on_ladder)
        }
    }

    /// The steps from `position`, whose candidates must include all of `solution`.
    pub(super) fn new(position: Position, solution: Option<Board>, choose: Choose) -> Self {
        Self {
            position,
            solution,
            gave_up: false,
            choose,
        }
    }

    /// Whether the solver ran out of its budget. The steps still hold, but they end where the
    /// techniques do, and that says nothing about the number of solutions.
    pub fn gave_up(&self) -> bool {
        self.gave_up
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
            (None, Some(solution)) => {
                Some(Self::beyond_the_ladder(&self.position, solution, watch)?)
            }
            (None, None) => None,
        };
        if let Some(step) = &step {
            self.position.apply(step);
        }
        Ok(step)
    }

    /// The step where no technique applies.
    pub(super) fn beyond_the_ladder(
        position: &Position,
        solution: &Board,
        watch: Watch,
    ) -> Result<Deduction, Cancelled> {
        if position.unique
            && let Some(step) = find::easiest(position, solution, watch)?
        {
            return Ok(step);
        }
        Ok(trial(position, solution))
    }
}

/// A guess: the solution's digit for the cell with the fewest candidates.
fn trial(position: &Position, solution: &Board) -> Deduction {
    let choices = solution
        .digits()
        .filter(|it| position.open.contains(it.cell));
    let choice: Candidate = choices
        .min_by_key(|it| position.candidates[it.cell].len())
        .expect("a solved board needs no step");
    Deduction {
        technique: Technique::Trial,
        rating: scale::TRIAL,
        placement: Some(choice),
        eliminations: Vec::new(),
        pattern: Pattern::Trial {
            choice,
            options: position.candidates[choice.cell],
            is_unique: position.unique,
        },
        grid: position.grid.clone(),
        proof: None,
    }
}

impl Iterator for Path {
    type Item = Deduction;

    fn next(&mut self) -> Option<Deduction> {
        unwatched(|watch| self.next_watched(watch))
    }
}
