//! Zipper lines.

use serde::{Deserialize, Serialize};

use super::parts::{Breach, EqualSums, Figure, Hue, Lines, Pattern, Pen, Point, Shape, Tint};
use super::{Context, Kind};
use crate::board::{Cell, Filling, Size};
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
        "On a lavender toothed line, each two digits as far from its disc have the same sum. If the disc is in a cell, that holds the sum.".into()
    }

    fn demand(&self, _: Size) -> String {
        "Each two digits as far from its middle have the same sum, which a cell at the middle holds.".into()
    }

    fn lines(&self) -> Option<&Lines> {
        Some(&self.lines)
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
        let mut figures = self.lines.patterned(Hue::Lavender, Pattern::Toothed);
        for path in self.lines.paths() {
            let middle = Point::amid([path[path.len() / 2], path[(path.len() - 1) / 2]]);
            let diameter = if path.len() % 2 == 1 { 0.66 } else { 0.36 };
            let disc = Shape::disc(middle, diameter, tint);
            figures.push(disc.outlined(Pen::solid(0.03, tint)).into());
        }
        figures
    }
}
