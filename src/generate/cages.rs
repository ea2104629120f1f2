//! Killer cages that cover a solved board.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;

use crate::board::{Cell, CellSet, Digit, DigitSet};
use crate::rules::Cage;
use crate::variant::Board;

const MOST_CELLS: usize = 5;

/// The cage on these cells, unless it would be too large or hold a digit twice.
pub fn cage(cells: CellSet, solution: &Board) -> Option<Cage> {
    let digits: DigitSet = cells.iter().filter_map(|cell| solution.get(cell)).collect();
    // One that held every digit would tell nothing.
    let most = MOST_CELLS.min(solution.size().get() - 1);
    let value = digits.iter().map(Digit::value).sum::<i32>().into();
    (digits.len() == cells.len() && cells.len() <= most).then_some(Cage { cells, value })
}

/// Cages of about these sizes, and never of one cell. A cell that fits no neighbour's cage has none.
pub fn cages(solution: &Board, sizes: RangeInclusive<u32>, random: &mut ChaCha8Rng) -> Vec<Cage> {
    let size = solution.size();
    let around = |cells: CellSet| {
        let near = cells.iter().flat_map(|cell| size.neighbours(cell));
        near.collect::<CellSet>() - cells
    };
    let mut order = Vec::from_iter(solution.cells());
    order.shuffle(random);

    let mut groups: Vec<CellSet> = Vec::new();
    let mut free = solution.cells();
    // The cell with the least room goes first, so that few are stranded.
    let room = |cell: Cell, free: CellSet| (around(CellSet::only(cell)) & free).len();
    while let Some(&first) =
        (order.iter().filter(|&&it| free.contains(it))).min_by_key(|&&it| room(it, free))
    {
        let mut cells = CellSet::only(first);
        for _ in 1..random.random_range(sizes.clone()) {
            let fits = |cell| cage(cells.with(cell), solution).is_some();
            let fitting = Vec::from_iter((around(cells) & free).filter(fits));
            cells |= fitting.choose(random).into_iter().copied().collect();
        }
        free -= cells;
        if cells.len() > 1 {
            groups.push(cells);
            continue;
        }
        let takes_it = |group: &&mut CellSet| {
            group.meets(around(cells)) && cage(**group | cells, solution).is_some()
        };
        if let Some(group) = groups.iter_mut().filter(takes_it).min_by_key(|it| it.len()) {
            *group |= cells;
        }
    }
    groups
        .into_iter()
        .filter_map(|cells| cage(cells, solution))
        .collect()
}
