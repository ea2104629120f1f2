//! Which pairs of [almost locked sets](super::almost_locked) may make an ALS-XZ.
//!
//! A position has hundreds of sets, so each is tried against 128 others at once.

use crate::board::CellSet;
use crate::logic::Position;
use crate::logic::deduction::Subset;

/// A bit for each set of a [`Block`].
type Sets = u128;

/// The indexes of two sets, the later first, in rising order. The earlier is one of the first
/// `count`. They do not overlap, and have two restricted commons, or one and a digit to rule out.
pub fn promising_pairs(position: &Position, sets: &[Subset], count: usize) -> Vec<(usize, usize)> {
    let mut pairs = Vec::new();
    for (number, block) in sets.chunks(Sets::BITS as usize).enumerate() {
        let first = number * Sets::BITS as usize;
        let earlier_sets = &sets[..count.min(first + block.len())];
        let block = Block::new(position, block);
        for (earlier, set) in earlier_sets.iter().enumerate() {
            let mut partners = block.partners(position, set);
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
    holding: [Sets; 81],
    /// For each digit and each of its places, the sets whose own places for it all see that one.
    seen_by: [[Sets; 81]; 9],
}

impl Block {
    fn new(position: &Position, sets: &[Subset]) -> Self {
        let mut holding = [0; 81];
        for (index, set) in sets.iter().enumerate() {
            for cell in set.cells.iter() {
                holding[cell.index()] |= 1 << index;
            }
        }
        let mut seen_by = [[0; 81]; 9];
        for (places, seen_by) in position.places.into_iter().zip(&mut seen_by) {
            // A set lies in one house, so a cell sees all its places only if they lie within one of
            // the cell's houses. They lie within a row if no second row has any, and so on.
            let mut within = [0; 27];
            for cell in places.iter() {
                for house in cell.houses() {
                    within[house.index()] |= holding[cell.index()];
                }
            }
            for of_one_kind in within.chunks_mut(9) {
                let (mut in_one, mut in_two): (Sets, Sets) = (0, 0);
                for &sets in &*of_one_kind {
                    in_two |= in_one & sets;
                    in_one |= sets;
                }
                for sets in of_one_kind {
                    *sets &= !in_two;
                }
            }
            for cell in places.iter() {
                let [a, b, c] = cell.houses().map(|house| within[house.index()]);
                seen_by[cell.index()] = (a | b | c) & !holding[cell.index()];
            }
        }
        Self { holding, seen_by }
    }

    /// The sets of the block that make a promising pair with `set`.
    fn partners(&self, position: &Position, set: &Subset) -> Sets {
        let (mut linked, mut doubly_linked, mut with_target): (Sets, Sets, Sets) = (0, 0, 0);
        for digit in set.digits.iter() {
            let (places, seen_by) = (position.places(digit), &self.seen_by[digit.index()]);
            let (mut restricted, mut targets) = (Sets::MAX, places);
            for cell in (places & set.cells).iter() {
                restricted &= seen_by[cell.index()];
                targets &= cell.peers();
            }
            doubly_linked |= linked & restricted;
            linked |= restricted;
            with_target |= any(targets, seen_by) & !restricted;
        }
        (doubly_linked | linked & with_target) & !any(set.cells, &self.holding)
    }
}

/// The sets that a table gives for any of these cells.
#[inline]
fn any(cells: CellSet, table: &[Sets; 81]) -> Sets {
    cells
        .iter()
        .fold(0, |sets, cell| sets | table[cell.index()])
}
