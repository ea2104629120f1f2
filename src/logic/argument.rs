//! What a step from a variant's rules rests on.

use std::ops::RangeInclusive;

use super::Contradiction;
use super::parts::Ground;
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet};
use crate::constraint::Sum;
use crate::variant::RuleId;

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
    /// Two `partners` of a cell see each other. Each digit that goes would leave both the same one other.
    Crowded {
        partners: CellSet,
        /// The digit that goes, and that other.
        needs: Vec<(Digit, Digit)>,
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
    /// A sandwich's sum takes so many cells. Its ends can only be one of the `pairs`, if those are few.
    SandwichEnds {
        lengths: RangeInclusive<usize>,
        pairs: Vec<CellSet>,
    },
    /// These are the only ways to make a sandwich.
    Sandwiches(Vec<Placing>),
    /// These are the only ways to fill the cells, which may have a `total`.
    Options {
        total: Option<i32>,
        options: Vec<Choice>,
    },
    /// On these `grounds`, no way to fill the cells has the candidates that go. They may have a `sum`.
    Unused {
        sum: Option<Sum>,
        grounds: Vec<Ground>,
    },
    /// Every way to fill the cells has these digits, which can only be in `places`. `sets` are the
    /// ways, if there are few.
    Required {
        digits: DigitSet,
        places: CellSet,
        total: Option<i32>,
        sets: Vec<Choice>,
        /// Or else, how a sum would be missed without the digit.
        excess: Option<Excess>,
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
            Self::Unpaired(_)
            | Self::Crowded { .. }
            | Self::Unused { .. }
            | Self::Blocked { .. } => false,
            Self::SandwichEnds { pairs, .. } => !pairs.is_empty(),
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

/// The positive side of a `sum` is at `least` so much, and its negative side at `most` so much, which is
/// too little to make the total.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excess {
    pub sum: Sum,
    pub least: i32,
    pub most: i32,
}

/// Two cells for the ends of a sandwich, and the sets of digits that can then be between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placing {
    pub ends: CellSet,
    pub between: CellSet,
    pub sets: Vec<DigitSet>,
}

/// Why another candidate is false if one is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clash {
    /// They are in one cell.
    SameCell,
    /// They have one digit, and their cells see each other.
    Sees,
    /// The rule then leaves only these digits for the other's cell.
    Leaves(RuleId, DigitSet),
    /// The rule then puts the other's digit in one of these cells, which all see it.
    Puts(RuleId, CellSet),
    /// The same from the other side: with the other, the rule puts this one's digit in these cells.
    Needs(RuleId, CellSet),
}

impl Clash {
    pub fn rule(self) -> Option<RuleId> {
        match self {
            Self::SameCell | Self::Sees => None,
            Self::Leaves(rule, _) | Self::Puts(rule, _) | Self::Needs(rule, _) => Some(rule),
        }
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
