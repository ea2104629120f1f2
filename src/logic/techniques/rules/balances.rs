//! Sums that follow from others.
//!
//! A house's digits add to a known total, 45 on a 9x9 board. Taking away the cages that lie in some
//! houses leaves the *innies*, their cells that no such cage covers, less the *outies*, the cells that
//! stick out. Sums can also be added, where that brings together cells that see each other.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::blocked::Blocker;
use super::leftovers::bands;
use super::offers::{Demand, Offers};
use super::{sums, ways};
use crate::board::{CellMap, CellSet, House};
use crate::constraint::Sum;
use crate::logic::argument::Source;
use crate::logic::techniques::finds::{Finds, Flow};
use crate::logic::{Position, Technique};
use crate::variant::RuleId;

/// With more empty cells, only a sum's bounds are worked out.
const MOST_TRIED: usize = 5;
/// With more, nobody would add them up.
const MOST_TERMS: usize = 12;
/// The most sums that are looked at. A 16x16 killer has no more.
const MOST_SUMS: usize = 128;
/// With more regions than this, there are too many ways to take three or four.
const FEW_REGIONS: usize = 9;
/// The most sums in one house that are added.
const MOST_CROWDING: usize = 4;

/// One house leaves one empty cell.
pub fn lone(position: &Position, finds: &mut Finds) -> Flow {
    let houses = position.blocks_and_lines().map(|&house| vec![house]);
    offer(position, finds, innies(position, houses, 1))
}

/// One house leaves up to three empty cells, or several leave up to two.
pub fn few(position: &Position, finds: &mut Finds) -> Flow {
    let houses = position.blocks_and_lines().map(|&house| vec![house]);
    let mut sources = innies(position, houses, 3);
    sources.extend(innies(position, areas(position), 2));
    offer(position, finds, sources)
}

/// Any innies and outies, and sums that are added.
pub fn many(position: &Position, finds: &mut Finds) -> Flow {
    offer(position, finds, all(position))
}

/// A blocked combination in such a sum.
pub fn blocked(position: &Position, finds: &mut Finds) -> Flow {
    let domains = position.domains();
    let blocker = Blocker::new(position, &domains);
    let mut offers = Offers::new(position);
    for_each(position, all(position), |demand, technique| {
        if demand.ways.open.len() <= MOST_TRIED {
            offers.add(
                demand,
                technique,
                blocker.findings(&demand.ways, ways::MOST_LISTED),
            );
        }
    });
    offers.make(finds)
}

fn all(position: &Position) -> Vec<Source> {
    let mut sources = innies(position, areas(position), MOST_TERMS);
    sources.extend(combined(position));
    sources
}

fn offer(position: &Position, finds: &mut Finds, sources: Vec<Source>) -> Flow {
    let mut offers = Offers::new(position);
    for_each(position, sources, |demand, technique| {
        let ways = &demand.ways;
        let mut findings = sums::bounds(position, ways);
        findings.retain(|(_, eliminations)| !eliminations.is_empty());
        if ways.open.len() > 1 {
            findings.extend(ways::by_sets(position, ways, ways::MOST_LISTED));
        }
        if (2..=MOST_TRIED).contains(&ways.open.len()) {
            findings.extend(ways::listed(position, ways));
            findings.extend(ways::required(position, ways));
            if findings.is_empty() {
                findings.extend(ways::unlisted(position, ways));
            }
        }
        offers.add(demand, technique, findings);
    });
    offers.make(finds)
}

/// Visits each different sum once, as it comes from its first source.
fn for_each(position: &Position, sources: Vec<Source>, mut visit: impl FnMut(&Demand, Technique)) {
    let mut seen = HashSet::new();
    for source in sources {
        let Source::Balance { houses, sum, .. } = &source else {
            continue;
        };
        if seen.insert(sum.terms().to_vec()) {
            let technique = if houses.is_empty() {
                Technique::CombinedSums
            } else {
                Technique::InniesAndOuties
            };
            let part = position.parts().derived(position.variant(), sum);
            let ways = part.ways(&position.candidates, position.open);
            visit(&Demand { source, ways }, technique);
        }
    }
}

