//! Takes clues away from a solved board.
//!
//! Only the solver's answers count, never which solution it meets or how soon, so its tuning does not
//! change what a seed gives.

use super::cut::{self, Cut};
use crate::board::{Candidate, CellSet};
use crate::logic::{self, Level};
use crate::solver::{Budget, GaveUp, Solver};
use crate::variant::Board;

/// Most second solutions are met within this many nodes, which is quicker than failing to deduce the first.
const NODES_OF_A_GLANCE: u64 = 1_000;

/// A puzzle with one solution, on its way to having few clues.
pub struct Draft<'a> {
    pub puzzle: Board,
    solution: &'a Board,
    /// For the puzzle's variant.
    solver: Solver,
    go_on: &'a dyn Fn() -> bool,
}

impl<'a> Draft<'a> {
    /// `go_on` is asked before each slow step.
    pub fn new(solution: &'a Board, go_on: &'a dyn Fn() -> bool) -> Self {
        Self {
            puzzle: solution.clone(),
            solver: Solver::new(solution.variant()),
            solution,
            go_on,
        }
    }

    /// Makes each cut in turn after which the puzzle has one solution, and is no harder than any `level`.
    ///
    /// The first cuts nearly all stand, so they are tried many at a time.
    pub fn thin(&mut self, mut cuts: &[Cut], level: Option<Level>) -> Result<(), GaveUp> {
        let mut batch = cuts.len().div_ceil(2);
        while !cuts.is_empty() {
            let (now, later) = cuts.split_at(batch.min(cuts.len()));
            if self.try_cuts(now, level)? || batch == 1 {
                cuts = later;
            } else {
                batch = now.len().div_ceil(2);
            }
        }
        Ok(())
    }

    /// Makes cuts one at a time, until the puzzle is of this level.
    pub fn harden(&mut self, cuts: &[Cut], level: Level) -> Result<(), GaveUp> {
        let ceiling = Some(level).filter(|&level| level < Level::Extreme);
        let mut is_reached = logic::level_of(&self.puzzle) == level;
        for cut in cuts.chunks(1) {
            if !is_reached && self.try_cuts(cut, ceiling)? {
                is_reached = logic::level_of(&self.puzzle) == level;
            }
        }
        Ok(())
    }

    /// Says whether the cuts stand.
    fn try_cuts(&mut self, cuts: &[Cut], level: Option<Level>) -> Result<bool, GaveUp> {
        let Some(fewer) = cut::after(cuts, &self.puzzle, self.solution) else {
            return Ok(false);
        };
        let is_same_variant = fewer.variant() == self.puzzle.variant();
        let mut other = (!is_same_variant).then(|| Solver::new(fewer.variant()));
        let solver = other.as_mut().unwrap_or(&mut self.solver);
        let mut is_unique = |budget: Budget<'a>| {
            stays_unique(
                solver,
                &self.puzzle,
                &fewer,
                &mut budget.watched(self.go_on),
            )
        };
        let stands = match level {
            None => is_unique(Budget::full())?,
            Some(_) if !(self.go_on)() => return Err(GaveUp),
            Some(level) => {
                let glance = is_unique(Budget::of(NODES_OF_A_GLANCE));
                // Some techniques assume one solution, so deducing it does not prove that.
                glance != Ok(false)
                    && logic::rate_up_to(&fewer, level.ceiling()).is_some()
                    && glance.or_else(|_| is_unique(Budget::full()))?
            }
        };
        if stands {
            self.puzzle = fewer;
            if let Some(other) = other {
                self.solver = other;
            }
        }
        Ok(stands)
    }
}

/// The board with these cells emptied.
pub fn without_clues(board: &Board, cells: CellSet) -> Board {
    let mut fewer = board.clone();
    for cell in cells & board.filled() {
        fewer.set(cell, None);
    }
    fewer
}

/// Whether a puzzle that has one solution still has one with `fewer` clues or rules. The solver is for `fewer`.
pub fn stays_unique(
    solver: &mut Solver,
    puzzle: &Board,
    fewer: &Board,
    budget: &mut Budget,
) -> Result<bool, GaveUp> {
    // If just one clue has gone, a second solution would have to differ from it.
    if let Some(cell) = (puzzle.filled() - fewer.filled()).single()
        && let Some(digit) = puzzle.get(cell)
        && fewer.variant() == puzzle.variant()
    {
        return Ok(!solver.is_solvable_without(fewer, Candidate::new(cell, digit), budget)?);
    }
    Ok(solver.count(fewer, 2, budget)? == 1)
}
