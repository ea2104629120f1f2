//! A variant's rules, cut into the *parts* that a person thinks about at once: a cage, a dot, one
//! arrow's shaft, a whole line.
//!
//! A constraint prunes by itself. A part also knows which of its cells see each other, and it finds
//! its [`Ways`] by trying them.

mod grounds;
mod range;
mod search;
mod small_sum;
mod verdict;
mod ways;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

pub use grounds::Ground;
pub use range::Cliques;
use small_sum::SmallSum;
pub use verdict::{Verdict, is_checkable};
pub use ways::Ways;

use crate::board::{Cell, CellSet, Digit};
use crate::constraint::{Constraint, Pair, Sum};
use crate::variant::{Requirement, RuleId, Variant};

/// A rule with more cells is only thought about piece by piece.
const LARGEST_WHOLE: usize = 9;
/// With more sums than this remembered, they are all forgotten.
const MOST_REMEMBERED: usize = 4_096;

/// Constraints that are met together.
#[derive(Debug)]
pub struct Part {
    pub cells: CellSet,
    /// In one of the cases, every constraint holds.
    cases: Vec<Vec<Constraint>>,
    /// Each cell, and those of the others that it sees.
    peers: Vec<(Cell, CellSet)>,
    cliques: Cliques,
    /// The sum that it is, if it is one.
    pub sum: Option<Arc<Sum>>,
    small_sum: Option<SmallSum>,
    verdicts: Mutex<verdict::Known>,
    /// What was last found out, as most steps leave most parts alone.
    memo: Mutex<Option<Arc<ways::Memo>>>,
}

impl Part {
    fn new(variant: &Variant, cells: CellSet, constraints: &[&Constraint]) -> Self {
        let (cases, sum) = match constraints {
            [Constraint::OneOf(cases)] => (cases.clone(), None),
            [only @ Constraint::Sum(sum)] => (vec![vec![(*only).clone()]], Some(sum.clone())),
            [only @ Constraint::Pair(pair)] => (vec![vec![(*only).clone()]], sum_of(pair, variant)),
            _ => (vec![constraints.iter().copied().cloned().collect()], None),
        };
        Self {
            cells,
            cases,
            peers: cells
                .iter()
                .map(|cell| (cell, variant.peers(cell) & cells))
                .collect(),
            cliques: Cliques::of(variant, cells),
            small_sum: sum.as_ref().and_then(|sum| SmallSum::of(variant, sum)),
            verdicts: Mutex::default(),
            sum: sum.map(Arc::new),
            memo: Mutex::default(),
        }
    }

    /// The pair that it is, if it is one.
    pub fn pair(&self) -> Option<&Pair> {
        match &self.cases[..] {
            [case] => match &case[..] {
                [Constraint::Pair(pair)] => Some(pair),
                _ => None,
            },
            _ => None,
        }
    }

    pub fn cliques(&self) -> &Cliques {
        &self.cliques
    }
}

/// The sum that a pair's table amounts to, as an X's does.
fn sum_of(pair: &Pair, variant: &Variant) -> Option<Sum> {
    let total_with = |first: Digit| Some(first.value() + pair.partners(first).first()?.value());
    let total = variant.digits().iter().find_map(total_with)?;
    let adds_up = |first: Digit| {
        let fits = |second: Digit| first.value() + second.value() == total;
        pair.partners(first) == variant.digits().filter(fits)
    };
    let sum = || Sum::new(pair.cells.map(|cell| (cell, 1)), total);
    variant.digits().iter().all(adds_up).then(sum)
}

/// A sum's terms and total.
type Equation = (Vec<(Cell, i32)>, i32);

/// All the parts of a variant.
#[derive(Debug)]
pub struct Parts {
    /// In the order of their rules.
    pub of_rules: Vec<(RuleId, Arc<Part>)>,
    /// The sums that reasoning has led to.
    derived: Mutex<HashMap<Equation, Arc<Part>>>,
}

impl Parts {
    pub fn of(variant: &Variant) -> Self {
        let mut of_rules = Vec::new();
        for constraints in variant
            .constraints()
            .chunk_by(|one, other| one.0 == other.0)
        {
            let rule = constraints[0].0;
            let all: Vec<_> = constraints
                .iter()
                .map(|(_, constraint)| constraint)
                .collect();
            let alone =
                |&constraint: &&Constraint| Part::new(variant, constraint.cells(), &[constraint]);
            of_rules.extend(all.iter().map(|constraint| (rule, alone(constraint))));
            let cells: CellSet = all.iter().map(|constraint| constraint.cells()).collect();
            if all.len() > 1 && cells.len() <= LARGEST_WHOLE {
                of_rules.push((rule, Part::new(variant, cells, &all)));
            }
        }
        // A cage with no sum demands only what its cells' peers already say.
        for &(requirement, cells) in variant.groups() {
            if let Requirement::Rule(rule) = requirement
                && cells.len() > 2
                && !of_rules.iter().any(|(_, part)| part.cells == cells)
            {
                of_rules.push((rule, Part::new(variant, cells, &[])));
            }
        }
        of_rules.sort_by_key(|&(rule, _)| rule);
        Self {
            of_rules: of_rules
                .into_iter()
                .map(|(rule, part)| (rule, part.into()))
                .collect(),
            derived: Mutex::default(),
        }
    }

    /// A part for a sum that follows from the rules.
    pub fn derived(&self, variant: &Variant, sum: &Sum) -> Arc<Part> {
        let mut derived = self.derived.lock().unwrap_or_else(PoisonError::into_inner);
        if derived.len() > MOST_REMEMBERED {
            derived.clear();
        }
        let part = || {
            let cells = sum.cells();
            let is_cage_like = |&(cell, weight): &(Cell, i32)| {
                weight == sum.terms()[0].1
                    && weight.abs() == 1
                    && cells.without(cell).is_subset(variant.peers(cell))
            };
            let sum = match sum.terms() {
                [(_, sign), ..] if sum.terms().iter().all(is_cage_like) => {
                    Sum::of_different(cells, sign * sum.total(), variant.digits())
                }
                _ => sum.clone(),
            };
            Part::new(variant, cells, &[&Constraint::Sum(sum)])
        };
        let known = derived.entry((sum.terms().to_vec(), sum.total()));
        Arc::clone(known.or_insert_with(|| Arc::new(part())))
    }
}
