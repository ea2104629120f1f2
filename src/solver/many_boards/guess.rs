//! Where a stalled lane guesses.

use fearless_simd::prelude::*;

use super::layout::{Cells, Vector, for_nine, naked_single, without_lowest};

/// How many low bits of a score are the cell's index.
const INDEX_BITS: u32 = 7;

/// For each lane, the best score of a bivalue cell, or zero if there is no such cell.
///
/// A score is the count of open cells in the cell's three houses, followed by the cell's index. So
/// `max` finds the best cell and remembers which it was: cell 40 with a count of 13 is
/// `1101_0101000`.
#[inline(always)]
pub fn best_scores<S: Simd>(simd: S, cells: &Cells<S>) -> Vector<S> {
    let zero = Vector::<S>::splat(simd, 0);
    let one = Vector::<S>::splat(simd, 1);
    let mut rows = [zero; 9];
    let mut columns = [zero; 9];
    let mut boxes = [zero; 9];
    for row in 0..9 {
        for_nine!(|column| {
            let one_if_open = without_lowest::<S>(cells[row * 9 + column]).min(one);
            let count = one_if_open << INDEX_BITS;
            rows[row] += count;
            columns[column] += count;
            boxes[row / 3 * 3 + column / 3] += count;
        });
    }

    let mut best = zero;
    for row in 0..9 {
        for_nine!(|column| {
            let index = row * 9 + column;
            let count = rows[row] + columns[column] + boxes[row / 3 * 3 + column / 3];
            // A cell is bivalue if one candidate is left once its lowest is dropped.
            let not_bivalue = naked_single(simd, without_lowest::<S>(cells[index])).simd_eq(zero);
            best = best.max(not_bivalue.select(zero, count + index as u16));
        });
    }
    best
}

/// The index of the cell to guess in: the one with the lane's best score or, if no cell is bivalue,
/// the open cell with the fewest candidates.
#[inline(always)]
pub fn chosen_cell(best_score: u16, board: &[u16; 81]) -> usize {
    if best_score != 0 {
        return usize::from(best_score % (1 << INDEX_BITS));
    }
    // A solved cell's count of 1 wraps round to the largest number, so it is passed over.
    (0..81)
        .min_by_key(|&cell| board[cell].count_ones().wrapping_sub(2))
        .unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};

    use super::*;

    fn best_score<S: Simd>(simd: S, board: [u16; 81]) -> u16 {
        best_scores(simd, &board.map(|cell| Vector::<S>::splat(simd, cell)))[0]
    }

    #[test]
    fn a_score_is_a_count_and_then_a_cell() {
        let mut board = [0b1; 81];
        board[36..45].fill(0b1111);
        board[40] = 0b11;
        // Nine open cells in the row, one in the column and three in the box.
        let score = dispatch!(Level::new(), simd => best_score(simd, board));
        assert_eq!(score, 0b1101 << 7 | 0b0101000);
        assert_eq!(chosen_cell(score, &board), 40);
    }

    #[test]
    fn with_no_bivalue_cell_the_narrowest_open_one_is_chosen() {
        let mut board = [0b1; 81];
        board[3] = 0b1111;
        board[7] = 0b111;
        let score = dispatch!(Level::new(), simd => best_score(simd, board));
        assert_eq!(score, 0);
        assert_eq!(chosen_cell(score, &board), 7);
    }
}
