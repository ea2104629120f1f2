//! Changing the open game: making moves, typing clues, and undo.

use super::analysis::Analysis;
use crate::app::commands::Command;
use crate::app::model::{Action, HintState, Message, Model, Tone};
use crate::board::{Candidate, CellSet, Digit, Grid};
use crate::game::{Game, Move, Plan, Refusal, Rules};
use crate::solver::{Diagnosis, diagnose};
use crate::store::{Tab, Way};

/// A move, with all that the solver has to say about it.
struct PlannedMove {
    next_move: Move,
    plan: Plan,
    /// For a clue that leaves no solution: which of the other clues may be mistyped.
    earlier_typos: Option<Diagnosis>,
}

impl PlannedMove {
    fn needs_solver(next_move: &Move, rules: Rules) -> bool {
        match next_move {
            Move::SetClue(_) | Move::Enter(_) => rules.guard,
            Move::Reveal(_) | Move::BackToSolvable => true,
            _ => false,
        }
    }

    fn new(game: &Game, next_move: Move, rules: Rules) -> Self {
        let plan = game.plan(next_move.clone(), rules);
        let earlier_typos = match plan {
            Plan::Refuse(Refusal::Unsolvable(clue)) => Some(earlier_typos(game, clue)),
            _ => None,
        };
        Self {
            next_move,
            plan,
            earlier_typos,
        }
    }
}

/// The user checks the clue that was just typed against its source at a glance, so the others are suspected.
fn earlier_typos(game: &Game, clue: Candidate) -> Diagnosis {
    let mut diagnosis = diagnose(&game.sheet().clues().with(clue.cell, Some(clue.digit)));
    diagnosis.repairs.retain(|repair| repair.cell != clue.cell);
    diagnosis.removable -= CellSet::only(clue.cell);
    diagnosis
}

impl Model {
    /// Makes a move, or says why not. `then` is told whether it was made. That may be in a later
    /// frame, but it is before any other action.
    fn make_then(&mut self, next_move: Move, then: impl FnOnce(&mut Self, bool) + Send + 'static) {
        let rules = self.settings.rules();
        let finish = |model: &mut Self, planned| {
            let is_made = model.carry_out_move(planned);
            then(model, is_made);
        };
        if PlannedMove::needs_solver(&next_move, rules) {
            let game = self.game().clone();
            self.ask_solver(move || PlannedMove::new(&game, next_move, rules), finish);
        } else {
            let planned = PlannedMove::new(self.game(), next_move, rules);
            finish(self, planned);
        }
    }

    pub(crate) fn make(&mut self, next_move: Move) {
        self.make_then(next_move, |_, _| {});
    }

    /// For a move whose effect is not plain to see.
    pub(crate) fn make_and_say(&mut self, next_move: Move, words: &'static str) {
        self.make_then(next_move, move |model, is_made| {
            if is_made {
                model.say(Message::plain(words));
            }
        });
    }

    /// Every move comes through here, so nothing that depends on the board goes stale.
    fn carry_out_move(&mut self, planned: PlannedMove) -> bool {
        let is_reveal = matches!(planned.next_move, Move::Reveal(_));
        let is_for_play =
            matches!(planned.next_move, Move::SetClue(clue) if self.is_meant_for_play(clue));
        let outcome = self.puzzle.game.carry_out(planned.plan, is_reveal);
        if outcome == Ok(true) {
            self.follow_move(&planned.next_move);
        }
        match outcome {
            Ok(_) if is_for_play => self.say(pointing_to_play(Message::plain(
                "Undo takes that digit back.",
            ))),
            Ok(_) => {}
            Err(refusal) => {
                let message =
                    refusal_message(refusal, self.tab, planned.earlier_typos, &self.clues());
                self.say(if is_for_play {
                    pointing_to_play(message)
                } else {
                    message
                });
            }
        }
        outcome.is_ok()
    }

    fn follow_move(&mut self, made: &Move) {
        match made {
            Move::Undo => self.history.note_undo(),
            Move::Redo => self.history.note_redo(),
            _ => self.history.settle(),
        }
        let clues = self.game().sheet().clues();
        let puzzle = &mut self.puzzle;
        match made {
            Move::Undo => puzzle.cursor.note_undo(),
            _ => puzzle.cursor.note_change(),
        }
        puzzle.hints = HintState::default();
        if clues != puzzle.analysis.clues {
            puzzle.analysis = Analysis::of(clues, &self.wake);
        }
        puzzle.runs.note_change();
        // An edit that is undone brings back the run that it wiped.
        if matches!(made, Move::Undo | Move::Redo) {
            self.return_to_run();
        }
    }

