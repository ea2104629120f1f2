//! Sums that follow from others.
//!
//! A house's digits add to a known total, 45 on a 9x9 board. Taking away the cages that lie in some
//! houses leaves the *innies*, their cells that no such cage covers, less the *outies*, the cells that
//! stick out. Sums can also be added, where that brings together cells that see each other.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::Arc;

use super::Position;
use super::source::{Addend, Balance, Source, remainder};
use crate::board::{CellMap, CellSet, House};
use crate::constraint::Sum;
use crate::variant::RuleId;

/// The most sums that are looked at. A 16x16 killer has no more.
const MOST_SUMS: usize = 128;
/// With more regions than this, there are too many ways to take three or four.
const FEW_REGIONS: usize = 9;
/// The most sums in one house that are added.
const MOST_CROWDING: usize = 4;

/// A balance, and the sum of empty cells that it comes to.
pub type Derived = (Source, Sum);

/// The rules' sums that have an empty cell.
pub struct Balances<'a> {
    position: &'a Position,
    known: Vec<Known<'a>>,
}

struct Known<'a> {
    rule: RuleId,
    whole: &'a Arc<Sum>,
    /// The same for its empty cells, which are `open`.
    sum: Sum,
    open: CellSet,
}

/// Each different sum once, as it comes first.
pub fn distinct(mut all: Vec<Derived>) -> Vec<Derived> {
    let mut seen = HashSet::new();
    all.retain(|(_, sum)| {
        let sign = sum.terms()[0].1.signum();
        seen.insert(Vec::from_iter(
            sum.terms().iter().map(|it| (it.0, sign * it.1)),
        ))
    });
    all
}

impl<'a> Balances<'a> {
    /// It draws on the sums whose cells pass a test.
    pub fn new(position: &'a Position, is_usable: impl Fn(CellSet) -> bool) -> Self {
        let parts = position.parts().of_rules.iter();
        let open = parts.filter(|(_, part)| part.cells.meets(position.open));
        let known = open.filter_map(|(rule, part)| {
            let whole = part.sum.as_ref().filter(|_| is_usable(part.cells))?;
            let sum = remainder(whole, position.open, position.grid.filling());
            Some(Known {
                rule: *rule,
                whole,
                open: sum.cells(),
                sum,
            })
        });
        Self {
            position,
            known: known.take(MOST_SUMS).collect(),
        }
    }

    /// The innies and outies of each house that leaves at most `most` empty cells.
    pub fn of_houses(&self, most: usize) -> Vec<Derived> {
        let houses = self.position.blocks_and_lines().map(|&house| vec![house]);
        self.innies(houses, most)
    }

    /// The same for one house or several.
    pub fn of_areas(&self, most: usize) -> Vec<Derived> {
        if self.known.is_empty() {
            return Vec::new();
        }
        self.innies(areas(self.position), most)
    }

    /// For each area its innies, its outies, and the mix of both with fewest cells.
    fn innies(&self, areas: impl Iterator<Item = Vec<House>>, most: usize) -> Vec<Derived> {
        let is_light = |it: &&Known| it.sum.terms().iter().all(|(_, weight)| weight.abs() <= 2);
        let mut known = Vec::from_iter(self.known.iter().filter(is_light));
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
        let mut found = Vec::new();
        for houses in areas {
            let mut ledger = Ledger::of(self.position, houses);
            let (mut inside, mut entered) = (ledger.terms, CellSet::EMPTY);
            for is_worthwhile in tests {
                let before = ledger.entries.len();
                for sum in &known {
                    if !sum.open.meets(inside) {
                        continue;
                    }
                    let [by_taking, by_adding] = [-1, 1].map(|sign| ledger.cancelled(sum, sign));
                    let (sign, lost) = if by_adding > by_taking {
                        (1, by_adding)
                    } else {
                        (-1, by_taking)
                    };
                    let gained = (sum.open - ledger.terms).len();
                    let is_new = (sum.open & entered).len() < sum.open.len().min(2);
                    if lost > 0 && is_new && is_worthwhile(gained, lost) {
                        ledger.enter(sum, sign);
                        inside -= sum.open;
                        entered |= sum.open;
                    }
                }
                if ledger.entries.len() > before {
                    found.extend(ledger.derived(most));
                }
            }
        }
        found
    }

