//! The limits that the rest of a sum puts on each of its cells.

use super::offers::Finding;
use crate::board::{Candidate, Cell, CellSet, DigitSet};
use crate::constraint::Sum;
use crate::logic::Position;
use crate::logic::argument::{Argument, Bound};
use crate::logic::parts::Ways;

/// The same sum, with the filled cells taken from its total.
pub fn of_empty_cells(
    position: &Position,
    terms: impl Iterator<Item = (Cell, i32)>,
    mut total: i32,
) -> Sum {
    let mut open = Vec::new();
    for (cell, weight) in terms {
        match position.grid.get(cell) {
            Some(digit) => total -= weight * digit.value(),
            None => open.push((cell, weight)),
        }
    }
    open.sort_unstable();
    Sum::new(open, total)
}

/// The same equation, with its sides exchanged.
pub fn negated(sum: &Sum) -> Sum {
    Sum::new(
        sum.terms().iter().map(|&(cell, weight)| (cell, -weight)),
        -sum.total(),
    )
}

pub fn bounds(position: &Position, ways: &Ways) -> Vec<Finding> {
    let Some(sum) = &ways.part.sum else {
        return Vec::new();
    };
    let open = of_empty_cells(position, sum.terms().iter().copied(), sum.total());
    if let [(cell, weight)] = *open.terms() {
        let misses =
            position.candidates[cell].filter(|digit| weight * digit.value() != open.total());
        return vec![(
            Argument::LastTerm(sum.clone()),
            Candidate::within(cell, misses).collect(),
        )];
    }
    let mut findings: Vec<(Bound, Vec<Candidate>)> = Vec::new();
    for sum in [negated(&open), open] {
        let range = |sign: i32, without: Option<Cell>| {
            let terms = sum
                .terms()
                .iter()
                .map(|&(cell, weight)| (cell, sign * weight));
            let side = terms.filter(|&(cell, weight)| weight > 0 && Some(cell) != without);
            ways.part.cliques().range(side, &position.candidates)
        };
        let Some(opposite) = range(-1, None) else {
            continue;
        };
        for &(cell, weight) in sum.terms().iter().filter(|&&(_, weight)| weight > 0) {
            let Some(rest) = range(1, Some(cell)) else {
                continue;
            };
            let limits = [
                (true, *rest.start(), *opposite.end()),
                (false, *rest.end(), *opposite.start()),
            ];
            for (is_upper, rest, opposite) in limits {
                let share = sum.total() + opposite - rest;
                let (limit, room) = if is_upper {
                    let limit = share.div_euclid(weight);
                    (limit, 0..=limit)
                } else {
                    let limit = (share + weight - 1).div_euclid(weight);
                    (limit, limit..=i32::MAX)
                };
                let lost = position.candidates[cell] - DigitSet::within(room);
                if lost.is_empty() {
                    continue;
                }
                let bound = |cells| Bound {
                    sum: sum.clone(),
                    cells,
                    is_upper,
                    rest,
                    opposite,
                    limit,
                };
                // Cells that are limited by the same numbers share a sentence.
                match findings
                    .iter_mut()
                    .find(|(known, _)| *known == bound(known.cells))
                {
                    Some((known, eliminations)) => {
                        known.cells.insert(cell);
                        eliminations.extend(Candidate::within(cell, lost));
                    }
                    None => findings.push((
                        bound(CellSet::only(cell)),
                        Candidate::within(cell, lost).collect(),
                    )),
                }
            }
        }
    }
    let finding = |(bound, eliminations)| (Argument::Bound(bound), eliminations);
    findings.into_iter().map(finding).collect()
}
