//! Why a digit can or cannot go in a cell.

use super::fit::{self, Trial};
use super::pruning::{Cause, Pruning};
use super::{BranchState, StackRow, Subject};
use crate::board::{Candidate, Candidates, Cell, CellSet};
use crate::constraint::Constraint;
use crate::logic::by_key;
use crate::rules::Breach;
use crate::text::{counted, or};
use crate::variant::{Board, Requirement, RuleId, Variant};

/// The most objections in a caption. The reasons themselves have them all.
const MOST_OBJECTIONS: usize = 2;

/// How one digit stands in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason {
    /// The digit and the cell.
    pub candidate: Candidate,
    /// Whether it can go there and, if not, why.
    pub status: Status,
}

/// Whether a digit can go in a cell and, if not, why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Nothing stands against it.
    Fits,
    /// It is the cell's digit.
    Written,
    /// The cell's row, column or region has it.
    Blocked {
        /// The first such cell in reading order. A backjump names one that it blames, or a clue.
        by: Cell,
    },
    /// It would break a rule, given the digits on the board.
    Breaks {
        /// The first such rule.
        rule: RuleId,
        /// The other digits that it would break it with.
        with: CellSet,
        /// What the rule would do, as in "the 17 cage would *overshoot*".
        how: &'static str,
    },
    /// A rule removed it, as the rule's other cells have no candidates to go with it.
    Pruned {
        /// That rule.
        rule: RuleId,
    },
    /// An arc removed it, as a peer has no other candidate.
    Needed {
        /// That peer.
        by: Cell,
    },
    /// A learned clause removed it.
    Forbidden {
        /// That clause's number.
        clause: u32,
    },
    /// The cell has another digit.
    CellFilled,
    /// The search wrote it and took it back.
    Failed {
        /// The number of the step that wrote it.
        placed_at: u64,
        /// The steps from that one to the one that took it back, both included.
        steps: u64,
    },
    /// A deduction removed it from the cell's candidates.
    RuledOut,
}

impl Reason {
    /// How each digit stands in a cell, by the digits on the board alone. A filled cell is taken as if
    /// it were empty, and its own digit is [`Status::Written`].
    pub fn of_grid(grid: impl Into<Board>, cell: Cell) -> Vec<Self> {
        Self::of_subject(&grid.into(), Subject::Cell(cell))
    }

    /// How each way to settle `subject` stands, by the digits on the board alone.
    pub(super) fn of_subject(board: &Board, subject: Subject) -> Vec<Self> {
        let reason = |candidate: Candidate| {
            let status = match board.get(candidate.cell) {
                Some(digit) if digit == candidate.digit => Status::Written,
                Some(_) if subject != Subject::Cell(candidate.cell) => Status::CellFilled,
                _ => Status::as_if_empty(board, candidate),
            };
            Self { candidate, status }
        };
        let candidates = subject.candidates(board.variant());
        candidates.into_iter().map(reason).collect()
    }

    /// A short phrase, such as "8 is in r1c1" or "with 9, the 17 cage would overshoot".
    pub fn phrase(&self, variant: &Variant) -> String {
        let Candidate { cell, digit } = self.candidate;
        match self.status {
            Status::Fits => format!("{digit} fits"),
            Status::Written => format!("{digit} is written here"),
            Status::Blocked { by } => format!("{digit} is in {}", by.name()),
            Status::Breaks { rule, how, .. } => {
                format!("with {digit}, {} would {how}", name(rule, variant))
            }
            Status::Pruned { rule } => format!("{digit} was ruled out by {}", name(rule, variant)),
            Status::Needed { by } => format!("{digit} is all that {} has left", by.name()),
            Status::Forbidden { clause } => format!("{digit} is against learned clause {clause}"),
            Status::CellFilled => format!("{} is filled", cell.name()),
            Status::Failed { steps, .. } => {
                let steps = counted(steps, "step");
                format!("{digit} was tried and failed after {steps}")
            }
            Status::RuledOut => format!("{digit} was ruled out"),
        }
    }
}

impl Status {
    fn as_if_empty(board: &Board, candidate: Candidate) -> Self {
        let Candidate { cell, digit } = candidate;
        let variant = board.variant();
        let rivals = board.filling().holding(digit, variant.peers(cell));
        if let Some(by) = (rivals & lines_and_region(cell, variant)).first() {
            return Self::Blocked { by };
        }
        let breaks = |(rule, breach): (RuleId, Breach)| Self::Breaks {
            rule,
            with: breach.cells.without(cell),
            how: breach.how,
        };
        if rivals.is_empty() && variant.allowed(cell).contains(digit) {
            let breach = Trial::new(board, cell).breach(digit);
            return breach.map_or(Self::Fits, breaks);
        }
        // A rule's constraints may see further than its plain meaning does.
        let clash = fit::clash(board, candidate).map(breaks);
        clash
            .or_else(|| rivals.first().map(|by| Self::Blocked { by }))
            .or_else(|| rule_that_disallows(candidate, variant).map(|rule| Self::Pruned { rule }))
            .unwrap_or(Self::RuledOut)
    }

