//! Locked candidates.

use fearless_simd::prelude::*;

use super::vector::{Boards, Tally, all};
use crate::board::{Cell, CellSet, Digit};

const MOST_HOUSES: usize = 2 * Digit::COUNT;

/// Two families of houses, such as the rows and the boxes, cut into the *segments* that they share. A digit
/// that a house has in just one segment leaves the rest of that segment's other house.
pub struct Crossing {
    /// Each segment's houses.
    segments: Vec<[u8; 2]>,
    /// The cells, with their segments. All the segments' first cells come first, in order.
    cells: Vec<(Cell, u8)>,
}

impl Crossing {
    /// Each family must have each of the `open` cells once.
    pub fn new(ones: &[CellSet], others: &[CellSet], open: CellSet) -> Self {
        let (mut segments, mut cells) = (Vec::new(), Vec::new());
        for (first, &one) in (0..).zip(ones) {
            for (second, &other) in (Digit::COUNT as u8..).zip(others) {
                let shared = one & other & open;
                if !shared.is_empty() {
                    let segment = segments.len() as u8;
                    cells.extend(shared.iter().map(|cell| (cell, segment)).enumerate());
                    segments.push([first, second]);
                }
            }
        }
        cells.sort_by_key(|&(place, _)| place);
        let cells = cells.into_iter().map(|(_, cell)| cell).collect();
        Self { segments, cells }
    }

    pub fn cost(&self) -> usize {
        8 * self.cells.len() + 30 * self.segments.len()
    }

    #[inline(always)]
    pub fn narrow<S: Simd>(&self, simd: S, boards: &mut Boards<S>, room: &mut Boards<S>) {
        let slot = |segment: u8| Cell::in_slot(segment.into());
        let houses = |houses: &[u8; 2]| houses.map(|it| usize::from(it) % MOST_HOUSES);
        let (firsts, others) = self.cells.split_at(self.segments.len());
        for &(cell, segment) in firsts {
            room[slot(segment)] = boards[cell];
        }
        for &(cell, segment) in others {
            room[slot(segment)] |= boards[cell];
        }
        let mut tallies = [Tally::new(simd); MOST_HOUSES];
        for (segment, &digits) in self.segments.iter().zip(room.values()) {
            for house in houses(segment) {
                tallies[house].add(digits);
            }
        }
        let mut claimed = [all(simd, 0); MOST_HOUSES];
        for (segment, digits) in self.segments.iter().zip(room.values_mut()) {
            let [one, other] = houses(segment);
            *digits &= !(tallies[one].twice & tallies[other].twice);
            claimed[one] |= *digits;
            claimed[other] |= *digits;
        }
        for (segment, locked) in self.segments.iter().zip(room.values_mut()) {
            let [one, other] = houses(segment);
            *locked ^= claimed[one] | claimed[other];
        }
        for &(cell, segment) in &self.cells {
            boards[cell] &= !room[slot(segment)];
        }
    }
}
