//! The candidates of the empty cells, which inference keeps up to date.
//!
//! A recursion would remember in a local variable which peers lost a digit, so here there is one such
//! set for each depth. What sums, lines and arcs remove is in a log of [`Prunings`].

use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet};
use crate::search::pruning::{Cause, Prunings, remaining};
use crate::search::trail::Trail;
use crate::variant::{Board, ConstraintId, Variant};

/// How inference shows that a board has no solution.
#[derive(Clone, Copy)]
pub enum Failure {
    /// These cells have no candidate.
    WipeOut(CellSet),
    /// This constraint cannot be met.
    Unmet(ConstraintId),
}

impl Failure {
    pub fn cells(self, variant: &Variant) -> CellSet {
        match self {
            Self::WipeOut(cells) => cells,
            Self::Unmet(id) => variant.constraint(id).1.cells(),
        }
    }
}

#[derive(Clone, Default)]
pub struct Domains {
    /// For each digit, the cells where it is a candidate. A filled cell keeps the candidates that it
    /// had, ready for when it is empty again.
    places: Box<[CellSet]>,
    /// One for each depth.
    levels: Box<[Level]>,
    pub prunings: Prunings,
}

#[derive(Clone, Copy)]
struct Level {
    /// The peers that lost the digit which led here.
    struck: CellSet,
    /// The empty cells. The board knows them too, but has only just changed one word of that set, and
    /// a processor stalls on reading all of it.
    open: CellSet,
}

/// Each cell as a set, for the same reason.
static ONLY: [CellSet; Cell::SLOTS] = {
    let mut sets = [CellSet::EMPTY; Cell::SLOTS];
    let mut slot = 0;
    while slot < Cell::SLOTS {
        sets[slot] = CellSet::only(Cell::in_slot(slot));
        slot += 1;
    }
    sets
};

impl Domains {
    pub fn new(clues: &Board) -> Self {
        let mut prunings = Prunings::default();
        prunings.remove_breaches(clues, clues.open());
        let places = remaining(clues, prunings.in_force()).places(clues.open());
        let (struck, open) = (CellSet::EMPTY, clues.open());
        Self {
            places: places[..clues.size().get()].into(),
            levels: vec![Level { struck, open }; open.len() + 1].into(),
            prunings,
        }
    }

    /// The candidates of an empty cell.
    #[inline]
    pub fn left(&self, trail: &Trail, cell: Cell) -> DigitSet {
        match trail.board_for_rules() {
            Some(board) => self.prunings.left(board, cell),
            None => trail.missing_from_houses(cell) - self.prunings.removed_from(cell),
        }
    }

    /// Strikes the digit that has led to `depth` from its empty peers, and returns those that had it.
    #[inline]
    pub fn strike(&mut self, board: &Board, depth: usize, placement: Candidate) -> CellSet {
        let places = &mut self.places[placement.digit.index()];
        let open = self.levels[depth - 1].open - ONLY[placement.cell.slot()];
        let struck = *places & board.variant().peers(placement.cell) & open;
        *places -= struck;
        self.levels[depth] = Level { struck, open };
        struck
    }

    /// The peers that lost the digit which led to `depth`.
    pub fn struck(&self, depth: usize) -> CellSet {
        self.levels[depth].struck
    }

    /// Gives back all that went with a digit, whose erasing has returned the search to `depth`.
    #[inline]
    pub fn restore(&mut self, board: &Board, depth: usize, placement: Candidate) {
        self.places[placement.digit.index()] |= self.levels[depth + 1].struck;
        if !self.prunings.in_force().is_empty() {
            self.unprune(board);
        }
    }

    #[inline(never)]
    fn unprune(&mut self, board: &Board) {
        self.prunings.undo(board);
        for pruning in self.prunings.undone() {
            let restore = |digit: Digit| self.places[digit.index()].insert(pruning.cell);
            pruning.digits.iter().for_each(restore);
        }
    }

    /// The forward check: the empty cells where no digit has a place.
    #[inline]
    pub fn wiped_out(&self, depth: usize) -> CellSet {
        let without = |cells, &places: &CellSet| cells - places;
        self.places.iter().fold(self.levels[depth].open, without)
    }

    /// Prunes one constraint once, and returns the cells that lost digits.
    #[inline(never)]
    pub fn prune(&mut self, board: &Board, id: ConstraintId) -> Result<CellSet, Failure> {
        let changed = self.prunings.prune(board, id);
        self.follow_prunings();
        changed.map_err(|_| Failure::Unmet(id))
    }

    /// Removes a candidate that `peer` needs.
    pub fn remove(&mut self, board: &Board, Candidate { cell, digit }: Candidate, peer: Cell) {
        let digits = DigitSet::only(digit);
        self.prunings.add(board, cell, digits, Cause::Arc(peer));
        self.follow_prunings();
    }

    /// Removes the digits of an empty cell that would break a rule.
    pub fn remove_breaches(&mut self, board: &Board, cell: Cell) -> Result<(), Failure> {
        let had_any = !self.prunings.left(board, cell).is_empty();
        self.prunings.remove_breaches(board, CellSet::only(cell));
        self.follow_prunings();
        match had_any && self.prunings.left(board, cell).is_empty() {
            true => Err(Failure::WipeOut(CellSet::only(cell))),
            false => Ok(()),
        }
    }

    fn follow_prunings(&mut self) {
        for pruning in self.prunings.added() {
            let strike = |digit: Digit| self.places[digit.index()].remove(pruning.cell);
            pruning.digits.iter().for_each(strike);
        }
    }

    /// That of the prunings is counted by the engine.
    pub fn heap_bytes(&self) -> usize {
        size_of_val(&*self.places) + size_of_val(&*self.levels)
    }
}
