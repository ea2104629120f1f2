//! A row of skyscrapers, by the two passes of [`crate::constraint::Skyline`].

use fearless_simd::prelude::*;

use super::vector::{Boards, Vector, all, if_any, if_empty};
use crate::board::{Cell, CellSet, Digit};

pub struct Skyline {
    /// From the nearest.
    pub cells: Vec<Cell>,
    pub open: CellSet,
    /// A bit for the number seen. The lowest is for one.
    pub seen: u16,
}

impl Skyline {
    /// In `hopeful`, a row stands for a cell and a column for the highest digit up to it. Each has the
    /// numbers seen from which the count can still come out right.
    #[inline(always)]
    pub fn narrow<S: Simd>(
        &self,
        simd: S,
        boards: &mut Boards<S>,
        hopeful: &mut Boards<S>,
    ) -> Vector<S> {
        let (zero, length) = (all(simd, 0), self.cells.len().min(Digit::COUNT));
        *hopeful.row_mut(length - 1) = [zero; Digit::COUNT];
        hopeful.row_mut(length - 1)[length - 1] = all(simd, self.seen);
        for index in (1..length).rev() {
            let digits = boards[self.cells[index]];
            let mut by_rising = zero;
            for highest in (0..length).rev() {
                let (bit, after) = (1 << highest, hopeful.row(index)[highest]);
                hopeful.row_mut(index - 1)[highest] =
                    by_rising >> 1 | after & if_any(digits & (bit - 1));
                by_rising |= after & if_any(digits & bit);
            }
        }

        let (mut reached, mut faults) = ([zero; Digit::COUNT], zero);
        for (index, &cell) in self.cells.iter().enumerate() {
            let (digits, mut kept) = (boards[cell], zero);
            // The numbers seen if this cell is higher than all before it.
            let mut if_rising = all(simd, (index == 0).into());
            for (highest, reached) in reached[..length].iter_mut().enumerate() {
                let (bit, hopeful) = (1 << highest, hopeful.row(index)[highest]);
                let lower = digits & (bit - 1);
                let hiding = *reached & hopeful & if_any(lower);
                let rising = if_rising & hopeful & if_any(digits & bit);
                kept |= lower & if_any(hiding) | if_any(rising) & bit;
                if_rising |= *reached << 1;
                *reached = hiding | rising;
            }
            faults |= if_empty(kept);
            if self.open.contains(cell) {
                boards[cell] = kept;
            }
        }
        faults
    }
}
