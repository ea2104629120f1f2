//! A digit that says where another stands.

use super::Breach;
use crate::board::{Cell, CellSet, DigitSet, Filling, Size};
use crate::constraint::Constraint;

/// If `cell` holds X, the Xth of `targets` holds `value`. No digit repeats among the targets.
pub struct Pointer {
    pub cell: Cell,
    pub targets: Vec<Cell>,
    pub value: i32,
}

impl Pointer {
    pub fn breach(&self, filling: &Filling, at: Cell) -> Option<Breach> {
        let how = "point at the wrong digit";
        let Some(&target) = self.targets.get(filling.get(self.cell)?.index()) else {
            return Breach::by([self.cell], how, filling, at);
        };
        // The value is missing from the target, or stands at another.
        let is_wrong = |&cell: &Cell| {
            let value = filling.value(cell);
            value.is_some_and(|value| (value == self.value) != (cell == target))
        };
        let wrong: CellSet = self.targets.iter().copied().filter(is_wrong).collect();
        wrong.first()?;
        Breach::by(wrong.with(self.cell), how, filling, at)
    }

    /// Each holds both ways, as the value stands only once among the targets.
    pub fn constraints(&self, size: Size) -> Vec<Constraint> {
        let points_at = |(place, &target): (i32, &Cell)| {
            let holds = |own, theirs| (own == place) == (theirs == self.value);
            Constraint::pair([self.cell, target], size, holds)
        };
        let places = DigitSet::within(1..=self.targets.len() as i32);
        let pairs = (1..).zip(&self.targets).map(points_at);
        pairs
            .chain([Constraint::Allowed(self.cell, places)])
            .collect()
    }
}
