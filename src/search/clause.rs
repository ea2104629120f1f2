//! Literals and clauses: a puzzle as a SAT solver sees it, with a variable for each candidate.

use std::fmt;
use std::ops::Not;

use super::Subject;
use crate::board::{Candidate, CellSet};
use crate::text::{and, capitalised};
use crate::variant::Variant;

/// A candidate, or its negation. It displays as "r1c2 is 4" or "r3c7 is not 9".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Literal {
    /// Its variable.
    pub candidate: Candidate,
    /// Whether it says that the cell has the digit.
    pub is_positive: bool,
}

impl Literal {
    pub(super) fn positive(candidate: Candidate) -> Self {
        Self {
            candidate,
            is_positive: true,
        }
    }

    pub(super) fn negative(candidate: Candidate) -> Self {
        !Self::positive(candidate)
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self {
            is_positive: !self.is_positive,
            ..self
        }
    }
}

impl fmt::Display for Literal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Candidate { cell, digit } = self.candidate;
        let not = if self.is_positive { "" } else { "not " };
        write!(f, "{} is {not}{digit}", cell.name())
    }
}

/// Some literals, of which every solution makes at least one true.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clause {
    /// The literals.
    pub literals: Vec<Literal>,
    /// Where it comes from.
    pub origin: Origin,
}

/// Where a clause comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The puzzle: a cell has a digit, a house has a place for a digit, or a rule is met.
    Puzzle(Subject),
    /// A conflict.
    Learned {
        /// The learned clauses count from 1.
        number: u32,
        /// The step that met the conflict.
        step: u64,
    },
}

impl Clause {
    /// What it forbids: "r1c2 is 4 and r3c7 is not 9 cannot both hold". Past `most` literals, the
    /// rest are only counted.
    pub fn in_words(&self, most: usize) -> String {
        let forbidden = self.literals.iter().map(|&literal| (!literal).to_string());
        match self.literals[..] {
            [
                Literal {
                    candidate,
                    is_positive,
                },
            ] => {
                let verb = if is_positive { "must" } else { "cannot" };
                format!("{} {verb} be {}", candidate.cell.name(), candidate.digit)
            }
            [_, _] => format!("{} cannot both hold", and(forbidden)),
            _ if self.literals.len() <= most => format!("{} cannot all hold", and(forbidden)),
            _ => {
                let more = format!("{} more", self.literals.len() + 1 - most);
                let named = and(forbidden.take(most - 1).chain([more]));
                format!("{named} cannot all hold")
            }
        }
    }

    pub(super) fn cells(&self) -> CellSet {
        self.literals.iter().map(|it| it.candidate.cell).collect()
    }
}

impl Origin {
    /// What a sentence calls its clause: "learned clause 7", "the 17 cage".
    pub fn name(self, variant: &Variant) -> String {
        match self {
            Self::Puzzle(Subject::Cell(cell)) => format!("“{} has a digit”", cell.name()),
            Self::Puzzle(Subject::House(house, digit)) => {
                format!("“{} has its {digit}”", capitalised(house))
            }
            Self::Puzzle(rule) => rule.name(variant),
            Self::Learned { number, .. } => format!("learned clause {number}"),
        }
    }

    /// What it means that its clause is false: "nothing fits in r1c2".
    pub fn failure(self, variant: &Variant) -> String {
        match self {
            Self::Puzzle(Subject::Cell(cell)) => format!("nothing fits in {}", cell.name()),
            Self::Puzzle(Subject::House(house, digit)) => {
                format!("the {digit} fits nowhere in {house}")
            }
            _ => format!("{} cannot be met", self.name(variant)),
        }
    }
}
