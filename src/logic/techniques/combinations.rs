//! The search that subsets, fish and almost locked sets share: a few masks that have few
//! bits between them.

use std::ops::ControlFlow::Continue;

use super::finds::Flow;
use super::masks::bit_count;
use crate::board::{CellSet, Digit, DigitSet};
use crate::logic::Position;

/// Some of the masks.
#[derive(Clone, Copy, Default)]
pub struct Combination {
    /// A bit for the index of each.
    pub chosen: u16,
    /// The bits that they have between them.
    pub union: u16,
}

/// Calls `visit` with each combination of `size` of the `masks` whose union has at most `most_bits`
/// bits. There are up to sixteen masks, and an empty one is never chosen.
///
/// Of the masks `011`, `110` and `011`, the only two within two bits are the first and the last:
/// `chosen` is `101` and `union` is `011`. If the masks are cells' candidates, that is a naked pair.
pub fn combinations(
    masks: &[u16],
    size: usize,
    most_bits: usize,
    visit: &mut impl FnMut(Combination) -> Flow,
) -> Flow {
    // Masks that are empty or too large are dropped once, and not at every level. Each is written
    // down, and then kept only if the count moves on, which takes no branch.
    let mut usable = [Combination::default(); Digit::COUNT];
    let mut count = 0;
    for (index, &mask) in masks.iter().enumerate() {
        usable[count] = Combination {
            chosen: 1 << index,
            union: mask,
        };
        count += usize::from(mask != 0 && bit_count(mask) <= most_bits);
    }
    if count < size {
        return Continue(());
    }
    extend(
        Combination::default(),
        &usable[..count],
        size,
        most_bits,
        visit,
    )
}

/// Adds `missing` more of the `options` to `so_far` in every way, the highest of them first.
fn extend(
    so_far: Combination,
    options: &[Combination],
    missing: usize,
    most_bits: usize,
    visit: &mut impl FnMut(Combination) -> Flow,
) -> Flow {
    for (index, option) in options.iter().enumerate().skip(missing - 1) {
        let larger = Combination {
            chosen: so_far.chosen | option.chosen,
            union: so_far.union | option.union,
        };
        if bit_count(larger.union) > most_bits {
            continue;
        }
        if missing == 1 {
            visit(larger)?;
        } else {
            extend(larger, &options[..index], missing - 1, most_bits, visit)?;
        }
    }
    Continue(())
}

/// Whether a mask has exactly one bit, in a form that compiles to vector code.
#[inline]
pub fn has_one_bit(mask: u16) -> bool {
    (mask != 0) & (mask & mask.wrapping_sub(1) == 0)
}

/// Calls `visit` with each `size` of the empty cells `open` that have at most `most_digits`
/// candidates between them, and with those candidates. The cells must lie in one house.
pub fn cell_combinations(
    position: &Position,
    open: CellSet,
    size: usize,
    most_digits: usize,
    mut visit: impl FnMut(CellSet, DigitSet) -> Flow,
) -> Flow {
    let mut masks = [0; Digit::COUNT];
    for (mask, cell) in masks.iter_mut().zip(open.iter()) {
        *mask = position.candidates[cell].0;
    }
    combinations(&masks[..open.len()], size, most_digits, &mut |found| {
        visit(
            picked(open.iter(), found.chosen).collect(),
            DigitSet(found.union),
        )
    })
}

/// The items whose index is a set bit of `chosen`.
pub fn picked<T>(items: impl IntoIterator<Item = T>, chosen: u16) -> impl Iterator<Item = T> {
    items
        .into_iter()
        .enumerate()
        .filter(move |(index, _)| chosen >> index & 1 == 1)
        .map(|(_, item)| item)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_combinations_with_few_bits_are_visited() {
        let mut visited = Vec::new();
        let _ = combinations(&[0b011, 0b110, 0b011, 0], 2, 2, &mut |found| {
            visited.push((found.chosen, found.union));
            Continue(())
        });
        assert_eq!(visited, [(0b101, 0b011)]);
    }
}
