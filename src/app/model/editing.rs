//! Changing the game in hand: typing clues, playing, hints and undo.

use super::hand::Change;
use super::{Action, Advice, Analysis, Message, Model, Tab};
use crate::app::commands::Command;
use crate::board::{Candidate, CellSet, Digit, Grid};
use crate::game::{Move, Refusal};
use crate::solver::{Diagnosis, diagnose};
use crate::store::Way;
use crate::text::counted;
use crate::worker::Died;

impl Model {
    /// Every move comes through here, so nothing that depends on the board goes stale.
    fn try_move(&mut self, next_move: Move) -> Result<(), Refusal> {
        let was_in_library = self.hand.is_in_library();
        let before = self.route.progress();
        let kind = next_move.clone();
        let outcome = self.hand.apply(next_move, self.settings.rules());
        if outcome == Ok(Change::Made) {
            self.follow_move(&kind);
        }
        self.session_changed |=
            self.route.progress() != before || self.hand.is_in_library() != was_in_library;
        outcome.map(|_| ())
    }

    fn follow_move(&mut self, made: &Move) {
        match made {
            Move::Undo => self.route.note_undo(),
            Move::Redo => self.route.note_redo(),
            _ => self.route.settle(),
        }
        match made {
            Move::Undo => self.cursor.note_undo(),
            _ => self.cursor.note_change(),
        }
        self.advice = Advice::default();
        self.follow_clues();
        self.runs.note_change();
        // An edit that is undone brings back the run that it wiped.
        if matches!(made, Move::Undo | Move::Redo) {
            self.return_to_run();
        }
    }

    /// Drops the analysis of clues that are no longer on the board.
    pub(super) fn follow_clues(&mut self) {
        let clues = self.game().sheet().clues();
        if clues != self.analysis.clues {
            self.analysis = Analysis::of(clues, &self.wake);
            self.steps = Default::default();
            // To see whether the library has a game on them.
            if self.analysis.diagnosis.verdict.solution().is_some() {
                self.shelf.list();
            }
        }
    }

    /// Makes a move, or says why not. Returns whether it was made.
    fn attempt(&mut self, next_move: Move) -> bool {
        let outcome = self.try_move(next_move);
        if let Err(refusal) = outcome {
            let message = self
                .pointer_to_play(refusal)
                .unwrap_or_else(|| refusal_message(refusal, self.tab, &self.analysis.clues));
            self.messages.say(message);
        }
        outcome.is_ok()
    }

    /// A digit typed into a finished puzzle that the user did not type is probably meant as a move.
    fn pointer_to_play(&self, refusal: Refusal) -> Option<Message> {
        let (Refusal::Clash { at: clue, .. } | Refusal::Unsolvable(clue)) = refusal else {
            return None;
        };
        let sheet = self.game().sheet();
        let is_for_playing = !self.hand.is_in_library() || sheet.is_begun();
        let is_move =
            self.tab == Tab::Solve && self.analysis.is_unique() && !sheet[clue.cell].is_clue();
        (is_for_playing && is_move).then(|| {
            Message::plain("In Solve, digits go in as clues, and this puzzle has all that it needs. To solve it yourself, go to Play.")
                .offering("Go to Play", Command::PlayTab)
                .offering("Enter it anyway", Action::EnterAnyway { clue, repair: None })
        })
    }

    pub(super) fn make(&mut self, next_move: Move) {
        self.attempt(next_move);
    }

    /// For a move whose effect is not plain to see.
    pub(super) fn make_and_say(&mut self, next_move: Move, words: &str) {
        if self.attempt(next_move) {
            self.messages.say(Message::plain(words));
        }
    }

    pub(super) fn undo(&mut self) {
        if self.is_just_reset() {
            self.return_to_run();
        } else if self.route.undo_leads_back() {
            self.travel(Way::Back);
        } else {
            self.step_through_history(Move::Undo, "Undid a move in Play. Redo puts it back.");
        }
    }

    pub(super) fn redo(&mut self) {
        if self.route.redo_leads_forward() {
            self.travel(Way::Forward);
        } else {
            self.step_through_history(Move::Redo, "Made a move in Play again.");
        }
    }

    /// Only Play shows entries and notes, so elsewhere a change to them must be said.
    fn step_through_history(&mut self, next_move: Move, unseen: &str) {
        let before = *self.game().sheet();
        self.make(next_move);
        let after = self.game().sheet();
        if self.tab != Tab::Play && *after != before && after.clues() == before.clues() {
            self.messages.say(Message::plain(unseen));
        }
    }

