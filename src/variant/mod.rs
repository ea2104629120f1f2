//! Any Sudoku: a [`Variant`] is its size, regions and rules, and a [`Board`] adds its digits.
//!
//! Classic Sudoku is the variant with nine boxes and no further rule.
//!
//! ```
//! use ninefold::board::{Regions, Size};
//! use ninefold::rules::AntiKnight;
//! use ninefold::{Board, Variant};
//!
//! let size = Size::new(6).unwrap();
//! let variant = Variant::new(Regions::boxes(size), vec![AntiKnight.into()])?;
//! assert_eq!(variant.to_string(), "Anti-knight · 6x6");
//! let board = Board::parse(&variant, &format!("{:.<36}", "..1......1"))?;
//! assert!(board.clashes().is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod conflict;
mod disguise;
mod presentation;
mod spelling;
mod sums;
mod tables;
mod words;

use std::sync::{Arc, OnceLock};

pub use board::Board;
pub use conflict::Conflict;
pub use disguise::Bound;
pub use presentation::Presentation;
pub use spelling::BoardError;
pub use tables::{ConstraintId, Invalid, Requirement, RuleId};

use crate::board::{Cell, CellSet, DigitSet, House, HouseKind, Regions, Size};
use crate::constraint::Constraint;
use crate::rules::{Context, Figure, Rule};
use tables::Tables;

/// A size, regions and rules, with what follows from them. It never changes, and is cheap to clone.
#[derive(Clone)]
pub struct Variant(Arc<Parts>);

// Threads that share a variant change its count all the time, which must not cost them its tables.
#[repr(align(128))]
struct Parts {
    regions: Regions,
    rules: Vec<Rule>,
    presentation: Presentation,
    tables: Tables,
    is_plain: bool,
    figures: OnceLock<Vec<(Option<RuleId>, Figure)>>,
}

impl Variant {
    /// The most rules that a variant may have. Each cage, line and dot is one.
    pub const MOST_RULES: usize = 2_000;