    /// Once the clues are a whole puzzle, the library may have a game on them to offer.
    pub(crate) fn follow_verdict(&mut self) {
        if self.puzzle.analysis.is_unique() {
            self.library.list();
        }
    }

    /// A digit typed into a finished puzzle is probably meant as a move, unless the user is typing that
    /// puzzle in. Such a puzzle has no title yet.
    fn is_meant_for_play(&self, clue: Candidate) -> bool {
        let sheet = self.game().sheet();
        let is_being_typed = self.game().title().is_empty() && !sheet.is_begun();
        !is_being_typed && self.puzzle.analysis.is_unique() && !sheet[clue.cell].is_clue()
    }

    pub(crate) fn undo(&mut self) {
        if self.is_just_reset() {
            self.return_to_run();
        } else if self.history.undo_leads_back() {
            self.travel(Way::Back);
        } else {
            self.step_through_history(Move::Undo, "Undid a move in Play. Redo puts it back.");
        }
    }

    pub(crate) fn redo(&mut self) {
        if self.history.redo_leads_forward() {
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
            self.say(Message::plain(unseen));
        }
    }

    /// Writes a clue, or with none leaves the cell empty, and moves on.
    pub(crate) fn type_clue(&mut self, digit: Option<Digit>) {
        let cell = self.puzzle.cursor.cell;
        let old = self.clues().get(cell);
        let clue = digit.map(|digit| Candidate::new(cell, digit));
        let (now, next_move) = (
            (self.now)(),
            clue.map_or(Move::RemoveClue(cell), Move::SetClue),
        );
        self.make_then(next_move, move |model, is_made| {
            let cursor = &mut model.puzzle.cursor;
            cursor.note_key(now, clue.filter(|_| !is_made));
            if is_made {
                cursor.select_after(cell);
            }
        });
        if let (None, Some(old)) = (digit, old) {
            let removed = Candidate::new(cell, old);
            self.say(Message::plain(format_args!(
                "Removed the {removed}. Undo brings it back."
            )));
        }
    }

    /// Moves on, and leaves the cell as it is.
    pub(crate) fn pass_cell(&mut self) {
        self.puzzle.cursor.note_key((self.now)(), None);
        self.puzzle.cursor.select_after(self.puzzle.cursor.cell);
    }

    pub(crate) fn backspace_clue(&mut self) {
        if !self.game().sheet()[self.puzzle.cursor.cell].is_clue() {
            self.puzzle.cursor.select_previous();
        }
        self.make(Move::RemoveClue(self.puzzle.cursor.cell));
    }

    pub(crate) fn enter_anyway(&mut self, clue: Candidate, repair: Option<Candidate>) {
        self.make(Move::Repair(repair.into_iter().chain([clue]).collect()));
        self.puzzle.cursor.take_refusal();
        self.puzzle.cursor.select_after(clue.cell);
    }

    /// Undoes what was typed past a refused clue, and types that clue again.
    pub(crate) fn return_to_refusal(&mut self) {
        let Some((clue, changes_since)) = self.puzzle.cursor.take_refusal() else {
            return;
        };
        for _ in 0..changes_since {
            self.make(Move::Undo);
        }
        self.puzzle.cursor.cell = clue.cell;
        self.type_clue(Some(clue.digit));
    }
}

fn refusal_message(
    refusal: Refusal,
    tab: Tab,
    earlier_typos: Option<Diagnosis>,
    clues: &Grid,
) -> Message {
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
    if let Some(diagnosis) = earlier_typos {
        let clues = clues.with(clue.cell, Some(clue.digit));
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

fn pointing_to_play(message: Message) -> Message {
    let pointer = Message::plain("Digits typed here are clues. To solve it yourself, go to Play.");
    let mut message = message.followed_by(pointer.offering("Go to Play", Command::PlayTab));
    message.offers.rotate_right(1);
    message.tone = Tone::Plain;
    message
}
