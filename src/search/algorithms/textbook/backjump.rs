//! Conflict-directed backjumping, after Prosser.
//!
//! A cell's *conflict set* is the earlier digits that are to blame for its losses: those that took its
//! candidates, and those that made the rest fail further down.
//!
//! ```text
//! when a cell has no digit left to try:
//!     target = the latest cell of its conflict set; with none, there is no solution
//!     add the rest of the set to the target's
//!     take back every digit down to the target's, and try nothing else on the way
//! ```
//!
//! Each of those take-backs is a step, so a jump is counted, and written in a trace, like any retreat.

use super::domains::Failure;
use crate::board::{Candidate, Candidates, Cell, CellSet};
use crate::search::pruning::Prunings;
use crate::search::trail::Trail;
use crate::search::{Jump, fit};
use crate::variant::Board;

#[derive(Clone)]
pub struct Backjump {
    /// What the clues leave each cell.
    initial: Candidates,
    /// For each frame of the trail, the cells that are to blame for the failures of its digits.
    inherited: Vec<CellSet>,
    /// For each pruning in force, the cells that are to blame for it.
    blamed: Vec<CellSet>,
    /// The jump that the last step was a part of.
    jump: Option<Leap>,
}

#[derive(Clone, Copy)]
struct Leap {
    conflict_set: CellSet,
    /// The depth of the dead end, and that of the target.
    from: usize,
    to: Option<usize>,
}

impl Backjump {
    pub fn new(clues: &Board) -> Self {
        Self {
            initial: clues.candidates(),
            inherited: vec![CellSet::EMPTY; clues.open().len() + 1],
            blamed: Vec::new(),
            jump: None,
        }
    }

    pub fn enter(&mut self, depth: usize) {
        self.inherited[depth] = CellSet::EMPTY;
    }

    /// Begins a step at this depth, and says whether it goes on with a jump.
    pub fn jumps_on(&mut self, depth: usize) -> bool {
        self.jump.take_if(|jump| jump.to == Some(depth));
        self.jump.is_some()
    }

    pub fn has_jump(&self) -> bool {
        self.jump.is_some()
    }

    /// The search is about to leave the current frame: after a `failure` of inference, or else at a
    /// dead end, from which it jumps.
    pub fn leave(
        &mut self,
        failure: Option<Failure>,
        trail: &Trail,
        board: &Board,
        prunings: &Prunings,
    ) {
        let from = trail.depth();
        let cells = match failure {
            Some(Failure::WipeOut(cells)) => cells.iter().take(1).collect(),
            Some(unmet) => unmet.cells(board.variant()),
            None => CellSet::only(trail.current_cell()),
        };
        let mut conflict_set = self.inherited[from] | self.culprits(cells, trail, board, prunings);
        if failure.is_none() && trail.board_for_rules().is_some() {
            conflict_set |= Self::of_breaches(trail.current_cell(), board, prunings);
        }
        let to = match failure {
            Some(_) => from.checked_sub(1),
            None => (0..from).rfind(|&depth| conflict_set.contains(trail.placement(depth).cell)),
        };
        if let Some(to) = to {
            self.inherited[to] |= conflict_set.without(trail.placement(to).cell);
        }
        if failure.is_none() {
            self.jump = Some(Leap {
                conflict_set,
                from,
                to,
            });
        }
    }

    /// Blames the newest prunings on the state that these cells were in.
    pub fn blame(&mut self, cells: CellSet, trail: &Trail, board: &Board, prunings: &Prunings) {
        if self.blamed.len() < prunings.in_force().len() {
            let culprits = self.culprits(cells, trail, board, prunings);
            self.blamed.resize(prunings.in_force().len(), culprits);
        }
    }

    /// Blames each of the newest prunings on the digits that it would break a rule with.
    pub fn blame_breaches(&mut self, board: &Board, prunings: &Prunings) {
        for pruning in &prunings.in_force()[self.blamed.len()..] {
            let options = Candidate::within(pruning.cell, pruning.digits);
            let culprits = options.map(|option| fit::culprits(board, option));
            self.blamed.push(culprits.collect());
        }
    }

    /// Forgets the prunings that a take-back has undone.
    pub fn follow_undo(&mut self, prunings: &Prunings) {
        self.blamed.truncate(prunings.in_force().len());
    }

    /// The filled cells among `cells`, and those that are to blame for what the empty ones have lost.
    fn culprits(
        &self,
        cells: CellSet,
        trail: &Trail,
        board: &Board,
        prunings: &Prunings,
    ) -> CellSet {
        let mut culprits = cells & board.filled();
        for cell in cells & board.open() {
            // The digits whose loss, if they are lost, is yet to be explained.
            let mut digits = self.initial[cell];
            for (pruning, &blamed) in prunings.in_force().iter().zip(&self.blamed) {
                if pruning.cell == cell {
                    digits -= pruning.digits;
                    culprits |= blamed;
                }
            }
            // Of two peers with one digit, the older allows the longer jump.
            let peers = board.variant().peers(cell);
            for placed in (0..trail.depth()).map(|depth| trail.placement(depth)) {
                if digits.contains(placed.digit) && peers.contains(placed.cell) {
                    digits = digits.without(placed.digit);
                    culprits.insert(placed.cell);
                }
            }
        }
        culprits
    }

    /// Without inference, a digit that breaks a rule is not in the log: it was just never an option.
    fn of_breaches(cell: Cell, board: &Board, prunings: &Prunings) -> CellSet {
        let digits = prunings.left(board, cell);
        let broken = digits - fit::unbroken(board, cell, digits);
        let options = Candidate::within(cell, broken);
        options.map(|it| fit::culprits(board, it)).collect()
    }

    /// The frames that a jump has left are still in the trail, as nothing has been entered since.
    pub fn shown(&self, trail: &Trail) -> Option<Jump> {
        let Leap {
            conflict_set,
            from,
            to,
        } = self.jump?;
        let placements = (0..from).map(|depth| trail.placement(depth));
        let skipped = to.map_or(0, |to| to + 1)..from;
        Some(Jump {
            from: trail.cell(from),
            conflict_set: placements
                .filter(|it| conflict_set.contains(it.cell))
                .collect(),
            skipped: skipped
                .map(|depth| (trail.placement(depth), trail.untried(depth)))
                .collect(),
        })
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&self.inherited[..]) + size_of_val(&self.blamed[..])
    }
}
