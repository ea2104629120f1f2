//! All that follows from one assumption, with the cause of each step.
//!
//! A true candidate makes its rivals false. A false one makes another true, where that is the last
//! digit of its cell or the last place in a house. The search is breadth first, and stops at a
//! *conflict*: a candidate that comes out both true and false.

use super::graph::Graph;
use crate::board::{Candidate, Cell, Digit};
use crate::logic::Contradiction;
use crate::logic::deduction::{Branch, Claim, DeadEnd, Link};

/// How an assumption is followed.
#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    /// On its own digit only. A step may use all that was ruled out on the way.
    Nishio,
    /// On every digit. A step may use only the position and the one claim before it.
    Static,
    /// On every digit. A step may use all that was ruled out on the way.
    Dynamic,
}

/// A claim by number: twice its candidate's, and one more if it holds.
#[derive(Clone, Copy, PartialEq)]
pub struct ClaimId(u16);

impl ClaimId {
    #[inline]
    fn new(number: u16, holds: bool) -> Self {
        Self(2 * number + u16::from(holds))
    }

    #[inline]
    fn index(self) -> usize {
        self.0.into()
    }

    #[inline]
    fn number(self) -> u16 {
        self.0 / 2
    }

    #[inline]
    fn holds(self) -> bool {
        self.0 % 2 == 1
    }

    #[inline]
    fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// The cause of a claim that does not follow. That of a false claim is otherwise the number of a
/// true rival, and that of a true one is the group whose other candidates are false.
const UNKNOWN: u16 = u16::MAX;
/// The cause of the assumption.
const ASSUMED: u16 = u16::MAX - 1;

/// What each member adds to its group's *tally*, besides its number. So a tally from this to twice
/// this has one member, and tells which.
const MEMBER: u32 = 1 << 20;
const MOST_CANDIDATES: u32 = (Cell::SLOTS * Digit::COUNT) as u32;

/// An assumption, and the claims that follow from it.
pub struct Implications<'a> {
    graph: &'a Graph<'a>,
    /// The assumption and then what follows, nearest first, in the first `count` places.
    claims: Vec<ClaimId>,
    count: usize,
    causes: Vec<u16>,
    conflict: Option<ClaimId>,
}

impl<'a> Implications<'a> {
    /// Follows each assumption until nothing more follows, or to the first conflict.
    pub fn of_each(
        graph: &'a Graph,
        assumptions: impl Iterator<Item = Claim>,
        mode: Mode,
    ) -> Vec<Self> {
        let tally = |group| {
            graph
                .members(group)
                .iter()
                .map(|&it| MEMBER + u32::from(it))
                .sum()
        };
        let at_start: Vec<u32> = (0..graph.group_count()).map(tally).collect();
        let mut tallies = at_start.clone();
        let follow = |assumption| {
            tallies.copy_from_slice(&at_start);
            Self::of(graph, assumption, mode, &mut tallies)
        };
        assumptions.map(follow).collect()
    }

    fn of(graph: &'a Graph, assumption: Claim, mode: Mode, tallies: &mut [u32]) -> Self {
        let candidates = graph.numbering.count();
        let mut implications = Self {
            graph,
            // Only the conflict is claimed both ways, and the last place is for writing in vain.
            claims: vec![ClaimId(0); candidates + 2],
            count: 0,
            causes: vec![UNKNOWN; 2 * candidates],
            conflict: None,
        };
        let number = graph.numbering.of(assumption.candidate) as u16;
        implications.conflict = implications
            .follow(ClaimId::new(number, assumption.holds), mode, tallies)
            .err();
        implications
    }

    fn follow(
        &mut self,
        assumption: ClaimId,
        mode: Mode,
        tallies: &mut [u32],
    ) -> Result<(), ClaimId> {
        let graph = self.graph;
        self.add(assumption, ASSUMED)?;
        let mut index = 0;
        while index < self.count {
            let claim = self.claims[index];
            let number = claim.number();
            let (mut rivals, mut groups) =
                (graph.rivals(number.into()), graph.groups_of(number.into()));
            if mode == Mode::Nishio {
                rivals = &rivals[graph.members(groups[0].into()).len() - 1..];
                groups = &groups[1..];
            }
            if claim.holds() {
                for &rival in rivals {
                    self.add(ClaimId::new(rival, false), number)?;
                }
            } else {
                for &group in groups {
                    let left = tallies[usize::from(group)] - MEMBER - u32::from(number);
                    if mode != Mode::Static {
                        tallies[usize::from(group)] = left;
                    }
                    // With no single, the claim in hand is added again, which changes nothing.
                    let single = ClaimId::new((left % MOST_CANDIDATES) as u16, true);
                    self.add(
                        std::hint::select_unpredictable(left / MEMBER == 1, single, claim),
                        group,
                    )?;
                }
            }
            index += 1;
        }
        Ok(())
    }

