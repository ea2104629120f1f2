//! What all the ways to meet one demand have in common.

use super::offers::Finding;
use super::sums;
use crate::board::{CellSet, DigitSet};
use crate::logic::Position;
use crate::logic::argument::{Argument, Choice};
use crate::logic::grouping::by_key;
use crate::logic::parts::Ways;

/// The most ways that a sentence lists.
pub const MOST_LISTED: usize = 8;
/// The most digits in a list of fillings that anyone would read.
const MOST_DIGITS: usize = 16;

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

/// Whether a person could find every filling.
pub fn are_few(ways: &Ways) -> bool {
    ways.all().is_some_and(|all| all.len() <= MOST_LISTED)
}

/// The cells lose the candidates that are in no filling. A short list of fillings shows that for them
/// all. Otherwise the cells that lose the same digits have a finding of their own.
pub fn unused(position: &Position, ways: &Ways) -> Vec<Finding> {
    let lost = |(cell, &used)| (position.candidates[cell] - used, cell);
    let lost = ways.open.iter().zip(ways.used()).map(lost);
    let losses: Vec<(DigitSet, CellSet)> = by_key(lost.filter(|(lost, _)| !lost.is_empty()));
    if losses.is_empty() {
        return Vec::new();
    }
    let eliminations = losses
        .iter()
        .map(|&(lost, cells)| position.among(cells, lost));
    // Of two cells that add up, each digit simply has its partner or has not.
    let most = match ways.open.len() {
        2 if ways.part.sum.is_some() => 1,
        cells => MOST_DIGITS / cells,
    };
    if let Some(all) = ways.all().filter(|all| all.len() <= most) {
        let options = all.iter().cloned().map(Choice::Digits).collect();
        let total = ways.plain_total();
        return vec![(
            Argument::Options { total, options },
            eliminations.flatten().collect(),
        )];
    }
    // The grounds take long to find, so `Offers` adds them only to a step that is wanted.
    let argument = Argument::Unused {
        sum: sums::of_empty_cells(position, ways),
        grounds: Vec::new(),
    };
    eliminations.map(|lost| (argument.clone(), lost)).collect()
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
    for (cells, digits) in by_key::<_, _, DigitSet>(left.iter().map(|digit| (places(digit), digit)))
    {
        let sets = ways
            .sets()
            .filter(|sets| sets.len() <= MOST_LISTED)
            .unwrap_or_default();
        let argument = Argument::Required {
            digits,
            places: cells,
            total: ways.plain_total(),
            sets: sets.iter().copied().map(Choice::Set).collect(),
            excess: sums::excess(position, ways, digits),
        };
        let eliminations = match cells.single() {
            Some(_) => position.among(cells, position.digits() - digits),
            None => position.among(position.variant().common_peers(cells), digits),
        };
        findings.push((argument, eliminations));
    }
    findings
}
