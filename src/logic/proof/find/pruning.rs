//! What the rules add to the exact cover: their constraints' prunings.

use super::board::Board;
use super::cover::Choice;
use crate::board::{Candidate, Candidates, CellSet, DigitSet};
use crate::constraint::{Constraint, Unmet};
use crate::logic::proof::Clause;
use crate::variant::ConstraintId;
use crate::variant::Variant;

/// Choices that one of the rules' constraints takes out.
#[derive(Clone)]
pub struct Pruning {
    pub constraint: ConstraintId,
    /// In reading order.
    pub gone: Vec<Choice>,
}

/// The rule and the cells that a constraint is about.
pub fn clause(variant: &Variant, id: ConstraintId) -> Clause {
    let (rule, constraint) = variant.constraint(id);
    Clause {
        rule: *rule,
        cells: constraint.cells(),
    }
}

/// The choices that a constraint takes out. It says nothing while its cells have more fillings than
/// the checker tries, so the prover must split them first.
pub fn pruned(board: &Board, id: ConstraintId) -> Result<Vec<Choice>, Unmet> {
    let (_, constraint) = board.cover.variant().constraint(id);
    let cells = constraint.cells();
    if !is_checkable(board, cells) {
        return Ok(Vec::new());
    }
    let mut domains = Candidates::from_fn(cells, |cell| board.digits(cell));
    let changed = constraint.prune(&mut domains)?;
    let lost = |cell| Candidate::within(cell, board.digits(cell) - domains[cell]);
    Ok(changed.iter().flat_map(lost).map(Choice::from).collect())
}

/// Whether the checker is sure to get through all the fillings of some cells.
fn is_checkable(board: &Board, cells: CellSet) -> bool {
    // A tree of fillings has fewer than three nodes for each leaf.
    const MOST_FILLINGS: u64 = Clause::MOST_TRIES / 4;
    let counts = cells.iter().map(|cell| board.digits(cell).len() as u64);
    if counts.fold(1, u64::saturating_mul) <= MOST_FILLINGS {
        return true;
    }
    // Where no digit repeats, each cell leaves the next one fewer.
    let open = cells.filter(|cell| board.digits(cell).len() > 1);
    let digits: DigitSet = open.iter().map(|cell| board.digits(cell)).collect();
    let counts = (1..=digits.len() as u64).rev().take(open.len());
    let sees_rest = |cell| {
        open.without(cell)
            .is_subset(board.cover.variant().peers(cell))
    };
    counts.product::<u64>() <= MOST_FILLINGS && open.iter().all(sees_rest)
}

/// About how many singles take as long as pruning by a constraint.
pub fn work(variant: &Variant, id: ConstraintId) -> u64 {
    fn of(constraint: &Constraint) -> u64 {
        match constraint {
            Constraint::OneOf(cases) => cases.iter().flatten().map(of).sum(),
            Constraint::Skyline(skyline) => skyline.cells.len().pow(2) as u64,
            Constraint::Sum(sum) => sum.terms().len() as u64,
            _ => 1,
        }
    }
    of(&variant.constraint(id).1)
}

impl Pruning {
    pub fn holds(&self, board: &Board) -> bool {
        let Ok(pruned) = pruned(board, self.constraint) else {
            return self.gone.iter().all(|&choice| !board.is_placed(choice));
        };
        let is_gone = |choice: &Choice| pruned.contains(choice) || !board.allows(*choice);
        self.gone.iter().all(is_gone)
    }
}
