//! The easiest proof by cases in a position.

use std::rc::Rc;

use super::board::Board;
use super::cover::{Choice, Cover};
use super::draft::Refutation;
use super::edit::Lead;
use super::prover::{Prover, within_limit};
use super::split::{LINE, Probe};
use super::steps::proof_by_cases;
use crate::logic::proof::{Cancelled, Watch};
use crate::logic::{Deduction, Position};

/// How many of the most promising candidates are refuted in full.
const TRIES: usize = 8;

/// Hardly any refutation is shorter. Candidates that would need a shorter one to win are not tried.
const FEW_LINES: u64 = 6;

/// How many splits the prover weighs at each turn.
const BREADTH: usize = 3;

/// The shortest refutation that it finds of any candidate, and one without nesting if there is one.
/// The position must have just this one solution, and no single or lock. A classic board always has a
/// proof. On another there is none if the budget is spent first.
pub fn easiest(
    position: &Position,
    solution: &crate::variant::Board,
    watch: Watch,
) -> Result<Option<Deduction>, Cancelled> {
    let cover = Cover::new(position.variant());
    let mut prover = Prover::new(&cover, position, solution.filling(), BREADTH, watch);
    let board = Board::new(&cover, position);
    let weight = |choice| weight(&board, choice);
    let mut choices = prover.false_choices();
    choices.sort_by_key(|&choice| weight(choice));
    let mut probes: Vec<(Probe, Choice)> = Vec::new();
    for alike in choices.chunk_by(|&one, &other| weight(one) == weight(other)) {
        let factor = weight(alike[0]) as u64;
        let hoped_for = Probe::Measured(FEW_LINES * LINE).times(factor);
        if probes.iter().any(|&(probe, _)| probe <= hoped_for) {
            break;
        }
        for &choice in alike {
            if probes.is_empty() || !prover.is_half_spent() {
                probes.push((prover.probe_at_start(choice).times(factor), choice));
            }
        }
    }
    probes.sort_by_key(|&(probe, _)| probe);
    if let Some((Probe::Measured(_), _)) = probes.first() {
        probes.retain(|(probe, _)| matches!(probe, Probe::Measured(_)));
    }
    probes.truncate(TRIES);

    let mut best: Option<Rc<Refutation>> = None;
    for (index, &(_, choice)) in probes.iter().enumerate() {
        if best.is_some() && prover.is_half_spent() {
            break;
        }
        prover.progress = index as f32 / probes.len() as f32;
        let limit = best.as_ref().map_or(usize::MAX, |best| {
            (best.length * weight(best.choice)).div_ceil(weight(choice))
        });
        if let Some(found) = within_limit(prover.refute_at_start(&Lead::about(choice, 0), limit))?
            && found.length < limit
        {
            best = Some(found);
        }
    }
    Ok(best.map(|best| proof_by_cases(&cover, position, &best)))
}

/// How many times a line counts in the refutation of a choice.
///
/// Other boards can have hundreds of false candidates that are quick to refute, and lead nowhere. One
/// that leaves its cell or a house with few choices is worth a longer proof.
fn weight(board: &Board, choice: Choice) -> usize {
    if board.cover.variant().is_classic() {
        return 1;
    }
    let constraints = board.cover.constraints(choice).iter();
    let rivals = constraints.map(|&(it, _)| board.size(it) - 1).min();
    rivals.unwrap_or(0).max(1).pow(2)
}
