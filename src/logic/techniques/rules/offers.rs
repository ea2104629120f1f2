//! Orders equally easy steps by how far they get. A variant has many such steps, and taking the
//! first would make for a long explanation.

use std::cmp::Reverse;
use std::ops::ControlFlow::Continue;

use crate::board::{Candidate, CellSet};
use crate::logic::argument::Argument;
use crate::logic::deduction::Pattern;
use crate::logic::parts::Ways;
use crate::logic::source::Source;
use crate::logic::techniques::finds::{Finds, Flow};
use crate::logic::{Position, Technique};

/// A demand on some cells, in a position.
pub struct Demand<'a> {
    pub source: Source,
    pub ways: Ways<'a>,
}

/// An argument, and the candidates that it rules out.
pub type Finding = (Argument, Vec<Candidate>);

pub struct Offers<'a> {
    position: &'a Position,
    steps: Vec<(Technique, Pattern, Vec<Candidate>)>,
}

impl<'a> Offers<'a> {
    pub fn new(position: &'a Position) -> Self {
        Self {
            position,
            steps: Vec::new(),
        }
    }

    pub fn add(
        &mut self,
        demand: &Demand,
        technique: Technique,
        findings: impl IntoIterator<Item = Finding>,
    ) {
        for finding in findings {
            self.add_about(&demand.source, demand.ways.open, technique, finding);
        }
    }

    pub fn add_about(
        &mut self,
        source: &Source,
        cells: CellSet,
        technique: Technique,
        (argument, eliminations): Finding,
    ) {
        let mut left = Vec::new();
        for cell in eliminations.iter().map(|it| it.cell).collect::<CellSet>() {
            let all = Candidate::within(cell, self.position.candidates[cell]);
            left.extend(all.filter(|it| !eliminations.contains(it)));
        }
        self.add_pattern(technique, eliminations, || Pattern::Demand {
            left,
            source: source.clone(),
            cells,
            argument: Box::new(argument),
        });
    }

    pub fn add_pattern(
        &mut self,
        technique: Technique,
        mut eliminations: Vec<Candidate>,
        pattern: impl FnOnce() -> Pattern,
    ) {
        if !eliminations.is_empty() {
            eliminations.sort_unstable();
            eliminations.dedup();
            self.steps.push((technique, pattern(), eliminations));
        }
    }

    /// Offers first the steps that leave most singles, and of those the ones that rule out most.
    pub fn make(mut self, finds: &mut Finds) -> Flow {
        let position = self.position;
        let last_digit = |of_cell: &[Candidate]| {
            let (cell, lost) = (of_cell[0].cell, of_cell.iter().map(|it| it.digit).collect());
            Some(Candidate::new(
                cell,
                (position.candidates[cell] - lost).single()?,
            ))
        };
        let same_cell = |one: &Candidate, other: &Candidate| one.cell == other.cell;
        self.steps.sort_by_cached_key(|(_, _, eliminations)| {
            let singles = eliminations.chunk_by(same_cell).filter_map(last_digit);
            Reverse((singles.count(), eliminations.len()))
        });
        for (technique, mut pattern, eliminations) in self.steps {
            if let Pattern::Demand {
                source,
                cells,
                argument,
                ..
            } = &mut pattern
                && let Argument::Unused { sum, grounds } = &mut **argument
            {
                // A sum has its filled cells in its total, and any other rule must name them.
                let marked = source.rule().filter(|_| sum.is_none());
                let marked =
                    marked.map(|it| position.variant().rule(it).cells(position.grid.size()));
                let filled = marked.unwrap_or_default() - position.open;
                *grounds = position.grounds(source, *cells, filled, &eliminations);
            }
            let is_one_cell = eliminations.chunk_by(same_cell).count() == 1;
            let says_what_is_left = match &pattern {
                Pattern::Demand { argument, .. } => argument.says_what_is_left(),
                Pattern::Leftovers { is_needed, .. } => *is_needed,
                _ => false,
            };
            match last_digit(&eliminations).filter(|_| is_one_cell && says_what_is_left) {
                Some(single) => finds.place(technique, single, pattern)?,
                None => finds.eliminate(technique, eliminations, || pattern)?,
            }
        }
        Continue(())
    }
}
