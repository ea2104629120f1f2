//! What the digits of one cell allow in others.

use fearless_simd::prelude::*;

use super::vector::{Boards, Vector, all, if_empty, if_single, look_up};
use crate::board::{Cell, DigitSet, Size};

/// Cells that all go with one cell in the same way.
pub struct Links {
    pub from: Cell,
    pub to: Vec<Cell>,
    pub relation: Relation,
}

pub enum Relation {
    Differ,
    /// For each three digits, what each set of them allows: eight low bytes, and then eight high ones.
    Tables(Vec<[u8; 16]>),
}

impl Relation {
    /// `allowed` gives the digits that go with any of a set.
    pub fn new(size: Size, allowed: impl Fn(DigitSet) -> DigitSet) -> Self {
        let byte = |lowest: usize, place: usize| {
            let digits = DigitSet((place as u16 % 8) << lowest);
            allowed(digits).0.to_le_bytes()[place / 8]
        };
        let table = |lowest| std::array::from_fn(|place| byte(lowest, place));
        Self::Tables((0..size.get()).step_by(3).map(table).collect())
    }
}

impl Links {
    #[inline(always)]
    pub fn narrow<S: Simd>(&self, simd: S, boards: &mut Boards<S>) -> Vector<S> {
        let mut digits = boards[self.from];
        let mut allowed = all(simd, 0);
        match &self.relation {
            Relation::Differ => allowed = !(digits & if_single(digits)),
            Relation::Tables(tables) => {
                for table in tables {
                    allowed |= look_up(table, ((digits & 7) * 0x0101) | 0x0800);
                    digits >>= 3;
                }
            }
        }
        let mut least = all(simd, 1);
        for &cell in &self.to {
            boards[cell] &= allowed;
            least = least.min(boards[cell]);
        }
        if_empty(least)
    }
}
