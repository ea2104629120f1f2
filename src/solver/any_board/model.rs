//! A variant, laid out for the search.

use std::collections::HashMap;

use super::derive;
use super::link::{self, Link, Partners, Table};
use super::queue::Queue;
use super::sets::Sets;
use super::state::Reason;
use super::total::Total;
use crate::board::{Cell, CellMap, CellSet, Digit, DigitSet};
use crate::constraint::{Constraint, Pair, Sum};
use crate::variant::Variant;

/// So that a byte names a house.
const MOST_HOUSES: usize = 256;

/// A constraint on more than two cells.
pub struct Propagator {
    pub cells: Vec<Cell>,
    pub kind: Kind,
    /// How long one run takes, roughly, in the time that following up one candidate does.
    pub cost: usize,
}

pub enum Kind {
    Sets(Sets),
    Total(Total),
    /// The first half of the cells holds the same digits as the second.
    Leftovers,
    /// It prunes as it does for everyone else.
    Plain(Constraint),
}

pub struct Model {
    pub variant: Variant,
    /// The variant's, and those that follow from them.
    pub houses: Vec<CellSet>,
    pub houses_of: Lists<u8>,
    pub peers: CellMap<CellSet>,
    pub links: Vec<Link>,
    pub links_from: Lists<u16>,
    pub tables: Vec<Table>,
    /// The cheapest first.
    pub propagators: Vec<Propagator>,
    /// The propagators to run once a cell has changed.
    pub wakes: CellMap<Queue>,
    /// How much the rules constrain each cell. It is above 0.
    pub tightness: CellMap<f32>,
    /// Whether it asks for more different digits than there are, or for something of no cells.
    pub is_absurd: bool,
}

impl Model {
    pub fn new(variant: &Variant) -> Self {
        let is_crowded = |(_, cells): &(_, CellSet)| cells.len() > variant.size().get();
        let mut model = Self {
            variant: variant.clone(),
            houses: variant.houses().iter().map(|house| house.cells()).collect(),
            houses_of: Lists::default(),
            peers: CellMap::from_fn(variant.cells(), |cell| variant.peers(cell)),
            links: Vec::new(),
            links_from: Lists::default(),
            tables: Vec::new(),
            propagators: Vec::new(),
            wakes: CellMap::default(),
            tightness: CellMap::all(0.1),
            is_absurd: variant.groups().iter().any(is_crowded),
        };
        for [inside, outside] in derive::leftovers(variant) {
            model.add_leftovers(inside, outside);
        }
        let mut sums = Vec::new();
        let mut tables = HashMap::new();
        for (_, constraint) in variant.constraints() {
            match constraint {
                Constraint::Pair(pair) => model.add_pair(pair, &mut tables),
                Constraint::Sum(sum) => sums.push(sum),
                _ => model.add_other(constraint),
            }
        }
        let derived = derive::sums(variant, &sums);
        for sum in sums.into_iter().chain(&derived) {
            model.add_sum(sum);
        }
        model.index_by_cell();
        model
    }

    /// Whether the reason is a sum, or another choice among sets of digits.
    #[inline(always)]
    pub fn is_by_sum(&self, reason: Reason) -> bool {
        match reason {
            Reason::Propagator(id) => {
                !matches!(self.propagators[usize::from(id)].kind, Kind::Plain(_))
            }
            _ => reason.is_broad(),
        }
    }

    fn index_by_cell(&mut self) {
        self.propagators.sort_by_key(|it| it.cost);
        for (index, propagator) in self.propagators.iter().enumerate() {
            for &cell in &propagator.cells {
                self.wakes[cell].insert(index);
                self.tightness[cell] += 1.0 / propagator.cells.len() as f32;
            }
        }
        for link in &self.links {
            self.tightness[link.to] += 0.3;
        }
        let from = |id: usize| (self.links[id ^ 1].to, id as u16);
        self.links_from = Lists::new((0..self.links.len()).map(from));
        let members = |(id, cells): (u8, &CellSet)| cells.iter().map(move |cell| (cell, id));
        self.houses_of = Lists::new((0..=u8::MAX).zip(&self.houses).flat_map(members));
    }

    fn add_leftovers(&mut self, inside: CellSet, outside: CellSet) {
        let side = self.variant.size().get();
        let count = inside.len();
        if count == outside.len() && (1..=side).contains(&count) {
            self.propagators.push(Propagator {
                cells: inside.iter().chain(outside).collect(),
                kind: Kind::Leftovers,
                cost: count,
            });
        } else if count == side
            && outside.is_empty()
            && self.houses.len() < MOST_HOUSES
            && !self.houses.contains(&inside)
        {
            self.houses.push(inside);
            for cell in inside {
                self.peers[cell] |= inside.without(cell);
            }
        }
    }

