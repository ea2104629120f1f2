//! The literals that are true, in the order in which they became so.

use std::ops::Index;
use std::sync::Arc;

use crate::board::{Candidate, Candidates, Cell, DigitSet};
use crate::constraint::Unmet;
use crate::search::pruning::{Cause, Prunings};
use crate::search::{Clause, Literal, Origin, Subject};
use crate::variant::{Board, ConstraintId, Variant};

#[derive(Clone)]
pub struct Assignment {
    /// The positive literals.
    board: Board,
    /// The candidates that are not false. A filled cell has its own digit.
    domains: Candidates,
    /// The literals, but for those that the clues settle directly.
    trail: Vec<Assigned>,
    /// For each candidate that has a value, its place in the trail.
    positions: Box<[Option<u16>]>,
    level: usize,
    /// The negative literals that the board does not show.
    prunings: Prunings,
}

#[derive(Clone)]
pub struct Assigned {
    pub literal: Literal,
    /// How many decisions it comes after, or is.
    pub level: usize,
    pub antecedent: Antecedent,
}

/// What made a literal true.
#[derive(Clone)]
pub enum Antecedent {
    /// The search chose it, from these digits of its cell.
    Decision(DigitSet),
    /// This digit is in the same cell, or in a peer.
    Rival(Candidate),
    /// This clause had no other literal left.
    Clause(Arc<Clause>),
    /// A constraint pruned it, when the trail was this long.
    Constraint(ConstraintId, u16),
}

impl Antecedent {
    pub fn origin(&self, variant: &Variant) -> Option<Origin> {
        match *self {
            Self::Decision(_) | Self::Rival(_) => None,
            Self::Clause(ref clause) => Some(clause.origin),
            Self::Constraint(id, _) => {
                Some(Origin::Puzzle(Subject::Rule(variant.constraint(id).0)))
            }
        }
    }
}

impl Assignment {
    pub fn new(clues: &Board) -> Self {
        Self {
            board: clues.clone(),
            domains: clues.domains(&clues.candidates()),
            trail: Vec::new(),
            positions: vec![None; clues.size().candidate_count()].into(),
            level: 0,
            prunings: Prunings::default(),
        }
    }

    #[inline]
    pub fn value(&self, literal: Literal) -> Option<bool> {
        let Candidate { cell, digit } = literal.candidate;
        match self.domains[cell].contains(digit) {
            true => self.board.get(cell).map(|_| literal.is_positive),
            false => Some(!literal.is_positive),
        }
    }

    /// Makes a literal true that has no value. A positive one makes its rivals false.
    pub fn assign(&mut self, literal: Literal, antecedent: Antecedent) {
        let Candidate { cell, digit } = literal.candidate;
        if !literal.is_positive {
            let cause = match antecedent.origin(self.board.variant()) {
                Some(Origin::Learned { number, .. }) => Cause::Clause(number),
                Some(Origin::Puzzle(Subject::Rule(rule))) => Cause::Rule(rule),
                _ => Cause::Seen,
            };
            (self.prunings).add(&self.board, cell, DigitSet::only(digit), cause);
            return self.push(literal, antecedent);
        }
        self.level += usize::from(matches!(antecedent, Antecedent::Decision(_)));
        self.board.set(cell, Some(digit));
        self.push(literal, antecedent);
        let peers = self.board.variant().peers(cell);
        let peers = peers.filter(|peer| self.domains[peer].contains(digit));
        let in_cell = Candidate::within(cell, self.domains[cell].without(digit));
        for rival in in_cell.chain(Candidate::across(peers, digit)) {
            let antecedent = Antecedent::Rival(literal.candidate);
            self.push(Literal::negative(rival), antecedent);
        }
    }

    #[inline]
    fn push(&mut self, literal: Literal, antecedent: Antecedent) {
        let candidate = literal.candidate;
        if !literal.is_positive {
            self.domains[candidate.cell] -= DigitSet::only(candidate.digit);
        }
        self.positions[self.board.size().index_of(candidate)] = Some(self.trail.len() as u16);
        self.trail.push(Assigned {
            literal,
            level: self.level,
            antecedent,
        });
    }

