//! A fast path for `forward` alone, on a board of rows, columns and regions. It takes the same steps
//! as the general search, and spares each the tests for all the other switches.

use super::Textbook;
use super::domains::Failure;
use crate::board::DigitSet;
use crate::search::Step;

impl Textbook {
    #[inline(always)]
    pub(super) fn forward_step(&mut self) -> Step {
        let follows_failure = self.failure.take().is_some();
        let cell = self.trail.current_cell();
        let step = self.trail.step();
        let depth = self.trail.depth();
        self.dead_end = None;
        if let Step::Placed(placement) = step {
            self.board.set(cell, Some(placement.digit));
            self.domains.strike(&self.board, depth, placement);
            let next = self.order.cell_at_depth(depth);
            let wiped_out = self.domains.wiped_out(depth);
            if wiped_out.is_empty() {
                self.trail.enter(next, self.trail.missing_from_houses(next));
            } else {
                self.failure = Some(Failure::WipeOut(wiped_out));
                self.trail.enter(next, DigitSet::EMPTY);
            }
            return step;
        }
        if !follows_failure {
            self.dead_end = Some(cell);
        }
        if let Step::TookBack(placement) = step {
            self.board.set(placement.cell, None);
            self.domains.restore(&self.board, depth, placement);
        }
        step
    }
}
