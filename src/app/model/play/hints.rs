//! What the player has been told about the position: a hint, or what Check found.

use crate::app::commands::Command;
use crate::app::model::{BackgroundResult, Message, Model};
use crate::board::CellSet;
use crate::draw::HintStage;
use crate::game::{Guard, Mark, Move, Sheet};
use crate::logic::proof::{Cancelled, Watch};
use crate::logic::{self, Hint, Technique};
use crate::solver::Budget;
use crate::text::counted;
use crate::variant::Board;
use crate::worker::{Died, Wake};

#[derive(Default)]
pub struct HintState {
    hint: Option<(Hint, HintStage)>,
    /// The entries that Check found wrong.
    wrong: CellSet,
    thinking: BackgroundResult<Option<Hint>>,
    /// How many more stages were asked for while the hint was being found.
    stages_owed: u8,
    /// Whether a hint has been counted for this position. Seeing it again is not a second one.
    is_counted: bool,
}

impl HintState {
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

    /// Takes the hint or the marks of Check off the board.
    pub fn close(&mut self) {
        *self = Self {
            is_counted: self.is_counted,
            ..Self::default()
        };
    }

    /// Asks for a hint, or for its next stage. After the last stage, returns the move that it advises.
    fn next_stage(&mut self, sheet: &Sheet, wake: &Wake) -> Option<Move> {
        match &mut self.hint {
            // No press is lost, but a key held down applies only this one hint.
            None if self.thinking.is_busy() => self.stages_owed = (self.stages_owed + 1).min(2),
            None => {
                let sheet = sheet.clone();
                self.thinking
                    .ask(wake, move |watch| find_hint(&sheet, watch));
            }
            Some((_, stage @ HintStage::Nudge)) => *stage = HintStage::Reason,
            Some((hint, HintStage::Reason)) => return advised_move(hint),
        }
        None
    }
}

impl Model {
    pub(crate) fn hint(&mut self) {
        let sheet = self.game().sheet().in_play();
        match self.puzzle.hints.next_stage(&sheet, &self.wake) {
            None => {}
            Some(next_move @ Move::Eliminate(_)) => self.make_and_say(
                next_move,
                "The notes now show what is left in those cells. Ask again for the next step.",
            ),
            Some(next_move) => {
                let changed = match next_move {
                    Move::Enter(entry) => Some(entry.cell),
                    Move::EraseCells(cells) => cells.first(),
                    _ => None,
                };
                if let Some(cell) = changed {
                    self.puzzle.cursor.select(cell);
                }
                self.make(next_move);
            }
        }
    }

    pub(crate) fn poll_hint(&mut self) -> Result<(), Died> {
        let hints = &mut self.puzzle.hints;
        let hint = match hints.thinking.poll_and_take()? {
            // The status line already says that the game is won, or what is wrong with the clues.
            None | Some(Some(Hint::Solved | Hint::Unsolvable)) => return Ok(()),
            Some(Some(Hint::GaveUp)) => {
                hints.stages_owed = 0;
                self.say(Message::plain("The solver gave up, so there is no hint."));
                return Ok(());
            }
            Some(Some(hint)) => hint,
            Some(None) => {
                hints.stages_owed = 0;
                let message =
                    Message::plain("Ninefold finds no step that rests only on what is in sight.");
                self.say(message.offering("Reveal the selected cell", Command::RevealCell));
                return Ok(());
            }
        };
        hints.hint = Some((hint, HintStage::Nudge));
        for _ in 0..std::mem::take(&mut hints.stages_owed) {
            self.queue.push_front(Command::Hint.into());
        }
        if !std::mem::replace(&mut hints.is_counted, true) {
            self.puzzle.game.count_hint();
        }
        Ok(())
    }

    /// The digits in Play that can be seen to break a rule.
    pub fn clashes(&self) -> CellSet {
        let seen = self.game().sheet().seen();
        if self.puzzle.analysis.is_unknown() {
            seen.repeats_in_lines()
        } else {
            seen.clashes()
        }
    }

    pub(crate) fn check(&mut self) {
        let sheet = self.game().sheet().in_play();
        let verdict = self.puzzle.analysis.verdict().cloned();
        self.ask_solver(
            move || Guard::new(verdict, Budget::QUICK).check(&sheet),
            |model, checked| match checked {
                Ok((_, wrong)) => model.show_wrong(wrong),
                Err(refusal) => model.say(Message::bad(refusal)),
            },
        );
    }

    fn show_wrong(&mut self, wrong: CellSet) {
        self.puzzle.hints.close();
        self.puzzle.hints.wrong = wrong;
        if wrong.is_empty() {
            return self.say(Message::good(
                "So far, so good: the board can be solved from here.",
            ));
        }
        let digits = counted(wrong.len() as u64, "digit");
        let verb = if wrong.len() == 1 { "is" } else { "are" };
        let message = Message::bad(format_args!("{digits} {verb} wrong, and struck through."));
        self.say(message.offering("Back to solvable", Command::BackToSolvable));
    }
}

/// In fog, a hint rests only on what is in sight, so there may be none.
fn find_hint(sheet: &Sheet, watch: Watch) -> Result<Option<Hint>, Cancelled> {
    let (entries, candidates) = (sheet.entries(), sheet.candidates());
    if sheet.fog().is_empty() {
        return logic::hint_watched(sheet.clues(), &entries, &candidates, watch).map(Some);
    }
    if let Ok((_, wrong)) = Guard::new(None, Budget::QUICK).check(sheet)
        && let Some(entry) = entries.digits().find(|entry| wrong.contains(entry.cell))
    {
        return Ok(Some(Hint::WrongDigit(entry)));
    }
    let seen = sheet.seen();
    let hint = logic::hint_watched(&seen, Board::empty(seen.variant()), &candidates, watch)?;
    // With rules out of sight there are several solutions, and a trial may follow a wrong one.
    Ok(Some(hint).filter(|hint| match hint {
        Hint::Step(step, _) => step.technique != Technique::Trial,
        Hint::LostDigit(_) => true,
        _ => false,
    }))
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
        Hint::Unsolvable | Hint::Solved | Hint::GaveUp => None,
    }
}
