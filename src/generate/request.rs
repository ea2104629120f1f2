//! Puzzles that use a technique, or that keep more clues than they need.
//!
//! Each is an ordinary attempt of the generator that happens to fit, with clues of its solution put
//! back for as long as it still does.

use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::clues::remove_clues;
use super::fill::random_solution;
use super::{Family, Generator};
use crate::board::Size;
use crate::logic::{self, Level, Technique};
use crate::solver::Budget;
use crate::text::grouped;
use crate::variant::Board;

/// After this many attempts at one puzzle, or this many that fit but cannot take enough clues, the
/// wishes are taken to exclude each other.
const MOST_ATTEMPTS: u64 = 5_000_000;
const MOST_TOO_SPARSE: u64 = 1_000;

/// What is wanted of a puzzle.
#[derive(Clone, Copy)]
pub struct Request {
    generator: Generator,
    family: Family,
    technique: Option<Technique>,
    fewest_clues: usize,
}

/// Why there is no puzzle. It displays as a sentence.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Unmade {
    #[error("windoku needs square boxes, which 4x4, 9x9 and 16x16 have, and {0} has not")]
    NoWindows(Size),
    #[error("disjoint needs boxes, and a {0} board has none")]
    NoBoxes(Family),
    #[error("no puzzle's easiest path uses {0}, which only hints and lessons do")]
    OffTheLadder(Technique),
    #[error("cannot make puzzles that need {0}: the generator all but never meets one")]
    TooRare(Technique),
    #[error("{0} puzzles are too easy for {1}, which first comes in {2} ones")]
    TooEasy(Level, Technique, Level),
    #[error("cannot make {0} puzzles with more than {1} clues")]
    TooManyClues(Level, usize),
    #[error(
        "no puzzle with one solution needs a trial, which is for boards with several solutions"
    )]
    NoTrial,
    #[error("none of {} attempts was such a puzzle; ask for fewer clues, no symmetry or another level", grouped(*.0))]
    NotFound(u64),
}

impl Request {
    /// With a technique and no level, the level is the technique's own, so nothing much harder is needed.
    pub fn new(
        mut generator: Generator,
        family: Family,
        technique: Option<Technique>,
        fewest_clues: usize,
    ) -> Result<Self, Unmade> {
        family.check()?;
        if let Some(technique) = technique {
            let first = first_level(technique)?;
            let level = *generator.level.get_or_insert(first);
            if level < first {
                return Err(Unmade::TooEasy(level, technique, first));
            }
        }
        if let Some(level) = generator.level
            && fewest_clues > most_clues(level)
        {
            return Err(Unmade::TooManyClues(level, most_clues(level)));
        }
        Ok(Self {
            generator,
            family,
            technique,
            fewest_clues,
        })
    }

    /// Whether a puzzle takes seconds or minutes to find.
    pub fn is_rare(&self) -> bool {
        self.technique
            .is_some_and(|technique| RARE.contains(&technique))
    }

    /// The puzzle with this number. `go_on` is asked before each attempt. With no technique and no
    /// number of clues, it is the generator's own puzzle.
    pub fn puzzle(&self, number: u64, mut go_on: impl FnMut() -> bool) -> Result<Board, Unmade> {
        let mut random = self.generator.random(number);
        let (mut attempts, mut too_sparse) = (0, 0);
        while attempts < MOST_ATTEMPTS && too_sparse < MOST_TOO_SPARSE && go_on() {
            attempts += 1;
            let Some(solution) = random_solution(self.family, &mut random) else {
                continue;
            };
            let (symmetry, mut budget) = (self.generator.symmetry, Budget::FULL);
            let Ok(clues) = remove_clues(&solution, symmetry, &mut random, &mut budget) else {
                break;
            };
            if self.fits(&clues) {
                match self.with_enough_clues(clues, &solution, &mut random) {
                    Some(clues) => return Ok(clues),
                    None => too_sparse += 1,
                }
            }
        }
        Err(Unmade::NotFound(attempts))
    }

    fn with_enough_clues(
        &self,
        mut clues: Board,
        solution: &Board,
        random: &mut ChaCha8Rng,
    ) -> Option<Board> {
        let mut blanks = self.generator.symmetry.orbits(clues.size());
        blanks.retain(|orbit| !orbit.meets(clues.filled()));
        blanks.shuffle(random);
        while clues.filled().len() < self.fewest_clues {
            let mut more = clues.clone();
            for cell in blanks.pop()?.iter() {
                more.set(cell, solution.get(cell));
            }
            if !more.is_full() && self.fits(&more) {
                clues = more;
            }
        }
        Some(clues)
    }

    /// A classic puzzle that needs a proof by cases never fits, because the series must not change.
    fn fits(&self, clues: &Board) -> bool {
        let Some(level) = self.generator.level else {
            return true;
        };
        let mut is_used = self.technique.is_none();
        let note = |used| is_used |= Some(used) == self.technique;
        let grade = logic::rate_up_to_noting(clues, level.ceiling(), note);
        is_used && grade.is_some_and(|grade| grade.level() == level)
    }
}

/// The techniques whose puzzles take thousands of attempts each.
const RARE: &[Technique] = &[
    Technique::HiddenQuad,
    Technique::Jellyfish,
    Technique::FinnedJellyfish,
    Technique::SashimiJellyfish,
];

/// The easiest level whose puzzles can use a technique.
fn first_level(technique: Technique) -> Result<Level, Unmade> {
    match technique {
        Technique::Trial => Err(Unmade::NoTrial),
        Technique::ProofByCases => Err(Unmade::TooRare(technique)),
        _ => logic::floor_on_ladder(technique)
            .map(logic::Rating::level)
            .ok_or(Unmade::OffTheLadder(technique)),
    }
}

/// The most clues with which a puzzle of a level is found within seconds, with no symmetry.
fn most_clues(level: Level) -> usize {
    match level {
        Level::Easy => 80,
        Level::Medium | Level::Hard => 65,
        Level::Expert => 62,
        Level::Extreme => 45,
    }
}
