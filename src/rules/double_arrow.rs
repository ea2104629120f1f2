//! Double arrows.

use serde::{Deserialize, Serialize};

use super::parts::{Breach, EqualSums, Figure, Hue, Lines, Pen, Point, Shape, Tint};
use super::{Context, Kind};
use crate::board::{Cell, Filling, Size};
use crate::constraint::Constraint;

/// The ends of a line add to the same as the digits between them.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct DoubleArrow {
    /// Its paths.
    pub lines: Lines,
}

fn sums(path: &[Cell]) -> EqualSums {
    let last = path.len() - 1;
    EqualSums(vec![vec![path[0], path[last]], path[1..last].to_vec()])
}

impl Kind for DoubleArrow {
    fn title(&self, _: Size) -> &'static str {
        "Double arrow"
    }

    fn name(&self, _: Size) -> String {
        "the double arrow".into()
    }

    fn meaning(&self, _: Size) -> String {
        "The two circles of a red double arrow add to the same as the digits between them.".into()
    }

    fn demand(&self, _: Size) -> String {
        "Its two circles add to the same as the digits between them.".into()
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
        let pen = Pen::solid(0.05, Tint::Hue(Hue::Red));
        let head = |end: Cell, next: Cell| {
            let (end, next) = (Point::of(end), Point::of(next));
            Figure::arrow([0.5, 0.45].map(|gap| end.towards(next, gap)), pen, 0.22)
        };
        let circle = |centre| Shape::disc(centre, 0.8, Tint::Paper);
        let mut figures = self.lines.joining(pen, circle);
        for path in self.lines.paths() {
            let last = path.len() - 1;
            figures.extend([head(path[0], path[1]), head(path[last], path[last - 1])]);
        }
        figures
    }
}
