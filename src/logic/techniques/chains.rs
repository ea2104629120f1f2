//! Alternating inference chains.
//!
//! Two candidates have a *strong link* if at least one of them is true, and a *weak link* if at most
//! one is. A chain alternates the two, and starts and ends with a strong one: `a = b - c = d`. If
//! its first candidate is false, its last is true. So whatever contradicts both ends is ruled out.
//!
//! A chain's *length* is its number of candidates: two for each strong link.

use std::mem;
use std::ops::ControlFlow::Continue;
use std::ops::Range;

use super::finds::{Finds, Flow, Goal};
use super::numbering::Numbering;
use super::rules::conflicts::Conflicts;
use super::strong_links::StrongLinks;
use crate::board::{Candidate, CellSet};
use crate::logic::deduction::{Node, Pattern};
use crate::logic::{Position, Rating, Technique, scale};

/// Two strong links. One alone rules out only what locked candidates do.
const SHORTEST: usize = 4;
const LONGEST: usize = 98;

/// A chain on one digit.
pub fn x_chain(position: &Position, finds: &mut Finds) -> Flow {
    find(position, finds, Kind::X)
}

/// A chain through bivalue cells.
pub fn xy_chain(position: &Position, finds: &mut Finds) -> Flow {
    find(position, finds, Kind::Xy)
}

/// A chain with links of every sort.
pub fn alternating_chain(position: &Position, finds: &mut Finds) -> Flow {
    find(position, finds, Kind::Mixed)
}

/// A chain whose weak links may also go through rules.
pub fn rule_chain(position: &Position, finds: &mut Finds) -> Flow {
    find(position, finds, Kind::Ruled)
}

/// Which links a chain may use.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// Only those between places of one digit.
    X,
    /// Strong links inside bivalue cells, and weak links between cells.
    Xy,
    /// Strong and weak links, both inside cells and between them.
    Mixed,
    /// Those, and the weak links that rules make.
    Ruled,
}

impl Kind {
    fn technique(self) -> Technique {
        match self {
            Self::X => Technique::XChain,
            Self::Xy => Technique::XyChain,
            Self::Mixed => Technique::AlternatingChain,
            Self::Ruled => Technique::RuleChain,
        }
    }

    fn has_weak_links_in_cells(self) -> bool {
        matches!(self, Self::Mixed | Self::Ruled)
    }

    fn rating(self, length: usize) -> Rating {
        match (self, length / 2) {
            (Self::X, ..=3) => scale::THREE_STRONG_LINKS,
            (Self::X, 4) => scale::FOUR_STRONG_LINKS,
            (Self::X, _) => Rating::of_chain(scale::X_CHAIN, length),
            (Self::Xy, _) => Rating::of_chain(scale::XY_CHAIN, length),
            (Self::Mixed, _) => Rating::of_chain(scale::ALTERNATING_CHAIN, length),
            (Self::Ruled, _) => Rating::of_chain(scale::RULE_CHAIN, length),
        }
    }

    /// The greatest length whose rating is still of interest, or 0 if there is none.
    fn longest_wanted(self, finds: &Finds) -> usize {
        (SHORTEST..LONGEST + 1)
            .step_by(2)
            .rfind(|&length| finds.wants(self.rating(length)))
            .unwrap_or(0)
    }
}

/// Searches from every candidate with a strong link, and offers the chains, shortest first.
fn find(position: &Position, finds: &mut Finds, kind: Kind) -> Flow {
    let numbering = Numbering::new(position);
    let none = StrongLinks::none(&numbering);
    let strong = match kind {
        Kind::X => none.in_houses(finds.views.digits_with_strays()),
        Kind::Xy => none.in_cells(),
        Kind::Mixed | Kind::Ruled => none.in_cells().in_houses(position.digits()),
    };
    let links = Links {
        position,
        numbering: &numbering,
        kind,
        strong,
        conflicts: (kind == Kind::Ruled).then(|| Conflicts::new(&numbering)),
    };
    let mut search = Search {
        links: &links,
        goal: finds.goal(),
        longest: kind.longest_wanted(finds),
        onward: links.onward(),
        queue: vec![Visit::default(); numbering.count() + 1],
        reached: vec![false; numbering.count()],
        chains: Vec::new(),
    };
    for digit in position.digits() {
        for start in Candidate::across(links.strong.linked[digit.index()], digit) {
            search.start_from(start);
        }
    }

    let mut chains = search.chains;
    chains.sort_by_key(|chain| chain.nodes.len());
    for Chain {
        nodes,
        eliminations,
    } in chains
    {
        let finds = finds.rated(kind.rating(nodes.len()));
        if let Some((pattern, eliminations)) = links.step(&nodes, eliminations) {
            finds.eliminate(kind.technique(), eliminations, || pattern)?;
        }
    }
    Continue(())
}

