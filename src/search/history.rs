//! When each digit was written, which is all that it takes to date every branch on the stack.
//!
//! A level tries its options in order, and writes each in the step after it took back the one
//! before. So a failed branch lasted until its successor was written. No deeper level can write a
//! failed option again, as the option in hand excludes it.

use super::{Branch, BranchState, StackRow, Subject};
use crate::board::{Candidate, Size};
use crate::variant::Board;

/// One call of a search's recursion, as its algorithm knows it.
pub struct StackLevel {
    pub subject: Subject,
    /// All that there was to try, in the order of trying.
    pub options: Vec<Candidate>,
}

/// For each cell and digit, the number of the step that last wrote it.
#[derive(Clone)]
pub struct History {
    size: Size,
    placed_at: Box<[u64]>,
}

impl History {
    pub fn new(size: Size) -> Self {
        let placed_at = vec![0; size.candidate_count()].into();
        Self { size, placed_at }
    }

    #[inline]
    pub fn record(&mut self, placement: Candidate, step: u64) {
        self.placed_at[self.size.index_of(placement)] = step;
    }

    fn placed_at(&self, placement: Candidate) -> u64 {
        self.placed_at[self.size.index_of(placement)]
    }

    pub fn sort_by_last_placed(&self, placements: &mut [Candidate]) {
        placements.sort_by_key(|&placement| self.placed_at(placement));
    }

    pub fn heap_bytes(&self) -> usize {
        size_of_val(&*self.placed_at)
    }

    /// The row of a level that has one of its options on the board.
    pub fn row_in_hand(&self, level: &StackLevel, grid: &Board) -> StackRow {
        let is_written = |option: &Candidate| grid.get(option.cell) == Some(option.digit);
        let in_hand = level.options.iter().position(is_written);
        let in_hand = in_hand.expect("every outer level has a digit on the board");
        let placed_at = self.placed_at(level.options[in_hand]);
        let mut row = self.row_after_failures(level, in_hand, placed_at - 1);
        row.branches[in_hand].state = BranchState::InHand { placed_at };
        row
    }

    /// The row of a level whose first `failures` options have failed, the last of them being taken
    /// back in step `last_take_back`.
    pub fn row_after_failures(
        &self,
        level: &StackLevel,
        failures: usize,
        last_take_back: u64,
    ) -> StackRow {
        let untried = |&candidate| Branch {
            candidate,
            state: BranchState::Untried,
        };
        let mut branches: Vec<Branch> = level.options.iter().map(untried).collect();
        let mut taken_back_at = last_take_back;
        for branch in branches[..failures].iter_mut().rev() {
            let placed_at = self.placed_at(branch.candidate);
            let steps = taken_back_at - placed_at + 1;
            branch.state = BranchState::Failed { placed_at, steps };
            taken_back_at = placed_at - 1;
        }
        StackRow {
            subject: level.subject,
            branches,
        }
    }
}
