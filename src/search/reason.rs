//! Why a digit can or cannot go in a cell.

use std::fmt;

use super::{BranchState, StackRow, Subject};
use crate::board::{Candidate, Candidates, Cell, Grid};
use crate::text::counted;

/// How one digit stands in one cell. It displays as a short phrase, such as "8 is in r1c1".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason {
    /// The digit and the cell.
    pub candidate: Candidate,
    /// Whether it can go there and, if not, why.
    pub status: Status,
}

/// Whether a digit can go in a cell and, if not, why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Nothing stands against it.
    Fits,
    /// It is the cell's digit.
    Written,
    /// The cell's row, column or box has it.
    Blocked {
        /// The first such cell, in reading order.
        by: Cell,
    },
    /// The cell has another digit.
    CellFilled,
    /// The search wrote it and took it back.
    Failed {
        /// The number of the step that wrote it.
        placed_at: u64,
        /// The steps from that one to the one that took it back, both included.
        steps: u64,
    },
    /// A deduction removed it from the cell's candidates.
    RuledOut,
}

impl Reason {
    /// How each of 1 to 9 stands in a cell, by the digits on the board alone. A filled cell is taken
    /// as if it were empty, and its own digit is [`Status::Written`].
    pub fn of_grid(grid: &Grid, cell: Cell) -> Vec<Self> {
        Self::of_subject(grid, Subject::Cell(cell))
    }

    /// How each of the nine ways to settle `subject` stands, by the digits on the board alone.
    pub(super) fn of_subject(grid: &Grid, subject: Subject) -> Vec<Self> {
        let reason = |candidate: Candidate| {
            let Candidate { cell, digit } = candidate;
            let has_digit = |&cell: &Cell| grid.get(cell) == Some(digit);
            let status = if has_digit(&cell) {
                Status::Written
            } else if subject != Subject::Cell(cell) && grid.get(cell).is_some() {
                Status::CellFilled
            } else if let Some(by) = cell.peers().iter().find(has_digit) {
                Status::Blocked { by }
            } else {
                Status::Fits
            };
            Self { candidate, status }
        };
        subject.candidates().into_iter().map(reason).collect()
    }
}

/// Marks the digits that fit the board, but are not among `candidates`.
pub fn mark_ruled_out(reasons: &mut [Reason], candidates: &Candidates) {
    for Reason { candidate, status } in reasons {
        if *status == Status::Fits && !candidates[candidate.cell].contains(candidate.digit) {
            *status = Status::RuledOut;
        }
    }
}

/// Marks the digits that have failed in `row`.
pub fn mark_failed(reasons: &mut [Reason], row: &StackRow) {
    for branch in &row.branches {
        let is_about_branch = |reason: &&mut Reason| reason.candidate == branch.candidate;
        if let BranchState::Failed { placed_at, steps } = branch.state
            && let Some(reason) = reasons.iter_mut().find(is_about_branch)
        {
            reason.status = Status::Failed { placed_at, steps };
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Candidate { cell, digit } = self.candidate;
        match self.status {
            Status::Fits => write!(f, "{digit} fits"),
            Status::Written => write!(f, "{digit} is written here"),
            Status::Blocked { by } => write!(f, "{digit} is in {}", by.name()),
            Status::CellFilled => write!(f, "{} is filled", cell.name()),
            Status::Failed { steps, .. } => {
                write!(
                    f,
                    "{digit} was tried and failed after {}",
                    counted(steps, "step")
                )
            }
            Status::RuledOut => write!(f, "{digit} was ruled out"),
        }
    }
}
