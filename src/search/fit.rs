//! Which digits fit in a cell, by the rules' plain meaning: no peer has them, and they break no rule.

use crate::board::{Candidate, Candidates, Cell, CellSet, Digit, DigitSet, Filling};
use crate::rules::Breach;
use crate::variant::{Board, RuleId, Variant};

/// Whether anything but a cell's row, column and region can forbid a digit there.
pub fn needs_more_than_houses(variant: &Variant) -> bool {
    !variant.rules().is_empty() || variant.regions().misfits().next().is_some()
}

/// The digits that a cell allows and no peer has.
pub fn unseen(board: &Board, cell: Cell) -> DigitSet {
    let peers = board.variant().peers(cell) & board.filled();
    let seen: DigitSet = peers.iter().filter_map(|peer| board.get(peer)).collect();
    board.variant().allowed(cell) - seen
}

/// Those of a cell's [`unseen`] `digits` that break no rule there.
pub fn unbroken(board: &Board, cell: Cell, digits: DigitSet) -> DigitSet {
    let mut trial = Trial::new(board, cell);
    digits.filter(|digit| trial.breach(digit).is_none())
}

/// The digits that fit in a cell, as if it were empty.
pub fn digits(board: &Board, cell: Cell) -> DigitSet {
    unbroken(board, cell, unseen(board, cell))
}

/// The digits that fit in each empty cell.
pub fn candidates(board: &Board) -> Candidates {
    Candidates::from_fn(board.open(), |cell| digits(board, cell))
}

/// The first rule that a digit would break, if it is not [`unseen`].
pub fn clash(board: &Board, Candidate { cell, digit }: Candidate) -> Option<(RuleId, Breach)> {
    let board = board.with(cell, Some(digit));
    board.variant().breaches(board.filling(), cell).next()
}

/// The filled cells whose digits are enough to make an [`unseen`] digit break a rule.
pub fn culprits(board: &Board, candidate: Candidate) -> CellSet {
    let Some((_, breach)) = clash(board, candidate) else {
        return board.filled();
    };
    // A breach names the digits that take part, but may also rest on others, such as those between.
    let cells = breach.cells.without(candidate.cell);
    let kept = |cell| board.get(cell).filter(|_| cells.contains(cell));
    match clash(&Board::from_fn(board.variant(), kept), candidate) {
        Some(_) => cells,
        None => board.filled(),
    }
}

/// A copy of a board on which to try the [`unseen`] digits of one cell.
pub struct Trial<'a> {
    variant: &'a Variant,
    filling: Filling,
    cell: Cell,
    fills_the_board: bool,
}

impl<'a> Trial<'a> {
    pub fn new(board: &'a Board, cell: Cell) -> Self {
        Self {
            variant: board.variant(),
            filling: *board.filling(),
            cell,
            fills_the_board: board.open().without(cell).is_empty(),
        }
    }

    /// The first rule that the digit would break. The last digit of a board answers for every rule,
    /// so a search that writes only what fits can take a full board for a solution.
    pub fn breach(&mut self, digit: Digit) -> Option<(RuleId, Breach)> {
        let variant = self.variant;
        // Without constraints, peers and allowed digits are all that the rules mean.
        if variant.constraints().is_empty() {
            return None;
        }
        self.filling.set(self.cell, Some(digit));
        let breach_at = |cell| variant.breaches(&self.filling, cell).next();
        match breach_at(self.cell) {
            None if self.fills_the_board => variant.cells().iter().find_map(breach_at),
            breach => breach,
        }
    }
}
