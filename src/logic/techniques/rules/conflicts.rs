//! The weak links that rules make: if one candidate is true, a rule leaves no room for another.

use super::blocked::ruled_out_by;
use super::open_parts;
use crate::board::Candidate;
use crate::logic::argument::Choice;
use crate::logic::position::Places;
use crate::logic::techniques::numbering::Numbering;
use crate::variant::RuleId;

/// For each candidate, those that a rule forbids beside it, other than its plain rivals.
pub struct Conflicts<'a> {
    numbering: &'a Numbering<'a>,
    lists: Vec<Vec<(Candidate, RuleId)>>,
}

impl<'a> Conflicts<'a> {
    pub fn new(numbering: &'a Numbering) -> Self {
        let position = numbering.position;
        let mut lists = vec![Vec::new(); numbering.count()];
        for (rule, ways) in open_parts(position, &position.domains()) {
            let all = ways.all().unwrap_or_default();
            let gone: Vec<Places> = all
                .iter()
                .map(|way| ruled_out_by(position, ways.open, &Choice::Digits(way.clone())))
                .collect();
            for (index, cell) in ways.open.iter().enumerate() {
                for own in Candidate::within(cell, position.candidates[cell]) {
                    let with_own = all
                        .iter()
                        .zip(&gone)
                        .filter(|(way, _)| way[index] == own.digit);
                    let both =
                        |one: Places, other: Places| std::array::from_fn(|n| one[n] & other[n]);
                    let Some(mut common) = with_own.map(|(_, &gone)| gone).reduce(both) else {
                        continue;
                    };
                    common[own.digit.index()] -= position.peers(cell);
                    for digit in position.digits() {
                        for other in Candidate::across(common[digit.index()].without(cell), digit) {
                            lists[numbering.of(own)].push((other, rule));
                            lists[numbering.of(other)].push((own, rule));
                        }
                    }
                }
            }
        }
        for list in &mut lists {
            list.sort_unstable();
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

    /// The rule that forbids two candidates together.
    pub fn between(&self, one: Candidate, other: Candidate) -> Option<RuleId> {
        let list = &self.lists[self.numbering.of(one)];
        let index = list.binary_search_by_key(&other, |&(it, _)| it).ok()?;
        Some(list[index].1)
    }

    /// What every one of the cases rules out, by a rule or as a plain rival.
    pub fn ruled_out_by_all(&self, cases: &[Candidate]) -> Vec<Candidate> {
        let position = self.numbering.position;
        let Some((&first, others)) = cases.split_first() else {
            return Vec::new();
        };
        let excludes = |case: Candidate, target: Candidate| {
            let is_rival = match case.digit == target.digit {
                true => position.peers(case.cell).contains(target.cell),
                false => case.cell == target.cell,
            };
            is_rival || self.between(case, target).is_some()
        };
        let targets = position.rivals(first).chain(self.of(first));
        targets
            .filter(|&target| others.iter().all(|&case| excludes(case, target)))
            .collect()
    }

    /// The rules by which the cases rule out the targets.
    pub fn rules(&self, cases: &[Candidate], targets: &[Candidate]) -> Vec<RuleId> {
        let of_case = |&case: &Candidate| {
            targets
                .iter()
                .filter_map(move |&target| self.between(case, target))
        };
        let mut rules: Vec<_> = cases.iter().flat_map(of_case).collect();
        rules.sort_unstable();
        rules.dedup();
        rules
    }
}
