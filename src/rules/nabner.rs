//! Nabner lines.

use serde::{Deserialize, Serialize};

use super::parts::{Breach, Figure, Hue, Lines, Pattern, Relation};
use super::{Context, Kind};
use crate::board::{Cell, CellSet, Filling, Size};
use crate::constraint::Constraint;

/// No two digits on a line are equal or consecutive.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Nabner {
    /// Its paths.
    pub lines: Lines,
}

impl Nabner {
    fn pairs(&self) -> impl Iterator<Item = [Cell; 2]> {
        self.lines.paths().flat_map(|path| {
            let cells: CellSet = path.iter().copied().collect();
            let with_later = move |one| {
                cells
                    .iter()
                    .filter(move |&other| other > one)
                    .map(move |other| [one, other])
            };
            cells.iter().flat_map(with_later)
        })
    }

    fn relation() -> Relation<impl Fn(i32, i32) -> bool> {
        Relation::new("hold digits that are too close", |a: i32, b: i32| {
            (a - b).abs() > 1
        })
    }
}

impl Kind for Nabner {
    fn title(&self, _: Size) -> &'static str {
        "Nabner"
    }

    fn name(&self, _: Size) -> String {
        "the nabner line".into()
    }

    fn meaning(&self, _: Size) -> String {
        "No two digits on a gold beaded line are equal or consecutive.".into()
    }

    fn demand(&self, _: Size) -> String {
        "No two of its digits are equal or consecutive.".into()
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
        self.lines.patterned(Hue::Gold, Pattern::Beaded)
    }
}
