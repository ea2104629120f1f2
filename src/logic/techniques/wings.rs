//! Wings: a few cells of which one must hold the digit `z`, so whatever sees them all loses it.
//!
//! A cell `xz` is one whose candidates are `x` and `z`.

use std::ops::ControlFlow::Continue;

use super::finds::{Finds, Flow};
use super::single_digit::strong_links;
use crate::board::{Candidate, Cell, CellSet, DigitSet};
use crate::logic::deduction::{Node, Pattern};
use crate::logic::{Position, Rating, Technique, scale};

/// A pivot `xy` that sees pincers `xz` and `yz`.
pub fn xy_wing(position: &Position, finds: &mut Finds) -> Flow {
    let pivots = position.bivalue_cells();
    pivot_and_pincers(position, finds, Technique::XyWing, pivots)
}

/// A pivot `xyz` that sees pincers `xz` and `yz`.
pub fn xyz_wing(position: &Position, finds: &mut Finds) -> Flow {
    let pivots = position.with_candidates(3);
    pivot_and_pincers(position, finds, Technique::XyzWing, pivots)
}

fn pivot_and_pincers(
    position: &Position,
    finds: &mut Finds,
    technique: Technique,
    pivots: CellSet,
) -> Flow {
    let candidates = &position.candidates;
    let bivalue = position.bivalue_cells();
    for pivot in pivots.iter() {
        let digits = candidates[pivot].iter();
        let sharing = digits.fold(CellSet::EMPTY, |cells, digit| {
            cells | position.places(digit)
        });
        let pincers = bivalue & position.peers(pivot) & sharing;
        if pincers.len() < 2 {
            continue;
        }
        for (a, b) in pairs_of(pincers) {
            if let Some(z) = (candidates[a] & candidates[b]).single()
                && let Some(x) = candidates[a].without(z).single()
                && let Some(y) = candidates[b].without(z).single()
                && candidates[pivot].without(z) == DigitSet::only(x).with(y)
            {
                let with_z = CellSet::only(pivot).with(a).with(b) & position.places(z);
                finds.eliminate(technique, position.seeing(with_z, z), || Pattern::Wing {
                    pivot,
                    pivot_digits: candidates[pivot],
                    pincers: [Candidate::new(a, x), Candidate::new(b, y)],
                    digit: z,
                })?;
            }
        }
    }
    Continue(())
}

/// Two cells `xz` that see the two ends of a strong link on `x`, and so cannot both be `x`.
pub fn w_wing(position: &Position, finds: &mut Finds) -> Flow {
    for (a, b) in pairs_of(position.bivalue_cells()) {
        if position.candidates[a] != position.candidates[b] {
            continue;
        }
        let Some([low, high]) = position.candidates[a].pair() else {
            continue;
        };
        for (x, z) in [(low, high), (high, low)] {
            let eliminations = position.seeing(CellSet::only(a).with(b), z);
            if eliminations.is_empty() {
                continue;
            }
            let bridge = strong_links(position, x).into_iter().find(|&(_, [c, d])| {
                position.peers(a).contains(c) && position.peers(b).contains(d) && c != b && d != a
            });
            if let Some((_, [c, d])) = bridge {
                let chain = [(a, z), (a, x), (c, x), (d, x), (b, x), (b, z)];
                let nodes = chain.map(|(cell, digit)| Node::from(Candidate::new(cell, digit)));
                let rating = Rating::of_chain(scale::ALTERNATING_CHAIN, nodes.len());
                let pattern = || Pattern::Chain(nodes.to_vec());
                finds
                    .rated(rating)
                    .eliminate(Technique::WWing, eliminations, pattern)?;
            }
        }
    }
    Continue(())
}

/// Every two of the cells, with the earlier one first.
fn pairs_of(cells: CellSet) -> impl Iterator<Item = (Cell, Cell)> {
    let mut later = cells;
    cells.iter().flat_map(move |a| {
        later = later.without(a);
        later.iter().map(move |b| (a, b))
    })
}
