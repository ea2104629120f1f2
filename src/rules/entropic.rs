//! Entropic lines.

use serde::{Deserialize, Serialize};

use super::parts::{Breach, Figure, Hue, Lines, Pattern, Relation};
use super::{Context, Kind};
use crate::board::{Cell, Filling, Size};
use crate::constraint::Constraint;

/// Any three cells in a row on a line hold a low, a middle and a high digit.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Entropic {
    /// Its paths.
    pub lines: Lines,
}

impl Entropic {
    fn pairs(&self) -> impl Iterator<Item = [Cell; 2]> {
        self.lines.apart(1).chain(self.lines.apart(2))
    }

    /// The highest low value, and the highest middle one.
    fn bands(size: Size) -> [i32; 2] {
        let highest = size.highest().value();
        let outer = (highest + 1) / 3;
        [outer, highest - outer]
    }

    fn relation(size: Size) -> Relation<impl Fn(i32, i32) -> bool> {
        let band = move |value| Self::bands(size).partition_point(|&top| top < value);
        Relation::new("repeat a band too soon", move |a, b| band(a) != band(b))
    }
}

impl Kind for Entropic {
    fn title(&self, _: Size) -> &'static str {
        "Entropic"
    }

    fn name(&self, _: Size) -> String {
        "the entropic line".into()
    }

    fn meaning(&self, size: Size) -> String {
        let [low, middle] = Self::bands(size);
        format!(
            "Any three cells in a row on an orange dashed line hold a low digit (up to {low}), a middle one (up to {middle}) and a high one."
        )
    }

    fn demand(&self, _: Size) -> String {
        "Any three of its cells in a row hold a low, a middle and a high digit.".into()
    }

    fn lines(&self) -> Option<&Lines> {
        Some(&self.lines)
    }

    fn breach(&self, filling: &Filling, at: Cell, context: Context) -> Option<Breach> {
        Self::relation(context.size()).breach(self.pairs(), filling, at)
    }

    fn constraints(&self, context: Context) -> Vec<Constraint> {
        Self::relation(context.size()).constraints(self.pairs(), context.size())
    }

    fn figures(&self, _: Context) -> Vec<Figure> {
        self.lines.patterned(Hue::Orange, Pattern::Dashed)
    }
}
