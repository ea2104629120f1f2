//! A digit whose places in a box lie in one line (pointing), or in a line lie in one box (claiming).
//! The direct forms leave a hidden single at once, so they can be seen without notes.

use super::*;
use crate::board::{CellSet, Digit, House};

pub fn pointing(position: &Position, finds: &mut Finds) -> Flow {
    locked(position, finds, House::boxes(), |_| true)
}

pub fn claiming(position: &Position, finds: &mut Finds) -> Flow {
    locked(position, finds, House::lines(), |_| true)
}

pub fn direct_pointing(position: &Position, finds: &mut Finds) -> Flow {
    locked(position, finds, House::boxes(), |left| {
        has_single(House::boxes(), left)
    })
}

pub fn direct_claiming(position: &Position, finds: &mut Finds) -> Flow {
    locked(position, finds, House::lines(), |left| {
        has_single(House::lines(), left)
    })
}

fn has_single(mut houses: impl Iterator<Item = House>, places: CellSet) -> bool {
    houses.any(|house| (house.cells() & places).single().is_some())
}

/// `accept` is shown the digit's places after the eliminations.
fn locked(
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
        for digit in Digit::all() {
            let cells = position.places_in(base, digit);
            let Some(first) = cells.first() else { continue };
            for cover in first
                .houses()
                .into_iter()
                .filter(|cover| cells.is_subset(cover.cells()))
            {
                let victims = position.places_in(cover, digit) - cells;
                if !victims.is_empty()
                    && cells.len() > 1
                    && accept(position.places(digit) - victims)
                {
                    let pattern = || Pattern::Locked {
                        digit,
                        base,
                        cover,
                        cells,
                    };
                    finds.eliminate(
                        technique,
                        Candidate::across(victims, digit).collect(),
                        pattern,
                    )?;
                }
            }
        }
    }
    Continue(())
}
