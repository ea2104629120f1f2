//! As many cells as digits in one house: pairs, triples and quads.

use std::ops::ControlFlow::Continue;

use super::combinations::{combinations, has_one_bit};
use super::finds::{Finds, Flow, Goal};
use super::masks::{bit_count, picked_cells};
use crate::board::{Digit, DigitSet};
use crate::logic::deduction::{Pattern, Subset};
use crate::logic::{Position, Technique};

/// `N` cells that have `N` candidates between them. Whatever sees them all loses those digits.
pub fn naked<const N: usize>(position: &Position, finds: &mut Finds) -> Flow {
    let technique = const {
        match N {
            2 => Technique::NakedPair,
            3 => Technique::NakedTriple,
            4 => Technique::NakedQuad,
            _ => panic!("a subset has two to four cells"),
        }
    };
    // The rest of the house is a hidden subset. If that is smaller, an earlier rung finds it.
    let fewest_cells = match finds.goal() {
        Goal::Easiest => 2 * N,
        Goal::Every(_) => N + 1,
    };
    for house in position.blocks_and_lines() {
        let (members, left) = (
            position.layout.members(house),
            position.in_house(house.index()),
        );
        if bit_count(left.open) < fewest_cells {
            continue;
        }
        let mut candidates = [0; Digit::COUNT];
        for (digits, &cell) in candidates.iter_mut().zip(members) {
            *digits = position.candidates[cell].0;
        }
        combinations(&candidates[..members.len()], N, N, &mut |found| {
            let cells = picked_cells(members, found.chosen);
            let digits = DigitSet(found.union);
            let subset = Subset {
                house: *house,
                cells,
                digits,
            };
            let eliminations = position.among(position.variant().common_peers(cells), digits);
            finds.eliminate(technique, eliminations, || Pattern::NakedSubset(subset))
        })?;
    }
    Continue(())
}

/// `N` digits that have `N` places between them in a house. Those cells lose their other digits.
pub fn hidden<const N: usize>(position: &Position, finds: &mut Finds) -> Flow {
    hidden_where::<N>(position, finds, false)
}

/// A hidden subset that leaves a hidden single in the same house.
pub fn direct_hidden<const N: usize>(position: &Position, finds: &mut Finds) -> Flow {
    hidden_where::<N>(position, finds, true)
}

fn hidden_where<const N: usize>(position: &Position, finds: &mut Finds, is_direct: bool) -> Flow {
    let technique = const {
        match N {
            2 => Technique::HiddenPair,
            3 => Technique::HiddenTriple,
            4 => Technique::HiddenQuad,
            _ => panic!("a subset has two to four digits"),
        }
    };
    // The rest of the house is a naked subset. If that is no larger, an earlier rung finds it.
    let fewest_cells = match finds.goal() {
        Goal::Easiest if !is_direct => 2 * N + 1,
        _ => N + 1,
    };
    for house in position.blocks_and_lines() {
        let (members, left) = (
            position.layout.members(house),
            position.in_house(house.index()),
        );
        if bit_count(left.open) < fewest_cells {
            continue;
        }
        let places = &left.places[..members.len()];
        combinations(places, N, N, &mut |found| {
            let in_cells = left.digits_where(|places| places & found.union != 0);
            let with_single = || left.digits_where(|places| has_one_bit(places & !found.union));
            if in_cells.0 == found.chosen || is_direct && with_single().is_empty() {
                return Continue(());
            }
            let subset = Subset {
                house: *house,
                cells: picked_cells(members, found.union),
                digits: DigitSet(found.chosen),
            };
            let eliminations = position.among(subset.cells, position.digits() - subset.digits);
            finds.eliminate(technique, eliminations, || Pattern::HiddenSubset(subset))
        })?;
    }
    Continue(())
}
