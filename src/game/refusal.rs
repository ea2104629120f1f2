//! Why a move was not made.

use crate::board::{Candidate, Cell, CellSet, House, Size};
use crate::logic::Contradiction;
use crate::solver::GaveUp;
use crate::text::{a_digit, capitalised};

/// Why a move was not made. It displays as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The digit is already in one of the cell's houses.
    #[error("{} already has {}, at {rival}.", capitalised(house), a_digit(at.digit))]
    Clash {
        /// The refused digit.
        at: Candidate,
        /// The first house that has it.
        house: House,
        /// Where that house has it.
        rival: Cell,
        /// Every cell that it clashes with.
        rivals: CellSet,
    },
    /// The digit breaks a rule, such as a cage's.
    #[error("With {at}, {objection}.")]
    Breaks {
        /// The refused digit.
        at: Candidate,
        /// A clause: "the 17 cage would overshoot".
        objection: String,
        /// The digits that it breaks the rule with.
        rivals: CellSet,
    },
    /// The digit clashes with nothing, but the board has no solution with it.
    #[error("{0} clashes with nothing, but it leaves no solution.")]
    Unsolvable(Candidate),
    /// The solution has another digit, for a reason that fog hides or only the setter's words give.
    #[error("{0} is not in the solution.")]
    Wrong(Candidate),
    /// The digits that were tried since the bookmark cannot be kept, as this one is wrong.
    #[error("The {0} is not in the solution, so these digits cannot be kept.")]
    TriedWrong(Candidate),
    /// The move ends a bookmark, and there is none.
    #[error("No bookmark is set.")]
    NoBookmark,
    /// The move needs the latest bookmark's guess, and there is none.
    #[error("No digit is being tried yet.")]
    NoGuess,
    /// There are as many bookmarks as there may be.
    #[error("Bookmarks nest at most {} deep.", super::Bookmark::MOST)]
    TooDeep,
    /// There is no single to fill.
    #[error("There is no single here: the next step needs thought.")]
    NoSingle,
    /// There is no single to fill, as the board cannot be finished.
    #[error("This is a dead end: {0}.")]
    DeadEnd(Contradiction),
    /// The guard refuses a single.
    #[error("The singles would be wrong, as an entry or a note is. A hint finds it.")]
    WrongSingle,
    /// The cell is a clue, which play cannot change.
    #[error("{} is a clue, so it is locked.", capitalised(.0))]
    Locked(Cell),
    /// Notes go only in an empty cell.
    #[error("{} has a digit. Erase it to make notes.", capitalised(.0))]
    Filled(Cell),
    /// The move needs a solution, and the clues have none.
    #[error("The clues have no solution.")]
    NoSolution,
    /// The move needs a solution, and the solver gave up.
    #[error("The solver gave up before it found a solution to go by.")]
    GaveUp,
    /// The move needs a solution, which only the setter could give.
    #[error("This puzzle has rules that cannot be read, and came with no solution to go by.")]
    Unknown,
    /// Only a note or a corner mark that is there can be coloured.
    #[error("{} has no {} noted to colour.", capitalised(.0.cell), .0.digit)]
    NotNoted(Candidate),
    /// The move names a cell or a digit that a board of this size lacks.
    #[error("A {0} board has no such cell or digit.")]
    OffTheBoard(Size),
}

impl Refusal {
    /// The digit that the guard refused, and those that it clashes with.
    pub fn by_guard(&self) -> Option<(Candidate, CellSet)> {
        match *self {
            Self::Clash { at, rivals, .. } | Self::Breaks { at, rivals, .. } => Some((at, rivals)),
            Self::Unsolvable(at) | Self::Wrong(at) => Some((at, CellSet::EMPTY)),
            _ => None,
        }
    }
}

impl From<GaveUp> for Refusal {
    fn from(_: GaveUp) -> Self {
        Self::GaveUp
    }
}
