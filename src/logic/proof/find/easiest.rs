//! The easiest proof by cases in a position.

use std::rc::Rc;

use super::cover::Cover;
use super::draft::Refutation;
use super::edit::Lead;
use super::prover::{Prover, within_limit};
use super::split::Probe;
use super::steps::proof_by_cases;
use crate::Board;
use crate::logic::proof::{Cancelled, Watch};
use crate::logic::{Deduction, Position};

/// How many of the most promising candidates are refuted in full.
const TRIES: usize = 8;

/// How many splits the prover weighs at each turn.
const BREADTH: usize = 3;

/// The shortest refutation that it finds of any candidate, and one without nesting if there is one.
/// The position must have just this one solution, and no single or lock. A classic board always has a
/// proof. On another there is none if the budget is spent first.
pub fn easiest(
    position: &Position,
    solution: &Board,
    watch: Watch,
) -> Result<Option<Deduction>, Cancelled> {
    let cover = Cover::new(position.variant());
    let mut prover = Prover::new(&cover, position, solution.filling(), BREADTH, watch);
    let mut probes = prover.probe_all();
    probes.sort_by_key(|&(probe, _)| probe);
    if let Some((Probe::Measured(_), _)) = probes.first() {
        probes.retain(|(probe, _)| matches!(probe, Probe::Measured(_)));
    }
    probes.truncate(TRIES);

    let mut best: Option<Rc<Refutation>> = None;
    for (index, &(_, choice)) in probes.iter().enumerate() {
        prover.progress = index as f32 / probes.len() as f32;
        let limit = best.as_ref().map_or(usize::MAX, |best| best.length);
        if let Some(found) = within_limit(prover.refute_at_start(&Lead::about(choice, 0), limit))?
            && found.length < limit
        {
            best = Some(found);
        }
    }
    Ok(best.map(|best| proof_by_cases(&cover, position, &best)))
}
