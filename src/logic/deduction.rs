use super::{Rating, Technique};
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, House};

/// One step of reasoning. It displays as its reason, in plain sentences.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deduction {
    /// The technique that found it.
    pub technique: Technique,
    /// How hard it is to see.
    pub rating: Rating,
    /// The digit that it writes, if any.
    pub placement: Option<Candidate>,
    /// The candidates that it rules out, in reading order.
    pub eliminations: Vec<Candidate>,
    pub(super) pattern: Pattern,
    /// The digits on the board before this step.
    pub(super) grid: Grid,
}

/// What a deduction rests on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// The only place for a digit in a house.
    OnlyPlace(Candidate, House),
    /// The only digit for a cell.
    OnlyDigit(Candidate),
    /// All of a digit's places in `base` lie in `cover`.
    Locked {
        digit: Digit,
        base: House,
        cover: House,
        cells: CellSet,
    },
    /// As many cells as digits, which hold nothing else.
    Naked(Group),
    /// As many digits as cells, which fit nowhere else.
    Hidden(Group),
    /// But for the `fins`, a digit's places in the `base` lines lie in as many `cover` lines.
    Fish {
        digit: Digit,
        base: Vec<House>,
        cover: Vec<House>,
        body: CellSet,
        fins: CellSet,
    },
    /// If the first node is false, the second is true, the third false, and so on to a true last one.
    Chain(Vec<Node>),
    /// Whatever the pivot holds, `digit` is in it or in a pincer. Each pincer has its other digit.
    Wing {
        pivot: Cell,
        pivot_digits: DigitSet,
        pincers: [Candidate; 2],
        digit: Digit,
    },
    /// Two groups with one digit more than cells, which cannot both hold a digit of `links`.
    AlmostLocked {
        groups: [Group; 2],
        links: DigitSet,
        marks: Vec<Candidate>,
    },
    /// Four cells that must not end up holding just two digits.
    Rectangle {
        corners: CellSet,
        digits: DigitSet,
        escape: Escape,
    },
    /// The one candidate that keeps every open cell from having exactly two.
    Grave(Candidate),
    /// An assumption, and how it leads to a cell or house with nothing left.
    Contradiction { branch: Branch, end: DeadEnd },
    /// Cases of which one must hold, and which all lead to the same result.
    Cases {
        house: Option<House>,
        branches: Vec<Branch>,
    },
    /// No reason: the digit is taken from a solution.
    Trial {
        choice: Candidate,
        options: DigitSet,
        unique: bool,
    },
}

/// Some cells of a house, and the digits in play there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    pub house: House,
    pub cells: CellSet,
    pub digits: DigitSet,
}

/// The claim that one of these cells holds this digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    pub digit: Digit,
    pub cells: CellSet,
}

impl From<Candidate> for Node {
    fn from(at: Candidate) -> Self {
        Self {
            digit: at.digit,
            cells: CellSet::only(at.cell),
        }
    }
}

/// How a unique rectangle avoids its second solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Escape {
    /// One corner has other candidates.
    Corner(Cell),
    /// Two corners have the same one other candidate.
    Extra(CellSet, Digit),
    /// Two corners' other candidates make a naked set with this group.
    Subset(CellSet, Group),
    /// Two corners are the only places in a house for one of the two digits.
    Locked(CellSet, House, Digit),
}

/// The claim that a candidate is, or is not, its cell's digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub at: Candidate,
    pub holds: bool,
}

/// An assumption, and the steps that follow from it as (cause, effect), causes first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Branch {
    pub assumption: Claim,
    pub links: Vec<(Claim, Claim)>,
}

/// Where an assumption breaks down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeadEnd {
    Gap(super::Gap),
    /// It leads to its own opposite.
    Reversal,
}
