//! A level or a technique that a setter wants of a draft, and other clues that give it.

use std::fmt;

use rand::Rng;
use rand::seq::SliceRandom;

use super::Symmetry;
use super::cut::Cut;
use super::thin::Draft;
use crate::logic::{self, Level, Technique};
use crate::solver::GaveUp;
use crate::variant::Board;

/// What a puzzle's easiest path is to be like. It displays as a predicate: "is hard and uses X-Wing".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aim {
    /// The level of its hardest step.
    pub level: Option<Level>,
    /// The technique of one of its steps.
    pub technique: Option<Technique>,
}

impl Aim {
    /// The techniques that can be aimed at: those that an easiest path may have.
    pub fn techniques() -> impl Iterator<Item = Technique> {
        let all = Technique::ALL.iter().copied();
        all.filter(|&it| logic::floor_on_ladder(it).is_some())
    }

    /// The easiest level that a puzzle with this technique can have.
    pub fn lowest_level(technique: Option<Technique>) -> Level {
        technique
            .and_then(logic::floor_on_ladder)
            .map_or(Level::Easy, logic::Rating::level)
    }

    /// Whether a puzzle that has one solution meets it.
    pub fn is_met_by(self, clues: &Board) -> bool {
        match self.technique {
            Some(_) => self.is_met_on_the_ladder(clues),
            None => self.level.is_none_or(|it| logic::level_of(clues) == it),
        }
    }

    /// The same, if it also needs no proof by cases.
    pub(super) fn is_met_on_the_ladder(self, clues: &Board) -> bool {
        let mut is_used = self.technique.is_none();
        let ceiling = self.level.and_then(Level::ceiling);
        let grade =
            logic::rate_up_to_noting(clues, ceiling, |it| is_used |= Some(it) == self.technique);
        is_used && grade.is_some_and(|grade| self.level.is_none_or(|it| grade.level() == it))
    }

    /// A puzzle that meets it, with the rules of `draft` and this solution. The first attempts keep as many of the
    /// draft's clues as they can. There is none if a few seconds' worth of attempts miss.
    ///
    /// # Errors
    /// If `go_on` returns false, or the solver gives up.
    pub fn reclue(
        self,
        draft: &Board,
        solution: &Board,
        symmetry: Symmetry,
        random: &mut impl Rng,
        go_on: &dyn Fn() -> bool,
    ) -> Result<Option<Board>, GaveUp> {
        const FAITHFUL_ATTEMPTS: usize = 30;
        let effort = if draft.variant().is_classic() {
            60_000_000
        } else {
            1_000_000
        };
        let mut orbits = symmetry.orbits(draft.size());
        // With no ceiling, the search for a second solution of a large board may never end.
        let lowest = self.technique.map(|it| Self::lowest_level(Some(it)));
        let level = self.level.or(lowest);
        let ceiling = level.filter(|&it| it < Level::Extreme || !draft.variant().is_classic());
        for attempt in 0..(effort / draft.size().cell_count().pow(2)).max(10) {
            if !go_on() {
                return Err(GaveUp);
            }
            orbits.shuffle(random);
            if attempt < FAITHFUL_ATTEMPTS {
                orbits.sort_by_key(|orbit| orbit.meets(draft.filled()));
            }
            let cuts = Vec::from_iter(orbits.iter().copied().map(Cut::Givens));
            let mut thinned = Draft::new(solution, go_on);
            thinned.thin(&cuts, ceiling)?;
            if self.is_met_by(&thinned.puzzle) {
                return Ok(Some(thinned.puzzle));
            }
        }
        Ok(None)
    }
}

impl fmt::Display for Aim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.level, self.technique) {
            (Some(level), Some(technique)) => write!(f, "is {level} and uses {technique}"),
            (Some(level), None) => write!(f, "is {level}"),
            (None, Some(technique)) => write!(f, "uses {technique}"),
            (None, None) => f.write_str("has one solution"),
        }
    }
}