    /// Nine rows, columns and boxes.
    #[inline]
    pub fn classic() -> &'static Self {
        Self::plain(Size::CLASSIC)
    }

    /// Rows, columns, and the usual boxes where the size has them.
    #[inline]
    pub fn plain(size: Size) -> &'static Self {
        static PLAIN: OnceLock<Vec<Variant>> = OnceLock::new();
        let of_each_size = PLAIN.get_or_init(|| {
            let plain = |size| Variant::new(Regions::boxes(size), Vec::new());
            Size::all().flat_map(plain).collect()
        });
        &of_each_size[size.get() - Size::SMALLEST.get()]
    }

    /// The variant with these regions and rules. The order of the rules does not matter.
    ///
    /// # Errors
    /// If a rule does not fit the board, or there are too many.
    pub fn new(regions: Regions, rules: Vec<Rule>) -> Result<Self, Invalid> {
        Self::presented(regions, rules, Presentation::default())
    }

    /// The same, with all else that its setter gave it.
    ///
    /// # Errors
    /// If a rule or a drawing does not fit the board, or there are too many.
    pub fn presented(
        regions: Regions,
        mut rules: Vec<Rule>,
        presentation: Presentation,
    ) -> Result<Self, Invalid> {
        if rules.len() > Self::MOST_RULES {
            return Err(Invalid::TooMany(Self::MOST_RULES, "rules"));
        }
        presentation.validate(regions.size())?;
        rules.sort();
        rules.dedup();
        let tables = Tables::new(Context {
            regions: &regions,
            rules: &rules,
        })?;
        Ok(Self(Arc::new(Parts {
            is_plain: rules.is_empty() && regions == Regions::boxes(regions.size()),
            regions,
            rules,
            presentation,
            tables,
            figures: OnceLock::new(),
        })))
    }

    /// The same regions and presentation, with other rules.
    ///
    /// # Errors
    /// If a rule does not fit the board, or there are too many.
    pub fn with_rules(&self, rules: Vec<Rule>) -> Result<Self, Invalid> {
        Self::presented(self.regions().clone(), rules, self.presentation().clone())
    }

    /// The same regions and rules, presented otherwise.
    ///
    /// # Errors
    /// If a drawing does not fit the board, or there is too much.
    pub fn with_presentation(&self, presentation: Presentation) -> Result<Self, Invalid> {
        Self::presented(self.regions().clone(), self.rules().to_vec(), presentation)
    }

    /// How large the board is.
    #[inline]
    pub fn size(&self) -> Size {
        self.0.regions.size()
    }

    /// Every cell.
    #[inline]
    pub fn cells(&self) -> CellSet {
        self.size().cells()
    }

    /// Every digit.
    #[inline]
    pub fn digits(&self) -> DigitSet {
        self.size().digits()
    }

    /// The boxes or jigsaw pieces.
    pub fn regions(&self) -> &Regions {
        &self.0.regions
    }

    /// The rules beyond rows, columns and regions.
    pub fn rules(&self) -> &[Rule] {
        &self.0.rules
    }

    /// One of the [`rules`](Self::rules).
    pub fn rule(&self, id: RuleId) -> &Rule {
        &self.0.rules[id.index()]
    }

    /// Which of the [`rules`](Self::rules) this is.
    pub fn id_of(&self, rule: &Rule) -> Option<RuleId> {
        self.rules().binary_search(rule).ok().map(RuleId::at)
    }

    /// What the rules' methods want to know of the variant.
    pub fn context(&self) -> Context<'_> {
        Context {
            regions: self.regions(),
            rules: self.rules(),
        }
    }

    /// What the setter gave it besides regions and rules.
    pub fn presentation(&self) -> &Presentation {
        &self.0.presentation
    }

    /// Whether it has the usual boxes and no rule, whatever its presentation.
    #[inline]
    pub fn is_plain(&self) -> bool {
        self.0.is_plain
    }

    /// Whether it is plain and 9x9, whatever its presentation.
    #[inline]
    pub fn is_classic(&self) -> bool {
        self.is_plain() && self.size() == Size::CLASSIC
    }

    /// The rules' figures, each with its rule, and then the setter's drawings.
    pub fn figures(&self) -> &[(Option<RuleId>, Figure)] {
        self.0.figures.get_or_init(|| {
            let of_rules = self.rules().iter().enumerate().flat_map(|(index, rule)| {
                let figures = rule.figures(self.context()).into_iter();
                figures.map(move |figure| (Some(RuleId::at(index)), figure))
            });
            let drawings = self.presentation().drawings.iter();
            let drawings = drawings.map(|figure| (None, figure.clone()));
            of_rules.chain(drawings).collect()
        })
    }

    /// The rows, then the columns, then the regions of the right size, then the houses of rules.
    #[inline]
    pub fn houses(&self) -> &[House] {
        &self.0.tables.houses
    }

    /// The houses that hold a cell, in the order of [`houses`](Self::houses).
    #[inline]
    pub fn houses_of(&self, cell: Cell) -> impl Iterator<Item = House> + Clone {
        let indices = self.0.tables.houses_of[cell].iter();
        indices.map(|&index| self.houses()[usize::from(index)])
    }

    /// The houses of one kind.
    pub fn houses_that_are(&self, kind: HouseKind) -> impl Iterator<Item = House> + Clone {
        let houses = self.houses().iter().copied();
        houses.filter(move |house| house.kind() == kind)
    }

    /// A row, counting from 0.
    #[inline]
    pub fn row(&self, row: usize) -> House {
        self.houses()[..self.size().get()][row]
    }

    /// A column, counting from 0.
    #[inline]
    pub fn column(&self, column: usize) -> House {
        let side = self.size().get();
        self.houses()[side..2 * side][column]
    }

    /// A cell's box or jigsaw piece, if that is a house.
    #[inline]
    pub fn region_of(&self, cell: Cell) -> Option<House> {
        let third = self.houses_of(cell).nth(2);
        third.filter(|house| matches!(house.kind(), HouseKind::Box | HouseKind::Region))
    }

    /// The first house that holds all these cells.
    pub fn shared_house(&self, cells: CellSet) -> Option<House> {
        let mut houses = self.houses_of(cells.first()?);
        houses.find(|house| cells.is_subset(house.cells()))
    }

    /// The cells that cannot hold the same digit as this one: those that share a house or a
    /// [group](Self::groups) with it.
    #[inline]
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.0.tables.peers[cell]
    }

    /// The cells that are peers of every one of these.
    #[inline]
    pub fn common_peers(&self, cells: CellSet) -> CellSet {
        let narrowed = |common, cell| common & self.peers(cell);
        cells.iter().fold(self.cells(), narrowed)
    }

    /// The digits that a cell may hold, whatever the others do.
    #[inline]
    pub fn allowed(&self, cell: Cell) -> DigitSet {
        self.0.tables.allowed[cell]
    }

    /// The groups in which no digit repeats, but which need not hold every digit: cages, cells a
    /// knight's move apart, and regions of the wrong size.
    pub fn groups(&self) -> &[(Requirement, CellSet)] {
        &self.0.tables.groups
    }

    /// What the rules demand beyond houses, peers and allowed digits.
    #[inline]
    pub fn constraints(&self) -> &[(RuleId, Constraint)] {
        &self.0.tables.constraints
    }

    /// One of the [`constraints`](Self::constraints), and its rule.
    #[inline]
    pub fn constraint(&self, id: ConstraintId) -> &(RuleId, Constraint) {
        &self.constraints()[id.index()]
    }

    /// The constraints that are about a cell, in order.
    #[inline]
    pub fn constraints_on(&self, cell: Cell) -> &[ConstraintId] {
        &self.0.tables.constraints_on[cell]
    }

    /// The rules that a cell's digit can break, in order.
    #[inline]
    pub fn rules_on(&self, cell: Cell) -> &[RuleId] {
        &self.0.tables.rules_on[cell]
    }
}

impl Default for Variant {
    fn default() -> Self {
        Self::classic().clone()
    }
}

impl PartialEq for Variant {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
            || (self.regions(), self.rules(), self.presentation())
                == (other.regions(), other.rules(), other.presentation())
    }
}

// A presentation's numbers are all finite.
impl Eq for Variant {}

impl std::hash::Hash for Variant {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.regions().hash(state);
        for rule in self.rules() {
            rule.cells(self.size()).hash(state);
        }
    }
}

impl std::fmt::Debug for Variant {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        std::fmt::Display::fmt(self, f)
    }
}
