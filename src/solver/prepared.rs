//! Solves many boards of one variant, which is set up once.

use super::visit::{Visit, first};
use super::{Backend, Budget, GaveUp, any_board, one_board, solve_many};
use crate::board::{Candidate, Candidates, DigitSet, Filling, Grid};
use crate::variant::{Board, Variant};

/// The solver that suits a variant. Every board that it is given must be of that variant.
pub enum Solver {
    Classic,
    Other(Box<any_board::Model>),
}

impl Solver {
    pub fn new(variant: &Variant) -> Self {
        if variant.is_classic() {
            Self::Classic
        } else {
            Self::Other(Box::new(any_board::Model::new(variant)))
        }
    }

    /// Hands `visit` each solution that has none of the `forbidden` digits in the empty cells, until it
    /// says to stop.
    pub fn each_solution(
        &mut self,
        board: &Board,
        forbidden: &Candidates,
        budget: &mut Budget,
        visit: &mut Visit,
    ) -> Result<(), GaveUp> {
        match self {
            Self::Classic => {
                let mut start = one_board::Start::from(&board.filling().to_grid());
                if *forbidden != Candidates::EMPTY {
                    for cell in board.open() {
                        start.forbid(cell, forbidden[cell] & Grid::DIGITS);
                    }
                }
                Backend::best().each(&start, budget, &mut |grid| visit(&Filling::from(grid)))
            }
            Self::Other(model) => Backend::best().each_of(model, board, forbidden, budget, visit),
        }
    }

    /// The first `limit` of those.
    pub fn solutions(
        &mut self,
        board: &Board,
        forbidden: &Candidates,
        limit: usize,
        budget: &mut Budget,
    ) -> Result<Vec<Board>, GaveUp> {
        let keep = |filling: &Filling| Board::from_filling(board.variant(), filling);
        first(limit, keep, |visit| {
            self.each_solution(board, forbidden, budget, visit)
        })
    }

    /// Whether some solution has another digit in the candidate's cell, which is empty.
    pub fn is_solvable_without(
        &mut self,
        board: &Board,
        Candidate { cell, digit }: Candidate,
        budget: &mut Budget,
    ) -> Result<bool, GaveUp> {
        if let Self::Classic = self {
            let mut start = one_board::Start::from(&board.filling().to_grid());
            start.forbid(cell, DigitSet::only(digit));
            return Ok(!Backend::best().solutions(start, 1).is_empty());
        }
        let mut forbidden = Candidates::EMPTY;
        forbidden[cell] = DigitSet::only(digit);
        Ok(!self.solutions(board, &forbidden, 1, budget)?.is_empty())
    }

    /// How many solutions a board has, up to `limit`.
    pub fn count(
        &mut self,
        board: &Board,
        limit: usize,
        budget: &mut Budget,
    ) -> Result<usize, GaveUp> {
        let each = |visit: &mut Visit| self.each_solution(board, &Candidates::EMPTY, budget, visit);
        Ok(first(limit, |_| (), each)?.len())
    }

    /// Those changes, of one clue each, after which there is exactly one solution.
    pub fn making_unique(
        &mut self,
        clues: &Board,
        changes: Vec<Candidate>,
        budget: &mut Budget,
    ) -> Result<Vec<Candidate>, GaveUp> {
        let are_unique: Vec<bool> = if let Self::Classic = self {
            let clues = clues.filling().to_grid();
            let changed = |it: &Candidate| clues.with(it.cell, Some(it.digit));
            let verdicts = solve_many(&Vec::from_iter(changes.iter().map(changed)));
            verdicts.iter().map(|it| it.solution().is_some()).collect()
        } else {
            let is_unique = |it: &Candidate| {
                Ok(self.count(&clues.with(it.cell, Some(it.digit)), 2, budget)? == 1)
            };
            changes.iter().map(is_unique).collect::<Result<_, _>>()?
        };
        let kept = |(change, is_unique): (Candidate, bool)| is_unique.then_some(change);
        Ok(changes
            .into_iter()
            .zip(are_unique)
            .filter_map(kept)
            .collect())
    }
}
