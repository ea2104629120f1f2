//! What a search shows of itself.

use super::reason::{mark_failed, mark_ruled_out};
use super::{Counters, DeadEnd, Fault, Outcome, Reason, StackRow, Step};
use crate::board::{Candidate, Candidates, Cell, CellSet, Grid};
use crate::logic::Deduction;
use crate::solver;

/// All there is to see of a search after one step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    /// The clues and the search's digits.
    pub grid: Grid,
    /// The candidates, for an algorithm that looks at them. For `human` they are those before the step.
    pub candidates: Option<Candidates>,
    /// The cells whose digit is a guess, for an algorithm that tells guesses from forced digits.
    pub guesses: CellSet,
    /// The cells where this step met a dead end.
    pub dead_ends: CellSet,
    /// The cells that this step's reason is about.
    pub area: CellSet,
    /// The deduction that this step made, for an algorithm that uses techniques.
    pub deduction: Option<Deduction>,
    /// The last step. There is none at the start.
    pub step: Option<Step>,
    /// The last step in words.
    pub caption: String,
    /// The work so far.
    pub counters: Counters,
    /// How many digits each cell has been given, in reading order.
    pub writes: [u64; 81],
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
    /// The candidates of other cells that this step's digit removed.
    pub struck: Vec<Candidate>,
    /// The candidates of other cells that came back when this step took a digit back.
    pub restored: Vec<Candidate>,
    /// Whether a trace has run out of steps on a board that is not solved. It then has no outcome.
    pub stopped: bool,
    /// What is wrong with this step of a trace.
    pub fault: Option<Fault>,
    pub(super) clues: Grid,
}

impl Snapshot {
    /// The board before the first step.
    pub fn clues(&self) -> &Grid {
        &self.clues
    }

    /// Whether there is no further step: the search has an outcome, or is a trace that has stopped.
    pub fn is_over(&self) -> bool {
        self.outcome.is_some() || self.stopped
    }

    /// How each of 1 to 9 stands in a cell. A filled cell is taken as if it were empty, and its own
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
            mark_ruled_out(&mut reasons, &candidates);
        }
        for row in &self.stack {
            mark_failed(&mut reasons, row);
        }
        reasons
    }

    /// The first row of the [`stack`](Self::stack) whose digit in hand leaves the board without a
    /// solution. There is none if the clues have no solution. It asks the exact solver.
    pub fn first_wrong_row(&self) -> Option<usize> {
        self.stack.first()?;
        let mut board = self.clues;
        let mut solution = solver::solutions(&board, 1).pop()?;
        for (index, row) in self.stack.iter().enumerate() {
            let Candidate { cell, digit } = row.in_hand()?.candidate;
            board.set(cell, Some(digit));
            if solution.get(cell) == Some(digit) {
                continue;
            }
            match solver::solutions(&board, 1).pop() {
                Some(other) if self.clues.get(cell).is_none() => solution = other,
                _ => return Some(index),
            }
        }
        None
    }

    /// Lists the candidates that the last step struck or restored, if candidates are shown.
    pub(super) fn mark_changed_candidates(&mut self) {
        if self.candidates.is_none() {
            return;
        }
        match self.step {
            Some(Step::Placed(placement)) => self.struck = self.rivals(placement),
            Some(Step::TookBack(placement)) => self.restored = self.rivals(placement),
            _ => {}
        }
    }

    /// The candidates of other cells that `placement` alone excludes.
    fn rivals(&self, Candidate { cell, digit }: Candidate) -> Vec<Candidate> {
        let candidates = Candidates::of(&self.grid.with(cell, None));
        Candidate::across(cell.peers(), digit)
            .filter(|rival| candidates[rival.cell].contains(digit))
            .collect()
    }

    /// A snapshot that shows only the digits.
    pub(super) fn of(grid: Grid) -> Self {
        Self {
            grid,
            candidates: None,
            guesses: CellSet::EMPTY,
            dead_ends: CellSet::EMPTY,
            area: CellSet::EMPTY,
            deduction: None,
            step: None,
            caption: String::new(),
            counters: Counters::default(),
            writes: [0; 81],
            outcome: None,
            stack: Vec::new(),
            dead_end: None,
            code_line: None,
            struck: Vec::new(),
            restored: Vec::new(),
            stopped: false,
            fault: None,
            clues: grid,
        }
    }

    /// A snapshot that shows the digits, and the candidates that they leave.
    pub(super) fn with_candidates(grid: Grid) -> Self {
        Self {
            candidates: Some(Candidates::of(&grid)),
            ..Self::of(grid)
        }
    }
}
