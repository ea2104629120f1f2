//! The views of a position that several finders share. Each is worked out when first asked for.

use std::array;
use std::cell::OnceCell;

use super::templates;
use crate::board::{Cell, CellSet, Digit, DigitSet, House, HouseKind};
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
        let all = || locked_digits(self.position);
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

/// For each base, the digits that are locked into a cover and have other places there. This looks
/// at all nine digits at once, and spares the finders most of their work.
fn locked_digits(position: &Position) -> [DigitSet; 27] {
    let mut locked = [DigitSet::EMPTY; 27];
    for kind in [HouseKind::Row, HouseKind::Column] {
        let cell = |line: usize, place: usize| match kind {
            HouseKind::Row => Cell::at(line * 9 + place),
            _ => Cell::at(place * 9 + line),
        };
        // The digits of each line's three triads: the cells where it meets a box.
        let triads: [[DigitSet; 3]; 9] = array::from_fn(|line| {
            let digits = |place| position.candidates[cell(line, place)];
            [0, 3, 6].map(|first| digits(first) | digits(first + 1) | digits(first + 2))
        });
        for line in 0..9 {
            let beside = |by: usize| triads[line / 3 * 3 + (line + by) % 3];
            for (n, digits) in triads[line].into_iter().enumerate() {
                let in_line = triads[line][(n + 1) % 3] | triads[line][(n + 2) % 3];
                let in_box = beside(1)[n] | beside(2)[n];
                locked[kind.nth(line).index()] |= (digits & in_box) - in_line;
                locked[cell(line, n * 3).box_house().index()] |= (digits & in_line) - in_box;
            }
        }
    }
    locked
}
