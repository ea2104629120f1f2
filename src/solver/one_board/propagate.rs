//! All that follows on one board without a guess.

use fearless_simd::{prelude::*, u32x4};

use super::layout::{
    CELLS, FIRST_COLUMN, Places, STOPS, any, at_least, next_band, next_row, whole_rows,
};
use super::triads::{ColumnTriads, RowTriads, Triads};

/// Where propagation ends.
pub enum Progress {
    /// The board has no solution.
    Dead,
    /// No rule applies, and some cell is still open.
    Stalled,
    Solved,
}

/// Removes what singles, locked candidates and the triad rule exclude, until none of them applies.
#[inline(always)]
pub fn propagate<S: Simd>(simd: S, places: &mut Places<S>) -> Progress {
    let zero = u32x4::splat(simd, 0);
    loop {
        let [one_or_more, two_or_more] = at_least(simd, places);
        let without_candidates = one_or_more ^ CELLS;
        if any(without_candidates) {
            return Progress::Dead;
        }

        let before = *places;
        singles_and_locked_candidates(simd, places, one_or_more & !two_or_more);
        let mut changed = zero;
        let mut band_lost_a_digit = zero.simd_ne(zero);
        for (&now, &was) in places.iter().zip(&before) {
            changed |= now ^ was;
            band_lost_a_digit |= now.simd_eq(zero);
        }
        if band_lost_a_digit.any_true() {
            return Progress::Dead;
        }
        if any(changed) {
            continue;
        }
        if !any(two_or_more) {
            return Progress::Solved;
        }

        let Some(removed) = triad_rule(simd, places) else {
            return Progress::Dead;
        };
        if !any(removed) {
            return Progress::Stalled;
        }
    }
}

/// One pass of the cheap rules. `naked_singles` is the cells with one candidate.
///
/// Each stage does all nine digits before the next begins: one digit's steps wait on each other,
/// and this way the CPU has other work meanwhile.
#[inline(always)]
fn singles_and_locked_candidates<S: Simd>(
    simd: S,
    places: &mut Places<S>,
    naked_singles: u32x4<S>,
) {
    for cells in places.iter_mut() {
        *cells = clear_rows_of_singles(*cells, naked_singles);
    }
    for cells in places.iter_mut() {
        *cells &= RowTriads::cells(viable_in_band(RowTriads::holding(*cells)));
    }
    for cells in places.iter_mut() {
        *cells &= ColumnTriads::cells(viable_in_stack(ColumnTriads::holding(*cells)));
    }

    // Hidden singles. Rows are enough to look at: as the two stages above repeat, a digit with one
    // place in a box or column comes to have one place in its row too.
    let mut hidden_singles = *places;
    for cells in &mut hidden_singles {
        *cells &= !rows_with_several(*cells);
    }
    // A cell that two digits need is left with neither, which the next pass sees as a dead end.
    let [taken, contested] = at_least(simd, &hidden_singles);
    for (cells, &own) in places.iter_mut().zip(&hidden_singles) {
        *cells &= (own & !contested) | !taken;
    }
}

/// Where a digit is a naked single, takes it out of the rest of that row.
///
/// `x & !(x - 1)` is the lowest set bit of `x`. In a row with no single that is the stop bit, which
/// keeps the whole row. Of two singles in a row the higher is lost, and the board is rightly dead.
///
/// ```text
///                       with a single   without
/// cells                 0_001_010_110   0_001_000_110
/// singles, and stop     1_000_010_000   1_000_000_000
/// minus 1               1_000_001_111   0_111_111_111
/// lowest                0_000_010_000   1_000_000_000
/// result                0_000_010_000   0_001_000_110
/// ```
#[inline(always)]
fn clear_rows_of_singles<S: Simd>(cells: u32x4<S>, naked_singles: u32x4<S>) -> u32x4<S> {
    let singles = (cells & naked_singles) | STOPS;
    let lowest = singles & !(singles - FIRST_COLUMN);
    cells & (lowest | whole_rows(lowest & STOPS))
}

/// The whole of each row that has two or more of these cells.
///
/// `x & (x - 1)` drops a row's lowest cell. If any is left, adding nine ones carries into the stop
/// bit. An empty row would borrow from the next, but such a board is dead whatever comes out.
///
/// ```text
///                       two cells       one cell
/// cells                 0_000_010_100   0_000_010_000
/// without the lowest    0_000_010_000   0_000_000_000
/// plus 0_111_111_111    1_000_001_111   0_111_111_111
/// result                0_111_111_111   0_000_000_000
/// ```
#[inline(always)]
fn rows_with_several<S: Simd>(cells: u32x4<S>) -> u32x4<S> {
    let without_lowest = cells & (cells - FIRST_COLUMN);
    whole_rows((without_lowest + CELLS) & STOPS)
}

