//! The steps of clause learning in words.

use super::assignment::Antecedent;
use super::{Cdcl, Event};
use crate::board::Candidate;
use crate::search::pruning::summary;
use crate::search::{ImplicationGraph, Origin, Step, Subject};
use crate::text::{capitalised, counted, grouped};

/// A caption only counts the further literals of a clause. The implication graph has them all.
const MOST_LITERALS: usize = 4;

impl Cdcl {
    pub(super) fn step_in_words(&self, step: Step) -> String {
        let variant = self.board().variant();
        let conflict = |of: Origin| format!("Conflict: {}.", of.failure(variant));
        let jump_to = |graph: &ImplicationGraph| graph.conflict.as_ref().map_or(0, |it| it.jump_to);
        match (&self.event, step, self.broken()) {
            (&Event::Assigned(first), _, None) => self.literal_in_words(first),
            (&Event::Assigned(first), _, Some(of)) => {
                format!("{} {}", self.literal_in_words(first), conflict(of))
            }
            (_, _, Some(of)) => conflict(of),
            (Event::Learned(graph, forgotten), ..) => {
                let clause = graph.clause.as_ref().expect("a conflict teaches a clause");
                let forgetting = match forgotten {
                    0 => String::new(),
                    _ => format!(" To make room, {forgotten} clauses are forgotten."),
                };
                format!(
                    "Clause {} is learned: {}. The search jumps from level {} to level {}.{forgetting}",
                    self.learned,
                    clause.in_words(MOST_LITERALS),
                    graph.level,
                    jump_to(graph),
                )
            }
            (Event::Jumping(graph), Step::TookBack(placement), _) => {
                let level = jump_to(graph);
                format!("The jump to level {level} takes back the {placement}.")
            }
            (_, Step::TookBack(placement), _) => format!("The restart takes back the {placement}."),
            (Event::Refuted(of), ..) => format!(
                "With no decision to blame, {}, so there is no solution.",
                of.failure(variant)
            ),
            _ => format!(
                "Restart {}: every decision goes, and the search keeps its {}.",
                grouped(self.restarts.count),
                counted(self.clauses.learned() as u64, "learned clause")
            ),
        }
    }

    /// Why the literal at a position is true.
    fn literal_in_words(&self, position: usize) -> String {
        let (assigned, variant) = (&self.assignment[position], self.board().variant());
        let candidate @ Candidate { cell, digit } = assigned.literal.candidate;
        match (&assigned.antecedent, assigned.antecedent.origin(variant)) {
            (Antecedent::Clause(clause), Some(origin @ Origin::Learned { .. })) => {
                let verb = match assigned.literal.is_positive {
                    true => "forces",
                    false => "rules out",
                };
                let (name, words) = (origin.name(variant), clause.in_words(MOST_LITERALS));
                capitalised(format_args!("{name} {verb} the {candidate}: {words}."))
            }
            (_, Some(Origin::Puzzle(Subject::Cell(_)))) => {
                capitalised(format_args!("{cell} has only {digit} left: a unit clause."))
            }
            (_, Some(Origin::Puzzle(Subject::House(house, _)))) => {
                let cell = cell.name();
                format!("The {digit} in {house} has only {cell} left: a unit clause.")
            }
            (_, Some(_)) => {
                let added = self.assignment.prunings().added();
                let verbs = ["rules out", "rule out"];
                capitalised(summary(added, verbs, "candidate", variant)) + "."
            }
            (_, None) => {
                let why = match self.activities.is_active(candidate) {
                    true => "the candidate most active in recent conflicts",
                    false => "in the first cell with the fewest candidates",
                };
                let level = assigned.level;
                format!("Nothing is forced, so level {level} decides on {candidate}, {why}.")
            }
        }
    }
}
