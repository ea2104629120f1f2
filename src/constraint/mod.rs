//! The few kinds of constraint that every rule is made of. Only these have solving code.
//!
//! They work on *domains*: [`Candidates`] in which a filled cell has its own digit. Pruning takes out
//! digits that cannot meet the constraint, and may leave others that cannot either. But once each cell
//! has one digit, it fails exactly if the constraint does. So one that took digits out must be tried again.

mod contains;
mod narrowing;
mod pair;
mod skyline;
mod sum;
mod why;

pub use contains::Contains;
pub use narrowing::Unmet;
pub use pair::Pair;
pub use skyline::Skyline;
pub use sum::{Sum, digit_sets};
pub use why::Why;

use crate::board::{Candidates, Cell, CellSet, DigitSet, HouseKind, Size};
use narrowing::Narrowing;

/// A demand on some cells' digits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Constraint {
    /// The cells hold each digit once.
    House(HouseKind, CellSet),
    /// No digit repeats.
    Different(CellSet),
    /// The cell holds one of these digits.
    Allowed(Cell, DigitSet),
    /// Two cells' digits go together.
    Pair(Pair),
    /// Digits, each with a weight, add to a total.
    Sum(Sum),
    /// Certain digits are among the cells.
    Contains(Contains),
    /// So many digits are higher than all before them.
    Skyline(Skyline),
    /// In one of the cases, every constraint holds.
    OneOf(Vec<Vec<Constraint>>),
}

impl Constraint {
    /// No digit repeats in these cells, which are a house if there are as many as digits.
    pub fn distinct(kind: HouseKind, cells: CellSet, size: Size) -> Self {
        if cells.len() == size.get() {
            Self::House(kind, cells)
        } else {
            Self::Different(cells)
        }
    }

    /// The cell holds this value.
    pub fn equals(cell: Cell, value: i32) -> Self {
        Self::Allowed(cell, DigitSet::within(value..=value))
    }

    /// The values of two cells go together if `holds` says so. The two may be one cell.
    pub fn pair(cells: [Cell; 2], size: Size, holds: impl Fn(i32, i32) -> bool) -> Self {
        if cells[0] == cells[1] {
            let with_itself = size.digits().filter(|it| holds(it.value(), it.value()));
            Self::Allowed(cells[0], with_itself)
        } else {
            Self::Pair(Pair::new(cells, size, holds))
        }
    }

    /// The cells add to `total`. One that is named twice counts twice.
    pub fn sum(cells: impl IntoIterator<Item = Cell>, total: i32) -> Self {
        Self::Sum(Sum::new(cells.into_iter().map(|cell| (cell, 1)), total))
    }

    /// The cells that it is about.
    pub fn cells(&self) -> CellSet {
        match self {
            Self::House(_, cells) | Self::Different(cells) => *cells,
            Self::Allowed(cell, _) => CellSet::only(*cell),
            Self::Pair(pair) => pair.cells.into_iter().collect(),
            Self::Sum(sum) => sum.cells(),
            Self::Contains(contains) => contains.cells,
            Self::Skyline(skyline) => skyline.cells.iter().copied().collect(),
            Self::OneOf(cases) => cases.iter().flatten().map(Self::cells).collect(),
        }
    }

    /// How long pruning takes, in steps of a few nanoseconds.
    pub(crate) fn cost(&self) -> usize {
        match self {
            Self::House(_, cells) | Self::Different(cells) => cells.len().pow(2),
            Self::Allowed(..) => 1,
            Self::Pair(_) => 8,
            Self::Sum(sum) => sum.cost(),
            Self::Contains(contains) => (2 + contains.digits.len()) * contains.cells.len(),
            Self::Skyline(skyline) => skyline.cells.len().pow(2),
            Self::OneOf(cases) => {
                let parts: usize = cases.iter().flatten().map(Self::cost).sum();
                parts / 4 + cases.len()
            }
        }
    }

    /// Takes out of `domains` digits that cannot meet it, and returns the cells that lost some.
    ///
    /// # Errors
    /// If it cannot be met. Some digits may have been taken out by then.
    pub fn prune(&self, domains: &mut Candidates) -> Result<CellSet, Unmet> {
        let mut narrowing = Narrowing::of(domains);
        self.narrow(&mut narrowing)?;
        Ok(narrowing.changed())
    }

    fn narrow(&self, domains: &mut Narrowing) -> Result<(), Unmet> {
        match self {
            Self::House(_, cells) | Self::Different(cells) => different(*cells, domains),
            Self::Allowed(cell, digits) => domains.keep(*cell, *digits),
            Self::Pair(pair) => pair.narrow(domains),
            Self::Sum(sum) => sum.narrow(domains),
            Self::Contains(contains) => contains.narrow(domains),
            Self::Skyline(skyline) => skyline.narrow(domains),
            Self::OneOf(cases) => one_of(cases, domains),
        }
    }

    /// Why pruning `before` takes `removed` out of `cell`. With no cell, why it fails.
    pub fn explain(
        &self,
        removed: Option<(Cell, DigitSet)>,
        before: &Candidates,
        size: Size,
    ) -> Why {
        Why::find(self.cells(), before, size, |mut domains| {
            self.prune(&mut domains).is_err()
                || removed.is_some_and(|(cell, digits)| !domains[cell].meets(digits))
        })
    }
}

/// A cell's only digit leaves the others.
fn different(cells: CellSet, domains: &mut Narrowing) -> Result<(), Unmet> {
    for cell in cells {
        if let Some(digit) = domains[cell].single() {
            for other in cells.without(cell) {
                domains.keep(other, domains[other].without(digit))?;
            }
        }
    }
    Ok(())
}

/// A digit stays if some case keeps it.
fn one_of(cases: &[Vec<Constraint>], domains: &mut Narrowing) -> Result<(), Unmet> {
    // Each cell that every case so far has narrowed, and all that they left it.
    let mut narrowed: Option<CellSet> = None;
    let mut kept = Candidates::EMPTY;
    let mut trial = domains.copy();
    for case in cases {
        let is_barred = |it: &_| matches!(*it, Constraint::Allowed(cell, digits) if !domains[cell].meets(digits));
        if case.iter().any(is_barred) {
            continue;
        }
        let mut narrowing = Narrowing::of(&mut trial);
        let is_met = case.iter().all(|it| it.narrow(&mut narrowing).is_ok());
        let changed = narrowing.changed();
        if is_met {
            let still = narrowed
                .map_or(changed, |narrowed| narrowed & changed)
                .filter(|cell| {
                    kept[cell] |= trial[cell];
                    kept[cell] != domains[cell]
                });
            if still.is_empty() {
                return Ok(());
            }
            narrowed = Some(still);
        }
        changed.iter().for_each(|cell| trial[cell] = domains[cell]);
    }
    let mut narrowed = narrowed.ok_or(Unmet)?.iter();
    narrowed.try_for_each(|cell| domains.keep(cell, kept[cell]))
}
