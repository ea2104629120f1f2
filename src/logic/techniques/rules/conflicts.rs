//! The weak links that rules make: if one candidate is true, a rule leaves no room for another.

use super::open_parts;
use crate::board::{Candidate, CellSet, Digit, DigitSet};
use crate::logic::argument::Clash;
use crate::logic::grouping::by_key;
use crate::logic::techniques::numbering::Numbering;

/// For each candidate, those that a rule forbids beside it, other than its plain rivals.
pub struct Conflicts<'a> {
    numbering: &'a Numbering<'a>,
    lists: Vec<Vec<(Candidate, Clash)>>,
}

/// Some targets, and how each of some cases rules out all of them.
pub type Exclusion = (Vec<(Candidate, Clash)>, Vec<Candidate>);

impl<'a> Conflicts<'a> {
    pub fn new(numbering: &'a Numbering) -> Self {
        let position = numbering.position;
        let mut lists = vec![Vec::new(); numbering.count()];
        let mut add = |own: Candidate, other: Candidate, clash| {
            let is_rival =
                own.digit == other.digit && position.peers(own.cell).contains(other.cell);
            if !is_rival && own.cell != other.cell {
                lists[numbering.of(own)].push((other, clash));
            }
        };
        for (rule, ways) in open_parts(position, &position.domains()) {
            let Some(all) = ways.all() else {
                continue;
            };
            for (index, cell) in ways.open.iter().enumerate() {
                for own in Candidate::within(cell, position.candidates[cell]) {
                    // Where each digit is in the ways that have this candidate, and which they all have.
                    let mut places = [CellSet::EMPTY; Digit::COUNT];
                    let held = all.iter().filter(|way| way[index] == own.digit).map(|way| {
                        for (cell, digit) in ways.open.iter().zip(way) {
                            places[digit.index()].insert(cell);
                        }
                        way.iter().copied().collect::<DigitSet>()
                    });
                    let Some(required) = held.reduce(|one, other| one & other) else {
                        continue;
                    };
                    for cell in ways.open {
                        let digits = position.candidates[cell];
                        let left = digits.filter(|digit| places[digit.index()].contains(cell));
                        for other in Candidate::within(cell, digits - left) {
                            add(own, other, Clash::Leaves(rule, left));
                        }
                    }
                    for digit in required {
                        let places = places[digit.index()];
                        let seeing =
                            position.variant().common_peers(places) & position.places(digit);
                        for other in Candidate::across(seeing - ways.open, digit) {
                            add(own, other, Clash::Puts(rule, places));
                            add(other, own, Clash::Needs(rule, places));
                        }
                    }
                }
            }
        }
        for list in &mut lists {
            list.sort_by_key(|&(other, clash)| (other, matches!(clash, Clash::Needs(..))));
            list.dedup_by_key(|&mut (other, _)| other);
        }
        Self { numbering, lists }
    }

    /// The candidates that a rule forbids beside this one, in reading order.
    pub fn of(&self, candidate: Candidate) -> impl Iterator<Item = Candidate> {
        self.lists[self.numbering.of(candidate)]
            .iter()
            .map(|&(other, _)| other)
    }

    /// Why the `other` candidate is false if `one` is true, if it is.
    pub fn clash(&self, one: Candidate, other: Candidate) -> Option<Clash> {
        if one.cell == other.cell {
            return (one != other).then_some(Clash::SameCell);
        }
        if one.digit == other.digit && self.numbering.position.peers(one.cell).contains(other.cell)
        {
            return Some(Clash::Sees);
        }
        let list = &self.lists[self.numbering.of(one)];
        let index = list.binary_search_by_key(&other, |&(it, _)| it).ok()?;
        Some(list[index].1)
    }

    /// What every one of the cases rules out, by a rule or as a plain rival.
    pub fn ruled_out_by_all(&self, cases: &[Candidate]) -> Vec<Candidate> {
        let Some((&first, others)) = cases.split_first() else {
            return Vec::new();
        };
        let targets = self.numbering.position.rivals(first).chain(self.of(first));
        let is_excluded = |&target: &Candidate| {
            others
                .iter()
                .all(|&case| self.clash(case, target).is_some())
        };
        targets.filter(is_excluded).collect()
    }

    /// The same, with the targets that go for the same reasons put together.
    pub fn exclusions(&self, cases: &[Candidate]) -> Vec<Exclusion> {
        by_key(self.ruled_out_by_all(cases).into_iter().map(|target| {
            let with_clash = |&case| Some((case, self.clash(case, target)?));
            (cases.iter().filter_map(with_clash).collect(), target)
        }))
    }
}
