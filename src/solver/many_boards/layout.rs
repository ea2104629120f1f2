//! Many boards as vectors: a vector for each cell, and a board in each 16-bit lane.
//!
//! A lane holds the cell's candidates, with the digit 1 as bit 0:
//!
//! ```text
//!                    lane 0        lane 1        lane 2
//! cells[0], r1c1     000_010_000   111_111_111   000_000_110   ...
//!                    a 5           any digit     2 or 3
//! cells[1], r1c2     ...
//! ```
//!
//! So each operation on a vector does the same to that cell of every board.

use fearless_simd::prelude::*;

/// The candidates of a cell that can hold anything.
pub const ALL_DIGITS: u16 = 0b111_111_111;

/// One value for each board.
pub type Vector<S> = <S as Simd>::u16s;
/// Each cell's candidates, in reading order.
pub type Cells<S> = [Vector<S>; 81];

/// The candidates less the lowest: `110` gives `110 & 101`, which is `100`.
#[inline(always)]
pub fn without_lowest<S: Simd>(candidates: Vector<S>) -> Vector<S> {
    candidates & (candidates - 1)
}

/// The candidate where there is only one, and zero elsewhere: `100` stays, and `110` gives `000`.
#[inline(always)]
pub fn naked_single<S: Simd>(simd: S, candidates: Vector<S>) -> Vector<S> {
    let zero = Vector::<S>::splat(simd, 0);
    without_lowest::<S>(candidates)
        .simd_eq(zero)
        .select(candidates, zero)
}

/// A loop from 0 to 8 that is sure to be unrolled, so that its arrays live in registers.
macro_rules! for_nine {
    (|$index:ident| $body:expr) => {
        for_nine!($index, $body, 0 1 2 3 4 5 6 7 8)
    };
    ($index:ident, $body:expr, $($n:literal)*) => {
        $({ let $index: usize = $n; $body; })*
    };
}
pub(super) use for_nine;
