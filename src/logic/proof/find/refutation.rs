//! The way from one wrong digit to a dead end.

use std::rc::Rc;

use super::cover::Cover;
use super::draft::Refutation;
use super::edit::Lead;
use super::prover::{Prover, within_limit};
use super::steps::proof_by_cases;
use crate::board::Candidate;
use crate::logic::proof::{Cancelled, Watch};
use crate::logic::{Deduction, Position};
use crate::variant::Board;

/// How many times the digit is refuted. Each try breaks its ties in another way.
const TRIES: u64 = 16;

/// How many splits the prover weighs at each turn.
const BREADTH: usize = 3;

/// The shortest refutation that it finds of a candidate that no solution has. The position must allow
/// `solution`, and may still have singles. There is none if the budget is spent first.
pub fn refutation(
    position: &Position,
    solution: &Board,
    wrong: Candidate,
    watch: Watch,
) -> Result<Option<Deduction>, Cancelled> {
    let cover = Cover::new(position.variant());
    let mut prover = Prover::new(&cover, position, solution.filling(), BREADTH, watch);
    let mut best: Option<Rc<Refutation>> = None;
    for seed in 0..TRIES {
        if best.is_some() && prover.is_half_spent() {
            break;
        }
        prover.progress = seed as f32 / TRIES as f32;
        let limit = best.as_ref().map_or(usize::MAX, |best| best.length);
        let attempt = prover.refute_unsettled(&Lead::about(wrong.into(), seed), limit);
        if let Some(found) = within_limit(attempt)?
            && found.length < limit
        {
            best = Some(found);
        }
    }
    Ok(best.map(|best| proof_by_cases(&cover, position, &best)))
}
