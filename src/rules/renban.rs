//! Renban lines.

use serde::{Deserialize, Serialize};

use super::parts::{Breach, Figure, Hue, Lines, Pen, Tint};
use super::{Context, Kind};
use crate::board::{Cell, CellSet, DigitSet, Filling, Size};
use crate::constraint::{Constraint, Contains};

/// A line holds consecutive digits, in any order.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Renban {
    /// Its paths.
    pub lines: Lines,
}

impl Renban {
    fn groups(&self) -> impl Iterator<Item = CellSet> {
        self.lines
            .paths()
            .map(|path| path.iter().copied().collect())
    }
}

/// The cells hold the run of digits that starts at `lowest`.
fn run(cells: CellSet, lowest: i32) -> Vec<Constraint> {
    let run = DigitSet::within(lowest..=lowest + cells.len() as i32 - 1);
    let digits = run.iter().collect();
    let allowed = cells.iter().map(|cell| Constraint::Allowed(cell, run));
    allowed
        .chain([Constraint::Contains(Contains { cells, digits })])
        .collect()
}

impl Kind for Renban {
    fn title(&self, _: Size) -> &'static str {
        "Renban"
    }

    fn name(&self, _: Size) -> String {
        "the renban".into()
    }

    fn meaning(&self, _: Size) -> String {
        "A broad, plain purple line holds consecutive digits, in any order.".into()
    }

    fn demand(&self, _: Size) -> String {
        "Its digits are consecutive, in any order.".into()
    }

    fn lines(&self) -> Option<&Lines> {
        Some(&self.lines)
    }

    fn breach(&self, filling: &Filling, at: Cell, _: Context) -> Option<Breach> {
        let own = filling.value(at)?;
        self.groups()
            .filter(|cells| cells.contains(at))
            .find_map(|cells| {
                let is_too_far = |value: i32| (value - own).abs() >= cells.len() as i32;
                let far = cells.filter(|cell| filling.value(cell).is_some_and(is_too_far));
                let gap = Breach {
                    cells: far.with(at),
                    how: "have a gap",
                };
                Breach::repeat(cells, filling, at).or((!far.is_empty()).then_some(gap))
            })
    }

    fn constraints(&self, context: Context) -> Vec<Constraint> {
        let constraints = |cells: CellSet| {
            let starts = 1..=context.size().highest().value() + 1 - cells.len() as i32;
            let runs = starts.map(|lowest| run(cells, lowest)).collect();
            [Constraint::Different(cells), Constraint::OneOf(runs)]
        };
        self.groups().flat_map(constraints).collect()
    }

    fn figures(&self, _: Context) -> Vec<Figure> {
        self.lines.drawn(Pen::solid(0.38, Tint::Hue(Hue::Purple)))
    }
}
