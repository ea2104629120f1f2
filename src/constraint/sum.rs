//! Weighted sums: cages, arrows and every other rule that adds.

use arrayvec::ArrayVec;

use super::narrowing::{Narrowing, Unmet};
use crate::board::{Cell, CellSet, Digit, DigitSet};

/// Each cell's digit times its weight, added up, is the total. An arrow is its shaft less its bulb,
/// with a total of 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sum {
    terms: Vec<(Cell, i32)>,
    total: i32,
    /// If the digits differ and every weight is 1, the sets that they can be.
    digit_sets: Option<Vec<DigitSet>>,
}

impl Sum {
    /// A cell that is named twice gets both weights.
    pub fn new(terms: impl IntoIterator<Item = (Cell, i32)>, total: i32) -> Self {
        let mut merged: Vec<(Cell, i32)> = Vec::new();
        for (cell, weight) in terms {
            match merged.iter_mut().find(|(known, _)| *known == cell) {
                Some((_, sum)) => *sum += weight,
                None => merged.push((cell, weight)),
            }
        }
        merged.retain(|&(_, weight)| weight != 0);
        Self {
            terms: merged,
            total,
            digit_sets: None,
        }
    }

    /// Cells that hold different ones of `digits`, as a cage's do.
    pub fn of_different(cells: CellSet, total: i32, digits: DigitSet) -> Self {
        Self {
            digit_sets: Some(digit_sets(digits, cells.len(), total)),
            ..Self::new(cells.iter().map(|cell| (cell, 1)), total)
        }
    }

    /// If it is of different digits, and of part of a house: what that says of the rest.
    pub(crate) fn rest_of(&self, house: CellSet, digits: DigitSet) -> Option<Self> {
        let sets = self
            .digit_sets
            .as_ref()
            .filter(|_| self.cells().is_subset(house))?;
        let terms = (house - self.cells()).iter().map(|cell| (cell, 1));
        Some(Self {
            digit_sets: Some(sets.iter().map(|&set| digits - set).collect()),
            ..Self::new(terms, digits.total() - self.total)
        })
    }

    /// False if it is of different digits, and no set of them has its total.
    pub fn is_possible(&self) -> bool {
        self.digit_sets.as_ref().is_none_or(|sets| !sets.is_empty())
    }

    /// Each cell, with its weight.
    pub fn terms(&self) -> &[(Cell, i32)] {
        &self.terms
    }

    /// What the terms add to.
    pub fn total(&self) -> i32 {
        self.total
    }

    /// The cells that count.
    pub fn cells(&self) -> CellSet {
        self.terms.iter().map(|&(cell, _)| cell).collect()
    }

    pub(super) fn cost(&self) -> usize {
        4 * self.terms.len() + self.digit_sets.as_ref().map_or(0, Vec::len)
    }

    pub(super) fn narrow(&self, domains: &mut Narrowing) -> Result<(), Unmet> {
        self.narrow_by_bounds(domains)?;
        match &self.digit_sets {
            Some(sets) => self.narrow_by_sets(sets, domains),
            None => Ok(()),
        }
    }

    /// A term can rise above its least only by what the least of the whole sum leaves, and likewise fall.
    fn narrow_by_bounds(&self, domains: &mut Narrowing) -> Result<(), Unmet> {
        let (mut least, mut most) = (0, 0);
        for &(cell, weight) in &self.terms {
            let (low, high) = bounds(domains[cell], weight)?;
            least += low;
            most += high;
        }
        if !(least..=most).contains(&self.total) {
            return Err(Unmet);
        }
        for &(cell, weight) in &self.terms {
            let (low, high) = bounds(domains[cell], weight)?;
            let (floor, ceiling) = (high - (most - self.total), low + (self.total - least));
            if low < floor || ceiling < high {
                let fits = |digit: Digit| (floor..=ceiling).contains(&(digit.value() * weight));
                domains.keep(cell, domains[cell].filter(fits))?;
            }
        }
        Ok(())
    }

    /// An open cell's digit is in some set that has the settled digits, and that the cells can supply.
    fn narrow_by_sets(&self, sets: &[DigitSet], domains: &mut Narrowing) -> Result<(), Unmet> {
        let mut open = ArrayVec::<_, { Digit::COUNT }>::new();
        let (mut settled, mut supplied) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for &(cell, _) in &self.terms {
            let digits = domains[cell];
            if digits.single().is_none() {
                // No set has more digits than that.
                open.try_push((cell, digits)).map_err(|_| Unmet)?;
                supplied |= digits;
            } else if settled.meets(digits) {
                return Err(Unmet);
            } else {
                settled |= digits;
            }
        }
        let wanted = sets
            .iter()
            .filter(|&&set| settled.is_subset(set))
            .map(|&set| set - settled)
            .filter(|&rest| rest.is_subset(supplied))
            .filter(|&rest| open.iter().all(|(_, digits)| digits.meets(rest)))
            .reduce(|all, rest| all | rest)
            .ok_or(Unmet)?;
        open.iter()
            .try_for_each(|&(cell, _)| domains.keep(cell, wanted))
    }
}

/// The least and the most that a term can be.
fn bounds(digits: DigitSet, weight: i32) -> Result<(i32, i32), Unmet> {
    let term = |digit: Option<Digit>| digit.map(|it| it.value() * weight).ok_or(Unmet);
    let (first, last) = (term(digits.first())?, term(digits.last())?);
    Ok((first.min(last), first.max(last)))
}

/// Every set of `count` of `digits` that adds to `total`, those with lower digits first.
pub fn digit_sets(digits: DigitSet, count: usize, total: i32) -> Vec<DigitSet> {
    fn extend(set: DigitSet, digits: DigitSet, count: usize, total: i32, sets: &mut Vec<DigitSet>) {
        let values = || digits.iter().map(Digit::value);
        let Some(spare) = digits.len().checked_sub(count) else {
            return;
        };
        if !(values().take(count).sum()..=values().skip(spare).sum()).contains(&total) {
            return;
        }
        match digits.first().filter(|_| count > 0) {
            Some(lowest) => {
                let rest = digits.without(lowest);
                extend(
                    set.with(lowest),
                    rest,
                    count - 1,
                    total - lowest.value(),
                    sets,
                );
                extend(set, rest, count, total, sets);
            }
            None => sets.push(set),
        }
    }
    let mut sets = Vec::new();
    extend(DigitSet::EMPTY, digits, count, total, &mut sets);
    sets
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Size;

    #[test]
    fn a_cage_has_the_sets_of_the_killer_tables() {
        let sets = |count, total| {
            let sets = digit_sets(Size::CLASSIC.digits(), count, total);
            sets.iter().map(DigitSet::to_string).collect::<Vec<_>>()
        };
        assert_eq!(sets(2, 17), ["89"]);
        assert_eq!(sets(3, 9), ["126", "135", "234"]);
        assert_eq!(sets(0, 0), [""]);
        assert!(sets(2, 2).is_empty() && sets(10, 45).is_empty());
    }
}
