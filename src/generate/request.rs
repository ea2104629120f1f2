//! Puzzles of any family, and those that use a technique or keep more clues than they need.
//!
//! Each is an attempt that happens to fit, with clues of its solution put back for as long as it still does.

use std::cell::RefCell;

use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::cut::Cut;
use super::fill::random_solution;
use super::givens::givens;
use super::marks::marked;
use super::thin::Draft;
use super::{Aim, Family, FamilyRule, Generator, Unfilled, fill_pattern, without_clues};
use crate::board::{CellSet, Digit, Regions, Size};
use crate::logic::{Level, Technique};
use crate::rules::ExtraRegion;
use crate::solver::{self, Budget, GaveUp};
use crate::text::grouped;
use crate::variant::{Board, Variant};

/// After this many attempts at one classic puzzle, or this many that fit but cannot take enough clues,
/// the wishes are taken to exclude each other.
const MOST_ATTEMPTS: u64 = 5_000_000;
const MOST_TOO_SPARSE: u64 = 1_000;

/// What the solver may spend on showing that a family has no solution.
const NODES_TO_REFUTE: u64 = 200_000;

/// What is wanted of a puzzle.
#[derive(Clone, Copy)]
pub struct Request {
    generator: Generator,
    family: Family,
    technique: Option<Technique>,
    fewest_clues: usize,
    /// The cells that must have the clues, while the marks are drawn to suit them.
    pattern: Option<CellSet>,
}

/// Why there is no puzzle. It displays as a sentence.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Unmade {
    #[error("windoku needs square boxes, which 4x4, 9x9 and 16x16 have, and {0} has not")]
    NoWindows(Size),
    #[error("disjoint needs boxes, and {0} has none")]
    NoBoxes(Family),
    #[error("{0} has no solution: no digits meet all those rules")]
    NoSolution(Family),
    #[error(
        "found no way to fill a board for {0}, which may have no solution; ask for fewer rules"
    )]
    NotFilled(Family),
    #[error("none of {} attempts at {} {}; ask for another level, size or rule", grouped(*.2), .0, .1)]
    NotReached(Family, Aim, u64),
    #[error("{0} needs a jigsaw or a further rule")]
    NeedsRules(Technique),
    #[error("a {0} puzzle has at most {most} clues", most = .0.cell_count() - 1)]
    Overfull(Size),
    #[error("no puzzle's easiest path uses {0}")]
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
    #[error(transparent)]
    Unfilled(#[from] Unfilled),
}

impl Request {
    /// With a technique and no level, the level is the technique's own, so nothing much harder is needed.
    ///
    /// # Errors
    /// If it is plain without a search that there is no such puzzle.
    pub fn new(
        mut generator: Generator,
        family: Family,
        technique: Option<Technique>,
        fewest_clues: usize,
    ) -> Result<Self, Unmade> {
        check_rules(family)?;
        if fewest_clues >= family.size().cell_count() {
            return Err(Unmade::Overfull(family.size()));
        }
        if let Some(technique) = technique {
            check_technique(technique, family)?;
            let first = Aim::lowest_level(Some(technique));
            let level = *generator.level.get_or_insert(first);
            if level < first {
                return Err(Unmade::TooEasy(level, technique, first));
            }
        }
        if let Some(level) = generator.level
            && family.is_classic()
            && fewest_clues > most_clues(level)
        {
            return Err(Unmade::TooManyClues(level, most_clues(level)));
        }
        Ok(Self {
            generator,
            family,
            technique,
            fewest_clues,
            pattern: None,
        })
    }

    /// Whether a puzzle takes seconds or minutes to find.
    pub fn is_rare(&self) -> bool {
        self.technique
            .is_some_and(|technique| RARE.contains(&technique))
    }

    /// The puzzle with this number. `go_on` is asked before each attempt, and during a slow one.
    ///
    /// # Errors
    /// If none is found in a fixed number of attempts, or `go_on` returns false.
    pub fn puzzle(&self, number: u64, go_on: impl FnMut() -> bool) -> Result<Board, Unmade> {
        let go_on = RefCell::new(go_on);
        self.search(number, &|| go_on.borrow_mut()())
    }

    /// The same with its clues in these cells, whatever the symmetry and the number of clues.
    ///
    /// # Errors
    /// If none is found with a fixed amount of work, or `go_on` returns false.
    pub fn puzzle_on(
        &self,
        cells: CellSet,
        number: u64,
        go_on: &dyn Fn() -> bool,
    ) -> Result<Board, Unmade> {
        // Any puzzle of the family has regions and marks that some solution meets.
        let generator = Generator {
            level: None,
            ..self.generator
        };
        let any = Self {
            generator,
            technique: None,
            ..*self
        };
        let variant = match self.family.rules().next() {
            Some(_) => any.search(number, go_on)?.variant().clone(),
            None => Variant::plain(self.family.size()).clone(),
        };
        let random = &mut self.generator.random(number);
        match fill_pattern(&Board::empty(&variant), cells, self.aim(), random, go_on) {
            // Marks that were drawn for other clues may leave too much open, or settle the level by themselves.
            Err(_) if self.family.has_marks() => {
                let around = Self {
                    pattern: Some(cells & variant.cells()),
                    fewest_clues: 0,
                    ..*self
                };
                let gave_up = Unfilled::GaveUp(self.aim());
                around.search(number, go_on).or(Err(gave_up.into()))
            }
            filled => Ok(filled?),
        }
    }

