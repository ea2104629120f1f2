//! Where a stalled board guesses.
//!
//! The choice decides which solution comes first on a board with several. The program prints that
//! solution, so the choice must stay the same, ties included.

use fearless_simd::prelude::*;

use super::layout::{
    BITS_PER_ROW, FIRST_BOX, FIRST_COLUMN, FIRST_ROW, Places, any, at_least, from_bands,
};

/// After this many dead ends, a search looks for a cell that keeps failing.
const LONG_SEARCH: u32 = 200;
/// A cell keeps failing if guesses there met more than one in this many of the dead ends.
const FAILING_SHARE: u32 = 12;

/// A cell as its band and its bit number in that band's word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct BandCell {
    band: usize,
    bit: usize,
}

/// Makes the guesses of one search, and learns from its dead ends.
///
/// A sparse board's contradiction can lie in a few cells, and be found afresh under every guess
/// made elsewhere. Once a search drags on, it turns to those cells first.
pub struct Guesser {
    /// By band and bit: the dead ends met while the latest guess was in that cell.
    dead_ends: [[u32; 32]; 3],
    all_dead_ends: u32,
    latest: BandCell,
}

impl Guesser {
    pub fn new() -> Self {
        Self {
            dead_ends: [[0; 32]; 3],
            all_dead_ends: 0,
            latest: BandCell { band: 0, bit: 0 },
        }
    }

    /// Counts a dead end against the cell of the latest guess.
    pub fn count_dead_end(&mut self) {
        self.all_dead_ends = self.all_dead_ends.saturating_add(1);
        let count = &mut self.dead_ends[self.latest.band][self.latest.bit];
        *count = count.saturating_add(1);
    }

    /// Chooses a cell and places its lowest candidate. Returns the other side of the guess: the
    /// board on which that digit is ruled out.
    #[inline(always)]
    pub fn guess<S: Simd>(&mut self, simd: S, places: &mut Places<S>) -> Places<S> {
        let [_, open, three_or_more, four_or_more] = at_least(simd, places);
        let mut narrowest = open & !three_or_more;
        if !any(narrowest) {
            narrowest = three_or_more & !four_or_more;
        }
        if !any(narrowest) {
            narrowest = four_or_more;
        }
        let cell = match self.failing_cell(open.to_array()) {
            Some(cell) => cell,
            None => most_open_peers(narrowest.to_array(), open.to_array()),
        };
        self.latest = cell;
        split(simd, places, cell)
    }

    /// In a long search, the open cell with most dead ends, if it has more than its share.
    #[inline(always)]
    fn failing_cell(&self, open: [u32; 4]) -> Option<BandCell> {
        if self.all_dead_ends < LONG_SEARCH {
            return None;
        }
        let dead_ends = |cell: &BandCell| self.dead_ends[cell.band][cell.bit];
        let worst = (0..3)
            .flat_map(|band| (0..3 * BITS_PER_ROW as usize).map(move |bit| BandCell { band, bit }))
            .filter(|cell| open[cell.band] >> cell.bit & 1 == 1)
            .max_by_key(dead_ends)?;
        (dead_ends(&worst) > self.all_dead_ends / FAILING_SHARE).then_some(worst)
    }
}

/// Places the lowest candidate of `cell`, and returns the board on which it is ruled out instead.
#[inline(always)]
fn split<S: Simd>(simd: S, places: &mut Places<S>, cell: BandCell) -> Places<S> {
    let mask = 1 << cell.bit;
    let mut bands = [0; 3];
    bands[cell.band] = mask;
    let only_cell = from_bands(simd, bands);
    let digit = places
        .iter()
        .position(|cells| cells[cell.band] & mask != 0)
        .unwrap_or(0);

    // One board keeps all the cell's candidates and one loses all. Then they trade the digit.
    let mut ruled_out = *places;
    for cells in places.iter_mut() {
        *cells &= !only_cell;
    }
    std::mem::swap(&mut places[digit], &mut ruled_out[digit]);
    ruled_out
}

/// Of the `choices`, the cell with the most `open` peers, where a guess has the most effect.
///
/// Each cell's count, band and bit are packed in one number, so that `max` picks all three with no
/// branch, and a tie goes to the last cell. A count of 13 in band 2 at bit 21 is `1101_10_10101`.
#[inline(always)]
fn most_open_peers(choices: [u32; 4], open: [u32; 4]) -> BandCell {
    let mut best = 0;
    for band in 0..3 {
        let mut rest = choices[band];
        while rest != 0 {
            let bit = rest.trailing_zeros();
            rest &= rest - 1;
            let row = FIRST_ROW << (bit / BITS_PER_ROW * BITS_PER_ROW);
            let column = FIRST_COLUMN << (bit % BITS_PER_ROW);
            let box_cells = FIRST_BOX << (bit % BITS_PER_ROW / 3 * 3);
            // This counts the cell itself, which adds the same to every choice.
            let in_band = open[band] & (row | box_cells);
            // The column's two other parts lie side by side, so that one count takes both.
            let outside = (open[(band + 1) % 3] & column) << 1 | open[(band + 2) % 3] & column;
            let count = in_band.count_ones() + outside.count_ones();
            best = best.max(count << 7 | (band as u32) << 5 | bit);
        }
    }
    BandCell {
        band: (best >> 5 & 0b11) as usize,
        bit: (best & 0b11111) as usize,
    }
}

#[cfg(test)]
mod tests {
    use super::super::layout::CELLS;
    use super::*;

    #[test]
    fn the_guess_goes_to_the_cell_with_most_open_peers_and_the_last_on_a_tie() {
        let r1c1 = BandCell { band: 0, bit: 0 };
        let r9c2 = BandCell { band: 2, bit: 21 };
        let choices = [1 << r1c1.bit, 0, 1 << r9c2.bit, 0];
        assert_eq!(most_open_peers(choices, [CELLS; 4]), r9c2);

        let all_but_r4c2 = [CELLS, CELLS ^ 0b10, CELLS, CELLS];
        assert_eq!(most_open_peers(choices, all_but_r4c2), r1c1);
    }
}
