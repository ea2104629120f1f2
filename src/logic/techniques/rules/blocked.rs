//! Blocked combinations: some ways to meet a demand would leave nothing for a cell, a house or
//! another rule. Whatever all the other ways rule out goes.

use super::offers::{Finding, Offers};
use super::ways::MOST_LISTED;
use super::{demands, open_parts};
use crate::board::{Candidate, Candidates, CellSet, Digit, DigitSet};
use crate::logic::argument::{Argument, Choice, Victim};
use crate::logic::parts::Ways;
use crate::logic::position::Places;
use crate::logic::techniques::finds::{Finds, Flow};
use crate::logic::{Contradiction, Position, Technique};
use crate::variant::RuleId;

/// At most `N` ways are blocked.
pub fn blocked<const N: usize>(position: &Position, finds: &mut Finds) -> Flow {
    let domains = position.domains();
    let blocker = Blocker::new(position, &domains);
    let mut offers = Offers::new(position);
    for demand in demands(position, &domains) {
        offers.add(
            &demand,
            Technique::BlockedCombination,
            blocker.findings(&demand.ways, N),
        );
    }
    offers.make(finds)
}

/// The candidates that are gone if the empty cells are filled in this way.
pub fn ruled_out_by(position: &Position, open: CellSet, choice: &Choice) -> Places {
    let mut gone = position.places.map(|places| places & open);
    match choice {
        Choice::Digits(digits) => {
            for (cell, digit) in open.iter().zip(digits) {
                gone[digit.index()].remove(cell);
                gone[digit.index()] |= position.places(*digit) & position.peers(cell);
            }
        }
        Choice::Set(digits) => {
            for digit in *digits {
                let seeing = position
                    .variant()
                    .common_peers(position.places(digit) & open);
                gone[digit.index()] = position.places(digit) & seeing;
            }
        }
    }
    gone
}

pub struct Blocker<'a> {
    position: &'a Position,
    parts: Vec<(RuleId, Ways<'a>)>,
}

impl<'a> Blocker<'a> {
    pub fn new(position: &'a Position, domains: &'a Candidates) -> Self {
        let parts = open_parts(position, domains).collect();
        Self { position, parts }
    }

    /// By sets of digits, and by each cell's digit.
    pub fn findings(&self, ways: &Ways, most: usize) -> Vec<Finding> {
        let sets = ways
            .sets()
            .unwrap_or_default()
            .iter()
            .copied()
            .map(Choice::Set);
        let fillings = ways
            .all()
            .unwrap_or_default()
            .iter()
            .cloned()
            .map(Choice::Digits);
        let each = [sets.collect::<Vec<_>>(), fillings.collect()].into_iter();
        each.filter_map(|choices| self.finding(ways, &choices, most))
            .collect()
    }

    /// Names the fewest blocked ways that rule something out.
    fn finding(&self, ways: &Ways, choices: &[Choice], most: usize) -> Option<Finding> {
        let position = self.position;
        let gone: Vec<Places> = choices
            .iter()
            .map(|it| ruled_out_by(position, ways.open, it))
            .collect();
        let victims: Vec<Option<Victim>> = gone
            .iter()
            .map(|gone| self.victim(ways.open, gone))
            .collect();
        let gone_unless = |is_blocked: &dyn Fn(usize) -> bool| {
            let mut common = position.places;
            for index in (0..gone.len()).filter(|&index| !is_blocked(index)) {
                common = std::array::from_fn(|digit| common[digit] & gone[index][digit]);
            }
            position
                .digits()
                .iter()
                .flat_map(move |digit| Candidate::across(common[digit.index()], digit))
        };
        // With every way blocked there is no solution, which simpler steps will show.
        victims.iter().position(Option::is_none)?;
        let allowing = |target: Candidate| -> Vec<usize> {
            let allows = |&index: &usize| !gone[index][target.digit.index()].contains(target.cell);
            (0..gone.len()).filter(allows).collect()
        };
        let needed = gone_unless(&|index| victims[index].is_some())
            .map(allowing)
            .filter(|needed| (1..=most.min(MOST_LISTED)).contains(&needed.len()))
            .min_by_key(Vec::len)?;
        let left = (0..choices.len()).filter(|index| !needed.contains(index));
        let argument = Argument::Blocked {
            blocked: needed
                .iter()
                .filter_map(|&index| Some((choices[index].clone(), victims[index]?)))
                .collect(),
            left: left.map(|index| choices[index].clone()).collect(),
            total: ways.plain_total(),
        };
        Some((
            argument,
            gone_unless(&|index| needed.contains(&index)).collect(),
        ))
    }

    /// What has nothing left once these candidates are gone.
    fn victim(&self, own: CellSet, gone: &Places) -> Option<Victim> {
        let position = self.position;
        let left = |digit: Digit| position.places(digit) - gone[digit.index()];
        let with_digit: CellSet = position.digits().iter().map(left).collect();
        if let Some(cell) = (position.open - with_digit).first() {
            return Some(Victim::Plain(Contradiction::Cell(cell)));
        }
        for digit in position
            .digits()
            .filter(|digit| !gone[digit.index()].is_empty())
        {
            let (lost, left) = (gone[digit.index()], left(digit));
            let mut houses = position.blocks_and_lines();
            if let Some(&house) =
                houses.find(|it| it.cells().meets(lost) && !it.cells().meets(left))
            {
                return Some(Victim::Plain(Contradiction::House(house, digit)));
            }
        }
        let touched: CellSet = gone.iter().copied().collect();
        let has_way = |other: &Ways| match (other.all(), other.sets()) {
            (Some(all), _) => all.iter().any(|way| {
                other
                    .open
                    .iter()
                    .zip(way)
                    .all(|(cell, digit)| !gone[digit.index()].contains(cell))
            }),
            (None, Some(sets)) => {
                let kept: DigitSet = position
                    .digits()
                    .filter(|digit| left(digit).meets(other.open));
                sets.iter().any(|set| set.is_subset(kept))
            }
            (None, None) => true,
        };
        let mut others = self
            .parts
            .iter()
            .filter(|(_, it)| it.open != own && it.open.meets(touched));
        let (rule, other) = others.find(|(_, other)| !has_way(other))?;
        Some(Victim::Rule(*rule, other.open))
    }
}
