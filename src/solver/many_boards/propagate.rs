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

use super::layout::{ALL_DIGITS, Cells, Vector, for_nine, naked_single, without_lowest};

/// The step from a cell to the next in its row.
pub const ALONG_ROWS: usize = 1;
/// The step from a cell to the next in its column.
pub const DOWN_COLUMNS: usize = 9;

/// The ways to take one triad from each line and each box of a chute, as each digit must.
const DIAGONALS: [[usize; 3]; 6] = [
    [0, 4, 8],
    [0, 5, 7],
    [1, 3, 8],
    [1, 5, 6],
    [2, 3, 7],
    [2, 4, 6],
];

/// What a pass left in each lane.
pub struct Summary<S: Simd> {
    /// The sum of the cells, as numbers. It falls whenever a candidate goes.
    pub sum: Vector<S>,
    /// The least of the cells, as numbers. It is zero if some cell has no candidate.
    pub least: Vector<S>,
    /// The digits that still fit in every chute.
    pub fitting: Vector<S>,
}

/// Applies naked singles and locked candidates once, [`ALONG_ROWS`] or [`DOWN_COLUMNS`].
///
/// Each direction leaves to the other what that finds anyway. A naked single is not taken from its
/// own triad, whose other cells lie in other triads of its box, seen from the other direction. And
/// only the columns look for hidden singles: one in a row is locked into its box by then.
#[inline(always)]
pub fn pass<S: Simd, const STEP: usize>(
    simd: S,
    cells: &mut Cells<S>,
    has_triad_rule: bool,
) -> Summary<S> {
    let zero = Vector::<S>::splat(simd, 0);
    let all_digits = Vector::<S>::splat(simd, ALL_DIGITS);
    let mut summary = Summary::<S> {
        sum: zero,
        least: all_digits,
        fitting: all_digits,
    };
    for chute in 0..3 {
        // A naked single leaves the other triads of its line.
        let mut possible = [zero; 9];
        let mut placed = [zero; 9];
        for_nine!(|triad| {
            let [i, j, k] = cells_of::<STEP>(chute, triad);
            let [a, b, c] = [cells[i], cells[j], cells[k]];
            possible[triad] = a | b | c;
            placed[triad] = naked_single::<S>(a) | naked_single::<S>(b) | naked_single::<S>(c);
        });
        for_nine!(|triad| possible[triad] &= !rest_of_line::<S>(&placed, triad));

        // Locked candidates. A digit stays in a triad only if it can take a whole diagonal there.
        let mut viable = [zero; 9];
        for [i, j, k] in DIAGONALS {
            let digits = possible[i] & possible[j] & possible[k];
            viable[i] |= digits;
            viable[j] |= digits;
            viable[k] |= digits;
        }
        summary.fitting &= viable[0] | viable[1] | viable[2];

        // The triad rule: three cells that must hold three digits have room for no other.
        if has_triad_rule {
            for_nine!(|triad| {
                let forced = viable[triad] & !rest_of_line::<S>(&viable, triad);
                let has_room = without_lowest::<S>(without_lowest::<S>(forced)).simd_eq(zero);
                viable[triad] = has_room.select(viable[triad], forced);
            });
        }

        for_nine!(|triad| {
            let [i, j, k] = cells_of::<STEP>(chute, triad);
            let [a, b, c] = [cells[i], cells[j], cells[k]];
            let in_two_cells = (a & b) | (c & (a | b));
            let in_two_places = in_two_cells | rest_of_line::<S>(&viable, triad);
            for (index, before) in [(i, a), (j, b), (k, c)] {
                let mut after = before & viable[triad];
                if STEP == DOWN_COLUMNS {
                    let hidden = after & !in_two_places;
                    after = hidden.simd_eq(zero).select(after, hidden);
                }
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
    let first = triad / 3 * 3;
    digits[first + (triad + 1) % 3] | digits[first + (triad + 2) % 3]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_worked_examples_hold() {
        assert_eq!(cells_of::<ALONG_ROWS>(0, 5), [15, 16, 17]);
        assert_eq!(cells_of::<DOWN_COLUMNS>(0, 5), [55, 64, 73]);
    }
}
