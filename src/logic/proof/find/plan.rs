//! Searches for the outline with the fewest lines.
//!
//! A field of outlines is grown with noise. In each round every one is improved by random edits, and
//! the longer half drops out, so most of the work goes to those that start well.

use rand::RngExt;

use super::edit::{Lead, edited};
use super::prover::{Outline, Prover, within_limit};
use crate::logic::proof::Cancelled;

/// How long to look for a short proof. It bounds a count, so the result never depends on the clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// A twentieth of the full work, for somewhat more lines.
    Quick,
    /// A second or two on the hardest puzzles.
    Full,
}

/// The work is this times the square of the first outline's length, which is taken to be at least
/// `SHORTEST` and at most `LONGEST`.
const WORK_FACTOR: u64 = 36;
const SHORTEST: usize = 30;
const LONGEST: usize = 250;

/// A quick effort does one part in so many of the work.
const QUICK_DIVISOR: u64 = 20;

/// The last round has one outline, the one before has two, and so on.
const ROUNDS: u64 = 5;

/// By how many percent chance may raise the cost of a split.
const NOISE: u64 = 35;

/// An edit may run this many lines over before it is given up, as trimming may win them back.
const OVERRUN: usize = 20;

/// Edits may lengthen an outline a line at a time, to at most this far over its best.
const DRIFT: usize = 6;

/// The shortest outline that the work allowed by `effort` finds, if the prover's budget allows one.
pub fn shortest_outline(prover: &mut Prover, effort: Effort) -> Result<Option<Outline>, Cancelled> {
    let first = match within_limit(prover.solve(&[], usize::MAX))? {
        Some(first) if first.length > 1 => first,
        plain => return Ok(plain),
    };
    let full = WORK_FACTOR * (first.length.clamp(SHORTEST, LONGEST) as u64).pow(2);
    let budget = match effort {
        Effort::Quick => full / QUICK_DIVISOR,
        Effort::Full => full,
    };
    // Growing the field takes as much as a round.
    let share = budget / (ROUNDS + 1);
    let mut planner = Planner { prover, budget };
    planner.prover.noise = NOISE;

    let mut field = planner.grow_field(first, share)?;
    for round in (0..ROUNDS).rev() {
        field.sort_by_key(|outline| outline.length);
        field.truncate(1 << round);
        let each = share / field.len() as u64;
        for outline in &mut field {
            planner.improve(outline, each)?;
        }
    }
    Ok(Some(field.swap_remove(0)))
}

struct Planner<'a, 'b> {
    prover: &'a mut Prover<'b>,
    budget: u64,
}

impl Planner<'_, '_> {
    fn may_work(&self, until: u64) -> bool {
        self.prover.work() < until && !self.prover.is_spent()
    }

    fn attempt(&mut self, leads: &[Lead], limit: usize) -> Result<Option<Outline>, Cancelled> {
        self.prover.progress = (self.prover.work() as f32 / self.budget as f32).min(1.0);
        within_limit(self.prover.solve(leads, limit))
    }

    /// The first outline, and as many more as the work allows.
    fn grow_field(&mut self, first: Outline, work: u64) -> Result<Vec<Outline>, Cancelled> {
        let limit = 2 * first.length + OVERRUN;
        let mut field = vec![first];
        while self.may_work(work) {
            field.extend(self.attempt(&[], limit)?);
        }
        Ok(field)
    }

    /// Edits an outline again and again, and leaves the best version of it.
    fn improve(&mut self, best: &mut Outline, work: u64) -> Result<(), Cancelled> {
        let until = self.prover.work() + work;
        let mut current = best.clone();
        while self.may_work(until) {
            let leads = edited(&current.lines, &mut self.prover.random);
            let slack = usize::from(self.prover.random.random::<bool>());
            let acceptable = (current.length + slack).min(best.length + DRIFT);
            if let Some(new) = self.attempt(&leads, current.length + OVERRUN)?
                && new.length <= acceptable
            {
                current = new;
                if current.length < best.length {
                    best.clone_from(&current);
                }
            }
        }
        Ok(())
    }
}