/// The links that one kind of chain may use in a position.
struct Links<'a> {
    position: &'a Position,
    numbering: &'a Numbering<'a>,
    kind: Kind,
    strong: StrongLinks<'a>,
    conflicts: Option<Conflicts<'a>>,
}

impl Links<'_> {
    /// The strong links from a candidate.
    fn strong_from(&self, off: Candidate) -> impl Iterator<Item = StrongLink> {
        let number = |candidate| self.numbering.of(candidate) as u16;
        let partners = self.strong.partners(off).iter();
        partners.map(move |&on| StrongLink {
            off: number(off),
            on: number(on),
        })
    }

    /// The strong links that can follow each one, after a weak link.
    fn onward(&self) -> Onward {
        let (position, linked) = (self.position, &self.strong.linked);
        let is_linked = |it: &Candidate| linked[it.digit.index()].contains(it.cell);
        let mut onward = Onward {
            links: Vec::with_capacity(4 * self.numbering.count()),
            ranges: vec![0..0; self.numbering.count()],
        };
        for digit in position.digits() {
            for on in Candidate::across(linked[digit.index()], digit) {
                let start = onward.links.len();
                let mut add = |off| {
                    self.strong_from(off)
                        .for_each(|link| onward.links.push(link))
                };
                Candidate::across(linked[digit.index()] & position.peers(on.cell), digit)
                    .for_each(&mut add);
                if self.kind.has_weak_links_in_cells() {
                    Candidate::within(on.cell, position.candidates[on.cell].without(digit))
                        .for_each(&mut add);
                }
                if let Some(conflicts) = &self.conflicts {
                    conflicts.of(on).filter(is_linked).for_each(add);
                }
                onward.ranges[self.numbering.of(on)] = start..onward.links.len();
            }
        }
        onward
    }

    /// A quick test that every end passes which has [`eliminations`](Self::eliminations) with `start`.
    fn may_meet(&self, start: Candidate) -> impl Fn(Candidate) -> bool + use<> {
        let position = self.position;
        let (peers, digits) = (position.peers(start.cell), position.candidates[start.cell]);
        let rivals = position.places(start.digit) & peers;
        let seeing_rival: CellSet = rivals.iter().map(|rival| position.peers(rival)).collect();
        let (is_mixed, is_ruled) = (self.kind == Kind::Mixed, self.kind == Kind::Ruled);
        let with_digit = if digits.len() > 2 {
            rivals.with(start.cell)
        } else {
            rivals
        };
        move |Candidate { cell, digit }| {
            let crosses = with_digit.contains(cell) | peers.contains(cell) & digits.contains(digit);
            let is_alike = digit == start.digit;
            is_ruled | is_alike & seeing_rival.contains(cell) | !is_alike & is_mixed & crosses
        }
    }

    /// A chain's pattern and what it rules out, unless it should go through a rule and does not. Such a
    /// chain keeps the targets that go for the same reasons.
    fn step(
        &self,
        chain: &[Candidate],
        eliminations: Vec<Candidate>,
    ) -> Option<(Pattern, Vec<Candidate>)> {
        let nodes = chain.iter().copied().map(Node::from).collect();
        let Some(conflicts) = &self.conflicts else {
            return Some((Pattern::Chain(nodes), eliminations));
        };
        let (weak_links, _) = chain[1..].as_chunks();
        let links = weak_links.iter().map(|&[on, off]| conflicts.clash(on, off));
        let links: Vec<_> = links.collect::<Option<_>>()?;
        let mut exclusions = conflicts.exclusions(&[chain[0], chain[chain.len() - 1]]);
        exclusions.retain(|(ends, _)| {
            let mut clashes = ends.iter().map(|(_, clash)| clash).chain(&links);
            clashes.any(|clash| clash.rule().is_some())
        });
        let (ends, targets) = exclusions
            .into_iter()
            .max_by_key(|(_, targets)| targets.len())?;
        Some((Pattern::RuledChain { nodes, links, ends }, targets))
    }

    /// What cannot hold if at least one of `a` and `b` does.
    #[inline]
    fn eliminations(&self, a: Candidate, b: Candidate) -> Vec<Candidate> {
        if let Some(conflicts) = &self.conflicts {
            return conflicts.ruled_out_by_all(&[a, b]);
        }
        let position = self.position;
        let candidates = &position.candidates;
        let mut targets = Vec::new();
        if a.digit == b.digit {
            let cells = position.peers(a.cell) & position.peers(b.cell) & position.places(a.digit);
            targets.extend(Candidate::across(cells, a.digit));
        } else if self.kind == Kind::Mixed && a.cell == b.cell {
            let others = candidates[a.cell].without(a.digit).without(b.digit);
            targets.extend(Candidate::within(a.cell, others));
        } else if self.kind == Kind::Mixed && position.peers(a.cell).contains(b.cell) {
            // Neither cell can hold the digit of the other end.
            for (cell, digit) in [(a.cell, b.digit), (b.cell, a.digit)] {
                if candidates[cell].contains(digit) {
                    targets.push(Candidate::new(cell, digit));
                }
            }
        }
        targets
    }
}

