//! What a puzzle with one solution can do without.

use super::parts::{Parts, without_rules};
use crate::board::CellSet;
use crate::generate::{Symmetry, stays_unique, without_clues};
use crate::rules::Rule;
use crate::solver::{Budget, GaveUp, Solver};
use crate::variant::Board;

/// The clues that can be spared, each by itself, in a puzzle that has one solution.
///
/// # Errors
/// If the budget runs out first.
pub fn spare_clues(clues: &Board, budget: &mut Budget) -> Result<CellSet, GaveUp> {
    let solver = &mut Solver::new(clues.variant());
    let mut spare = CellSet::EMPTY;
    for cell in clues.filled() {
        if stays_unique(solver, clues, &clues.with(cell, None), budget)? {
            spare.insert(cell);
        }
    }
    Ok(spare)
}

/// The clues and rules that can be spared, each by itself, in a puzzle that has just this solution.
///
/// # Errors
/// If the budget runs out first.
pub fn spare(clues: &Board, solution: &Board, budget: &mut Budget) -> Result<Parts, GaveUp> {
    let mut rules = Vec::new();
    for rule in clues.variant().rules() {
        if spared(rule, clues, solution, budget)?.is_some() {
            rules.push(rule.clone());
        }
    }
    let clues = spare_clues(clues, budget)?;
    Ok(Parts { clues, rules })
}

/// A puzzle that has just this solution, with nothing left to spare. Clues go before rules, in symmetric sets.
///
/// # Errors
/// If the budget runs out first.
pub fn minimised(
    clues: &Board,
    solution: &Board,
    symmetry: Symmetry,
    budget: &mut Budget,
) -> Result<Board, GaveUp> {
    let mut puzzle = clues.clone();
    // One round is not always enough: a dot can go only after the rule that all dots are given.
    loop {
        let solver = &mut Solver::new(puzzle.variant());
        for orbit in symmetry.orbits(puzzle.size()) {
            let fewer = without_clues(&puzzle, orbit);
            if fewer != puzzle && stays_unique(solver, &puzzle, &fewer, budget)? {
                puzzle = fewer;
            }
        }
        let before = puzzle.variant().clone();
        for rule in before.rules() {
            puzzle = spared(rule, &puzzle, solution, budget)?.unwrap_or(puzzle);
        }
        if *puzzle.variant() == before {
            return Ok(puzzle);
        }
    }
}

/// The puzzle without a rule, if it has the same one solution.
fn spared(
    rule: &Rule,
    clues: &Board,
    solution: &Board,
    budget: &mut Budget,
) -> Result<Option<Board>, GaveUp> {
    let fewer = without_rules(clues, std::slice::from_ref(rule));
    let found = crate::solver::solutions_within(&fewer, 2, budget)?;
    let is_same = matches!(&found[..], [only] if only.filling() == solution.filling());
    Ok(is_same.then_some(fewer))
}
