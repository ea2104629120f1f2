//! The guard: a digit is accepted only if the board can still be solved with it.

use super::{Refusal, Sheet};
use crate::board::{Candidate, CellSet};
use crate::solver::{self, Budget, GaveUp, Verdict};
use crate::variant::{Board, Requirement};

/// Judges the digits of one puzzle.
pub struct Guard<'a> {
    /// The verdict on the clues. With one known solution, judging is a comparison.
    verdict: Option<Verdict<Board>>,
    budget: Budget<'a>,
    has_given_up: bool,
}

/// What a player's entries are held to.
enum Standard {
    /// The one solution.
    Solution(Board),
    /// Any solution.
    Search,
    /// The setter's solution, if there is one, as some rules cannot be read.
    Setter(Option<Board>),
}

impl<'a> Guard<'a> {
    pub fn new(verdict: Option<Verdict<Board>>, budget: Budget<'a>) -> Self {
        Self {
            verdict,
            budget,
            has_given_up: false,
        }
    }

    /// Whether a digit was let through because the budget ran out.
    pub fn has_given_up(&self) -> bool {
        self.has_given_up
    }

    /// Judges a clue, as if its cell were empty. The player's entries have no say, and where a setter's
    /// words may change the rules, nor has the guard.
    pub(super) fn judge_clue(&mut self, clue: Candidate, sheet: &Sheet) -> Result<(), Refusal> {
        if sheet.variant().presentation().may_hold_a_rule() {
            return Ok(());
        }
        let clues = sheet.clues();
        refuse_conflict(clue, &clues)?;
        self.refuse_if_to_blame(clue, &[clues])
    }

    /// Judges an entry, as if its cell were empty.
    pub(super) fn judge_entry(&mut self, entry: Candidate, sheet: &Sheet) -> Result<(), Refusal> {
        let is_in = |solution: &Board| solution.get(entry.cell) == Some(entry.digit);
        match self.standard(sheet) {
            Standard::Setter(Some(solution)) if is_in(&solution) => Ok(()),
            Standard::Setter(Some(_)) => Err(Refusal::Wrong(entry)),
            // A setter's words can allow anything, even a repeat in a row.
            Standard::Setter(None) => Ok(()),
            Standard::Solution(solution) => {
                refuse_conflict(entry, &sheet.seen())?;
                match (is_in(&solution), sheet.variant().presentation().fog) {
                    (true, _) => Ok(()),
                    (false, Some(_)) => Err(Refusal::Wrong(entry)),
                    (false, None) => Err(Refusal::Unsolvable(entry)),
                }
            }
            Standard::Search => {
                refuse_conflict(entry, &sheet.seen())?;
                self.refuse_if_to_blame(entry, &[sheet.board(), sheet.clues()])
            }
        }
    }

    /// A solution that keeps the player's good entries, and the cells of the others.
    pub fn check(&mut self, sheet: &Sheet) -> Result<(Board, CellSet), Refusal> {
        let entries = sheet.entries();
        match self.standard(sheet) {
            Standard::Solution(solution) | Standard::Setter(Some(solution)) => {
                let wrong = entries.filled() & entries.differences(&solution);
                Ok((solution, wrong))
            }
            Standard::Setter(None) => Err(Refusal::Unknown),
            Standard::Search => solver::wrong_entries(&sheet.clues(), &entries, &mut self.budget)?
                .ok_or(Refusal::NoSolution),
        }
    }

    /// Whether some solution keeps every entry.
    pub(super) fn is_solvable(&mut self, sheet: &Sheet) -> Result<bool, Refusal> {
        Ok(match self.standard(sheet) {
            Standard::Search => solver::solution(&sheet.board(), &mut self.budget)?.is_some(),
            _ => self.check(sheet)?.1.is_empty(),
        })
    }

    fn standard(&mut self, sheet: &Sheet) -> Standard {
        let variant = sheet.variant();
        let presentation = variant.presentation();
        // Only the verdict tells whether the rules that were read are all the rules.
        if self.verdict.is_none() && presentation.may_hold_a_rule() {
            self.verdict = Some(solver::solve_within(&sheet.clues(), &mut self.budget));
        }
        let setters = presentation
            .solution
            .map(|it| Board::from_filling(variant, &it));
        match &self.verdict {
            Some(Verdict::Unique(solution)) => Standard::Solution(solution.clone()),
            Some(Verdict::Unknown) => Standard::Setter(setters),
            Some(Verdict::GaveUp) if setters.is_some() => Standard::Setter(setters),
            _ => Standard::Search,
        }
    }

    /// If a board has no solution even without the digit, refusing every digit would leave no way to
    /// mend it. Then the next board is asked and, after the last, the digit is accepted.
    fn refuse_if_to_blame(&mut self, at: Candidate, boards: &[Board]) -> Result<(), Refusal> {
        let mut is_to_blame = || {
            for board in boards {
                let mut is_solvable = |digit| {
                    let found = solver::solution(&board.with(at.cell, digit), &mut self.budget)?;
                    Ok::<_, GaveUp>(found.is_some())
                };
                if is_solvable(Some(at.digit))? {
                    return Ok(false);
                } else if is_solvable(None)? {
                    return Ok(true);
                }
            }
            Ok(false)
        };
        match is_to_blame() {
            Ok(true) => return Err(Refusal::Unsolvable(at)),
            Ok(false) => {}
            Err(GaveUp) => self.has_given_up = true,
        }
        Ok(())
    }
}

pub fn refuse_conflict(at: Candidate, board: &Board) -> Result<(), Refusal> {
    let Some(conflict) = board.conflict(at) else {
        return Ok(());
    };
    let variant = board.variant();
    let rivals = conflict.rivals | (board.places(at.digit) & variant.peers(at.cell));
    Err(match (conflict.requirement, conflict.rivals.first()) {
        (Requirement::House(house), Some(rival)) => Refusal::Clash {
            at,
            house,
            rival,
            rivals,
        },
        _ => Refusal::Breaks {
            at,
            objection: variant.objection(conflict),
            rivals,
        },
    })
}
