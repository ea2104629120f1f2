//! What a step from a variant's rules rests on.

use super::Contradiction;
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, House};
use crate::constraint::Sum;
use crate::variant::RuleId;

/// Where a demand on some cells comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// A rule, or a part of one.
    Rule(RuleId),
    /// The sums of some houses and rules, less those of other rules, leave this `sum` of empty cells.
    Balance {
        houses: Vec<House>,
        added: Vec<RuleId>,
        taken: Vec<RuleId>,
        /// The cells of all those rules' sums.
        cells: CellSet,
        sum: Sum,
    },
}

/// How a demand on some empty cells rules candidates out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// These digits can have no partner.
    Unpaired(DigitSet),
    /// The digits of `from` leave only these `partners` for the cells that it is paired with.
    Partners {
        from: Cell,
        digits: DigitSet,
        partners: DigitSet,
    },
    /// Along a thermometer from `from`, whose bound is `digit`, each cell is further the same way.
    Slope {
        from: Candidate,
        is_rising: bool,
        bounds: Vec<Candidate>,
    },
    /// Neighbours take digits from different `sides`, and `from` has the first.
    Alternation {
        from: Cell,
        sides: [DigitSet; 2],
        cells: [CellSet; 2],
    },
    /// The one empty cell of this sum makes it up.
    LastTerm(Sum),
    /// The rest of a sum limits a cell.
    Bound(Bound),
    /// A sandwich's ends can only be one of these pairs of cells.
    Crusts(Vec<CellSet>),
    /// These are the only ways to fill the cells, which may have a `total`.
    Options {
        total: Option<i32>,
        options: Vec<Choice>,
    },
    /// No way to fill the cells has the candidates that go. There are too many ways to list.
    Unused,
    /// Every way to fill the cells has these digits, which can only be in `places`. `sets` are the
    /// ways, if there are few.
    Required {
        digits: DigitSet,
        places: CellSet,
        total: Option<i32>,
        sets: Vec<Choice>,
    },
    /// Some ways to fill the cells leave nothing for something else.
    Blocked {
        blocked: Vec<(Choice, Victim)>,
        left: Vec<Choice>,
        total: Option<i32>,
    },
}

impl Argument {
    /// Whether it tells what its own cells can be, so that with one digit left it can end by placing that.
    pub fn says_what_is_left(&self) -> bool {
        match self {
            Self::Unpaired(_) | Self::Unused | Self::Blocked { .. } => false,
            Self::Required { places, .. } => places.len() == 1,
            _ => true,
        }
    }
}

/// A limit on each of some cells on one side of a sum.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bound {
    /// The sum of the empty cells, with the limited cells' weights positive.
    pub sum: Sum,
    pub cells: CellSet,
    /// Whether the cells are at most `limit`, as opposed to at least.
    pub is_upper: bool,
    /// What the other positive terms add to, at the least for an upper limit.
    pub rest: i32,
    /// What the negative terms' cells add to, at the most for an upper limit.
    pub opposite: i32,
    pub limit: i32,
}

impl Bound {
    /// Whether each cell of the sum counts once.
    pub fn is_plain(&self) -> bool {
        self.sum.terms().iter().all(|&(_, weight)| weight == 1)
    }
}

/// A way to fill some cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    /// Each cell's digit, in reading order.
    Digits(Vec<Digit>),
    /// Their digits, in any order.
    Set(DigitSet),
}

/// What a way to fill some cells would make impossible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Victim {
    /// A cell, or a digit in a house.
    Plain(Contradiction),
    /// These empty cells of a rule.
    Rule(RuleId, CellSet),
}
