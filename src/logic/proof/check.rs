//! Checks a proof against the rules' plain meaning.
//!
//! It shares nothing with the code that finds proofs, or with the techniques, and asks no solver
//! and no constraint. It keeps its own marks.

use super::fillings::{TooMany, has_exception, has_filling};
use super::possible::Possible;
use super::{Addend, Case, Clause, Line, Source};
use crate::board::{Candidate, Candidates, DigitSet};
use crate::variant::Board;

/// Why a proof does not hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {kind}")]
pub struct Flaw {
    /// The line's number, counting every line and case from 1, as [`Row`](super::Row) does.
    pub line: usize,
    /// What is wrong there.
    pub kind: FlawKind,
}

/// What is wrong with a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FlawKind {
    /// It names a candidate that is gone, or is already placed.
    #[error("the candidate does not stand")]
    NotStanding,
    /// Its cell has other digits, or its digit has other places in the house.
    #[error("the candidate is not the only one")]
    NotSingle,
    /// No one use of its technique rules out its candidates.
    #[error("no such pattern rules these candidates out")]
    NoPattern,
    /// Its cells can be filled so that they meet its rule, or its sum.
    #[error("the rule allows a filling of these cells")]
    NotBroken,
    /// One of the rules in its balance can be met without the sum that is said to follow from it.
    #[error("the rule does not demand this sum")]
    NotImplied,
    /// Its cells take more than [`Clause::MOST_TRIES`] to fill in every way.
    #[error("the cells have too many fillings to try")]
    TooManyFillings,
    /// It names a cell, a house, a digit or a rule that the board lacks.
    #[error("the board has no such cell, house, digit or rule")]
    OffBoard,
    /// Its cell is filled or has a candidate, or its digit has a place.
    #[error("this is no dead end")]
    NoDeadEnd,
    /// It follows a dead end.
    #[error("the list goes on after a dead end")]
    AfterDeadEnd,
    /// Its supposition does not finish in a dead end.
    #[error("the supposition is not refuted")]
    NotRefuted,
    /// Its cases leave a possibility out.
    #[error("the cases do not cover a cell, a digit in a house, or a candidate both ways")]
    NotCovered,
    /// Every one of its cases finishes in a dead end.
    #[error("every case fails")]
    NoCaseLeft,
    /// It is the last line, and the step does not follow.
    #[error("the step does not follow")]
    NotProved,
}

/// Checks that `lines`, read against a board and its candidates, force the `placement` and rule out
/// the `eliminations`.
///
/// ```
/// use ninefold::logic::{self, Position, proof};
///
/// let clues = ninefold::examples::INKALA_2012.clues();
/// let position = Position::new(&clues);
/// let step = logic::explain(&clues).next().unwrap();
/// let lines = step.proof().unwrap().lines();
/// proof::check(&clues, position.candidates(), lines, step.placement, &step.eliminations)?;
/// # Ok::<(), proof::Flaw>(())
/// ```
///
/// # Errors
///
/// The first line that does not hold.
pub fn check(
    board: impl Into<Board>,
    candidates: &Candidates,
    lines: &[Line],
    placement: Option<Candidate>,
    eliminations: &[Candidate],
) -> Result<(), Flaw> {
    let board = board.into();
    let mut marks = Possible::new(&board, candidates);
    let mut reader = Reader {
        line: 0,
        start: marks.digits,
        implied: Vec::new(),
    };
    reader.list(&mut marks, lines)?;
    let is_placed = placement.is_none_or(|placement| marks.forces(placement));
    let are_gone = !eliminations.iter().any(|&gone| marks.allows(gone));
    reader
        .here()
        .require(is_placed && are_gone, FlawKind::NotProved)
}

/// The number of a line.
#[derive(Clone, Copy)]
struct Number(usize);

impl Number {
    fn require(self, condition: bool, kind: FlawKind) -> Result<(), Flaw> {
        if condition {
            Ok(())
        } else {
            Err(Flaw { line: self.0, kind })
        }
    }

    /// Requires that a search has found no filling.
    fn require_none(self, is_found: Result<bool, TooMany>, kind: FlawKind) -> Result<(), Flaw> {
        match is_found {
            Ok(is_found) => self.require(!is_found, kind),
            Err(TooMany) => self.require(false, FlawKind::TooManyFillings),
        }
    }
}

