//! Fog, which hides clues and rules until right digits are entered beside them.

use std::cell::RefCell;

use super::Sheet;
use crate::board::{Cell, CellSet, House, Regions};
use crate::rules::{Dependence, Rule};
use crate::variant::{Board, Variant};

impl Variant {
    /// Whether this fog hides no part of one of the rules.
    pub(crate) fn is_in_sight(&self, rule: &Rule, fog: CellSet) -> bool {
        !rule.cells(self.size()).meets(fog)
    }

    /// A cell's region, if the player can tell its shape. That of a box is known in any fog.
    fn region_in_sight(&self, cell: Cell, fog: CellSet) -> Option<CellSet> {
        let has_boxes = self.regions().box_shape().is_some();
        let region = self.regions().of(cell)?;
        (has_boxes || !region.meets(fog)).then_some(region)
    }

    /// The rules and regions that are wholly in sight.
    fn in_sight(&self, fog: CellSet) -> Self {
        let has_boxes = self.regions().box_shape().is_some();
        let is_known = |rule: &&Rule| match rule.dependence() {
            Some(Dependence::Marks) => false,
            Some(Dependence::Regions) if !has_boxes => false,
            _ => self.is_in_sight(rule, fog),
        };
        let rules = self.rules().iter().filter(is_known).cloned().collect();
        let regions = Regions::labelled(self.size(), |cell| self.region_in_sight(cell, fog));
        Self::new(regions, rules).expect("these rules fitted before")
    }

    /// The house by which to say roughly where a cell is: its region, or else its row.
    pub(crate) fn house_in_sight(&self, cell: Cell, fog: CellSet) -> House {
        let region = self.region_in_sight(cell, fog).and(self.region_of(cell));
        region.unwrap_or(self.row(cell.row()))
    }
}

impl Sheet {
    /// The cells that fog still hides. An entry clears its cell and the eight around it, unless the
    /// setter's solution has another digit there. One that is only tried clears none, as that would
    /// tell whether it is right.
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
        let is_right = |cell| {
            let written = match self.bookmarks().first() {
                Some(outermost) => outermost.digit(cell),
                None => self.written(cell),
            };
            written.is_some() && solution.is_none_or(|it| it.get(cell) == written)
        };
        let lifted = size.cells().filter(is_right).iter().flat_map(around);
        size.cells() - clear - lifted.collect()
    }

    /// The sheet as it is played on: a clue that fog hides is an empty cell, or has what the player wrote there.
    pub fn in_play(&self) -> Self {
        let mut sheet = self.clone();
        for cell in self.hidden_clues() {
            sheet[cell] = std::mem::take(&mut sheet.marks_mut(cell).over_clue);
        }
        sheet
    }

    /// Puts this sheet's hidden clues back under what was `played` on them.
    pub(super) fn under(&self, mut played: Self) -> Self {
        for cell in self.hidden_clues() {
            played.marks_mut(cell).over_clue = std::mem::replace(&mut played[cell], self[cell]);
        }
        played
    }

    fn hidden_clues(&self) -> CellSet {
        self.fog().filter(|cell| self[cell].is_clue())
    }

    /// The board as the player sees it, so that no help gives away what fog hides. While there is
    /// any, it has only the clues, rules and jigsaw regions that are wholly in sight.
    pub fn seen(&self) -> Board {
        let fog = self.fog();
        if fog.is_empty() {
            return self.board();
        }
        thread_local! {
            // Each frame asks several times, and a variant takes far longer to make than a board.
            static LATEST: RefCell<Option<(Variant, CellSet, Variant)>> = const { RefCell::new(None) };
        }
        let variant = self.variant();
        let in_sight = LATEST.with_borrow_mut(|latest| {
            latest.take_if(|(whole, hidden, _)| whole != variant || *hidden != fog);
            let made = || (variant.clone(), fog, variant.in_sight(fog));
            latest.get_or_insert_with(made).2.clone()
        });
        self.in_play().board().under(&in_sight)
    }
}
