//! What each action and command does.

use super::{Action, Dialog, Effect, Message, Model, Settings, Tab};
use crate::app::commands::{Command, Condition};
use crate::board::{Candidate, CellSet};
use crate::game::{Game, Move};
use crate::search::Algorithm;
use crate::worker::Speed;

impl Model {
    /// The one way in which the user changes anything.
    pub fn apply(&mut self, action: impl Into<Action>) -> Option<Effect> {
        let action = action.into();
        self.tick();
        if !keeps_message(&action) {
            self.message = None;
        }
        match action {
            Action::Command(command) => return self.try_command(command),
            Action::Select(cell) => {
                if Condition::BoardShown.holds(self) {
                    self.selected = cell;
                }
            }
            Action::Repair(clue) => self.play_move(Move::Repair(vec![clue])),
            Action::EnterAnyway { clue, repair } => self.enter_anyway(clue, repair),
            Action::ReturnToRefusal => self.return_to_refusal(),
            Action::ForgetRefusal => self.refused_clue = None,
            Action::Seek(step) => self.run().seek(step),
            Action::Settings(settings) => self.configure(*settings),
            Action::Resized(size) => self.settings.window_size = Some(size),
            Action::Load(origin) => self.load(origin),
            Action::OpenExample(example) => self.play_move(Move::Open(
                Game::new(example.title, &example.clues()).into(),
            )),
            Action::Generate => self.generate(),
            Action::Cancel => self.job = None,
            Action::GoTo(index) => self.go_to(index),
            Action::SaveTo(path, overwrite) => self.save_to(path, overwrite),
            Action::Rename(title) => self.play_move(Move::Rename(title)),
            Action::CloseDialog => self.dialog = None,
            Action::DismissAlerts => self.alerts.clear(),
        }
        self.tick();
        None
    }

    fn try_command(&mut self, command: Command) -> Option<Effect> {
        if let Some(obstacle) = command.obstacle(self) {
            if obstacle.needs_saying() {
                self.say(Message::plain(format_args!("{}.", obstacle.reason())));
            }
            return None;
        }
        let effect = self.carry_out(command);
        self.tick();
        effect
    }

    fn carry_out(&mut self, command: Command) -> Option<Effect> {
        let cell = self.selected;
        let in_solve = self.tab == Tab::Solve;
        match command {
            Command::Digit(digit) if in_solve => self.type_clue(Some(digit)),
            Command::Digit(digit) if !self.playing.notes => {
                self.play_move(Move::Enter(Candidate::new(cell, digit)))
            }
            Command::Digit(digit) | Command::Note(digit) => {
                self.play_move(Move::ToggleNote(Candidate::new(cell, digit)))
            }
            Command::Up => self.shift_selection(-1, 0),
            Command::Down => self.shift_selection(1, 0),
            Command::Left => self.shift_selection(0, -1),
            Command::Right => self.shift_selection(0, 1),
            Command::Erase if in_solve => self.play_move(Move::RemoveClue(cell)),
            Command::Backspace if in_solve => self.backspace_clue(),
            Command::Erase | Command::Backspace => self.play_move(Move::Erase(cell)),
            Command::Skip => self.type_clue(None),

            Command::Solve => self.play_or_pause(),
            Command::Step => self.step_by(1),
            Command::StepBack => self.step_by(-1),
            Command::NextDeadEnd => self.run().next_dead_end(),
            Command::PreviousDeadEnd => self.run().previous_dead_end(),
            Command::Finish => self.run().finish(),
            Command::Reset => *self.playback_slot() = None,
            Command::Faster => self.adjust(|it| it.speed = Speed::from(it.speed.notch() + 1)),
            Command::Slower => {
                self.adjust(|it| it.speed = Speed::from(it.speed.notch().saturating_sub(1)))
            }
            Command::AddRacer => self.adjust(|it| {
                let is_new =
                    |new: &Algorithm| it.racers.iter().all(|racer| racer.algorithm != *new);
                let fresh = Algorithm::ALL.iter().copied().find(is_new);
                it.racers.push(fresh.unwrap_or_default().into());
            }),
            Command::RemoveRacer(index) => self.adjust(|it| {
                it.racers.remove(index);
            }),

            Command::ToggleNotes => self.playing.notes = !self.playing.notes,
            Command::Hint => self.hint(),
            Command::Check => self.check(),
            Command::PauseGame => {
                self.playing.paused = !self.playing.paused;
                self.changed = true;
            }
            Command::CloseHint => self.playing.forget_advice(),
            Command::FillNotes => self.play_move(Move::FillNotes),
            Command::EraseNotes => self.play_move(Move::ClearNotes),
            Command::RevealCell => self.play_move(Move::Reveal(CellSet::only(cell))),
            Command::RevealAll => self.play_move(Move::Reveal(CellSet::ALL)),
            Command::BackToSolvable => self.play_move(Move::BackToSolvable),
            Command::Restart => self.play_move(Move::Restart),

            Command::TakeOffer => return self.apply(self.status().offers.first()?.action.clone()),
            Command::Undo => self.play_move(Move::Undo),
            Command::Redo => self.play_move(Move::Redo),
            Command::Copy => {
                self.say(Message::plain("Copied the board as 81 characters."));
                return Some(Effect::Copy(self.shown_grid().to_string()));
            }
            Command::Paste => return Some(Effect::Paste),
            Command::Clear => self.play_move(Move::Clear),
            Command::NewGame => self.dialog = Some(Dialog::NewGame),
            Command::Open => self.ask(false),
            Command::Save => self.save(),
            Command::SaveAs => self.ask(true),
            Command::Rename => self.dialog = Some(Dialog::Rename),
            Command::NextPuzzle => self.go_to(self.collection.as_ref()?.current + 1),
            Command::PreviousPuzzle => self.go_to(self.collection.as_ref()?.current - 1),
            Command::ToggleList => self.collection.as_mut()?.listed ^= true,
            Command::CloseCollection => self.collection = None,
            Command::Keys => self.dialog = Some(Dialog::Keys),
            Command::SolveTab => self.switch_to(Tab::Solve),
            Command::PlayTab => self.switch_to(Tab::Play),
            Command::CompareTab => self.switch_to(Tab::Compare),
            Command::ZoomIn => self.adjust(|it| it.zoom += 1),
            Command::ZoomOut => self.adjust(|it| it.zoom -= 1),
            Command::ZoomReset => self.adjust(|it| it.zoom = 0),
            Command::About => self.dialog = Some(Dialog::About),
            Command::Quit => return Some(Effect::Quit),
        }
        None
    }

    fn adjust(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings.clone();
        change(&mut settings);
        self.configure(settings);
    }
}

/// A message lasts until the next thing is done. Looking around, or taking its offer, does not count.
fn keeps_message(action: &Action) -> bool {
    use Command::{Down, Left, Right, TakeOffer, Up, ZoomIn, ZoomOut, ZoomReset};
    matches!(
        action,
        Action::Select(_)
            | Action::Resized(_)
            | Action::Command(Up | Down | Left | Right | ZoomIn | ZoomOut | ZoomReset | TakeOffer)
    )
}
