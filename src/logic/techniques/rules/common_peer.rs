//! A candidate that every place for a digit in a house rules out, or every digit of a cell.

use super::conflicts::Conflicts;
use super::offers::Offers;
use crate::board::Candidate;
use crate::logic::argument::Clash;
use crate::logic::deduction::Pattern;
use crate::logic::techniques::finds::{Finds, Flow};
use crate::logic::techniques::forcing::{Split, splits};
use crate::logic::techniques::numbering::Numbering;
use crate::logic::{Position, Technique};

/// The places all see it, though they share no house with it.
pub fn by_sight(position: &Position, finds: &mut Finds) -> Flow {
    let mut offers = Offers::new(position);
    for &house in position.blocks_and_lines() {
        for digit in position.digits() {
            let places = position.places_in(house, digit);
            if places.len() > 1 {
                offers.add_pattern(
                    Technique::CommonPeer,
                    position.seeing(places, digit),
                    || Pattern::SeenByAll {
                        house: Some(house),
                        cases: Candidate::across(places, digit)
                            .map(|case| (case, Clash::Sees))
                            .collect(),
                    },
                );
            }
        }
    }
    offers.make(finds)
}

/// Some of the cases rule it out by a rule.
pub fn by_rules(position: &Position, finds: &mut Finds) -> Flow {
    let numbering = Numbering::new(position);
    let conflicts = Conflicts::new(&numbering);
    let mut offers = Offers::new(position);
    for Split { cases, house } in splits(position) {
        for (cases, targets) in conflicts.exclusions(&cases) {
            if cases.iter().any(|(_, clash)| clash.rule().is_some()) {
                let pattern = || Pattern::SeenByAll { house, cases };
                offers.add_pattern(Technique::CommonPeer, targets, pattern);
            }
        }
    }
    offers.make(finds)
}