    /// Two sums that share cells or crowd one house, and all the sums that crowd one house.
    pub fn combined(&self, most: usize) -> Vec<Derived> {
        let mut found = Vec::new();
        let mut add = |entries: &[(&Known, i32)]| {
            let mut ledger = Ledger::of(self.position, Vec::new());
            for &(known, sign) in entries {
                ledger.enter(known, sign);
            }
            found.extend(ledger.derived(most));
        };
        for (index, one) in self.known.iter().enumerate() {
            let overlaps = |it: &&Known| it.open.meets(one.open) && it.rule != one.rule;
            for other in self.known[..index].iter().filter(overlaps) {
                let is_alike = one
                    .sum
                    .terms()
                    .iter()
                    .any(|it| other.sum.terms().contains(it));
                add(&[(other, 1), (one, if is_alike { -1 } else { 1 })]);
            }
        }
        for house in self.position.blocks_and_lines() {
            let leaning = self.known.iter().filter_map(|known| {
                let inside = known
                    .sum
                    .terms()
                    .iter()
                    .filter(|it| house.cells().contains(it.0));
                let lean: i32 = inside.map(|it| it.1.signum()).sum();
                (lean.abs() > 1).then_some((known, lean.signum()))
            });
            let crowding = Vec::from_iter(leaning.take(MOST_CROWDING));
            for (index, &one) in crowding.iter().enumerate() {
                for &other in &crowding[..index] {
                    add(&[other, one]);
                }
            }
            if crowding.len() > 2 {
                add(&crowding);
            }
        }
        found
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
    areas.extend(position.bands().map(<[House]>::to_vec));
    areas.push(position.lines()[..size.get()].to_vec());
    areas.sort_by_key(Vec::len);
    areas.into_iter()
}

/// An equation of empty cells that is being put together.
struct Ledger<'a> {
    houses: Vec<House>,
    /// Each sum so far, with its sign.
    entries: Vec<(&'a Known<'a>, i32)>,
    weights: CellMap<i32>,
    /// The cells whose weight is not 0.
    terms: CellSet,
    total: i32,
}

impl<'a> Ledger<'a> {
    fn of(position: &Position, houses: Vec<House>) -> Self {
        let cells: CellSet = houses.iter().map(|house| house.cells()).collect();
        let written = cells
            .iter()
            .filter_map(|cell| position.grid.filling().value(cell));
        Self {
            entries: Vec::new(),
            weights: CellMap::from_fn(cells & position.open, |_| 1),
            terms: cells & position.open,
            total: houses.len() as i32 * position.digits().total() - written.sum::<i32>(),
            houses,
        }
    }

    /// How many terms it would lose if a sum were entered.
    fn cancelled(&self, known: &Known, sign: i32) -> usize {
        let cancels = |&&(cell, weight): &&(_, i32)| self.weights[cell] + sign * weight == 0;
        known.sum.terms().iter().filter(cancels).count()
    }

    fn enter(&mut self, known: &'a Known, sign: i32) {
        for &(cell, weight) in known.sum.terms() {
            self.weights[cell] += sign * weight;
            match self.weights[cell] {
                0 => self.terms.remove(cell),
                _ => self.terms.insert(cell),
            }
        }
        self.total += sign * known.sum.total();
        self.entries.push((known, sign));
    }

    /// What it has come to, if that has from one to `most` cells.
    fn derived(&self, most: usize) -> Option<Derived> {
        (1..=most).contains(&self.terms.len()).then(|| {
            let addend = |&(known, sign): &(&Known, i32)| Addend {
                rule: known.rule,
                sum: Arc::clone(known.whole),
                is_taken: sign < 0,
            };
            let balance = Balance {
                houses: self.houses.clone(),
                addends: self.entries.iter().map(addend).collect(),
            };
            let terms = self.terms.iter().map(|cell| (cell, self.weights[cell]));
            (Source::Balance(balance.into()), Sum::new(terms, self.total))
        })
    }
}
