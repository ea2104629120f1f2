//! The least and the most that cells can add to, given that those which see each other differ.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;

use crate::board::{Candidates, Cell, CellSet, Digit, DigitSet};
use crate::variant::Variant;

/// Some cells, split into groups that all see each other.
#[derive(Debug)]
pub struct Cliques(Vec<CellSet>);

impl Cliques {
    /// The largest share of a house or a cage is taken first.
    pub fn of(variant: &Variant, mut cells: CellSet) -> Self {
        let mut cliques = Vec::new();
        while let Some(first) = cells.first() {
            let houses = variant.houses().iter().map(|house| house.cells());
            let groups = variant.groups().iter().map(|&(_, group)| group);
            let shares = houses.chain(groups).map(|group| group & cells);
            let largest = (cells.len() > 2).then(|| shares.max_by_key(|share| share.len()));
            let mut clique = largest.flatten().unwrap_or(CellSet::only(first));
            while let Some(more) = (variant.common_peers(clique) & cells).first() {
                clique.insert(more);
            }
            cells -= clique;
            cliques.push(clique);
        }
        Self(cliques)
    }

    /// Whether each group has enough digits to go round.
    pub(super) fn have_room(&self, domains: &Candidates) -> bool {
        self.0
            .iter()
            .all(|&clique| union(clique, domains).len() >= clique.len())
    }

    /// What some terms with positive weights can add to. It is `None` if they cannot be filled.
    pub fn range(
        &self,
        terms: impl Iterator<Item = (Cell, i32)>,
        domains: &Candidates,
    ) -> Option<RangeInclusive<i32>> {
        let (mut least, mut most, mut plain) = (0, 0, CellSet::EMPTY);
        for (cell, weight) in terms {
            // Each cell counts once with its group, and by itself for the rest of its weight.
            least += (weight - 1) * domains[cell].first()?.value();
            most += (weight - 1) * domains[cell].last()?.value();
            plain.insert(cell);
        }
        for &clique in &self.0 {
            let digits: Group = (clique & plain)
                .iter()
                .take(Digit::COUNT)
                .map(|cell| domains[cell])
                .collect();
            let mirrored = digits
                .iter()
                .map(|digits| DigitSet(digits.0.reverse_bits()));
            most +=
                digits.len() as i32 * (Digit::COUNT as i32 + 1) - least_sum(mirrored.collect())?;
            least += least_sum(digits)?;
        }
        Some(least..=most)
    }
}

type Group = ArrayVec<DigitSet, { Digit::COUNT }>;

fn union(cells: CellSet, domains: &Candidates) -> DigitSet {
    cells.iter().map(|cell| domains[cell]).collect()
}

/// The nth lowest of different digits is above the one before, and no lower than the nth lowest start.
fn least_sum(mut group: Group) -> Option<i32> {
    let all: DigitSet = group.iter().copied().collect();
    group.sort_unstable_by_key(|digits| digits.first());
    let (mut sum, mut previous) = (0, 0);
    for digits in group {
        let lowest = digits.first()?.value().max(previous + 1);
        previous = (all & DigitSet::within(lowest..=i32::MAX)).first()?.value();
        sum += previous;
    }
    Some(sum)
}
