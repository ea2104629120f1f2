//! The steps that a sound solver does not take.

use crate::board::{Candidate, Cell, CellSet, Digit};
use crate::text::{a_digit, grouped};
use crate::variant::{RuleId, Variant};

/// What is wrong with a step of a trace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It wrote a digit that the cell's row, column or region already has.
    Clash {
        /// What it wrote.
        placement: Candidate,
        /// The first other cell with that digit, in reading order.
        with: Cell,
    },
    /// It wrote a digit that breaks a rule.
    Breaks {
        /// What it wrote.
        placement: Candidate,
        /// The first such rule.
        rule: RuleId,
        /// The other digits that it breaks the rule with.
        with: CellSet,
        /// What the rule would do, as in "the 17 cage would *overshoot*".
        how: &'static str,
    },
    /// It overwrote or erased a clue.
    ClueChanged {
        /// The clue.
        clue: Candidate,
        /// The digit in its place, if any.
        to: Option<Digit>,
    },
    /// It took back or overwrote this digit, though the whole board agreed with the only solution.
    RightDigitTakenBack(Candidate),
    /// It took back or overwrote this digit of the only solution, which was complete. The right
    /// digits that it takes back after that are no further fault.
    SolutionTakenBack(Candidate),
    /// It took back or overwrote a digit, and wrote the next with a candidate still missing that it
    /// had reported as removed after that digit.
    NotRestored {
        /// What it took back.
        placement: Candidate,
        /// The first such candidate, in reading order.
        lost: Candidate,
        /// How many more there are.
        others: u16,
    },
    /// The line after it, the trace's last, is malformed and has no line end, so it was left out.
    LastLineCut,
}

impl Fault {
    /// Its kind's name for programs, such as `clash`.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Clash { .. } => "clash",
            Self::Breaks { .. } => "breaks-rule",
            Self::ClueChanged { .. } => "clue-changed",
            Self::RightDigitTakenBack(_) => "right-digit-taken-back",
            Self::SolutionTakenBack(_) => "solution-taken-back",
            Self::NotRestored { .. } => "not-restored",
            Self::LastLineCut => "cut-short",
        }
    }

    /// The cells to mark.
    pub fn cells(&self) -> CellSet {
        match *self {
            Self::Clash { placement, with } => CellSet::only(placement.cell).with(with),
            Self::Breaks {
                placement, with, ..
            } => with.with(placement.cell),
            Self::ClueChanged { clue, .. } => CellSet::only(clue.cell),
            Self::RightDigitTakenBack(placement) | Self::SolutionTakenBack(placement) => {
                CellSet::only(placement.cell)
            }
            Self::NotRestored { lost, .. } => CellSet::only(lost.cell),
            Self::LastLineCut => CellSet::EMPTY,
        }
    }

    /// What is wrong, in words.
    pub fn sentence(&self, variant: &Variant) -> String {
        match *self {
            Self::Clash { placement, with } => {
                let Some(house) = variant.between(placement.cell, with) else {
                    return format!("The {placement} clashes with {with}.");
                };
                let (house, digit) = (variant.name(house), a_digit(placement.digit));
                format!("The {placement} clashes: {house} already has {digit}, in {with}.")
            }
            Self::Breaks {
                placement,
                rule,
                how,
                ..
            } => {
                let rule = variant.full_name(rule);
                format!("The {placement} cannot stand: {rule} would {how}.")
            }
            Self::SolutionTakenBack(placement) => format!(
                "The board was solved, yet the solver took back the {placement}. Unless it counts solutions, it has lost a `return true`."
            ),
            Self::ClueChanged { clue, to: None } => {
                format!("The {clue} is a clue, and the solver erased it.")
            }
            Self::ClueChanged {
                clue,
                to: Some(digit),
            } => {
                let digit = a_digit(digit);
                format!("The {clue} is a clue, and the solver overwrote it with {digit}.")
            }
            Self::RightDigitTakenBack(placement) => format!(
                "The solver gave up the {placement}, though the whole board agreed with the only solution."
            ),
            Self::NotRestored {
                placement,
                lost: Candidate { cell, digit },
                others,
            } => {
                let more = match others {
                    0 => String::new(),
                    _ => format!(", nor {} more", grouped(others.into())),
                };
                format!(
                    "The solver took back the {placement}, and did not restore the candidate {digit} that it had removed from {cell}{more}."
                )
            }
            Self::LastLineCut => String::from(
                "The last line is not a whole step, and was left out. The solver may have crashed before it wrote the rest.",
            ),
        }
    }
}
