//! What all the ways to meet one demand have in common.

use super::offers::Finding;
use crate::board::{Candidate, CellSet, DigitSet};
use crate::logic::Position;
use crate::logic::argument::{Argument, Choice};
use crate::logic::parts::Ways;

/// The most ways that a sentence lists.
pub const MOST_LISTED: usize = 8;

/// The cells hold one of at most `most` sets of digits, and lose the digits that are in none.
pub fn by_sets(position: &Position, ways: &Ways, most: usize) -> Option<Finding> {
    let sets = ways
        .sets()
        .filter(|sets| sets.len() <= most && ways.open.len() > 1)?;
    let unused = position.digits() - sets.iter().copied().collect();
    let eliminations = position.among(ways.open, unused);
    let options = || sets.iter().copied().map(Choice::Set).collect();
    (!eliminations.is_empty()).then(|| {
        (
            Argument::Options {
                total: ways.plain_total(),
                options: options(),
            },
            eliminations,
        )
    })
}

/// The cells have few fillings, and lose the candidates that are in none.
pub fn listed(position: &Position, ways: &Ways) -> Option<Finding> {
    let all = ways.all().filter(|all| all.len() <= MOST_LISTED)?;
    let options = || all.iter().cloned().map(Choice::Digits).collect();
    let eliminations = unused(position, ways)?;
    Some((
        Argument::Options {
            total: ways.plain_total(),
            options: options(),
        },
        eliminations,
    ))
}

/// The same with any number of fillings.
pub fn unlisted(position: &Position, ways: &Ways) -> Option<Finding> {
    listed(position, ways).or_else(|| Some((Argument::Unused, unused(position, ways)?)))
}

fn unused(position: &Position, ways: &Ways) -> Option<Vec<Candidate>> {
    let lost = |(cell, &used)| Candidate::within(cell, position.candidates[cell] - used);
    let unused: Vec<_> = ways.open.iter().zip(ways.used()).flat_map(lost).collect();
    (!unused.is_empty()).then_some(unused)
}

/// The digits that every filling has, grouped by their places.
pub fn required(position: &Position, ways: &Ways) -> Vec<Finding> {
    let places = |digit| position.places(digit) & ways.open;
    let has_targets = |digit| {
        !places(digit).is_empty()
            && position
                .variant()
                .common_peers(places(digit))
                .meets(position.places(digit))
    };
    let mut findings = Vec::new();
    let mut left = position.digits().filter(has_targets);
    if !left.is_empty() {
        left &= ways.required();
    }
    while let Some(first) = left.first() {
        let cells: CellSet = places(first);
        let digits: DigitSet = left.filter(|digit| places(digit) == cells);
        left -= digits;
        let sets = ways
            .sets()
            .filter(|sets| sets.len() <= MOST_LISTED)
            .unwrap_or_default();
        let argument = Argument::Required {
            digits,
            places: cells,
            total: ways.plain_total(),
            sets: sets.iter().copied().map(Choice::Set).collect(),
        };
        let eliminations = match cells.single() {
            Some(_) => position.among(cells, position.digits() - digits),
            None => position.among(position.variant().common_peers(cells), digits),
        };
        findings.push((argument, eliminations));
    }
    findings
}
