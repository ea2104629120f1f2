//! Little killer clues.

use serde::{Deserialize, Serialize};

use super::parts::{Breach, Clue, Figure, Outside, Pen, Tint, Unfit, misses};
use super::{Context, Kind};
use crate::board::{Cell, CellSet, Filling, Size};
use crate::constraint::Constraint;

/// The digits along a diagonal add to a clue in the margin. They may repeat.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct LittleKiller {
    /// Where the clue stands.
    pub cell: Outside,
    /// Which way the diagonal runs from there.
    pub direction: Direction,
    /// The sum.
    #[serde(default, skip_serializing_if = "Clue::is_empty")]
    pub value: Clue,
}

/// A way along a diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Direction {
    #[serde(rename = "UL")]
    UpLeft,
    #[serde(rename = "UR")]
    UpRight,
    #[serde(rename = "DL")]
    DownLeft,
    #[serde(rename = "DR")]
    DownRight,
}

impl Direction {
    /// One step, in rows and columns.
    fn step(self) -> (isize, isize) {
        match self {
            Self::UpLeft => (-1, -1),
            Self::UpRight => (-1, 1),
            Self::DownLeft => (1, -1),
            Self::DownRight => (1, 1),
        }
    }
}

impl LittleKiller {
    /// The diagonal's cells, from the nearest.
    pub fn diagonal(&self, size: Size) -> Vec<Cell> {
        self.cell.ray(self.direction.step(), size)
    }

    fn total(&self) -> i32 {
        self.value.number().unwrap_or(0)
    }
}

impl Kind for LittleKiller {
    fn title(&self, _: Size) -> &'static str {
        "Little killer"
    }

    fn name(&self, _: Size) -> String {
        format!("the {} diagonal", self.value)
    }

    fn meaning(&self, _: Size) -> String {
        "A number with an arrow outside the grid is the sum of the diagonal that it points along. Digits may repeat there.".into()
    }

    fn demand(&self, _: Size) -> String {
        format!("Its digits add to {}, and may repeat.", self.value)
    }

    fn cells(&self, size: Size) -> CellSet {
        self.diagonal(size).into_iter().collect()
    }

    fn validate(&self, size: Size) -> Result<(), Unfit> {
        Unfit::Outside.unless(!self.diagonal(size).is_empty())?;
        Unfit::Blank.unless(self.total() > 0)
    }

    fn breach(&self, filling: &Filling, at: Cell, context: Context) -> Option<Breach> {
        let size = context.size();
        let cells = self.cells(size);
        let how = misses(self.total()..=self.total(), cells, filling, size)?;
        Breach::by(cells, how, filling, at)
    }

    fn constraints(&self, context: Context) -> Vec<Constraint> {
        vec![Constraint::sum(self.diagonal(context.size()), self.total())]
    }

    fn figures(&self, _: Context) -> Vec<Figure> {
        let (down, right) = self.direction.step();
        let along = |share: f64| {
            self.cell
                .centre()
                .offset(share * right as f64, share * down as f64)
        };
        vec![
            Figure::arrow(
                [along(0.24), along(0.44)],
                Pen::solid(0.03, Tint::Ink),
                0.13,
            ),
            Figure::text(along(-0.02), &self.value, 0.4, Tint::Ink),
        ]
    }
}
