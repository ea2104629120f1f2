//! Why a single holds, as a whole sentence.

use super::phrases::cells_within;
use crate::board::{Candidate, Cell, CellSet, DigitSet, House};
use crate::text::{a_digit, and, capitalised, or};
use crate::variant::Board;

pub fn full_house(Candidate { cell, digit }: Candidate, house: House) -> String {
    let place = cells_within(house, CellSet::only(cell));
    format!("In {house}, only {place} is empty, and only the {digit} is missing.")
}

pub fn hidden_single(grid: &Board, Candidate { cell, digit }: Candidate, house: House) -> String {
    let others = house.cells().without(cell) & grid.open();
    let needs_earlier_steps = others
        .iter()
        .any(|other| !seen_from(grid, other).contains(digit));
    let why = if needs_earlier_steps {
        "it has been ruled out of the other empty cells".into()
    } else {
        format!("the other empty cells already see {}", a_digit(digit))
    };
    let place = cells_within(house, CellSet::only(cell));
    format!("In {house}, the {digit} can only go in {place}: {why}.")
}

pub fn naked_single(grid: &Board, Candidate { cell, digit }: Candidate) -> String {
    let variant = grid.variant();
    let sees_all_others = variant.digits() - seen_from(grid, cell) == DigitSet::only(digit);
    let sees_only_houses = variant
        .groups()
        .iter()
        .all(|(_, group)| !group.contains(cell));
    let mut kinds: Vec<_> = variant.houses_of(cell).map(House::kind).collect();
    kinds.dedup();
    let why = match (sees_only_houses, sees_all_others) {
        (true, true) => format!("its {} already hold every other digit", and(kinds)),
        (true, false) => format!(
            "every other digit is in its {}, or has been ruled out",
            or(kinds)
        ),
        (false, true) => "it already sees every other digit".into(),
        (false, false) => {
            "every other digit is in a cell that it sees, or has been ruled out".into()
        }
    };
    format!("{} can only be {digit}: {why}.", capitalised(cell))
}

/// The digits in a cell's peers.
fn seen_from(grid: &Board, cell: Cell) -> DigitSet {
    let peers = grid.variant().peers(cell).iter();
    peers.filter_map(|peer| grid.get(peer)).collect()
}
