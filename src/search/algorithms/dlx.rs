//! Knuth's Algorithm X, with dancing links. A column is one of the 324 constraints, and a row is a digit
//! in a cell, which meets four of them.

use std::fmt;

use super::{Algorithm, Order};
use crate::board::{Candidate, Cell, CellSet, Digit, Grid, House};
use crate::search::engine::{Searcher, track};
use crate::search::trail::retreat;
use crate::search::{Snapshot, Step};
use crate::text::{capitalised, counted};

pub const ALGORITHM: Algorithm = Algorithm {
    name: "dlx",
    title: "Dancing Links",
    description: "Sees 324 constraints, and always meets the one with the fewest options next.",
    order: Order::Free,
    grain: 512,
    start: |clues, _| track(clues, Dlx::new(clues)),
};

/// Nodes 0 to 323 head the columns. Each row's four nodes follow, side by side.
const COLUMNS: usize = 324;
const NODES: usize = COLUMNS + 729 * 4;
/// The head of the ring of unmet columns.
const ROOT: usize = COLUMNS;

/// Rings that a node can leave, and come back to by the links that it kept.
#[derive(Clone)]
struct Rings<const N: usize> {
    before: [u16; N],
    after: [u16; N],
}

impl<const N: usize> Rings<N> {
    fn new() -> Self {
        let alone = std::array::from_fn(|node| node as u16);
        Self {
            before: alone,
            after: alone,
        }
    }

    fn append(&mut self, head: usize, node: usize) {
        (self.before[node], self.after[node]) = (self.before[head], head as u16);
        self.relink(node);
    }

    fn unlink(&mut self, node: usize) {
        let (before, after) = (self.before(node), self.after(node));
        (self.after[before], self.before[after]) = (after as u16, before as u16);
    }

    fn relink(&mut self, node: usize) {
        let (before, after) = (self.before(node), self.after(node));
        (self.after[before], self.before[after]) = (node as u16, node as u16);
    }

    fn before(&self, node: usize) -> usize {
        self.before[node].into()
    }

    fn after(&self, node: usize) -> usize {
        self.after[node].into()
    }
}

#[derive(Clone)]
struct Matrix {
    unmet: Rings<{ COLUMNS + 1 }>,
    options: Rings<NODES>,
    sizes: [u8; COLUMNS],
}

impl Matrix {
    fn new() -> Self {
        let mut matrix = Self {
            unmet: Rings::new(),
            options: Rings::new(),
            sizes: [9; COLUMNS],
        };
        (0..COLUMNS).for_each(|column| matrix.unmet.append(ROOT, column));
        (COLUMNS..NODES).for_each(|node| matrix.options.append(column_of(node), node));
        matrix
    }

    fn cover(&mut self, column: usize) {
        self.unmet.unlink(column);
        let mut row = self.options.after(column);
        while row != column {
            for node in others_in_row(row) {
                self.options.unlink(node);
                self.sizes[column_of(node)] -= 1;
            }
            row = self.options.after(row);
        }
    }

    fn uncover(&mut self, column: usize) {
        let mut row = self.options.before(column);
        while row != column {
            for node in others_in_row(row).rev() {
                self.options.relink(node);
                self.sizes[column_of(node)] += 1;
            }
            row = self.options.before(row);
        }
        self.unmet.relink(column);
    }

    fn choose_row(&mut self, node: usize) {
        self.cover(column_of(node));
        others_in_row(node).for_each(|other| self.cover(column_of(other)));
    }

    fn unchoose_row(&mut self, node: usize) {
        others_in_row(node)
            .rev()
            .for_each(|other| self.uncover(column_of(other)));
        self.uncover(column_of(node));
    }

    fn tightest(&self) -> usize {
        let ring = std::iter::successors(Some(self.unmet.after(ROOT)), |&column| {
            Some(self.unmet.after(column))
        });
        ring.take_while(|&column| column != ROOT)
            .min_by_key(|&column| self.sizes[column])
            .unwrap_or(0)
    }
}

fn candidate_of(node: usize) -> Candidate {
    let row = (node - COLUMNS) / 4;
    Candidate::new(Cell::at(row / 9), Digit::at(row % 9))
}