    /// What a rule has against the digit, as a clause: "the 17 cage would overshoot".
    pub fn objection(self, variant: &Variant) -> Option<String> {
        match self {
            Self::Breaks { rule, how, .. } => Some(format!("{} would {how}", name(rule, variant))),
            Self::Pruned { rule } => Some(format!("{} could not be met", name(rule, variant))),
            _ => None,
        }
    }
}

/// The cells of a cell's row, column and region.
pub fn lines_and_region(cell: Cell, variant: &Variant) -> CellSet {
    let region = variant.regions().of(cell).unwrap_or_default();
    region | variant.row(cell.row()).cells() | variant.column(cell.column()).cells()
}

fn rule_that_disallows(Candidate { cell, digit }: Candidate, variant: &Variant) -> Option<RuleId> {
    let disallows = |constraint: &Constraint| match *constraint {
        Constraint::Allowed(own, digits) => own == cell && !digits.contains(digit),
        _ => false,
    };
    let constraints = |id| variant.rule(id).constraints(variant.context());
    let mut rules = variant.rules_on(cell).iter().copied();
    rules.find(|&id| constraints(id).iter().any(disallows))
}

fn name(rule: RuleId, variant: &Variant) -> String {
    variant.name(Requirement::Rule(rule))
}

/// What rules have against some of a subject's options, as sentences that each start with a space:
/// " With 8 or 9 in r1c2, the 17 cage would overshoot."
pub fn objections(subject: Subject, reasons: &[Reason], variant: &Variant) -> String {
    let objection = |reason: &Reason| {
        let clause = reason.status.objection(variant)?;
        Some((clause, subject.option_name(reason.candidate)))
    };
    let objections = by_key(reasons.iter().filter_map(objection));
    let sentence = |(clause, options): (String, Vec<String>)| {
        let placement = match subject {
            Subject::Cell(cell) => format!("{} in {}", or(options), cell.name()),
            Subject::House(_, digit) => format!("{digit} in {}", or(options)),
            Subject::Rule(_) => unreachable!("a rule has no options"),
        };
        format!(" With {placement}, {clause}.")
    };
    let kept = objections.into_iter().take(MOST_OBJECTIONS);
    kept.map(sentence).collect()
}

/// Marks the digits that fit the board, but that a rule, an arc or a clause has pruned.
pub fn mark_pruned(reasons: &mut [Reason], prunings: &[Pruning]) {
    for Reason { candidate, status } in reasons {
        let removes =
            |it: &&Pruning| it.cell == candidate.cell && it.digits.contains(candidate.digit);
        match prunings.iter().find(removes).map(|it| it.cause) {
            _ if *status != Status::Fits => {}
            Some(Cause::Rule(rule)) => *status = Status::Pruned { rule },
            Some(Cause::Arc(by)) => *status = Status::Needed { by },
            Some(Cause::Clause(clause)) => *status = Status::Forbidden { clause },
            Some(Cause::Seen) | None => {}
        }
    }
}

/// Marks the digits that fit the board, but are not among `candidates`.
pub fn mark_ruled_out(reasons: &mut [Reason], candidates: &Candidates) {
    for Reason { candidate, status } in reasons {
        if *status == Status::Fits && !candidates[candidate.cell].contains(candidate.digit) {
            *status = Status::RuledOut;
        }
    }
}

/// Where several cells block a digit, names one of `cells`.
pub fn prefer_blockers(reasons: &mut [Reason], board: &Board, cells: CellSet) {
    for Reason { candidate, status } in reasons {
        if let Status::Blocked { by } = status {
            let peers = lines_and_region(candidate.cell, board.variant()) & cells;
            let blockers = board.filling().holding(candidate.digit, peers);
            *by = blockers.first().unwrap_or(*by);
        }
    }
}

/// Marks the digits that have failed in `row`.
pub fn mark_failed(reasons: &mut [Reason], row: &StackRow) {
    for branch in &row.branches {
        let is_about_branch = |reason: &&mut Reason| reason.candidate == branch.candidate;
        if let BranchState::Failed { placed_at, steps } = branch.state
            && let Some(reason) = reasons.iter_mut().find(is_about_branch)
        {
            reason.status = Status::Failed { placed_at, steps };
        }
    }
}
