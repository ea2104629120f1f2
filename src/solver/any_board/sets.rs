//! Cells that differ, and whose digits are one of a list of sets: a cage, or a renban.
//!
//! Each set has a vector lane, in which the cells' naked and hidden singles are worked out as if it
//! were the one. A digit stays if it does in some lane.

use std::borrow::Cow;
use std::sync::OnceLock;

use fearless_simd::prelude::*;
use fearless_simd::{mask16x16, u16x16};

use super::state::{Reason, State};
use crate::board::{Cell, CellSet, Digit, DigitSet, Size};
use crate::constraint::Unmet;
use crate::variant::Variant;

const LANES: usize = 16;

/// Sets of digits. The empty set fills the spare lanes.
type Lanes = [u16; LANES];

pub struct Sets {
    cells: Vec<Cell>,
    sets: Cow<'static, [Lanes]>,
}

impl Sets {
    /// The cells must be peers of each other, and each set must have a digit for each.
    pub fn new(cells: CellSet, sets: impl IntoIterator<Item = DigitSet>) -> Self {
        let mut lanes = Vec::new();
        sets.into_iter().for_each(|set| push(&mut lanes, set));
        let (cells, sets) = (cells.iter().collect(), lanes.into());
        Self { cells, sets }
    }

    /// The sets that add to `total`.
    pub fn adding_to(cells: CellSet, total: i32, size: Size) -> Self {
        static TABLES: [OnceLock<Vec<Vec<Vec<Lanes>>>>; Digit::COUNT] =
            [const { OnceLock::new() }; Digit::COUNT];
        let table = TABLES[size.get() - 1].get_or_init(|| by_count_and_total(size));
        let sets = table[cells.len()].get(total as usize);
        Self {
            cells: cells.iter().collect(),
            sets: sets.map_or(&[][..], Vec::as_slice).into(),
        }
    }

    /// How long narrowing takes, roughly.
    pub fn cost(&self) -> usize {
        8 + self.cells.len() * (1 + self.sets.len())
    }

    #[inline(always)]
    pub fn narrow<S: Simd>(
        &self,
        simd: S,
        id: u16,
        variant: &Variant,
        state: &mut State,
    ) -> Result<(), Unmet> {
        let reason = Reason::Propagator(id);
        let mut open = [(self.cells[0], DigitSet::EMPTY); Digit::COUNT + 1];
        let (mut count, mut settled) = (0, 0);
        for &cell in &self.cells {
            let digits = state.domain(cell);
            let is_open = digits.len() > 1;
            open[count] = (cell, digits);
            count += usize::from(is_open);
            settled |= if is_open { 0 } else { digits.0 };
        }
        let open = &open[..count];

        let zero = u16x16::splat(simd, 0);
        let settled = u16x16::splat(simd, settled);
        let mut kept = [zero; Digit::COUNT];
        let mut digits = [zero; Digit::COUNT];
        let (mut spared, mut is_met) = (zero, false);
        for lanes in self.sets.iter() {
            let sets = u16x16::load_array_ref(simd, lanes);
            let wanted = sets & !settled;
            let (mut singles, mut faults) = (zero, settled & !sets);
            for (digits, &(_, domain)) in digits.iter_mut().zip(open) {
                *digits = wanted & domain.0;
                let single = is_single(*digits).select(*digits, zero);
                faults |= singles & single;
                singles |= single;
            }
            let (mut once, mut twice, mut least) = (zero, zero, !zero);
            for digits in &mut digits[..count] {
                *digits = is_single(*digits).select(*digits, *digits & !singles);
                least = least.min(*digits);
                twice |= once & *digits;
                once |= *digits;
            }
            let is_alive = (faults | (once ^ wanted)).simd_eq(zero) & least.simd_ne(zero);
            for (kept, &digits) in kept.iter_mut().zip(&digits[..count]) {
                let hidden = digits & !twice;
                *kept |= is_alive.select(hidden.simd_eq(zero).select(digits, hidden), zero);
            }
            spared |= is_alive.select(!wanted, zero);
            is_met |= is_alive.any_true();
        }
        if !is_met {
            return state.keep_of_rest(self.cells[0], DigitSet::EMPTY, reason);
        }
        for (&kept, &(cell, _)) in kept.iter().zip(open) {
            state.keep_of_rest(cell, union(kept), reason)?;
        }

        // A digit that every set has leaves the cells that see all its places.
        for digit in DigitSet(!union(spared).0) {
            let mut seeing = state.now.places[digit.index()];
            for &(cell, _) in open {
                if state.domain(cell).contains(digit) {
                    seeing &= variant.peers(cell);
                }
            }
            for cell in seeing {
                state.keep(cell, DigitSet(!DigitSet::only(digit).0), reason)?;
            }
        }
        Ok(())
    }
}

/// Also true of no digit.
#[inline(always)]
fn is_single<S: Simd>(digits: u16x16<S>) -> mask16x16<S> {
    (digits & (digits - 1)).simd_eq(0)
}

#[inline(always)]
fn union<S: Simd>(sets: u16x16<S>) -> DigitSet {
    let (low, high) = sets.split();
    let mut all = low | high;
    all |= all.shift_elements_left::<4>(0);
    all |= all.shift_elements_left::<2>(0);
    all |= all.shift_elements_left::<1>(0);
    DigitSet(all[0])
}

fn push(lanes: &mut Vec<Lanes>, set: DigitSet) {
    match lanes
        .last_mut()
        .and_then(|last| last.iter_mut().find(|it| **it == 0))
    {
        Some(spare) => *spare = set.0,
        None => lanes.push(std::array::from_fn(
            |lane| if lane == 0 { set.0 } else { 0 },
        )),
    }
}

fn by_count_and_total(size: Size) -> Vec<Vec<Vec<Lanes>>> {
    let total = |set: DigitSet| set.iter().map(Digit::value).sum::<i32>() as usize;
    let mut table = vec![vec![Vec::new(); total(size.digits()) + 1]; size.get() + 1];
    for set in (1..=size.digits().0).map(DigitSet) {
        push(&mut table[set.len()][total(set)], set);
    }
    table
}
