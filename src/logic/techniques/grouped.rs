//! [Chains](super::chains) whose nodes may be several cells, and chains that close into a loop.
//!
//! A *group* is a digit's places where two houses cross. An almost locked set links any two of
//! its digits strongly, as it can do without only one. In a *continuous loop* the ends of a chain
//! exclude each other, so every link has exactly one true end.

use super::almost_locked::up_to;
use super::finds::{Finds, Flow};
use super::shortlist::Shortlist;
use crate::board::{Candidate, CellSet, Digit, House};
use crate::logic::deduction::{Node, Pattern, Subset};
use crate::logic::position::Places;
use crate::logic::{Position, Rating, Technique, scale};

/// Two strong links.
const SHORTEST: usize = 4;

/// The most that a search may use, and what its chains must use.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Reach {
    Candidates,
    Groups,
    Sets,
}

impl Reach {
    fn base(self) -> Rating {
        match self {
            Self::Candidates => scale::ALTERNATING_CHAIN,
            Self::Groups => scale::GROUPED_CHAIN,
            Self::Sets => scale::CHAIN_THROUGH_SETS,
        }
    }
}

pub fn grouped_chain(position: &Position, finds: &mut Finds) -> Flow {
    let mut shortlist = Shortlist::default();
    for reach in [Reach::Groups, Reach::Sets]
        .into_iter()
        .filter(|reach| finds.wants(reach.base()))
    {
        let graph = Graph::new(position, reach, &finds.views.sets());
        graph.for_each_chain(|links| {
            let eliminations = graph.rivals_of_both(links[0].off, links[links.len() - 1].on);
            shortlist.add(eliminations, graph.cost(links), || {
                graph.pattern(links, false)
            });
        });
    }
    shortlist.offer(finds, Technique::GroupedChain)
}

pub fn continuous_loop(position: &Position, finds: &mut Finds) -> Flow {
    let mut shortlist = Shortlist::default();
    for reach in [Reach::Candidates, Reach::Groups, Reach::Sets]
        .into_iter()
        .filter(|reach| finds.wants(reach.base()))
    {
        let graph = Graph::new(position, reach, &finds.views.sets());
        graph.for_each_chain(|links| {
            if graph.weak[links[links.len() - 1].on].contains(&links[0].off) {
                shortlist.add(graph.loop_eliminations(links), graph.cost(links), || {
                    graph.pattern(links, true)
                });
            }
        });
    }
    shortlist.offer(finds, Technique::ContinuousLoop)
}

/// If the node `off` is false, the node `on` is true.
#[derive(Clone, Copy)]
struct StrongLink {
    off: usize,
    on: usize,
    /// The almost locked set that makes it so, if it is no house or cell that does.
    set: Option<Subset>,
}

/// Nodes, and by their index their links.
struct Graph<'a> {
    position: &'a Position,
    reach: Reach,
    nodes: Vec<Node>,
    strong: Vec<Vec<StrongLink>>,
    weak: Vec<Vec<usize>>,
    /// For each node and digit, the places that are false if the node is true.
    rivals: Vec<Places>,
}

impl<'a> Graph<'a> {
    fn new(position: &'a Position, reach: Reach, sets: &[Subset]) -> Self {
        let mut graph = Self {
            position,
            reach,
            nodes: Vec::new(),
            strong: Vec::new(),
            weak: Vec::new(),
            rivals: Vec::new(),
        };
        for &house in position.houses() {
            for digit in position.digits() {
                graph.link_house(house, digit);
            }
        }
        let sets = if reach == Reach::Sets {
            sets
        } else {
            up_to(sets, 1)
        };
        for &set in sets {
            graph.link_set(set);
        }
        graph.rivals = graph
            .nodes
            .iter()
            .map(|&node| rivals(position, node))
            .collect();
        let excluded_by = |rivals: &Places| {
            let is_excluded = |node: Node| node.cells.is_subset(rivals[node.digit.index()]);
            (0..graph.nodes.len())
                .filter(|&index| is_excluded(graph.nodes[index]))
                .collect()
        };
        graph.weak = graph.rivals.iter().map(excluded_by).collect();
        graph
    }

    /// Links the two halves, wherever a digit's places in a house fall into two nodes.
    fn link_house(&mut self, house: House, digit: Digit) {
        let places = self.position.places_in(house, digit);
        let (position, has_groups) = (self.position, self.reach != Reach::Candidates);
        let is_node = |cells: CellSet| {
            cells.first().is_some_and(|first| {
                let houses = position.variant().houses_of(first);
                let holding = houses.filter(|house| cells.is_subset(house.cells()));
                cells.len() == 1 || has_groups && holding.count() > 1
            })
        };
        let crossings = position.houses().iter().map(|other| places & other.cells());
        for half in places.iter().map(CellSet::only).chain(crossings) {
            if is_node(half) && is_node(places - half) {
                let [one, other] = [half, places - half].map(|cells| Node { digit, cells });
                self.link(one, other, None);
            }
        }
    }

    /// A cell with two candidates is the smallest set, and needs no mention as one.
    fn link_set(&mut self, set: Subset) {
        let node = |digit| Node {
            digit,
            cells: self.position.places(digit) & set.cells,
        };
        let nodes: Vec<Node> = set.digits.iter().map(node).collect();
        for (index, &one) in nodes.iter().enumerate() {
            for &other in &nodes[..index] {
                self.link(one, other, Some(set).filter(|set| set.cells.len() > 1));
            }
        }
    }

