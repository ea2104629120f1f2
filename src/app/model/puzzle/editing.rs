//! Changing the open game: making moves, typing clues, and undo.

use std::time::Duration;

use super::analysis::Analysis;
use super::cursor::Cursor;
use crate::app::commands::Command;
use crate::app::model::{Action, Dialog, HintState, Message, Model, Tone};
use crate::board::{Candidate, CellSet, Digit};
use crate::draw::Scene;
use crate::examples;
use crate::game::{Game, Guard, Move, Plan, Refusal, Rules, Sheet, WhatIf};
use crate::solver::{Budget, Diagnosis, Verdict, diagnose_within, solve_within};
use crate::store::{Tab, Way};
use crate::text::counted;
use crate::variant::Board;

/// A move, with all that the solver has to say about it.
struct PlannedMove {
    next_move: Move,
    plan: Plan,
    /// For a clue that leaves no solution: which of the other clues may be mistyped.
    earlier_typos: Option<Diagnosis>,
    /// Whether the guard let a digit through because its budget ran out.
    is_unchecked: bool,
}

impl PlannedMove {
    fn needs_solver(next_move: &Move, rules: Rules) -> bool {
        match next_move {
            Move::SetClue(_) | Move::Enter(_) | Move::WhatIf(WhatIf::Keep) => rules.guard,
            Move::Reveal(_) | Move::BackToSolvable | Move::FillSingles => true,
            _ => false,
        }
    }

    fn new(game: &Game, next_move: Move, rules: Rules, verdict: Option<Verdict<Board>>) -> Self {
        let mut guard = Guard::new(verdict, Budget::quick());
        let plan = game.plan(next_move.clone(), rules, &mut guard);
        let earlier_typos = match plan {
            Plan::Refuse(Refusal::Unsolvable(clue)) => Some(earlier_typos(game, clue)),
            _ => None,
        };
        Self {
            next_move,
            plan,
            earlier_typos,
            is_unchecked: guard.has_given_up(),
        }
    }
}

/// The user checks the clue that was just typed against its source at a glance, so the others are suspected.
fn earlier_typos(game: &Game, clue: Candidate) -> Diagnosis {
    let clues = game.sheet().clues().with(clue.cell, Some(clue.digit));
    let mut budget = Budget::quick();
    let mut diagnosis = diagnose_within(&clues, solve_within(&clues, &mut budget), &mut budget);
    diagnosis.repairs.retain(|repair| repair.cell != clue.cell);
    diagnosis.removable -= CellSet::only(clue.cell);
    diagnosis
}

