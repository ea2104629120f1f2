//! How the algorithms show a dead end.

use std::fmt::Display;

use super::Step;
use crate::board::CellSet;
use crate::logic::Gap;
use crate::text::capitalised;

/// The caption of a step that met a dead end, given a `cause` such as "row 1, column 2 has no
/// digit left".
pub fn caption(cause: impl Display, step: Step) -> String {
    let cause = capitalised(cause);
    match step {
        Step::TookBack(placement) => format!("{cause}, so the {placement} is taken back."),
        _ => format!("{cause}, and there is nothing to take back: no solution."),
    }
}

/// The cells to mark for a contradiction: the cell with no candidate, or the empty cells of the
/// house that has no place for a digit.
pub fn cells(gap: Gap, empty_cells: CellSet) -> CellSet {
    match gap {
        Gap::Cell(cell) => CellSet::only(cell),
        Gap::House(house, _) => house.cells() & empty_cells,
    }
}
