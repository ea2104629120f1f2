//! Propagation for many boards at once: a vector for each cell, a board in each lane, and no branch.
//!
//! A *triad* is the three cells where a line meets a box. A *chute* is three lines that share three boxes.

use fearless_simd::prelude::*;

pub const ALL: u16 = 0x1ff;
/// The sum of a solved board's cells. A board with a candidate to spare has more.
pub const SOLVED: u16 = 9 * ALL;

pub type Vector<S> = <S as Simd>::u16s;
/// Each cell's candidates.
pub type Cells<S> = [Vector<S>; 81];

/// What a pass left in each lane.
pub struct Tally<S: Simd> {
    /// The sum of the cells. It falls whenever a candidate goes.
    pub sum: Vector<S>,
    /// Zero if some cell has no candidate.
    pub least: Vector<S>,
    /// The digits that still fit in every chute.
    pub fitting: Vector<S>,
}

/// Applies singles and locked candidates along the rows or, with `STEP` 9, down the columns.
#[inline(always)]
pub fn pass<S: Simd, const STEP: usize>(simd: S, cells: &mut Cells<S>) -> Tally<S> {
    let zero = Vector::<S>::splat(simd, 0);
    let mut tally = Tally::<S> {
        sum: zero,
        least: zero | ALL,
        fitting: zero | ALL,
    };
    for chute in 0..3 {
        let first = |triad: usize| (chute * 3 + triad / 3) * (9 / STEP) + triad % 3 * 3 * STEP;
        let (mut held, mut settled) = ([zero; 9], [zero; 9]);
        each_triad!(|t| {
            let [a, b, c] = [
                cells[first(t)],
                cells[first(t) + STEP],
                cells[first(t) + 2 * STEP],
            ];
            let [x, y, z] = [
                single::<S>(zero, a),
                single::<S>(zero, b),
                single::<S>(zero, c),
            ];
            held[t] = a | b | c;
            settled[t] = x | y | z;
            cells[first(t)] = a & !(y | z);
            cells[first(t) + STEP] = b & !(x | z);
            cells[first(t) + 2 * STEP] = c & !(x | y);
        });
        each_triad!(|t| held[t] &= !(settled[shift(t, 0, 1)] | settled[shift(t, 0, 2)]));

        // A digit stays in a triad only if the other two lines can take it in the other two boxes.
        let mut kept = [zero; 9];
        each_triad!(|t| {
            let one_way = held[shift(t, 1, 1)] & held[shift(t, 2, 2)];
            let other_way = held[shift(t, 1, 2)] & held[shift(t, 2, 1)];
            kept[t] = held[t] & (one_way | other_way);
        });
        tally.fitting &= kept[0] | kept[1] | kept[2];

        each_triad!(|t| {
            let forced = kept[t] & !(kept[shift(t, 0, 1)] | kept[shift(t, 0, 2)]);
            let [a, b, c] = [
                cells[first(t)],
                cells[first(t) + STEP],
                cells[first(t) + 2 * STEP],
            ];
            let lone = forced & !((a & b) | (c & (a | b)));
            for (offset, cell) in [a, b, c].into_iter().enumerate() {
                let hidden = cell & lone;
                let cell = hidden.simd_eq(zero).select(cell & kept[t], hidden);
                cells[first(t) + offset * STEP] = cell;
                tally.sum += cell;
                tally.least = tally.least.min(cell);
            }
        });
    }
    tally
}

/// The digits that every row, column and box holds.
#[inline(always)]
pub fn complete<S: Simd>(simd: S, cells: &Cells<S>) -> Vector<S> {
    let zero = Vector::<S>::splat(simd, 0);
    let mut everywhere = zero | ALL;
    let mut columns = [zero; 9];
    for band in cells.as_chunks::<27>().0 {
        let mut triads = [zero; 9];
        each_triad!(|t| {
            triads[t] = band[t * 3] | band[t * 3 + 1] | band[t * 3 + 2];
            columns[t] |= band[t] | band[t + 9] | band[t + 18];
        });
        for n in 0..3 {
            everywhere &= triads[n * 3] | triads[n * 3 + 1] | triads[n * 3 + 2];
            everywhere &= triads[n] | triads[n + 3] | triads[n + 6];
        }
    }
    each_triad!(|column| everywhere &= columns[column]);
    everywhere
}

/// For each lane, the two-candidate cell with the most open peers, in the low 7 bits. Zero if there is none.
#[inline(always)]
pub fn choose<S: Simd>(simd: S, cells: &Cells<S>) -> Vector<S> {
    let zero = Vector::<S>::splat(simd, 0);
    let (mut rows, mut columns, mut boxes) = ([zero; 9], [zero; 9], [zero; 9]);
    for row in 0..9 {
        each_triad!(|column| {
            let cell = cells[row * 9 + column];
            let open = (cell & (cell - 1)).min(zero | 1) << 7;
            rows[row] += open;
            columns[column] += open;
            boxes[row / 3 * 3 + column / 3] += open;
        });
    }
    let mut best = zero;
    for row in 0..9 {
        each_triad!(|column| {
            let cell = cells[row * 9 + column];
            let rest = cell & (cell - 1);
            let score = rows[row] + columns[column] + boxes[row / 3 * 3 + column / 3];
            let pair = single::<S>(zero, rest).simd_eq(zero);
            best = best.max(pair.select(zero, score + (row * 9 + column) as u16));
        });
    }
    best
}

/// The candidate where there is only one, and zero elsewhere.
#[inline(always)]
fn single<S: Simd>(zero: Vector<S>, cell: Vector<S>) -> Vector<S> {
    (cell & (cell - 1)).simd_eq(zero).select(cell, zero)
}

/// The triad so many lines and boxes on from `triad`, wrapping round in its chute.
const fn shift(triad: usize, lines: usize, boxes: usize) -> usize {
    (triad / 3 + lines) % 3 * 3 + (triad + boxes) % 3
}

/// A loop from 0 to 8 that is sure to be unrolled, so that its arrays live in registers.
macro_rules! each_triad {
    (|$index:ident| $body:expr) => {
        each_triad!($index, $body, 0 1 2 3 4 5 6 7 8)
    };
    ($index:ident, $body:expr, $($n:literal)*) => {
        $({ let $index: usize = $n; $body; })*
    };
}
use each_triad;
