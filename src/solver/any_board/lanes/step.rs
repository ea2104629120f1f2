//! One constraint's part of a sweep.
//!
//! A step narrows the open cells in every lane, and returns *faults*: not 0 in the lanes where it cannot be
//! met. It may also leave a cell no digit, and not say so. Only the `live` lanes need come out right.

use fearless_simd::prelude::*;

use super::cage::Cage;
use super::contains::Contains;
use super::crossing::Crossing;
use super::house::House;
use super::link::Links;
use super::plain::Plain;
use super::skyline::Skyline;
use super::total::Total;
use super::vector::{Boards, Vector, all, if_any, if_empty, lanes_with, union};
use crate::board::{Cell, DigitSet};

pub enum Step {
    House(House),
    Crossing(Crossing),
    Links(Links),
    Cage(Cage),
    Total(Total),
    /// Two lots of open cells, which hold the same digits but for those that the other has settled.
    Leftovers([(Vec<Cell>, DigitSet); 2]),
    Contains(Contains),
    Skyline(Skyline),
    OneOf(Vec<Cell>, Vec<Case>),
    Plain(Plain),
}

pub struct Case {
    /// For each cell.
    pub allowed: Vec<DigitSet>,
    /// They narrow no other cell.
    pub steps: Vec<Step>,
}

/// The boards, and room to work on them.
pub struct Table<S: Simd> {
    pub boards: Boards<S>,
    pub room: Boards<S>,
    /// What has not yet been paid for, in vector operations.
    pub work: usize,
}

impl Step {
    /// The work that it takes at the least.
    pub fn cost(&self) -> usize {
        match self {
            Self::House(house) => 10 + 25 * house.cells.len(),
            Self::Crossing(crossing) => crossing.cost(),
            Self::Links(links) => 30 + 4 * links.to.len(),
            Self::Cage(cage) => cage.cost(),
            Self::Total(total) => total.cost(),
            Self::Leftovers([(one, _), (other, _)]) => 20 + 5 * (one.len() + other.len()),
            Self::OneOf(cells, cases) => 5 * cells.len() * (2 + cases.len()),
            Self::Contains(it) => 10 * (1 + it.cells.len()) * it.needs.len(),
            Self::Skyline(skyline) => 35 * skyline.cells.len().pow(2),
            Self::Plain(plain) => plain.cost(),
        }
    }

    #[inline(always)]
    pub fn narrow<S: Simd>(&self, simd: S, table: &mut Table<S>, live: Vector<S>) -> Vector<S> {
        let Table { boards, room, .. } = table;
        match self {
            Self::House(house) => house.narrow(simd, boards, room),
            Self::Crossing(crossing) => {
                crossing.narrow(simd, boards, room);
                all(simd, 0)
            }
            Self::Links(links) => links.narrow(simd, boards),
            Self::Cage(cage) => cage.narrow(simd, boards, live),
            Self::Total(total) => total.narrow(simd, boards, room),
            Self::Leftovers([(one, in_one), (other, in_other)]) => {
                let ones = union(simd, one, boards) | in_one.0;
                let shared = ones & (union(simd, other, boards) | in_other.0);
                let mut least = all(simd, 1);
                for &cell in one.iter().chain(other) {
                    boards[cell] &= shared;
                    least = least.min(boards[cell]);
                }
                if_empty(least) | !shared & (in_one.0 | in_other.0)
            }
            Self::Contains(contains) => contains.narrow(simd, boards),
            Self::Skyline(skyline) => skyline.narrow(simd, boards, room),
            Self::OneOf(cells, cases) => one_of(simd, cells, cases, table, live),
            Self::Plain(plain) => plain.narrow(simd, boards, live),
        }
    }
}

/// A digit stays if some case keeps it. This calls what calls it, and so cannot be inlined.
fn one_of<S: Simd>(
    simd: S,
    cells: &[Cell],
    cases: &[Case],
    table: &mut Table<S>,
    live: Vector<S>,
) -> Vector<S> {
    simd.vectorize(
        #[inline(always)]
        || {
            let zero = all(simd, 0);
            let mut own = Vec::with_capacity(cells.len());
            for &cell in cells {
                own.push((cell, table.boards[cell], zero));
            }
            let mut is_met = zero;
            for Case { allowed, steps } in cases {
                let mut least = live;
                for (&(cell, given, _), allowed) in own.iter().zip(allowed) {
                    table.boards[cell] = given & allowed.0;
                    least = least.min(table.boards[cell]);
                }
                let mut holds = if_any(least);
                for step in steps {
                    if lanes_with(holds) != 0 {
                        table.work += step.cost();
                        holds &= if_empty(step.narrow(simd, table, holds));
                    }
                }
                if lanes_with(holds) != 0 {
                    for &cell in cells {
                        holds &= if_any(table.boards[cell]);
                    }
                    for (cell, _, kept) in &mut own {
                        *kept |= table.boards[*cell] & holds;
                    }
                    is_met |= holds;
                }
            }
            for (cell, _, kept) in own {
                table.boards[cell] = kept;
            }
            !is_met
        },
    )
}
