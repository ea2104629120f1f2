//! What the rules add to the exact cover: their parts, and the innies and outies of their sums.

use std::rc::Rc;
use std::sync::Arc;

use super::board::Board;
use super::cover::Choice;
use crate::board::{Cell, CellMap};
use crate::logic::Position;
use crate::logic::balances::{Balances, distinct};
use crate::logic::parts::{Part, Verdict, is_checkable};
use crate::logic::proof::{Clause, Source};

/// The most cells in a sum that follows from several houses, or from no house.
const MOST_TERMS: usize = 5;
/// The most such sums. Those with fewest cells are kept.
const MOST_BALANCES: usize = 100;

/// All that a proof may cite besides cells and houses.
#[derive(Default)]
pub struct Demands {
    pub all: Vec<Rc<Demand>>,
    /// The indexes of those that are about each cell.
    on: CellMap<Vec<usize>>,
}

pub struct Demand {
    pub index: usize,
    pub clause: Clause,
    part: Arc<Part>,
}

/// Choices that a demand takes out.
#[derive(Clone)]
pub struct Pruning {
    pub demand: Rc<Demand>,
    /// In reading order.
    pub gone: Vec<Choice>,
}

impl Demands {
    pub fn of(position: &Position) -> Self {
        let (variant, domains) = (position.variant(), position.domains());
        if variant.constraints().is_empty() {
            return Self::default();
        }
        let balances = Balances::new(position, |cells| is_checkable(variant, &domains, cells));
        let mut derived = distinct(
            [
                balances.of_houses(variant.size().get() - 1),
                balances.of_areas(MOST_TERMS),
                balances.combined(MOST_TERMS),
            ]
            .concat(),
        );
        derived.sort_by_key(|(_, sum)| sum.terms().len());
        let parts = position.parts();
        let of_rules = parts
            .of_rules
            .iter()
            .map(|(rule, part)| (Source::Rule(*rule), Arc::clone(part)));
        let derived = derived.into_iter().take(MOST_BALANCES);
        let derived = derived.map(|(source, sum)| (source, parts.derived(variant, &sum)));

        let mut demands = Self::default();
        for (source, part) in of_rules
            .chain(derived)
            .filter(|it| it.1.cells.meets(position.open))
        {
            let (index, cells) = (demands.all.len(), part.cells);
            cells.iter().for_each(|cell| demands.on[cell].push(index));
            let clause = Clause { source, cells };
            demands.all.push(Rc::new(Demand {
                index,
                clause,
                part,
            }));
        }
        demands
    }

    pub fn on(&self, cell: Cell) -> &[usize] {
        &self.on[cell]
    }
}

impl Demand {
    /// What it rules out on a board, unless it cannot be met.
    pub fn verdict(&self, board: &Board) -> Option<Verdict> {
        self.part
            .verdict(board.cover.variant(), |cell| board.digits(cell))
    }

    /// About how many singles take as long as a verdict.
    pub fn work(&self) -> u64 {
        match (self.clause.cells.len() as u64, &self.part.sum) {
            (cells, Some(_)) | (cells @ ..=2, None) => cells,
            (cells, None) => cells * cells,
        }
    }
}

impl Pruning {
    pub fn holds(&self, board: &Board) -> bool {
        let Some(verdict) = self.demand.verdict(board) else {
            return self.gone.iter().all(|&choice| !board.is_placed(choice));
        };
        let is_ruled_out =
            |choice: Choice| verdict.iter().any(|it| it.contains(&choice.candidate()));
        let is_gone = |&choice: &Choice| {
            !board.allows(choice) || board.stands(choice) && is_ruled_out(choice)
        };
        self.gone.iter().all(is_gone)
    }
}
