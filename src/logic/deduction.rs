//! A step of reasoning as data: what it does, and the pattern that it rests on.

use super::argument::{Argument, Clash};
use super::proof_lines::{Case, Proof};
use super::source::Source;
use super::{Contradiction, Position, Rating, Technique};
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, House, HouseKind};
use crate::variant::Board;

/// One step of reasoning. It displays as its reason, in plain sentences.
#[derive(Clone, Debug, PartialEq, Eq)]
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
    pub(super) grid: Board,
    pub(super) proof: Option<Proof>,
}

impl Deduction {
    /// The lines that prove it, if it is Nishio, a forcing chain or a proof by cases.
    pub fn proof(&self) -> Option<&Proof> {
        self.proof.as_ref()
    }

    /// What it adds to the length of a solution: its proof's lines, nothing for a single, and one
    /// for any other step.
    pub fn length(&self) -> usize {
        match (&self.proof, &self.pattern) {
            (Some(proof), _) => proof.length(),
            (None, Pattern::HiddenSingle(..) | Pattern::NakedSingle(_)) => 0,
            (None, _) => 1,
        }
    }
}

impl Position {
    /// Makes a deduction's placement and eliminations.
    pub fn apply(&mut self, deduction: &Deduction) {
        for &candidate in &deduction.eliminations {
            self.eliminate(candidate);
        }
        if let Some(placement) = deduction.placement {
            self.place(placement);
        }
    }
}

/// What a deduction rests on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// The only place for a digit in a house. A full house is one too.
    HiddenSingle(Candidate, House),
    /// The only digit for a cell.
    NakedSingle(Candidate),
    /// All of a digit's places in `base`, the `cells`, lie in `cover`.
    LockedCandidates {
        digit: Digit,
        base: House,
        cover: House,
        cells: CellSet,
    },
    /// As many cells as digits, which hold nothing else.
    NakedSubset(Subset),
    /// As many digits as cells, which fit nowhere else.
    HiddenSubset(Subset),
    /// A digit's places in the `base` lines are the `body`, which lies in as many `cover` lines, and
    /// the `fins`, which do not.
    Fish {
        digit: Digit,
        base: Vec<House>,
        cover: Vec<House>,
        body: CellSet,
        fins: CellSet,
    },
    /// If the first node is false, the second is true, the third false, and so on to a true last one.
    Chain(Vec<Node>),
    /// A chain that may have groups, or close into a loop.
    GroupedChain {
        nodes: Vec<Node>,
        /// For each strong link, the almost locked set that makes it, if one does.
        sets: Vec<Option<Subset>>,
        is_loop: bool,
    },
    /// Cells of two colours, for one digit or for a remote pair's two.
    Colouring { digits: DigitSet, kind: Colouring },
    /// The `centre`, whose candidates are `digits`, holds the link of one of the petals.
    Petals {
        centre: CellSet,
        digits: DigitSet,
        petals: Vec<Petal>,
    },
    /// The `core` and each wing hold that wing's digits in its house.
    SueDeCoq { core: CellSet, wings: [Subset; 2] },
    /// Whatever the pivot holds, `digit` is in it or in a pincer.
    Wing {
        pivot: Cell,
        pivot_digits: DigitSet,
        /// Each pincer's cell, with its candidate other than `digit`.
        pincers: [Candidate; 2],
        digit: Digit,
    },
    /// Two sets that each have one digit more than cells.
    AlmostLockedSets {
        sets: [Subset; 2],
        /// The restricted commons: the digits that the sets cannot both hold.
        restricted: DigitSet,
        /// The sets' candidates for those digits, and for the digits that are ruled out.
        marks: Vec<Candidate>,
    },
    /// Four cells that must not end up holding just two digits.
    UniqueRectangle {
        corners: CellSet,
        digits: DigitSet,
        kind: RectangleType,
    },
    /// The one candidate that keeps every open cell from having exactly two.
    BugPlusOne(Candidate),
    /// An assumption, and how it breaks down.
    Contradiction { branch: Branch, end: DeadEnd },
    /// Cases of which one must hold, and which all lead to the same result. They are a digit's places
    /// in `house` or, without one, they are about one cell.
    Cases {
        house: Option<House>,
        branches: Vec<Branch>,
    },
    /// A demand on some empty `cells` cannot be met with the candidates that go.
    Demand {
        source: Source,
        cells: CellSet,
        argument: Box<Argument>,
        /// The candidates that are left in the cells that lose some.
        left: Vec<Candidate>,
    },
    /// Some lines and as many regions hold the same digits, so the cells that only one side has do too.
    Leftovers {
        lines: Vec<House>,
        regions: Vec<House>,
        sides: [CellSet; 2],
        /// Whether the first side needs digits, as opposed to having no room for them.
        is_needed: bool,
        digits: DigitSet,
    },
    /// One of the `cases` holds, and each rules out the same.
    /// They are a digit's places in `house` or, without one, a cell's digits.
    SeenByAll {
        house: Option<House>,
        cases: Vec<(Candidate, Clash)>,
    },
    /// A chain in which a true node may rule out the next by a rule.
    RuledChain {
        nodes: Vec<Node>,
        /// What makes each weak link.
        links: Vec<Clash>,
        /// How each end rules the targets out.
        ends: Vec<(Candidate, Clash)>,
    },
    /// A candidate that the step's proof refutes.
    Refuted(Candidate),
    /// No reason: of a cell's `options`, the `choice` is taken from a solution.
    Trial {
        choice: Candidate,
        options: DigitSet,
        /// Whether the puzzle has one solution, and no proof of it was found.
        is_unique: bool,
    },
}

