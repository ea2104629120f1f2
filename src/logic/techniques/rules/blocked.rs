//! Blocked combinations: some ways to meet a demand would leave nothing for a cell, a house or
//! another rule. Whatever all the other ways rule out goes.

use super::offers::{Finding, Offers};
use super::ways::MOST_LISTED;
use super::{demands, open_parts};
use crate::board::{Candidate, Candidates, Cell, CellSet, Digit, House};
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
fn ruled_out_by(position: &Position, open: CellSet, choice: &Choice) -> Places {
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
        let at_risk = self.at_risk(ways.open, &gone);
        let victim = |gone| {
            at_risk
                .iter()
                .find(|it| it.is_starved(position, gone))
                .map(Need::victim)
        };
        let victims: Vec<Option<Victim>> = gone.iter().map(victim).collect();
        victims.iter().position(Option::is_some)?;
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

    /// What would be starved by all that the ways rule out between them. Only that can block one.
    fn at_risk(&self, own: CellSet, gone: &[Places]) -> Vec<Need<'_>> {
        let position = self.position;
        let any: Places = std::array::from_fn(|digit| gone.iter().map(|it| it[digit]).collect());
        let touched: CellSet = any.iter().copied().collect();
        let cells = (touched - own).iter().map(Need::Cell);
        let in_houses = position.digits().iter().flat_map(|digit| {
            position
                .blocks_and_lines()
                .map(move |house| Need::House(house, digit))
        });
        let others = self
            .parts
            .iter()
            .filter(|(_, it)| it.open != own && it.open.meets(touched));
        let needs = cells
            .chain(in_houses)
            .chain(others.map(|(rule, ways)| Need::Rule(*rule, ways)));
        needs
            .filter(|need| need.is_starved(position, &any))
            .collect()
    }
}

/// Something that some candidates must be left for.
enum Need<'a> {
    Cell(Cell),
    House(&'a House, Digit),
    Rule(RuleId, &'a Ways<'a>),
}

impl Need<'_> {
    /// Whether it has nothing left once these candidates are gone.
    fn is_starved(&self, position: &Position, gone: &Places) -> bool {
        let is_gone = |(cell, digit): (Cell, Digit)| gone[digit.index()].contains(cell);
        let are_gone = |cells: CellSet, digit: Digit| {
            (position.places(digit) & cells).is_subset(gone[digit.index()])
        };
        match *self {
            Self::Cell(cell) => position.candidates[cell]
                .iter()
                .all(|digit| is_gone((cell, digit))),
            Self::House(house, digit) => {
                house.cells().meets(gone[digit.index()]) && are_gone(house.cells(), digit)
            }
            Self::Rule(_, ways) => match ways.all() {
                Some(all) => all
                    .iter()
                    .all(|way| ways.open.iter().zip(way.iter().copied()).any(is_gone)),
                None => ways.sets().is_some_and(|sets| {
                    sets.iter()
                        .all(|set| set.iter().any(|digit| are_gone(ways.open, digit)))
                }),
            },
        }
    }

    fn victim(&self) -> Victim {
        match *self {
            Self::Cell(cell) => Victim::Plain(Contradiction::Cell(cell)),
            Self::House(house, digit) => Victim::Plain(Contradiction::House(*house, digit)),
            Self::Rule(rule, ways) => Victim::Rule(rule, ways.open),
        }
    }
}
