//! What a step does to the board.

use super::phrases::{all_of, one_of};
use crate::board::{Candidate, Cell, CellSet, DigitSet};
use crate::logic::Deduction;
use crate::logic::deduction::Pattern;
use crate::text::{a_digit, or};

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
        let lost = parts.join(", and ");
        match &self.pattern {
            Pattern::Demand { left, argument, .. } if argument.says_what_is_left() => self
                .what_is_left(left)
                .filter(|left| left.len() < lost.len())
                .unwrap_or(lost),
            _ => lost,
        }
    }

    /// "r1c2 and r1c3 can only be 1 or 2", if each cell that loses a candidate keeps one.
    fn what_is_left(&self, left: &[Candidate]) -> Option<String> {
        let mut groups: Vec<(CellSet, DigitSet)> = Vec::new();
        for cell in self
            .eliminations
            .iter()
            .map(|it| it.cell)
            .collect::<CellSet>()
        {
            let digits: DigitSet = left
                .iter()
                .filter(|it| it.cell == cell)
                .map(|it| it.digit)
                .collect();
            digits.first()?;
            match groups.iter_mut().find(|(_, same)| *same == digits) {
                Some((cells, _)) => cells.insert(cell),
                None => groups.push((CellSet::only(cell), digits)),
            }
        }
        let clause = |&(cells, digits): &(CellSet, DigitSet)| {
            format!("{} can only be {}", all_of(cells), or(digits))
        };
        Some(groups.iter().map(clause).collect::<Vec<_>>().join("; "))
    }
}

/// Candidates as alternatives: "a 5 in r1c2 or r1c3, or a 6 in r2c2".
pub fn any_of(candidates: &[Candidate]) -> String {
    let phrase = |&(cells, digits): &(CellSet, DigitSet)| {
        format!("{} in {}", or(digits.iter().map(a_digit)), one_of(cells))
    };
    grouped(candidates)
        .iter()
        .map(phrase)
        .collect::<Vec<_>>()
        .join(", or ")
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
