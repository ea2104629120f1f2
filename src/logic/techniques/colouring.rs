//! Colouring. Cells that are joined by "if not here, then there" fall into two *colours*, of which
//! exactly one is true.

use std::ops::ControlFlow::Continue;

use super::finds::{Finds, Flow};
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet};
use crate::logic::deduction::{Colouring, Colours, Pattern};
use crate::logic::{Position, Technique};

/// With fewer cells, colours show only what a pair or locked candidates do.
const FEWEST_CELLS: usize = 4;

/// One cluster of a digit's places.
pub fn simple(position: &Position, finds: &mut Finds) -> Flow {
    for digit in position.digits() {
        for colours @ [one, other] in digit_clusters(position, digit) {
            if (one | other).len() < FEWEST_CELLS {
                continue;
            }
            let mut offer =
                |kind, targets| offer(finds, Technique::SimpleColouring, digit, kind, targets);
            offer(
                Colouring::Trap(colours),
                (position.places(digit) - one - other)
                    & seen_by(position, one)
                    & seen_by(position, other),
            )?;
            for colours @ [own, _] in both_ways(colours) {
                if seen_by(position, own).meets(own) {
                    offer(Colouring::Wrap(colours), own)?;
                }
            }
        }
    }
    Continue(())
}

/// Two clusters of one digit, where a colour of one sees a colour of the other.
pub fn multi(position: &Position, finds: &mut Finds) -> Flow {
    for digit in position.digits() {
        let clusters = digit_clusters(position, digit);
        let mut offer =
            |kind, targets| offer(finds, Technique::MultiColouring, digit, kind, targets);
        for (index, &cluster) in clusters.iter().enumerate() {
            for (other_index, &other) in clusters.iter().enumerate().filter(|&(at, _)| at != index)
            {
                for first in both_ways(cluster) {
                    let seen = seen_by(position, first[0]);
                    if other.iter().all(|&colour| seen.meets(colour)) {
                        offer(Colouring::SeesBoth(first, other), first[0])?;
                    }
                    for second in both_ways(other) {
                        if index < other_index && seen.meets(second[0]) {
                            let targets = position.places(digit)
                                & seen_by(position, first[1])
                                & seen_by(position, second[1]);
                            offer(Colouring::Bridge(first, second), targets)?;
                        }
                    }
                }
            }
        }
    }
    Continue(())
}

/// Cells with the same two candidates, which alternate between them from one to the next.
pub fn remote_pair(position: &Position, finds: &mut Finds) -> Flow {
    let mut unvisited = position.bivalue_cells();
    while let Some(first) = unvisited.first() {
        let digits = position.candidates[first];
        let alike: CellSet = unvisited
            .iter()
            .filter(|&cell| position.candidates[cell] == digits)
            .collect();
        unvisited -= alike;
        for colours @ [one, other] in clusters(alike, |cell| position.peers(cell) & alike) {
            // Two cells that see each other are a naked pair, and not a remote one.
            let mut targets = CellSet::EMPTY;
            for cell in one.iter() {
                targets |= position.peers(cell) & seen_by(position, other - position.peers(cell));
            }
            let eliminations = position.among(targets - one - other, digits);
            finds.eliminate(Technique::RemotePair, eliminations, || Pattern::Colouring {
                digits,
                kind: Colouring::RemotePair(colours),
            })?;
        }
    }
    Continue(())
}

fn offer(
    finds: &mut Finds,
    technique: Technique,
    digit: Digit,
    kind: Colouring,
    targets: CellSet,
) -> Flow {
    let digits = DigitSet::only(digit);
    let eliminations = Candidate::across(targets, digit).collect();
    finds.eliminate(technique, eliminations, || Pattern::Colouring {
        digits,
        kind,
    })
}

/// A digit's places, joined by the houses that have just two of them.
fn digit_clusters(position: &Position, digit: Digit) -> Vec<Colours> {
    clusters(position.places(digit), |cell| {
        let places = position
            .variant()
            .houses_of(cell)
            .map(|house| position.places_in(house, digit));
        let pairs = places.filter(|places| places.len() == 2);
        pairs.flat_map(|pair| pair.without(cell).iter()).collect()
    })
}

/// The groups of two or more of `cells` that are joined, with each cell opposite to its partners.
fn clusters(mut cells: CellSet, partners: impl Fn(Cell) -> CellSet) -> Vec<Colours> {
    let mut clusters = Vec::new();
    while let Some(first) = cells.first() {
        let mut colours = [CellSet::EMPTY; 2];
        let (mut reached, mut colour) = (CellSet::only(first), 0);
        while !reached.is_empty() {
            colours[colour] |= reached;
            cells -= reached;
            let next: CellSet = reached
                .iter()
                .flat_map(|cell| partners(cell).iter())
                .collect();
            reached = next & cells;
            colour = 1 - colour;
        }
        if !colours[1].is_empty() {
            clusters.push(colours);
        }
    }
    clusters
}

fn both_ways([one, other]: Colours) -> [Colours; 2] {
    [[one, other], [other, one]]
}

/// The cells that see any of these.
fn seen_by(position: &Position, cells: CellSet) -> CellSet {
    cells
        .iter()
        .fold(CellSet::EMPTY, |seen, cell| seen | position.peers(cell))
}
