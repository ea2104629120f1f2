//! The solver for any board. Two searches take turns, and the first to finish has the answer.
//!
//! [`learning`] works on one board, and learns a clause from each dead end. It costs little to begin,
//! so it goes first, and most boards need no more. It also sees through the sparse boards on which
//! backtracking fails for one reason again and again.
//!
//! [`lanes`] backtracks on sixteen branches at once, and meets dead ends several times as fast. It
//! keeps on while its end is in sight. Otherwise the other has a turn, and it starts again, with what it
//! has found out about where to guess.
//!
//! [`model`] is what is set up once for a variant.
//!
//! The hot code is `#[inline(always)]`: only when inlined into the dispatch is it compiled for the
//! chosen instruction set.

mod lanes;
mod learning;
mod model;
mod solutions;

use fearless_simd::prelude::*;

pub use model::Model;

use super::visit::Visit;
use super::{Budget, GaveUp};
use crate::board::Candidates;
use crate::variant::Board;
use lanes::Lanes;
use learning::Learner;
use solutions::{Solutions, Stop};

/// The dead ends and solutions of each search's first turn. The turns of the lanes double.
const FIRST_LEARNING: usize = 30;
const FIRST_IN_LANES: usize = 50;

/// The lanes meet this many dead ends for each that is learned from. A clause that comes from a sum
/// names nearly all its cells' digits, and seldom applies again, so then they meet more.
const LANES_PER_LEARNED: usize = 32;
const LANES_PER_LEARNED_SUM: usize = 256;

/// Hands `visit` each solution that has none of the `forbidden` digits in the empty cells, until it says
/// to stop.
#[inline(always)]
pub fn each_solution<S: Simd>(
    simd: S,
    model: &Model,
    board: &Board,
    forbidden: &Candidates,
    budget: &mut Budget,
    visit: &mut Visit,
) -> Result<(), GaveUp> {
    // This pays for setting up.
    budget.spend(model.variant.size().get() as u64)?;
    let Some(learner) = Learner::new(model, board, forbidden) else {
        return Ok(());
    };
    let solutions = &mut Solutions::new(board, visit);
    match take_turns(simd, model, learner, budget, solutions) {
        Err(Stop::GaveUp) => Err(GaveUp),
        Err(Stop::Finished) | Ok(()) => Ok(()),
    }
}

#[inline(always)]
fn take_turns<S: Simd>(
    simd: S,
    model: &Model,
    mut learner: Learner,
    budget: &mut Budget,
    solutions: &mut Solutions,
) -> Result<(), Stop> {
    learner.run(simd, FIRST_LEARNING, budget, solutions)?;
    let mut lanes = Lanes::new(simd, model, learner.root(), budget)?;
    let mut turn = FIRST_IN_LANES;
    loop {
        lanes.run(turn, budget, solutions)?;
        if solutions.may_repeat() && !lanes.is_end_in_sight() {
            let ratio = match learner.is_about_sums() {
                true => LANES_PER_LEARNED_SUM,
                false => LANES_PER_LEARNED,
            };
            learner.run(simd, turn / ratio, budget, solutions)?;
            lanes.restart(learner.root());
        }
        turn = turn.saturating_mul(2);
    }
}
