//! Choices among a house's cells, as bits.

use crate::board::{Cell, CellSet};

/// The number of bits in a mask, from a table: a plain x86 build has no instruction for it.
#[inline]
pub fn bit_count(mask: u16) -> usize {
    static COUNTS: [u8; 1 << 16] = {
        let mut counts = [0; 1 << 16];
        let mut mask = 0_usize;
        while mask < counts.len() {
            counts[mask] = mask.count_ones() as u8;
            mask += 1;
        }
        counts
    };
    usize::from(COUNTS[usize::from(mask)])
}

/// The cells that a mask picks, with no branch for each.
#[inline]
pub fn picked_cells(cells: &[Cell], mut chosen: u16) -> CellSet {
    let mut picked = CellSet::EMPTY;
    while chosen != 0 {
        picked.insert(cells[chosen.trailing_zeros() as usize]);
        chosen &= chosen - 1;
    }
    picked
}
