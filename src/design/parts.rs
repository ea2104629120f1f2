//! The things that a setter can take out of a puzzle.

use crate::board::CellSet;
use crate::rules::Rule;
use crate::variant::Board;

/// Some of a puzzle's clues and rules.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Parts {
    /// The cells of the clues.
    pub clues: CellSet,
    /// In the puzzle's order.
    pub rules: Vec<Rule>,
}

impl Parts {
    /// How many clues and rules there are.
    pub fn len(&self) -> usize {
        self.clues.len() + self.rules.len()
    }

    /// Whether there is neither.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }
}

pub(super) fn without_rules(board: &Board, rules: &[Rule]) -> Board {
    let kept = board
        .variant()
        .rules()
        .iter()
        .filter(|it| !rules.contains(it));
    let variant = board.variant().with_rules(kept.cloned().collect());
    board.under(&variant.expect("these rules fitted before"))
}
