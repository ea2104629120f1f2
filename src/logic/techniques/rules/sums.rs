//! The limits that the rest of a sum puts on each of its cells.

use super::offers::Finding;
use crate::board::{Candidate, Candidates, Cell, CellSet, DigitSet};
use crate::constraint::Sum;
use crate::logic::Position;
use crate::logic::argument::{Argument, Bound, Excess};
use crate::logic::parts::Ways;
use crate::logic::source::{negated, remainder};

/// The sum that a part is, for its empty cells alone.
pub fn of_empty_cells(position: &Position, ways: &Ways) -> Option<Sum> {
    let sum = ways.part.sum.as_ref()?;
    Some(remainder(sum, position.open, position.grid.filling()))
}

/// How far a sum would be from its total without some digits, if its bounds show that.
pub fn excess(position: &Position, ways: &Ways, digits: DigitSet) -> Option<Excess> {
    let open = of_empty_cells(position, ways).filter(|_| digits.len() == 1)?;
    let without = Candidates::from_fn(ways.open, |cell| position.candidates[cell] - digits);
    [negated(&open), open].into_iter().find_map(|sum| {
        let [added, taken] = ways.part.sides(&sum, &without)?;
        let (least, most) = (*added.start(), *taken.end());
        (least - most > sum.total()).then_some(Excess { sum, least, most })
    })
}

/// The limits on a sum's empty cells, or the digit of its last one.
pub fn bounds(position: &Position, ways: &Ways) -> Vec<Finding> {
    let (Some(whole), Some(open)) = (&ways.part.sum, of_empty_cells(position, ways)) else {
        return Vec::new();
    };
    if let [(cell, weight)] = *open.terms() {
        let misses =
            position.candidates[cell].filter(|digit| weight * digit.value() != open.total());
        let last_term = || {
            (
                Argument::LastTerm(Sum::clone(whole)),
                Candidate::within(cell, misses).collect(),
            )
        };
        return Vec::from_iter((!misses.is_empty()).then(last_term));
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
