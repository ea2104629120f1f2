//! Naked and hidden singles.

use fearless_simd::prelude::*;

use super::vector::{Boards, Tally, Vector, all, if_empty, if_single};
use crate::board::{Cell, DigitSet};

/// The open cells of a house, and the digits that they must hold.
pub struct House {
    pub cells: Vec<Cell>,
    pub digits: DigitSet,
}

impl House {
    #[inline(always)]
    pub fn narrow<S: Simd>(
        &self,
        simd: S,
        boards: &mut Boards<S>,
        room: &mut Boards<S>,
    ) -> Vector<S> {
        let room = room.row_mut(0);
        let mut tally = Tally::new(simd);
        let (mut singles, mut sum) = (all(simd, 0), all(simd, 0));
        for (&cell, single) in self.cells.iter().zip(&mut *room) {
            let digits = boards[cell];
            *single = digits & if_single(digits);
            singles |= *single;
            sum += *single;
            tally.add(digits);
        }
        // Two cells with the same single add to more than their union.
        let mut faults = (singles ^ sum) | (tally.once ^ self.digits.0);
        let mut least = all(simd, 1);
        for (&cell, &single) in self.cells.iter().zip(&*room) {
            let digits = boards[cell] & !singles | single;
            let hidden = digits & !tally.twice;
            least = least.min(digits);
            faults |= hidden & (hidden - 1);
            boards[cell] = hidden | digits & if_empty(hidden);
        }
        faults | if_empty(least)
    }
}
