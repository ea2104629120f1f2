//! A band's triads as one bit each. A *triad* is the three cells where a line meets a box.

use fearless_simd::{prelude::*, u32x4};

use super::layout::{BITS_PER_ROW, FIRST_COLUMN, FIRST_ROW};

/// The nine triads of a band that lie along its rows, or the nine that lie along its columns.
pub trait Triads {
    /// The bits of all nine.
    const ALL: u32;
    /// The triads that hold any of these cells.
    fn holding<S: Simd>(cells: u32x4<S>) -> u32x4<S>;
    /// The cells of these triads.
    fn cells<S: Simd>(triads: u32x4<S>) -> u32x4<S>;
    /// Gives each triad the bit of one of its *siblings*, and then of the other. Three siblings
    /// make up a house, so every digit is in exactly one of them.
    fn siblings<S: Simd>(triads: u32x4<S>) -> [u32x4<S>; 2];
}

/// A triad along a row has the bit of its first cell. Its siblings are the rest of its row.
///
/// ```text
/// some cells     0_100_000_011
/// holding        0_001_000_001
/// their cells    0_111_000_111   times 7, as (triads << 3) - triads
///
/// a triad        0_000_000_001
/// siblings       0_001_000_000 and 0_000_001_000
/// ```
pub struct RowTriads;

impl Triads for RowTriads {
    const ALL: u32 = 0b001_001_001 * FIRST_COLUMN;

    #[inline(always)]
    fn holding<S: Simd>(cells: u32x4<S>) -> u32x4<S> {
        (cells | cells >> 1 | cells >> 2) & Self::ALL
    }

    #[inline(always)]
    fn cells<S: Simd>(triads: u32x4<S>) -> u32x4<S> {
        (triads << 3) - triads
    }

    #[inline(always)]
    fn siblings<S: Simd>(triads: u32x4<S>) -> [u32x4<S>; 2] {
        [
            (triads >> 3 | triads << 6) & Self::ALL,
            (triads >> 6 | triads << 3) & Self::ALL,
        ]
    }
}

/// A triad along a column has the bit of its top cell. Its siblings are the rest of its box.
///
/// ```text
/// some cells     0_000_000_001 in the second row, and 0_100_000_000 in the third
/// holding        0_100_000_001 in the first row
/// their cells    0_100_000_001 in all three
///
/// a triad        0_000_000_001
/// siblings       0_000_000_100 and 0_000_000_010
/// ```
pub struct ColumnTriads;

impl Triads for ColumnTriads {
    const ALL: u32 = FIRST_ROW;

    #[inline(always)]
    fn holding<S: Simd>(cells: u32x4<S>) -> u32x4<S> {
        (cells | cells >> BITS_PER_ROW | cells >> (2 * BITS_PER_ROW)) & Self::ALL
    }

    #[inline(always)]
    fn cells<S: Simd>(triads: u32x4<S>) -> u32x4<S> {
        triads | triads << BITS_PER_ROW | triads << (2 * BITS_PER_ROW)
    }

    #[inline(always)]
    fn siblings<S: Simd>(triads: u32x4<S>) -> [u32x4<S>; 2] {
        [
            (triads >> 1 & 0b011_011_011) | (triads << 2 & 0b100_100_100),
            (triads >> 2 & 0b001_001_001) | (triads << 1 & 0b110_110_110),
        ]
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};

    use super::*;

    /// The triads that hold `cells`, the cells of those, and the siblings of the first triad.
    fn example<T: Triads>(cells: u32) -> [u32; 4] {
        dispatch!(Level::new(), simd => {
            let triads = T::holding(u32x4::splat(simd, cells));
            let [one, other] = T::siblings(u32x4::splat(simd, 1));
            [triads[0], T::cells(triads)[0], one[0], other[0]]
        })
    }

    #[test]
    fn the_worked_examples_hold() {
        assert_eq!(
            example::<RowTriads>(0b100_000_011),
            [0b001_000_001, 0b111_000_111, 0b001_000_000, 0b000_001_000]
        );
        assert_eq!(
            example::<ColumnTriads>(0b000_000_001 << 10 | 0b100_000_000 << 20),
            [0b100_000_001, 0b100_000_001 * FIRST_COLUMN, 0b100, 0b010]
        );
    }
}
