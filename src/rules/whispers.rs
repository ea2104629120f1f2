//! German and Dutch whispers.

use serde::{Deserialize, Serialize};

use super::parts::{Breach, Clue, Figure, Hue, Lines, Pattern, Pen, Relation, Tint, Unfit};
use super::{Context, Kind};
use crate::board::{Cell, CellSet, Filling, Size};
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

impl Whispers {
    fn pairs(&self) -> impl Iterator<Item = [Cell; 2]> {
        self.lines.apart(1)
    }

    fn gap(&self, size: Size) -> i32 {
        self.value.number().unwrap_or(size.get().div_ceil(2) as i32)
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
        format!(
            "Neighbours on a green zigzag line differ by at least {}.",
            self.gap(size)
        )
    }

    fn demand(&self, size: Size) -> String {
        format!("Neighbours on it differ by at least {}.", self.gap(size))
    }

    fn cells(&self, _: Size) -> CellSet {
        self.lines.cells()
    }

    fn validate(&self, _: Size) -> Result<(), Unfit> {
        self.lines.validate()
    }

    fn breach(&self, filling: &Filling, at: Cell, context: Context) -> Option<Breach> {
        self.relation(context.size())
            .breach(self.pairs(), filling, at)
    }

    fn constraints(&self, context: Context) -> Vec<Constraint> {
        self.relation(context.size())
            .constraints(self.pairs(), context.size())
    }

    fn figures(&self, _: Context) -> Vec<Figure> {
        self.lines
            .drawn(Pen::patterned(0.12, Tint::Hue(Hue::Green), Pattern::Zigzag))
    }
}