/// Some cells of a house, and the digits in play there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Subset {
    pub house: House,
    pub cells: CellSet,
    pub digits: DigitSet,
}

/// Two sets of cells, of which exactly one is true throughout.
pub type Colours = [CellSet; 2];

/// What colours show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colouring {
    /// Other cells see both.
    Trap(Colours),
    /// The first colour sees itself.
    Wrap(Colours),
    /// The first colour of one cluster sees both of another.
    SeesBoth(Colours, Colours),
    /// The first colours of two clusters see each other.
    Bridge(Colours, Colours),
    /// Each colour holds one of two digits.
    RemotePair(Colours),
}

/// An almost locked set, which loses `link` if a centre holds that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Petal {
    pub link: Digit,
    pub set: Subset,
}

/// A node of a chain, which is true if one of these cells holds this digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    pub digit: Digit,
    pub cells: CellSet,
}

impl Node {
    /// The true and the false end of each weak link of a chain that has no groups.
    pub fn weak_links(nodes: &[Self]) -> impl Iterator<Item = [Candidate; 2]> {
        let only = |node: Self| Some(Candidate::new(node.cells.single()?, node.digit));
        let (links, _) = nodes[1..].as_chunks();
        links
            .iter()
            .filter_map(move |&[on, off]| Some([only(on)?, only(off)?]))
    }
}

impl From<Candidate> for Node {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self {
            digit,
            cells: CellSet::only(cell),
        }
    }
}

/// How a unique rectangle avoids its second solution. Its *roof* is the corners that have
/// candidates besides its two digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RectangleType {
    /// The roof is one corner.
    One { roof: Cell },
    /// The corners of the roof have the same one extra candidate. If two are opposite, it is type 5.
    Two { roof: CellSet, extra: Digit },
    /// The roof's extra candidates make a naked subset with other cells.
    Three { roof: CellSet, subset: Subset },
    /// The roof has a house's only places for one of the two digits.
    Four {
        roof: CellSet,
        house: House,
        locked: Digit,
    },
    /// The roof is a diagonal, and in both lines of a kind `locked` must be in a corner.
    Six {
        roof: CellSet,
        line: HouseKind,
        locked: Digit,
    },
    /// In the row and the column of this corner, `locked` must be in a corner.
    Hidden { corner: Cell, locked: Digit },
    /// The roof is the empty corners, and the others were found. Two have the same one `extra`.
    Avoidable { roof: CellSet, extra: Option<Digit> },
}

/// The claim that a candidate is, or is not, its cell's digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub candidate: Candidate,
    pub holds: bool,
}

impl Claim {
    /// That the candidate is true.
    pub fn on(candidate: Candidate) -> Self {
        Self {
            candidate,
            holds: true,
        }
    }

    /// That the candidate is false.
    pub fn off(candidate: Candidate) -> Self {
        Self {
            candidate,
            holds: false,
        }
    }

    /// What a case supposes.
    pub fn of(case: &Case) -> Self {
        Self {
            candidate: case.candidate,
            holds: case.holds,
        }
    }

    pub fn opposite(self) -> Self {
        Self {
            holds: !self.holds,
            ..self
        }
    }
}

/// An assumption, and what follows from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Branch {
    pub assumption: Claim,
    /// The steps, each after those that it rests on. An effect has a link from each of its causes.
    pub links: Vec<Link>,
}

/// One claim that helps to prove another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub cause: Claim,
    pub effect: Claim,
}

/// Where an assumption breaks down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeadEnd {
    /// It leaves a cell with no digit, or a house with no place for one.
    Contradiction(Contradiction),
    /// It leads to its own opposite.
    Reversal,
}