    /// The first reason for a link is the simplest, and is the one kept.
    fn link(&mut self, one: Node, other: Node, set: Option<Subset>) {
        let [one, other] = [one, other].map(|node| self.index(node));
        if self.strong[one].iter().all(|link| link.on != other) {
            for (off, on) in [(one, other), (other, one)] {
                self.strong[off].push(StrongLink { off, on, set });
            }
        }
    }

    fn index(&mut self, node: Node) -> usize {
        self.nodes
            .iter()
            .position(|&known| known == node)
            .unwrap_or_else(|| {
                self.nodes.push(node);
                self.strong.push(Vec::new());
                self.nodes.len() - 1
            })
    }

    fn reach_of(&self, link: StrongLink) -> Reach {
        match link.set {
            Some(_) => Reach::Sets,
            None if [link.off, link.on]
                .iter()
                .any(|&end| self.nodes[end].cells.len() > 1) =>
            {
                Reach::Groups
            }
            None => Reach::Candidates,
        }
    }

    /// Visits, for each start and end, the shortest chain between them that uses the whole reach.
    fn for_each_chain(&self, mut visit: impl FnMut(&[StrongLink])) {
        for start in 0..self.nodes.len() {
            // A node is met twice: before the chain has used the whole reach, and after.
            let mut followed = vec![[false; 2]; self.nodes.len()];
            let mut reached = followed.clone();
            let mut queue: Vec<Vec<StrongLink>> = vec![Vec::new()];
            let mut next = 0;
            while let Some(chain) = queue.get_mut(next).map(std::mem::take) {
                next += 1;
                let has_reach = chain.iter().any(|&link| self.reach_of(link) == self.reach);
                if has_reach && 2 * chain.len() >= SHORTEST {
                    visit(&chain);
                }
                // A chain may end on a candidate that it began with, but goes no further.
                if chain
                    .last()
                    .is_some_and(|last| self.overlap(last.on, start))
                {
                    continue;
                }
                let offs = chain
                    .last()
                    .map_or(std::slice::from_ref(&start), |last| &self.weak[last.on]);
                for &off in offs {
                    if followed[off][usize::from(has_reach)]
                        || ends(&chain).any(|used| self.overlap(used, off))
                    {
                        continue;
                    }
                    followed[off][usize::from(has_reach)] = true;
                    for &link in &self.strong[off] {
                        let stage = usize::from(has_reach || self.reach_of(link) == self.reach);
                        let crosses = ends(&chain).skip(1).any(|used| self.overlap(used, link.on));
                        if !reached[link.on][stage] && !crosses {
                            reached[link.on][stage] = true;
                            queue.push([&chain[..], &[link]].concat());
                        }
                    }
                }
            }
        }
    }

    /// Whether two nodes share a candidate.
    fn overlap(&self, one: usize, other: usize) -> bool {
        let (one, other) = (self.nodes[one], self.nodes[other]);
        one.digit == other.digit && one.cells.meets(other.cells)
    }

    fn rivals_of_both(&self, one: usize, other: usize) -> Vec<Candidate> {
        let common =
            |digit: Digit| self.rivals[one][digit.index()] & self.rivals[other][digit.index()];
        self.position
            .digits()
            .iter()
            .flat_map(|digit| Candidate::across(common(digit), digit))
            .collect()
    }

    /// Each weak link has a true end, and each set lacks one of its two linked digits.
    fn loop_eliminations(&self, links: &[StrongLink]) -> Vec<Candidate> {
        let mut eliminations = Vec::new();
        for (link, next) in links.iter().zip(links.iter().cycle().skip(1)) {
            eliminations.extend(self.rivals_of_both(link.on, next.off));
            if let Some(set) = link.set {
                let held = set
                    .digits
                    .without(self.nodes[link.off].digit)
                    .without(self.nodes[link.on].digit);
                for digit in held.iter() {
                    eliminations.extend(
                        self.position
                            .seeing(self.position.places(digit) & set.cells, digit),
                    );
                }
            }
        }
        eliminations
    }

    fn cost(&self, links: &[StrongLink]) -> (Rating, usize) {
        let candidates = ends(links).map(|end| self.nodes[end].cells.len()).sum();
        (
            Rating::of_chain(self.reach.base(), 2 * links.len()),
            candidates,
        )
    }

    fn pattern(&self, links: &[StrongLink], is_loop: bool) -> Pattern {
        Pattern::GroupedChain {
            nodes: ends(links).map(|end| self.nodes[end]).collect(),
            sets: links.iter().map(|link| link.set).collect(),
            is_loop,
        }
    }
}

/// A chain's nodes, in order.
fn ends(links: &[StrongLink]) -> impl Iterator<Item = usize> {
    links.iter().flat_map(|link| [link.off, link.on])
}

fn rivals(position: &Position, node: Node) -> Places {
    let mut rivals = Places::default();
    if node.cells.len() == 1 {
        rivals = position.places.map(|places| places & node.cells);
    }
    rivals[node.digit.index()] =
        position.places(node.digit) & position.variant().common_peers(node.cells);
    rivals
}
