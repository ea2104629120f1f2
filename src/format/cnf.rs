//! A puzzle as clauses, in the DIMACS format that SAT solvers read.

use std::fmt::Write;

use super::error::InputFault;
use crate::board::{Candidate, Cell};
use crate::constraint::Constraint;
use crate::search::Subject;
use crate::solver::{Budget, Verdict, solve_within};
use crate::variant::Board;

/// Whether clauses can say all that a puzzle demands.
pub fn holds(clues: &Board) -> Result<(), InputFault> {
    let variant = clues.variant();
    let mut constraints = variant.constraints().iter();
    if let Some(&(rule, _)) = constraints.find(|(_, it)| !matches!(it, Constraint::Pair(_))) {
        return Err(InputFault::NotClauses(variant.full_name(rule)));
    }
    let is_unread = || solve_within(clues, &mut Budget::full()) == Verdict::Unknown;
    if variant.presentation().may_hold_a_rule() && is_unread() {
        let rules = "rules that are only in words or drawings";
        return Err(InputFault::NotClauses(rules.into()));
    }
    Ok(())
}

/// The file of a puzzle that this format [holds].
pub fn text(clues: &Board) -> String {
    let (side, clauses) = (clues.size().get(), clauses(clues));
    let variables = clues.size().candidate_count();
    let mut text = format!(
        "c Digit d at row r and column c, with r and c from 0, is variable (r*{side} + c)*{side} + d.\n\
         p cnf {variables} {}\n",
        clauses.len()
    );
    for clause in clauses {
        for literal in clause {
            let _ = write!(text, "{literal} ");
        }
        text += "0\n";
    }
    text
}

fn clauses(clues: &Board) -> Vec<Vec<i32>> {
    let (variant, digits) = (clues.variant(), clues.variant().digits());
    let variable = |candidate| clues.size().index_of(candidate) as i32 + 1;
    let not_both = |one, other| vec![-variable(one), -variable(other)];
    let candidates = |cell: Cell| Candidate::within(cell, digits);

    let mut clauses: Vec<Vec<i32>> = clues.digits().map(|clue| vec![variable(clue)]).collect();
    for subject in Subject::all_once(variant) {
        let options = subject.candidates(variant).into_iter();
        clauses.push(options.map(variable).collect());
    }
    for own @ Candidate { cell, digit } in variant.cells().iter().flat_map(candidates) {
        if !variant.allowed(cell).contains(digit) {
            clauses.push(vec![-variable(own)]);
        }
        let rivals = candidates(cell).chain(Candidate::across(variant.peers(cell), digit));
        let later = rivals.filter(|&rival| rival > own);
        clauses.extend(later.map(|rival| not_both(own, rival)));
    }
    for (_, constraint) in variant.constraints() {
        let Constraint::Pair(pair) = constraint else {
            unreachable!("the format does not hold the puzzle");
        };
        for first in candidates(pair.cells[0]) {
            let seconds = Candidate::within(pair.cells[1], digits - pair.partners(first.digit));
            clauses.extend(seconds.map(|second| not_both(first, second)));
        }
    }
    clauses
}