/// Reads lines in order, and counts them.
struct Reader {
    line: usize,
    /// What each cell may hold before the first line.
    start: Candidates,
    /// The sums that have been seen to follow from their rules there.
    implied: Vec<Addend>,
}

impl Reader {
    fn here(&self) -> Number {
        Number(self.line)
    }

    fn require_broken(&mut self, marks: &Possible, clause: &Clause) -> Result<(), Flaw> {
        let (here, variant) = (self.here(), marks.variant);
        if let Source::Balance(balance) = &clause.source {
            for addend in &balance.addends {
                if !self.implied.contains(addend) {
                    here.require_none(
                        has_exception(variant, addend, &self.start),
                        FlawKind::NotImplied,
                    )?;
                    self.implied.push(addend.clone());
                }
            }
        }
        here.require_none(
            has_filling(variant, clause, &marks.digits),
            FlawKind::NotBroken,
        )
    }

    fn list(&mut self, marks: &mut Possible, lines: &[Line]) -> Result<(), Flaw> {
        let mut has_ended = false;
        for line in lines {
            self.line += 1;
            self.here().require(!has_ended, FlawKind::AfterDeadEnd)?;
            self.read(marks, line)?;
            has_ended = line.is_dead_end();
        }
        Ok(())
    }

    fn read(&mut self, marks: &mut Possible, line: &Line) -> Result<(), Flaw> {
        let here = self.here();
        here.require(marks.has_all_of(line), FlawKind::OffBoard)?;
        match *line {
            Line::OnlyDigit(candidate) => {
                here.require(marks.stands(candidate), FlawKind::NotStanding)?;
                here.require(marks.is_only_digit(candidate), FlawKind::NotSingle)?;
                marks.place(candidate);
            }
            Line::OnlyPlace(candidate, house) => {
                here.require(marks.stands(candidate), FlawKind::NotStanding)?;
                here.require(marks.is_only_place(candidate, house), FlawKind::NotSingle)?;
                marks.place(candidate);
            }
            Line::Pattern(technique, ref targets) => {
                let all_stand = targets.iter().all(|&target| marks.stands(target));
                here.require(all_stand, FlawKind::NotStanding)?;
                let is_shown = !targets.is_empty() && marks.shows(technique, targets);
                here.require(is_shown, FlawKind::NoPattern)?;
                for &target in targets {
                    marks.remove(target);
                }
            }
            Line::Rule(ref clause, ref targets) => {
                let all_stand = !targets.is_empty() && targets.iter().all(|&it| marks.stands(it));
                here.require(all_stand, FlawKind::NotStanding)?;
                for &target in targets {
                    let mut supposing = marks.clone();
                    supposing.place(target);
                    self.require_broken(&supposing, clause)?;
                    marks.remove(target);
                }
            }
            Line::Broken(ref clause) => self.require_broken(marks, clause)?,
            Line::DeadEnd(contradiction) => {
                here.require(marks.has_contradiction(contradiction), FlawKind::NoDeadEnd)?
            }
            Line::Suppose(ref case) => {
                here.require(self.case(marks, case)?.is_none(), FlawKind::NotRefuted)?;
                if case.holds {
                    marks.remove(case.candidate);
                } else {
                    marks.place(case.candidate);
                }
            }
            Line::Cases(ref cases) => {
                here.require(marks.is_covered_by(cases), FlawKind::NotCovered)?;
                let mut outcomes = Vec::new();
                for case in cases {
                    self.line += 1;
                    outcomes.extend(self.case(marks, case)?);
                }
                here.require(!outcomes.is_empty(), FlawKind::NoCaseLeft)?;
                for cell in marks.variant.cells() {
                    let kept = outcomes.iter().map(|outcome| outcome.digits(cell));
                    marks.digits[cell] = kept.flat_map(DigitSet::iter).collect();
                }
            }
        }
        Ok(())
    }

    /// The marks at the end of a case, unless it finishes in a dead end.
    fn case<'a>(
        &mut self,
        marks: &Possible<'a>,
        case: &Case,
    ) -> Result<Option<Possible<'a>>, Flaw> {
        self.here()
            .require(marks.stands(case.candidate), FlawKind::NotStanding)?;
        let mut marks = marks.clone();
        if case.holds {
            marks.place(case.candidate);
        } else {
            marks.remove(case.candidate);
        }
        self.list(&mut marks, &case.lines)?;
        Ok((!case.fails()).then_some(marks))
    }
}
