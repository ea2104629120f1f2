//! Writes a forcing chain of the ladder as a proof.
//!
//! A chain is a graph of claims, which may go on past a dead end until two of them clash. Its proof
//! makes the same placements on a real board, stops at the first dead end, and keeps what it needs.

use super::board::Board;
use super::cover::{Choice, Constraint, Cover};
use super::draft::{Draft, prune, write};
use crate::board::{Candidate, DigitSet};
use crate::logic::deduction::{Branch, Claim, Pattern};
use crate::logic::proof::{Case, Line, Proof};
use crate::logic::{Deduction, Position};

/// A step of the ladder with its proof, if it is Nishio or a forcing chain.
pub fn with_proof(position: &Position, mut step: Deduction) -> Deduction {
    let conclusion = match (step.placement, step.eliminations.first()) {
        (Some(placement), _) => Claim::on(placement),
        (None, Some(&elimination)) => Claim::off(elimination),
        (None, None) => return step,
    };
    let cover = || Cover::new(position.variant());
    let lines = match &step.pattern {
        Pattern::Contradiction { branch, .. } => {
            let refuted = case(&Board::new(&cover(), position), branch, conclusion);
            vec![Line::Suppose(refuted)]
        }
        Pattern::Cases { branches, .. } => {
            by_cases(&Board::new(&cover(), position), branches, conclusion)
        }
        _ => return step,
    };
    step.proof = Some(Proof::new(position, lines));
    step
}

fn by_cases(board: &Board, branches: &[Branch], conclusion: Claim) -> Vec<Line> {
    let cases: Vec<_> = branches
        .iter()
        .map(|branch| case(board, branch, conclusion))
        .collect();
    if cases.iter().all(|case| case.fails()) {
        return vec![Line::Suppose(one_by_one(board, branches, conclusion))];
    }
    let mut lines = vec![Line::Cases(cases)];
    // Cases only rule candidates out, which leaves the placement alone in its cell.
    if conclusion.holds {
        lines.push(Line::OnlyDigit(conclusion.candidate));
    }
    lines
}

/// Refutes the opposite of the conclusion where every case fails, as on a board with no solution.
fn one_by_one(start: &Board, branches: &[Branch], conclusion: Claim) -> Case {
    let mut board = start.clone();
    assume(&mut board, conclusion.opposite());
    let mut lines = Vec::new();
    for branch in branches {
        let Claim { candidate, holds } = branch.assumption;
        if board.dead_end().is_some() {
            break;
        }
        if board.stands(candidate.into()) {
            lines.push(Line::Suppose(case(&board, branch, conclusion)));
            assume(&mut board, branch.assumption.opposite());
        } else if board.is_placed(candidate.into()) == holds {
            // This case is the one that is left, so its lines need no supposition.
            lines.extend(write(&board, &consequences(&board, branch, conclusion)));
            return supposing(conclusion.opposite(), lines);
        }
    }
    lines.extend(
        board
            .dead_end()
            .map(|empty| Line::DeadEnd(board.cover.contradiction(empty))),
    );
    supposing(conclusion.opposite(), lines)
}

fn case(start: &Board, branch: &Branch, conclusion: Claim) -> Case {
    let mut board = start.clone();
    assume(&mut board, branch.assumption);
    let lines = write(&board, &consequences(&board, branch, conclusion));
    supposing(branch.assumption, lines)
}

fn supposing(Claim { candidate, holds }: Claim, lines: Vec<Line>) -> Case {
    Case {
        candidate,
        holds,
        lines,
    }
}

fn assume(board: &mut Board, claim: Claim) {
    if claim.holds {
        board.place(claim.candidate.into(), &mut ());
    } else {
        board.remove(claim.candidate.into(), &mut ());
    }
}

/// The lines from a board with the branch's assumption to a dead end or, without one, the conclusion.
fn consequences(start: &Board, branch: &Branch, conclusion: Claim) -> Vec<Draft> {
    let mut board = start.clone();
    let mut lines = Vec::new();
    for link in branch.links.iter().filter(|link| link.effect.holds) {
        if board.dead_end().is_some() {
            break;
        }
        let choice = Choice::from(link.effect.candidate);
        let cause = Choice::from(link.cause.candidate);
        let mut constraints = start
            .cover
            .constraints(choice)
            .iter()
            .map(|&(constraint, _)| constraint);
        let is_reason =
            |&reason: &Constraint| start.cover.meets(cause, reason) && board.size(reason) == 1;
        if board.stands(choice)
            && let Some(reason) = constraints.find(is_reason)
        {
            lines.push(Draft::Single(reason, choice));
            board.place(choice, &mut ());
        }
    }
    let dead_end = board.dead_end();
    lines.extend(dead_end.map(Draft::DeadEnd));

    let Candidate { cell, digit } = conclusion.candidate;
    let is_reached = |board: &Board| {
        if conclusion.holds {
            board.digits(cell) == DigitSet::only(digit)
        } else {
            !board.digits(cell).contains(digit)
        }
    };
    prune(start, &mut lines, &|board| {
        dead_end.is_some() || is_reached(board)
    });
    lines
}
