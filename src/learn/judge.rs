//! Whether a player's answer to an exercise is right, and why.

use std::collections::BTreeSet;

use super::Exercise;
use crate::board::Candidate;
use crate::logic::{Deduction, Position};
use crate::text::{a_digit, counted};
use crate::variant::Board;

/// An exercise, with all that it takes to judge an answer. Making one solves and searches, so that
/// judging need not.
#[derive(Clone, Debug)]
pub struct Practice {
    pub exercise: Exercise,
    pub position: Position,
    /// The instance that is shown to a player who gives up.
    pub step: Deduction,
    instances: Vec<Deduction>,
    /// The instances of the simple techniques, which may explain a mark that `instances` do not.
    small_patterns: Vec<Deduction>,
    solution: Board,
}

/// What the player has marked as the result of the technique.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answer {
    pub placed: BTreeSet<Candidate>,
    pub ruled_out: BTreeSet<Candidate>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// It is the result of this instance, and perhaps of others too.
    Right(Box<Deduction>),
    /// All that is marked follows, but there is more to mark. This says how much.
    Unfinished(String),
    /// This mark does not follow, for this reason.
    Wrong(Candidate, String),
}

impl Answer {
    pub fn of(step: &Deduction) -> Self {
        match step.placement {
            Some(placement) => Self {
                placed: [placement].into(),
                ..Self::default()
            },
            None => Self {
                ruled_out: step.eliminations.iter().copied().collect(),
                ..Self::default()
            },
        }
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    fn len(&self) -> usize {
        self.placed.len() + self.ruled_out.len()
    }

    fn shared_with(&self, other: &Self) -> usize {
        self.placed.intersection(&other.placed).count()
            + self.ruled_out.intersection(&other.ruled_out).count()
    }
}

impl Practice {
    /// `None` for a technique whose instances cannot be listed, which has only a lesson.
    pub fn of(exercise: Exercise) -> Option<Self> {
        let position = exercise.position();
        let instances = position.instances(exercise.technique);
        if instances.is_empty() {
            return None;
        }
        let step = exercise.step()?;
        Some(Self {
            solution: exercise.solution()?,
            small_patterns: position.small_patterns(),
            exercise,
            position,
            step,
            instances,
        })
    }

    /// Whether some instance places a digit.
    pub fn can_place(&self) -> bool {
        self.instances.iter().any(|step| step.placement.is_some())
    }

    /// Whether some instance only rules candidates out.
    pub fn can_rule_out(&self) -> bool {
        self.instances.iter().any(|step| step.placement.is_none())
    }

    /// An answer is right if it has the whole result of an instance, and nothing that none gives.
    pub fn judge(&self, answer: &Answer) -> Judgement {
        if let Some((candidate, reason)) = self.first_fault(answer) {
            return Judgement::Wrong(candidate, reason);
        }
        // Of the instances that the answer touches, the one that it lacks least of.
        let touched = self.instances.iter().filter_map(|step| {
            let result = Answer::of(step);
            let shared = result.shared_with(answer);
            (shared > 0).then_some((result.len() - shared, std::cmp::Reverse(shared), step))
        });
        match touched.min_by_key(|&(lacking, shared, _)| (lacking, shared)) {
            Some((0, _, step)) => Judgement::Right(step.clone().into()),
            Some((lacking, _, step)) => Judgement::Unfinished(format!(
                "Right so far, but the same {} rules out {}.",
                step.technique,
                counted(lacking as u64, "more candidate")
            )),
            None => Judgement::Unfinished("Nothing is marked yet.".into()),
        }
    }

    fn first_fault(&self, answer: &Answer) -> Option<(Candidate, String)> {
        let placed = answer
            .placed
            .iter()
            .map(|&at| (at, self.fault_in_placing(at)));
        let ruled_out = answer
            .ruled_out
            .iter()
            .map(|&at| (at, self.fault_in_ruling_out(at)));
        placed
            .chain(ruled_out)
            .find_map(|(at, fault)| Some((at, fault?)))
    }

    fn fault_in_placing(&self, at: Candidate) -> Option<String> {
        let Candidate { cell, digit } = at;
        let technique = self.exercise.technique;
        if let Some(rival) =
            (self.exercise.board.places(digit) & self.position.variant().peers(cell)).first()
        {
            Some(format!(
                "No: {cell} already sees {}, at {rival}.",
                a_digit(digit)
            ))
        } else if self.solution.get(cell) != Some(digit) {
            Some(format!("No: the {at} leads to no solution."))
        } else if self.instances.iter().all(|step| step.placement != Some(at)) {
            Some(format!("The {at} is true, but no {technique} shows it."))
        } else {
            None
        }
    }

    fn fault_in_ruling_out(&self, at: Candidate) -> Option<String> {
        let technique = self.exercise.technique;
        let gives_it = |step: &Deduction| step.eliminations.contains(&at);
        if self.solution.get(at.cell) == Some(at.digit) {
            return Some(format!(
                "No: the {at} is that cell's digit, so nothing rules it out."
            ));
        }
        if self.instances.iter().any(gives_it) {
            return None;
        }
        let other = self.small_patterns.iter().find(|step| gives_it(step));
        Some(match other.map(|step| step.technique) {
            None => format!("The {at} does go, but not by {technique}."),
            Some(other) => format!("The {at} does go, but by {other}, not by {technique}."),
        })
    }
}
