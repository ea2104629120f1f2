//! The techniques of variants. Most reason about one *demand*: a [part](crate::logic::parts) of a
//! rule, or a sum that follows from several.

pub mod balances;
pub mod blocked;
pub mod common_peer;
pub mod conflicts;
pub mod leftovers;
mod offers;
mod pairs;
mod sandwich;
mod sums;
mod ways;

use super::finds::{Finds, Flow};
use crate::board::Candidates;
use crate::logic::argument::Source;
use crate::logic::parts::Ways;
use crate::logic::{Position, Technique};
use crate::variant::RuleId;
use offers::{Demand, Offers};

/// What one look at a rule shows.
pub fn at_a_glance(position: &Position, finds: &mut Finds) -> Flow {
    let mut offers = Offers::new(position);
    pairs::all(position, &mut offers);
    let domains = position.domains();
    for demand in demands(position, &domains).filter(|it| it.ways.part.pair().is_none()) {
        let ways = &demand.ways;
        let is_small = ways.open.len() <= 2;
        let most_sets = if is_small { ways::MOST_LISTED } else { 1 };
        offers.add(
            &demand,
            Technique::Combinations,
            ways::by_sets(position, ways, most_sets),
        );
        offers.add(&demand, Technique::SumBounds, sums::bounds(position, ways));
        if is_small {
            offers.add(&demand, Technique::WaysToFill, ways::listed(position, ways));
        }
        sandwich::ends(position, &demand, 2, &mut offers);
    }
    offers.make(finds)
}

/// A rule has few ways left, and some candidate is in none.
pub fn few_ways(position: &Position, finds: &mut Finds) -> Flow {
    let mut offers = Offers::new(position);
    for demand in demands(position, &position.domains()) {
        let ways = &demand.ways;
        offers.add(
            &demand,
            Technique::Combinations,
            ways::by_sets(position, ways, ways::MOST_LISTED),
        );
        offers.add(&demand, Technique::WaysToFill, ways::listed(position, ways));
        sandwich::ends(position, &demand, ways::MOST_LISTED, &mut offers);
    }
    offers.make(finds)
}

/// The same where there are too many ways to list.
pub fn many_ways(position: &Position, finds: &mut Finds) -> Flow {
    let mut offers = Offers::new(position);
    for demand in demands(position, &position.domains()) {
        offers.add(
            &demand,
            Technique::WaysToFill,
            ways::unlisted(position, &demand.ways),
        );
    }
    offers.make(finds)
}

/// A cage or a line must hold a digit, so whatever sees all its places there loses it.
pub fn required_digit(position: &Position, finds: &mut Finds) -> Flow {
    let mut offers = Offers::new(position);
    for demand in demands(position, &position.domains()) {
        offers.add(
            &demand,
            Technique::RequiredDigit,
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
