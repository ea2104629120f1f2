//! Rules that add.

use std::ops::RangeInclusive;

use super::Breach;
use crate::board::{Cell, Filling, Size};
use crate::constraint::{Constraint, Sum};

/// Cells that a player wants the digit sets of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Addends {
    /// The cells that are added.
    pub cells: Vec<Cell>,
    /// What they may add to, as far as the board shows, in rising order.
    pub totals: Vec<i32>,
}

/// The least and the most that cells can add to, with any digit in an empty one.
fn span(cells: impl IntoIterator<Item = Cell>, filling: &Filling, size: Size) -> (i32, i32) {
    let bounds = |cell| match filling.value(cell) {
        Some(value) => (value, value),
        None => (1, size.highest().value()),
    };
    let bounds = cells.into_iter().map(bounds);
    bounds.fold((0, 0), |(least, most), (low, high)| {
        (least + low, most + high)
    })
}

/// How the cells' sum misses all of `totals`, whatever the empty ones come to hold.
pub fn misses(
    totals: RangeInclusive<i32>,
    cells: impl IntoIterator<Item = Cell>,
    filling: &Filling,
    size: Size,
) -> Option<&'static str> {
    let (least, most) = span(cells, filling, size);
    if least > *totals.end() {
        Some("overshoot")
    } else if most < *totals.start() {
        Some("fall short")
    } else {
        None
    }
}

/// Groups of cells that all add to the same.
pub struct EqualSums(pub Vec<Vec<Cell>>);

impl EqualSums {
    pub(crate) fn breach(&self, filling: &Filling, at: Cell, size: Size) -> Option<Breach> {
        let span = |group: &Vec<Cell>| span(group.iter().copied(), filling, size);
        self.pairs().find_map(|[one, other]| {
            let ((least, most), (other_least, other_most)) = (span(one), span(other));
            if least <= other_most && other_least <= most {
                return None;
            }
            let cells = one.iter().chain(other).copied();
            Breach::by(cells, "have unequal sums", filling, at)
        })
    }

    /// A constraint for every two groups prunes most, but only neighbours are needed.
    pub(crate) fn constraints(&self) -> Vec<Constraint> {
        const MOST_GROUPS_ALL_PAIRED: usize = 8;
        let equal = |[one, other]: [&Vec<Cell>; 2]| {
            let added = one.iter().map(|&cell| (cell, 1));
            let subtracted = other.iter().map(|&cell| (cell, -1));
            Constraint::Sum(Sum::new(added.chain(subtracted), 0))
        };
        if self.0.len() <= MOST_GROUPS_ALL_PAIRED {
            self.pairs().map(equal).collect()
        } else {
            let neighbours = self.0.windows(2);
            neighbours.map(|two| equal([&two[0], &two[1]])).collect()
        }
    }

    fn pairs(&self) -> impl Iterator<Item = [&Vec<Cell>; 2]> {
        let with_later = |(index, one)| self.0[index + 1..].iter().map(move |other| [one, other]);
        self.0.iter().enumerate().flat_map(with_later)
    }
}