/// Locked candidates along rows. A digit stays in a triad only if the band's other two rows can
/// take it in the other two boxes, one way round or the other.
///
/// Here a mark is a triad. The first row needs the digit in the first box, so the others lose that:
///
/// ```text
/// x . .        x . .
/// x x x   ->   . x x
/// x x x        . x x
/// ```
#[inline(always)]
fn viable_in_band<S: Simd>(triads: u32x4<S>) -> u32x4<S> {
    let [one, other] = RowTriads::siblings(triads);
    triads & next_row((one & next_row(other)) | (other & next_row(one)))
}

/// Locked candidates along columns: the triads that a digit may stay in, because the other two
/// bands can take it in the other two columns of the stack. A *stack* is three columns that share
/// three boxes, and the picture at [`viable_in_band`] holds with a band for each line.
#[inline(always)]
fn viable_in_stack<S: Simd>(triads: u32x4<S>) -> u32x4<S> {
    let [one, other] = ColumnTriads::siblings(triads);
    next_band((one & next_band(other)) | (other & next_band(one)))
}

/// A triad holds exactly three digits. Returns the cells that lose a candidate by that, or `None`
/// on a contradiction.
///
/// Sparse boards hide contradictions of this kind, which guessing would take minutes to find.
#[inline(always)]
fn triad_rule<S: Simd>(simd: S, places: &mut Places<S>) -> Option<u32x4<S>> {
    let along_rows = triad_rule_along::<S, RowTriads>(simd, places)?;
    let along_columns = triad_rule_along::<S, ColumnTriads>(simd, places)?;
    Some(along_rows | along_columns)
}

/// The triad rule in one direction. A digit is *possible* in a triad that has a place for it, and
/// *forced* there if neither sibling has.
///
/// - If just 1, 2 and 3 are possible in a triad, it needs them all, and its siblings lose them.
/// - If 1, 2 and 3 are forced into a triad, it is full, and loses every other digit.
/// - Under three possible digits, or over three forced ones, is a contradiction.
#[inline(always)]
fn triad_rule_along<S: Simd, T: Triads>(simd: S, places: &mut Places<S>) -> Option<u32x4<S>> {
    let zero = u32x4::splat(simd, 0);
    let mut possible = [zero; 9];
    let mut forced = [zero; 9];
    for digit in 0..9 {
        possible[digit] = T::holding(places[digit]);
        let [one, other] = T::siblings(possible[digit]);
        forced[digit] = possible[digit] & !(one | other);
    }
    let [_, _, three_possible, four_possible] = at_least(simd, &possible);
    let [_, _, three_forced, four_forced] = at_least(simd, &forced);
    if any((three_possible ^ T::ALL) | four_forced) {
        return None;
    }

    let mut removed = zero;
    for digit in 0..9 {
        let [needed_by_one, needed_by_other] = T::siblings(possible[digit] & !four_possible);
        let full_without_it = three_forced & !forced[digit];
        let excluded = places[digit] & T::cells(needed_by_one | needed_by_other | full_without_it);
        places[digit] ^= excluded;
        removed |= excluded;
    }
    Some(removed)
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};

    use super::super::layout::{FIRST_ROW, from_bands};
    use super::*;

    /// A band from its rows.
    fn band([first, second, third]: [u32; 3]) -> u32 {
        first | second << 10 | third << 20
    }

    #[test]
    fn a_naked_single_clears_its_row_and_no_other() {
        let cells = band([0b001_010_110, 0b001_000_110, 0b000_000_011]);
        let singles = band([0b000_010_000, 0, 0b000_000_011]);
        let left = dispatch!(Level::new(), simd => {
            clear_rows_of_singles(u32x4::splat(simd, cells), u32x4::splat(simd, singles))[0]
        });
        assert_eq!(left, band([0b000_010_000, 0b001_000_110, 0b000_000_001]));
    }

    #[test]
    fn a_carry_finds_the_rows_with_several_cells() {
        let cells = band([0b000_010_100, 0b000_010_000, FIRST_ROW]);
        let rows = dispatch!(Level::new(), simd => rows_with_several(u32x4::splat(simd, cells))[0]);
        assert_eq!(rows, band([FIRST_ROW, 0, FIRST_ROW]));
    }

    #[test]
    fn a_line_that_needs_a_triad_keeps_the_other_lines_out() {
        let triads = band([0b000_000_001, 0b001_001_001, 0b001_001_001]);
        let viable = dispatch!(Level::new(), simd => viable_in_band(u32x4::splat(simd, triads))[0]);
        assert_eq!(viable, band([0b000_000_001, 0b001_001_000, 0b001_001_000]));

        let viable = dispatch!(Level::new(), simd => {
            viable_in_stack(from_bands(simd, [0b001, 0b111, 0b111])).to_array()
        });
        assert_eq!(viable[1..3], [0b110, 0b110]);
    }
}
