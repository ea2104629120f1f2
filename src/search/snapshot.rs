//! What a search shows of itself.

use super::pruning::{Pruning, Prunings, remaining};
use super::reason::{mark_failed, mark_pruned, mark_ruled_out};
use super::{Counters, DeadEnd, Fault, Outcome, Reason, StackRow, Step, Workings, WrongRowFinder};
use crate::board::{Candidate, Candidates, Cell, CellMap, CellSet};
use crate::logic::Deduction;
use crate::variant::{Board, RuleId};

/// All there is to see of a search after one step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    /// The clues and the search's digits.
    pub grid: Board,
    /// The candidates, for an algorithm that looks at them. For `human` they are those before the step.
    pub candidates: Option<Candidates>,
    /// The cells whose digit is a guess, for an algorithm that tells guesses from forced digits.
    pub guesses: CellSet,
    /// The cells where this step met a dead end.
    pub dead_ends: CellSet,
    /// The cells that this step's reason is about.
    pub area: CellSet,
    /// The rule that this step pruned by, or found that it could not meet.
    pub rule: Option<RuleId>,
    /// The deduction that this step made, for an algorithm that uses techniques.
    pub deduction: Option<Deduction>,
    /// What else the algorithm has to show, such as AC-3's queue.
    pub workings: Option<Workings>,
    /// The last step. There is none at the start.
    pub step: Option<Step>,
    /// The last step in words.
    pub caption: String,
    /// The work so far.
    pub counters: Counters,
    /// For a local search, how many pairs of peers have one digit, and how many constraints are not met.
    pub conflicts: Option<u16>,
    /// How many digits each cell has been given.
    pub writes: CellMap<u64>,
    /// How the search ended, if it has.
    pub outcome: Option<Outcome>,
    /// The levels of the search, outermost first. After a take-back, the last is the level returned
    /// to, with nothing in hand.
    pub stack: Vec<StackRow>,
    /// The level that this step found to have run out of options.
    pub dead_end: Option<DeadEnd>,
    /// The line of the algorithm's [pseudocode](super::Algorithm::pseudocode) that this step carried
    /// out, counting from 0.
    pub code_line: Option<usize>,
    /// The candidates of other cells that this step removed.
    pub struck: Vec<Candidate>,
    /// The candidates of other cells that came back when this step took a digit back.
    pub restored: Vec<Candidate>,
    /// Whether it has run out of steps on a board that is not solved, and so has no outcome. A trace
    /// may, `min-conflicts` may, and `human` does where both its techniques and the exact solver give up.
    pub stopped: bool,
    /// What is wrong with this step of a trace.
    pub fault: Option<Fault>,
    pub(super) clues: Board,
    /// The candidates that rules have removed.
    pub(super) prunings: Vec<Pruning>,
}

impl Snapshot {
    /// The board before the first step.
    pub fn clues(&self) -> &Board {
        &self.clues
    }

    /// Whether there is no further step: the search has an outcome, or has stopped.
    pub fn is_over(&self) -> bool {
        self.outcome.is_some() || self.stopped
    }

    /// How each digit stands in a cell. A filled cell is taken as if it were empty, and its own
    /// digit is [`Written`](super::Status::Written).
    pub fn reasons(&self, cell: Cell) -> Vec<Reason> {
        let mut reasons = Reason::of_grid(&self.grid, cell);
        if let Some(mut candidates) = self.candidates
            && self.grid.get(cell).is_none()
        {
            // What a deduction rules out stays among the candidates for a step, to be drawn.
            if let Some(deduction) = &self.deduction {
                for &Candidate { cell, digit } in &deduction.eliminations {
                    candidates[cell] = candidates[cell].without(digit);
                }
            }
            mark_pruned(&mut reasons, &self.prunings);
            mark_ruled_out(&mut reasons, &candidates);
        }
        for row in &self.stack {
            mark_failed(&mut reasons, row);
        }
        reasons
    }

    /// The first row of the [`stack`](Self::stack) whose digit in hand leaves the board without a
    /// solution. It asks the exact solver, within [`Budget::quick`](crate::solver::Budget::quick).
    /// There is none if that gives up, or if the clues have no solution.
    pub fn first_wrong_row(&self) -> Option<usize> {
        WrongRowFinder::default().find(&self.clues, &self.stack)
    }

    /// Lists the candidates that the last step struck or restored, given those before it.
    pub(super) fn mark_changed_candidates(&mut self, before: &Candidates) {
        let Some(after) = &self.candidates else {
            return;
        };
        let others = match self.step {
            Some(Step::TookBack(placement)) => self.grid.open().without(placement.cell),
            _ => self.grid.open(),
        };
        let lost = |from: &Candidates, to: &Candidates| {
            let in_cell = |cell| Candidate::within(cell, from[cell] - to[cell]);
            others.iter().flat_map(in_cell).collect()
        };
        self.struck = lost(before, after);
        self.restored = lost(after, before);
    }

    /// A snapshot that shows only the digits.
    pub(super) fn of(grid: Board) -> Self {
        Self {
            clues: grid.clone(),
            grid,
            candidates: None,
            guesses: CellSet::EMPTY,
            dead_ends: CellSet::EMPTY,
            area: CellSet::EMPTY,
            rule: None,
            deduction: None,
            workings: None,
            step: None,
            caption: String::new(),
            counters: Counters::default(),
            conflicts: None,
            writes: CellMap::all(0),
            outcome: None,
            stack: Vec::new(),
            dead_end: None,
            code_line: None,
            struck: Vec::new(),
            restored: Vec::new(),
            stopped: false,
            fault: None,
            prunings: Vec::new(),
        }
    }

    /// A snapshot that shows the digits, and the candidates that they and the prunings leave.
    pub(super) fn with_candidates(grid: Board, prunings: &Prunings) -> Self {
        Self {
            candidates: Some(remaining(&grid, prunings.in_force())),
            prunings: prunings.in_force().to_vec(),
            ..Self::of(grid)
        }
    }
}
