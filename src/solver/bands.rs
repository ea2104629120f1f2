//! One board as bits, and all that follows from it without a guess.
//!
//! A digit's places in a band (three rows) are one word, ten bits to a row: the tenth stops a carry from
//! reaching the next row. A vector holds the three bands. Its fourth lane repeats the first, so that no
//! result needs masking. A *triad* is the three cells where a line meets a box.

use fearless_simd::{prelude::*, u32x4};

/// The first cell of each row.
pub const ROWS: u32 = 1 | 1 << 10 | 1 << 20;
pub const CELLS: u32 = 0x1ff * ROWS;
const STOPS: u32 = ROWS << 9;
/// The first cell of each triad in a row.
const TRIADS: u32 = 0o111 * ROWS;

/// Each digit's places.
pub type Places<S> = [u32x4<S>; 9];

pub enum Progress {
    Dead,
    Stalled,
    Solved,
}

/// Removes what singles, locked candidates and the triad rule exclude, until none of them applies.
#[inline(always)]
pub fn propagate<S: Simd>(simd: S, places: &mut Places<S>) -> Progress {
    let zero = u32x4::splat(simd, 0);
    loop {
        let [once, twice] = tally(zero, places);
        if any(once ^ CELLS) {
            return Progress::Dead;
        }
        let before = *places;
        sweep(zero, places, once & !twice);
        let (mut changed, mut lost) = (zero, zero.simd_ne(zero));
        for (&now, &was) in places.iter().zip(&before) {
            changed |= now ^ was;
            lost |= now.simd_eq(zero);
        }
        if lost.any_true() {
            return Progress::Dead;
        }
        if any(changed) {
            continue;
        }
        if !any(twice) {
            return Progress::Solved;
        }
        match triad_rule(zero, places) {
            None => return Progress::Dead,
            Some(removed) if !any(removed) => return Progress::Stalled,
            Some(_) => {}
        }
    }
}

/// The bits that are set in at least one, two, ... `N` of the words.
#[inline(always)]
pub fn tally<S: Simd, const N: usize>(zero: u32x4<S>, words: &Places<S>) -> [u32x4<S>; N] {
    let mut counts = [zero; N];
    for &word in words {
        for n in (1..N).rev() {
            counts[n] |= counts[n - 1] & word;
        }
        counts[0] |= word;
    }
    counts
}

/// One pass over the digits. `lone` is the cells with one candidate.
///
/// Each stage does all nine digits before the next begins: one digit's steps wait on each other, and this
/// way the CPU has other work meanwhile.
#[inline(always)]
fn sweep<S: Simd>(zero: u32x4<S>, places: &mut Places<S>, lone: u32x4<S>) {
    for word in places.iter_mut() {
        // A naked single clears the rest of its row. Of two in a row one is lost, which kills the board.
        let singles = (*word & lone) | STOPS;
        let lowest = singles & !(singles - ROWS);
        *word &= lowest | whole_rows(lowest & STOPS);
    }
    for word in places.iter_mut() {
        *word &= Rows::spread(fit_rows(Rows::triads(*word)));
    }
    for word in places.iter_mut() {
        *word &= Columns::spread(fit_columns(Columns::triads(*word)));
    }
    // By now, a digit with one place in a box or column has one place in a row too.
    let mut settled = *places;
    for word in &mut settled {
        *word &= !whole_rows(((*word & (*word - ROWS)) + CELLS) & STOPS);
    }
    let [taken, contested] = tally(zero, &settled);
    for (word, &settled) in places.iter_mut().zip(&settled) {
        *word &= (settled & !contested) | !taken;
    }
}

/// A digit stays in a triad only if the other two rows can take it in the other two boxes.
#[inline(always)]
fn fit_rows<S: Simd>(triads: u32x4<S>) -> u32x4<S> {
    let [a, b] = Rows::siblings(triads);
    triads & next_row((a & next_row(b)) | (b & next_row(a)))
}

/// A digit stays in a triad only if the other two bands can take it in the stack's other two columns.
#[inline(always)]
fn fit_columns<S: Simd>(triads: u32x4<S>) -> u32x4<S> {
    let [a, b] = Columns::siblings(triads);
    next_band((a & next_band(b)) | (b & next_band(a)))
}

