//! The solver for one board: a depth-first search that propagates before every guess.
//!
//! ```text
//! until enough solutions are found:
//!     propagate: apply singles, locked candidates and the triad rule until none applies
//!     if the board is stalled:
//!         choose a cell with few candidates, and its lowest digit
//!         push the board with that digit ruled out, and go on with it placed
//!     otherwise:
//!         record the board if it is solved
//!         pop a board, or stop if none is left
//! ```
//!
//! [`layout`] says how a board is held as bits, [`propagate`] has the rules, and [`guess`] the
//! choice of cell.
//!
//! Whatever touches a vector is `#[inline(always)]`: only when inlined into the dispatch is it
//! compiled for the chosen instruction set.

mod guess;
mod layout;
mod propagate;
mod triads;

use fearless_simd::prelude::*;

pub use layout::Start;

use super::visit::Visit;
use super::{Budget, GaveUp};
use crate::board::Grid;
use guess::Guesser;
use propagate::Progress;

/// Room for this many open guesses is made at the first, so that the stack seldom has to grow.
const STACK_ROOM: usize = 32;

/// Hands `visit` each solution, until it says to stop.
#[inline(always)]
pub fn each_solution<S: Simd>(
    simd: S,
    start: &Start,
    budget: &mut Budget,
    visit: &mut Visit<Grid>,
) -> Result<(), GaveUp> {
    let mut places = start.places(simd);
    let mut untried = Vec::new();
    let mut guesser = Guesser::new();
    loop {
        match propagate::propagate(simd, &mut places) {
            Progress::Stalled => {
                if untried.capacity() == 0 {
                    untried.reserve(STACK_ROOM);
                }
                untried.push(guesser.guess(simd, &mut places));
                continue;
            }
            Progress::Solved if visit(&layout::solution(&places)).is_break() => return Ok(()),
            Progress::Solved => {}
            Progress::Dead => guesser.count_dead_end(),
        }
        let Some(next) = untried.pop() else {
            return Ok(());
        };
        places = next;
        budget.watch()?;
    }
}
