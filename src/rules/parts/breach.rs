//! How digits can break a rule, and how a rule can fail to fit its board.

use crate::board::{Cell, CellSet, Filling};

/// Digits that break a rule, whatever the empty cells come to hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Breach {
    /// The cells of those digits.
    pub cells: CellSet,
    /// What the rule would do, as in "the 17 cage would *overshoot*".
    pub how: &'static str,
}

impl Breach {
    /// A breach by the digits in `cells`, if the digit in `at` is one of them.
    pub(crate) fn by(
        cells: impl IntoIterator<Item = Cell>,
        how: &'static str,
        filling: &Filling,
        at: Cell,
    ) -> Option<Self> {
        let cells = cells.into_iter().collect::<CellSet>() & filling.filled();
        cells.contains(at).then_some(Self { cells, how })
    }

    /// The digit in `at` stands in another of `cells` too.
    pub(crate) fn repeat(cells: CellSet, filling: &Filling, at: Cell) -> Option<Self> {
        let cells = filling.holding(filling.get(at)?, cells);
        let how = "hold a digit twice";
        (cells.contains(at) && cells.len() > 1).then_some(Self { cells, how })
    }

    /// The digit in `at` is not one that its cell allows.
    pub(crate) fn alone(at: Cell, how: &'static str) -> Self {
        let cells = CellSet::only(at);
        Self { cells, how }
    }

    /// The same, in other words.
    pub(crate) fn saying(self, how: &'static str) -> Self {
        Self { how, ..self }
    }
}

/// Why a rule cannot be one of a board's. It displays as a predicate: "lies outside the grid".
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unfit {
    /// It demands nothing, as a clue without a number does. It can still be drawn.
    #[error("demands nothing")]
    Blank,
    /// Some of it is off the board. It can still be drawn.
    #[error("lies outside the grid")]
    Outside,
    /// It makes no sense, as this predicate says.
    #[error("{0}")]
    Malformed(&'static str),
}

impl Unfit {
    /// `Ok` if `is_fit`, and otherwise this.
    pub(crate) fn unless(self, is_fit: bool) -> Result<(), Self> {
        if is_fit { Ok(()) } else { Err(self) }
    }
}
