//! As many cells as digits in one house: pairs, triples and quads.

use std::ops::ControlFlow::Continue;

use super::combinations::{cell_combinations, combinations, picked};
use super::finds::{Finds, Flow};
use crate::board::{DigitSet, House};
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
    for house in House::boxes().chain(House::lines()) {
        let open = position.open_in(house);
        if open.len() <= N {
            continue;
        }
        cell_combinations(position, open, N, N, |cells, digits| {
            let subset = Subset {
                house,
                cells,
                digits,
            };
            let eliminations = position.among(cells.common_peers(), digits);
            finds.eliminate(technique, eliminations, || Pattern::NakedSubset(subset))
        })?;
    }
    Continue(())
}

/// `N` digits that have `N` places between them in a house. Those cells lose their other digits.
pub fn hidden<const N: usize>(position: &Position, finds: &mut Finds) -> Flow {
    hidden_where::<N>(position, finds, |_| true)
}

/// A hidden subset that leaves a hidden single in the same house.
pub fn direct_hidden<const N: usize>(position: &Position, finds: &mut Finds) -> Flow {
    hidden_where::<N>(position, finds, |subset| {
        let places_left = |digit| position.places_in(subset.house, digit) - subset.cells;
        let other_digits = DigitSet::ALL - subset.digits;
        other_digits
            .iter()
            .any(|digit| places_left(digit).len() == 1)
    })
}

fn hidden_where<const N: usize>(
    position: &Position,
    finds: &mut Finds,
    accept: impl Fn(Subset) -> bool,
) -> Flow {
    let technique = const {
        match N {
            2 => Technique::HiddenPair,
            3 => Technique::HiddenTriple,
            4 => Technique::HiddenQuad,
            _ => panic!("a subset has two to four digits"),
        }
    };
    for house in House::boxes().chain(House::lines()) {
        let open = position.open_in(house);
        if open.len() <= N {
            continue;
        }
        // Each digit's places, with a bit for each of the house's empty cells.
        let mut places = [0; 9];
        for (index, cell) in open.iter().enumerate() {
            for digit in position.candidates[cell].iter() {
                places[digit.index()] |= 1 << index;
            }
        }
        combinations(&places, N, N, &mut |found| {
            let subset = Subset {
                house,
                cells: picked(open.iter(), found.union).collect(),
                digits: DigitSet(found.chosen),
            };
            if !accept(subset) {
                return Continue(());
            }
            let eliminations = position.among(subset.cells, DigitSet::ALL - subset.digits);
            finds.eliminate(technique, eliminations, || Pattern::HiddenSubset(subset))
        })?;
    }
    Continue(())
}