    /// Makes false the candidates that a constraint prunes.
    pub fn prune(&mut self, id: ConstraintId) -> Result<(), Unmet> {
        let (mut after, before) = (self.domains, self.trail.len() as u16);
        for cell in self.board.variant().constraint(id).1.prune(&mut after)? {
            for pruned in Candidate::within(cell, self.domains[cell] - after[cell]) {
                self.assign(
                    Literal::negative(pruned),
                    Antecedent::Constraint(id, before),
                );
            }
        }
        Ok(())
    }

    /// Undoes the newest digit, and the literals after it.
    pub fn take_back(&mut self) -> Candidate {
        loop {
            let newest = self.trail.pop().expect("a decision is in force");
            let Candidate { cell, digit } = newest.literal.candidate;
            if newest.literal.is_positive {
                self.level -= usize::from(matches!(newest.antecedent, Antecedent::Decision(_)));
                self.board.set(cell, None);
                self.prunings.undo(&self.board);
                return newest.literal.candidate;
            }
            self.domains[cell] |= DigitSet::only(digit);
        }
    }

    /// The positions of the literals that forced the one at `position`.
    pub fn causes(&self, position: usize) -> Vec<usize> {
        let Assigned {
            literal,
            antecedent,
            ..
        } = &self.trail[position];
        match *antecedent {
            Antecedent::Decision(_) => Vec::new(),
            Antecedent::Rival(rival) => self.position_of(rival).into_iter().collect(),
            Antecedent::Clause(ref clause) => {
                let mut causes = self.positions_of(&clause.literals);
                causes.retain(|&cause| cause != position);
                causes
            }
            Antecedent::Constraint(id, before) => {
                self.explain(id, Some(literal.candidate), before.into())
            }
        }
    }

    /// The positions, all under `before`, of the literals by which a constraint prunes a candidate or,
    /// with none, fails.
    pub fn explain(
        &self,
        id: ConstraintId,
        pruned: Option<Candidate>,
        before: usize,
    ) -> Vec<usize> {
        let mut domains = self.domains;
        for later in &self.trail[before..] {
            let Candidate { cell, digit } = later.literal.candidate;
            domains[cell] |= DigitSet::only(digit);
        }
        let removed = pruned.map(|it| (it.cell, DigitSet::only(it.digit)));
        let constraint = &self.board.variant().constraint(id).1;
        let why = constraint.explain(removed, &domains, self.board.size());
        let mut causes = Vec::new();
        for absent in why.absent.chunk_by(|one, other| one.cell == other.cell) {
            let cell = absent[0].cell;
            let lost = absent.iter().filter_map(|&it| self.position_of(it));
            // One digit says more briefly what a filled cell has lost.
            let written = self.board.get(cell).map(|it| Candidate::new(cell, it));
            match written.and_then(|it| self.position_of(it)) {
                Some(digit) if digit < before && lost.clone().count() > 1 => causes.push(digit),
                _ => causes.extend(lost),
            }
        }
        causes
    }

    /// The position of a candidate that has a value, unless no decision is needed for that.
    pub fn position_of(&self, candidate: Candidate) -> Option<usize> {
        let position = self.positions[self.board.size().index_of(candidate)]?.into();
        Some(position).filter(|&position: &usize| self.trail[position].level > 0)
    }

    pub fn positions_of(&self, literals: &[Literal]) -> Vec<usize> {
        let position = |literal: &Literal| self.position_of(literal.candidate);
        literals.iter().filter_map(position).collect()
    }

    /// The search's digits, oldest first.
    pub fn placements(&self) -> impl Iterator<Item = (Candidate, &Antecedent)> {
        let positive = self.trail.iter().filter(|it| it.literal.is_positive);
        positive.map(|it| (it.literal.candidate, &it.antecedent))
    }

    pub fn begin_step(&mut self) {
        self.prunings.begin_step();
    }

    pub fn len(&self) -> usize {
        self.trail.len()
    }

    pub fn level(&self) -> usize {
        self.level
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn digits_of(&self, cell: Cell) -> DigitSet {
        self.domains[cell]
    }

    pub fn prunings(&self) -> &Prunings {
        &self.prunings
    }

    /// That of the prunings is counted by the engine.
    pub fn heap_bytes(&self) -> usize {
        size_of_val(&self.trail[..]) + size_of_val(&*self.positions)
    }
}

impl Index<usize> for Assignment {
    type Output = Assigned;

    fn index(&self, position: usize) -> &Assigned {
        &self.trail[position]
    }
}
