//! Locked candidates: a digit's places in one house, the *base*, all lie in another, the *cover*.
//! So the rest of the cover loses the digit.

use std::array;
use std::ops::ControlFlow::Continue;

use super::finds::{Finds, Flow};
use crate::board::{Candidate, Cell, CellSet, DigitSet, House, HouseKind};
use crate::logic::deduction::Pattern;
use crate::logic::{Position, Technique};

/// A digit's places in a box lie in one line.
pub fn pointing(position: &Position, finds: &mut Finds) -> Flow {
    locked_candidates(position, finds, House::boxes(), |_| true)
}

/// A digit's places in a line lie in one box.
pub fn claiming(position: &Position, finds: &mut Finds) -> Flow {
    locked_candidates(position, finds, House::lines(), |_| true)
}

/// Pointing that leaves a hidden single in a box.
pub fn direct_pointing(position: &Position, finds: &mut Finds) -> Flow {
    let is_direct = |left| has_hidden_single(House::boxes(), left);
    locked_candidates(position, finds, House::boxes(), is_direct)
}

/// Claiming that leaves a hidden single in a line.
pub fn direct_claiming(position: &Position, finds: &mut Finds) -> Flow {
    let is_direct = |left| has_hidden_single(House::lines(), left);
    locked_candidates(position, finds, House::lines(), is_direct)
}

fn has_hidden_single(mut houses: impl Iterator<Item = House>, places: CellSet) -> bool {
    houses.any(|house| (house.cells() & places).single().is_some())
}

/// Offers the locked candidates in the `bases` for which `accept` holds. That is given the places
/// that the digit would have left.
fn locked_candidates(
    position: &Position,
    finds: &mut Finds,
    bases: impl Iterator<Item = House>,
    accept: impl Fn(CellSet) -> bool,
) -> Flow {
    for base in bases {
        let technique = if base.is_box() {
            Technique::Pointing
        } else {
            Technique::Claiming
        };
        for digit in finds.views.locked_in(base).iter() {
            let cells = position.places_in(base, digit);
            let Some(first) = cells.first() else { continue };
            for cover in first.houses() {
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

/// For each base, the digits that are locked into a cover and have other places there. This looks
/// at all nine digits at once, and spares the finders most of their work.
pub fn locked_digits(position: &Position) -> [DigitSet; 27] {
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
