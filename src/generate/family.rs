//! The kinds of board that puzzles can be made for.

use std::fmt;

use crate::board::{Regions, Size};
use crate::rules::{
    AntiKing, AntiKnight, DisjointGroups, ExtraRegion, FallingDiagonal, RisingDiagonal, Rule,
};
use crate::text::capitalised;
use crate::variant::Variant;

/// A rule that the generator knows. It displays as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
    /// Cages, with their sums.
    Killer,
    /// Lines along which digits rise.
    Thermo,
    /// Lines that add to the digit in their circle.
    Arrow,
    /// Dots between digits that are consecutive, or of which one is double the other.
    Kropki,
    /// Letters between digits that add to 10 or 5.
    Xv,
    /// Lines along which neighbours are far apart.
    Whispers,
    /// Lines of consecutive digits, in any order.
    Renban,
    /// The sums between the lowest digit and the highest, in rows and columns.
    Sandwich,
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
            Self::Killer => "killer",
            Self::Thermo => "thermo",
            Self::Arrow => "arrow",
            Self::Kropki => "kropki",
            Self::Xv => "xv",
            Self::Whispers => "whispers",
            Self::Renban => "renban",
            Self::Sandwich => "sandwich",
        }
    }

    /// The rule with this [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Family::RULES.iter().copied().find(|it| it.name() == name)
    }

    /// Its name on a switch.
    pub fn label(self) -> String {
        match self {
            Self::Xv => "XV".into(),
            _ => capitalised(self),
        }
    }

    /// Whether it is drawn to suit each solution, and stands in for given digits.
    pub(super) fn is_mark(self) -> bool {
        self >= Self::Killer
    }

    /// What it adds to every board alike.
    fn rules(self, size: Size) -> Vec<Rule> {
        match self {
            Self::Diagonals => vec![RisingDiagonal.into(), FallingDiagonal.into()],
            Self::Windoku => Vec::from_iter(ExtraRegion::windows(size).into_iter().map(Rule::from)),
            Self::Disjoint => vec![DisjointGroups.into()],
            Self::AntiKnight => vec![AntiKnight.into()],
            Self::AntiKing => vec![AntiKing.into()],
            _ => Vec::new(),
        }
    }

    fn bit(self) -> u16 {
        1 << self as u16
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
    rules: u16,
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
        FamilyRule::Killer,
        FamilyRule::Thermo,
        FamilyRule::Arrow,
        FamilyRule::Kropki,
        FamilyRule::Xv,
        FamilyRule::Whispers,
        FamilyRule::Renban,
        FamilyRule::Sandwich,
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

    /// Whether its puzzles have cages, lines or the like, and so need few given digits.
    pub fn has_marks(self) -> bool {
        self.rules().any(FamilyRule::is_mark)
    }

    /// Whether it is 9x9 with no rule.
    pub fn is_classic(self) -> bool {
        self == Self::default()
    }

    /// Its rules but the marks, on these regions.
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
