//! ALS-XZ.
//!
//! An *almost locked set* is some cells of a house with one digit more than cells. If it loses one
//! digit, it holds all the others. A digit `x` is a *restricted common* of two sets if all its
//! places in them see each other, so that one set must do without it. Then for any other digit `z`
//! that they share, one of them holds `z`, and whatever sees every `z` in both loses it.

use std::ops::ControlFlow::Continue;

use super::combinations::cell_combinations;
use super::finds::{Finds, Flow};
use crate::board::{Candidate, CellSet, Digit, DigitSet, House};
use crate::logic::deduction::{Pattern, Subset};
use crate::logic::{Position, Technique, scale};

/// The easier form, in which one set is a bivalue cell. It is rated by the size of the other.
pub fn large_wing(position: &Position, finds: &mut Finds) -> Flow {
    let bivalue_cells = Als::all(position, 1);
    for (size, rating) in [
        (2, scale::WXYZ_WING),
        (3, scale::WXYZ_WING),
        (4, scale::VWXYZ_WING),
        (5, scale::UVWXYZ_WING),
    ] {
        if rating > finds.ceiling() {
            break;
        }
        for set in Als::all(position, size) {
            offer_each(position, finds.rated(rating), &bivalue_cells, &set)?;
        }
    }
    Continue(())
}

/// Two sets of any size.
pub fn als_xz(position: &Position, finds: &mut Finds) -> Flow {
    let sets = Als::of_any_size(position);
    for (index, larger) in sets.iter().enumerate() {
        offer_each(position, finds, &sets[..index], larger)?;
    }
    Continue(())
}

/// An almost locked set.
pub struct Als {
    pub subset: Subset,
    /// For each digit, its places outside the set that see all its places inside.
    seeing: [CellSet; 9],
    /// The cells in `seeing` for any digit.
    seeing_any: CellSet,
}

impl Als {
    /// Every set, the smallest first.
    pub fn of_any_size(position: &Position) -> Vec<Self> {
        (1..9).flat_map(|size| Self::all(position, size)).collect()
    }

    /// Every set of `size` cells.
    pub fn all(position: &Position, size: usize) -> Vec<Self> {
        let mut sets = Vec::new();
        for house in House::all() {
            let open = position.open_in(house);
            let _ = cell_combinations(position, open, size, size + 1, |cells, digits| {
                // Cells that share two houses count only in the first.
                if digits.len() == size + 1 && cells.shared_house() == Some(house) {
                    sets.push(Self::new(
                        position,
                        Subset {
                            house,
                            cells,
                            digits,
                        },
                    ));
                }
                Continue(())
            });
        }
        sets
    }

    fn new(position: &Position, subset: Subset) -> Self {
        let mut seeing = [CellSet::EMPTY; 9];
        let mut seeing_any = CellSet::EMPTY;
        for digit in subset.digits.iter() {
            let places = position.places(digit);
            seeing[digit.index()] = (places & subset.cells).common_peers() & places;
            seeing_any |= seeing[digit.index()];
        }
        Self {
            subset,
            seeing,
            seeing_any,
        }
    }

    pub fn seeing(&self, digit: Digit) -> CellSet {
        self.seeing[digit.index()]
    }

    /// A quick test that most pairs of sets fail. They must see each other, must not overlap, and
    /// need more than one digit in common.
    #[inline]
    fn may_pair_with(&self, other: &Self) -> bool {
        let own_cells = self.subset.cells;
        let other_cells = other.subset.cells;
        // `&` and not `&&`: three cheap tests cost less than three branches.
        let well_placed = other.seeing_any.meets(own_cells)
            & self.seeing_any.meets(other_cells)
            & !own_cells.meets(other_cells);
        well_placed
            && (self.subset.digits & other.subset.digits)
                .single()
                .is_none()
    }
}

/// Tries each of the `partners` with `set`.
fn offer_each(position: &Position, finds: &mut Finds, partners: &[Als], set: &Als) -> Flow {
    for partner in partners {
        if partner.may_pair_with(set) {
            offer(position, finds, partner, set)?;
        }
    }
    Continue(())
}

fn offer(position: &Position, finds: &mut Finds, a: &Als, b: &Als) -> Flow {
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
        for set in [a, b] {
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
