//! One board as bits.
//!
//! A *band* is three rows that share three boxes. A digit's places in a band are one word, ten bits
//! to a row. These are the bit numbers:
//!
//! ```text
//!                column 1  2  3    4  5  6    7  8  9   stop
//! first row             0  1  2    3  4  5    6  7  8     9
//! second row           10 11 12   13 14 15   16 17 18    19
//! third row            20 21 22   23 24 25   26 27 28    29
//! ```
//!
//! A row's *stop bit* is clear at rest. It catches a carry or feeds a borrow, so that one addition
//! or subtraction works on the three rows separately.
//!
//! A vector holds a digit's three bands as `[top, middle, bottom, top]`. The fourth lane repeats
//! the first, so that a test of all four lanes needs no mask. A board is nine vectors. So "5 can go
//! in r5c7" is bit 16 of lane 1 of the fifth vector.
//!
//! The examples show a row as a binary number, so its stop bit comes first and column 1 last:
//! `0_001_000_010` is columns 7 and 2.

use fearless_simd::{prelude::*, u32x4};

use crate::board::{Cell, DigitSet, Grid};

pub const BITS_PER_ROW: u32 = 10;
/// The cells of a band's first row.
pub const FIRST_ROW: u32 = 0b111_111_111;
/// The cells of a band's first column. Multiplying one row's bits by this copies them to all three.
pub const FIRST_COLUMN: u32 = 1 | 1 << BITS_PER_ROW | 1 << (2 * BITS_PER_ROW);
/// The cells of a band's first box.
pub const FIRST_BOX: u32 = 0b111 * FIRST_COLUMN;
/// All 27 cells of a band.
pub const CELLS: u32 = FIRST_ROW * FIRST_COLUMN;
/// The three stop bits.
pub const STOPS: u32 = FIRST_COLUMN << 9;

/// A board: each digit's places.
pub type Places<S> = [u32x4<S>; 9];

/// A board before any propagation: each digit's places in each band.
pub struct Start([[u32; 3]; 9]);

impl From<&Grid> for Start {
    /// A clue's cell is a place for that digit alone, and an empty cell for all nine.
    fn from(grid: &Grid) -> Self {
        // The cells that hold each value, with 0 for empty. Sixteen slots and `& 15` spare a bounds
        // check.
        let mut holding = [[0; 3]; 16];
        for offset in 0..27 {
            for band in 0..3 {
                holding[usize::from(grid.0[band * 27 + offset] & 15)][band] |= cell_mask(offset);
            }
        }
        let empty = holding[0];
        Self(std::array::from_fn(|digit| {
            [0, 1, 2].map(|band| holding[digit + 1][band] | empty[band])
        }))
    }
}

impl Start {
    /// Rules these digits out of a cell.
    pub fn forbid(&mut self, cell: Cell, digits: DigitSet) {
        let band = Grid::index(cell) / 27;
        let mask = cell_mask(Grid::index(cell) % 27);
        for digit in digits.iter() {
            self.0[digit.index()][band] &= !mask;
        }
    }

    /// The board in vectors.
    #[inline(always)]
    pub fn places<S: Simd>(&self, simd: S) -> Places<S> {
        let mut places = [u32x4::splat(simd, 0); 9];
        for (vector, &bands) in places.iter_mut().zip(&self.0) {
            *vector = from_bands(simd, bands);
        }
        places
    }
}

/// The bit of a band's `offset`th cell in reading order, which skips a stop bit for each row above.
const fn cell_mask(offset: usize) -> u32 {
    1 << (offset + offset / 9)
}

#[inline(always)]
pub fn from_bands<S: Simd>(simd: S, [top, middle, bottom]: [u32; 3]) -> u32x4<S> {
    u32x4::load_array(simd, [top, middle, bottom, top])
}

/// The digits of a solved board, on which each has one place in each row.
#[inline(always)]
pub fn solution<S: Simd>(places: &Places<S>) -> Grid {
    let mut grid = Grid::EMPTY;
    for (value, bands) in (1..).zip(places) {
        for row in 0..9 {
            let from_row = bands[row / 3] >> (row % 3 * BITS_PER_ROW as usize);
            let column = from_row.trailing_zeros() as usize;
            grid.0[row * 9 + column] = value;
        }
    }
    grid
}

/// Counts bit by bit across the nine digits: the bits set in at least one, two, ... `N` of them.
///
/// ```text
/// three digits     011  110  010
/// at least one     111
/// at least two     010
/// ```
#[inline(always)]
pub fn at_least<S: Simd, const N: usize>(simd: S, digits: &[u32x4<S>; 9]) -> [u32x4<S>; N] {
    let mut counts = [u32x4::splat(simd, 0); N];
    for &bits in digits {
        for n in (1..N).rev() {
            counts[n] |= counts[n - 1] & bits;
        }
        counts[0] |= bits;
    }
    counts
}

/// The cells of the rows whose stop bit is set.
///
/// ```text
/// stops                  1_000_000_000
/// stops >> 9             0_000_000_001
/// stops - (stops >> 9)   0_111_111_111
/// ```
#[inline(always)]
pub fn whole_rows<S: Simd>(stops: u32x4<S>) -> u32x4<S> {
    stops - (stops >> 9)
}

/// Gives each row the bits of the row below it in its band, and the third row those of the first.
/// Bits 30 and 31 come out as litter, which the caller must mask off.
#[inline(always)]
pub fn next_row<S: Simd>(bands: u32x4<S>) -> u32x4<S> {
    bands >> BITS_PER_ROW | bands << (2 * BITS_PER_ROW)
}

/// Gives each band the bits of the band below it, and the bottom band those of the top.
#[inline(always)]
pub fn next_band<S: Simd>(bands: u32x4<S>) -> u32x4<S> {
    from_bands(bands.simd, [bands[1], bands[2], bands[0]])
}

/// Whether any bit is set.
#[inline(always)]
pub fn any<S: Simd>(bands: u32x4<S>) -> bool {
    bands.simd_eq(0).any_false()
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};

    use super::*;

    #[test]
    fn a_5_in_r5c7_is_bit_16_of_the_middle_band() {
        let mut start = Start::from(&Grid::EMPTY);
        start.forbid(Cell::new(4, 6).unwrap(), DigitSet(1 << 4));
        assert_eq!(start.0[4], [CELLS, CELLS ^ 1 << 16, CELLS]);
    }

    #[test]
    fn the_worked_examples_hold() {
        dispatch!(Level::new(), simd => {
            let digits = [0b011, 0b110, 0b010, 0, 0, 0, 0, 0, 0].map(|bits| u32x4::splat(simd, bits));
            let [one, two] = at_least(simd, &digits);
            assert_eq!([one[0], two[0]], [0b111, 0b010]);
            assert_eq!(whole_rows(u32x4::splat(simd, 0b1_000_000_000))[0], 0b0_111_111_111);
        });
    }
}
