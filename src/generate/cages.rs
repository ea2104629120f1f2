//! Killer cages that cover a solved board.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;

use crate::board::{Cell, CellSet, DigitSet, Size};
use crate::logic::{Level, Position};
use crate::rules::{Cage, Rule};
use crate::variant::{Board, Variant};

const MOST_CELLS: usize = 5;
/// How often some cages are drawn again, before given digits must do the rest.
const MOST_REDRAWN: usize = 120;

/// The cage on these cells, unless it would be too large or hold a digit twice.
pub fn cage(cells: CellSet, solution: &Board) -> Option<Cage> {
    let digits: DigitSet = cells.iter().filter_map(|cell| solution.get(cell)).collect();
    // One that held every digit would tell nothing.
    let most = MOST_CELLS.min(solution.size().get() - 1);
    let value = digits.total().into();
    (digits.len() == cells.len() && cells.len() <= most).then_some(Cage { cells, value })
}

/// Cages of about these sizes, and never of one cell. A cell that fits no neighbour's cage has none.
pub fn cages(solution: &Board, sizes: RangeInclusive<u32>, random: &mut ChaCha8Rng) -> Vec<Cage> {
    cages_within(solution.cells(), solution, sizes, random)
}

/// Cages from which a solution follows within a level and with no given digit, or nearly so. Wherever the
/// solver is stuck, a few cages are drawn again, and they stay unless it gets less far.
pub fn telling_cages(
    solution: &Board,
    sizes: RangeInclusive<u32>,
    level: Level,
    random: &mut ChaCha8Rng,
) -> Option<Vec<Cage>> {
    let reached = |cages: &[Cage]| {
        let rules = cages
            .iter()
            .cloned()
            .map(Rule::from)
            .chain(solution.variant().rules().iter().cloned());
        let variant = Variant::new(solution.variant().regions().clone(), rules.collect()).ok()?;
        let mut position = Position::new(Board::empty(&variant));
        position.deduce(level);
        Some((position.all_candidates().count(), position.grid().open()))
    };
    let mut best = cages(solution, sizes.clone(), random);
    let (mut fewest, mut stuck) = reached(&best)?;
    for _ in 0..MOST_REDRAWN {
        let Some(&cell) = Vec::from_iter(stuck).choose(random) else {
            break;
        };
        let spot = around(CellSet::only(cell), solution.size()).with(cell);
        let (old, mut new): (Vec<_>, Vec<_>) =
            best.iter().cloned().partition(|it| it.cells.meets(spot));
        let area = covered(&old) | spot;
        new.extend(cages_within(area, solution, sizes.clone(), random));
        if area.is_subset(covered(&new))
            && let Some((left, open)) = reached(&new).filter(|it| it.0 <= fewest)
        {
            (best, fewest, stuck) = (new, left, open);
        }
    }
    Some(best)
}

fn covered(cages: &[Cage]) -> CellSet {
    cages.iter().map(|cage| cage.cells).collect()
}

fn around(cells: CellSet, size: Size) -> CellSet {
    let near = cells.iter().flat_map(|cell| size.neighbours(cell));
    near.collect::<CellSet>() - cells
}

fn cages_within(
    area: CellSet,
    solution: &Board,
    sizes: RangeInclusive<u32>,
    random: &mut ChaCha8Rng,
) -> Vec<Cage> {
    let around = |cells| around(cells, solution.size());
    let mut order = Vec::from_iter(area);
    order.shuffle(random);

    let mut groups: Vec<CellSet> = Vec::new();
    let mut free = area;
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