fn column_of(node: usize) -> usize {
    let Candidate { cell, digit } = candidate_of(node);
    match node % 4 {
        0 => cell.index(),
        kind => 81 + cell.houses()[kind - 1].index() * 9 + digit.index(),
    }
}

fn others_in_row(node: usize) -> impl DoubleEndedIterator<Item = usize> {
    (1..4).map(move |offset| node ^ offset)
}

/// A column, as people would put it.
#[derive(Clone, Copy)]
struct Constraint(usize);

impl Constraint {
    fn cells(self) -> CellSet {
        if self.0 < 81 {
            CellSet::only(Cell::at(self.0))
        } else {
            House::at(self.0 / 9 - 9).cells()
        }
    }
}

impl fmt::Display for Constraint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            cell @ ..81 => write!(f, "“{} has a digit”", capitalised(Cell::at(cell))),
            other => write!(
                f,
                "“{} has its {}”",
                capitalised(House::at(other / 9 - 9)),
                Digit::at(other % 9)
            ),
        }
    }
}

#[derive(Clone)]
struct Dlx {
    matrix: Matrix,
    grid: Grid,
    /// The chosen rows, each with the number of options that its column had.
    chosen: Vec<(usize, u8)>,
    /// The option to try next, or its column's head when there is none left.
    cursor: usize,
    /// The constraint of the last step, and whether it had run out.
    last: Option<(Constraint, bool)>,
}

impl Dlx {
    fn new(clues: &Grid) -> Self {
        let mut matrix = Matrix::new();
        // Clashing clues would cover a column twice. Such a search never takes a step.
        if clues.clashes().is_empty() {
            for at in clues.digits() {
                matrix.choose_row(COLUMNS + (at.cell.index() * 9 + at.digit.index()) * 4);
            }
        }
        let cursor = matrix.options.after(matrix.tightest());
        Self {
            matrix,
            grid: *clues,
            chosen: Vec::new(),
            cursor,
            last: None,
        }
    }
}

impl Searcher for Dlx {
    fn step(&mut self) -> Step {
        if self.cursor >= COLUMNS {
            let (at, column) = (candidate_of(self.cursor), column_of(self.cursor));
            self.last = Some((Constraint(column), false));
            self.chosen.push((self.cursor, self.matrix.sizes[column]));
            self.matrix.choose_row(self.cursor);
            self.grid.set(at.cell, Some(at.digit));
            self.cursor = self.matrix.options.after(self.matrix.tightest());
            return Step::Placed(at);
        }
        self.last = Some((Constraint(self.cursor), true));
        let Some((node, _)) = self.chosen.pop() else {
            return Step::Exhausted;
        };
        self.matrix.unchoose_row(node);
        self.grid.set(candidate_of(node).cell, None);
        self.cursor = self.matrix.options.after(node);
        Step::TookBack(candidate_of(node))
    }

    fn dead_ends(&self) -> CellSet {
        match self.last {
            Some((constraint, true)) => constraint
                .cells()
                .iter()
                .filter(|&cell| self.grid.get(cell).is_none())
                .collect(),
            _ => CellSet::EMPTY,
        }
    }

    fn picture(&self) -> Snapshot {
        let guessed = self.chosen.iter().filter(|&&(_, options)| options > 1);
        Snapshot {
            guesses: guessed.map(|&(node, _)| candidate_of(node).cell).collect(),
            area: self
                .last
                .map_or(CellSet::EMPTY, |(constraint, _)| constraint.cells()),
            ..Snapshot::with_candidates(self.grid)
        }
    }

    fn caption(&self, step: Step) -> String {
        let constraint = self
            .last
            .map_or(Constraint(0), |(constraint, _)| constraint);
        match (step, self.chosen.last()) {
            (Step::Placed(at), Some(&(_, options))) => {
                format!(
                    "{constraint} is the tightest constraint, with {}: {at}.",
                    counted(options.into(), "option")
                )
            }
            _ => retreat(format_args!("{constraint} has no option left"), step),
        }
    }

    fn heap_bytes(&self) -> usize {
        81 * size_of::<(usize, u8)>()
    }
}
