//! ALS-XZ.
//!
//! An *almost locked set* is some cells of a house with one digit more than cells. If it loses one
//! digit, it holds all the others. A digit `x` is a *restricted common* of two sets if all its
//! places in them see each other, so that one set must do without it. Then for any other digit `z`
//! that they share, one of them holds `z`, and whatever sees every `z` in both loses it.

use std::ops::ControlFlow::Continue;

use super::als_pairs::promising_pairs;
use super::finds::{Finds, Flow, Goal};
use crate::board::{Candidate, CellSet, Digit, DigitSet};
use crate::logic::deduction::{Pattern, Subset};
use crate::logic::position::Places;
use crate::logic::{Position, Technique, scale};

/// The most cells that the other set of a wing may have.
const LARGEST_WING: usize = 5;

/// The easier form, in which one set is a bivalue cell. It is rated by the size of the other.
pub fn large_wing(position: &Position, finds: &mut Finds) -> Flow {
    let sets = finds.views.sets();
    let (sets, cells) = (up_to(&sets, LARGEST_WING), up_to(&sets, 1).len());
    for (larger, cell) in promising_pairs(position, sets, cells) {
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
    let sets = finds.views.sets();
    for (larger, smaller) in promising_pairs(position, &sets, sets.len()) {
        offer(position, finds, sets[smaller], sets[larger])?;
    }
    Continue(())
}

/// Those of the sets that have at most this many cells.
pub fn up_to(sets: &[Subset], cells: usize) -> &[Subset] {
    &sets[..sets.partition_point(|set| set.cells.len() <= cells)]
}

/// An almost locked set.
pub struct Als {
    pub subset: Subset,
    /// For each digit, its places outside the set that see all its places inside.
    seeing: Places,
}

impl Als {
    pub fn all(position: &Position, sets: &[Subset]) -> Vec<Self> {
        sets.iter().map(|&set| Self::new(position, set)).collect()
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
