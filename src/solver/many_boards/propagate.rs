//! Singles and locked candidates on every lane's board at once, with no branch.
//!
//! A *chute* is three lines that share three boxes, and a *triad* the three cells where a line
//! meets a box. A chute's triads are numbered like this, whether its lines are rows or columns:
//!
//! ```text
//!               first box   second box   third box
//! first line        0           1            2
//! second line       3           4            5
//! third line        6           7            8
//! ```

use fearless_simd::prelude::*;

use super::layout::{ALL_DIGITS, Cells, Vector, for_nine, naked_single};

/// The step from a cell to the next in its row.
pub const ALONG_ROWS: usize = 1;
/// The step from a cell to the next in its column.
pub const DOWN_COLUMNS: usize = 9;

/// What a pass left in each lane.
pub struct Summary<S: Simd> {
    /// The sum of the cells, as numbers. It falls whenever a candidate goes.
    pub sum: Vector<S>,
    /// The least of the cells, as numbers. It is zero if some cell has no candidate.
    pub least: Vector<S>,
    /// The digits that still fit in every chute.
    pub fitting: Vector<S>,
}

/// Applies singles and locked candidates once, [`ALONG_ROWS`] or [`DOWN_COLUMNS`].
#[inline(always)]
pub fn pass<S: Simd, const STEP: usize>(simd: S, cells: &mut Cells<S>) -> Summary<S> {
    let zero = Vector::<S>::splat(simd, 0);
    let all_digits = Vector::<S>::splat(simd, ALL_DIGITS);
    let mut summary = Summary::<S> {
        sum: zero,
        least: all_digits,
        fitting: all_digits,
    };
    for chute in 0..3 {
        // A naked single leaves the other cells of its triad, and then the rest of its line.
        let mut possible = [zero; 9];
        let mut placed = [zero; 9];
        for_nine!(|triad| {
            let [i, j, k] = cells_of::<STEP>(chute, triad);
            let [a, b, c] = [cells[i], cells[j], cells[k]];
            let single_a = naked_single(simd, a);
            let single_b = naked_single(simd, b);
            let single_c = naked_single(simd, c);
            possible[triad] = a | b | c;
            placed[triad] = single_a | single_b | single_c;
            cells[i] = a & !(single_b | single_c);
            cells[j] = b & !(single_a | single_c);
            cells[k] = c & !(single_a | single_b);
        });
        for_nine!(|triad| possible[triad] &= !rest_of_line::<S>(&placed, triad));

        // Locked candidates. A digit stays in a triad only if the other two lines can take it in
        // the other two boxes: triad 0 needs it in 4 and 8, or in 5 and 7.
        let mut viable = [zero; 9];
        for_nine!(|triad| {
            let one_way = possible[shift(triad, 1, 1)] & possible[shift(triad, 2, 2)];
            let other_way = possible[shift(triad, 1, 2)] & possible[shift(triad, 2, 1)];
            viable[triad] = possible[triad] & (one_way | other_way);
        });
        summary.fitting &= viable[0] | viable[1] | viable[2];

        // A hidden single is a digit with one triad in its line, and one cell in that triad.
        for_nine!(|triad| {
            let [i, j, k] = cells_of::<STEP>(chute, triad);
            let [a, b, c] = [cells[i], cells[j], cells[k]];
            let forced = viable[triad] & !rest_of_line::<S>(&viable, triad);
            let in_two_cells = (a & b) | (c & (a | b));
            let hidden_singles = forced & !in_two_cells;
            for (index, before) in [(i, a), (j, b), (k, c)] {
                let hidden = before & hidden_singles;
                let after = hidden.simd_eq(zero).select(before & viable[triad], hidden);
                cells[index] = after;
                summary.sum += after;
                summary.least = summary.least.min(after);
            }
        });
    }
    summary
}

/// The digits that every row, column and box holds.
#[inline(always)]
pub fn in_every_house<S: Simd>(simd: S, cells: &Cells<S>) -> Vector<S> {
    let zero = Vector::<S>::splat(simd, 0);
    let mut everywhere = Vector::<S>::splat(simd, ALL_DIGITS);
    let mut columns = [zero; 9];
    let (bands, _) = cells.as_chunks::<27>();
    for band in bands {
        let mut triads = [zero; 9];
        for_nine!(|n| {
            triads[n] = band[n * 3] | band[n * 3 + 1] | band[n * 3 + 2];
            columns[n] |= band[n] | band[n + 9] | band[n + 18];
        });
        for n in 0..3 {
            let in_row = triads[n * 3] | triads[n * 3 + 1] | triads[n * 3 + 2];
            let in_box = triads[n] | triads[n + 3] | triads[n + 6];
            everywhere &= in_row & in_box;
        }
    }
    for_nine!(|column| everywhere &= columns[column]);
    everywhere
}

/// The indexes of a triad's cells. Triad 5 of chute 0 is cells 15, 16 and 17 along the rows, and
/// 55, 64 and 73 down the columns.
#[inline(always)]
const fn cells_of<const STEP: usize>(chute: usize, triad: usize) -> [usize; 3] {
    let step_between_lines = 9 / STEP;
    let line = chute * 3 + triad / 3;
    let first = line * step_between_lines + triad % 3 * 3 * STEP;
    [first, first + STEP, first + 2 * STEP]
}

/// The digits of the other two triads in the same line.
#[inline(always)]
fn rest_of_line<S: Simd>(digits: &[Vector<S>; 9], triad: usize) -> Vector<S> {
    digits[shift(triad, 0, 1)] | digits[shift(triad, 0, 2)]
}

/// The triad so many lines and boxes on from `triad`, wrapping round in its chute. One line and one
/// box on from triad 5 is triad 6.
#[inline(always)]
const fn shift(triad: usize, lines: usize, boxes: usize) -> usize {
    (triad / 3 + lines) % 3 * 3 + (triad + boxes) % 3
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_worked_examples_hold() {
        assert_eq!(cells_of::<ALONG_ROWS>(0, 5), [15, 16, 17]);
        assert_eq!(cells_of::<DOWN_COLUMNS>(0, 5), [55, 64, 73]);
        assert_eq!(shift(5, 1, 1), 6);
        assert_eq!([shift(0, 1, 1), shift(0, 2, 2)], [4, 8]);
        assert_eq!([shift(0, 1, 2), shift(0, 2, 1)], [5, 7]);
    }
}
