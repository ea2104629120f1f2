//! The search tree as it is at one step: a row for each level of the stack.

use crate::board::{Candidate, Cell, CellSet, Digit, House};
use crate::logic::Contradiction;
use crate::variant::{RuleId, Variant};

/// What a level of a search must settle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// Which digit this cell has.
    Cell(Cell),
    /// Where this house has this digit.
    House(House, Digit),
    /// How this rule is met. It is the subject only of a dead end, where there is no way.
    Rule(RuleId),
}

impl Subject {
    /// The cells that it is about.
    pub fn cells(self, variant: &Variant) -> CellSet {
        match self {
            Self::Cell(cell) => CellSet::only(cell),
            Self::House(house, _) => house.cells(),
            Self::Rule(rule) => variant.rule(rule).cells(variant.size()),
        }
    }

    /// What a sentence calls it: "row 1, column 2", "the 5 in row 3", "the 17 cage".
    pub fn name(self, variant: &Variant) -> String {
        match self {
            Self::Cell(cell) => cell.to_string(),
            Self::House(house, digit) => format!("the {digit} in {house}"),
            Self::Rule(rule) => variant.full_name(rule),
        }
    }

    /// All that a solution does exactly once: each cell has a digit, and each house has each digit.
    pub(crate) fn all_once(variant: &Variant) -> impl Iterator<Item = Self> {
        let in_house = |&house| (variant.digits().iter()).map(move |it| Self::House(house, it));
        let cells = variant.cells().iter().map(Self::Cell);
        cells.chain(variant.houses().iter().flat_map(in_house))
    }

    /// The ways to settle it on an empty board, in rising order.
    pub(crate) fn candidates(self, variant: &Variant) -> Vec<Candidate> {
        match self {
            Self::Cell(cell) => Candidate::within(cell, variant.digits()).collect(),
            Self::House(house, digit) => Candidate::across(house.cells(), digit).collect(),
            Self::Rule(_) => Vec::new(),
        }
    }

    /// What tells one of those ways from the others: a cell's are digits, and a digit's are cells.
    pub(crate) fn option_name(self, option: Candidate) -> String {
        match self {
            Self::Cell(_) => option.digit.to_string(),
            Self::House(..) | Self::Rule(_) => option.cell.name(),
        }
    }

    pub(super) fn of_contradiction(contradiction: Contradiction) -> Self {
        match contradiction {
            Contradiction::Cell(cell) => Self::Cell(cell),
            Contradiction::House(house, digit) => Self::House(house, digit),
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
        self.subject.option_name(branch.candidate)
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
