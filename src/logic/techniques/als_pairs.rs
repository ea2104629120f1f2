//! Which pairs of [almost locked sets](super::almost_locked) may make an ALS-XZ.
//!
//! A position has hundreds of sets, so each is tried against 128 others at once.

use super::numbering::Numbering;
use crate::board::{Candidate, CellMap, CellSet};
use crate::logic::Position;
use crate::logic::deduction::Subset;

/// A bit for each set of a [`Block`].
type Sets = u128;

/// The indexes of two sets, the later first, in rising order. The earlier is one of the first
/// `count`. They do not overlap, and have two restricted commons, or one and a digit to rule out.
pub fn promising_pairs(position: &Position, sets: &[Subset], count: usize) -> Vec<(usize, usize)> {
    let numbering = Numbering::new(position);
    let mut pairs = Vec::new();
    for (number, block) in sets.chunks(Sets::BITS as usize).enumerate() {
        let first = number * Sets::BITS as usize;
        let earlier_sets = &sets[..count.min(first + block.len())];
        let block = Block::new(&numbering, block);
        for (earlier, set) in earlier_sets.iter().enumerate() {
            let mut partners = block.partners(&numbering, set);
            while partners != 0 {
                let later = first + partners.trailing_zeros() as usize;
                pairs.extend((later > earlier).then_some((later, earlier)));
                partners &= partners - 1;
            }
        }
    }
    pairs.sort_unstable();
    pairs
}

/// Some sets, by the cells that they hold and the candidates that see them.
struct Block {
    holding: CellMap<Sets>,
    /// For each candidate, the sets whose own places for its digit all see it.
    seen_by: Vec<Sets>,
}

impl Block {
    fn new(numbering: &Numbering, sets: &[Subset]) -> Self {
        let position = numbering.position;
        let mut block = Self {
            holding: CellMap::all(0),
            seen_by: vec![0; numbering.count()],
        };
        for (index, set) in sets.iter().enumerate() {
            for cell in set.cells {
                block.holding[cell] |= 1 << index;
            }
        }
        for digit in position.digits() {
            let places = position.places(digit);
            let with_digit = block.holding_any(places);
            for place in Candidate::across(places, digit) {
                let with_unseen = block.holding_any(places - position.peers(place.cell));
                block.seen_by[numbering.of(place)] = with_digit & !with_unseen;
            }
        }
        block
    }

    /// The sets of the block that make a promising pair with `set`.
    fn partners(&self, numbering: &Numbering, set: &Subset) -> Sets {
        let position = numbering.position;
        let (mut linked, mut doubly_linked, mut with_target): (Sets, Sets, Sets) = (0, 0, 0);
        for digit in set.digits {
            let places = position.places(digit);
            let seen_by = |cell| self.seen_by[numbering.of(Candidate::new(cell, digit))];
            let (mut restricted, mut targets) = (Sets::MAX, places);
            for cell in places & set.cells {
                restricted &= seen_by(cell);
                targets &= position.peers(cell);
            }
            doubly_linked |= linked & restricted;
            linked |= restricted;
            with_target |= targets.iter().fold(0, |sets, cell| sets | seen_by(cell)) & !restricted;
        }
        (doubly_linked | linked & with_target) & !self.holding_any(set.cells)
    }

    #[inline]
    fn holding_any(&self, cells: CellSet) -> Sets {
        cells.iter().fold(0, |sets, cell| sets | self.holding[cell])
    }
}
