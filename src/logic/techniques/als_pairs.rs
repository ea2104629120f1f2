//! Which pairs of [almost locked sets](super::almost_locked) may make an ALS-XZ.
//!
//! A position has hundreds of sets, so each is tried against 128 others at once. Only houses count
//! here, so a pair that needs a knight's move or a cage to see across is missed.

use std::mem;

use super::numbering::Numbering;
use crate::board::{Candidate, CellMap};
use crate::logic::Position;
use crate::logic::deduction::Subset;

/// A bit for each set of a [`Block`].
type Sets = u128;
const BLOCK: usize = Sets::BITS as usize;

/// The indexes of two sets, the later first, in rising order. The earlier is one of the first
/// `count`. They do not overlap, and have two restricted commons, or one and a digit to rule out.
pub fn promising_pairs(position: &Position, sets: &[Subset], count: usize) -> Vec<(usize, usize)> {
    let numbering = Numbering::new(position);
    let blocks: Vec<_> = sets
        .chunks(BLOCK)
        .map(|sets| Block::new(&numbering, sets))
        .collect();
    let mut pairs = Vec::new();
    for (start, block) in (0..count).step_by(BLOCK).zip(&blocks) {
        for (later_start, later_block) in (0..).step_by(BLOCK).zip(&blocks).skip(start / BLOCK) {
            let partners = block.partners(&numbering, (count - start).min(BLOCK), later_block);
            for (earlier, partners) in (start..).zip(partners) {
                for_each_in(partners, |index| {
                    let later = later_start + index;
                    if later > earlier {
                        pairs.push((later, earlier));
                    }
                });
            }
        }
    }
    pairs.sort_unstable();
    pairs
}

#[inline]
fn for_each_in(sets: Sets, mut visit: impl FnMut(usize)) {
    for (first, mut word) in [(0, sets as u64), (64, (sets >> 64) as u64)] {
        while word != 0 {
            visit(first + word.trailing_zeros() as usize % 64);
            word &= word - 1;
        }
    }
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
        // A set lies in one house, so a cell sees all its places if they lie within one of the cell's
        // houses. They lie within a row if no second row has any, and so on.
        let kinds = position
            .houses()
            .chunk_by(|one, other| one.kind() == other.kind());
        let kinds: Vec<_> = kinds
            .map(|it| it[0].index()..it[0].index() + it.len())
            .collect();
        let mut within: Vec<Sets> = vec![0; position.houses().len()];
        for digit in position.digits() {
            let places = position.places(digit);
            within.fill(0);
            for cell in places {
                for seat in position.layout.seats(cell) {
                    within[usize::from(seat.house)] |= block.holding[cell];
                }
            }
            for kind in &kinds {
                let (mut in_one, mut in_two): (Sets, Sets) = (0, 0);
                for &sets in &within[kind.clone()] {
                    in_two |= in_one & sets;
                    in_one |= sets;
                }
                within[kind.clone()]
                    .iter_mut()
                    .for_each(|sets| *sets &= !in_two);
            }
            for cell in places {
                let seats = position.layout.seats(cell).iter();
                let seen = seats.fold(0, |sets, seat| sets | within[usize::from(seat.house)]);
                block.seen_by[numbering.of(Candidate::new(cell, digit))] =
                    seen & !block.holding[cell];
            }
        }
        block
    }

    /// For each of its first `count` sets, those of `other` with which it may make a pair.
    fn partners(&self, numbering: &Numbering, count: usize, other: &Self) -> Vec<Sets> {
        let position = numbering.position;
        let wanted = Sets::MAX >> (BLOCK - count);
        let cells = position
            .open
            .filter(|cell| self.holding[cell] & wanted != 0);
        // For each set: the others with a restricted common, with two, and with a digit to rule out.
        let mut found: Vec<[Sets; 3]> = vec![[0; 3]; count];
        let (mut restricted, mut with_target) = ([Sets::MAX; BLOCK], [0; BLOCK]);
        for digit in position.digits() {
            let number = |cell| numbering.of(Candidate::new(cell, digit));
            let mut with_digit = 0;
            for cell in position.places(digit) & cells {
                let (own, seeing) = (self.holding[cell] & wanted, other.seen_by[number(cell)]);
                with_digit |= own;
                for_each_in(own, |set| restricted[set] &= seeing);
            }
            for number in position.places(digit).iter().map(number) {
                for_each_in(self.seen_by[number] & wanted, |set| {
                    with_target[set] |= other.seen_by[number]
                });
            }
            for_each_in(with_digit, |set| {
                let restricted = mem::replace(&mut restricted[set], Sets::MAX);
                let [linked, doubly_linked, with_any_target] = &mut found[set];
                *doubly_linked |= *linked & restricted;
                *linked |= restricted;
                *with_any_target |= mem::take(&mut with_target[set]) & !restricted;
            });
        }
        let mut partners: Vec<Sets> = found
            .iter()
            .map(|[linked, doubly, with_target]| doubly | linked & with_target)
            .collect();
        for cell in cells {
            for_each_in(self.holding[cell] & wanted, |set| {
                partners[set] &= !other.holding[cell]
            });
        }
        partners
    }
}
