//! Sets of digits, one in each lane.

use fearless_simd::prelude::*;
use fearless_simd::{mask16x16, u8x16, u8x32, u16x16};

use crate::board::{Cell, CellMap};

pub const LANES: usize = 16;

/// A set of digits, or a number, for each lane.
pub type Vector<S> = u16x16<S>;
pub type Mask<S> = mask16x16<S>;
/// A board in each lane.
pub type Boards<S> = CellMap<Vector<S>>;

/// The same in every lane.
#[inline(always)]
pub fn all<S: Simd>(simd: S, value: u16) -> Vector<S> {
    Vector::splat(simd, value)
}

/// All ones in the lanes of the mask.
#[inline(always)]
pub fn ones<S: Simd>(mask: Mask<S>) -> Vector<S> {
    mask.to_vector().bitcast()
}

/// All ones in the lanes that have no digit.
#[inline(always)]
pub fn if_empty<S: Simd>(digits: Vector<S>) -> Vector<S> {
    ones(digits.simd_eq(0))
}

/// All ones in the lanes that have at most one digit.
#[inline(always)]
pub fn if_single<S: Simd>(digits: Vector<S>) -> Vector<S> {
    if_empty(digits & (digits - 1))
}

/// All ones in the lanes that have a digit.
#[inline(always)]
pub fn if_any<S: Simd>(digits: Vector<S>) -> Vector<S> {
    !if_empty(digits)
}

/// A bit for each lane that is not 0.
#[inline(always)]
pub fn lanes_with<S: Simd>(values: Vector<S>) -> u16 {
    !(values.simd_eq(0).to_bitmask() as u16)
}

/// The lanes that these bits stand for.
#[inline(always)]
pub fn each_lane(mut lanes: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (lanes != 0).then_some(lanes.trailing_zeros() as usize % LANES);
        lanes &= lanes.wrapping_sub(1);
        lane
    })
}

#[inline(always)]
pub fn lowest<S: Simd>(digits: Vector<S>) -> Vector<S> {
    digits & (all(digits.simd, 0) - digits)
}

/// Replaces each byte, which is under 16, by that entry of the table.
#[inline(always)]
pub fn look_up<S: Simd>(table: &[u8; 16], bytes: Vector<S>) -> Vector<S> {
    let table = u8x32::block_splat(u8x16::load_array_ref(bytes.simd, table));
    table
        .swizzle_dyn_within_blocks(bytes.bitcast::<u8x32<S>>())
        .bitcast()
}

/// The place of a lone bit. Each shift of a de Bruijn sequence begins with four different bits.
#[inline(always)]
pub fn place_of<S: Simd>(bit: Vector<S>) -> Vector<S> {
    const DE_BRUIJN: u16 = 0x09af;
    const PLACES: [u8; 16] = {
        let (mut places, mut place) = ([0; 16], 0);
        while place < 16 {
            places[(DE_BRUIJN << place >> 12) as usize] = place;
            place += 1;
        }
        places
    };
    look_up(&PLACES, (bit * DE_BRUIJN) >> 12)
}

/// The bit at a place, or 0 beyond the last. To multiply by it is to shift each lane by its own amount.
#[inline(always)]
pub fn bit_at<S: Simd>(place: Vector<S>) -> Vector<S> {
    const BITS: [u8; 16] = [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0];
    let bytes = (place.min(all(place.simd, 15)) * 0x0101) ^ 0x0800;
    look_up(&BITS, bytes) & ones(place.simd_lt(16))
}

/// The digits that at least one, and at least two, of some sets have.
#[derive(Clone, Copy)]
pub struct Tally<S: Simd> {
    pub once: Vector<S>,
    pub twice: Vector<S>,
}

impl<S: Simd> Tally<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let (once, twice) = (all(simd, 0), all(simd, 0));
        Self { once, twice }
    }

    #[inline(always)]
    pub fn add(&mut self, digits: Vector<S>) {
        self.twice |= self.once & digits;
        self.once |= digits;
    }
}

/// The digits that any of the cells has.
#[inline(always)]
pub fn union<S: Simd>(simd: S, cells: &[Cell], boards: &Boards<S>) -> Vector<S> {
    let mut digits = all(simd, 0);
    for &cell in cells {
        digits |= boards[cell];
    }
    digits
}
