//! What the player has been told about the position: a hint, why a digit is wrong, or what Check found.

use crate::app::commands::Command;
use crate::app::model::{BackgroundResult, Message, Model};
use crate::board::{Candidate, CellSet};
use crate::draw::HintStage;
use crate::game::{Guard, Mark, Move, Sheet, WhyWrong};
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
    /// The digit that the guard has just refused.
    pub refused: Option<Candidate>,
    /// The digit of which the player has asked why it is wrong. The answer is shown as a hint.
    suspect: Option<Candidate>,
    refuting: BackgroundResult<WhyWrong>,
    /// How many more stages were asked for while the hint was being found.
    stages_owed: u8,
    /// Whether a hint has been counted for this position. Seeing it again is not a second one.
    is_counted: bool,
}

impl HintState {
    pub fn hint(&self) -> Option<&(Hint, HintStage)> {
        self.hint.as_ref()
    }

    /// The technique of the hint on show, once it has been named.
    pub fn technique(&self) -> Option<Technique> {
        match &self.hint {
            Some((_, HintStage::Focus)) => None,
            Some((Hint::Step(step, _), _)) => Some(step.technique),
            _ => None,
        }
    }

    /// The wrong digit whose refutation is on show.
    pub fn refuted(&self) -> Option<Candidate> {
        self.suspect.filter(|_| self.hint.is_some())
    }

    pub fn wrong(&self) -> CellSet {
        self.wrong
    }

    pub fn is_busy(&self) -> bool {
        self.thinking.is_busy() || self.refuting.is_busy()
    }

    /// How far a hint that is slow to find has come.
    pub fn percent_found(&self) -> Option<u8> {
        self.thinking.percent().or(self.refuting.percent())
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
        let refuted = self.refuted();
        match &mut self.hint {
            // No press is lost, but a key held down applies only this one hint.
            None if self.thinking.is_busy() => self.stages_owed = (self.stages_owed + 1).min(3),
            None => {
                let sheet = sheet.clone();
                (self.suspect, self.refuting) = Default::default();
                self.thinking
                    .ask(wake, move |watch| find_hint(&sheet, watch));
            }
            Some((_, stage @ HintStage::Focus)) => *stage = HintStage::Nudge,
            Some((_, stage @ HintStage::Nudge)) => *stage = HintStage::Reason,
            Some((hint, HintStage::Reason)) => {
                return match refuted.filter(|it| sheet[it.cell].digit() == Some(it.digit)) {
                    Some(entry) => advised_move(&Hint::WrongDigit(entry)),
                    None => advised_move(hint),
                };
            }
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
        if let Some(why) = self.puzzle.hints.refuting.poll_and_take()? {
            self.show_why_wrong(why);
        }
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
        let (technique, stage, stages_left) = match &hint {
            Hint::Step(step, _) => (Some(step.technique), HintStage::Focus, 3),
            // Its nudge names only a house.
            Hint::WrongDigit(_) => (None, HintStage::Nudge, 2),
            _ => (None, HintStage::Focus, 3),
        };
        hints.hint = Some((hint, stage));
        for _ in 0..std::mem::take(&mut hints.stages_owed).min(stages_left) {
            self.queue.push_front(Command::Hint.into());
        }
        if !std::mem::replace(&mut hints.is_counted, true) {
            self.puzzle.game.count_hint(technique);
        }
        Ok(())
    }

    pub(crate) fn why_wrong(&mut self) {
        let sheet = self.game().sheet().clone();
        if !sheet.fog().is_empty() {
            return self.say(Message::plain("The reason may lie in the fog."));
        }
        let Some(suspect) = self.suspect() else {
            return self.say(Message::plain("Select one of your digits, and ask again."));
        };
        self.puzzle.cursor.select(suspect.cell);
        let hints = &mut self.puzzle.hints;
        hints.close();
        hints.suspect = Some(suspect);
        hints
            .refuting
            .ask(&self.wake, move |watch| sheet.why_wrong(suspect, watch));
    }

    /// The digit that has just been called wrong or, failing that, the selected one.
    fn suspect(&self) -> Option<Candidate> {
        let (hints, selected) = (&self.puzzle.hints, self.puzzle.cursor.cell);
        if let Some(refused) = hints.refused.filter(|it| it.cell == selected) {
            return Some(refused);
        } else if let Some((Hint::WrongDigit(wrong), HintStage::Reason)) = hints.hint {
            return Some(wrong);
        }
        let cell = match hints.wrong.first() {
            Some(first) if !hints.wrong.contains(selected) => first,
            _ => selected,
        };
        let entered = self.game().sheet().entries().get(cell);
        let asked_before = hints.suspect.filter(|it| it.cell == cell);
        asked_before.or(entered.map(|digit| Candidate::new(cell, digit)))
    }

    fn show_why_wrong(&mut self, why: WhyWrong) {
        let Some(suspect) = self.puzzle.hints.suspect else {
            return;
        };
        match why {
            WhyWrong::NotWrong => self.say(Message::good(format_args!(
                "The {suspect} is not wrong: it is in a solution."
            ))),
            WhyWrong::Refused(refusal) => self.say(Message::bad(refusal)),
            WhyWrong::TooDeep => self.say(Message::plain(format_args!(
                "The {suspect} leaves no solution, but Ninefold finds no way to a dead end that is short enough to follow."
            ))),
            WhyWrong::Refuted(step) => {
                let start = step.proof().map(|proof| *proof.position().candidates());
                let hint = Hint::Step(step, start.unwrap_or_default().into());
                self.puzzle.hints.hint = Some((hint, HintStage::Reason));
            }
        }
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
            move || Guard::new(verdict, Budget::quick()).check(&sheet),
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
        let message = message.offering("Back to solvable", Command::BackToSolvable);
        self.say(self.offering_why(message));
    }

    /// Offers the reason for a wrong digit, unless that rests on fog or on a rule that cannot be read.
    pub(crate) fn offering_why(&self, message: Message) -> Message {
        if self.puzzle.analysis.is_unknown() || !self.game().sheet().fog().is_empty() {
            return message;
        }
        message.offering("Why is it wrong?", Command::WhyWrong)
    }
}

/// In fog, a hint rests only on what is in sight, so there may be none.
fn find_hint(sheet: &Sheet, watch: Watch) -> Result<Option<Hint>, Cancelled> {
    let (entries, candidates) = (sheet.entries(), sheet.candidates());
    if sheet.fog().is_empty() {
        return logic::hint_watched(sheet.clues(), &entries, &candidates, watch).map(Some);
    }
    if let Ok((_, wrong)) = Guard::new(None, Budget::quick()).check(sheet)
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
