//! The same logic, with the digits, rows and columns in another order.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use crate::board::{Candidate, Cell, Digit, Grid, Regions};
use crate::rules::{Rule, with_places};
use crate::variant::{Board, Variant};

/// Where each digit, row and column of a 9x9 variant goes.
pub struct Disguise {
    digits: Vec<Digit>,
    rows: Vec<usize>,
    columns: Vec<usize>,
    /// Whether rows then become columns.
    is_transposed: bool,
    variant: Variant,
}

impl Disguise {
    /// Lines and cages must stay in one piece, so a board that is not classic is only turned or mirrored.
    /// Its digits stay too, if a rule adds or compares them. Its rules must have no direction but their cells'.
    pub fn random(variant: &Variant, random: &mut impl Rng) -> Option<Self> {
        let mut digits = Vec::from_iter(Grid::DIGITS);
        if variant.constraints().is_empty() {
            digits.shuffle(random);
        }
        let [rows, columns] = [(); 2].map(|()| match variant.is_classic() {
            true => shuffled_lines(random),
            false if random.random() => (0..9).rev().collect(),
            false => (0..9).collect(),
        });
        let is_transposed = !random.random::<bool>();
        let mut disguise = Self {
            digits,
            rows,
            columns,
            is_transposed,
            variant: variant.clone(),
        };
        if !variant.is_classic() {
            disguise.variant = disguise.moved(variant)?;
        }
        Some(disguise)
    }

    pub fn candidate(&self, Candidate { cell, digit }: Candidate) -> Candidate {
        Candidate::new(self.cell(cell), self.digits[digit.index()])
    }

    pub fn board(&self, board: &Board) -> Board {
        let mut moved = Board::empty(&self.variant);
        for Candidate { cell, digit } in board.digits().map(|it| self.candidate(it)) {
            moved.set(cell, Some(digit));
        }
        moved
    }

    fn cell(&self, cell: Cell) -> Cell {
        let (row, column) = (self.rows[cell.row()], self.columns[cell.column()]);
        match self.is_transposed {
            true => Cell::at(column, row),
            false => Cell::at(row, column),
        }
    }

    fn moved(&self, variant: &Variant) -> Option<Variant> {
        let regions = Regions::labelled(Grid::SIZE, |cell| {
            let origin = variant.cells().iter().find(|&it| self.cell(it) == cell)?;
            variant.regions().index_of(origin)
        });
        let rules = variant.rules().iter().map(|rule| self.rule(rule));
        Variant::new(regions, rules.collect::<Option<_>>()?).ok()
    }

    fn rule(&self, rule: &Rule) -> Option<Rule> {
        let fields = with_places(&rule.fields(), &|place| self.place(place));
        Rule::from_fields(rule.key(), &fields)?.ok()
    }

    /// Where a row and column go that count from 1. A clue beside the grid is a sandwich's, which reads the same
    /// from either end, and by custom stands above or on the left.
    fn place(&self, (row, column): (i8, i8)) -> (i8, i8) {
        let moved = |order: &[usize], number: i8| {
            let index = usize::try_from(number - 1)
                .ok()
                .and_then(|it| order.get(it));
            index.map_or(0, |&index| index as i8 + 1)
        };
        let (row, column) = (moved(&self.rows, row), moved(&self.columns, column));
        match self.is_transposed {
            true => (column, row),
            false => (row, column),
        }
    }
}

/// An order of nine rows or columns that keeps each band together.
fn shuffled_lines(random: &mut impl Rng) -> Vec<usize> {
    let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    bands.shuffle(random);
    for band in &mut bands {
        band.shuffle(random);
    }
    bands.concat()
}
