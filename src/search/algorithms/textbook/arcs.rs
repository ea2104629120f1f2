//! AC-3, which keeps every arc consistent.
//!
//! The arc x → y is *consistent* if each candidate of x has a candidate of y to go with it. For two
//! peers that fails only when y is down to one digit, and x has it too.
//!
//! ```text
//! queue = every arc at the start, or the arcs into a cell that has just been filled
//! while the queue has an arc x → y:
//!     remove from x each candidate that nothing in y goes with          (a step)
//!     if x has none left: fail
//!     if x lost any: queue every arc z → x that is not there, but for y → x
//! ```
//!
//! A sum, a line or a pair waits in the same queue, and revises all its cells in one step.

use std::collections::VecDeque;

use super::domains::{Domains, Failure};
use crate::board::{Candidate, Cell, CellMap, CellSet, Digit};
use crate::search::trail::Trail;
use crate::search::{Arcs, QueuedArc};
use crate::variant::{Board, ConstraintId};

/// A digit that has just been written, and the peers that are yet to lose it.
type Unrevised = Option<(Digit, CellSet)>;

#[derive(Clone)]
pub struct ArcQueue {
    waiting: VecDeque<QueuedArc>,
    /// For each cell, the cells whose arcs into it are waiting.
    waiting_into: CellMap<CellSet>,
    /// For each constraint, whether it is waiting.
    is_waiting: Box<[bool]>,
    /// The [`Domains`] strike a digit from all its peers at once, and AC-3 does so arc by arc. The arcs
    /// into the filled cell are first in the queue, so only what is shown need lag behind.
    unrevised: Unrevised,
    unrevised_before: Unrevised,
    /// The arc that the last step revised, and how many arcs it added.
    revised: Option<QueuedArc>,
    added: usize,
}

impl ArcQueue {
    pub fn new(clues: &Board) -> Self {
        Self {
            waiting: VecDeque::new(),
            waiting_into: CellMap::default(),
            is_waiting: vec![false; clues.variant().constraints().len()].into(),
            unrevised: None,
            unrevised_before: None,
            revised: None,
            added: 0,
        }
    }

    /// The arcs into clues are left out, as no cell starts with a digit that a clue forbids.
    pub fn add_every_arc(&mut self, clues: &Board) {
        for cell in clues.open() {
            self.add_peers(clues, cell, clues.open());
        }
        for index in 0..self.is_waiting.len() {
            self.add_constraint(ConstraintId::at(index));
        }
    }

    /// Queues the arcs into a cell that has just been filled. The peers in `struck` have its digit.
    pub fn follow(&mut self, board: &Board, Candidate { cell, digit }: Candidate, struck: CellSet) {
        self.unrevised = Some((digit, struck));
        if !board.is_full() {
            self.add_arcs_into(board, cell, board.open());
        }
    }

    pub fn begin_step(&mut self) {
        self.unrevised_before = self.unrevised;
        (self.revised, self.added) = (None, 0);
    }

    /// Takes the first arc, and says whether any cell lost a candidate to it.
    pub fn revise(
        &mut self,
        board: &Board,
        trail: &Trail,
        domains: &mut Domains,
    ) -> (QueuedArc, Result<bool, Failure>) {
        let arc = self.pop().expect("an arc is waiting");
        self.revised = Some(arc);
        let revision = match arc {
            QueuedArc::Peers(cell, peer) => self.revise_peers(cell, peer, board, trail, domains),
            QueuedArc::Constraint(id) => domains.prune(board, id).map(|changed| {
                for cell in changed {
                    self.add_arcs_into(board, cell, board.open());
                }
                !changed.is_empty()
            }),
        };
        (arc, revision)
    }

    fn revise_peers(
        &mut self,
        cell: Cell,
        peer: Cell,
        board: &Board,
        trail: &Trail,
        domains: &mut Domains,
    ) -> Result<bool, Failure> {
        if board.get(peer).is_some() {
            match &mut self.unrevised {
                Some((_, cells)) if cells.contains(cell) => cells.remove(cell),
                _ => return Ok(false),
            }
        } else {
            match domains.left(trail, peer).single() {
                Some(digit) if domains.left(trail, cell).contains(digit) => {
                    domains.remove(board, Candidate::new(cell, digit), peer);
                }
                _ => return Ok(false),
            }
        }
        if domains.left(trail, cell).is_empty() {
            return Err(Failure::WipeOut(CellSet::only(cell)));
        }
        self.add_arcs_into(board, cell, board.open().without(peer));
        Ok(true)
    }

    fn add_arcs_into(&mut self, board: &Board, cell: Cell, from: CellSet) {
        self.add_peers(board, cell, from);
        for &id in board.variant().constraints_on(cell) {
            self.add_constraint(id);
        }
    }

    fn add_peers(&mut self, board: &Board, cell: Cell, from: CellSet) {
        let peers = (board.variant().peers(cell) & from) - self.waiting_into[cell];
        self.waiting_into[cell] |= peers;
        let arcs = peers.iter().map(|peer| QueuedArc::Peers(peer, cell));
        self.waiting.extend(arcs);
        self.added += peers.len();
    }

    fn add_constraint(&mut self, id: ConstraintId) {
        if !std::mem::replace(&mut self.is_waiting[id.index()], true) {
            self.waiting.push_back(QueuedArc::Constraint(id));
            self.added += 1;
        }
    }

    fn pop(&mut self) -> Option<QueuedArc> {
        let arc = self.waiting.pop_front()?;
        match arc {
            QueuedArc::Peers(cell, peer) => self.waiting_into[peer].remove(cell),
            QueuedArc::Constraint(id) => self.is_waiting[id.index()] = false,
        }
        Some(arc)
    }

    /// Drops what a failure left waiting.
    pub fn clear(&mut self) {
        while self.pop().is_some() {}
        self.unrevised = None;
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    pub fn revised(&self) -> Option<QueuedArc> {
        self.revised
    }

    pub fn added(&self) -> usize {
        self.added
    }

    pub fn unrevised(&self) -> Unrevised {
        self.unrevised
    }

    pub fn unrevised_before(&self) -> Unrevised {
        self.unrevised_before
    }

    pub fn shown(&self) -> Arcs {
        Arcs {
            revised: self.revised,
            waiting: self.waiting.iter().copied().collect(),
            added: self.added,
        }
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.waiting.len() * size_of::<QueuedArc>() + self.is_waiting.len()
    }
}
