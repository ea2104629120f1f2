//! What can be wrong with a stroke.

use crate::variant::Invalid;

/// Why a stroke or a key does nothing. It displays as a sentence, without its full stop.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[allow(missing_docs)]
pub enum Misdrawn {
    #[error("this clue stands beside the grid")]
    NotOutside,
    #[error("a line goes from a cell to one that touches it")]
    Gap,
    #[error("a line needs two cells or more")]
    TooShort,
    #[error("this mark goes between two cells that share a side")]
    NoEdge,
    #[error("go from the margin along a diagonal")]
    NoDiagonal,
    #[error("the copy must fit on the board, in another place")]
    NoRoom,
    #[error("this rule takes no number")]
    NoNumber,
    #[error("this board has no such digit")]
    NoDigit,
    #[error("a bulb has one to four cells, and one line with a cell beyond them")]
    Bulb,
    #[error(transparent)]
    Invalid(#[from] Invalid),
}
