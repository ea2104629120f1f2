//! Locked candidates: a digit's places in one house, the *base*, all lie in another, the *cover*.
//! So the rest of the cover loses the digit.

use std::ops::ControlFlow::Continue;

use super::finds::{Finds, Flow};
use crate::board::{Candidate, CellSet, House};
use crate::logic::deduction::Pattern;
use crate::logic::{Position, Technique};

/// A digit's places in a box, or any house but a line, lie in another house.
pub fn pointing(position: &Position, finds: &mut Finds) -> Flow {
    locked_candidates(position, finds, position.blocks(), |_| true)
}

/// A digit's places in a line lie in another house.
pub fn claiming(position: &Position, finds: &mut Finds) -> Flow {
    locked_candidates(position, finds, position.lines(), |_| true)
}

/// Pointing that leaves a hidden single in a box.
pub fn direct_pointing(position: &Position, finds: &mut Finds) -> Flow {
    let is_direct = |left| has_hidden_single(position.blocks(), left);
    locked_candidates(position, finds, position.blocks(), is_direct)
}

/// Claiming that leaves a hidden single in a line.
pub fn direct_claiming(position: &Position, finds: &mut Finds) -> Flow {
    let is_direct = |left| has_hidden_single(position.lines(), left);
    locked_candidates(position, finds, position.lines(), is_direct)
}

fn has_hidden_single(houses: &[House], places: CellSet) -> bool {
    houses
        .iter()
        .any(|house| (house.cells() & places).single().is_some())
}

/// Offers the locked candidates in the `bases` for which `accept` holds. That is given the places
/// that the digit would have left.
fn locked_candidates(
    position: &Position,
    finds: &mut Finds,
    bases: &[House],
    accept: impl Fn(CellSet) -> bool,
) -> Flow {
    for &base in bases {
        let technique = if base.is_line() {
            Technique::Claiming
        } else {
            Technique::Pointing
        };
        for digit in finds.views.locked_in(&base) {
            let cells = position.places_in(base, digit);
            let Some(first) = cells.first() else { continue };
            for cover in position.variant().houses_of(first) {
                if !cells.is_subset(cover.cells()) {
                    continue;
                }
                let targets = position.places_in(cover, digit) - cells;
                if !targets.is_empty()
                    && cells.len() > 1
                    && accept(position.places(digit) - targets)
                {
                    let eliminations = Candidate::across(targets, digit).collect();
                    finds.eliminate(technique, eliminations, || Pattern::LockedCandidates {
                        digit,
                        base,
                        cover,
                        cells,
                    })?;
                }
            }
        }
    }
    Continue(())
}