impl Model {
    /// Makes a move, or says why not. `then` is told whether it was made. That may be in a later
    /// frame, but it is before any other action.
    pub(crate) fn make_then(
        &mut self,
        next_move: Move,
        then: impl FnOnce(&mut Self, bool) + Send + 'static,
    ) {
        let rules = self.settings.rules(self.tab);
        let finish = |model: &mut Self, planned| {
            let is_made = model.carry_out_move(planned);
            then(model, is_made);
        };
        if PlannedMove::needs_solver(&next_move, rules) {
            let game = match next_move {
                Move::BackToSolvable => self.game().clone(),
                // The others do without the history, which may be long.
                _ => Game::resumed("", self.game().sheet().clone(), Duration::ZERO),
            };
            let verdict = self.puzzle.analysis.verdict().cloned();
            self.ask_solver(
                move || PlannedMove::new(&game, next_move, rules, verdict),
                finish,
            );
        } else {
            let planned = PlannedMove::new(self.game(), next_move, rules, None);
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
        let is_for_play =
            matches!(planned.next_move, Move::SetClue(clue) if self.is_meant_for_play(clue));
        let outcome = self.puzzle.game.carry_out(planned.plan, &planned.next_move);
        if outcome == Ok(true) {
            self.follow_move(&planned.next_move);
        }
        let is_made = outcome.is_ok();
        if let Err(refusal) = &outcome {
            self.puzzle.hints.refused = refusal.by_guard().map(|(digit, _)| digit);
        }
        match outcome {
            Ok(_) if is_for_play => self.say(pointing_to_play(Message::plain(
                "Undo takes that digit back.",
            ))),
            Ok(_) if planned.is_unchecked => self.say(Message::plain(
                "That digit breaks no rule. The guard gave up on whether it leaves a solution.",
            )),
            Ok(_) => {}
            Err(refusal @ (Refusal::Unsolvable(wrong) | Refusal::TriedWrong(wrong)))
                if self.tab == Tab::Play =>
            {
                self.puzzle.cursor.select(wrong.cell);
                let message = refusal_message(refusal, self.tab, None, self.clues());
                self.say(self.offering_why(message));
            }
            Err(refusal) => {
                let message =
                    refusal_message(refusal, self.tab, planned.earlier_typos, self.clues());
                self.say(if is_for_play {
                    pointing_to_play(message)
                } else {
                    message
                });
            }
        }
        is_made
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
        puzzle.design = Default::default();
        puzzle.may_go_to_play = false;
        // Only a save from elsewhere changes its size by undo.
        if clues.size() != puzzle.analysis.clues.size() {
            puzzle.cursor = Cursor::new();
            puzzle.runs = Default::default();
        }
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
        if std::mem::take(&mut self.puzzle.may_go_to_play)
            && self.puzzle.analysis.is_unknown()
            && self.tab != Tab::Design
        {
            self.show_tab(Tab::Play);
        }
    }

    /// A board of another size is another game, so that this one stays whole.
    pub(crate) fn accept_setup(&mut self) {
        let Some(Dialog::BoardSetup(setup)) = &self.dialog else {
            return;
        };
        let Ok(variant) = setup.variant.clone() else {
            return;
        };
        self.dialog = None;
        if variant.size() != self.size() {
            return self.start_empty(&variant);
        }
        self.make(Move::SetVariant(variant));
        self.show_tab_for_typing();
    }

    /// A digit typed into a finished puzzle is probably meant as a move, unless the user is typing that
    /// puzzle in. Such a puzzle has no title yet.
    fn is_meant_for_play(&self, clue: Candidate) -> bool {
        let sheet = self.game().sheet();
        let is_being_typed = self.game().title().is_empty() && !sheet.is_begun();
        // A newcomer does not know yet that the bold digits are the puzzle's.
        let is_opening_example = *self.clues() == examples::FIRST.board();
        let is_free = !sheet[clue.cell].is_clue() || is_opening_example;
        !is_being_typed && self.puzzle.analysis.is_unique() && is_free
    }

    pub(crate) fn undo(&mut self) {
        if self.is_just_reset() {
            self.return_to_run();
        } else if self.history.undo_leads_back() {
            self.travel(Way::Back);
        } else {
            self.step_through_history(
                Move::Undo,
                "Undone",
                "Undid a move in Play. Redo puts it back.",
            );
        }
    }

    pub(crate) fn redo(&mut self) {
        if self.history.redo_leads_forward() {
            self.travel(Way::Forward);
        } else {
            self.step_through_history(Move::Redo, "Redone", "Made a move in Play again.");
        }
    }

    /// Only Play shows entries and notes, so elsewhere a change to them must be said. A screen reader
    /// is told of any change.
    fn step_through_history(&mut self, next_move: Move, done: &str, unseen: &str) {
        let before = self.game().sheet().clone();
        self.make(next_move);
        let after = self.game().sheet();
        if !matches!(self.tab, Tab::Play | Tab::Design)
            && *after != before
            && after.clues() == before.clues()
        {
            self.say(Message::plain(unseen));
        } else {
            let change = change_in_words(&before, after);
            self.messages.announce(format!("{done}: {change}"));
        }
    }

    /// Writes a clue, or with none leaves the cell empty, and moves on.
    pub(crate) fn type_clue(&mut self, digit: Option<Digit>) {
        let (now, size) = ((self.now)(), self.size());
        if self.puzzle.cursor.is_past_the_end(size, now) {
            self.puzzle.cursor.move_on(size, now);
            return self.say(Message::bad(
                "The board has no cell for that key. Check the rows for one key too many.",
            ));
        }
        let cell = self.puzzle.cursor.cell;
        let old = self.clues().get(cell);
        let clue = digit.map(|digit| Candidate::new(cell, digit));
        let next_move = clue.map_or(Move::RemoveClue(cell), Move::SetClue);
        self.make_then(next_move, move |model, is_made| {
            let cursor = &mut model.puzzle.cursor;
            cursor.note_key(now, clue.filter(|_| !is_made));
            if is_made {
                cursor.move_on(size, now);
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
        self.puzzle.cursor.cell = self.size().next(self.puzzle.cursor.cell);
    }

    pub(crate) fn backspace_clue(&mut self) {
        if !self.game().sheet()[self.puzzle.cursor.cell].is_clue() {
            let size = self.size();
            self.puzzle.cursor.select_previous(size);
        }
        self.make(Move::RemoveClue(self.puzzle.cursor.cell));
    }

    pub(crate) fn enter_anyway(&mut self, clue: Candidate, repair: Option<Candidate>) {
        self.make(Move::Repair(repair.into_iter().chain([clue]).collect()));
        self.puzzle.cursor.take_refusal();
        self.puzzle.cursor.cell = self.size().next(clue.cell);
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

/// How a changed cell stands now or, if there are several, how many.
fn change_in_words(before: &Sheet, after: &Sheet) -> String {
    if before.variant() != after.variant() {
        return format!("the rules are {}", after.variant());
    }
    let [before, after] = [before, after].map(Sheet::in_play);
    let changed = after
        .cells()
        .filter(|cell| before[cell] != after[cell] || before.marks(cell) != after.marks(cell));
    // The notes that a digit tidies away go without saying.
    let digit = after.board().differences(&before.board()).single();
    match digit.or(changed.single()) {
        Some(cell) => format!("{cell}, {}", Scene::of_sheet(&after).describe(cell)),
        None if !changed.is_empty() => counted(changed.len() as u64, "cell") + " changed",
        None if before == after => "the board is the same".into(),
        None => counted(after.bookmarks().len() as u64, "bookmark") + " set",
    }
}

fn refusal_message(
    refusal: Refusal,
    tab: Tab,
    earlier_typos: Option<Diagnosis>,
    clues: &Board,
) -> Message {
    let Some((clue, clashes)) = refusal.by_guard() else {
        return match refusal {
            Refusal::Locked(_) => {
                Message::bad(format_args!("{refusal} Clues are changed in Solve."))
            }
            _ => Message::bad(refusal),
        };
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
