//! The views of a position that several finders share. Each is worked out when first asked for.

use std::cell::OnceCell;

use super::templates;
use crate::board::{CellSet, Digit, DigitSet, House};
use crate::logic::Position;
use crate::logic::position::digits_where;

pub struct Views<'a> {
    position: &'a Position,
    locked: OnceCell<Vec<DigitSet>>,
    strays: OnceCell<Vec<CellSet>>,
}

impl<'a> Views<'a> {
    pub fn new(position: &'a Position) -> Self {
        Self {
            position,
            locked: OnceCell::new(),
            strays: OnceCell::new(),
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
        let of_digit = |digit| templates::strays(self.position, digit);
        let all = || self.position.digits().iter().map(of_digit).collect();
        self.strays.get_or_init(all)[digit.index()]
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
    for overlap in position.layout.overlaps(base) {
        let other = &position.in_house(overlap.other).places;
        for ((targets, own), other) in targets.iter_mut().zip(own).zip(other) {
            *targets |= if own & overlap.own_rest == 0 {
                other & overlap.other_rest
            } else {
                0
            };
        }
    }
    digits_where(|index| (targets[index] != 0) & (own[index] != 0))
}
