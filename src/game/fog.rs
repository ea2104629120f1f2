//! Fog, which hides clues and rules until right digits are entered beside them.

use super::Sheet;
use crate::board::{Cell, CellSet};
use crate::rules::Rule;
use crate::variant::{Board, Variant};

impl Sheet {
    /// The cells that fog still hides. An entry clears its cell and the eight around it, unless the
    /// setter's solution has another digit there.
    pub fn fog(&self) -> CellSet {
        let solution = self.variant().presentation().solution;
        let Some(clear) = self.variant().presentation().fog else {
            return CellSet::EMPTY;
        };
        let size = self.variant().size();
        let around = |cell: Cell| {
            let steps = (-1..=1).flat_map(|down| (-1..=1).map(move |right| (down, right)));
            steps.filter_map(move |step| size.step(cell, step))
        };
        let entries = self.entries();
        let is_right = |cell| solution.is_none_or(|it| it.get(cell) == entries.get(cell));
        let lifted = entries.filled().filter(is_right).iter().flat_map(around);
        size.cells() - clear - lifted.collect()
    }

    /// The board as the player sees it, so that no help gives away what fog hides. While there is
    /// any, that is without the hidden clues, and with only the rules that are wholly in sight.
    pub fn seen(&self) -> Board {
        let (mut board, fog) = (self.board(), self.fog());
        if fog.is_empty() {
            return board;
        }
        for cell in fog & self.clues().filled() {
            board.set(cell, None);
        }
        let variant = self.variant();
        let is_in_sight = |rule: &&Rule| match rule {
            // What these mean depends on other marks, which may be hidden.
            Rule::Nonconsecutive(_)
            | Rule::NegativeRatio(_)
            | Rule::NegativeXv(_)
            | Rule::Minimum(_)
            | Rule::Maximum(_) => false,
            _ => !rule.cells(variant.size()).meets(fog),
        };
        let rules = variant
            .rules()
            .iter()
            .filter(is_in_sight)
            .cloned()
            .collect();
        let in_sight = Variant::new(variant.regions().clone(), rules);
        board.under(&in_sight.expect("these rules fitted before"))
    }
}