    /// Adds a claim if it is new, with no branch on that. It fails if the claim is a conflict.
    #[inline(always)]
    fn add(&mut self, claim: ClaimId, cause: u16) -> Result<(), ClaimId> {
        let known = self.causes[claim.index()];
        self.causes[claim.index()] =
            std::hint::select_unpredictable(known == UNKNOWN, cause, known);
        self.claims[self.count] = claim;
        self.count += usize::from(known == UNKNOWN);
        if self.implies(claim.opposite()) {
            Err(claim)
        } else {
            Ok(())
        }
    }

    pub fn assumption(&self) -> Claim {
        self.claim(self.claims[0])
    }

    pub fn claim(&self, id: ClaimId) -> Claim {
        Claim {
            candidate: self.graph.numbering.candidates[usize::from(id.number())],
            holds: id.holds(),
        }
    }

    /// The assumption, and then what follows, nearest first.
    pub fn claims(&self) -> &[ClaimId] {
        &self.claims[..self.count]
    }

    #[inline]
    pub fn implies(&self, claim: ClaimId) -> bool {
        self.causes[claim.index()] != UNKNOWN
    }

    /// The claims that some candidate is true and that it is false, if both follow.
    pub fn conflict(&self) -> Option<[ClaimId; 2]> {
        let number = self.conflict?.number();
        Some([true, false].map(|holds| ClaimId::new(number, holds)))
    }

    /// How many claims it takes to reach `goal`, counting it and the assumption.
    pub fn proof_size(&self, goal: ClaimId) -> usize {
        self.trace(goal, &mut vec![false; self.causes.len()])
    }

    /// The steps from the assumption to the `goals`.
    pub fn branch(&self, goals: &[ClaimId]) -> Branch {
        let mut needed = vec![false; self.causes.len()];
        for &goal in goals {
            self.trace(goal, &mut needed);
        }
        let mut links = Vec::new();
        for &effect in self.claims().iter().filter(|claim| needed[claim.index()]) {
            self.for_each_premise(effect, |cause| {
                links.push(Link {
                    cause: self.claim(cause),
                    effect: self.claim(effect),
                });
            });
        }
        Branch {
            assumption: self.assumption(),
            links,
        }
    }

    /// What it means that the candidate which is `forced` is also false.
    pub fn dead_end(&self, forced: ClaimId) -> DeadEnd {
        let Candidate { cell, digit } = self.claim(forced).candidate;
        if forced.number() == self.claims[0].number() {
            DeadEnd::Reversal
        } else if let Some(house) = self.graph.house_of(self.causes[forced.index()].into()) {
            DeadEnd::Contradiction(Contradiction::House(house, digit))
        } else {
            DeadEnd::Contradiction(Contradiction::Cell(cell))
        }
    }

    /// Visits the claims that `claim` follows from directly.
    #[inline]
    fn for_each_premise(&self, claim: ClaimId, mut visit: impl FnMut(ClaimId)) {
        match self.causes[claim.index()] {
            ASSUMED | UNKNOWN => {}
            group if claim.holds() => {
                let others = self
                    .graph
                    .members(group.into())
                    .iter()
                    .filter(|&&it| it != claim.number());
                others.for_each(|&other| visit(ClaimId::new(other, false)));
            }
            rival => visit(ClaimId::new(rival, true)),
        }
    }

    /// Adds `goal` and all that it rests on to `needed`, and counts the claims that are new there.
    fn trace(&self, goal: ClaimId, needed: &mut [bool]) -> usize {
        if std::mem::replace(&mut needed[goal.index()], true) {
            return 0;
        }
        let mut size = 1;
        self.for_each_premise(goal, |premise| size += self.trace(premise, needed));
        size
    }
}
