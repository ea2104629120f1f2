//! As many cells as digits in one house: pairs, triples and quads.

use std::ops::ControlFlow::Continue;

use super::combinations::{bit_count, combinations, picked_cells};
use super::finds::{Finds, Flow, Goal};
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
    // The rest of the house is a hidden subset. If that is smaller, an earlier rung finds it.
    let fewest_cells = match finds.goal() {
        Goal::Easiest => 2 * N,
        Goal::Every(_) => N + 1,
    };
    for house in House::boxes().chain(House::lines()) {
        if position.open_in(house).len() < fewest_cells {
            continue;
        }
        let candidates = house.members().map(|cell| position.candidates[cell].0);
        combinations(&candidates, N, N, &mut |found| {
            let cells = picked_cells(&house.members(), found.chosen);
            let digits = DigitSet(found.union);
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
    for house in House::boxes().chain(House::lines()) {
        if position.open_in(house).len() < fewest_cells {
            continue;
        }
        let places = finds.views.places_in(house);
        combinations(&places, N, N, &mut |found| {
            let (mut is_useful, mut leaves_single) = (false, false);
            for (digit, places) in places.into_iter().enumerate() {
                is_useful |= (found.chosen & 1 << digit == 0) & (places & found.union != 0);
                leaves_single |= bit_count(places & !found.union) == 1;
            }
            if !is_useful || is_direct && !leaves_single {
                return Continue(());
            }
            let subset = Subset {
                house,
                cells: picked_cells(&house.members(), found.union),
                digits: DigitSet(found.chosen),
            };
            let eliminations = position.among(subset.cells, DigitSet::ALL - subset.digits);
            finds.eliminate(technique, eliminations, || Pattern::HiddenSubset(subset))
        })?;
    }
    Continue(())
}
