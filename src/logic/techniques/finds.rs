//! Collects what the finders offer, and tells them when to stop.

use std::ops::ControlFlow::{self, Break, Continue};

use super::views::Views;
use crate::board::Candidate;
use crate::logic::deduction::Pattern;
use crate::logic::{Deduction, Position, Rating, Technique, scale};

/// `Break` once nothing more is wanted of a finder, which passes it up with `?`.
pub type Flow = ControlFlow<()>;

pub type Finder = fn(&Position, &mut Finds) -> Flow;

/// A finder, and what it can find.
#[derive(Clone, Copy)]
pub struct Rung {
    /// None of its finds is rated lower. A find has this rating unless the finder gives another.
    pub floor: Rating,
    pub finder: Finder,
    /// Every technique that it can name.
    pub techniques: &'static [Technique],
}

/// What a search is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    /// The one step with the lowest rating.
    Easiest,
    /// Every instance of this technique.
    Every(Technique),
}

/// The deductions found in one position.
pub struct Finds<'a> {
    position: &'a Position,
    pub views: Views<'a>,
    goal: Goal,
    /// The highest rating that is still of interest, if there is a limit.
    ceiling: Option<Rating>,
    /// The rating of the next offer.
    rating: Rating,
    /// The techniques that the rung in hand says it can name.
    declared: &'static [Technique],
    found: Vec<Deduction>,
}

impl<'a> Finds<'a> {
    pub fn new(position: &'a Position, goal: Goal, ceiling: Option<Rating>) -> Self {
        Self {
            position,
            views: Views::new(position),
            goal,
            ceiling,
            rating: scale::FULL_HOUSE,
            declared: &[],
            found: Vec::new(),
        }
    }

    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// Whether a step with this rating is still of interest.
    pub fn wants(&self, rating: Rating) -> bool {
        rating.is_within(self.ceiling)
    }

    /// Runs a rung's finder.
    pub fn search(&mut self, rung: &Rung) {
        self.rating = rung.floor;
        self.declared = rung.techniques;
        // A `Break` ends this finder only: a chain may be rated above a later rung's floor.
        let _ = (rung.finder)(self.position, self);
    }

    /// What was kept, in order. For [`Goal::Easiest`], each is easier than the one before.
    pub fn into_deductions(self) -> Vec<Deduction> {
        self.found
    }

    /// Gives the finder's offers from now on this rating, in place of its rung's floor.
    pub fn rated(&mut self, rating: Rating) -> &mut Self {
        self.rating = rating;
        self
    }

    /// Offers a step that writes a digit.
    pub fn place(&mut self, technique: Technique, placement: Candidate, pattern: Pattern) -> Flow {
        self.offer(technique, Some(placement), Vec::new(), pattern)
    }

    /// Offers a step that rules candidates out. With none it is no step, and `pattern` is not run.
    pub fn eliminate(
        &mut self,
        technique: Technique,
        mut eliminations: Vec<Candidate>,
        pattern: impl FnOnce() -> Pattern,
    ) -> Flow {
        if eliminations.is_empty() {
            return Continue(());
        }
        eliminations.sort_unstable();
        eliminations.dedup();
        self.offer(technique, None, eliminations, pattern())
    }

    fn offer(
        &mut self,
        technique: Technique,
        placement: Option<Candidate>,
        eliminations: Vec<Candidate>,
        pattern: Pattern,
    ) -> Flow {
        debug_assert!(
            self.declared.contains(&technique),
            "{technique} is missing from its rung"
        );
        let wanted = self.goal == Goal::Easiest || self.goal == Goal::Every(technique);
        if wanted && self.wants(self.rating) {
            self.found.push(Deduction {
                technique,
                rating: self.rating,
                placement,
                eliminations,
                pattern,
                grid: self.position.grid.clone(),
                proof: None,
            });
        }
        match self.goal {
            Goal::Every(_) => Continue(()),
            // This finder has nothing easier, and a later one must beat it outright.
            Goal::Easiest => {
                if self.wants(self.rating) {
                    self.ceiling = Some(self.rating.just_below());
                }
                Break(())
            }
        }
    }
}
