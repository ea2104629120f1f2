//! What is worth a look after a board has changed.

use std::collections::VecDeque;

use super::board::Observer;
use super::cover::{Choice, Constraint, Cover};
use crate::board::CellSet;
use crate::variant::ConstraintId;
use crate::variant::Variant;

/// The constraints that have shrunk far enough, and the rules whose cells have lost a digit.
pub struct Agenda {
    /// Those with one choice or none.
    pub forced: Queue,
    /// Those with two or three, which may be the base of a lock.
    pub narrow: Queue,
    /// The cells whose rules have yet to join `rules`.
    pub changed: CellSet,
    rules: VecDeque<ConstraintId>,
    is_queued: Vec<bool>,
}

impl Agenda {
    pub fn new(cover: &Cover) -> Self {
        Self {
            forced: Queue::new(cover),
            narrow: Queue::new(cover),
            changed: CellSet::EMPTY,
            rules: VecDeque::new(),
            is_queued: vec![false; cover.variant().constraints().len()],
        }
    }

    pub fn clear(&mut self) {
        self.forced.clear();
        self.narrow.clear();
        self.changed = CellSet::EMPTY;
        for id in self.rules.drain(..) {
            self.is_queued[id.index()] = false;
        }
    }

    /// The next of the rules' constraints that may have something new to prune.
    #[inline(always)]
    pub fn next_rule(&mut self, variant: &Variant) -> Option<ConstraintId> {
        if self.is_queued.is_empty() {
            return None;
        }
        for cell in std::mem::take(&mut self.changed) {
            for &id in variant.constraints_on(cell) {
                if !std::mem::replace(&mut self.is_queued[id.index()], true) {
                    self.rules.push_back(id);
                }
            }
        }
        let id = self.rules.pop_front()?;
        self.is_queued[id.index()] = false;
        Some(id)
    }
}

impl Observer for Agenda {
    #[inline(always)]
    fn removed(&mut self, choice: Choice) {
        self.changed.insert(choice.candidate().cell);
    }

    #[inline(always)]
    fn shrank(&mut self, constraint: Constraint, size: usize) {
        self.forced.push(constraint, usize::from(size < 2));
        self.narrow.push(constraint, usize::from(size / 2 == 1));
    }
}

/// A queue of constraints with room for each twice, which is as often as one can join it.
pub struct Queue {
    items: Box<[Constraint]>,
    head: usize,
    tail: usize,
}

impl Queue {
    fn new(cover: &Cover) -> Self {
        Self {
            items: vec![Constraint::default(); 2 * cover.all().len() + 1].into(),
            head: 0,
            tail: 0,
        }
    }

    /// Pushes one copy or none. A branch here would be mispredicted half of the time.
    #[inline(always)]
    fn push(&mut self, constraint: Constraint, copies: usize) {
        self.items[self.tail] = constraint;
        self.tail += copies;
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<Constraint> {
        if self.head == self.tail {
            self.clear();
            return None;
        }
        self.head += 1;
        Some(self.items[self.head - 1])
    }

    #[inline(always)]
    fn clear(&mut self) {
        self.head = 0;
        self.tail = 0;
    }
}
