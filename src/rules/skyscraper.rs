//! Skyscraper clues.

use serde::{Deserialize, Serialize};

use super::parts::{Badge, Breach, Clue, Figure, Outside};
use super::{Context, Kind};
use crate::board::{Cell, Filling, Size};
use crate::constraint::{Constraint, Skyline};

/// A clue counts the digits of a row or column that are higher than all before them.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Skyscraper {
    /// Where the clue stands.
    pub cell: Outside,
    /// The count.
    #[serde(default, skip_serializing_if = "Clue::is_empty")]
    pub value: Clue,
}

impl Kind for Skyscraper {
    fn title(&self, _: Size) -> &'static str {
        "Skyscrapers"
    }

    fn name(&self, size: Size) -> String {
        format!("the skyscraper clue {}", self.cell.place(size))
    }

    fn meaning(&self, _: Size) -> String {
        "A number in a square outside the grid counts the digits, from that side, that are higher than all before them.".into()
    }

    fn demand(&self, _: Size) -> String {
        format!(
            "Seen from it, {} of the digits are higher than all before them.",
            self.value
        )
    }

    fn outside(&self) -> Option<(Outside, &Clue)> {
        Some((self.cell, &self.value))
    }

    fn breach(&self, filling: &Filling, at: Cell, context: Context) -> Option<Breach> {
        let size = context.size();
        let (cells, wanted) = (self.cell.facing(size), self.value.number()?);
        let (mut known, mut highest, mut seen) = (0, 0, 0);
        for value in cells.iter().map_while(|&cell| filling.value(cell)) {
            known += 1;
            seen += i32::from(value > highest);
            highest = highest.max(value);
        }
        // The highest digit is always seen, and no more can be than there are higher digits.
        let higher = size.highest().value() - highest;
        let how = match wanted - seen {
            more if more < higher.min(1) => "see too many",
            more if more > higher => "see too few",
            _ => return None,
        };
        Breach::by(cells[..known].iter().copied(), how, filling, at)
    }

    fn constraints(&self, context: Context) -> Vec<Constraint> {
        vec![Constraint::Skyline(Skyline {
            cells: self.cell.facing(context.size()),
            seen: self.value.number().unwrap_or(0).unsigned_abs(),
        })]
    }

    fn figures(&self, context: Context) -> Vec<Figure> {
        context.outside_clue(self.clone(), Badge::Square)
    }
}
