//! The two diagonals, each a house.

use serde::{Deserialize, Serialize};

use super::parts::{Breach, Figure, Hue, Pen, Point, Tint};
use super::{Context, Kind};
use crate::board::{Cell, CellSet, Filling, HouseKind, Size};
use crate::constraint::Constraint;

/// No digit repeats from the bottom left corner to the top right.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RisingDiagonal;

/// No digit repeats from the top left corner to the bottom right.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct FallingDiagonal;

/// One of the two.
trait Diagonal {
    const NAME: &str;

    /// The column in which it crosses a row.
    fn column(row: usize, size: Size) -> usize;
}

impl Diagonal for RisingDiagonal {
    const NAME: &str = "the rising diagonal";

    fn column(row: usize, size: Size) -> usize {
        size.get() - 1 - row
    }
}

impl Diagonal for FallingDiagonal {
    const NAME: &str = "the falling diagonal";

    fn column(row: usize, _: Size) -> usize {
        row
    }
}

impl<D: Diagonal> Kind for D {
    fn title(&self, _: Size) -> &'static str {
        "Diagonals"
    }

    fn name(&self, _: Size) -> String {
        D::NAME.into()
    }

    fn meaning(&self, _: Size) -> String {
        "No digit repeats on a marked diagonal.".into()
    }

    fn cells(&self, size: Size) -> CellSet {
        let cell = |row| Cell::at(row, D::column(row, size));
        (0..size.get()).map(cell).collect()
    }

    fn breach(&self, filling: &Filling, at: Cell, context: Context) -> Option<Breach> {
        Breach::repeat(self.cells(context.size()), filling, at)
    }

    fn constraints(&self, context: Context) -> Vec<Constraint> {
        vec![Constraint::House(
            HouseKind::Diagonal,
            self.cells(context.size()),
        )]
    }

    fn figures(&self, context: Context) -> Vec<Figure> {
        let size = context.size();
        let [top, bottom] =
            [0, size.get() - 1].map(|row| Point::of(Cell::at(row, D::column(row, size))));
        let to_corner = -std::f64::consts::FRAC_1_SQRT_2;
        let corners = [
            top.towards(bottom, to_corner),
            bottom.towards(top, to_corner),
        ];
        vec![Figure::line(
            corners,
            Pen::solid(0.04, Tint::Hue(Hue::Blue)),
        )]
    }
}
