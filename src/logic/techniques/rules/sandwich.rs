//! Where the lowest and the highest digit of a sandwich can be.

use super::offers::{Demand, Offers};
use crate::board::{Candidate, CellSet, DigitSet};
use crate::logic::argument::{Argument, Source};
use crate::logic::{Position, Technique};
use crate::rules::Rule;

/// Offers what follows if the two ends have at most `most` pairs of cells.
pub fn ends(position: &Position, demand: &Demand, most: usize, offers: &mut Offers) {
    let Source::Rule(rule) = demand.source else {
        return;
    };
    let Rule::Sandwich(_) = position.variant().rule(rule) else {
        return;
    };
    let (ways, size) = (&demand.ways, position.grid.size());
    let fillings = DigitSet::within(2..=size.highest().value() - 1);
    let ends = position.digits() - fillings;
    let can_be_end = |cell, digits: DigitSet| digits.meets(ends) && ways.open.contains(cell);
    let used = ways.open.iter().zip(ways.used());
    let places: CellSet = used
        .clone()
        .filter(|&(cell, &it)| can_be_end(cell, it))
        .map(|it| it.0)
        .collect();
    let certain: CellSet = used
        .filter(|(_, it)| it.is_subset(ends))
        .map(|it| it.0)
        .collect();
    let mut eliminations: Vec<Candidate> = position.among(ways.open - places, ends);
    eliminations.extend(position.among(certain, fillings));
    if eliminations.is_empty() {
        return;
    }

    let is_written = |cell| position.grid.get(cell).is_some_and(|it| ends.contains(it));
    let written = ways.part.cells.filter(is_written);
    let all = places | written;
    let pairs = all.iter().flat_map(|one| {
        let later = all.iter().filter(move |&other| other > one);
        later.map(move |other| CellSet::only(one).with(other))
    });
    let is_possible = |pair: &CellSet| {
        (written | certain).is_subset(*pair)
            && ways.can_keep(|cell| if pair.contains(cell) { ends } else { fillings })
    };
    let pairs: Vec<_> = pairs.filter(is_possible).take(most + 1).collect();
    if (1..=most).contains(&pairs.len()) {
        offers.add(
            demand,
            Technique::SandwichEnds,
            [(Argument::Crusts(pairs), eliminations)],
        );
    }
}
