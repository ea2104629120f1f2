//! Clones.

use serde::{Deserialize, Serialize};

use super::parts::{Breach, Figure, Point, Relation, Tint, Unfit, letter, with_other};
use super::{Context, Kind, Rule};
use crate::board::{Cell, CellSet, Filling, Size};
use crate::constraint::Constraint;

/// Two groups of cells hold the same digits, cell for cell.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Clones {
    /// The first group.
    pub cells: Vec<Cell>,
    /// The cell that matches each of those.
    #[serde(rename = "cloneCells")]
    pub copies: Vec<Cell>,
}

impl Clones {
    fn pairs(&self) -> impl Iterator<Item = [Cell; 2]> {
        self.cells
            .iter()
            .zip(&self.copies)
            .map(|(&cell, &copy)| [cell, copy])
    }

    /// Whether the copy is the first group moved, but not turned, and plainly apart from it.
    fn is_shifted(&self) -> bool {
        let shift = |[cell, copy]: [Cell; 2]| {
            let (from, to) = (Point::of(cell), Point::of(copy));
            (to.x - from.x, to.y - from.y)
        };
        let first = self.pairs().next().map(shift);
        let touches = |cell: &Cell| {
            let mut neighbours = Size::LARGEST.neighbours(*cell);
            neighbours.any(|other| self.copies.contains(&other))
        };
        self.pairs().all(|pair| Some(shift(pair)) == first) && !self.cells.iter().any(touches)
    }

    fn relation() -> Relation<impl Fn(i32, i32) -> bool> {
        Relation::new("differ from its copy", |a, b| a == b)
    }
}

impl Kind for Clones {
    fn title(&self, _: Size) -> &'static str {
        "Clones"
    }

    fn name(&self, _: Size) -> String {
        "the clone".into()
    }

    fn meaning(&self, _: Size) -> String {
        if self.is_shifted() {
            "Shaded areas with the same small letter hold the same digits in the same places."
                .into()
        } else {
            "Shaded cells with the same small letter and number hold the same digit.".into()
        }
    }

    fn demand(&self, _: Size) -> String {
        "It holds the same digits as its copy, in the same places.".into()
    }

    fn seen_from(&self, cell: Cell, size: Size) -> String {
        match self.pairs().find(|pair| pair.contains(&cell)) {
            Some(pair) => with_other(&self.name(size), pair, cell),
            None => self.name(size),
        }
    }

    fn cells(&self, _: Size) -> CellSet {
        self.cells.iter().chain(&self.copies).copied().collect()
    }

    fn validate(&self, size: Size) -> Result<(), Unfit> {
        Unfit::Malformed("has more cells than the board")
            .unless(self.cells.len().max(self.copies.len()) <= size.cell_count())?;
        Unfit::Blank.unless(self.pairs().next().is_some())
    }

    fn breach(&self, filling: &Filling, at: Cell, _: Context) -> Option<Breach> {
        Self::relation().breach(self.pairs(), filling, at)
    }

    fn constraints(&self, context: Context) -> Vec<Constraint> {
        Self::relation().constraints(self.pairs(), context.size())
    }

    fn figures(&self, context: Context) -> Vec<Figure> {
        let size = context.size();
        let earlier = context
            .before(self.clone())
            .iter()
            .filter(|it| matches!(it, Rule::Clones(_)));
        let earlier: Vec<CellSet> = earlier.map(|it| it.cells(size)).collect();
        let letter = letter(earlier.len()).to_lowercase();
        let is_shifted = self.is_shifted();
        let mut figures: Vec<Figure> = Figure::shading(self.cells(size), Tint::Shade).collect();
        for (number, pair) in (1..).zip(self.pairs()) {
            let tag = if is_shifted {
                letter.clone()
            } else {
                format!("{letter}{number}")
            };
            figures.extend(pair.map(|cell| Figure::tag_after(&earlier, cell, &tag)));
        }
        figures
    }
}