/// A triad holds exactly three digits. Returns what that removes, or `None` on a contradiction.
///
/// Sparse boards hide contradictions of this kind, which guessing would take minutes to find.
#[inline(always)]
fn triad_rule<S: Simd>(zero: u32x4<S>, places: &mut Places<S>) -> Option<u32x4<S>> {
    Some(count_triads::<S, Rows>(zero, places)? | count_triads::<S, Columns>(zero, places)?)
}

#[inline(always)]
fn count_triads<S: Simd, D: Direction>(zero: u32x4<S>, places: &mut Places<S>) -> Option<u32x4<S>> {
    let (mut possible, mut forced) = ([zero; 9], [zero; 9]);
    for digit in 0..9 {
        possible[digit] = D::triads(places[digit]);
        let [a, b] = D::siblings(possible[digit]);
        forced[digit] = possible[digit] & !(a | b);
    }
    let [_, _, enough, spare] = tally(zero, &possible);
    let [_, _, full, overfull] = tally(zero, &forced);
    if any((enough ^ D::ALL) | overfull) {
        return None;
    }
    let mut removed = zero;
    for digit in 0..9 {
        let [a, b] = D::siblings(possible[digit] & !spare);
        let excluded = places[digit] & D::spread(a | b | (full & !forced[digit]));
        places[digit] ^= excluded;
        removed |= excluded;
    }
    Some(removed)
}

/// The nine triads of a band that lie along rows, or along columns, as one bit each.
trait Direction {
    const ALL: u32;
    /// The triads that hold any of these cells.
    fn triads<S: Simd>(cells: u32x4<S>) -> u32x4<S>;
    /// The cells of these triads.
    fn spread<S: Simd>(triads: u32x4<S>) -> u32x4<S>;
    /// For each triad, the bits of two others, of which the three hold each digit once.
    fn siblings<S: Simd>(triads: u32x4<S>) -> [u32x4<S>; 2];
}

struct Rows;

impl Direction for Rows {
    const ALL: u32 = TRIADS;

    #[inline(always)]
    fn triads<S: Simd>(cells: u32x4<S>) -> u32x4<S> {
        (cells | cells >> 1 | cells >> 2) & TRIADS
    }

    #[inline(always)]
    fn spread<S: Simd>(triads: u32x4<S>) -> u32x4<S> {
        (triads << 3) - triads
    }

    #[inline(always)]
    fn siblings<S: Simd>(triads: u32x4<S>) -> [u32x4<S>; 2] {
        [
            (triads >> 3 | triads << 6) & TRIADS,
            (triads >> 6 | triads << 3) & TRIADS,
        ]
    }
}

struct Columns;

impl Direction for Columns {
    const ALL: u32 = 0x1ff;

    #[inline(always)]
    fn triads<S: Simd>(cells: u32x4<S>) -> u32x4<S> {
        (cells | cells >> 10 | cells >> 20) & 0x1ff
    }

    #[inline(always)]
    fn spread<S: Simd>(triads: u32x4<S>) -> u32x4<S> {
        triads | triads << 10 | triads << 20
    }

    #[inline(always)]
    fn siblings<S: Simd>(triads: u32x4<S>) -> [u32x4<S>; 2] {
        [
            (triads >> 1 & 0o333) | (triads << 2 & 0o444),
            (triads >> 2 & 0o111) | (triads << 1 & 0o666),
        ]
    }
}

/// The cells of the rows whose stop bit is set.
#[inline(always)]
fn whole_rows<S: Simd>(stops: u32x4<S>) -> u32x4<S> {
    stops - (stops >> 9)
}

/// Leaves litter in the top two bits, which the caller's `&` clears.
#[inline(always)]
fn next_row<S: Simd>(word: u32x4<S>) -> u32x4<S> {
    word >> 10 | word << 20
}

#[inline(always)]
fn next_band<S: Simd>(word: u32x4<S>) -> u32x4<S> {
    u32x4::load_array(word.simd, [word[1], word[2], word[0], word[1]])
}

#[inline(always)]
fn any<S: Simd>(word: u32x4<S>) -> bool {
    word.simd_eq(0).any_false()
}
