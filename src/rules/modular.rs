//! Modular lines.

use serde::{Deserialize, Serialize};

use super::parts::{Breach, Figure, Hue, Lines, Pattern, Relation};
use super::{Context, Kind};
use crate::board::{Cell, Filling, Size};
use crate::constraint::Constraint;

/// Any three cells in a row on a line leave different remainders when divided by 3.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Modular {
    /// Its paths.
    pub lines: Lines,
}

impl Modular {
    fn pairs(&self) -> impl Iterator<Item = [Cell; 2]> {
        self.lines.apart(1).chain(self.lines.apart(2))
    }

    fn relation() -> Relation<impl Fn(i32, i32) -> bool> {
        Relation::new("repeat a remainder too soon", |a, b| a % 3 != b % 3)
    }
}

impl Kind for Modular {
    fn title(&self, _: Size) -> &'static str {
        "Modular"
    }

    fn name(&self, _: Size) -> String {
        "the modular line".into()
    }

    fn meaning(&self, _: Size) -> String {
        "Any three cells in a row on a teal dotted line leave different remainders when divided by 3.".into()
    }

    fn demand(&self, _: Size) -> String {
        "Any three of its cells in a row leave different remainders when divided by 3.".into()
    }

    fn lines(&self) -> Option<&Lines> {
        Some(&self.lines)
    }

    fn breach(&self, filling: &Filling, at: Cell, _: Context) -> Option<Breach> {
        Self::relation().breach(self.pairs(), filling, at)
    }

    fn constraints(&self, context: Context) -> Vec<Constraint> {
        Self::relation().constraints(self.pairs(), context.size())
    }

    fn figures(&self, _: Context) -> Vec<Figure> {
        self.lines.patterned(Hue::Teal, Pattern::Dotted)
    }
}
