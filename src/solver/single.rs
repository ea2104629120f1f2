//! The search on one board.

use fearless_simd::{prelude::*, u32x4};

use super::bands::{self, CELLS, Places, Progress};
use crate::board::{Cell, DigitSet, Grid};

/// Each digit's places in each band, before any propagation.
pub struct Start([[u32; 3]; 9]);

impl Start {
    pub fn forbid(&mut self, cell: Cell, digits: DigitSet) {
        for digit in digits.iter() {
            self.0[digit.index()][cell.index() / 27] &= !bit(cell.index() % 27);
        }
    }
}

impl From<&Grid> for Start {
    fn from(grid: &Grid) -> Self {
        // Slot 0 gathers the empty cells, where every digit is possible.
        let mut holding = [[0; 3]; 16];
        for offset in 0..27 {
            for band in 0..3 {
                holding[usize::from(grid.0[band * 27 + offset] & 15)][band] |= bit(offset);
            }
        }
        Self(std::array::from_fn(|digit| {
            [0, 1, 2].map(|band| holding[digit + 1][band] | holding[0][band])
        }))
    }
}

/// The bit of a band's `offset`th cell.
const fn bit(offset: usize) -> u32 {
    1 << (offset + offset / 9)
}

#[inline(always)]
pub fn solutions<S: Simd>(simd: S, start: &Start, limit: usize) -> Vec<Grid> {
    let mut places = [u32x4::splat(simd, 0); 9];
    for (word, &[a, b, c]) in places.iter_mut().zip(&start.0) {
        *word = u32x4::load_array(simd, [a, b, c, a]);
    }
    let mut found = Vec::new();
    let mut untried = Vec::new();
    let mut blame = Blame::new();
    while found.len() < limit {
        match bands::propagate(simd, &mut places) {
            Progress::Stalled => {
                untried.reserve(32);
                untried.push(guess(simd, &mut places, &mut blame));
                continue;
            }
            Progress::Solved => found.push(read(&places)),
            Progress::Dead => blame.dead_end(),
        }
        let Some(next) = untried.pop() else { break };
        places = next;
    }
    found
}

/// How often a guess in each cell has met a dead end.
///
/// A sparse board's contradiction can lie in a few cells, and be found afresh under every guess made
/// elsewhere. Once a search drags on, it turns to those cells first.
struct Blame {
    counts: [[u32; 32]; 3],
    total: u32,
    /// The band and bit number of the latest guess.
    last: (usize, usize),
}

impl Blame {
    const PATIENCE: u32 = 200;

    fn new() -> Self {
        Self {
            counts: [[0; 32]; 3],
            total: 0,
            last: (0, 0),
        }
    }

    fn dead_end(&mut self) {
        self.total = self.total.saturating_add(1);
        let count = &mut self.counts[self.last.0][self.last.1];
        *count = count.saturating_add(1);
    }

    /// The band and bit of an open cell with more than its share of the blame.
    #[inline(always)]
    fn culprit(&self, open: [u32; 4]) -> Option<(usize, u32)> {
        if self.total < Self::PATIENCE {
            return None;
        }
        let cells = (0..3)
            .flat_map(|band| (0..30).map(move |at| (band, at)))
            .filter(|&(band, at)| open[band] >> at & 1 == 1);
        let (band, at) = cells.max_by_key(|&(band, at)| self.counts[band][at])?;
        (self.counts[band][at] > self.total / 12).then_some((band, 1 << at))
    }
}

/// Writes the lowest candidate of a cell with few. Returns the board on which that digit is ruled out.
#[inline(always)]
fn guess<S: Simd>(simd: S, places: &mut Places<S>, blame: &mut Blame) -> Places<S> {
    let [_, two, three, four] = bands::tally(u32x4::splat(simd, 0), places);
    let mut choices = two & !three;
    for wider in [three & !four, four] {
        if choices.simd_eq(0).all_true() {
            choices = wider;
        }
    }
    let (band, bit) = blame
        .culprit(two.to_array())
        .unwrap_or_else(|| busiest(choices.to_array(), two.to_array()));
    blame.last = (band, bit.trailing_zeros() as usize);
    let mut cell = [0; 4];
    cell[band] = bit;
    cell[3] = cell[0];
    let cell = u32x4::load_array(simd, cell);

    let mut without = *places;
    let digit = places
        .iter()
        .position(|word| word[band] & bit != 0)
        .unwrap_or(0);
    for word in places.iter_mut() {
        *word &= !cell;
    }
    std::mem::swap(&mut places[digit], &mut without[digit]);
    without
}

/// The band and bit of the choice with the most open peers, where a guess has the most effect.
#[inline(always)]
fn busiest(choices: [u32; 4], open: [u32; 4]) -> (usize, u32) {
    let mut best = 0;
    for band in 0..3 {
        let mut rest = choices[band];
        while rest != 0 {
            let at = rest.trailing_zeros();
            rest &= rest - 1;
            let column = bands::ROWS << (at % 10);
            let near = 0x1ff << (at / 10 * 10) | (7 * bands::ROWS) << (at % 10 / 3 * 3);
            let far = (open[(band + 1) % 3] & column) << 1 | open[(band + 2) % 3] & column;
            let peers = (open[band] & near & CELLS).count_ones() + far.count_ones();
            best = best.max(peers << 8 | (band as u32) << 5 | at);
        }
    }
    (best as usize >> 5 & 3, 1 << (best & 31))
}

#[inline(always)]
fn read<S: Simd>(places: &Places<S>) -> Grid {
    let mut grid = Grid::EMPTY;
    for (value, word) in (1..).zip(places) {
        for row in 0..9 {
            let column = (word[row / 3] >> (row % 3 * 10)).trailing_zeros();
            grid.0[row * 9 + column as usize] = value;
        }
    }
    grid
}
