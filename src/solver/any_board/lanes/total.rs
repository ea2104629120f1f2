//! A weighted sum whose digits may repeat.
//!
//! Each cell is bounded by the least and the most that the others can add, where cells that are peers
//! cannot all take the same digit. The most is the least of the sum turned upside down.

use fearless_simd::prelude::*;

use super::vector::{Boards, Vector, all, bit_at, lowest, place_of};
use crate::board::{Candidates, Cell, CellSet, Digit};
use crate::solver::any_board::model::{self, Term};

pub struct Total {
    groups: Vec<Group>,
    /// What the places of the digits' bits add to: as it is, and upside down.
    totals: [u16; 2],
}

/// Peers whose terms are alike.
struct Group {
    cells: Vec<Cell>,
    weight: u16,
    is_mirrored: bool,
}

impl Total {
    /// The part of a sum that is `open`. None if it is too great for a lane.
    pub fn new(total: &model::Total, domains: &Candidates, open: CellSet) -> Option<Self> {
        let weights: i32 = total.terms.iter().map(|term| term.weight).sum();
        i16::try_from(weights * Digit::COUNT as i32).ok()?;
        let rest = |is_flipped: bool| {
            let settled = total.terms.iter().filter(|it| !open.contains(it.cell));
            let place = |it: &Term| it.turned(domains[it.cell].0, is_flipped).trailing_zeros();
            let settled: i32 = settled.map(|it| it.weight * place(it) as i32).sum();
            (total.totals[usize::from(is_flipped)] - weights - settled) as u16
        };
        let group = |terms: &[Term]| Group {
            cells: Vec::from_iter(
                terms
                    .iter()
                    .map(|it| it.cell)
                    .filter(|&it| open.contains(it)),
            ),
            weight: terms[0].weight as u16,
            is_mirrored: terms[0].is_mirrored,
        };
        let groups = total.groups().map(group);
        Some(Self {
            groups: groups.filter(|it| !it.cells.is_empty()).collect(),
            totals: [rest(false), rest(true)],
        })
    }

    pub fn cost(&self) -> usize {
        self.groups.iter().map(|it| 30 + 70 * it.cells.len()).sum()
    }

    #[inline(always)]
    pub fn narrow<S: Simd>(
        &self,
        simd: S,
        boards: &mut Boards<S>,
        room: &mut Boards<S>,
    ) -> Vector<S> {
        self.bound(simd, false, boards, room) | self.bound(simd, true, boards, room)
    }

    /// Takes out the digits that are too high even with every other term at its least.
    #[inline(always)]
    fn bound<S: Simd>(
        &self,
        simd: S,
        is_flipped: bool,
        boards: &mut Boards<S>,
        lows: &mut Boards<S>,
    ) -> Vector<S> {
        let zero = all(simd, 0);
        let mut slack = all(simd, self.totals[usize::from(is_flipped)]);
        // The same, if peers could repeat.
        let mut plain_slack = slack;
        for group in &self.groups {
            let (mut taken, mut least, mut plain_least) = (zero, zero, zero);
            for &cell in &group.cells {
                let low = lowest(group.turned(boards[cell], is_flipped));
                lows[cell] = low;
                // Each cell takes the first free digit from its lowest up.
                let free = (taken + low) & !taken;
                taken |= free;
                least += place_of(free);
                plain_least += place_of(low);
            }
            slack -= least * group.weight;
            plain_slack -= plain_least * group.weight;
        }
        let shifts = (bit_at(slack), bit_at(plain_slack + 1));
        for group in &self.groups {
            let (shift, plain_shift) = match group.weight {
                1 => shifts,
                weight => {
                    let digits = slack.to_array().map(|it| it / weight);
                    (bit_at(Vector::load_array(simd, digits)), zero)
                }
            };
            let mut taken = zero;
            for &cell in &group.cells {
                taken |= taken + lows[cell];
            }
            for &cell in &group.cells {
                // Without this cell, the group would at best spare the top of its run of digits.
                let above_run = (taken + lows[cell]) & !taken;
                let allowed = (above_run * shift - 1) & (lows[cell] * plain_shift - 1);
                boards[cell] &= group.turned(allowed, is_flipped);
            }
        }
        // Its sign.
        slack >> 15
    }
}

impl Group {
    #[inline(always)]
    fn turned<S: Simd>(&self, digits: Vector<S>, is_flipped: bool) -> Vector<S> {
        if self.is_mirrored != is_flipped {
            digits.reverse_bits()
        } else {
            digits
        }
    }
}
