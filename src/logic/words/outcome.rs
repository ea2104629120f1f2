//! What a step does to the board.

use super::phrases::all_of;
use crate::board::{Candidate, Cell, CellSet, DigitSet};
use crate::logic::Deduction;
use crate::text::or;

impl Deduction {
    /// What the step does, in a few characters: `r1c2 = 5`, or `r1c2, r1c3 ≠ 5`.
    pub fn summary(&self) -> String {
        if let Some(Candidate { cell, digit }) = self.placement {
            return format!("{} = {digit}", cell.name());
        }
        let mut parts = Vec::new();
        for (cells, digits) in grouped(&self.eliminations) {
            let names: Vec<_> = cells.iter().map(Cell::name).collect();
            parts.push(format!("{} ≠ {}", names.join(", "), or(digits.iter())));
        }
        parts.join("; ")
    }

    /// What the step does, as a clause: "columns 2 and 3 of row 1 cannot be 5". `name` names cells
    /// as the sentence before it does.
    pub(super) fn conclusion(&self, name: fn(CellSet) -> String) -> String {
        if let Some(Candidate { cell, digit }) = self.placement {
            return format!("{} is {digit}", name(CellSet::only(cell)));
        }
        let mut parts = Vec::new();
        for (cells, digits) in grouped(&self.eliminations) {
            let cells = name(cells);
            parts.push(format!("{cells} cannot be {}", or(digits.iter())));
        }
        parts.join(", and ")
    }
}

/// Eliminations as a clause with short names: "r1c2 and r1c3 are not 5".
pub fn ruled_out(eliminations: &[Candidate]) -> String {
    let mut parts = Vec::new();
    for (cells, digits) in grouped(eliminations) {
        let verb = if cells.len() == 1 { "is" } else { "are" };
        parts.push(format!(
            "{} {verb} not {}",
            all_of(cells),
            or(digits.iter())
        ));
    }
    parts.join(", and ")
}

/// Eliminations, with digits that go from the same cells put together.
fn grouped(eliminations: &[Candidate]) -> Vec<(CellSet, DigitSet)> {
    let mut groups: Vec<(CellSet, DigitSet)> = Vec::new();
    for digit in eliminations.iter().map(|it| it.digit).collect::<DigitSet>() {
        let cells: CellSet = eliminations
            .iter()
            .filter(|candidate| candidate.digit == digit)
            .map(|candidate| candidate.cell)
            .collect();
        match groups.iter_mut().find(|(same, _)| *same == cells) {
            Some((_, digits)) => *digits = digits.with(digit),
            None => groups.push((cells, DigitSet::only(digit))),
        }
    }
    groups
}