/// The sets of houses to add up, the smallest first: neighbouring lines, and touching regions.
fn areas(position: &Position) -> impl Iterator<Item = Vec<House>> {
    let size = position.grid.size();
    let rims: Vec<(House, CellSet)> = position
        .blocks()
        .iter()
        .map(|&block| {
            let near = block.cells().iter().flat_map(|cell| size.neighbours(cell));
            (block, near.collect::<CellSet>() - block.cells())
        })
        .collect();
    let mut areas: Vec<Vec<House>> = position.blocks().iter().map(|&block| vec![block]).collect();
    let mut last = areas.clone();
    let largest = if rims.len() > FEW_REGIONS { 2 } else { 4 };
    for _ in 2..=largest {
        let mut larger = Vec::new();
        for area in &last {
            let cells: CellSet = area.iter().map(|block| block.cells()).collect();
            let touching = rims
                .iter()
                .filter(|(block, rim)| rim.meets(cells) && !block.cells().meets(cells));
            larger.extend(touching.map(|&(block, _)| {
                let mut houses = [area, &[block][..]].concat();
                houses.sort_unstable();
                houses
            }));
        }
        larger.sort_unstable();
        larger.dedup();
        areas.extend(larger.iter().cloned());
        last = larger;
    }
    areas.extend(bands(position).map(<[House]>::to_vec));
    areas.push(position.lines()[..size.get()].to_vec());
    areas.sort_by_key(Vec::len);
    areas.into_iter()
}

/// A rule's sum that has an empty cell, with only those.
struct Known {
    rule: RuleId,
    sum: Sum,
    /// All its cells, and the empty ones.
    cells: CellSet,
    open: CellSet,
}

fn known_sums(position: &Position) -> Vec<Known> {
    let parts = position.parts().of_rules.iter();
    let open = parts.filter(|(_, part)| part.cells.meets(position.open));
    open.filter_map(|(rule, part)| {
        let sum = part.sum.as_ref()?;
        let sum = sums::of_empty_cells(position, sum.terms().iter().copied(), sum.total());
        Some(Known {
            rule: *rule,
            open: sum.cells(),
            sum,
            cells: part.cells,
        })
    })
    .take(MOST_SUMS)
    .collect()
}

/// An equation that is being put together.
#[derive(Clone)]
struct Ledger {
    weights: CellMap<i32>,
    /// The cells whose weight is not 0.
    terms: CellSet,
    total: i32,
    added: Vec<RuleId>,
    taken: Vec<RuleId>,
    of_rules: CellSet,
}

impl Ledger {
    fn of(position: &Position, houses: &[House]) -> Self {
        let cells: CellSet = houses.iter().map(|house| house.cells()).collect();
        let of_house: i32 = position.digits().iter().map(|digit| digit.value()).sum();
        let written: i32 = cells
            .iter()
            .filter_map(|cell| position.grid.filling().value(cell))
            .sum();
        Self {
            weights: CellMap::from_fn(cells & position.open, |_| 1),
            terms: cells & position.open,
            total: houses.len() as i32 * of_house - written,
            added: Vec::new(),
            taken: Vec::new(),
            of_rules: CellSet::EMPTY,
        }
    }

    /// How many terms it would gain, and how many it would lose, if a sum were entered.
    fn change(&self, known: &Known, sign: i32) -> (usize, usize) {
        let cancels = |&&(cell, weight): &&(_, i32)| self.weights[cell] + sign * weight == 0;
        (
            (known.open - self.terms).len(),
            known.sum.terms().iter().filter(cancels).count(),
        )
    }

    fn enter(&mut self, known: &Known, sign: i32) {
        for &(cell, weight) in known.sum.terms() {
            self.weights[cell] += sign * weight;
            match self.weights[cell] {
                0 => self.terms.remove(cell),
                _ => self.terms.insert(cell),
            }
        }
        self.total += sign * known.sum.total();
        self.of_rules |= known.cells;
        if sign > 0 {
            self.added.push(known.rule);
        } else {
            self.taken.push(known.rule);
        }
    }

