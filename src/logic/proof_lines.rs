//! A proof as data, which a deduction carries. [`proof`](super::proof) finds, checks and lays out proofs.

use std::sync::Arc;

use super::source::Source;
use super::{Contradiction, Position, Technique};
use crate::board::{Candidate, CellSet, House};

/// The lines that prove a step, and the position that they start from. Clones share both.
#[derive(Clone, Debug)]
pub struct Proof(Arc<Shared>);

#[derive(Debug)]
struct Shared {
    position: Position,
    lines: Vec<Line>,
}

/// One fact. A digit that a line places leaves its cell's peers at once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Line {
    /// This is its cell's one candidate, so it is placed.
    OnlyDigit(Candidate),
    /// This is its digit's one place in the house, so it is placed.
    OnlyPlace(Candidate, House),
    /// One use of locked candidates, a naked or hidden set, or a plain fish rules these out.
    Pattern(Technique, Vec<Candidate>),
    /// With any of these placed, every filling of the clause fails, so they are ruled out.
    Rule(Clause, Vec<Candidate>),
    /// Every filling of the clause fails. This is a dead end too.
    Broken(Clause),
    /// The board cannot be finished. This is the last line of its list.
    DeadEnd(Contradiction),
    /// The case ends in a dead end, so its opposite holds.
    Suppose(Case),
    /// One of the cases holds, so a candidate goes if it is gone in each that has no dead end. They
    /// cover a cell, a digit in a house, or one candidate both ways.
    Cases(Vec<Case>),
}

/// What is demanded of some cells: a cage's, two neighbours on a thermometer, or a box's innies.
///
/// A *filling* gives one of its candidates to each of these cells, and to any other that the source
/// is about, and never the same digit to two peers. It *fails* if it breaks the rule, or misses the sum.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clause {
    /// The rule, or the balance.
    pub source: Source,
    /// The cells that matter. Some may be filled already.
    pub cells: CellSet,
}

impl Clause {
    /// The checker tries at most so many digits in search of one filling.
    pub const MOST_TRIES: u64 = 4_000_000;
}

/// A supposition, and what follows from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// What the supposition is about.
    pub candidate: Candidate,
    /// Whether the candidate is taken as placed, or else as ruled out.
    pub holds: bool,
    /// What follows.
    pub lines: Vec<Line>,
}

impl Proof {
    pub(super) fn new(position: &Position, lines: Vec<Line>) -> Self {
        let position = position.clone();
        Self(Arc::new(Shared { position, lines }))
    }

    /// The board and its candidates before the first line.
    pub fn position(&self) -> &Position {
        &self.0.position
    }

    /// The outermost list.
    pub fn lines(&self) -> &[Line] {
        &self.0.lines
    }

    /// How many lines and cases it has, at all depths.
    pub fn length(&self) -> usize {
        length(self.lines())
    }

    /// The most suppositions that are in force at once.
    pub fn depth(&self) -> usize {
        depth(self.lines())
    }
}

impl PartialEq for Proof {
    fn eq(&self, other: &Self) -> bool {
        self.lines() == other.lines()
            && self.position().grid() == other.position().grid()
            && self.position().candidates() == other.position().candidates()
    }
}

impl Eq for Proof {}

impl Line {
    /// The cases that this line opens: one for a supposition, and none for a plain fact.
    pub fn cases(&self) -> &[Case] {
        match self {
            Self::Suppose(case) => std::slice::from_ref(case),
            Self::Cases(cases) => cases,
            _ => &[],
        }
    }

    /// Whether it says that the board cannot be finished.
    pub fn is_dead_end(&self) -> bool {
        matches!(self, Self::DeadEnd(_) | Self::Broken(_))
    }

    /// The digit that this line places, if it is a single.
    pub fn single(&self) -> Option<Candidate> {
        match *self {
            Self::OnlyDigit(candidate) | Self::OnlyPlace(candidate, _) => Some(candidate),
            _ => None,
        }
    }
}

impl Case {
    /// The case that `candidate` is its cell's digit.
    pub fn placing(candidate: Candidate, lines: Vec<Line>) -> Self {
        Self {
            candidate,
            holds: true,
            lines,
        }
    }

    /// The case that `candidate` is not its cell's digit.
    pub fn removing(candidate: Candidate, lines: Vec<Line>) -> Self {
        Self {
            candidate,
            holds: false,
            lines,
        }
    }

    /// Whether the case finishes in a dead end, or in a broken rule.
    pub fn fails(&self) -> bool {
        self.lines.last().is_some_and(Line::is_dead_end)
    }

    /// The cell or house where the case finishes in a dead end, if it does.
    pub fn dead_end(&self) -> Option<Contradiction> {
        match self.lines.last() {
            Some(&Line::DeadEnd(contradiction)) => Some(contradiction),
            _ => None,
        }
    }
}

fn length(lines: &[Line]) -> usize {
    let of_line = |line: &Line| match line {
        Line::Suppose(case) => 1 + length(&case.lines),
        Line::Cases(cases) => {
            let inside: usize = cases.iter().map(|case| length(&case.lines)).sum();
            1 + cases.len() + inside
        }
        _ => 1,
    };
    lines.iter().map(of_line).sum()
}

fn depth(lines: &[Line]) -> usize {
    let cases = lines.iter().flat_map(Line::cases);
    cases.map(|case| 1 + depth(&case.lines)).max().unwrap_or(0)
}
