//! Rules that are about two cells at a time.

use super::Breach;
use crate::board::{Cell, CellSet, Filling, Size};
use crate::constraint::Constraint;

/// What two values must be to each other.
pub struct Relation<F> {
    /// Whether two values go together.
    pub holds: F,
    /// What the rule would do if they did not.
    pub how: &'static str,
}

impl<F: Fn(i32, i32) -> bool> Relation<F> {
    pub(crate) fn new(how: &'static str, holds: F) -> Self {
        Self { holds, how }
    }

    /// The pairs in which `at` takes part, and whose digits do not go together.
    pub(crate) fn breach(
        &self,
        pairs: impl IntoIterator<Item = [Cell; 2]>,
        filling: &Filling,
        at: Cell,
    ) -> Option<Breach> {
        let fails = |pair: &[Cell; 2]| match pair.map(|cell| filling.value(cell)) {
            [Some(first), Some(second)] => !(self.holds)(first, second),
            _ => false,
        };
        let own = pairs.into_iter().filter(|pair| pair.contains(&at));
        let cells: CellSet = own.filter(fails).flatten().collect();
        Breach::by(cells, self.how, filling, at)
    }

    /// For a rule about all neighbours but those that `is_exempt` excuses, as a dot does.
    pub(crate) fn breach_by_neighbours(
        &self,
        is_exempt: impl Fn([Cell; 2]) -> bool,
        filling: &Filling,
        at: Cell,
        size: Size,
    ) -> Option<Breach> {
        let pairs = size.neighbours(at).map(|other| [at, other]);
        // Looking for an exemption is the slow part, so it comes last.
        let failing = self.breach(pairs, filling, at)?.cells.without(at);
        let unexcused = failing.filter(|other| !is_exempt([at, other]));
        (!unexcused.is_empty()).then_some(Breach {
            cells: unexcused.with(at),
            how: self.how,
        })
    }

    pub(crate) fn constraints(
        &self,
        pairs: impl IntoIterator<Item = [Cell; 2]>,
        size: Size,
    ) -> Vec<Constraint> {
        let constraint = |pair| Constraint::pair(pair, size, &self.holds);
        pairs.into_iter().map(constraint).collect()
    }

    /// The constraints that go with [`breach_by_neighbours`](Self::breach_by_neighbours).
    pub(crate) fn constraints_on_neighbours(
        &self,
        is_exempt: impl Fn([Cell; 2]) -> bool,
        size: Size,
    ) -> Vec<Constraint> {
        let onwards = |cell| {
            let later = size.neighbours(cell).filter(move |&other| other > cell);
            later.map(move |other| [cell, other])
        };
        let pairs = size.cells().iter().flat_map(onwards);
        self.constraints(pairs.filter(|&pair| !is_exempt(pair)), size)
    }
}
