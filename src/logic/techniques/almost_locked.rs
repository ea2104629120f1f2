//! ALS-XZ.
//!
//! An *almost locked set* is some cells of a house with one digit more than cells. If it loses one
//! digit, it holds all the others. A digit `x` is a *restricted common* of two sets if all its
//! places in them see each other, so that one set must do without it. Then for any other digit `z`
//! that they share, one of them holds `z`, and whatever sees every `z` in both loses it.

use std::array;
use std::ops::ControlFlow::Continue;

use arrayvec::ArrayVec;

use super::als_pairs::promising_pairs;
use super::combinations::{bit_count, picked_cells};
use super::finds::{Finds, Flow, Goal};
use crate::board::{Candidate, CellSet, Digit, DigitSet};
use crate::logic::deduction::{Pattern, Subset};
use crate::logic::position::Places;
use crate::logic::{Position, Technique, scale};

/// A position seldom has more.
const USUAL_SETS_OF_A_SIZE: usize = 80;
/// The most cells of a set. No classic board has a larger one.
pub const LARGEST_SET: usize = 8;
/// A house with more empty cells has too many choices of them to try.
const MOST_OPEN: usize = 11;
/// The most cells that the other set of a wing may have.
const LARGEST_WING: usize = 5;

/// The easier form, in which one set is a bivalue cell. It is rated by the size of the other.
pub fn large_wing(position: &Position, finds: &mut Finds) -> Flow {
    let by_size = subsets_by_size(position);
    let sets = by_size[..=LARGEST_WING].concat();
    let cells = by_size[1].len();
    for (larger, cell) in promising_pairs(position, &sets, cells) {
        let rating = match sets[larger].cells.len() {
            1 => continue,
            2 | 3 => scale::WXYZ_WING,
            4 => scale::VWXYZ_WING,
            _ => scale::UVWXYZ_WING,
        };
        offer(position, finds.rated(rating), sets[cell], sets[larger])?;
    }
    Continue(())
}

/// Two sets of any size.
pub fn als_xz(position: &Position, finds: &mut Finds) -> Flow {
    let sets = subsets_by_size(position).concat();
    for (larger, smaller) in promising_pairs(position, &sets, sets.len()) {
        offer(position, finds, sets[smaller], sets[larger])?;
    }
    Continue(())
}

/// The almost locked sets of no cell, of one cell, of two, and so on.
pub fn subsets_by_size(position: &Position) -> [Vec<Subset>; LARGEST_SET + 1] {
    let mut by_size = array::from_fn(|_| Vec::with_capacity(USUAL_SETS_OF_A_SIZE));
    // The digits of each choice of a house's empty cells. A choice has a bit for each cell.
    let mut digits_of = [DigitSet::EMPTY; 1 << MOST_OPEN];
    for &house in position.houses() {
        let open: ArrayVec<_, { Digit::COUNT }> = position.open_in(house).iter().collect();
        if open.len() > MOST_OPEN {
            continue;
        }
        for (index, &cell) in open.iter().enumerate() {
            let (without, with) = digits_of.split_at_mut(1 << index);
            for (with, without) in with.iter_mut().zip(without) {
                *with = *without | position.candidates[cell];
            }
        }
        for choice in 1..1 << open.len() {
            let (size, digits) = (bit_count(choice), digits_of[usize::from(choice)]);
            if bit_count(digits.0) != size + 1 || size > LARGEST_SET {
                continue;
            }
            let cells = picked_cells(&open, choice);
            // Cells that share two houses count only in the first.
            if position.variant().shared_house(cells) == Some(house) {
                by_size[size].push(Subset {
                    house,
                    cells,
                    digits,
                });
            }
        }
    }
    by_size
}

/// An almost locked set.
pub struct Als {
    pub subset: Subset,
    /// For each digit, its places outside the set that see all its places inside.
    seeing: Places,
}

impl Als {
    /// Every set, the smallest first.
    pub fn of_any_size(position: &Position) -> Vec<Self> {
        let subsets = subsets_by_size(position).concat().into_iter();
        subsets.map(|set| Self::new(position, set)).collect()
    }

    #[inline]
    fn new(position: &Position, subset: Subset) -> Self {
        let mut seeing = Places::default();
        for digit in subset.digits.iter() {
            let places = position.places(digit);
            seeing[digit.index()] = position.variant().common_peers(places & subset.cells) & places;
        }
        Self { subset, seeing }
    }

    pub fn seeing(&self, digit: Digit) -> CellSet {
        self.seeing[digit.index()]
    }
}

fn offer(position: &Position, finds: &mut Finds, a: Subset, b: Subset) -> Flow {
    // Two sets in one house make a naked subset, which an earlier rung would have found.
    if finds.goal() == Goal::Easiest && position.variant().shared_house(a.cells | b.cells).is_some()
    {
        return Continue(());
    }
    let (a, b) = (Als::new(position, a), Als::new(position, b));
    let common = a.subset.digits & b.subset.digits;
    let restricted: DigitSet = common
        .iter()
        .filter(|&x| (position.places(x) & b.subset.cells).is_subset(a.seeing(x)))
        .collect();
    if restricted.is_empty() {
        return Continue(());
    }

    let cells = a.subset.cells | b.subset.cells;
    let seeing_both = |digit| Candidate::across(a.seeing(digit) & b.seeing(digit), digit);
    let mut eliminations = Vec::new();
    if restricted.len() == 1 {
        for z in (common - restricted).iter() {
            eliminations.extend(seeing_both(z));
        }
    } else {
        // Doubly linked. Each set takes one restricted common, and holds all its other digits.
        for x in restricted.iter() {
            eliminations.extend(seeing_both(x));
        }
        for set in [&a, &b] {
            for z in (set.subset.digits - restricted).iter() {
                eliminations.extend(Candidate::across(set.seeing(z) - cells, z));
            }
        }
    }

    let ruled_out: DigitSet = eliminations.iter().map(|target| target.digit).collect();
    finds.eliminate(Technique::AlsXz, eliminations, || {
        Pattern::AlmostLockedSets {
            sets: [a.subset, b.subset],
            restricted,
            marks: position.among(cells, restricted | ruled_out),
        }
    })
}
