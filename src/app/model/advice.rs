//! What the player has been told about the position: a hint, or what Check found.

use super::finding::Finding;
use crate::board::CellSet;
use crate::draw::HintStage;
use crate::game::{Mark, Move, Sheet};
use crate::logic::{self, Hint, Technique};
use crate::worker::{Died, Wake};

#[derive(Default)]
pub struct Advice {
    hint: Option<(Hint, HintStage)>,
    /// The entries that Check found wrong.
    wrong: CellSet,
    thinking: Finding<Hint>,
    /// How many more stages were asked for while the hint was being found.
    stages_owed: u8,
    /// Whether a hint has been counted for this position. Seeing it again is not a second one.
    is_counted: bool,
}

/// A hint that has just been found.
pub struct Arrival {
    pub is_first_here: bool,
    pub stages_owed: u8,
}

impl Advice {
    pub fn hint(&self) -> Option<&(Hint, HintStage)> {
        self.hint.as_ref()
    }

    /// The technique of the hint on show.
    pub fn technique(&self) -> Option<Technique> {
        match &self.hint {
            Some((Hint::Step(step, _), _)) => Some(step.technique),
            _ => None,
        }
    }

    pub fn wrong(&self) -> CellSet {
        self.wrong
    }

    pub fn is_busy(&self) -> bool {
        self.thinking.is_busy()
    }

    /// How far a hint that is slow to find has come.
    pub fn percent_found(&self) -> Option<u8> {
        self.thinking.percent()
    }

    /// Takes the advice off the board. The position is still the same.
    pub fn close(&mut self) {
        *self = Self {
            is_counted: self.is_counted,
            ..Self::default()
        };
    }

    pub fn mark_wrong(&mut self, wrong: CellSet) {
        self.close();
        self.wrong = wrong;
    }

    /// Asks for a hint, or for its next stage. After the last stage, returns the move that it advises.
    pub fn next_stage(&mut self, sheet: &Sheet, wake: &Wake) -> Option<Move> {
        match &mut self.hint {
            // No press is lost, but a key held down applies only this one hint.
            None if self.thinking.is_busy() => self.stages_owed = (self.stages_owed + 1).min(2),
            None => {
                let sheet = *sheet;
                self.thinking.ask(wake, move |watch| {
                    logic::hint_watched(
                        &sheet.clues(),
                        &sheet.entries(),
                        &sheet.candidates(),
                        watch,
                    )
                });
            }
            Some((_, stage @ HintStage::Nudge)) => *stage = HintStage::Reason,
            Some((hint, HintStage::Reason)) => return advised_move(hint),
        }
        None
    }

    pub fn poll(&mut self) -> Result<Option<Arrival>, Died> {
        if !self.thinking.poll()? {
            return Ok(None);
        }
        match std::mem::take(&mut self.thinking).found().cloned() {
            // The status line already says that the game is won, or what is wrong with the clues.
            None | Some(Hint::Solved | Hint::Unsolvable) => Ok(None),
            Some(hint) => {
                self.hint = Some((hint, HintStage::Nudge));
                Ok(Some(Arrival {
                    is_first_here: !std::mem::replace(&mut self.is_counted, true),
                    stages_owed: std::mem::take(&mut self.stages_owed),
                }))
            }
        }
    }
}

fn advised_move(hint: &Hint) -> Option<Move> {
    match hint {
        Hint::WrongDigit(wrong) => Some(Move::EraseCells(CellSet::only(wrong.cell))),
        Hint::LostDigit(lost) => Some(Move::Toggle(
            CellSet::only(lost.cell),
            Mark::Note(lost.digit),
        )),
        Hint::Step(deduction, _) => Some(match deduction.placement {
            Some(placement) => Move::Enter(placement),
            None => Move::Eliminate(deduction.eliminations.clone()),
        }),
        Hint::Unsolvable | Hint::Solved => None,
    }
}
