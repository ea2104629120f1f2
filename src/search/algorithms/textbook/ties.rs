//! The choices that the textbook leaves open, made as somebody else's solver made them.

use super::Textbook;
use crate::board::{Candidate, Cell, Digit};

impl Textbook {
    /// Lets a placement win any tie for the fewest candidates, and for the least constraining digit.
    pub(super) fn break_ties_for(&mut self, Candidate { cell, digit }: Candidate) {
        if self.failure.is_some() || self.is_revising() {
            return;
        }
        if self.switches.mrv && self.ties_with_current(cell) {
            self.enter_empty(cell);
        }
        if self.trail.current_cell() == cell {
            self.rank_before_its_equals(digit);
        }
    }

    /// Whether the current cell has only just been chosen, and this other one has as few candidates.
    fn ties_with_current(&self, cell: Cell) -> bool {
        let current = self.trail.current_cell();
        let untried = self.trail.untried(self.trail.depth());
        cell != current
            && self.board.get(cell).is_none()
            && untried == self.candidates(current)
            && untried.len() == self.candidates(cell).len()
    }

    fn rank_before_its_equals(&mut self, digit: Digit) {
        let Some(ranking) = self.rankings.get_mut(self.trail.depth()) else {
            return;
        };
        let rank = ranking.of(digit);
        for other in ranking.0.iter_mut().filter(|other| **other >= rank) {
            *other = other.saturating_add(1);
        }
        ranking.0[digit.index()] = rank;
    }
}
