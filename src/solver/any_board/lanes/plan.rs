//! Lays a model out as steps, without the cells that are settled before any guess.

use super::cage::Cage;
use super::contains::Contains;
use super::crossing::Crossing;
use super::house::House;
use super::link::{Links, Relation};
use super::plain::Plain;
use super::skyline::Skyline;
use super::step::{Case, Step};
use super::total::Total;
use crate::board::{Candidates, Cell, CellMap, CellSet, DigitSet, HouseKind};
use crate::constraint::Constraint;
use crate::solver::any_board::model::{Kind, Model, Propagator};
use crate::solver::{Budget, GaveUp};

/// A step of a sweep.
pub struct Planned {
    pub step: Step,
    /// The cells to blame if it fails.
    pub cells: Vec<Cell>,
    pub cost: usize,
}

/// The steps of a sweep, the cheapest first. No constraint may narrow `domains`.
pub fn sweep(
    model: &Model,
    domains: &Candidates,
    open: CellSet,
    budget: &mut Budget,
) -> Result<Vec<Planned>, GaveUp> {
    let planner = Planner {
        model,
        domains,
        open,
        is_in_case: false,
    };
    let mut planned = Vec::new();
    let mut add = |cells: CellSet, step: Step| {
        let (cells, cost) = (Vec::from_iter(cells & open), step.cost());
        planned.push(Planned { step, cells, cost });
    };
    for &house in model.houses.iter().filter(|house| house.meets(open)) {
        let (cells, digits) = (Vec::from_iter(house & open), planner.digits(house & open));
        add(house, Step::House(House { cells, digits }));
    }
    for crossing in planner.crossings() {
        add(CellSet::EMPTY, Step::Crossing(crossing));
    }
    let unchecked = planner.unchecked_peers();
    for from in open {
        for links in planner.links(from, unchecked[from]) {
            add(
                links.to.iter().copied().chain([from]).collect(),
                Step::Links(links),
            );
        }
    }
    for propagator in &model.propagators {
        budget.spend(2 + propagator.cost as u64 / 16)?;
        let cells = CellSet::from_iter(propagator.cells.iter().copied());
        if cells.meets(open) {
            add(cells, planner.step(propagator));
        }
    }
    Ok(planned)
}

#[derive(Clone, Copy)]
struct Planner<'a> {
    model: &'a Model,
    domains: &'a Candidates,
    open: CellSet,
    /// If so, a step may narrow only its own cells.
    is_in_case: bool,
}

