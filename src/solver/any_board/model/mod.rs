//! A variant, laid out for the search.

mod derive;
mod link;
mod lists;
mod propagator;
mod queue;
mod sets;
mod total;

use std::collections::HashMap;

pub use propagator::{Kind, Propagator};
pub use queue::Queue;
pub use sets::Sets;
pub use total::{MIRROR, Term, Total};

use crate::board::{Cell, CellMap, CellSet, Digit};
use crate::constraint::{Constraint, Pair};
use crate::variant::Variant;
use link::{Link, Partners, Table};
use lists::Lists;

/// So that a byte names a house.
const MOST_HOUSES: usize = 256;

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
                _ => model.add(constraint),
            }
            if let Constraint::Sum(sum) = constraint {
                sums.push(sum);
            }
        }
        for sum in derive::sums(variant, &sums) {
            model.add(&Constraint::Sum(sum));
        }
        model.index_by_cell();
        model
    }

    /// How many slots a list needs to have one for each cell.
    pub fn slots(&self) -> usize {
        self.variant.size().get() * Cell::STRIDE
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

    fn add(&mut self, constraint: &Constraint) {
        if constraint.cells().is_empty() {
            self.is_absurd |= constraint.prune(&mut Default::default()).is_err();
        } else {
            self.propagators
                .push(Propagator::new(constraint, &self.variant));
        }
    }
}
