//! Alternating inference chains: if the first candidate is false, the last is true.
//! Whatever contradicts both ends is ruled out.

use super::*;
use crate::board::{CellSet, Digit, DigitSet, House};

/// Which links a chain may use.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// Between places of one digit.
    OneDigit,
    /// Strong inside two-candidate cells, weak between them.
    TwoCandidate,
    Mixed,
}

pub fn one_digit(position: &Position, finds: &mut Finds) -> Flow {
    // The scale rates three or four strong links as patterns of their own.
    find(
        position,
        finds,
        Kind::OneDigit,
        Technique::XChain,
        |length| match length {
            ..=6 => Rating(54),
            7..=8 => Rating(58),
            _ => Rating::of_chain(66, length),
        },
    )
}

pub fn two_candidate(position: &Position, finds: &mut Finds) -> Flow {
    find(
        position,
        finds,
        Kind::TwoCandidate,
        Technique::XyChain,
        |length| Rating::of_chain(66, length),
    )
}

pub fn mixed(position: &Position, finds: &mut Finds) -> Flow {
    find(
        position,
        finds,
        Kind::Mixed,
        Technique::AlternatingChain,
        |length| Rating::of_chain(70, length),
    )
}

fn find(
    position: &Position,
    finds: &mut Finds,
    kind: Kind,
    technique: Technique,
    rate: fn(usize) -> Rating,
) -> Flow {
    let graph = Graph::new(position, kind);
    let mut longest = (4..100)
        .step_by(2)
        .take_while(|&length| rate(length) <= finds.ceiling)
        .last()
        .unwrap_or(0);
    let (mut chains, mut queue) = (Vec::new(), Vec::new());
    for start in
        Digit::all().flat_map(|digit| Candidate::across(graph.linked[digit.index()], digit))
    {
        graph.walk(
            start,
            &mut queue,
            &mut longest,
            &mut |chain, victims, longest| {
                if !finds.wants_all() {
                    *longest = chain.len() - 2;
                }
                chains.push((chain, victims));
            },
        );
    }
    chains.sort_by_key(|(chain, _)| chain.len());
    chains.into_iter().try_for_each(|(chain, victims)| {
        let pattern = || Pattern::Chain(chain.iter().map(|&at| at.into()).collect());
        finds
            .rated(rate(chain.len()))
            .eliminate(technique, victims, pattern)
    })
}

struct Graph<'a> {
    position: &'a Position,
    kind: Kind,
    /// For each digit, the cells where it has a strong link.
    linked: [CellSet; 9],
    /// For each house, the digits that have two places there.
    twice: [DigitSet; 27],
}

/// A strong link that a walk has reached, and the index of the one before it.
struct Hop {
    from: Candidate,
    to: Candidate,
    previous: Option<usize>,
    length: usize,
}

impl<'a> Graph<'a> {
    fn new(position: &'a Position, kind: Kind) -> Self {
        let pairs = if kind == Kind::OneDigit {
            CellSet::EMPTY
        } else {
            position.with_candidates(2)
        };
        let mut linked = position.places.map(|places| places & pairs);
        let mut twice = [DigitSet::EMPTY; 27];
        for house in House::all().filter(|_| kind != Kind::TwoCandidate) {
            for digit in
                Digit::all().filter(|&digit| position.places_in(house, digit).pair().is_some())
            {
                linked[digit.index()] |= position.places_in(house, digit);
                twice[house.index()] |= DigitSet::only(digit);
            }
        }
        Self {
            position,
            kind,
            linked,
            twice,
        }
    }

    /// Calls `visit` with each candidate that is true if `at` is false.
    #[inline]
    fn strong(&self, at: Candidate, mut visit: impl FnMut(Candidate)) {
        if self.kind != Kind::OneDigit
            && let Some(digit) = self.position.candidates[at.cell].without(at.digit).single()
        {
            visit(Candidate::new(at.cell, digit));
        }
        for house in at
            .cell
            .houses()
            .into_iter()
            .filter(|house| self.twice[house.index()].contains(at.digit))
        {
            if let Some(cell) = self
                .position
                .places_in(house, at.digit)
                .without(at.cell)
                .first()
            {
                visit(Candidate::new(cell, at.digit));
            }
        }
    }

    /// Walks breadth first, so that each end is reached by its shortest chain.
    fn walk(
        &self,
        start: Candidate,
        queue: &mut Vec<Hop>,
        longest: &mut usize,
        found: &mut impl FnMut(Vec<Candidate>, Vec<Candidate>, &mut usize),
    ) {
        let mut unused = self.linked;
        let mut reached = [CellSet::EMPTY; 9];
        reached[start.digit.index()] = CellSet::only(start.cell);
        let mut leave = |from: Candidate, previous, length, queue: &mut Vec<Hop>| {
            self.strong(from, |to| {
                if !reached[to.digit.index()].contains(to.cell) {
                    reached[to.digit.index()] |= CellSet::only(to.cell);
                    queue.push(Hop {
                        from,
                        to,
                        previous,
                        length,
                    });
                }
            });
        };
        queue.clear();
        unused[start.digit.index()] -= CellSet::only(start.cell);
        leave(start, None, 2, queue);

        let mut index = 0;
        while let Some(&Hop {
            to: end, length, ..
        }) = queue.get(index).filter(|hop| hop.length <= *longest)
        {
            let victims = if length > 2 {
                self.victims(start, end)
            } else {
                Vec::new()
            };
            if !victims.is_empty() {
                let hops = std::iter::successors(queue.get(index), |hop| queue.get(hop.previous?));
                found(
                    hops.flat_map(|hop| [hop.to, hop.from]).collect(),
                    victims,
                    longest,
                );
            }
            if length < *longest {
                let peers = unused[end.digit.index()] & end.cell.peers();
                unused[end.digit.index()] -= peers;
                Candidate::across(peers, end.digit)
                    .for_each(|from| leave(from, Some(index), length + 2, queue));
                let mates = if self.kind == Kind::Mixed {
                    self.position.candidates[end.cell]
                } else {
                    DigitSet::EMPTY
                };
                for from in Candidate::within(end.cell, mates.without(end.digit)) {
                    if unused[from.digit.index()].contains(from.cell) {
                        unused[from.digit.index()] -= CellSet::only(from.cell);
                        leave(from, Some(index), length + 2, queue);
                    }
                }
            }
            index += 1;
        }
    }

    /// What cannot hold if at least one of `a` and `b` does.
    #[inline]
    fn victims(&self, a: Candidate, b: Candidate) -> Vec<Candidate> {
        let position = self.position;
        if a.digit == b.digit {
            Candidate::across(
                a.cell.peers() & b.cell.peers() & position.places(a.digit),
                a.digit,
            )
            .collect()
        } else if self.kind != Kind::Mixed {
            Vec::new()
        } else if a.cell == b.cell {
            Candidate::within(
                a.cell,
                position.candidates[a.cell]
                    .without(a.digit)
                    .without(b.digit),
            )
            .collect()
        } else if a.cell.peers().contains(b.cell) {
            let crossed = [
                Candidate::new(a.cell, b.digit),
                Candidate::new(b.cell, a.digit),
            ];
            crossed
                .into_iter()
                .filter(|at| position.candidates[at.cell].contains(at.digit))
                .collect()
        } else {
            Vec::new()
        }
    }
}
