//! One pass over a trace while it is read, for what is worth knowing in advance.

use std::mem::discriminant;

use super::Fault;
use super::ledger::Ledger;
use super::line::{Line, Move};
use super::referee::Referee;
use crate::board::Candidate;

/// The most faults of [`Fault::NotRestored`] that are looked for. Unlike the others, they must be stored.
const MAX_NOT_RESTORED: usize = 10_000;

pub struct Survey {
    referee: Referee,
    /// It is closed after [`MAX_NOT_RESTORED`] faults.
    ledger: Option<Ledger>,
    findings: Findings,
}

#[derive(Clone, Default)]
pub struct Findings {
    pub steps: u64,
    pub placements: u64,
    pub is_solved: bool,
    /// The first fault of each kind, with its step, in rising order.
    pub first_faults: Vec<(u64, Fault)>,
    /// The take-backs after which a candidate was not restored, in rising order. Only later lines show that.
    pub not_restored: Vec<(u64, Fault)>,
}

impl Findings {
    fn note(&mut self, step: u64, fault: Fault) {
        let is_same_kind = |(_, other): &(u64, Fault)| discriminant(other) == discriminant(&fault);
        if !self.first_faults.iter().any(is_same_kind) {
            let place = self.first_faults.partition_point(|&(at, _)| at <= step);
            self.first_faults.insert(place, (step, fault));
        }
    }

    fn collect_debts(&mut self, ledger: &mut Ledger) {
        ledger.collect(|step, fault| {
            self.note(step, fault);
            self.not_restored.push((step, fault));
        });
    }
}

impl Survey {
    pub fn new(referee: Referee) -> Self {
        Self {
            referee,
            ledger: Some(Ledger::new()),
            findings: Findings::default(),
        }
    }

    pub fn steps(&self) -> u64 {
        self.findings.steps
    }

    pub fn step(&mut self, the_move: Move) {
        self.findings.steps += 1;
        let step = self.findings.steps;
        let change = self.referee.apply(the_move);
        if let Some(fault) = change.fault {
            self.findings.note(step, fault);
        }
        self.findings.placements += u64::from(change.written.is_some());
        let Some(ledger) = &mut self.ledger else {
            return;
        };
        if let Some(placement) = change.taken_back() {
            ledger.take_back(placement, step);
        }
        if let Some(placement) = change.written {
            self.findings.collect_debts(ledger);
            ledger.write(placement.cell);
            if self.findings.not_restored.len() >= MAX_NOT_RESTORED {
                self.ledger = None;
            }
        }
    }

    pub fn remove(&mut self, candidate: Candidate) -> Line {
        if let Some(ledger) = &mut self.ledger {
            ledger.remove(candidate);
        }
        Line::Removed(candidate)
    }

    pub fn restore(&mut self, candidate: Candidate) -> Line {
        match self.ledger.as_mut().map(|it| it.restore(candidate)) {
            Some(true) => Line::RestoredAhead(candidate),
            _ => Line::Restored(candidate),
        }
    }

    /// `is_whole` is whether the text ran to the end of its last line.
    pub fn end(mut self, is_whole: bool) -> Findings {
        // A solver that stopped halfway may have been about to restore what it owes.
        if let Some(ledger) = &mut self.ledger
            && is_whole
            && !ledger.has_digits_in_hand()
        {
            self.findings.collect_debts(ledger);
        }
        self.findings.is_solved = self.referee.is_solved();
        self.findings
    }
}
