//! Zipper lines.

use serde::{Deserialize, Serialize};

use super::parts::{
    Breach, EqualSums, Figure, Hue, Lines, Pattern, Pen, Point, Shape, Tint, Unfit,
};
use super::{Context, Kind};
use crate::board::{Cell, CellSet, Filling, Size};
use crate::constraint::Constraint;

/// Digits as far from a line's middle have one sum, which a middle cell holds.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Zipper {
    /// Its paths.
    pub lines: Lines,
}

fn sums(path: &[Cell]) -> EqualSums {
    let half = path.len() / 2;
    let pairs = path
        .iter()
        .zip(path.iter().rev())
        .take(half)
        .map(|(&one, &other)| vec![one, other]);
    let middle = (path.len() % 2 == 1).then(|| vec![path[half]]);
    EqualSums(middle.into_iter().chain(pairs).collect())
}

impl Kind for Zipper {
    fn title(&self, _: Size) -> &'static str {
        "Zipper"
    }

    fn name(&self, _: Size) -> String {
        "the zipper".into()
    }

    fn meaning(&self, _: Size) -> String {
        "On a lavender toothed line, each two digits as far from the middle have the same sum, which a cell at the middle holds.".into()
    }

    fn cells(&self, _: Size) -> CellSet {
        self.lines.cells()
    }

    fn validate(&self, _: Size) -> Result<(), Unfit> {
        self.lines.validate()
    }

    fn breach(&self, filling: &Filling, at: Cell, context: Context) -> Option<Breach> {
        self.lines
            .through(at)
            .find_map(|path| sums(path).breach(filling, at, context.size()))
    }

    fn constraints(&self, _: Context) -> Vec<Constraint> {
        self.lines
            .paths()
            .flat_map(|path| sums(path).constraints())
            .collect()
    }

    fn figures(&self, _: Context) -> Vec<Figure> {
        let tint = Tint::Hue(Hue::Lavender);
        let mut figures = self
            .lines
            .drawn(Pen::patterned(0.24, tint, Pattern::Toothed));
        for path in self.lines.paths() {
            let middle = Point::amid([path[path.len() / 2], path[(path.len() - 1) / 2]]);
            figures.push(Shape::disc(middle, 0.5, tint).into());
        }
        figures
    }
}
