//! The first row of a stack whose digit leaves the board without a solution.

use super::StackRow;
use crate::board::Candidate;
use crate::solver::{self, Budget};
use crate::variant::Board;

/// Remembers what the exact solver said, so that the stacks of one run cost few solves. Clues with one
/// solution cost one.
#[derive(Default)]
pub struct WrongRowFinder {
    /// It is `None` until the clues have been solved.
    knowledge: Option<Knowledge>,
}

enum Knowledge {
    /// The clues have no solution, or the solver gave up.
    Nothing,
    OnlySolution(Board),
    Several {
        /// The one found last.
        solution: Board,
        /// The last digits for which none was found, and whether there surely is none.
        barren: Option<(Vec<Candidate>, bool)>,
    },
}

impl WrongRowFinder {
    /// `clues` must be the same in every call. There is no answer where the solver gives up.
    pub fn find(&mut self, clues: &Board, stack: &[StackRow]) -> Option<usize> {
        stack.first()?;
        let in_hand = stack.iter().map_while(StackRow::in_hand);
        let digits: Vec<Candidate> = in_hand.map(|branch| branch.candidate).collect();
        match self.knowledge.get_or_insert_with(|| Knowledge::of(clues)) {
            Knowledge::Nothing => None,
            Knowledge::OnlySolution(solution) => first_difference(&digits, solution),
            Knowledge::Several { solution, barren } => {
                let mut budget = Budget::quick();
                while !barren.as_ref().is_some_and(|it| digits.starts_with(&it.0)) {
                    let so_far = &digits[..=first_difference(&digits, solution)?];
                    match solution_with(clues, so_far, &mut budget) {
                        Ok(Some(other)) => *solution = other,
                        answer => *barren = Some((so_far.to_vec(), answer.is_ok())),
                    }
                }
                let (so_far, is_sure) = barren.as_ref()?;
                is_sure.then(|| so_far.len() - 1)
            }
        }
    }
}

impl Knowledge {
    fn of(clues: &Board) -> Self {
        let found = solver::solutions_within(clues, 2, &mut Budget::quick());
        let mut found = found.unwrap_or_default();
        match (found.pop(), found.is_empty()) {
            (None, _) => Self::Nothing,
            (Some(solution), true) => Self::OnlySolution(solution),
            (Some(solution), false) => Self::Several {
                solution,
                barren: None,
            },
        }
    }
}

fn first_difference(digits: &[Candidate], solution: &Board) -> Option<usize> {
    let differs = |it: &Candidate| solution.get(it.cell) != Some(it.digit);
    digits.iter().position(differs)
}

/// A solution that has these digits. There is none if one of them replaces a clue, as a trace's may.
fn solution_with(
    clues: &Board,
    digits: &[Candidate],
    budget: &mut Budget,
) -> Result<Option<Board>, solver::GaveUp> {
    let mut board = clues.clone();
    for &Candidate { cell, digit } in digits {
        board.set(cell, Some(digit));
    }
    Ok(solver::solution(&board, budget)?.filter(|solution| clues.is_part_of(solution)))
}
