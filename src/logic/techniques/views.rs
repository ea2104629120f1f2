//! The views of a position that several finders share. Each is worked out when first asked for.

use std::cell::OnceCell;

use super::{intersections, templates};
use crate::board::{CellSet, Digit, DigitSet, House};
use crate::logic::Position;

pub struct Views<'a> {
    position: &'a Position,
    locked: OnceCell<[DigitSet; 27]>,
    places: [OnceCell<[u16; 9]>; 27],
    strays: [OnceCell<CellSet>; 9],
}

impl<'a> Views<'a> {
    pub fn new(position: &'a Position) -> Self {
        Self {
            position,
            locked: OnceCell::new(),
            places: Default::default(),
            strays: Default::default(),
        }
    }

    /// The digits of `base` that are locked into another house, and have more places there.
    #[inline]
    pub fn locked_in(&self, base: House) -> DigitSet {
        let all = || intersections::locked_digits(self.position);
        self.locked.get_or_init(all)[base.index()]
    }

    /// Each digit's places in a house, with a bit for each of its [members](House::members).
    #[inline]
    pub fn places_in(&self, house: House) -> [u16; 9] {
        *self.places[house.index()].get_or_init(|| {
            let mut places = [0; 9];
            for (index, cell) in house.members().into_iter().enumerate() {
                let digits = self.position.candidates[cell].0;
                for (digit, places) in places.iter_mut().enumerate() {
                    *places |= u16::from(digits & 1 << digit != 0) << index;
                }
            }
            places
        })
    }

    /// The places of `digit` that a pattern on that digit alone might rule out.
    pub fn strays(&self, digit: Digit) -> CellSet {
        *self.strays[digit.index()].get_or_init(|| templates::strays(self.position, digit))
    }

    pub fn digits_with_strays(&self) -> DigitSet {
        let has_strays = |&digit: &Digit| !self.strays(digit).is_empty();
        Digit::all().filter(has_strays).collect()
    }
}
