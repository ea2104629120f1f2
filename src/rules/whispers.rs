//! German and Dutch whispers.

use serde::{Deserialize, Serialize};

use super::parts::{Breach, Clue, Figure, Hue, Lines, Pattern, Pen, Point, Relation, Shape, Tint};
use super::{Context, Kind};
use crate::board::{Cell, Filling, Size};
use crate::constraint::Constraint;

/// Neighbours on a line differ by at least its value.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Whispers {
    /// Its paths.
    pub lines: Lines,
    /// The least difference. With none it is half the size, rounded up.
    #[serde(default, skip_serializing_if = "Clue::is_empty")]
    pub value: Clue,
}

fn usual_gap(size: Size) -> i32 {
    size.get().div_ceil(2) as i32
}

impl Whispers {
    fn pairs(&self) -> impl Iterator<Item = [Cell; 2]> {
        self.lines.apart(1)
    }

    fn gap(&self, size: Size) -> i32 {
        self.value.number().unwrap_or(usual_gap(size))
    }

    fn is_usual(&self, size: Size) -> bool {
        self.gap(size) == usual_gap(size)
    }

    fn relation(&self, size: Size) -> Relation<impl Fn(i32, i32) -> bool> {
        let gap = self.gap(size);
        Relation::new(
            "have neighbours that are too close",
            move |a: i32, b: i32| (a - b).abs() >= gap,
        )
    }
}

impl Kind for Whispers {
    fn title(&self, _: Size) -> &'static str {
        "Whispers"
    }

    fn name(&self, _: Size) -> String {
        "the whisper".into()
    }

    fn meaning(&self, size: Size) -> String {
        let line = if self.is_usual(size) {
            "a green zigzag line".into()
        } else {
            format!("an orange zigzag line, marked {},", self.gap(size))
        };
        format!(
            "Neighbours on {line} differ by at least {}.",
            self.gap(size)
        )
    }

    fn demand(&self, size: Size) -> String {
        format!("Neighbours on it differ by at least {}.", self.gap(size))
    }

    fn lines(&self) -> Option<&Lines> {
        Some(&self.lines)
    }

    fn breach(&self, filling: &Filling, at: Cell, context: Context) -> Option<Breach> {
        self.relation(context.size())
            .breach(self.pairs(), filling, at)
    }

    fn constraints(&self, context: Context) -> Vec<Constraint> {
        self.relation(context.size())
            .constraints(self.pairs(), context.size())
    }

    fn figures(&self, context: Context) -> Vec<Figure> {
        if self.is_usual(context.size()) {
            return self.lines.patterned(Hue::Green, Pattern::Zigzag);
        }
        let mut figures = self.lines.patterned(Hue::Orange, Pattern::Zigzag);
        for path in self.lines.paths() {
            let centre = Point::amid([path[0], path[1]]);
            let plate = Shape::square(centre, 0.28, Tint::Paper);
            let edge = Pen::solid(0.025, Tint::Hue(Hue::Orange));
            figures.push(plate.outlined(edge).over().into());
            figures.push(Figure::text(centre, &self.value, 0.22, Tint::Ink));
        }
        figures
    }
}
