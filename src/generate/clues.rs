//! Takes clues away from a solved board.

use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::Symmetry;
use crate::board::Candidate;
use crate::solver::{Budget, GaveUp, Solver};
use crate::variant::Board;

/// Takes clues away in random order, an orbit at a time, wherever the solution stays unique.
pub fn remove_clues(
    solution: &Board,
    symmetry: Symmetry,
    random: &mut ChaCha8Rng,
    budget: &mut Budget,
) -> Result<Board, GaveUp> {
    let mut orbits = symmetry.orbits(solution.size());
    orbits.shuffle(random);

    let mut solver = Solver::new(solution.variant());
    let mut clues = solution.clone();
    for orbit in orbits {
        orbit.iter().for_each(|cell| clues.set(cell, None));
        // A second solution would have to differ in a cell that has just been emptied.
        for clue in solution
            .digits()
            .filter(|it: &Candidate| orbit.contains(it.cell))
        {
            if solver.is_solvable_without(&clues, clue, budget)? {
                orbit
                    .iter()
                    .for_each(|cell| clues.set(cell, solution.get(cell)));
                break;
            }
        }
    }
    Ok(clues)
}
