//! Why a digit is wrong: the way from it to a dead end, on the board as the player has it.

use super::{Refusal, Sheet, edits, guard};
use crate::board::{Candidate, DigitSet};
use crate::logic::proof::{Cancelled, Watch};
use crate::logic::{self, Deduction, Position};
use crate::solver::{self, Budget};
use crate::variant::Board;

/// What there is to say against a digit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WhyWrong {
    /// Nothing: the board can be solved with it.
    NotWrong,
    /// It plainly breaks a rule, or there is no solution to go by.
    Refused(Refusal),
    /// A step whose [proof](Deduction::proof) supposes the digit, and comes to a dead end.
    Refuted(Box<Deduction>),
    /// It leaves no solution, but no proof of that was found within the budget.
    TooDeep,
}

impl Sheet {
    /// Says why a digit is wrong, whether it has been entered or not. The proof starts from the player's
    /// right entries and complete notes. It pays no heed to fog.
    ///
    /// # Errors
    ///
    /// If the watch cancels it.
    pub fn why_wrong(&self, suspect: Candidate, watch: Watch) -> Result<WhyWrong, Cancelled> {
        Ok(match self.against(suspect) {
            Err(refusal) => WhyWrong::Refused(refusal),
            Ok(None) => WhyWrong::NotWrong,
            Ok(Some((position, solution))) => {
                match logic::refutation(&position, &solution, suspect, watch)? {
                    Some(step) => WhyWrong::Refuted(step.into()),
                    None => WhyWrong::TooDeep,
                }
            }
        })
    }

    /// A position with no mistake in which the suspect is a false candidate, and a solution of it.
    fn against(&self, suspect: Candidate) -> Result<Option<(Position, Board)>, Refusal> {
        let Candidate { cell, digit } = suspect;
        let size = self.variant().size();
        if !size.has(suspect) {
            return Err(Refusal::OffTheBoard(size));
        }
        edits::refuse_if_clue(self, cell)?;
        let budget = &mut Budget::full();
        let others = self.entries().with(cell, None);
        let (solution, wrong) =
            solver::wrong_entries(&self.clues(), &others, budget)?.ok_or(Refusal::NoSolution)?;
        let sound = edits::empty_cells(self.clone(), wrong.with(cell));
        let board = sound.board();
        guard::refuse_conflict(suspect, &board)?;
        if solver::solution(&board.with(cell, Some(digit)), budget)?.is_some() {
            return Ok(None);
        }

        let (noted, mut position) = (sound.candidates(), Position::new(&board));
        for answer in solution.digits().filter(|it| it.cell != cell) {
            // Notes that have lost their cell's digit would prove anything.
            if noted[answer.cell].contains(answer.digit) {
                let gone: DigitSet = size.digits() - noted[answer.cell];
                Candidate::within(answer.cell, gone).for_each(|it| position.eliminate(it));
            }
        }
        Ok(Some((position, solution)))
    }
}
