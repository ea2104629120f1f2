//! Numbered rooms.

use serde::{Deserialize, Serialize};

use super::parts::{Badge, Breach, Clue, Figure, Outside, Pointer};
use super::{Context, Kind};
use crate::board::{Cell, Filling, Size};
use crate::constraint::Constraint;

/// A clue is the Xth digit of a row or column, where X is the first digit.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct NumberedRoom {
    /// Where the clue stands.
    pub cell: Outside,
    /// The digit.
    #[serde(default, skip_serializing_if = "Clue::is_empty")]
    pub value: Clue,
}

impl NumberedRoom {
    fn pointer(&self, size: Size) -> Pointer {
        let targets = self.cell.facing(size);
        Pointer {
            cell: targets[0],
            targets,
            value: self.value.number().unwrap_or(0),
        }
    }
}

impl Kind for NumberedRoom {
    fn title(&self, _: Size) -> &'static str {
        "Numbered rooms"
    }

    fn name(&self, size: Size) -> String {
        format!("the numbered room {}", self.cell.place(size))
    }

    fn meaning(&self, _: Size) -> String {
        "A number in a diamond outside the grid is the Xth digit from that side, where X is the first digit."
            .into()
    }

    fn demand(&self, _: Size) -> String {
        format!("Its Xth digit is {}, where X is the first.", self.value)
    }

    fn outside(&self) -> Option<(Outside, &Clue)> {
        Some((self.cell, &self.value))
    }

    fn breach(&self, filling: &Filling, at: Cell, context: Context) -> Option<Breach> {
        self.pointer(context.size()).breach(filling, at)
    }

    fn constraints(&self, context: Context) -> Vec<Constraint> {
        self.pointer(context.size()).constraints(context.size())
    }

    fn figures(&self, context: Context) -> Vec<Figure> {
        context.outside_clue(self.clone(), Badge::Diamond)
    }
}
