//! The implication graph of clause learning: which literals forced which.

use std::sync::Arc;

use super::{Clause, Literal, Origin};

/// The part of the implication graph that a step is about. What holds with no decision is left out.
///
/// At a conflict, the *cut* lies between the premises and the rest. The premises cannot all hold,
/// which is the clause that is learned.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ImplicationGraph {
    /// The literals that the rest follow from, oldest first, each with its decision level. At a
    /// conflict only the last is of the latest level: it is the first *unique implication point*.
    pub premises: Vec<(Literal, usize)>,
    /// What follows, oldest first. A candidate that a digit strikes directly is no node: what rests
    /// on it has that digit as a cause.
    pub implied: Vec<Implication>,
    /// The conflict that it all leads to.
    pub conflict: Option<Conflict>,
    /// The clause that the conflict teaches or, with none, the learned clause that forces a literal.
    pub clause: Option<Arc<Clause>>,
    /// How many decisions are in force.
    pub level: usize,
}

/// A literal that was forced.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Implication {
    /// The literal.
    pub literal: Literal,
    /// The clause that had no other literal left.
    pub by: Origin,
    /// The premises and earlier implications that took the others.
    pub causes: Vec<Literal>,
}

/// A clause with no literal left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conflict {
    /// The clause.
    pub of: Origin,
    /// The premises and implications that took its literals.
    pub causes: Vec<Literal>,
    /// The level to jump back to: the latest at which the learned clause has one literal left.
    pub jump_to: usize,
}
