//! Quadruples.

use serde::{Deserialize, Serialize};

use super::parts::{Breach, Figure, Pen, Point, Shape, Tint, Unfit, at_first};
use super::{Context, Kind};
use crate::board::{Cell, CellSet, Digit, DigitSet, Filling, Size};
use crate::constraint::{Constraint, Contains};
use crate::text::and;

/// The digits in a circle are among the cells around it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Quadruple {
    /// Its cells.
    #[serde(default)]
    pub cells: CellSet,
    /// The digits. One that is listed twice is there twice.
    #[serde(default)]
    pub values: Vec<Digit>,
}

impl Kind for Quadruple {
    fn title(&self, _: Size) -> &'static str {
        "Quadruples"
    }

    fn name(&self, _: Size) -> String {
        "the quadruple".into()
    }

    fn meaning(&self, _: Size) -> String {
        "The digits in a circle on a corner are among the four cells around it.".into()
    }

    fn demand(&self, _: Size) -> String {
        format!("Its cells hold {}.", and(&self.values))
    }

    fn seen_from(&self, _: Cell, size: Size) -> String {
        at_first(&self.name(size), self.cells)
    }

    fn cells(&self, _: Size) -> CellSet {
        self.cells
    }

    fn validate(&self, _: Size) -> Result<(), Unfit> {
        Unfit::Malformed("has more than 16 digits").unless(self.values.len() <= Digit::COUNT)?;
        Unfit::Blank.unless(!self.cells.is_empty())?;
        Unfit::Blank.unless(!self.values.is_empty())
    }

    fn breach(&self, filling: &Filling, at: Cell, _: Context) -> Option<Breach> {
        let mut missing = self.values.clone();
        for digit in self.cells.iter().filter_map(|cell| filling.get(cell)) {
            if let Some(index) = missing.iter().position(|&it| it == digit) {
                missing.swap_remove(index);
            }
        }
        let has_room = missing.len() <= (self.cells - filling.filled()).len();
        Breach::by(self.cells, "lack a digit", filling, at).filter(|_| !has_room)
    }

    fn constraints(&self, context: Context) -> Vec<Constraint> {
        // No constraint names a digit that the board lacks.
        if self.values.iter().any(|&it| it > context.size().highest()) {
            let impossible = |cell| Constraint::Allowed(cell, DigitSet::EMPTY);
            return self.cells.iter().map(impossible).collect();
        }
        vec![Constraint::Contains(Contains {
            cells: self.cells,
            digits: self.values.clone(),
        })]
    }

    fn figures(&self, _: Context) -> Vec<Figure> {
        let centre = Point::amid(self.cells);
        let circle = Shape::disc(centre, 0.58, Tint::Paper).outlined(Pen::solid(0.025, Tint::Ink));
        // Each digit is a figure of its own, so that fog can hide some.
        let is_wide = self.values.iter().any(|digit| digit.get() > 9);
        let (size, pitch) = if is_wide { (0.17, 0.22) } else { (0.22, 0.17) };
        let from_middle = |index: usize, count: usize| index as f64 - (count - 1) as f64 / 2.0;
        let rows = self.values.chunks(2);
        let mut figures = vec![circle.over().into()];
        for (index, row) in rows.clone().enumerate() {
            let down = from_middle(index, rows.len()) * 0.21;
            figures.extend(row.iter().enumerate().map(|(place, digit)| {
                let centre = centre.offset(from_middle(place, row.len()) * pitch, down);
                Figure::text(centre, digit, size, Tint::Ink)
            }));
        }
        figures
    }
}
