//! The views of a position that several finders share. Each is worked out when first asked for.

use std::cell::OnceCell;
use std::rc::Rc;

use super::{als_sets, templates};
use crate::board::{CellSet, Digit, DigitSet, House};
use crate::logic::Position;
use crate::logic::deduction::Subset;
use crate::logic::layout::Overlap;
use crate::logic::position::{Places, digits_where};

pub struct Views<'a> {
    position: &'a Position,
    locked: OnceCell<Vec<DigitSet>>,
    strays: OnceCell<Places>,
    sets: OnceCell<Rc<[Subset]>>,
}

impl<'a> Views<'a> {
    pub fn new(position: &'a Position) -> Self {
        Self {
            position,
            locked: OnceCell::new(),
            strays: OnceCell::new(),
            sets: OnceCell::new(),
        }
    }

    /// The digits of `base` that are locked into another house, and have more places there.
    #[inline]
    pub fn locked_in(&self, base: &House) -> DigitSet {
        let of_house = |house| locked_digits(self.position, house);
        let all = || self.position.houses().iter().map(of_house).collect();
        self.locked.get_or_init(all)[base.index()]
    }

    /// The places of `digit` that a pattern on that digit alone might rule out.
    pub fn strays(&self, digit: Digit) -> CellSet {
        let all = || templates::strays(self.position);
        self.strays.get_or_init(all)[digit.index()]
    }

    /// The almost locked sets, the smallest first.
    pub fn sets(&self) -> Rc<[Subset]> {
        Rc::clone(
            self.sets
                .get_or_init(|| als_sets::sets(self.position).into()),
        )
    }

    pub fn digits_with_strays(&self) -> DigitSet {
        self.position
            .digits()
            .filter(|digit| !self.strays(digit).is_empty())
    }
}

/// This looks at all the digits at once, and spares the finders most of their work.
fn locked_digits(position: &Position, base: &House) -> DigitSet {
    let own = &position.in_house(base.index()).places;
    let mut targets = [0; Digit::COUNT];
    for &Overlap {
        other,
        own_rest,
        other_rest,
    } in position.layout.overlaps(base)
    {
        let other = &position.in_house(other).places;
        for index in 0..Digit::COUNT {
            // A mask in place of a branch, so that this compiles to vector code.
            let if_locked = u16::from(own[index] & own_rest == 0).wrapping_neg();
            targets[index] |= if_locked & other[index] & other_rest;
        }
    }
    digits_where(|index| (targets[index] != 0) & (own[index] != 0))
}
