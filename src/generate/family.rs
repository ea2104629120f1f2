//! The kinds of board that puzzles can be made for.

use std::fmt;

use super::Unmade;
use crate::board::{Regions, Size};
use crate::rules::{
    AntiKing, AntiKnight, DisjointGroups, ExtraRegion, FallingDiagonal, RisingDiagonal, Rule,
};
use crate::text::capitalised;
use crate::variant::Variant;

/// A rule that the generator knows. It displays as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FamilyRule {
    /// Regions of any shape, which are new for each puzzle.
    Jigsaw,
    /// Both diagonals are houses.
    Diagonals,
    /// The squares between the boxes are houses.
    Windoku,
    /// The cells at one position in every box are a house.
    Disjoint,
    /// Cells a knight's move apart differ.
    AntiKnight,
    /// Cells a king's move apart differ.
    AntiKing,
}

impl FamilyRule {
    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Jigsaw => "jigsaw",
            Self::Diagonals => "diagonals",
            Self::Windoku => "windoku",
            Self::Disjoint => "disjoint",
            Self::AntiKnight => "anti-knight",
            Self::AntiKing => "anti-king",
        }
    }

    /// The rule with this [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Family::RULES.iter().copied().find(|it| it.name() == name)
    }

    /// Its name on a switch.
    pub fn label(self) -> String {
        capitalised(self)
    }

    fn rules(self, size: Size) -> Vec<Rule> {
        match self {
            Self::Jigsaw => Vec::new(),
            Self::Diagonals => vec![RisingDiagonal.into(), FallingDiagonal.into()],
            Self::Windoku => Vec::from_iter(ExtraRegion::windows(size).into_iter().map(Rule::from)),
            Self::Disjoint => vec![DisjointGroups.into()],
            Self::AntiKnight => vec![AntiKnight.into()],
            Self::AntiKing => vec![AntiKing.into()],
        }
    }

    fn bit(self) -> u8 {
        1 << self as u8
    }
}

impl fmt::Display for FamilyRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A size and some rules. The default is classic. It displays as "6x6 jigsaw anti-king".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Family {
    size: Size,
    rules: u8,
}

impl Family {
    /// Every rule that a family can have.
    pub const RULES: &[FamilyRule] = &[
        FamilyRule::Jigsaw,
        FamilyRule::Diagonals,
        FamilyRule::Windoku,
        FamilyRule::Disjoint,
        FamilyRule::AntiKnight,
        FamilyRule::AntiKing,
    ];

    /// The boards of this size with these rules, whose order does not matter.
    pub fn new(size: Size, rules: impl IntoIterator<Item = FamilyRule>) -> Self {
        let rules = rules.into_iter().fold(0, |bits, rule| bits | rule.bit());
        Self { size, rules }
    }

    /// How large its boards are.
    pub fn size(self) -> Size {
        self.size
    }

    /// Its rules, in the order of [`RULES`](Self::RULES).
    pub fn rules(self) -> impl Iterator<Item = FamilyRule> {
        Self::RULES.iter().copied().filter(move |&it| self.has(it))
    }

    /// Whether it has this rule.
    pub fn has(self, rule: FamilyRule) -> bool {
        self.rules & rule.bit() != 0
    }

    /// Whether it is 9x9 with no rule.
    pub fn is_classic(self) -> bool {
        self == Self::default()
    }

    /// Refuses a rule that means nothing on these boards.
    pub(super) fn check(self) -> Result<(), Unmade> {
        let has_boxes = self.size.box_shape().is_some() && !self.has(FamilyRule::Jigsaw);
        if self.has(FamilyRule::Windoku) && ExtraRegion::windows(self.size).is_empty() {
            Err(Unmade::NoWindows(self.size))
        } else if self.has(FamilyRule::Disjoint) && !has_boxes {
            Err(Unmade::NoBoxes(self))
        } else {
            Ok(())
        }
    }

    /// Its rules, on these regions.
    pub(super) fn variant(self, regions: Regions) -> Variant {
        let rules = self.rules().flat_map(|rule| rule.rules(self.size));
        Variant::new(regions, rules.collect()).expect("these rules fit any board")
    }
}

impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.size)?;
        self.rules().try_for_each(|rule| write!(f, " {rule}"))
    }
}