    /// Writes a clue, or with none leaves the cell empty, and moves on.
    pub(super) fn type_clue(&mut self, digit: Option<Digit>) {
        let cell = self.cursor.cell;
        let old = self.analysis.clues.get(cell);
        let clue = digit.map(|digit| Candidate::new(cell, digit));
        if self.attempt(clue.map_or(Move::RemoveClue(cell), Move::SetClue)) {
            self.cursor.note_key((self.now)(), None);
            self.cursor.select_after(cell);
        } else {
            self.cursor.note_key((self.now)(), clue);
        }
        if let (None, Some(old)) = (digit, old) {
            let removed = Candidate::new(cell, old);
            self.messages.say(Message::plain(format_args!(
                "Removed the {removed}. Undo brings it back."
            )));
        }
    }

    /// Moves on, and leaves the cell as it is.
    pub(super) fn pass_cell(&mut self) {
        self.cursor.note_key((self.now)(), None);
        self.cursor.select_after(self.cursor.cell);
    }

    pub(super) fn backspace_clue(&mut self) {
        if !self.game().sheet()[self.cursor.cell].is_clue() {
            self.cursor.select_previous();
        }
        self.make(Move::RemoveClue(self.cursor.cell));
    }

    pub(super) fn enter_anyway(&mut self, clue: Candidate, repair: Option<Candidate>) {
        self.make(Move::Repair(repair.into_iter().chain([clue]).collect()));
        self.cursor.take_refusal();
        self.cursor.select_after(clue.cell);
    }

    /// Undoes what was typed past a refused clue, and types that clue again.
    pub(super) fn return_to_refusal(&mut self) {
        let Some((clue, changes_since)) = self.cursor.take_refusal() else {
            return;
        };
        for _ in 0..changes_since {
            self.make(Move::Undo);
        }
        self.cursor.cell = clue.cell;
        self.type_clue(Some(clue.digit));
    }

    pub(super) fn hint(&mut self) {
        match self.advice.next_stage(self.hand.game().sheet(), &self.wake) {
            None => {}
            Some(next_move @ Move::Eliminate(_)) => {
                self.make_and_say(
                    next_move,
                    "The notes now show what is left in those cells. Ask again for the next step.",
                );
            }
            Some(next_move) => {
                match next_move {
                    Move::Enter(entry) => self.cursor.select(entry.cell),
                    Move::EraseCells(cells) => cells.iter().for_each(|it| self.cursor.select(it)),
                    _ => {}
                }
                self.make(next_move);
            }
        }
    }

    pub(super) fn poll_hint(&mut self) -> Result<(), Died> {
        let Some(arrival) = self.advice.poll()? else {
            return Ok(());
        };
        if arrival.is_first_here {
            self.session_changed |= !self.hand.is_in_library();
            self.hand.count_hint();
        }
        for _ in 0..arrival.stages_owed {
            self.apply(Command::Hint);
        }
        Ok(())
    }

    pub(super) fn check(&mut self) {
        let Some(wrong) = self.game().wrong_entries() else {
            return self.messages.say(Message::bad(Refusal::NoSolution));
        };
        self.advice.mark_wrong(wrong);
        if wrong.is_empty() {
            return self.messages.say(Message::good(
                "So far, so good: the board can be solved from here.",
            ));
        }
        let digits = counted(wrong.len() as u64, "digit");
        let verb = if wrong.len() == 1 { "is" } else { "are" };
        let message = Message::bad(format_args!("{digits} {verb} wrong, and struck through."));
        self.messages
            .say(message.offering("Back to solvable", Command::BackToSolvable));
    }
}

fn refusal_message(refusal: Refusal, tab: Tab, clues: &Grid) -> Message {
    let (clue, clashes) = match refusal {
        Refusal::Clash { at, rivals, .. } => (at, rivals),
        Refusal::Unsolvable(candidate) => (candidate, CellSet::EMPTY),
        Refusal::Locked(_) => {
            return Message::bad(format_args!("{refusal} Clues are changed in Solve."));
        }
        Refusal::Filled(_) | Refusal::NoSolution | Refusal::NotNoted(_) => {
            return Message::bad(refusal);
        }
    };
    let mut message = Message {
        refused: Some(clue),
        clashes,
        ..Message::bad(refusal)
    };
    if tab != Tab::Solve {
        return message;
    }
    message = message.offering(
        "Enter it anyway",
        Action::EnterAnyway { clue, repair: None },
    );
    if clashes.is_empty() {
        // The clue that was just typed is checked against the source at a glance, so the others are suspected.
        let clues = clues.with(clue.cell, Some(clue.digit));
        let mut diagnosis = diagnose(&clues);
        diagnosis.repairs.retain(|repair| repair.cell != clue.cell);
        diagnosis.removable -= CellSet::only(clue.cell);
        message.suspects = diagnosis.suspects();
        if !message.suspects.is_empty() {
            message.text += " The mistake may be an earlier one: the suspects are ringed.";
        }
        for repair in diagnosis.repairs {
            let question = Diagnosis::question(&clues, repair);
            message = message.offering(
                question,
                Action::EnterAnyway {
                    clue,
                    repair: Some(repair),
                },
            );
        }
    }
    message
}
