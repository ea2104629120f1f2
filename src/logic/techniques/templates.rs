//! Templates: the ways to put all of a digit on the board, whatever the other digits do.
//!
//! A pattern on one digit can rule out only a *stray*: a place that is in no template. Most digits
//! have none, and finding that out costs less than looking for one kind of fish.

use crate::board::{Candidate, Cell, CellSet, Digit};
use crate::logic::Position;
use crate::logic::position::Places;
use crate::variant::Variant;

/// How many cells the search for one digit's templates may try.
const MOST_TRIES: usize = 2_000;

/// For each digit, its places that are in no template, and any for which none is found soon.
pub fn strays(position: &Position) -> Places {
    let mut placed = Places::default();
    for Candidate { cell, digit } in position.grid.digits() {
        placed[digit.index()].insert(cell);
    }
    std::array::from_fn(|index| match position.places[index] {
        places if places.is_empty() => places,
        places => of_digit(position, places, placed[index]),
    })
}

fn of_digit(position: &Position, places: CellSet, placed: CellSet) -> CellSet {
    if placed.iter().any(|cell| position.peers(cell).meets(placed)) {
        return places;
    }
    let side = position.grid.size().get();
    let rows = placed
        .iter()
        .fold(u16::MAX >> (Digit::COUNT - side), |rows, cell| {
            rows & !(1 << cell.row())
        });
    let houses = position.layout.unimplied.iter().copied();
    let mut search = Search {
        variant: position.variant(),
        houses: houses.filter(|house| !house.meets(placed)).collect(),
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
    variant: &'a Variant,
    /// The houses that a template could miss, and must not.
    houses: Vec<CellSet>,
    tries: usize,
}

impl Search<'_> {
    /// What is left of `allowed` when one cell is chosen in each of the `rows`, and its peers go.
    fn template(&mut self, allowed: CellSet, rows: u16) -> Option<CellSet> {
        if !self.houses.iter().all(|house| house.meets(allowed)) {
            return None;
        }
        if rows == 0 {
            return Some(allowed);
        }
        let row = rows.trailing_zeros() as usize;
        let mut columns = allowed.in_row(row);
        while columns != 0 && self.tries < MOST_TRIES {
            self.tries += 1;
            let cell = Cell::at(row, columns.trailing_zeros() as usize);
            if let Some(cells) =
                self.template(allowed - self.variant.peers(cell), rows & (rows - 1))
            {
                return Some(cells);
            }
            columns &= columns - 1;
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Grid;

    #[test]
    fn the_strays_of_an_x_wing_are_the_rest_of_its_columns() {
        let digit = Digit::new(1).unwrap();
        let mut position = Position::new(Grid::EMPTY);
        assert_eq!(strays(&position)[digit.index()], CellSet::EMPTY);

        let in_base = |cell: &Cell| matches!(cell.row(), 0 | 4);
        let in_cover = |cell: &Cell| matches!(cell.column(), 0 | 4);
        for cell in Grid::cells().filter(|cell| in_base(cell) && !in_cover(cell)) {
            position.eliminate(Candidate::new(cell, digit));
        }
        let targets = Grid::cells().filter(|cell| in_cover(cell) && !in_base(cell));
        assert_eq!(strays(&position)[digit.index()], targets.collect());
    }
}
