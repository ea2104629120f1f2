//! The candidates that rules have removed, in a log that a search unwinds as it takes digits back.

use super::fit::{self, Trial};
use crate::board::{Candidates, Cell, CellSet, DigitSet};
use crate::constraint::Unmet;
use crate::text::{and, counted};
use crate::variant::{Board, ConstraintId, RuleId, Variant};

/// Some digits that a cell has lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pruning {
    pub cell: Cell,
    pub digits: DigitSet,
    pub cause: Cause,
    /// How many cells were filled by then.
    filled: u16,
}

/// What removed some digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// A peer has the digit, which the board shows.
    Seen,
    Rule(RuleId),
    /// This peer has no other candidate.
    Arc(Cell),
    /// The learned clause with this number had no other literal left.
    Clause(u32),
}

#[derive(Clone, Default)]
pub struct Prunings {
    /// Oldest first. Those that a step undoes stay until the next, to be shown.
    log: Vec<Pruning>,
    /// How many are in force, and how many were before the step.
    count: usize,
    count_before: usize,
    /// The digits of those in force.
    removed: Candidates,
}

impl Prunings {
    /// Starts a step, which may add prunings or undo some, but not both.
    #[inline]
    pub fn begin_step(&mut self) {
        self.log.truncate(self.count);
        self.count_before = self.count;
    }

    pub fn add(&mut self, board: &Board, cell: Cell, digits: DigitSet, cause: Cause) {
        self.removed[cell] |= digits;
        self.log.push(Pruning {
            cell,
            digits,
            cause,
            filled: board.filled().len() as u16,
        });
        self.count += 1;
    }

    /// Prunes one constraint once, and returns the cells that lost digits.
    pub fn prune(&mut self, board: &Board, id: ConstraintId) -> Result<CellSet, Unmet> {
        let (rule, constraint) = board.variant().constraint(id);
        let domain = |cell| match board.get(cell) {
            Some(digit) => DigitSet::only(digit),
            None => self.left(board, cell),
        };
        let before = Candidates::from_fn(constraint.cells(), domain);
        let mut after = before;
        let changed = constraint.prune(&mut after)?;
        for cell in changed {
            self.add(board, cell, before[cell] - after[cell], Cause::Rule(*rule));
        }
        Ok(changed)
    }

    /// Removes the digits of these empty cells that would break a rule.
    pub fn remove_breaches(&mut self, board: &Board, cells: CellSet) {
        for cell in cells {
            let mut trial = Trial::new(board, cell);
            for digit in self.left(board, cell) {
                if let Some((rule, _)) = trial.breach(digit) {
                    self.add(board, cell, DigitSet::only(digit), Cause::Rule(rule));
                }
            }
        }
    }

    /// Undoes those that rest on a digit which `board` no longer has.
    pub fn undo(&mut self, board: &Board) {
        let filled = board.filled().len();
        while let Some(&newest) = self.in_force().last()
            && usize::from(newest.filled) > filled
        {
            self.removed[newest.cell] -= newest.digits;
            self.count -= 1;
        }
    }

    /// The candidates of an empty cell.
    pub fn left(&self, board: &Board, cell: Cell) -> DigitSet {
        fit::unseen(board, cell) - self.removed[cell]
    }

    #[inline]
    pub fn removed_from(&self, cell: Cell) -> DigitSet {
        self.removed[cell]
    }

    #[inline]
    pub fn in_force(&self) -> &[Pruning] {
        &self.log[..self.count]
    }

    pub fn before_step(&self) -> &[Pruning] {
        &self.log[..self.count_before]
    }

    /// Those that this step has added.
    pub fn added(&self) -> &[Pruning] {
        &self.log[self.count_before.min(self.count)..self.count]
    }

    /// Those that this step has undone.
    pub fn undone(&self) -> &[Pruning] {
        &self.log[self.count..]
    }

    pub fn heap_bytes(&self) -> usize {
        size_of_val(&self.log[..])
    }
}

/// The candidates that a board's digits and these prunings leave.
pub fn remaining(board: &Board, prunings: &[Pruning]) -> Candidates {
    let mut candidates = board.candidates();
    for pruning in prunings {
        candidates[pruning.cell] -= pruning.digits;
    }
    candidates
}

/// What some prunings do, as a clause with the verb for one rule or for several: "the 17 cage rules
/// out 5 candidates".
pub fn summary(prunings: &[Pruning], verbs: [&str; 2], noun: &str, variant: &Variant) -> String {
    let rule = |pruning: &Pruning| match pruning.cause {
        Cause::Rule(rule) => Some(rule),
        _ => None,
    };
    let mut rules: Vec<RuleId> = prunings.iter().filter_map(rule).collect();
    rules.sort();
    rules.dedup();
    let name = |&rule: &RuleId| variant.full_name(rule);
    let subject = match &rules[..] {
        [first, _, _, ..] => format!("{} and {} more rules", name(first), rules.len() - 1),
        few => and(few.iter().map(name)),
    };
    let verb = verbs[usize::from(rules.len() > 1)];
    let count = prunings.iter().map(|it| it.digits.len() as u64).sum();
    format!("{subject} {verb} {}", counted(count, noun))
}
