//! Any constraint, by its own pruning, a lane at a time. It serves the rare ones, such as a sum that is
//! too great for a lane.

use fearless_simd::prelude::*;

use super::vector::{Boards, LANES, Vector, all, each_lane, lanes_with};
use crate::board::{Candidates, CellSet, DigitSet};
use crate::constraint::Constraint;

pub struct Plain {
    pub constraint: Constraint,
    pub cells: CellSet,
}

impl Plain {
    pub fn cost(&self) -> usize {
        LANES * (100 + 16 * self.constraint.cost())
    }

    #[inline(always)]
    pub fn narrow<S: Simd>(&self, simd: S, boards: &mut Boards<S>, live: Vector<S>) -> Vector<S> {
        let mut faults = all(simd, 0);
        for lane in each_lane(lanes_with(live)) {
            let mut domains = Candidates::from_fn(self.cells, |cell| DigitSet(boards[cell][lane]));
            match self.constraint.prune(&mut domains) {
                Ok(changed) => changed
                    .iter()
                    .for_each(|cell| boards[cell][lane] = domains[cell].0),
                Err(_) => faults[lane] = 1,
            }
        }
        faults
    }
}
