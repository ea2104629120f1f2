//! Where the ends of a sandwich can be, and what can be between them.

use super::offers::{Demand, Finding};
use crate::board::{Candidate, Cell, CellSet, DigitSet};
use crate::constraint::digit_sets;
use crate::logic::Position;
use crate::logic::argument::{Argument, Placing};
use crate::rules::Rule;

/// So many placings, or sets, are seen at a glance.
pub const FEW: usize = 4;
/// The most sets that a sentence lists.
pub const MOST_LISTED: usize = 12;
/// The most placings that a sentence lists.
const MOST_PLACINGS: usize = 6;

/// A sandwich clue in a position.
pub struct Sandwich<'a> {
    position: &'a Position,
    open: CellSet,
    total: i32,
    /// The lowest digit and the highest.
    ends: DigitSet,
    placings: Vec<Placing>,
}

impl<'a> Sandwich<'a> {
    /// The sandwich that a demand is, if it is one.
    pub fn of(position: &'a Position, Demand { source, ways }: &Demand) -> Option<Self> {
        let Rule::Sandwich(rule) = position.variant().rule(source.rule()?) else {
            return None;
        };
        let (line, domains, total) = (ways.part.cells, ways.domains, rule.value.number()?);
        let fillings = DigitSet::within(2..=position.grid.size().highest().value() - 1);
        let ends = position.digits() - fillings;
        let offered = |cells: CellSet| cells.iter().map(|cell| domains[cell]).collect::<DigitSet>();
        // Each cell has one of the digits, and each digit has one of the cells.
        let fit = |cells: CellSet, digits: DigitSet| {
            cells.iter().all(|cell| domains[cell].meets(digits)) && digits.is_subset(offered(cells))
        };
        let mut placings = Vec::new();
        let places = line.filter(|cell| domains[cell].meets(ends));
        for (index, last) in places.iter().enumerate() {
            for first in places.iter().take(index) {
                let pair = CellSet::only(first).with(last);
                if !fit(pair, ends) || !fit(line - pair, fillings) {
                    continue;
                }
                let between = line.filter(|cell| first < cell && cell < last);
                let mut sets = digit_sets(offered(between) & fillings, between.len(), total);
                sets.retain(|&set| fit(between, set) && fit(line - pair - between, fillings - set));
                if !sets.is_empty() {
                    placings.push(Placing {
                        ends: pair,
                        between,
                        sets,
                    });
                }
            }
        }
        placings.sort_by_key(|it| (it.ends.first(), it.between.len()));
        Some(Self {
            position,
            open: ways.open,
            total,
            ends,
            placings,
        })
    }

    /// What follows for the two end digits, if they have at most `most` placings.
    pub fn ends(&self, most: usize) -> Option<Finding> {
        let mut pairs = Vec::from_iter(self.placings.iter().map(|it| it.ends));
        let fillings = self.position.digits() - self.ends;
        let possible: CellSet = pairs.iter().copied().collect();
        let certain = pairs.iter().copied().reduce(|one, other| one & other)?;
        let mut eliminations = self.position.among(self.open - possible, self.ends);
        if pairs.len() <= MOST_PLACINGS {
            eliminations.extend(self.position.among(certain, fillings));
        } else {
            pairs.clear();
        }
        if eliminations.is_empty() || self.placings.len() > most {
            return None;
        }
        let mut lengths =
            (0..=fillings.len()).filter(|&it| !digit_sets(fillings, it, self.total).is_empty());
        let shortest = lengths.next()?;
        let lengths = shortest..=lengths.next_back().unwrap_or(shortest);
        Some((Argument::SandwichEnds { lengths, pairs }, eliminations))
    }

    /// What follows for the other digits, if the placings have at most `most` sets in all.
    pub fn fillings(&self, most: usize) -> Option<Finding> {
        let count: usize = self.placings.iter().map(|it| it.sets.len()).sum();
        if !(1..=most).contains(&count) || self.placings.len() > MOST_PLACINGS {
            return None;
        }
        let fillings = self.position.digits() - self.ends;
        let allowed = |cell: Cell, placing: &Placing| -> DigitSet {
            let sets = placing.sets.iter().copied();
            if placing.ends.contains(cell) {
                self.ends
            } else if placing.between.contains(cell) {
                sets.collect()
            } else {
                sets.map(|set| fillings - set).collect()
            }
        };
        let mut eliminations = Vec::new();
        for cell in self.open {
            let kept: DigitSet = self.placings.iter().map(|it| allowed(cell, it)).collect();
            eliminations.extend(Candidate::within(
                cell,
                self.position.candidates[cell] - kept,
            ));
        }
        // What the ends alone show comes first.
        (!eliminations.is_empty() && self.ends(usize::MAX).is_none())
            .then(|| (Argument::Sandwiches(self.placings.clone()), eliminations))
    }
}