    fn source(self, houses: &[House]) -> Source {
        let terms = self.terms.iter().map(|cell| (cell, self.weights[cell]));
        Source::Balance {
            houses: houses.to_vec(),
            sum: Sum::new(terms, self.total),
            added: self.added,
            taken: self.taken,
            cells: self.of_rules,
        }
    }
}

/// For each area its innies, its outies, and the mix of both with fewest cells, if there are at most `most`.
fn innies(
    position: &Position,
    areas: impl Iterator<Item = Vec<House>>,
    most: usize,
) -> Vec<Source> {
    let mut known = known_sums(position);
    known.retain(|it| it.sum.terms().iter().all(|(_, weight)| weight.abs() <= 2));
    if known.is_empty() {
        return Vec::new();
    }
    // The largest go first, as sums may overlap.
    known.sort_by_key(|it| Reverse(it.open.len()));
    let tests: [fn(usize, usize) -> bool; 3] = [
        |gained, _| gained == 0,
        |gained, lost| gained < lost,
        |_, _| true,
    ];
    let mut sources = Vec::new();
    for houses in areas {
        let mut ledger = Ledger::of(position, &houses);
        let mut inside = ledger.terms;
        for is_worthwhile in tests {
            let before = ledger.of_rules;
            for sum in &known {
                if !sum.open.meets(inside) {
                    continue;
                }
                let [taking, adding] = [-1, 1].map(|sign| (sign, ledger.change(sum, sign)));
                let (sign, (gained, lost)) = if adding.1.1 > taking.1.1 {
                    adding
                } else {
                    taking
                };
                let is_new = (sum.open & ledger.of_rules).len() < sum.open.len().min(2);
                if lost > 0 && is_new && is_worthwhile(gained, lost) {
                    ledger.enter(sum, sign);
                    inside -= sum.open;
                }
            }
            if ledger.of_rules != before && (1..=most).contains(&ledger.terms.len()) {
                sources.push(ledger.clone().source(&houses));
            }
        }
    }
    sources
}

/// Two sums that share cells or crowd one house, and all the sums that crowd one house.
fn combined(position: &Position) -> Vec<Source> {
    let known = known_sums(position);
    let mut sources = Vec::new();
    let mut add = |entries: &[(&Known, i32)]| {
        let mut ledger = Ledger::of(position, &[]);
        for &(known, sign) in entries {
            ledger.enter(known, sign);
        }
        if (1..=MOST_TERMS).contains(&ledger.terms.len()) {
            sources.push(ledger.source(&[]));
        }
    };
    for (index, one) in known.iter().enumerate() {
        for other in known[..index]
            .iter()
            .filter(|it| it.open.meets(one.open) && it.rule != one.rule)
        {
            let weight_in = |known: &Known, cell| {
                known
                    .sum
                    .terms()
                    .iter()
                    .find(|it| it.0 == cell)
                    .map(|it| it.1)
            };
            let is_alike = (one.open & other.open)
                .iter()
                .any(|cell| weight_in(one, cell) == weight_in(other, cell));
            add(&[(other, 1), (one, if is_alike { -1 } else { 1 })]);
        }
    }
    for house in position.blocks_and_lines() {
        let crowding: Vec<(&Known, i32)> = known
            .iter()
            .filter_map(|known| {
                let inside = known
                    .sum
                    .terms()
                    .iter()
                    .filter(|it| house.cells().contains(it.0));
                let lean: i32 = inside.map(|it| it.1.signum()).sum();
                (lean.abs() > 1).then_some((known, lean.signum()))
            })
            .take(MOST_CROWDING)
            .collect();
        for (index, &one) in crowding.iter().enumerate() {
            crowding[..index]
                .iter()
                .for_each(|&other| add(&[other, one]));
        }
        if crowding.len() > 2 {
            add(&crowding);
        }
    }
    sources
}
