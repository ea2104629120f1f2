//! What is worth a look after a board has changed.

use std::collections::VecDeque;
use std::rc::Rc;

use super::board::Observer;
use super::cover::{Choice, Constraint, Cover};
use super::pruning::{Demand, Demands};
use crate::board::CellSet;

/// The constraints that have shrunk far enough, and the demands whose cells have lost a digit.
pub struct Agenda {
    /// Those with one choice or none.
    pub forced: Queue,
    /// Those with two or three, which may be the base of a lock.
    pub narrow: Queue,
    /// The cells whose demands have yet to join `queued`.
    pub changed: CellSet,
    demands: Rc<Demands>,
    queued: VecDeque<usize>,
    is_queued: Vec<bool>,
}

impl Agenda {
    pub fn new(cover: &Cover, demands: &Rc<Demands>) -> Self {
        Self {
            forced: Queue::new(cover),
            narrow: Queue::new(cover),
            changed: CellSet::EMPTY,
            demands: Rc::clone(demands),
            queued: VecDeque::new(),
            is_queued: vec![false; demands.all.len()],
        }
    }

    pub fn clear(&mut self) {
        self.forced.clear();
        self.narrow.clear();
        self.changed = CellSet::EMPTY;
        for index in self.queued.drain(..) {
            self.is_queued[index] = false;
        }
    }

    /// The next demand that may have something new to rule out.
    #[inline(always)]
    pub fn next_demand(&mut self) -> Option<Rc<Demand>> {
        if self.is_queued.is_empty() {
            return None;
        }
        for cell in std::mem::take(&mut self.changed) {
            for &index in self.demands.on(cell) {
                if !std::mem::replace(&mut self.is_queued[index], true) {
                    self.queued.push_back(index);
                }
            }
        }
        let index = self.queued.pop_front()?;
        self.is_queued[index] = false;
        Some(Rc::clone(&self.demands.all[index]))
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
