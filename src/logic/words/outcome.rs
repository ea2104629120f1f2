//! What a step does to the board.

use super::phrases::{all_of, among, at_extreme, one_of};
use crate::board::{Candidate, Cell, CellSet, DigitSet};
use crate::logic::Deduction;
use crate::logic::argument::Argument;
use crate::logic::deduction::Pattern;
use crate::logic::grouping::by_key;
use crate::text::{a_digit, and, or};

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
        let cannot_be = |groups: &[(CellSet, DigitSet)]| {
            let clause = |&(cells, digits): &(_, DigitSet)| {
                format!("{} cannot be {}", name(cells), or(digits))
            };
            Vec::from_iter(groups.iter().map(clause)).join(", and ")
        };
        let by_digit = grouped(&self.eliminations);
        let Pattern::Demand { left, argument, .. } = &self.pattern else {
            return cannot_be(&by_digit);
        };
        let cells: CellSet = self.eliminations.iter().map(|it| it.cell).collect();
        if let Argument::Slope {
            is_rising,
            ref bounds,
            ..
        } = **argument
            && bounds.len() == cells.len()
        {
            let bound = |(index, it): (usize, &Candidate)| {
                let verb = if index == 0 { " is" } else { "" };
                format!(
                    "{}{verb} {} {}",
                    it.cell.name(),
                    at_extreme(is_rising),
                    it.digit
                )
            };
            return and(bounds.iter().enumerate().map(bound));
        }
        let by_cell = merged(&self.eliminations, left);
        let lost = cannot_be(if by_cell.len() < by_digit.len() {
            &by_cell
        } else {
            &by_digit
        });
        let is_brief = |said: &String| said.len() < lost.len() || left.len() <= cells.len() + 1;
        let said = what_is_left(cells, left).filter(|_| argument.says_what_is_left());
        said.filter(is_brief).unwrap_or(lost)
    }
}

/// "r1c2 and r1c3 can only be 1 or 2", if each of the cells has a candidate `left`.
fn what_is_left(cells: CellSet, left: &[Candidate]) -> Option<String> {
    let groups: Vec<(_, CellSet)> = by_key(cells.iter().map(|cell| (digits_in(cell, left), cell)));
    let clause = |&(digits, cells): &(DigitSet, _)| {
        (!digits.is_empty()).then(|| format!("{} can only be {}", all_of(cells), among(digits)))
    };
    Some(
        groups
            .iter()
            .map(clause)
            .collect::<Option<Vec<_>>>()?
            .join("; "),
    )
}

/// Eliminations in few groups. A cell may be grouped with digits that it lost before, as none is `left`.
fn merged(eliminations: &[Candidate], left: &[Candidate]) -> Vec<(CellSet, DigitSet)> {
    let mut groups: Vec<(CellSet, DigitSet)> = Vec::new();
    for cell in eliminations.iter().map(|it| it.cell).collect::<CellSet>() {
        let with_cell = |&(cells, digits): &(CellSet, DigitSet)| {
            (cells.with(cell), digits | digits_in(cell, eliminations))
        };
        let is_true = |(cells, digits): (CellSet, DigitSet)| {
            !left
                .iter()
                .any(|it| cells.contains(it.cell) && digits.contains(it.digit))
        };
        match groups.iter_mut().find(|group| is_true(with_cell(group))) {
            Some(group) => *group = with_cell(group),
            None => groups.push(with_cell(&Default::default())),
        }
    }
    groups
}

/// The digits that some candidates have in a cell.
pub fn digits_in(cell: Cell, candidates: &[Candidate]) -> DigitSet {
    let own = candidates.iter().filter(|it| it.cell == cell);
    own.map(|it| it.digit).collect()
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
    let digits: DigitSet = eliminations.iter().map(|it| it.digit).collect();
    let cells = |digit| {
        eliminations
            .iter()
            .filter(move |it| it.digit == digit)
            .map(|it| it.cell)
    };
    by_key(digits.iter().map(|digit| (cells(digit).collect(), digit)))
}
