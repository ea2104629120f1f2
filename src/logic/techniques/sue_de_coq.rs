//! Sue de Coq. Some cells where a line crosses a box, some more in the line and some more in the box
//! have as many digits as cells. No digit can be used twice, so each is used once.

use super::combinations::picked;
use super::finds::{Finds, Flow};
use super::shortlist::Shortlist;
use crate::board::{CellSet, DigitSet, House};
use crate::logic::deduction::{Pattern, Subset};
use crate::logic::{Position, Technique, scale};

/// A house with more empty cells has too many choices of them to try.
const MOST_OPEN: usize = 9;

pub fn sue_de_coq(position: &Position, finds: &mut Finds) -> Flow {
    let mut shortlist = Shortlist::default();
    let is_small = |&house: &House| position.open_in(house).len() <= MOST_OPEN;
    for line in position.lines().iter().copied().filter(is_small) {
        for block in position.blocks().iter().copied().filter(is_small) {
            for core in subsets(position, line, position.open_in(line) & block.cells()) {
                if core.cells.len() >= 2 && spare_digits(core, DigitSet::EMPTY) >= 2 {
                    add_wings(position, &mut shortlist, core, [line, block]);
                }
            }
        }
    }
    shortlist.offer(finds, Technique::SueDeCoq)
}

fn add_wings(position: &Position, shortlist: &mut Shortlist, core: Subset, houses: [House; 2]) {
    // A wing must use up some of the core's digits: it brings more cells than new digits.
    let [in_line, in_box] = houses.map(|house| {
        let wings = subsets(position, house, position.open_in(house) - core.cells);
        wings
            .filter(|&wing| spare_digits(wing, core.digits) < 0)
            .collect::<Vec<_>>()
    });
    for &one in &in_line {
        for &other in &in_box {
            let spare = spare_digits(core, DigitSet::EMPTY)
                + spare_digits(one, core.digits)
                + spare_digits(other, core.digits);
            let are_apart = !one.cells.meets(other.cells)
                && (one.digits & other.digits & core.digits).is_empty();
            if spare != 0 || !are_apart {
                continue;
            }
            let cells = core.cells | one.cells | other.cells;
            let locked = |own: Subset, far: Subset| Subset {
                digits: own.digits | (core.digits - far.digits),
                ..own
            };
            let wings = [locked(one, other), locked(other, one)];
            let eliminations = wings
                .iter()
                .flat_map(|wing| position.among(wing.house.cells() - cells, wing.digits));
            shortlist.add(
                eliminations.collect(),
                (scale::SUE_DE_COQ, cells.len()),
                || Pattern::SueDeCoq {
                    core: core.cells,
                    wings,
                },
            );
        }
    }
}

/// How many more digits than cells a subset has, leaving out those already counted.
fn spare_digits(subset: Subset, counted: DigitSet) -> isize {
    (subset.digits - counted).len() as isize - subset.cells.len() as isize
}

/// Every choice of one or more of these cells.
fn subsets(position: &Position, house: House, open: CellSet) -> impl Iterator<Item = Subset> {
    (1..1 << open.len()).map(move |chosen| {
        let cells: CellSet = picked(open.iter(), chosen).collect();
        let digits = cells
            .iter()
            .flat_map(|cell| position.candidates[cell].iter())
            .collect();
        Subset {
            house,
            cells,
            digits,
        }
    })
}
