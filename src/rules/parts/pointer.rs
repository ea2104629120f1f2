//! A digit that says where another stands.

use super::Breach;
use crate::board::{Cell, DigitSet, Filling, Size};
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
        match self.targets.get(filling.get(self.cell)?.index()) {
            Some(&target) if filling.value(target)? == self.value => None,
            Some(&target) => Breach::by([self.cell, target], how, filling, at),
            None => Breach::by([self.cell], how, filling, at),
        }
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
