//! Finding the almost locked sets: cells of a house with one digit more than cells.

use std::array;

use super::masks::{bit_count, picked_cells};
use crate::board::{DigitSet, House, HouseKind};
use crate::logic::Position;
use crate::logic::deduction::Subset;

/// A position seldom has more.
const USUAL_SETS_OF_A_SIZE: usize = 80;
/// The most cells of a set. No classic board has a larger one.
const LARGEST_SET: usize = 8;
/// A house with more empty cells has too many choices of them to try.
const MOST_OPEN: usize = 11;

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
