//! Little killer clues.

use serde::{Deserialize, Serialize};

use super::parts::{Breach, Clue, Figure, Outside, Pen, Tint, Unfit, misses};
use super::{Context, Kind, Rule};
use crate::board::{Cell, CellSet, Filling, Size, Turn};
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

    /// The direction of a diagonal step.
    pub(crate) fn of(step: (isize, isize)) -> Option<Self> {
        [Self::UpLeft, Self::UpRight, Self::DownLeft, Self::DownRight]
            .into_iter()
            .find(|it| it.step() == step)
    }

    pub(super) fn turned(self, turn: Turn) -> Self {
        let (down, right) = self.step();
        let step = match turn {
            Turn::Quarter => (right, -down),
            Turn::Mirror => (down, -right),
        };
        Self::of(step).expect("a diagonal stays one")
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

    fn outside(&self) -> Option<(Outside, &Clue)> {
        Some((self.cell, &self.value))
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

    fn figures(&self, context: Context) -> Vec<Figure> {
        let (down, right) = self.direction.step();
        let along = |share: f64| {
            self.cell
                .centre()
                .offset(share * right as f64, share * down as f64)
        };
        // Two that start from one place each keep to their own corner of it.
        let is_rival = |rule: &Rule| matches!(rule, Rule::LittleKiller(it) if it.cell == self.cell && it != self);
        let (middle, size, tail) = if context.rules.iter().any(is_rival) {
            (0.2, 0.25, 0.35)
        } else {
            (-0.02, 0.4, 0.24)
        };
        vec![
            Figure::arrow(
                [along(tail), along(0.44)],
                Pen::solid(0.03, Tint::Ink),
                size / 3.0,
            ),
            Figure::text(along(middle), &self.value, size, Tint::Ink),
        ]
    }
}
