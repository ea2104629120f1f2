//! The search tree as it is at one step: a row for each level of the stack.

use std::fmt;

use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, House};
use crate::logic::Contradiction;

/// What a level of a search must settle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// Which digit this cell has.
    Cell(Cell),
    /// Where this house has this digit.
    House(House, Digit),
}

impl Subject {
    /// The cells that it is about.
    pub fn cells(self) -> CellSet {
        match self {
            Self::Cell(cell) => CellSet::only(cell),
            Self::House(house, _) => house.cells(),
        }
    }

    /// The nine ways to settle it on an empty board, in rising order.
    pub(super) fn candidates(self) -> Vec<Candidate> {
        match self {
            Self::Cell(cell) => Candidate::within(cell, DigitSet::ALL).collect(),
            Self::House(house, digit) => Candidate::across(house.cells(), digit).collect(),
        }
    }

    pub(super) fn of_contradiction(contradiction: Contradiction) -> Self {
        match contradiction {
            Contradiction::Cell(cell) => Self::Cell(cell),
            Contradiction::House(house, digit) => Self::House(house, digit),
        }
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cell(cell) => write!(f, "{cell}"),
            Self::House(house, digit) => write!(f, "the {digit} in {house}"),
        }
    }
}

/// One level of a search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StackRow {
    /// What the level must settle.
    pub subject: Subject,
    /// Its options: those that failed, the one in hand, and then those not yet tried.
    pub branches: Vec<Branch>,
}

impl StackRow {
    /// Whether the level had no choice, as it had just one option.
    pub fn is_forced(&self) -> bool {
        self.branches.len() == 1
    }

    /// The branch whose digit is on the board. There is none just after it was taken back.
    pub fn in_hand(&self) -> Option<&Branch> {
        self.branches
            .iter()
            .find(|branch| matches!(branch.state, BranchState::InHand { .. }))
    }

    /// What tells a branch from the others: a cell's options are digits, and a digit's are cells.
    pub fn option_name(&self, branch: &Branch) -> String {
        match self.subject {
            Subject::Cell(_) => branch.candidate.digit.to_string(),
            Subject::House(..) => branch.candidate.cell.name(),
        }
    }
}

/// One option of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Branch {
    /// The digit that it writes, and where.
    pub candidate: Candidate,
    /// How far the search has got with it.
    pub state: BranchState,
}

/// How far a search has got with a [`Branch`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BranchState {
    /// It was written and taken back.
    Failed {
        /// The number of the step that wrote it.
        placed_at: u64,
        /// The steps from that one to the one that took it back, both included.
        steps: u64,
    },
    /// It is on the board.
    InHand {
        /// The number of the step that wrote it.
        placed_at: u64,
    },
    /// Its turn has not come.
    Untried,
}