impl Planner<'_> {
    fn digits(self, cells: CellSet) -> DigitSet {
        cells.iter().map(|cell| self.domains[cell]).collect()
    }

    /// The rows and the columns, each with the regions, if those are all houses.
    fn crossings(self) -> impl Iterator<Item = Crossing> {
        let variant = &self.model.variant;
        let family = |kind| Vec::from_iter(variant.houses_that_are(kind).map(|it| it.cells()));
        let regions = [HouseKind::Box, HouseKind::Region].map(family).concat();
        let is_whole = regions.len() == variant.size().get()
            && CellSet::from_iter(regions.iter().copied()) == variant.cells();
        let lines = [HouseKind::Row, HouseKind::Column].map(family).into_iter();
        lines
            .filter(move |_| is_whole)
            .map(move |lines| Crossing::new(&lines, &regions, self.open))
    }

    /// Each cell's peers that share no house or cage with it.
    fn unchecked_peers(self) -> CellMap<CellSet> {
        let cages = self
            .model
            .propagators
            .iter()
            .filter(|it| matches!(it.kind, Kind::Sets(_)));
        let cages = cages.map(|it| CellSet::from_iter(it.cells.iter().copied()));
        let mut peers = self.model.peers;
        for cells in self.model.houses.iter().copied().chain(cages) {
            cells.iter().for_each(|cell| peers[cell] -= cells);
        }
        peers
    }

    fn links(self, from: Cell, peers: CellSet) -> Vec<Links> {
        let model = self.model;
        let links = model
            .links_from
            .of(from)
            .iter()
            .map(|&id| model.links[usize::from(id)]);
        let mut links = Vec::from_iter(links.filter(|link| self.open.contains(link.to)));
        links.sort_by_key(|link| link.table);
        let by_tables = links
            .chunk_by(|one, other| one.table == other.table)
            .map(|alike| {
                let table = &model.tables[usize::from(alike[0].table)];
                let relation = Relation::new(model.variant.size(), |digits| table.allowed(digits));
                (alike.iter().map(|link| link.to).collect(), relation)
            });
        let all = by_tables.chain([(Vec::from_iter(peers & self.open), Relation::Differ)]);
        let all = all.filter(|(to, _)| !to.is_empty());
        all.map(|(to, relation)| Links { from, to, relation })
            .collect()
    }

    /// Some of the propagator's cells must be open.
    fn step(self, propagator: &Propagator) -> Step {
        let Self {
            model,
            domains,
            open,
            is_in_case,
        } = self;
        let cells = CellSet::from_iter(propagator.cells.iter().copied());
        let plain = |constraint| Step::Plain(Plain { constraint, cells });
        match &propagator.kind {
            Kind::Sets(sets) => {
                let (settled, supplied) = (self.digits(cells - open), self.digits(cells));
                let sets = sets
                    .iter()
                    .filter(|&set| settled.is_subset(set) && set.is_subset(supplied));
                let sets = sets.map(|set| set - settled).collect();
                Step::Cage(match is_in_case {
                    true => Cage::rough(cells & open, sets),
                    false => Cage::new(cells & open, sets, open - cells, &model.peers),
                })
            }
            Kind::Total(total) => match Total::new(total, domains, open) {
                Some(total) => Step::Total(total),
                None => plain(Constraint::Sum(total.sum())),
            },
            Kind::Leftovers => {
                let (one, other) = propagator.cells.split_at(propagator.cells.len() / 2);
                Step::Leftovers([one, other].map(|cells| {
                    let cells = CellSet::from_iter(cells.iter().copied());
                    (Vec::from_iter(cells & open), self.digits(cells - open))
                }))
            }
            Kind::Plain(Constraint::OneOf(cases)) => {
                let cases = cases
                    .iter()
                    .filter_map(|case| self.case(case, cells & open));
                Step::OneOf(Vec::from_iter(cells & open), cases.collect())
            }
            Kind::Plain(Constraint::Contains(it)) => {
                Step::Contains(Contains::new(it, domains, open))
            }
            Kind::Plain(Constraint::Skyline(it)) => Step::Skyline(Skyline {
                cells: it.cells.clone(),
                open,
                seen: 1 << (it.seen - 1),
            }),
            Kind::Plain(constraint) => plain(constraint.clone()),
        }
    }

    /// None if it cannot hold.
    fn case(self, parts: &[Constraint], cells: CellSet) -> Option<Case> {
        let mut domains = *self.domains;
        for part in parts {
            part.prune(&mut domains).ok()?;
        }
        let planner = Planner {
            domains: &domains,
            is_in_case: true,
            ..self
        };
        let mut steps = Vec::new();
        for part in parts.iter().filter(|part| part.cells().meets(cells)) {
            match part {
                Constraint::Allowed(..) => {}
                Constraint::Pair(pair) if part.cells().is_subset(cells) => {
                    let size = self.model.variant.size();
                    let forth =
                        |digits: DigitSet| digits.iter().map(|it| pair.partners(it)).collect();
                    let back = |digits| size.digits().filter(|it| pair.partners(it).meets(digits));
                    let [first, second] = pair.cells;
                    let ways = [
                        (first, second, Relation::new(size, forth)),
                        (second, first, Relation::new(size, back)),
                    ];
                    steps.extend(ways.map(|(from, to, relation)| {
                        Step::Links(Links {
                            from,
                            to: vec![to],
                            relation,
                        })
                    }));
                }
                // Pruning has left the open cell just the partners of the settled one.
                Constraint::Pair(_) => {}
                _ => steps.push(planner.step(&Propagator::new(part, &self.model.variant))),
            }
        }
        let allowed = cells.iter().map(|cell| domains[cell]).collect();
        Some(Case { allowed, steps })
    }
}
