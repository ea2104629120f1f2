//! Which digits break the rules, by the rules' plain meaning.

use super::{Board, Requirement, RuleId, Variant};
use crate::board::{Candidate, Cell, CellSet, Digit, Filling, Grid};
use crate::rules::Breach;

/// Why a digit cannot stand in a cell, given the other digits on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conflict {
    /// The first thing that forbids it.
    pub requirement: Requirement,
    /// The other digits that it breaks this with.
    pub rivals: CellSet,
    /// What the requirement would do, as in "the 17 cage would *overshoot*".
    pub how: &'static str,
}

impl Variant {
    /// Why two peers cannot hold the same digit.
    pub fn between(&self, one: Cell, other: Cell) -> Option<Requirement> {
        let both = CellSet::only(one).with(other);
        let group = || {
            self.groups()
                .iter()
                .find(|(_, group)| both.is_subset(*group))
        };
        match self.shared_house(both) {
            Some(house) => Some(Requirement::House(house)),
            None => group().map(|&(requirement, _)| requirement),
        }
    }

    /// The rules that the digit in `at` breaks.
    #[inline]
    pub fn breaches(&self, filling: &Filling, at: Cell) -> impl Iterator<Item = (RuleId, Breach)> {
        let breach =
            move |&id: &RuleId| Some((id, self.rule(id).breach(filling, at, self.context())?));
        self.rules_on(at).iter().filter_map(breach)
    }
}

impl Board {
    /// Why a digit cannot stand in a cell, as if the cell were empty.
    pub fn conflict(&self, Candidate { cell, digit }: Candidate) -> Option<Conflict> {
        let variant = self.variant();
        let mut filling = *self.filling();
        filling.set(cell, Some(digit));
        let conflict = |requirement, Breach { cells, how }| Conflict {
            requirement,
            rivals: cells.without(cell),
            how,
        };
        let houses = variant
            .houses_of(cell)
            .map(|it| (Requirement::House(it), it.cells()));
        let regions = variant
            .regions()
            .misfits()
            .map(|it| (Requirement::Region(it), it));
        let repeats = houses.chain(regions).filter_map(|(requirement, cells)| {
            Some(conflict(
                requirement,
                Breach::repeat(cells, &filling, cell)?,
            ))
        });
        let breaches = variant.breaches(&filling, cell);
        let breaches = breaches.map(|(rule, breach)| conflict(Requirement::Rule(rule), breach));
        repeats.chain(breaches).next()
    }

    /// The cells whose digit a peer has too, or that take part in breaking a rule.
    pub fn clashes(&self) -> CellSet {
        let (variant, filling) = (self.variant(), self.filling());
        let mut places = [CellSet::EMPTY; Digit::COUNT];
        let mut clashes = CellSet::EMPTY;
        for Candidate { cell, digit } in self.digits() {
            let rivals = places[digit.index()] & variant.peers(cell);
            if !rivals.is_empty() {
                clashes |= rivals.with(cell);
            }
            places[digit.index()].insert(cell);
            for (_, breach) in variant.breaches(filling, cell) {
                clashes |= breach.cells;
            }
        }
        clashes
    }

    /// Whether every cell holds a digit, and no rule is broken.
    pub fn is_solved(&self) -> bool {
        self.is_full() && self.clashes().is_empty()
    }

    /// The cells whose digit appears again in their row or column, unless the setter's solution has both.
    /// That is all that can be marked where some rules cannot be read.
    pub(crate) fn repeats_in_lines(&self) -> CellSet {
        let (size, solution) = (self.size(), &self.variant().presentation().solution);
        let is_meant = |cell| {
            solution
                .as_ref()
                .is_some_and(|it| it.get(cell) == self.get(cell))
        };
        self.filled().filter(|cell| {
            let lines = size.row(cell.row()) | size.column(cell.column());
            let repeat = Breach::repeat(lines, self.filling(), cell);
            repeat.is_some_and(|repeat| !repeat.cells.iter().all(is_meant))
        })
    }
}

impl Grid {
    /// The cells whose digit appears again in their row, column or box.
    pub fn clashes(&self) -> CellSet {
        Board::from(self).clashes()
    }
}
