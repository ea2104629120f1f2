//! The same logic, with the digits, rows and columns in another order.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};
use serde_json::Value;

use crate::board::{Candidate, Cell, Digit, Grid, Regions};
use crate::rules::{Outside, Rule};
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
        // A sandwich reads the same from either end, and by custom its clue is above or on the left.
        if let Rule::Sandwich(sandwich) = rule {
            let cells = rule.cells(Grid::SIZE).iter().map(|cell| self.cell(cell));
            let (first, last) = (cells.clone().min()?, cells.max()?);
            let mut sandwich = sandwich.clone();
            sandwich.cell = match first.row() == last.row() {
                true => Outside {
                    row: first.row() as i8 + 1,
                    column: 0,
                },
                false => Outside {
                    row: 0,
                    column: first.column() as i8 + 1,
                },
            };
            return Some(sandwich.into());
        }
        let mut fields = rule.fields();
        self.move_cells(&mut fields);
        Rule::from_fields(rule.key(), &fields)?.ok()
    }

    fn move_cells(&self, fields: &mut Value) {
        match fields {
            Value::Array(items) => items.iter_mut().for_each(|it| self.move_cells(it)),
            Value::Object(object) => object.values_mut().for_each(|it| self.move_cells(it)),
            Value::String(name) => {
                if let Some(cell) = Cell::named(name) {
                    *name = self.cell(cell).name();
                }
            }
            _ => {}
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
