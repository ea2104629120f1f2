//! Alternating inference chains.
//!
//! Two candidates have a *strong link* if at least one of them is true, and a *weak link* if at most
//! one is. A chain alternates the two, and starts and ends with a strong one: `a = b - c = d`. If
//! its first candidate is false, its last is true. So whatever contradicts both ends is ruled out.
//!
//! A chain's *length* is its number of candidates: two for each strong link.

use std::ops::ControlFlow::Continue;

use super::finds::{Finds, Flow, Goal};
use super::numbering::Numbering;
use super::rules::conflicts::Conflicts;
use super::strong_links::StrongLinks;
use crate::board::{Candidate, Candidates, DigitSet};
use crate::logic::deduction::{Node, Pattern};
use crate::logic::position::Places;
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
        kind,
        strong,
        conflicts: (kind == Kind::Ruled).then(|| Conflicts::new(&numbering)),
    };
    let mut search = Search {
        links: &links,
        goal: finds.goal(),
        longest: kind.longest_wanted(finds),
        queue: Vec::new(),
        reached: Candidates::EMPTY,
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
        if let Some(pattern) = links.pattern(&nodes, &eliminations) {
            finds.eliminate(kind.technique(), eliminations, || pattern)?;
        }
    }
    Continue(())
}

/// The links that one kind of chain may use in a position.
struct Links<'a> {
    position: &'a Position,
    kind: Kind,
    strong: StrongLinks<'a>,
    conflicts: Option<Conflicts<'a>>,
}

impl Links<'_> {
    /// A chain's pattern, unless it should go through a rule and does not.
    fn pattern(&self, chain: &[Candidate], eliminations: &[Candidate]) -> Option<Pattern> {
        let nodes = chain.iter().copied().map(Node::from).collect();
        let Some(conflicts) = &self.conflicts else {
            return Some(Pattern::Chain(nodes));
        };
        let (weak_links, _) = chain[1..].as_chunks();
        let links: Vec<_> = weak_links
            .iter()
            .map(|&[on, off]| conflicts.between(on, off))
            .collect();
        let ends = conflicts.rules(&[chain[0], chain[chain.len() - 1]], eliminations);
        let has_rule = !ends.is_empty() || links.iter().any(Option::is_some);
        has_rule.then_some(Pattern::RuledChain { nodes, links, ends })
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

/// The last strong link of a chain that is being built.
#[derive(Clone, Copy)]
struct StrongLink {
    /// The candidate that is false if the chain's start is.
    off: Candidate,
    /// The candidate that is then true.
    on: Candidate,
    /// Where the strong link before it is in the queue.
    previous: Option<usize>,
    /// The chain's length up to and including this link.
    length: usize,
}

/// A breadth-first search, which reaches each end by its shortest chain.
struct Search<'a> {
    links: &'a Links<'a>,
    goal: Goal,
    /// The greatest length that is still of interest.
    longest: usize,
    /// The strong links reached from the start in hand, nearest first.
    queue: Vec<StrongLink>,
    /// Where a chain from that start already ends.
    reached: Candidates,
    chains: Vec<Chain>,
}

impl Search<'_> {
    /// Supposes that `start` is false, and follows the links from there.
    fn start_from(&mut self, start: Candidate) {
        // For each digit, the cells whose strong links have yet to be followed.
        let mut unfollowed = self.links.strong.linked;
        unfollowed[start.digit.index()].remove(start.cell);
        self.reached = Candidates::EMPTY;
        self.reached[start.cell] = DigitSet::only(start.digit);
        self.queue.clear();
        self.follow_strong_links(start, None, 2);

        let mut index = 0;
        while let Some(&StrongLink {
            on: end, length, ..
        }) = self.queue.get(index)
            && length <= self.longest
        {
            if length >= SHORTEST {
                let eliminations = self.links.eliminations(start, end);
                if !eliminations.is_empty() {
                    self.record(index, eliminations);
                }
            }
            if length < self.longest {
                self.follow_weak_links(index, &mut unfollowed);
            }
            index += 1;
        }
    }

    /// Goes on from the chain that ends at `queue[index]`: by a weak link, and then a strong one.
    #[inline]
    fn follow_weak_links(&mut self, index: usize, unfollowed: &mut Places) {
        let StrongLink { on, length, .. } = self.queue[index];
        let peers = unfollowed[on.digit.index()] & self.links.position.peers(on.cell);
        unfollowed[on.digit.index()] -= peers;
        for off in Candidate::across(peers, on.digit) {
            self.follow_strong_links(off, Some(index), length + 2);
        }
        let links = self.links;
        let mut follow = |off: Candidate| {
            if unfollowed[off.digit.index()].contains(off.cell) {
                unfollowed[off.digit.index()].remove(off.cell);
                self.follow_strong_links(off, Some(index), length + 2);
            }
        };
        if matches!(links.kind, Kind::Mixed | Kind::Ruled) {
            let other_digits = links.position.candidates[on.cell].without(on.digit);
            Candidate::within(on.cell, other_digits).for_each(&mut follow);
        }
        if let Some(conflicts) = &links.conflicts {
            conflicts.of(on).for_each(follow);
        }
    }

    /// Queues each strong link from `off` to a candidate that no chain has reached.
    #[inline]
    fn follow_strong_links(&mut self, off: Candidate, previous: Option<usize>, length: usize) {
        for &on in self.links.strong.partners(off) {
            if !self.reached[on.cell].contains(on.digit) {
                self.reached[on.cell] |= DigitSet::only(on.digit);
                self.queue.push(StrongLink {
                    off,
                    on,
                    previous,
                    length,
                });
            }
        }
    }

    /// Keeps the chain that ends at `queue[last]`. It is written from that end back to the start,
    /// as a chain holds in both directions.
    fn record(&mut self, last: usize, eliminations: Vec<Candidate>) {
        let mut nodes = Vec::with_capacity(self.queue[last].length);
        let mut next = Some(last);
        while let Some(index) = next {
            let link = self.queue[index];
            nodes.push(link.on);
            nodes.push(link.off);
            next = link.previous;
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
