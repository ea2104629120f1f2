//! What an algorithm shows of a step, besides the board and the search tree.

use std::sync::Arc;

use super::{ImplicationGraph, Subject};
use crate::board::{Candidate, Cell, Digit, DigitSet};
use crate::variant::{ConstraintId, Variant};

/// The part of an algorithm's state that a step is about. An algorithm has some at every step, or never.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Workings {
    /// AC-3's queue.
    Arcs(Arcs),
    /// The backjump that the step is a part of, if any.
    Jump(Option<Jump>),
    /// What Dancing Links has covered.
    Cover(Cover),
    /// Why clause learning holds what it does.
    Implications(Arc<ImplicationGraph>),
    /// The choice that min-conflicts made, if the step made one.
    Repair(Option<Repair>),
}

/// One entry of AC-3's queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QueuedArc {
    /// Each candidate of the first cell needs a different one in the second, which is its peer.
    Peers(Cell, Cell),
    /// A sum, a line or a pair, whose cells are revised together.
    Constraint(ConstraintId),
}

impl QueuedArc {
    /// "r1c2 → r1c3", or "the 17 cage".
    pub fn name(self, variant: &Variant) -> String {
        match self {
            Self::Peers(cell, peer) => format!("{} → {}", cell.name(), peer.name()),
            Self::Constraint(id) => variant.full_name(variant.constraint(id).0),
        }
    }
}

/// AC-3's queue after a step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arcs {
    /// The arc that the step took from the queue.
    pub revised: Option<QueuedArc>,
    /// The arcs that wait, the next one first.
    pub waiting: Vec<QueuedArc>,
    /// How many of those, at the end, the step added.
    pub added: usize,
}

/// The way back from a dead end to the latest digit that is to blame for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Jump {
    /// The cell that ran out of digits.
    pub from: Cell,
    /// The search's digits that together leave that cell nothing, oldest first. The jump is to the
    /// last. If there is none, the clues alone are to blame.
    pub conflict_set: Vec<Candidate>,
    /// The digits that are jumped over, oldest first, each with the options that its cell had left.
    pub skipped: Vec<(Candidate, DigitSet)>,
}

impl Jump {
    /// The digit that it returns to.
    pub fn target(&self) -> Option<Candidate> {
        self.conflict_set.last().copied()
    }
}

/// The exact cover matrix after a step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cover {
    /// Each constraint, with how many options it has left unless it is covered.
    pub columns: Vec<(Subject, Option<u8>)>,
    /// The option that the step chose or gave up.
    pub option: Option<Candidate>,
    /// Whether it gave the option up, and so uncovered its constraints.
    pub is_undone: bool,
    /// The constraints of that option, each with the other options that it has while it is uncovered.
    pub changed: Vec<(Subject, Vec<Candidate>)>,
}

/// One choice of a local search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repair {
    /// The cell, and the digit that it has now.
    pub chosen: Candidate,
    /// The digit that it had, which may be the same.
    pub previous: Option<Digit>,
    /// Each digit that fits the clues there, with the conflicts that it has.
    pub conflicts: Vec<(Digit, usize)>,
}
