//! As many cells as digits in one house: pairs, triples and quads.

use super::*;
use crate::board::{CellSet, DigitSet, House};
use crate::logic::deduction::Group;

/// The candidates of each empty cell among `cells`, and how many such cells there are.
pub fn digit_masks(position: &Position, cells: CellSet) -> ([u16; 9], usize) {
    let mut masks = [0; 9];
    let open = cells & position.open;
    for (mask, cell) in masks.iter_mut().zip(open.iter()) {
        *mask = position.candidates[cell].0;
    }
    (masks, open.len())
}

pub fn naked<const N: usize>(position: &Position, finds: &mut Finds) -> Flow {
    let technique = [
        Technique::NakedPair,
        Technique::NakedTriple,
        Technique::NakedQuad,
    ][N - 2];
    for house in House::boxes().chain(House::lines()) {
        let (masks, count) = digit_masks(position, house.cells());
        if count <= N {
            continue;
        }
        choose(&masks[..count], N, N, &mut |chosen, union| {
            let cells: CellSet = picked((house.cells() & position.open).iter(), chosen).collect();
            let group = Group {
                house,
                cells,
                digits: DigitSet(union),
            };
            finds.eliminate(
                technique,
                position.among(cells.common_peers(), group.digits),
                || Pattern::Naked(group),
            )
        })?;
    }
    Continue(())
}

pub fn hidden<const N: usize>(position: &Position, finds: &mut Finds) -> Flow {
    hidden_where::<N>(position, finds, |_| true)
}

/// Those that leave a hidden single in the same house.
pub fn direct_hidden<const N: usize>(position: &Position, finds: &mut Finds) -> Flow {
    hidden_where::<N>(
        position,
        finds,
        |Group {
             house,
             cells,
             digits,
         }| {
            (DigitSet::ALL - digits)
                .iter()
                .any(|digit| (position.places_in(house, digit) - cells).len() == 1)
        },
    )
}

fn hidden_where<const N: usize>(
    position: &Position,
    finds: &mut Finds,
    accept: impl Fn(Group) -> bool,
) -> Flow {
    let technique = [
        Technique::HiddenPair,
        Technique::HiddenTriple,
        Technique::HiddenQuad,
    ][N - 2];
    for house in House::boxes().chain(House::lines()) {
        let open = house.cells() & position.open;
        if open.len() <= N {
            continue;
        }
        let mut masks = [0; 9];
        for (index, cell) in open.iter().enumerate() {
            position.candidates[cell]
                .iter()
                .for_each(|digit| masks[digit.index()] |= 1 << index);
        }
        choose(&masks, N, N, &mut |chosen, union| {
            let group = Group {
                house,
                cells: picked(open.iter(), union).collect(),
                digits: DigitSet(chosen),
            };
            if !accept(group) {
                return Continue(());
            }
            let others = position.among(group.cells, DigitSet::ALL - group.digits);
            finds.eliminate(technique, others, || Pattern::Hidden(group))
        })?;
    }
    Continue(())
}
