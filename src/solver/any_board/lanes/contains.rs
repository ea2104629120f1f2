//! Digits that must be among some cells.

use fearless_simd::prelude::*;

use super::vector::{Boards, Vector, all, if_any, if_empty};
use crate::board::{Candidates, Cell, CellSet, DigitSet};
use crate::constraint;

pub struct Contains {
    pub cells: Vec<Cell>,
    /// So many of the cells must hold one of these digits.
    pub needs: Vec<(u16, DigitSet)>,
}

impl Contains {
    pub fn new(contains: &constraint::Contains, domains: &Candidates, open: CellSet) -> Self {
        let mut wanted = contains.digits.clone();
        for settled in (contains.cells - open).iter().map(|cell| domains[cell]) {
            if let Some(place) = wanted.iter().position(|&digit| settled.contains(digit)) {
                wanted.remove(place);
            }
        }
        let need = |digits: DigitSet| {
            let times = wanted
                .iter()
                .filter(|&&digit| digits.contains(digit))
                .count();
            (times as u16, digits)
        };
        let listed: DigitSet = wanted.iter().copied().collect();
        Self {
            cells: Vec::from_iter(contains.cells & open),
            needs: listed
                .iter()
                .map(DigitSet::only)
                .chain([listed])
                .map(need)
                .collect(),
        }
    }

    #[inline(always)]
    pub fn narrow<S: Simd>(&self, simd: S, boards: &mut Boards<S>) -> Vector<S> {
        let mut faults = all(simd, 0);
        for &(needed, DigitSet(digits)) in &self.needs {
            let mut spare = all(simd, needed.wrapping_neg());
            for &cell in &self.cells {
                spare -= if_any(boards[cell] & digits);
            }
            // Its sign.
            faults |= spare >> 15;
            let allowed = if_any(spare) | digits;
            for &cell in &self.cells {
                let given = boards[cell];
                boards[cell] = given & (allowed | if_empty(given & digits));
            }
        }
        faults
    }
}