/// A chain that rules something out.
struct Chain {
    nodes: Vec<Candidate>,
    eliminations: Vec<Candidate>,
}

/// If the candidate with the number `off` is false, that with the number `on` is true.
#[derive(Clone, Copy, Default)]
struct StrongLink {
    off: u16,
    on: u16,
}

/// For each candidate's number, a range of the links.
struct Onward {
    links: Vec<StrongLink>,
    ranges: Vec<Range<usize>>,
}

/// The last strong link of a chain that is being built.
#[derive(Clone, Copy, Default)]
struct Visit {
    link: StrongLink,
    /// Where the strong link before it is in the queue, if the chain is longer than this one.
    previous: u16,
    /// The chain's length up to and including this link.
    length: u16,
}

/// A breadth-first search, which reaches each end by its shortest chain.
struct Search<'a> {
    links: &'a Links<'a>,
    goal: Goal,
    /// The greatest length that is still of interest.
    longest: usize,
    onward: Onward,
    /// The strong links reached from the start in hand, nearest first, and then room for more.
    queue: Vec<Visit>,
    /// Where a chain from that start already ends.
    reached: Vec<bool>,
    chains: Vec<Chain>,
}

impl Search<'_> {
    /// Supposes that `start` is false, and follows the links from there.
    fn start_from(&mut self, start: Candidate) {
        let links = self.links;
        self.reached.fill(false);
        self.reached[links.numbering.of(start)] = true;
        let mut count = 0;
        for link in links.strong_from(start) {
            self.queue[count] = Visit {
                link,
                previous: 0,
                length: 2,
            };
            self.reached[usize::from(link.on)] = true;
            count += 1;
        }

        let may_meet = links.may_meet(start);
        let mut index = 0;
        while index < count && usize::from(self.queue[index].length) <= self.longest {
            let Visit { link, length, .. } = self.queue[index];
            let end = links.numbering.candidates[usize::from(link.on)];
            if may_meet(end) & (usize::from(length) >= SHORTEST) {
                let eliminations = links.eliminations(start, end);
                if !eliminations.is_empty() {
                    self.record(index, eliminations);
                }
            }
            // Each link is written down, and then kept only if the count moves on, which takes no branch.
            for &link in &self.onward.links[self.onward.ranges[usize::from(link.on)].clone()] {
                self.queue[count] = Visit {
                    link,
                    previous: index as u16,
                    length: length + 2,
                };
                count += usize::from(!mem::replace(&mut self.reached[usize::from(link.on)], true));
            }
            index += 1;
        }
    }

    /// Keeps the chain that ends at `queue[last]`. It is written from that end back to the start,
    /// as a chain holds in both directions.
    fn record(&mut self, last: usize, eliminations: Vec<Candidate>) {
        let mut nodes = Vec::new();
        let mut visit = self.queue[last];
        for _ in 0..visit.length / 2 {
            let ends = [visit.link.on, visit.link.off];
            nodes.extend(ends.map(|number| self.links.numbering.candidates[usize::from(number)]));
            visit = self.queue[usize::from(visit.previous)];
        }
        if self.goal == Goal::Easiest {
            // Only a shorter chain can do better.
            self.longest = nodes.len() - 2;
        }
        self.chains.push(Chain {
            nodes,
            eliminations,
        });
    }
}
