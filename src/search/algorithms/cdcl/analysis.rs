//! From a conflict back to the clause that it teaches.
//!
//! ```text
//! cut = the literals that made the clause false
//! while more than one literal of the cut is of the latest level:
//!     replace the newest by the literals that forced it
//! ```
//!
//! The one that remains is the first *unique implication point* (UIP): every path from the latest
//! decision to the conflict goes through it. Without the levels after the cut's next newest literal,
//! the clause forces the opposite of the UIP.
//!
//! The clause is then shrunk: a digit takes the place of two or more candidates that it struck.

use std::collections::BTreeSet;

use super::assignment::{Antecedent, Assignment};
use crate::search::{Clause, Conflict, Implication, ImplicationGraph, Literal, Origin};

/// The graph of a conflict whose `causes` are at these positions, with the clause that it teaches,
/// whose origin is `lesson`. There is none if no decision is to blame.
pub fn of_conflict(
    assignment: &Assignment,
    of: Origin,
    causes: &[usize],
    lesson: Origin,
) -> Option<ImplicationGraph> {
    let level_at = |position: &usize| assignment[*position].level;
    let mut cut: BTreeSet<usize> = causes.iter().copied().collect();
    let mut resolved = Vec::new();
    let (uip, jump_to) = loop {
        let newest = cut.pop_last()?;
        let next_level = cut.last().map_or(0, level_at);
        if next_level < level_at(&newest) {
            break (newest, next_level);
        }
        let causes = assignment.causes(newest);
        cut.extend(&causes);
        resolved.push((newest, causes));
    };
    let mut cut = shrunk(&cut, assignment);
    cut.insert(uip);

    let nodes = |causes: &[usize]| literals_at(&folded(causes, &cut, assignment), assignment);
    let implication = |(position, causes): &(usize, Vec<usize>)| {
        implication(*position, nodes(causes), assignment)
    };
    let literals = cut.iter().map(|&it| !assignment[it].literal).collect();
    let clause = Clause {
        literals,
        origin: lesson,
    };
    Some(ImplicationGraph {
        premises: premises(&cut, assignment),
        implied: resolved.iter().rev().filter_map(implication).collect(),
        conflict: Some(Conflict {
            of,
            causes: nodes(causes),
            jump_to,
        }),
        clause: Some(clause.into()),
        level: assignment.level(),
    })
}

/// The graph of one literal and its causes.
pub fn of_literal(assignment: &Assignment, position: usize) -> ImplicationGraph {
    let (causes, clause) = match &assignment[position].antecedent {
        Antecedent::Decision(_) => ([position].into(), None),
        Antecedent::Clause(clause) if matches!(clause.origin, Origin::Learned { .. }) => {
            let causes = assignment.causes(position).into_iter().collect();
            (causes, Some(clause.clone()))
        }
        _ => {
            let causes = assignment.causes(position);
            (folded(&causes, &BTreeSet::new(), assignment), None)
        }
    };
    let literals = literals_at(&causes, assignment);
    ImplicationGraph {
        premises: premises(&causes, assignment),
        implied: Vec::from_iter(implication(position, literals, assignment)),
        conflict: None,
        clause,
        level: assignment.level(),
    }
}

/// The position of the digit that struck the candidate at a position, or else that position.
fn striker(position: usize, assignment: &Assignment) -> usize {
    match assignment[position].antecedent {
        Antecedent::Rival(rival) => assignment.position_of(rival).unwrap_or(position),
        _ => position,
    }
}

/// A digit and the candidates that it strikes are next to each other in the assignment.
fn shrunk(cut: &BTreeSet<usize>, assignment: &Assignment) -> BTreeSet<usize> {
    let positions = Vec::from_iter(cut.iter().copied());
    let striker = |position: &usize| striker(*position, assignment);
    let one_for_all = |group: &[usize]| match group {
        [only] => *only,
        _ => striker(&group[0]),
    };
    let groups = positions.chunk_by(|one, other| striker(one) == striker(other));
    groups.map(one_for_all).collect()
}

/// The same causes, but that a digit stands for each candidate that it struck, unless that is `kept`.
fn folded(causes: &[usize], kept: &BTreeSet<usize>, assignment: &Assignment) -> BTreeSet<usize> {
    let node = |&position: &usize| match kept.contains(&position) {
        true => position,
        false => striker(position, assignment),
    };
    causes.iter().map(node).collect()
}

/// There is none for a decision, nor for a candidate that a digit struck.
fn implication(
    position: usize,
    causes: Vec<Literal>,
    assignment: &Assignment,
) -> Option<Implication> {
    let assigned = &assignment[position];
    Some(Implication {
        literal: assigned.literal,
        by: assigned.antecedent.origin(assignment.board().variant())?,
        causes,
    })
}

fn literals_at(positions: &BTreeSet<usize>, assignment: &Assignment) -> Vec<Literal> {
    positions.iter().map(|&it| assignment[it].literal).collect()
}

fn premises(positions: &BTreeSet<usize>, assignment: &Assignment) -> Vec<(Literal, usize)> {
    let assigned = positions.iter().map(|&position| &assignment[position]);
    assigned.map(|it| (it.literal, it.level)).collect()
}
