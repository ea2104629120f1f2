//! Random solved boards. The solver has no part in them, as its tuning must not change what a seed
//! gives.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::{Family, FamilyRule, jigsaw};
use crate::board::{Candidates, Cell, CellMap, CellSet, Digit, DigitSet, Grid, Regions, Size};
use crate::variant::{Board, Variant};

/// A search starts again after this many dead ends, and gives up after this many starts.
const DEAD_ENDS_PER_START: u32 = 100;
const STARTS: u32 = 20;

/// A random solved board of a family, unless a short search finds none.
pub fn random_solution(family: Family, random: &mut ChaCha8Rng) -> Option<Board> {
    let size = family.size();
    if family.is_classic() {
        let mut grid = Grid::EMPTY;
        fill_from(0, &mut grid, &mut Default::default(), random);
        Some(grid.into())
    } else if family.has(FamilyRule::Jigsaw) {
        let solution = small_jigsaw(family, random).or_else(|| jigsaw(family, random))?;
        jigsaw::is_irregular(solution.variant().regions()).then_some(solution)
    } else {
        fill(&family.variant(Regions::boxes(size)), random)
    }
}

/// Regions first, and then digits. That gives the most varied shapes, but a large board is hard to fill.
fn small_jigsaw(family: Family, random: &mut ChaCha8Rng) -> Option<Board> {
    let size = Some(family.size()).filter(|&size| size <= Size::CLASSIC)?;
    let regions = jigsaw::reshaped(&jigsaw::squarish(size), |_, _| true, random);
    fill(&family.variant(regions), random)
}

/// Digits first, and then regions that trade only cells with the same digit.
fn jigsaw(family: Family, random: &mut ChaCha8Rng) -> Option<Board> {
    let regions = jigsaw::squarish(family.size());
    let solution = fill(&family.variant(regions.clone()), random)?;
    let are_alike = |one, other| solution.get(one) == solution.get(other);
    let regions = jigsaw::reshaped(&regions, are_alike, random);
    Some(solution.under(&family.variant(regions)))
}

/// Fills a classic grid's cells from `index` on by backtracking, and says whether that was possible.
/// `used` is the digits that each row, column and box holds so far.
fn fill_from(
    index: usize,
    grid: &mut Grid,
    used: &mut [DigitSet; 27],
    random: &mut ChaCha8Rng,
) -> bool {
    if index == Grid::SIZE.cell_count() {
        return true;
    }
    let cell = Grid::cell(index);
    let (row, column) = (cell.row(), cell.column());
    let houses = [row, 9 + column, 18 + row / 3 * 3 + column / 3];
    let mut untried = Grid::DIGITS - houses.iter().map(|&house| used[house]).collect();
    while let Some(digit) = random_digit(untried, random) {
        untried = untried.without(digit);
        grid.set(cell, Some(digit));
        for house in houses {
            used[house] |= DigitSet::only(digit);
        }
        if fill_from(index + 1, grid, used, random) {
            return true;
        }
        for house in houses {
            used[house] -= DigitSet::only(digit);
        }
    }
    false
}

/// One of the digits. It draws a random number only where there is a choice.
fn random_digit(digits: DigitSet, random: &mut ChaCha8Rng) -> Option<Digit> {
    if digits.len() <= 1 {
        return digits.first();
    }
    let chosen = random.random_range(0..digits.len() as u32);
    digits.iter().nth(chosen as usize)
}

/// Other boards have dead ends that plain backtracking never leaves.
fn fill(variant: &Variant, random: &mut ChaCha8Rng) -> Option<Board> {
    let mut search = Search {
        variant,
        random,
        failures: CellMap::all(1),
        dead_ends_left: 0,
    };
    let empty = Board::empty(variant).candidates();
    let digits = (0..STARTS).find_map(|_| {
        search.dead_ends_left = DEAD_ENDS_PER_START;
        search.fill(empty, variant.cells())
    })?;
    Some(Board::from_fn(variant, |cell| digits[cell].first()))
}

/// Backtracking that places singles, and guesses first where it has failed most.
struct Search<'a> {
    variant: &'a Variant,
    random: &'a mut ChaCha8Rng,
    failures: CellMap<u32>,
    dead_ends_left: u32,
}

impl Search<'_> {
    fn fill(&mut self, mut domains: Candidates, mut open: CellSet) -> Option<Candidates> {
        loop {
            if let Err(culprits) = self.place_singles(&mut domains, &mut open) {
                culprits.iter().for_each(|cell| self.failures[cell] += 1);
                self.dead_ends_left -= 1;
                return None;
            }
            let ease = |&cell: &Cell| ((domains[cell].len() as u32) << 20) / self.failures[cell];
            let Some(cell) = open.iter().min_by_key(ease) else {
                return Some(domains);
            };
            let mut guess = domains;
            guess[cell] = DigitSet::only(random_digit(domains[cell], self.random)?);
            let filled = self.fill(guess, open);
            if filled.is_some() || self.dead_ends_left == 0 {
                return filled;
            }
            domains[cell] -= guess[cell];
        }
    }

    /// Fails with the cell that has no digit left, or the house that has no place for one.
    fn place_singles(&self, domains: &mut Candidates, open: &mut CellSet) -> Result<(), CellSet> {
        loop {
            let mut is_stalled = true;
            for cell in *open {
                let digits = domains[cell];
                if digits.is_empty() {
                    return Err(CellSet::only(cell));
                } else if digits.single().is_some() {
                    open.remove(cell);
                    for peer in self.variant.peers(cell) & *open {
                        domains[peer] -= digits;
                    }
                    is_stalled = false;
                }
            }
            if is_stalled && !self.find_hidden_singles(domains, *open)? {
                return Ok(());
            }
        }
    }

    fn find_hidden_singles(
        &self,
        domains: &mut Candidates,
        open: CellSet,
    ) -> Result<bool, CellSet> {
        let mut is_found = false;
        for house in self.variant.houses() {
            let cells = house.cells() & open;
            let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
            for cell in cells {
                twice |= once & domains[cell];
                once |= domains[cell];
            }
            if once.len() < cells.len() {
                return Err(cells);
            }
            for cell in cells.filter(|cell| domains[cell].meets(once - twice)) {
                domains[cell] -= twice;
                is_found |= domains[cell].single().is_some();
            }
        }
        Ok(is_found)
    }
}
