//! Small patterns of two-candidate cells, one of which must hold a certain digit.

use super::two_links::strong_links;
use super::*;
use crate::board::{Cell, CellSet, DigitSet};

/// A pivot `xy` that sees pincers `xz` and `yz`.
pub fn xy(position: &Position, finds: &mut Finds) -> Flow {
    pivoted(
        position,
        finds,
        Technique::XyWing,
        position.with_candidates(2),
    )
}

/// A pivot `xyz` that sees pincers `xz` and `yz`.
pub fn xyz(position: &Position, finds: &mut Finds) -> Flow {
    pivoted(
        position,
        finds,
        Technique::XyzWing,
        position.with_candidates(3),
    )
}

fn pivoted(position: &Position, finds: &mut Finds, technique: Technique, pivots: CellSet) -> Flow {
    let (digits, pairs) = (&position.candidates, position.with_candidates(2));
    for pivot in pivots.iter() {
        for (a, b) in two_of(pairs & pivot.peers()) {
            let Some(digit) = (digits[a] & digits[b]).single() else {
                continue;
            };
            let Some([x, y]) = (digits[a] | digits[b]).without(digit).pair() else {
                continue;
            };
            if digits[pivot].without(digit) != DigitSet::only(x).with(y) {
                continue;
            }
            let (x, y) = if digits[a].contains(x) {
                (x, y)
            } else {
                (y, x)
            };
            let holders = CellSet::only(pivot).with(a).with(b) & position.places(digit);
            let pincers = [Candidate::new(a, x), Candidate::new(b, y)];
            let pattern = || Pattern::Wing {
                pivot,
                pivot_digits: digits[pivot],
                pincers,
                digit,
            };
            finds.eliminate(technique, position.seeing(holders, digit), pattern)?;
        }
    }
    Continue(())
}

/// Two cells `xz`, which cannot both be `x` because some house would have no place left for it.
pub fn w(position: &Position, finds: &mut Finds) -> Flow {
    let digits = &position.candidates;
    for (a, b) in two_of(position.with_candidates(2)).filter(|&(a, b)| digits[a] == digits[b]) {
        let Some([low, high]) = digits[a].pair() else {
            continue;
        };
        for (x, z) in [(low, high), (high, low)] {
            let victims = position.seeing(CellSet::only(a).with(b), z);
            if victims.is_empty() {
                continue;
            }
            let joins = |&(_, [c, d]): &(_, [Cell; 2])| {
                a.peers().contains(c) && b.peers().contains(d) && c != b && d != a
            };
            if let Some((_, [c, d])) = strong_links(position, x).find(joins) {
                let chain = [(a, z), (a, x), (c, x), (d, x), (b, x), (b, z)];
                let nodes = chain.map(|(cell, digit)| Candidate::new(cell, digit).into());
                let rating = Rating::of_chain(70, nodes.len());
                finds
                    .rated(rating)
                    .eliminate(Technique::WWing, victims, || Pattern::Chain(nodes.to_vec()))?;
            }
        }
    }
    Continue(())
}

fn two_of(cells: CellSet) -> impl Iterator<Item = (Cell, Cell)> {
    cells.iter().flat_map(move |a| {
        cells
            .iter()
            .skip_while(move |&b| b <= a)
            .map(move |b| (a, b))
    })
}
