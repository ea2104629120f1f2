//! Random regions.
//!
//! Neighbouring regions trade a cell, over and over. A trade stands if both are still in one piece and
//! neither has grown spindly.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use crate::board::{Cell, CellMap, CellSet, Regions, Size};

const TRADES_PER_CELL: usize = 12;

/// Regions as near to square as the size allows: the boxes, or else lengths of a path that zigzags
/// along bands of rows.
pub fn squarish(size: Size) -> Regions {
    if size.box_shape().is_some() {
        return Regions::boxes(size);
    }
    let side = size.get();
    let height = side.isqrt();
    let reversed_if_odd = |turn: usize, index: usize, length: usize| match turn % 2 {
        0 => index,
        _ => length - 1 - index,
    };
    Regions::labelled(size, |cell| {
        // The last band takes the rows that are left over.
        let last = side / height - 1;
        let band = last.min(cell.row() / height);
        let top = band * height;
        let rows = if band == last { side - top } else { height };
        let along = reversed_if_odd(band, cell.column(), side);
        let steps = top * side + along * rows + reversed_if_odd(along, cell.row() - top, rows);
        Some(steps / side)
    })
}

/// The regions after many trades of two cells that `may_trade`.
pub fn reshaped(
    regions: &Regions,
    may_trade: impl Fn(Cell, Cell) -> bool,
    random: &mut ChaCha8Rng,
) -> Regions {
    let size = regions.size();
    let mut owner = CellMap::from_fn(size.cells(), |cell| regions.index_of(cell).unwrap_or(0));
    let mut regions = regions.all().to_vec();
    for _ in 0..TRADES_PER_CELL * size.cell_count() {
        let given = size.nth(random.random_range(0..size.cell_count() as u32) as usize);
        let own = owner[given];
        let across = size.neighbours(given).filter(|&cell| owner[cell] != own);
        let Some(other) = chosen(across.collect(), random).map(|cell| owner[cell]) else {
            continue;
        };
        let borders = |cell| size.neighbours(cell).any(|it| owner[it] == own);
        let offered = regions[other].filter(|cell| may_trade(given, cell) && borders(cell));
        let Some(taken) = chosen(offered, random) else {
            continue;
        };
        let traded = [
            regions[own].without(given).with(taken),
            regions[other].without(taken).with(given),
        ];
        if traded.iter().all(|&region| is_shapely(region, size)) {
            [regions[own], regions[other]] = traded;
            (owner[given], owner[taken]) = (other, own);
        }
    }
    Regions::labelled(size, |cell| Some(owner[cell]))
}

/// Whether hardly any region is a box or a line.
pub fn is_irregular(regions: &Regions) -> bool {
    let is_rectangle = |region: &&CellSet| {
        let count = |place: fn(Cell) -> usize| {
            let places = region.iter().fold(0_u16, |bits, it| bits | 1 << place(it));
            places.count_ones() as usize
        };
        count(Cell::row) * count(Cell::column) == region.len()
    };
    regions.all().iter().filter(is_rectangle).count() <= 1
}

fn chosen(cells: CellSet, random: &mut ChaCha8Rng) -> Option<Cell> {
    let last = cells.len().checked_sub(1)?;
    let index = random.random_range(0..=last as u32);
    cells.iter().nth(index as usize)
}

/// Whether a region is in one piece, with some blocks of two by two cells if it is large enough.
fn is_shapely(region: CellSet, size: Size) -> bool {
    let is_block = |&corner: &Cell| {
        size.step(corner, (1, 1)).is_some() && CellSet::rectangle(corner, 2, 2).is_subset(region)
    };
    if region.iter().filter(is_block).count() < (size.get() - 4) / 3 {
        return false;
    }
    let mut unreached = region;
    let mut edge: CellSet = region.first().into_iter().collect();
    while !edge.is_empty() {
        unreached -= edge;
        let next = edge.iter().flat_map(|cell| size.neighbours(cell));
        edge = unreached & next.collect();
    }
    unreached.is_empty()
}
