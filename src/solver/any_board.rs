//! The solver for any board.

use super::{Budget, GaveUp};
use crate::board::{Candidates, CellSet, DigitSet};
use crate::constraint::Unmet;
use crate::variant::{Board, Variant};

pub struct Search(Variant);

impl Search {
    pub fn new(variant: &Variant) -> Self {
        Self(variant.clone())
    }

    pub fn solutions(
        &mut self,
        start: &Candidates,
        limit: usize,
        budget: &mut Budget,
    ) -> Result<Vec<Board>, GaveUp> {
        solutions(&self.0, *start, limit, budget)
    }
}

fn solutions(
    variant: &Variant,
    start: Candidates,
    limit: usize,
    budget: &mut Budget,
) -> Result<Vec<Board>, GaveUp> {
    super::ban::check();
    let mut found = Vec::new();
    let mut untried = vec![(start, CellSet::EMPTY)];
    while found.len() < limit
        && let Some((mut domains, mut settled)) = untried.pop()
    {
        budget.spend()?;
        if propagate(variant, &mut domains, &mut settled).is_err() {
            continue;
        }
        let Some(cell) = (variant.cells() - settled)
            .iter()
            .min_by_key(|&cell| domains[cell].len())
        else {
            found.push(Board::from_fn(variant, |cell| domains[cell].first()));
            continue;
        };
        let guess: DigitSet = domains[cell].iter().take(1).collect();
        for digits in [domains[cell] - guess, guess] {
            domains[cell] = digits;
            untried.push((domains, settled));
        }
    }
    Ok(found)
}

fn propagate(
    variant: &Variant,
    domains: &mut Candidates,
    settled: &mut CellSet,
) -> Result<(), Unmet> {
    loop {
        let before = *domains;
        for cell in variant.cells() - *settled {
            let digits = domains[cell];
            if digits.is_empty() {
                return Err(Unmet);
            } else if digits.len() == 1 {
                settled.insert(cell);
                variant
                    .peers(cell)
                    .iter()
                    .for_each(|peer| domains[peer] -= digits);
            }
        }
        for house in variant.houses() {
            let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
            for cell in house.cells() {
                twice |= once & domains[cell];
                once |= domains[cell];
            }
            if once != variant.digits() || house.cells().iter().any(|cell| domains[cell].is_empty())
            {
                return Err(Unmet);
            }
            for cell in house.cells() {
                if domains[cell].meets(once - twice) {
                    domains[cell] -= twice;
                }
            }
        }
        for (_, constraint) in variant.constraints() {
            constraint.prune(domains)?;
        }
        if *domains == before {
            return Ok(());
        }
    }
}
