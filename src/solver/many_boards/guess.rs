//! Where a stalled lane guesses.

use fearless_simd::prelude::*;

use super::layout::{Board, Cells, Vector, for_nine, naked_single, without_lowest};

/// How many low bits of a score are the cell's index.
const INDEX_BITS: u32 = 7;
const POINT: u16 = 1 << INDEX_BITS;

/// What a cell gains if both its digits are in other bivalue cells that it sees.
const SHARING_POINTS: u16 = 4 * POINT;

/// For each band and lane, the best score of a bivalue cell, or zero if there is no such cell.
///
/// A cell gets a point for each open cell in each of its three houses, and [`SHARING_POINTS`] if
/// either guess there would decide another bivalue cell too. A score is the points followed by the
/// cell's index. So `max` finds the best cell and remembers which it was: cell 40 with 13 points is
/// `1101_0101000`.
#[inline(always)]
pub fn best_scores<S: Simd>(simd: S, cells: &Cells<S>) -> [Vector<S>; 3] {
    let zero = Vector::<S>::splat(simd, 0);
    let nothing = Tally::<S>::of(simd, zero);

    // Going a box at a time, the tallies of its triads stay in registers.
    let mut pairs = [zero; 81];
    let [mut rows, mut columns, mut boxes] = [[nothing; 9]; 3];
    for (index, whole_box) in boxes.iter_mut().enumerate() {
        let (top, left) = (index / 3 * 3, index % 3 * 3);
        let [mut across, mut down] = [[nothing; 3]; 2];
        for_nine!(|n| {
            let cell = (top + n / 3) * 9 + left + n % 3;
            let tally = Tally::of(simd, cells[cell]);
            pairs[cell] = tally.in_a_pair;
            across[n / 3].add(tally);
            down[n % 3].add(tally);
        });
        let mut sum = nothing;
        for n in 0..3 {
            sum.add(across[n]);
            rows[top + n].add(across[n]);
            columns[left + n].add(down[n]);
        }
        *whole_box = sum;
    }

    let sharing_points = Vector::<S>::splat(simd, SHARING_POINTS);
    let mut best = [zero; 3];
    for row in 0..9 {
        for_nine!(|column| {
            let pair = pairs[row * 9 + column];
            let [a, b, c] = [rows[row], boxes[row / 3 * 3 + column / 3], columns[column]];
            let unshared = pair & !(a.in_two_pairs | b.in_two_pairs | c.in_two_pairs);
            let score = (a.points + (row * 9) as u16) + b.points + (c.points + column as u16);
            let score = score + unshared.simd_eq(zero).select(sharing_points, zero);
            best[row / 3] = best[row / 3].max(pair.simd_eq(zero).select(zero, score));
        });
    }
    best
}

/// What some cells of a house have between them. A *pair* is the digits of a bivalue cell.
#[derive(Clone, Copy)]
struct Tally<S: Simd> {
    points: Vector<S>,
    in_a_pair: Vector<S>,
    in_two_pairs: Vector<S>,
}

impl<S: Simd> Tally<S> {
    #[inline(always)]
    fn of(simd: S, candidates: Vector<S>) -> Self {
        let zero = Vector::<S>::splat(simd, 0);
        let rest = without_lowest::<S>(candidates);
        let is_no_pair = naked_single::<S>(rest).simd_eq(zero);
        Self {
            points: rest.simd_eq(zero).select(zero, zero + POINT),
            in_a_pair: is_no_pair.select(zero, candidates),
            in_two_pairs: zero,
        }
    }

    #[inline(always)]
    fn add(&mut self, other: Self) {
        self.points += other.points;
        self.in_two_pairs |= other.in_two_pairs | self.in_a_pair & other.in_a_pair;
        self.in_a_pair |= other.in_a_pair;
    }
}

/// The index of the cell to guess in: the one with the lane's best score or, if no cell is bivalue,
/// the open cell with the fewest candidates.
///
/// But the search's `last` choice comes first if it is bivalue again. Both its digits have just
/// failed on the sibling branch, so they may well fail here.
#[inline(always)]
pub fn chosen_cell(best_score: u16, board: &Board, last: Option<u8>) -> usize {
    if let Some(last) = last.map(usize::from)
        && board[last].count_ones() == 2
    {
        return last;
    }
    if best_score != 0 {
        return cell_of(best_score);
    }
    // Scored in the same way, but the least wins. A solved cell's count of 1 wraps round to the most.
    let scores = (0..).zip(&board[..81]).map(|(cell, candidates)| {
        (candidates.count_ones() as u16).wrapping_sub(2) << INDEX_BITS | cell
    });
    cell_of(scores.fold(u16::MAX, u16::min))
}

/// The index of the cell that has this score.
#[inline(always)]
pub fn cell_of(score: u16) -> usize {
    usize::from(score % POINT)
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};

    use super::*;

    fn scores<S: Simd>(simd: S, board: Board) -> [u16; 3] {
        let cells = board.map(|cell| Vector::<S>::splat(simd, cell));
        best_scores(simd, &cells).map(|band| band[0])
    }

    fn scores_of(board: Board) -> [u16; 3] {
        dispatch!(Level::new(), simd => scores(simd, board))
    }

    #[test]
    fn a_score_is_points_and_then_a_cell() {
        let mut board = [0b1; _];
        board[36..45].fill(0b1111);
        board[40] = 0b11;
        // Nine open cells in the row, one in the column and three in the box.
        let score = 0b1101 << 7 | 0b0101000;
        assert_eq!(scores_of(board), [0, score, 0]);
        assert_eq!(chosen_cell(score, &board, None), 40);
    }

    #[test]
    fn a_pair_gains_only_if_it_shares_both_its_digits() {
        let mut board = [0b1; _];
        [board[0], board[8]] = [0b110, 0b110];
        [board[73], board[79]] = [0b110, 0b1100];
        let [top, _, bottom] = scores_of(board);
        assert_eq!(top, 4 * POINT + SHARING_POINTS + 8);
        assert_eq!(bottom, 4 * POINT + 79);
    }

    #[test]
    fn the_last_choice_comes_first_if_it_is_bivalue() {
        let mut board = [0b1; _];
        [board[3], board[5], board[7]] = [0b11, 0b111, 0b11];
        assert_eq!(chosen_cell(POINT + 7, &board, Some(3)), 3);
        assert_eq!(chosen_cell(POINT + 7, &board, Some(5)), 7);
    }

    #[test]
    fn with_no_bivalue_cell_the_narrowest_open_one_is_chosen() {
        let mut board = [0b1; _];
        board[3] = 0b1111;
        board[7] = 0b111;
        assert_eq!(scores_of(board), [0; 3]);
        assert_eq!(chosen_cell(0, &board, None), 7);
    }
}
