//! Innies and outies, and sums that are combined. Each is a sum of a few cells, and is treated as a cage is.

use super::blocked::Blocker;
use super::offers::{Demand, Finding, Offers};
use super::{sums, ways};
use crate::logic::balances::{Balances, Derived, distinct};
use crate::logic::parts::Ways;
use crate::logic::source::Source;
use crate::logic::techniques::finds::{Finds, Flow};
use crate::logic::{Position, Technique};

/// With more empty cells, only a sum's bounds are worked out.
const MOST_TRIED: usize = 5;
/// With more, nobody would add them up.
const MOST_TERMS: usize = 12;

/// One house leaves one empty cell.
pub fn lone(position: &Position, finds: &mut Finds) -> Flow {
    let derived = Balances::new(position, |_| true).of_houses(1);
    offer(position, finds, derived, findings)
}

/// One house leaves up to three empty cells, or several leave up to two.
pub fn few(position: &Position, finds: &mut Finds) -> Flow {
    let balances = Balances::new(position, |_| true);
    let derived = [balances.of_houses(3), balances.of_areas(2)].concat();
    offer(position, finds, derived, findings)
}

/// Any innies and outies, and sums that are combined.
pub fn many(position: &Position, finds: &mut Finds) -> Flow {
    offer(position, finds, all(position, MOST_TERMS), findings)
}

/// A blocked combination in such a sum.
pub fn blocked(position: &Position, finds: &mut Finds) -> Flow {
    let domains = position.domains();
    let blocker = Blocker::new(position, &domains);
    offer(position, finds, all(position, MOST_TRIED), |_, ways| {
        blocker.findings(ways, ways::MOST_LISTED)
    })
}

fn all(position: &Position, most: usize) -> Vec<Derived> {
    let balances = Balances::new(position, |_| true);
    [balances.of_areas(most), balances.combined(most)].concat()
}

fn findings(position: &Position, ways: &Ways) -> Vec<Finding> {
    let mut findings = sums::bounds(position, ways);
    findings.extend(ways::by_sets(position, ways, ways::MOST_LISTED));
    if (2..=MOST_TRIED).contains(&ways.open.len()) {
        findings.extend(ways::required(position, ways));
        if findings.is_empty() || ways::are_few(ways) {
            findings.extend(ways::unused(position, ways));
        }
    }
    findings
}

fn offer(
    position: &Position,
    finds: &mut Finds,
    derived: Vec<Derived>,
    findings: impl Fn(&Position, &Ways) -> Vec<Finding>,
) -> Flow {
    let mut offers = Offers::new(position);
    for (source, sum) in distinct(derived) {
        let technique = match &source {
            Source::Balance(it) if it.houses.is_empty() => Technique::CombinedSums,
            _ => Technique::InniesAndOuties,
        };
        let part = position.parts().derived(position.variant(), &sum);
        let ways = part.ways(&position.candidates, position.open);
        let findings = findings(position, &ways);
        offers.add(&Demand { source, ways }, technique, findings);
    }
    offers.make(finds)
}
