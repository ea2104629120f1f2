//! The account of the candidates that a solver says it has removed and restored.
//!
//! A removal is charged to the newest digit on the board, and is owed once that digit is taken back.
//! Solvers restore before the take-back, after it, or after a run of them, so a debt falls due only
//! when the next digit is written. The fault is then laid at the take-back.

use super::Fault;
use crate::board::{Candidate, Cell, CellMap, Digit};

pub struct Ledger {
    /// The cells of the solver's digits on the board, oldest first.
    in_hand: Vec<Cell>,
    /// For each removed candidate, the cell whose digit it is charged to.
    causes: Box<[[Option<Cell>; Digit::COUNT]]>,
    /// How many removals are charged to each cell.
    charges: CellMap<u16>,
    /// The digits with charges that were taken back since the last was written, each with its step.
    debtors: Vec<(u64, Candidate)>,
}

impl Ledger {
    pub fn new() -> Self {
        Self {
            in_hand: Vec::new(),
            causes: vec![[None; Digit::COUNT]; Cell::SLOTS].into(),
            charges: CellMap::all(0),
            debtors: Vec::new(),
        }
    }

    pub fn has_digits_in_hand(&self) -> bool {
        !self.in_hand.is_empty()
    }

    /// What is removed before the first digit is never owed, and a second removal changes nothing.
    pub fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        let cause = &mut self.causes[cell.slot()][digit.index()];
        if let (None, Some(&newest)) = (*cause, self.in_hand.last()) {
            *cause = Some(newest);
            self.charges[newest] += 1;
        }
    }

    /// Returns whether the digit that removed it is still on the board.
    pub fn restore(&mut self, Candidate { cell, digit }: Candidate) -> bool {
        let Some(cause) = self.causes[cell.slot()][digit.index()].take() else {
            return false;
        };
        self.charges[cause] -= 1;
        !self.debtors.iter().any(|(_, taken)| taken.cell == cause)
    }

    /// Every debt must have been [collected](Self::collect).
    pub fn write(&mut self, cell: Cell) {
        self.in_hand.push(cell);
    }

    pub fn take_back(&mut self, placement: Candidate, step: u64) {
        if let Some(index) = self.in_hand.iter().rposition(|&it| it == placement.cell) {
            self.in_hand.remove(index);
        }
        if self.charges[placement.cell] > 0 {
            self.debtors.push((step, placement));
        }
    }

    /// Gives `unpaid` the step and fault of each take-back that still owes, and writes its debt off.
    pub fn collect(&mut self, mut unpaid: impl FnMut(u64, Fault)) {
        for (step, placement) in self.debtors.drain(..) {
            let count = std::mem::take(&mut self.charges[placement.cell]);
            if count == 0 {
                continue;
            }
            let mut first = None;
            for (slot, causes) in self.causes.iter_mut().enumerate() {
                for (digit, cause) in (1..).map_while(Digit::new).zip(causes) {
                    if cause.take_if(|it| *it == placement.cell).is_some() {
                        first.get_or_insert(Candidate::new(Cell::in_slot(slot), digit));
                    }
                }
            }
            if let Some(lost) = first {
                let others = count - 1;
                let fault = Fault::NotRestored {
                    placement,
                    lost,
                    others,
                };
                unpaid(step, fault);
            }
        }
    }
}
