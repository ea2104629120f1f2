//! Cells that differ, and whose digits are one of a list of sets: a cage, or a renban.
//!
//! The cells' naked and hidden singles are worked out for each set, as if it were the one. A digit stays
//! if it does for some set. The cages in a sandwich's cases are too many for that, and are only narrowed
//! *roughly*, by all the sets that the cells can supply.

use fearless_simd::prelude::*;

use super::vector::{Boards, Tally, Vector, all, if_any, if_empty, if_single, lanes_with, union};
use crate::board::{Cell, CellMap, CellSet, Digit, DigitSet};

pub struct Cage {
    cells: Vec<Cell>,
    sets: Vec<DigitSet>,
    shadows: Vec<Shadow>,
    is_rough: bool,
}

/// Cells outside, which see all of the cage but the `unseen`. They lose the digits that the cage needs,
/// and cannot have there.
struct Shadow {
    cells: Vec<Cell>,
    unseen: Vec<Cell>,
}

impl Cage {
    /// It also narrows those of the `outside` cells that see two of its own.
    pub fn new(
        cells: CellSet,
        sets: Vec<DigitSet>,
        outside: CellSet,
        peers: &CellMap<CellSet>,
    ) -> Self {
        let (mut seeing, mut seeing_two) = (CellSet::EMPTY, CellSet::EMPTY);
        for cell in cells {
            seeing_two |= seeing & peers[cell];
            seeing |= peers[cell] & outside;
        }
        let mut shadows = Vec::new();
        while let Some(first) = seeing_two.first() {
            let unseen = cells - peers[first];
            let alike = seeing_two.filter(|cell| cells - peers[cell] == unseen);
            seeing_two -= alike;
            let [cells, unseen] = [alike, unseen].map(Vec::from_iter);
            shadows.push(Shadow { cells, unseen });
        }
        let cells = cells.iter().collect();
        Self {
            cells,
            sets,
            shadows,
            is_rough: false,
        }
    }

    /// It narrows no other cell.
    pub fn rough(cells: CellSet, sets: Vec<DigitSet>) -> Self {
        Self {
            cells: cells.iter().collect(),
            sets,
            shadows: Vec::new(),
            is_rough: true,
        }
    }

    pub fn cost(&self) -> usize {
        if self.is_rough {
            return 25 * self.cells.len() + 12 * self.sets.len();
        }
        let shadows = self
            .shadows
            .iter()
            .map(|it| 8 + 3 * it.cells.len() + it.unseen.len());
        self.cells.len() * (12 + 16 * self.sets.len()) + shadows.sum::<usize>()
    }

    #[inline(always)]
    pub fn narrow<S: Simd>(&self, simd: S, boards: &mut Boards<S>, live: Vector<S>) -> Vector<S> {
        // A few cells, if their number is known, stay in registers.
        let (is_met, spared) = match self.cells.len() {
            _ if self.is_rough => self.filter_sets(simd, boards),
            2 => self.try_sets::<S, 2>(simd, 2, boards, live),
            3 => self.try_sets::<S, 3>(simd, 3, boards, live),
            4 => self.try_sets::<S, 4>(simd, 4, boards, live),
            5 => self.try_sets::<S, 5>(simd, 5, boards, live),
            count => self.try_sets::<S, { Digit::COUNT }>(simd, count, boards, live),
        };
        for shadow in &self.shadows {
            let allowed = spared | union(simd, &shadow.unseen, boards);
            for &cell in &shadow.cells {
                boards[cell] &= allowed;
            }
        }
        !is_met
    }

    /// Returns what [`try_sets`](Self::try_sets) does.
    #[inline(always)]
    fn filter_sets<S: Simd>(&self, simd: S, boards: &mut Boards<S>) -> (Vector<S>, Vector<S>) {
        let zero = all(simd, 0);
        let (mut tally, mut settled, mut sum) = (Tally::new(simd), zero, zero);
        for &cell in &self.cells {
            let single = boards[cell] & if_single(boards[cell]);
            settled |= single;
            sum += single;
            tally.add(boards[cell]);
        }
        let (mut possible, mut spared) = (zero, zero);
        for set in &self.sets {
            let set = all(simd, set.0);
            let fits = if_empty(settled & !set | set & !tally.once);
            possible |= set & fits;
            spared |= !set & fits;
        }
        for &cell in &self.cells {
            let digits = boards[cell] & possible & (!settled | if_single(boards[cell]));
            let hidden = digits & !(tally.twice | spared);
            boards[cell] = hidden | digits & if_empty(hidden);
        }
        (if_any(possible) & if_empty(settled ^ sum), spared)
    }

    /// Returns the lanes where some set fits, and the digits that some such set lacks.
    #[inline(always)]
    fn try_sets<S: Simd, const ROOM: usize>(
        &self,
        simd: S,
        count: usize,
        boards: &mut Boards<S>,
        live: Vector<S>,
    ) -> (Vector<S>, Vector<S>) {
        let zero = all(simd, 0);
        let cells = &self.cells[..count];
        let [mut given, mut left, mut singles, mut kept] = [[zero; ROOM]; 4];
        let (mut settled, mut supplied) = (zero, zero);
        for index in 0..count {
            given[index] = boards[cells[index]];
            settled |= given[index] & if_single(given[index]);
            supplied |= given[index];
        }
        for digits in &mut given[..count] {
            *digits &= !settled | if_single(*digits);
        }

        let (mut is_met, mut spared) = (zero, zero);
        for set in &self.sets {
            let set = all(simd, set.0);
            if count > 3 && lanes_with(live & if_empty(settled & !set | set & !supplied)) == 0 {
                continue;
            }
            let (mut placed, mut sum) = (zero, zero);
            for index in 0..count {
                left[index] = given[index] & set;
                singles[index] = left[index] & if_single(left[index]);
                placed |= singles[index];
                sum += singles[index];
            }
            let (mut tally, mut least) = (Tally::new(simd), set);
            for index in 0..count {
                left[index] = left[index] & !placed | singles[index];
                tally.add(left[index]);
                least = least.min(left[index]);
            }
            let fits = if_any(least) & if_empty((placed ^ sum) | (set ^ tally.once));
            for index in 0..count {
                let hidden = left[index] & !tally.twice;
                kept[index] |= (hidden | left[index] & if_empty(hidden)) & fits;
            }
            is_met |= fits;
            spared |= fits & !set;
        }
        for index in 0..count {
            boards[cells[index]] = kept[index];
        }
        (is_met, spared)
    }
}
