//! Narrows the cells of a cage, or a renban.
//!
//! Each set has a vector lane, in which the cells' naked and hidden singles are worked out as if it
//! were the one. A digit stays if it does in some lane.

use fearless_simd::prelude::*;
use fearless_simd::{mask16x16, u16x16};

use super::state::{Reason, State};
use crate::board::{Cell, Digit, DigitSet};
use crate::constraint::Unmet;
use crate::solver::any_board::model::Sets;
use crate::variant::Variant;

impl Sets {
    #[inline(always)]
    pub(super) fn narrow<S: Simd>(
        &self,
        simd: S,
        id: u16,
        cells: &[Cell],
        variant: &Variant,
        state: &mut State,
    ) -> Result<(), Unmet> {
        let reason = Reason::Propagator(id);
        let mut open = [(cells[0], DigitSet::EMPTY); Digit::COUNT + 1];
        let (mut count, mut settled) = (0, 0);
        for &cell in cells {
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
        for lanes in self.by_sixteen() {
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
            return state.keep_of_rest(cells[0], DigitSet::EMPTY, reason);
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
