//! The steps that a sound solver does not take.

use std::fmt;

use crate::board::{Candidate, Cell, CellSet, Digit};
use crate::text::a_digit;

/// What is wrong with a step of a trace. It displays as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It wrote a digit that the cell's row, column or box already has.
    Clash {
        /// What it wrote.
        placement: Candidate,
        /// The first other cell with that digit, in reading order.
        with: Cell,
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
    /// The line after it, the trace's last, is malformed and has no line end, so it was left out.
    LastLineCut,
}

impl Fault {
    /// The cells to mark.
    pub fn cells(&self) -> CellSet {
        match *self {
            Self::Clash { placement, with } => CellSet::only(placement.cell).with(with),
            Self::ClueChanged { clue, .. } => CellSet::only(clue.cell),
            Self::RightDigitTakenBack(placement) | Self::SolutionTakenBack(placement) => {
                CellSet::only(placement.cell)
            }
            Self::LastLineCut => CellSet::EMPTY,
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Clash { placement, with } => {
                let Some(house) = placement.cell.shared_house(with) else {
                    return write!(f, "The {placement} clashes with {with}.");
                };
                let digit = a_digit(placement.digit);
                write!(
                    f,
                    "The {placement} clashes: {house} already has {digit}, in {with}."
                )
            }
            Self::SolutionTakenBack(placement) => write!(
                f,
                "The board was solved, yet the solver took back the {placement}. Unless it counts solutions, it has lost a “return true”."
            ),
            Self::ClueChanged { clue, to: None } => {
                write!(f, "The {clue} is a clue, and the solver erased it.")
            }
            Self::ClueChanged {
                clue,
                to: Some(digit),
            } => {
                let digit = a_digit(digit);
                write!(
                    f,
                    "The {clue} is a clue, and the solver overwrote it with {digit}."
                )
            }
            Self::RightDigitTakenBack(placement) => write!(
                f,
                "The solver gave up the {placement}, though the whole board agreed with the only solution."
            ),
            Self::LastLineCut => f.write_str(
                "The last line is not a whole step, and was left out. The solver may have crashed before it wrote the rest.",
            ),
        }
    }
}