    fn add_pair(&mut self, pair: &Pair, known: &mut HashMap<Partners, u16>) {
        let [first, second] = pair.cells;
        let are_peers = self.variant.peers(first).contains(second);
        let partners: Partners = std::array::from_fn(|index| match Digit::at(index) {
            digit if are_peers => pair.partners(digit).without(digit),
            digit => pair.partners(digit),
        });
        let table = *known.entry(partners).or_insert_with(|| {
            self.tables
                .extend([partners, link::reversed(&partners)].map(Table::new));
            self.tables.len() as u16 - 2
        });
        self.links.push(Link { to: second, table });
        self.links.push(Link {
            to: first,
            table: table + 1,
        });
    }

    fn add_sum(&mut self, sum: &Sum) {
        let cells = sum.cells();
        let Some(&(_, weight)) = sum.terms().first() else {
            self.is_absurd |= sum.total() != 0;
            return;
        };
        let is_even = weight.abs() == 1 && sum.terms().iter().all(|it| it.1 == weight);
        if is_even && self.all_differ(cells) {
            let sets = Sets::adding_to(cells, sum.total() * weight, self.variant.size());
            self.add(cells, sets.cost(), Kind::Sets(sets));
        } else {
            let total = Total::new(sum, &self.variant);
            self.add(cells, total.cost(), Kind::Total(total));
        }
    }

    fn add_other(&mut self, constraint: &Constraint) {
        let cells = constraint.cells();
        if cells.is_empty() {
            self.is_absurd |= constraint.prune(&mut Default::default()).is_err();
        } else if let Some(sets) = digit_sets(constraint, cells).filter(|_| self.all_differ(cells))
        {
            let sets = Sets::new(cells, sets);
            self.add(cells, sets.cost(), Kind::Sets(sets));
        } else {
            let constraint = derive::completed(constraint, &self.variant);
            self.add(cells, constraint.cost(), Kind::Plain(constraint));
        }
    }

    fn add(&mut self, cells: CellSet, cost: usize, kind: Kind) {
        let cells = cells.iter().collect();
        self.propagators.push(Propagator { cells, kind, cost });
    }

    fn all_differ(&self, cells: CellSet) -> bool {
        let sees_the_rest = |cell| cells.without(cell).is_subset(self.variant.peers(cell));
        cells.len() <= self.variant.size().get() && cells.iter().all(sees_the_rest)
    }
}

/// The sets, if all that the constraint says is that its cells hold one of them.
fn digit_sets(constraint: &Constraint, cells: CellSet) -> Option<Vec<DigitSet>> {
    let Constraint::OneOf(cases) = constraint else {
        return None;
    };
    let set = |case: &Vec<Constraint>| {
        let (Constraint::Contains(contains), others) = case.split_last()? else {
            return None;
        };
        let set: DigitSet = contains.digits.iter().copied().collect();
        let follows =
            |it: &_| matches!(it, Constraint::Allowed(_, digits) if set.is_subset(*digits));
        let fills = [set.len(), contains.digits.len()] == [cells.len(); 2];
        (fills && contains.cells == cells && others.iter().all(follows)).then_some(set)
    };
    cases.iter().map(set).collect()
}

/// A short list for each cell, in one allocation.
#[derive(Default)]
pub struct Lists<T> {
    ranges: CellMap<(u16, u16)>,
    items: Vec<T>,
}

impl<T: Copy + Default> Lists<T> {
    fn new(entries: impl Iterator<Item = (Cell, T)> + Clone) -> Self {
        let mut ranges = CellMap::all((0, 0));
        entries.clone().for_each(|(cell, _)| ranges[cell].1 += 1);
        let mut length = 0;
        for range in ranges.values_mut() {
            (*range, length) = ((length, length), length + range.1);
        }
        let mut items = vec![T::default(); length.into()];
        for (cell, item) in entries {
            items[usize::from(ranges[cell].1)] = item;
            ranges[cell].1 += 1;
        }
        Self { ranges, items }
    }

    #[inline(always)]
    pub fn of(&self, cell: Cell) -> &[T] {
        let (start, end) = self.ranges[cell];
        &self.items[start.into()..end.into()]
    }
}
