//! The techniques of variants. Most reason about one *demand*: a [part](crate::logic::parts) of a
//! rule, or a sum that follows from several.

pub mod blocked;
pub mod common_peer;
pub mod conflicts;
pub mod innies;
pub mod leftovers;
mod offers;
mod pairs;
mod sandwich;
mod sums;
mod ways;

use super::finds::{Finds, Flow};
use crate::board::Candidates;
use crate::logic::Position;
use crate::logic::Technique::{Combinations, RequiredDigit, SandwichEnds, SumBounds, WaysToFill};
use crate::logic::parts::Ways;
use crate::logic::source::Source;
use crate::variant::RuleId;
use offers::{Demand, Offers};
use sandwich::Sandwich;

/// With more empty cells, even a few ways are hard to find.
const MOST_OPEN: usize = 5;

/// What one look at a rule shows.
pub fn at_a_glance(position: &Position, finds: &mut Finds) -> Flow {
    let mut offers = Offers::new(position);
    pairs::all(position, &mut offers);
    let domains = position.domains();
    for demand in demands(position, &domains).filter(|it| it.ways.part.pair().is_none()) {
        let ways = &demand.ways;
        if let Some(sandwich) = Sandwich::of(position, &demand) {
            offers.add(&demand, SandwichEnds, sandwich.ends(sandwich::FEW));
            offers.add(&demand, Combinations, sandwich.fillings(sandwich::FEW));
            continue;
        }
        let most_sets = match ways.part.sum {
            _ if ways.open.len() <= 2 => ways::MOST_LISTED,
            Some(_) => 1,
            // A line's sets differ in a digit or two, and take no adding up.
            None => 3,
        };
        offers.add(
            &demand,
            Combinations,
            ways::by_sets(position, ways, most_sets),
        );
        offers.add(&demand, SumBounds, sums::bounds(position, ways));
        if ways.open.len() <= 2 && ways::are_few(ways) {
            offers.add(&demand, WaysToFill, ways::unused(position, ways));
        }
    }
    offers.make(finds)
}

/// A rule has few ways left, and some candidate is in none.
pub fn few_ways(position: &Position, finds: &mut Finds) -> Flow {
    let mut offers = Offers::new(position);
    for demand in demands(position, &position.domains()) {
        let ways = &demand.ways;
        let by_sets = match Sandwich::of(position, &demand) {
            Some(sandwich) => {
                offers.add(&demand, SandwichEnds, sandwich.ends(usize::MAX));
                sandwich.fillings(sandwich::MOST_LISTED)
            }
            None => ways::by_sets(position, ways, ways::MOST_LISTED),
        };
        if by_sets.is_some() {
            offers.add(&demand, Combinations, by_sets);
        } else if ways.open.len() <= MOST_OPEN && ways::are_few(ways) {
            offers.add(&demand, WaysToFill, ways::unused(position, ways));
        }
    }
    offers.make(finds)
}

/// The same with any number of ways.
pub fn many_ways(position: &Position, finds: &mut Finds) -> Flow {
    let mut offers = Offers::new(position);
    for demand in demands(position, &position.domains()) {
        offers.add(&demand, WaysToFill, ways::unused(position, &demand.ways));
    }
    offers.make(finds)
}

/// A cage or a line must hold a digit, so whatever sees all its places there loses it.
pub fn required_digit(position: &Position, finds: &mut Finds) -> Flow {
    let mut offers = Offers::new(position);
    // That a house holds every digit is for other techniques to say.
    let is_house = |it: &Demand| {
        position
            .houses()
            .iter()
            .any(|house| house.cells() == it.ways.part.cells)
    };
    for demand in demands(position, &position.domains()).filter(|it| !is_house(it)) {
        offers.add(
            &demand,
            RequiredDigit,
            ways::required(position, &demand.ways),
        );
    }
    offers.make(finds)
}

/// The parts of the rules that have an empty cell.
fn open_parts<'a>(
    position: &'a Position,
    domains: &'a Candidates,
) -> impl Iterator<Item = (RuleId, Ways<'a>)> {
    let parts = position.parts().of_rules.iter();
    let open = parts.filter(|(_, part)| part.cells.meets(position.open));
    open.map(|(rule, part)| (*rule, part.ways(domains, position.open)))
}

fn demands<'a>(
    position: &'a Position,
    domains: &'a Candidates,
) -> impl Iterator<Item = Demand<'a>> {
    open_parts(position, domains).map(|(rule, ways)| Demand {
        source: Source::Rule(rule),
        ways,
    })
}