    fn search(&self, number: u64, go_on: &dyn Fn() -> bool) -> Result<Board, Unmade> {
        let family = self.family;
        let mut random = self.generator.random(number);
        let (mut attempts, mut unfilled, mut too_sparse) = (0, 0, 0);
        while attempts < most_attempts(family) && too_sparse < MOST_TOO_SPARSE && go_on() {
            attempts += 1;
            let solution = random_solution(family, &mut random);
            let level = self.generator.level;
            let Some((solution, cuts)) =
                solution.and_then(|it| marked(it, family, level, &mut random))
            else {
                unfilled += 1;
                if attempts == 1 && is_impossible(family, go_on) {
                    return Err(Unmade::NoSolution(family));
                }
                continue;
            };
            let Ok(clues) = self.thinned(&solution, cuts, &mut random, go_on) else {
                break;
            };
            if self.fits(&clues) {
                match self.with_enough_clues(clues, &solution, &mut random) {
                    Some(clues) => return Ok(clues),
                    None => too_sparse += 1,
                }
            }
        }
        Err(match self.generator.level {
            _ if unfilled == attempts && attempts > 0 => Unmade::NotFilled(family),
            Some(_) if !family.is_classic() && too_sparse == 0 => {
                Unmade::NotReached(family, self.aim(), attempts)
            }
            _ => Unmade::NotFound(attempts),
        })
    }

    /// Takes away given digits in random order, and then marks.
    fn thinned(
        &self,
        solution: &Board,
        of_marks: Vec<Cut>,
        random: &mut ChaCha8Rng,
        go_on: &dyn Fn() -> bool,
    ) -> Result<Board, GaveUp> {
        let (family, level) = (self.family, self.generator.level);
        let mut orbits = self.generator.symmetry.orbits(family.size());
        orbits.shuffle(random);

        // With no clue to spare, a large or marked board is mostly beyond anyone. So that is steered
        // by what can be deduced, as is any but a classic board that has a level to reach.
        let is_small = family.size() <= Size::CLASSIC && !family.has_marks();
        let is_minimal = family.is_classic() || is_small && level.is_none();
        let ceiling = (!is_minimal).then(|| level.unwrap_or(Level::Hard).min(Level::Hard));
        let mut draft = Draft::new(solution, go_on);
        if let Some(pattern) = self.pattern {
            orbits = vec![solution.cells() - pattern];
        } else if let Some(ceiling) =
            ceiling.filter(|_| !of_marks.is_empty() && family.size() <= Size::CLASSIC)
        {
            let given = givens(solution, &orbits, ceiling, go_on)?;
            draft.puzzle = without_clues(solution, solution.cells() - given);
            orbits.retain(|orbit| orbit.meets(given));
        }
        let mut cuts = Vec::from_iter(orbits.into_iter().map(Cut::Givens));
        draft.thin(&cuts, ceiling)?;
        if let [Cut::Mark(_), ..] = of_marks[..] {
            draft.thin(&of_marks, ceiling)?;
        }
        if let Some(level) = level.filter(|_| !is_minimal) {
            // Up to hard, the cuts that thinning refused would be refused again.
            cuts.extend(of_marks);
            cuts.retain(|cut| level > Level::Hard || matches!(cut, Cut::Wall(_)));
            draft.harden(&cuts, level)?;
        }
        Ok(draft.puzzle)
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
        match self.generator.level {
            _ if self.pattern.is_some_and(|it| it != clues.filled()) => false,
            Some(_) if self.family.is_classic() => self.aim().is_met_on_the_ladder(clues),
            _ => self.aim().is_met_by(clues),
        }
    }

    fn aim(&self) -> Aim {
        Aim {
            level: self.generator.level,
            technique: self.technique,
        }
    }
}

/// Refuses a rule that means nothing on a family's boards.
fn check_rules(family: Family) -> Result<(), Unmade> {
    let size = family.size();
    let has_boxes = size.box_shape().is_some() && !family.has(FamilyRule::Jigsaw);
    if family.has(FamilyRule::Windoku) && ExtraRegion::windows(size).is_empty() {
        Err(Unmade::NoWindows(size))
    } else if family.has(FamilyRule::Disjoint) && !has_boxes {
        Err(Unmade::NoBoxes(family))
    } else {
        Ok(())
    }
}

/// Other boards get as many as take a few seconds.
fn most_attempts(family: Family) -> u64 {
    if family.is_classic() {
        return MOST_ATTEMPTS;
    }
    let effort = if family.has_marks() {
        400_000
    } else {
        1_000_000
    };
    (effort / family.size().cell_count().pow(2) as u64).max(10)
}

/// Whether the solver soon shows that no board of a family can be filled, whatever a jigsaw's regions are.
fn is_impossible(family: Family, go_on: &dyn Fn() -> bool) -> bool {
    let regions = match family.has(FamilyRule::Jigsaw) {
        true => Regions::none(family.size()),
        false => Regions::boxes(family.size()),
    };
    // These rules treat all digits alike, so any first row is as good as another.
    let first_row = Board::from_fn(&family.variant(regions), |cell| {
        (cell.row() == 0).then(|| Digit::at(cell.column()))
    });
    solver::solution(&first_row, &mut Budget::of(NODES_TO_REFUTE).watched(go_on)) == Ok(None)
}

/// The techniques whose puzzles take thousands of attempts each.
const RARE: &[Technique] = &[
    Technique::HiddenQuad,
    Technique::Jellyfish,
    Technique::FinnedJellyfish,
    Technique::SashimiJellyfish,
];

/// Refuses a technique that no puzzle of a family can be made for.
fn check_technique(technique: Technique, family: Family) -> Result<(), Unmade> {
    match technique {
        _ if !technique.is_classic() && family.rules().next().is_none() => {
            Err(Unmade::NeedsRules(technique))
        }
        Technique::Trial => Err(Unmade::NoTrial),
        Technique::ProofByCases => Err(Unmade::TooRare(technique)),
        _ if Aim::techniques().any(|it| it == technique) => Ok(()),
        _ => Err(Unmade::OffTheLadder(technique)),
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
