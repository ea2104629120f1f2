//! ALS-XZ.
//!
//! An *almost locked set* is some cells of a house with one digit more than cells. If it loses one
//! digit, it holds all the others. A digit `x` is a *restricted common* of two sets if all its
//! places in them see each other, so that one set must do without it. Then for any other digit `z`
//! that they share, one of them holds `z`, and whatever sees every `z` in both loses it.

use std::array;
use std::ops::ControlFlow::Continue;

use super::als_pairs::promising_pairs;
use super::combinations::{bit_count, picked_cells};
use super::finds::{Finds, Flow, Goal};
use crate::board::{Candidate, CellSet, Digit, DigitSet, House, HouseKind};
use crate::logic::deduction::{Pattern, Subset};
use crate::logic::position::Places;
use crate::logic::{Position, Technique, scale};

/// A position seldom has more.
const USUAL_SETS_OF_A_SIZE: usize = 80;
/// The most cells of a set. No classic board has a larger one.
const LARGEST_SET: usize = 8;
/// A house with more empty cells has too many choices of them to try.
const MOST_OPEN: usize = 11;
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

/// Those of the [`sets`] that have at most this many cells.
pub fn up_to(sets: &[Subset], cells: usize) -> &[Subset] {
    &sets[..sets.partition_point(|set| set.cells.len() <= cells)]
}

/// The almost locked sets, the smallest first.
pub fn sets(position: &Position) -> Vec<Subset> {
    let mut by_size: [Vec<(&House, u16, DigitSet)>; LARGEST_SET + 1] =
        array::from_fn(|_| Vec::with_capacity(USUAL_SETS_OF_A_SIZE));
    // For each choice of a house's empty cells, their digits and their bits among its members.
    let (mut digits_of, mut members_of) = ([0; 1 << MOST_OPEN], [0; 1 << MOST_OPEN]);
    let mut found = [0; 1 << MOST_OPEN];
    for house in position.houses() {
        let mut open = position.in_house(house.index()).open;
        if bit_count(open) > MOST_OPEN {
            continue;
        }
        let mut choices = 1;
        while open != 0 {
            let member = open.trailing_zeros();
            let digits = position.candidates[position.layout.members(house)[member as usize]].0;
            for (table, more) in [(&mut digits_of, digits), (&mut members_of, 1 << member)] {
                let (without, with) = table.split_at_mut(choices);
                with.iter_mut()
                    .zip(without)
                    .for_each(|(with, without)| *with = *without | more);
            }
            (open, choices) = (open & (open - 1), 2 * choices);
        }
        // Each choice is written down, and then kept only if the count moves on, which takes no branch.
        let mut count = 0;
        for (choice, &digits) in (0..).zip(&digits_of[..choices]) {
            found[count] = choice;
            count += usize::from(bit_count(digits) == bit_count(choice) + 1);
        }
        // Cells that share two houses count only in the first.
        let overlaps = position.layout.overlaps(house);
        let earlier = &overlaps[..overlaps.partition_point(|it| it.other < house.index())];
        for &choice in &found[..count] {
            let (size, members) = (bit_count(choice), members_of[usize::from(choice)]);
            let is_first = match size {
                1 => house.kind() == HouseKind::Row,
                _ => earlier.iter().all(|it| members & it.own_rest != 0),
            };
            if is_first && size <= LARGEST_SET {
                by_size[size].push((house, members, DigitSet(digits_of[usize::from(choice)])));
            }
        }
    }
    let mut sets = Vec::with_capacity(by_size.iter().map(Vec::len).sum());
    for &(house, members, digits) in by_size.iter().flatten() {
        let cells = picked_cells(position.layout.members(house), members);
        sets.push(Subset {
            house: *house,
            cells,
            digits,
        });
    }
    sets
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
