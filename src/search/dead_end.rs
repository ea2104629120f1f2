//! A level that has run out of options, and why.

use super::reason::{mark_failed, objections};
use super::{Reason, StackRow, Step, Subject};
use crate::board::Candidate;
use crate::text::{and, capitalised};
use crate::variant::Variant;

/// A level that has run out of options.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeadEnd {
    /// Whether it ever had an option.
    pub kind: DeadEndKind,
    /// The level, with its failed branches, if any.
    pub row: StackRow,
    /// Each digit of a cell, or each cell of a house for a digit. A rule has none. They are true of
    /// the board on which the dead end was met, which still has the digit that the step takes back.
    pub reasons: Vec<Reason>,
}

/// The two ways for a level to run out of options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeadEndKind {
    /// It had no option at all.
    NothingFits,
    /// It had options, and each of them failed.
    AllTried,
}

impl DeadEnd {
    /// The dead end of a row whose branches have all failed, given what the board says of it.
    pub(super) fn new(row: StackRow, mut reasons: Vec<Reason>) -> Self {
        mark_failed(&mut reasons, &row);
        let kind = if row.branches.is_empty() {
            DeadEndKind::NothingFits
        } else {
            DeadEndKind::AllTried
        };
        Self { kind, row, reasons }
    }

    /// The caption of the step that met it, which took a digit back or ended the search.
    pub(super) fn caption(&self, step: Step, variant: &Variant) -> String {
        let cause = self.cause(variant);
        let caption = match (step, self.kind) {
            (Step::TookBack(placement), DeadEndKind::NothingFits) => {
                format!("{cause}, so the {placement} is taken back.")
            }
            (Step::TookBack(Candidate { cell, digit }), DeadEndKind::AllTried) => {
                format!("{cause}. The search returns to {cell}, and takes back its {digit}.")
            }
            _ => format!("{cause}, and there is nothing to take back: no solution."),
        };
        caption + &objections(self.row.subject, &self.reasons, variant)
    }

    /// What went wrong, as a sentence without its full stop.
    pub(super) fn cause(&self, variant: &Variant) -> String {
        let name = self.row.subject.name(variant);
        match (self.row.subject, self.row.branches.as_slice()) {
            (Subject::Cell(cell), []) => format!("Nothing fits in {cell}"),
            (Subject::Cell(cell), [only]) => {
                format!(
                    "In {cell}, the {} was tried and failed",
                    only.candidate.digit
                )
            }
            (Subject::Cell(cell), branches) => {
                let digits = and(branches.iter().map(|branch| branch.candidate.digit));
                format!("In {cell}, the {digits} were tried and failed")
            }
            (Subject::House(house, digit), []) => format!("The {digit} fits nowhere in {house}"),
            (Subject::House(..), [_]) => format!("The only place for {name} was tried and failed"),
            (Subject::House(..), _) => format!("Every place for {name} was tried and failed"),
            (Subject::Rule(_), _) => format!("{} cannot be met", capitalised(name)),
        }
    }
}
