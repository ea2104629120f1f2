//! Templates: the ways to put all of a digit on the board, whatever the other digits do.
//!
//! A pattern on one digit can rule out only a *stray*: a place that is in no template. Most digits
//! have none, and finding that out costs less than looking for one kind of fish.

use crate::board::{CellSet, Digit, House};
use crate::logic::Position;

/// How many cells the search for one digit's templates may try.
const MOST_TRIES: usize = 2_000;

/// The digit's places that are in no template, and any for which none is found soon.
pub fn strays(position: &Position, digit: Digit) -> CellSet {
    let places = position.places(digit);
    let placed = position.grid.places(digit);
    if placed.iter().any(|cell| position.peers(cell).meets(placed)) {
        return places;
    }
    let side = position.grid.size().get();
    let rows = placed
        .iter()
        .fold(u16::MAX >> (Digit::COUNT - side), |rows, cell| {
            rows & !(1 << cell.row())
        });
    // A cell in each row puts one in each column, and in each region if those fill the board.
    let regions = position.variant().regions();
    let is_tiled = regions.all().len() == side && regions.misfits().next().is_none();
    let unimplied = |house: &&House| !(is_tiled && regions.all().contains(&house.cells()));
    let mut search = Search {
        position,
        houses: position
            .blocks()
            .iter()
            .filter(unimplied)
            .map(|it| it.cells())
            .filter(|it| !it.meets(placed))
            .collect(),
        tries: 0,
    };

    let (mut allowed, mut untried) = (places, places);
    while let Some(cell) = untried.first() {
        untried.remove(cell);
        match search.template(allowed - position.peers(cell), rows & !(1 << cell.row())) {
            Some(cells) => untried -= cells,
            None => allowed.remove(cell),
        }
    }
    places - allowed
}

struct Search<'a> {
    position: &'a Position,
    /// The houses that a template could miss, and must not.
    houses: Vec<CellSet>,
    tries: usize,
}

impl Search<'_> {
    /// What is left of `allowed` when one cell is chosen in each of the `rows`, and its peers go.
    fn template(&mut self, allowed: CellSet, rows: u16) -> Option<CellSet> {
        self.tries += 1;
        if self.tries > MOST_TRIES || !self.houses.iter().all(|house| house.meets(allowed)) {
            return None;
        }
        if rows == 0 {
            return Some(allowed);
        }
        let position = self.position;
        let row = position.houses()[rows.trailing_zeros() as usize].cells();
        let mut options = (allowed & row).iter();
        options.find_map(|cell| self.template(allowed - position.peers(cell), rows & (rows - 1)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Candidate, Cell, Grid};

    #[test]
    fn the_strays_of_an_x_wing_are_the_rest_of_its_columns() {
        let digit = Digit::new(1).unwrap();
        let mut position = Position::new(&Grid::EMPTY);
        assert_eq!(strays(&position, digit), CellSet::EMPTY);

        let in_base = |cell: &Cell| matches!(cell.row(), 0 | 4);
        let in_cover = |cell: &Cell| matches!(cell.column(), 0 | 4);
        for cell in Grid::cells().filter(|cell| in_base(cell) && !in_cover(cell)) {
            position.eliminate(Candidate::new(cell, digit));
        }
        let targets = Grid::cells().filter(|cell| in_cover(cell) && !in_base(cell));
        assert_eq!(strays(&position, digit), targets.collect());
    }
}
