//! Boards at rest, and boards as vectors.
//!
//! At rest, a board is its cells' candidates in reading order, with the digit 1 as bit 0. To be
//! worked on, boards are transposed: a vector for each cell, and a board in each 16-bit lane.
//!
//! ```text
//!                    lane 0        lane 1        lane 2
//! cells[0], r1c1     000_010_000   111_111_111   000_000_110   ...
//!                    a 5           any digit     2 or 3
//! cells[1], r1c2     ...
//! ```
//!
//! So each operation on a vector does the same to that cell of every board.

use fearless_simd::{prelude::*, u8x16, u16x8};

use crate::board::Grid;

/// The candidates of a cell that can hold anything.
pub const ALL_DIGITS: u16 = 0b111_111_111;
/// The lanes of the widest vector.
pub const MOST_LANES: usize = 32;
/// Shuffles are quickest within 128 bits, so transposing goes by square tiles of this side.
const TILE: usize = 8;
/// A board's cells, and enough spare ones to fill the last tile.
const PADDED: usize = 81_usize.next_multiple_of(TILE);

/// Each cell's candidates, in reading order.
pub type Board = [u16; PADDED];
/// A board for each lane.
pub type Boards = [Board; MOST_LANES];
/// One value for each board.
pub type Vector<S> = <S as Simd>::u16s;
/// Each cell's candidates on every board.
pub type Cells<S> = [Vector<S>; PADDED];

/// A board with no candidate.
pub const BLANK: Board = [0; PADDED];

#[inline(always)]
pub fn write_clues(board: &mut Board, clues: &Grid) {
    for (candidates, &value) in board.iter_mut().zip(&clues.0) {
        // Shifted as 32 bits, as AVX2 can do that in a vector.
        let digit = (1_u32 << (value & 15) >> 1) as u16;
        *candidates = if value == 0 { ALL_DIGITS } else { digit };
    }
}

/// The digits of a board that has one candidate in each cell.
#[inline(always)]
pub fn solution(board: &Board) -> Grid {
    let mut solution = Grid::EMPTY;
    for (value, candidates) in solution.0.iter_mut().zip(board) {
        *value = candidates.trailing_zeros() as u8 + 1;
    }
    solution
}

/// Puts each board in its lane.
#[inline(always)]
pub fn load<S: Simd>(simd: S, boards: &Boards, cells: &mut Cells<S>) {
    for first in (0..PADDED).step_by(TILE) {
        let mut tiles = [Vector::<S>::splat(simd, 0); TILE];
        for (row, vector) in tiles.iter_mut().enumerate() {
            for (tile, values) in vector.as_mut_slice().chunks_mut(TILE).enumerate() {
                values.copy_from_slice(&boards[tile * TILE + row][first..][..TILE]);
            }
        }
        cells[first..][..TILE].copy_from_slice(&transposed(simd, tiles));
    }
}

/// The reverse of [`load`].
#[inline(always)]
pub fn store<S: Simd>(simd: S, cells: &Cells<S>, boards: &mut Boards) {
    for first in (0..PADDED).step_by(TILE) {
        // `array::from_fn` is not always inlined.
        let tiles = transposed(simd, cells.as_chunks().0[first / TILE]);
        for (row, vector) in tiles.iter().enumerate() {
            for (tile, values) in vector.as_slice().chunks(TILE).enumerate() {
                boards[tile * TILE + row][first..][..TILE].copy_from_slice(values);
            }
        }
    }
}

/// Transposes each of the tiles that lie side by side in these rows. Riffling the upper half of the
/// rows with the lower half, three times, does that.
#[inline(always)]
fn transposed<S: Simd>(simd: S, rows: [Vector<S>; TILE]) -> [Vector<S>; TILE] {
    riffled(simd, riffled(simd, riffled(simd, rows)))
}

#[inline(always)]
fn riffled<S: Simd>(simd: S, rows: [Vector<S>; TILE]) -> [Vector<S>; TILE] {
    let [a, b, c, d, e, f, g, h] = rows;
    let [a, e] = zipped(simd, a, e);
    let [b, f] = zipped(simd, b, f);
    let [c, g] = zipped(simd, c, g);
    let [d, h] = zipped(simd, d, h);
    [a, e, b, f, c, g, d, h]
}

/// In each tile, `abcdefgh` and `ABCDEFGH` give `aAbBcCdD` and `eEfFgGhH`. The compiler finds the
/// one instruction for each.
#[inline(always)]
fn zipped<S: Simd>(simd: S, upper: Vector<S>, lower: Vector<S>) -> [Vector<S>; 2] {
    // A zip goes across a whole vector, so it serves only where that is one tile. There it is needed:
    // SSE2 has no swizzle, and would take many times as long to solve.
    if Vector::<S>::LEN == TILE {
        return [upper.zip_low(lower), upper.zip_high(lower)];
    }
    let first_half = u8x16::from_slice(simd, &[0, 1, 0, 1, 2, 3, 2, 3, 4, 5, 4, 5, 6, 7, 6, 7]);
    let is_even =
        Vector::<S>::block_splat(u16x8::from_slice(simd, &[0, 1, 0, 1, 0, 1, 0, 1])).simd_eq(0);
    let mut halves = [upper; 2];
    for (half, bytes) in halves.iter_mut().zip([first_half, first_half + 8]) {
        let doubling = S::u8s::block_splat(bytes);
        *half = is_even.select(
            upper.swizzle_dyn_within_blocks(doubling),
            lower.swizzle_dyn_within_blocks(doubling),
        );
    }
    halves
}

/// The candidates less the lowest: `110` gives `110 & 101`, which is `100`.
#[inline(always)]
pub fn without_lowest<S: Simd>(candidates: Vector<S>) -> Vector<S> {
    candidates & (candidates - 1)
}

/// The candidate where there is only one, and zero elsewhere.
///
/// ```text
/// candidates              0100   0110
/// less one                0011   0101
/// the bits that differ    0111   0011
/// those, minus less one   0100   0000, as it stops at zero
/// ```
#[inline(always)]
pub fn naked_single<S: Simd>(candidates: Vector<S>) -> Vector<S> {
    let less_one = candidates - 1;
    (candidates ^ less_one).saturating_sub(less_one)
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
