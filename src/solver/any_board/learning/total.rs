//! Narrows the cells of a weighted sum.
//!
//! With many cells open, each is bounded by the least and the most that the others can add, where cells
//! that are peers cannot all take the same digit. The last three are solved exactly.

use arrayvec::ArrayVec;

use super::state::{Reason, State};
use crate::board::{Cell, Digit, DigitSet};
use crate::constraint::Unmet;
use crate::solver::any_board::model::{MIRROR, Term, Total};
use crate::variant::Variant;

impl Total {
    #[inline(always)]
    pub(super) fn narrow(
        &self,
        id: u16,
        variant: &Variant,
        state: &mut State,
    ) -> Result<(), Unmet> {
        let mut open = [0; 4];
        let (mut count, mut rest) = (0, self.totals[0]);
        for (index, term) in self.terms.iter().enumerate() {
            let digits = term.turned(state.domain(term.cell).0, false);
            let is_open = digits.count_ones() > 1;
            open[count.min(3)] = index;
            count += usize::from(is_open);
            rest -= if is_open {
                0
            } else {
                term.weight * value(digits.into())
            };
        }
        if count == 0 && rest == 0 {
            return Ok(());
        }
        if let 2..=3 = count {
            let mut open: ArrayVec<Term, 3> =
                open[..count].iter().map(|&it| self.terms[it]).collect();
            if count == 3 && open[0].weight > 1 {
                open.swap(0, 2);
            }
            if open[0].weight == 1 && open[1].weight == 1 {
                return solve_last(&open, rest, Reason::Propagator(id), variant, state);
            }
        }
        self.bound(false, Reason::Least(id), state)?;
        self.bound(true, Reason::Most(id), state)
    }

    /// Takes out the digits that are too high even with every other term at its least.
    #[inline(always)]
    fn bound(&self, is_flipped: bool, reason: Reason, state: &mut State) -> Result<(), Unmet> {
        let total = self.totals[usize::from(is_flipped)];
        let lowest = |term: &Term, state: &State| {
            let digits = u64::from(term.turned(state.domain(term.cell).0, is_flipped));
            digits & digits.wrapping_neg()
        };
        // Each cell of a group takes the first free digit from its lowest up.
        let mut taken = 0;
        let (mut slack, mut plain_slack, mut widest) = (total, total, 0);
        for term in &self.terms {
            let digits = term.turned(state.domain(term.cell).0, is_flipped);
            let lowest = lowest(term, state);
            taken = if term.is_first { 0 } else { taken };
            let free = (taken + lowest) & !taken;
            taken |= free;
            slack -= term.weight * value(free);
            plain_slack -= term.weight * value(lowest);
            widest = widest.max(term.weight * (digits.ilog2() - lowest.trailing_zeros()) as i32);
        }
        if widest <= slack {
            return Ok(());
        }
        for group in self.groups() {
            let park = |taken: u64, term| taken | (taken + lowest(term, state));
            let taken = group.iter().fold(0, park);
            for term in group {
                let lowest = lowest(term, state);
                // Without this cell, the group would at best spare the top of its run of digits.
                let top = value((taken + lowest) & !taken) - 1;
                let highest = match term.weight {
                    _ if slack < 0 => value(lowest) - 1,
                    1 => (top + slack).min(value(lowest) + plain_slack),
                    weight => top + slack / weight,
                };
                let allowed = term.turned(DigitSet::within(1..=highest).0, is_flipped);
                state.keep(term.cell, DigitSet(allowed), reason)?;
            }
        }
        Ok(())
    }

    /// Each cell, with the digits that it lacks below its least.
    pub(super) fn floors(
        &self,
        is_flipped: bool,
        state: &State,
    ) -> impl Iterator<Item = (Cell, DigitSet)> {
        self.terms.iter().map(move |term| {
            let digits = term.turned(state.domain(term.cell).0, is_flipped);
            let below = digits.wrapping_sub(1) & !digits;
            (term.cell, DigitSet(term.turned(below, is_flipped)))
        })
    }
}

/// The value of the lowest digit.
#[inline(always)]
fn value(digits: u64) -> i32 {
    digits.trailing_zeros() as i32 + 1
}

/// Leaves two or three terms just the digits by which they add to `rest`. The first two weigh 1.
#[inline(always)]
fn solve_last(
    open: &[Term],
    rest: i32,
    reason: Reason,
    variant: &Variant,
    state: &mut State,
) -> Result<(), Unmet> {
    let (first, second) = (open[0], open[1]);
    let are_peers = |one: Term, other: Term| variant.peers(one.cell).contains(other.cell);
    let differ = are_peers(first, second) && first.is_mirrored == second.is_mirrored;
    // The second is held upside down, so that a shift lines each digit up with its partner in the first.
    let firsts = first.turned(state.domain(first.cell).0, false);
    let seconds = second.turned(state.domain(second.cell).0, true);
    let paired = |firsts: u16, seconds: u16, total: i32| {
        let shift = (total - 1).clamp(0, 2 * MIRROR) as u32;
        let half = if differ && total % 2 == 0 {
            1 << (shift / 2)
        } else {
            0
        };
        let found = u64::from(seconds) << shift >> Digit::COUNT & u64::from(firsts) & !half;
        (found as u16, (found << Digit::COUNT >> shift) as u16)
    };

    let mut kept = (0, 0);
    if let Some(&third) = open.get(2) {
        let seen = [first, second].map(|term| if are_peers(third, term) { u16::MAX } else { 0 });
        let mut thirds = DigitSet::EMPTY;
        for digit in state.domain(third.cell) {
            let own = DigitSet::only(digit).0;
            let found = paired(
                firsts & !(first.turned(own, false) & seen[0]),
                seconds & !(second.turned(own, true) & seen[1]),
                rest - third.weight * value(third.turned(own, false).into()),
            );
            kept = (kept.0 | found.0, kept.1 | found.1);
            thirds |= DigitSet(if found.0 == 0 { 0 } else { own });
        }
        state.keep_of_rest(third.cell, thirds, reason)?;
    } else {
        kept = paired(firsts, seconds, rest);
    }
    state.keep_of_rest(first.cell, DigitSet(first.turned(kept.0, false)), reason)?;
    state.keep_of_rest(second.cell, DigitSet(second.turned(kept.1, true)), reason)
}
