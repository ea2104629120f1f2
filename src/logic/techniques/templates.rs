//! Templates: the ways to put all nine of a digit on the board, whatever the other digits do.
//!
//! A pattern on one digit can rule out only a *stray*: a place that is in no template. Most digits
//! have none, and finding that out costs less than looking for one kind of fish.

use crate::board::{Cell, CellSet, Digit};
use crate::logic::Position;

/// The digit's places that are in no template.
pub fn strays(position: &Position, digit: Digit) -> CellSet {
    let places = position.places(digit);
    let placed = position.grid.places(digit);
    if placed.iter().any(|cell| cell.peers().meets(placed)) {
        return places;
    }
    let rows = placed
        .iter()
        .fold(CellSet::ALL, |rows, cell| rows - row_of(cell));

    let (mut allowed, mut untried) = (places, places);
    while let Some(cell) = untried.first() {
        untried = untried.without(cell);
        match template(allowed - cell.peers(), rows - row_of(cell)) {
            Some(cells) => untried -= cells,
            None => allowed = allowed.without(cell),
        }
    }
    places - allowed
}

/// A cell of `allowed` in each of the `rows`, of which no two see each other.
fn template(allowed: CellSet, rows: CellSet) -> Option<CellSet> {
    let Some(row) = rows.first().map(row_of) else {
        return Some(CellSet::EMPTY);
    };
    let mut options = (allowed & row).iter();
    options.find_map(|cell| Some(template(allowed - cell.peers(), rows - row)?.with(cell)))
}

fn row_of(cell: Cell) -> CellSet {
    let [row, _column, _box] = cell.houses();
    row.cells()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Candidate, Grid};

    #[test]
    fn the_strays_of_an_x_wing_are_the_rest_of_its_columns() {
        let digit = Digit::new(1).unwrap();
        let mut position = Position::new(&Grid::EMPTY);
        assert_eq!(strays(&position, digit), CellSet::EMPTY);

        let in_base = |cell: &Cell| matches!(cell.row(), 0 | 4);
        let in_cover = |cell: &Cell| matches!(cell.column(), 0 | 4);
        for cell in Cell::all().filter(|cell| in_base(cell) && !in_cover(cell)) {
            position.eliminate(Candidate::new(cell, digit));
        }
        let targets = Cell::all().filter(|cell| in_cover(cell) && !in_base(cell));
        assert_eq!(strays(&position, digit), targets.collect());
    }
}
