//! What each action and command does.

use super::{
    Action, Dialog, Effect, Export, Learn, Load, Message, Model, Settings, StepsView, Tab, Tool,
};
use crate::app::commands::{Command, Condition};
use crate::board::{Cell, CellSet};
use crate::game::{Mark, Move};
use crate::search::Algorithm;
use crate::store::Way;
use crate::store::library::GameId;
use crate::worker::Speed;

impl Model {
    /// The one way in which the user changes anything.
    pub fn apply(&mut self, action: impl Into<Action>) {
        let action = action.into();
        if self.is_waiting() {
            return self.shelf.hold_back(action);
        }
        self.tick();
        if ends_message(&action) {
            self.messages.clear();
        }
        if takes_over_from_play(&action) {
            self.walk.next_due = None;
        }
        self.act(action);
        self.follow_up();
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Command(command) => self.try_command(command),
            Action::Key(shortcut) => {
                if self.dialog.is_none()
                    && let Some(command) = Command::for_key(shortcut, self)
                {
                    self.apply(command);
                }
            }
            Action::Select(_)
            | Action::SelectAlso(_)
            | Action::ToggleSelected(_)
            | Action::Release
            | Action::TouchNote(_)
                if !Condition::BoardShown.holds(self) => {}
            Action::Select(cell) => self.select(cell),
            Action::SelectAlso(cell) => self.cursor.extend_to(cell),
            Action::ToggleSelected(cell) => self.cursor.toggle_selected(cell),
            Action::Release => self.release_pointer(),
            Action::TouchNote(note) => {
                self.select(note.cell);
                self.try_command(Command::Note(note.digit));
            }
            Action::Repair(clue) => self.make(Move::Repair(vec![clue])),
            Action::EnterAnyway { clue, repair } => self.enter_anyway(clue, repair),
            Action::ReturnToRefusal => self.return_to_refusal(),
            Action::ForgetRefusal => {
                self.cursor.take_refusal();
            }
            Action::Seek(step) => {
                self.dialog = None;
                self.playback_mut().go_to(step);
            }
            Action::Replay(steps) => self.playback_mut().replay(steps),
            Action::ZoomTimeline(factor) => self.playback_mut().zoom(factor),
            Action::Stops(stops) => self.runs.set_stops(stops),
            Action::ChooseAlgorithm(algorithm) => self.choose_algorithm(algorithm),
            Action::ToggleTraceInRace => {
                if let Some(open) = &mut self.trace {
                    open.is_racing = !open.is_racing;
                }
            }
            Action::Settings(new) => self.adjust(|settings| *settings = *new),
            Action::Resized(size) => self.adjust(|settings| settings.window_size = Some(size)),

            Action::Load(origin) => self.start_loading(origin),
            Action::PastePicture(pixels) => {
                self.load = Some(Load::pasted_picture(pixels, (self.now)(), &self.wake))
            }
            Action::Mend(mend) => {
                if let Some(review) = &mut self.review {
                    review.apply(mend, &self.wake);
                }
            }
            Action::AcceptReading => self.accept_reading(),
            Action::OpenExample(example) => self.open_example(example),
            Action::Generate => {
                let Settings {
                    level, symmetry, ..
                } = self.settings;
                self.load = Some(Load::generate(level, symmetry, (self.now)(), &self.wake));
                self.dialog = None;
            }
            Action::CancelLoad => self.load = None,
            Action::CancelExport => self.cancel_export(),
            Action::CancelHint => self.advice.close(),
            Action::CancelSteps => self.cancel_steps(),
            Action::GoToLine(line) => self.walk.go_to(line),
            Action::OpenGroup(group) => {
                if let Some(here) = &mut self.steps.here {
                    here.toggle_group(group);
                }
            }
            Action::PickStep(index) => {
                if let Some(here) = &mut self.steps.here {
                    here.toggle_pick(index);
                }
            }
            Action::GoTo(index) => self.turn_to(index),
            Action::OpenGame(id) => self.open_from_library(id),
            Action::OpenAfresh(stored) => self.open_afresh(*stored),
            Action::GoBack => self.travel(Way::Back),
            Action::SaveTo(path, overwrite) => self.save_to(path, overwrite),
            Action::ChooseFileFor(export) => self.choose_file_to_save(Some(export)),
            Action::ExportTo(export, path, overwrite) => self.export_to(export, path, &overwrite),
            Action::PrintOrder(order) => {
                if let Some(printing) = &mut self.printing {
                    printing.change(order);
                }
            }
            Action::PreviewPage(page) => {
                if let Some(printing) = &mut self.printing {
                    printing.turn_to(page);
                }
            }
            Action::ViewBooklet => self.view_booklet(),
            Action::SaveAsType(file_type) => self.choose_file_of_type(file_type, None),
            Action::StopChoosingFile => self.chooser.give_up(),
            Action::RunExport(run) => self.dialog = Some(Dialog::ExportRun(run)),

            Action::Learn(learn) => self.learn(learn),
            Action::Browse(browse) => self.browser.apply(browse),
            Action::Rename(id, title) => self.rename(id, title),

            Action::QuitAnyway => self.effects.push(Effect::Quit),
            Action::CloseDialog => self.close_dialog(),
            Action::DismissAlerts => self.messages.dismiss_alerts(),
        }
    }

    fn try_command(&mut self, command: Command) {
        let Some(obstacle) = command.obstacle(self) else {
            return self.carry_out(command);
        };
        if !obstacle.needs_saying() {
            return;
        }
        let mut message = Message::plain(format_args!("{}.", obstacle.reason()));
        if obstacle == Condition::CanUndo && self.route.next(Way::Back).is_some() {
            message = message.offering("Go back to the game before", Action::GoBack);
        }
        self.messages.say(message);
    }

    fn carry_out(&mut self, command: Command) {
        let cell = self.cursor.cell;
        let in_solve = self.tab == Tab::Solve;
        let index = self
            .collection
            .as_ref()
            .map_or(0, |collection| collection.index());
        match command {
            Command::Digit(digit) if in_solve => self.type_clue(Some(digit)),
            Command::Digit(digit) => self.press_digit(digit),
            Command::Note(digit) => self.touch_note(digit),
            Command::Corner(digit) => self.toggle(Mark::Corner(digit)),
            Command::Up => self.select(cell.shifted(-1, 0)),
            Command::Down => self.select(cell.shifted(1, 0)),
            Command::Left => self.select(cell.shifted(0, -1)),
            Command::Right => self.select(cell.shifted(0, 1)),
            Command::ExtendUp => self.cursor.extend_to(cell.shifted(-1, 0)),
            Command::ExtendDown => self.cursor.extend_to(cell.shifted(1, 0)),
            Command::ExtendLeft => self.cursor.extend_to(cell.shifted(0, -1)),
            Command::ExtendRight => self.cursor.extend_to(cell.shifted(0, 1)),
            Command::SelectAlike => self.select_alike(),
            Command::SelectAll => self.cursor.select_also(CellSet::ALL),
            Command::Erase if in_solve => self.make(Move::RemoveClue(cell)),
            Command::Backspace if in_solve => self.backspace_clue(),
            Command::Erase | Command::Backspace => self.erase(),
            Command::Skip => self.type_clue(None),
            Command::Pass => self.pass_cell(),

            Command::Solve | Command::PauseRun | Command::LecturePlay => self.play_or_pause(),
            Command::LectureNext => self.advance(),
            Command::LecturePrevious => self.retreat(),
            Command::NextLine => self.walk.next(),
            Command::PreviousLine => self.walk.previous(),
            Command::WholeChain => self.walk.toggle_whole_chain(),
            Command::EasiestSteps => self.show_steps(StepsView::Easiest),
            Command::ShortProof => self.show_steps(StepsView::Short),
            Command::AllStepsHere => self.show_steps(StepsView::AllHere),
            Command::Step => self.playback_mut().step_by(1),
            Command::StepBack => self.playback_mut().step_by(-1),
            Command::NextDeadEnd => self.playback_mut().run.next_dead_end(),
            Command::PreviousDeadEnd => self.playback_mut().run.previous_dead_end(),
            Command::Finish => self.playback_mut().run.finish(),
            Command::GoToStep => self.dialog = Some(Dialog::GoToStep),
            Command::ZoomTimelineIn => self.playback_mut().zoom(4.0),
            Command::ZoomTimelineOut => self.playback_mut().zoom(0.25),
            Command::ToggleInspector => self.toggle_inspector(),
            Command::WhySlow => self.toggle_waste(),
            Command::SkipWaste => self.skip_waste(),
            Command::Lecture | Command::EndLecture => self.layout.lecture = !self.layout.lecture,
            Command::Reset => self.runs.reset(self.tab),
            Command::Faster => self.adjust(|it| it.speed = Speed::from(it.speed.notch() + 1)),
            Command::Slower => self.adjust(|it| it.speed = Speed::from(it.speed.notch() - 1)),
            Command::AddRacer => self.adjust(Settings::add_racer),
            Command::RemoveRacer(index) => self.adjust(|it| it.remove_racer(index)),

            Command::Tool(tool) if tool == self.cursor.tool => self.cursor.tool = Tool::Digit,
            Command::Tool(tool) => self.cursor.tool = tool,
            Command::DigitFirst => self.adjust(|it| it.digit_first = !it.digit_first),
            Command::UsePicked => self.use_picked(),
            Command::Hint => self.hint(),
            Command::Check => self.check(),
            Command::PauseGame => {
                self.clock.paused = !self.clock.paused;
                self.session_changed = true;
            }
            Command::CloseHint => self.close_or_let_go(),
            Command::FillNotes => self.make(Move::CompleteNotes),
            Command::EraseNotes => self.make(Move::ClearNotes),
            Command::RevealCell => self.make(Move::Reveal(CellSet::only(cell))),
            Command::RevealAll => self.make(Move::Reveal(CellSet::ALL)),
            Command::BackToSolvable => {
                self.make_and_say(Move::BackToSolvable, "This position can be solved.")
            }
            Command::Restart => self.make_and_say(
                Move::Restart,
                "Back at the start. Undo brings your game back.",
            ),

            Command::TakeOffer => {
                if let Some(offer) = self.status().offers.into_iter().next() {
                    self.apply(offer.action);
                }
            }
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Copy => {
                self.effects
                    .push(Effect::Copy(self.shown_grid().to_string()));
                self.messages
                    .say(Message::plain("Copied the board as 81 characters."));
            }
            Command::CopyAs(form) => {
                self.effects.push(Effect::Copy(form.text(self.game())));
                self.messages.say(Message::plain(form.confirmation()));
            }
            Command::Paste => self.effects.push(Effect::Paste),
            Command::Clear => self.clear(),
            Command::NewGame => self.dialog = Some(Dialog::NewGame),
            Command::MyGames => self.show_my_games(),
            Command::OpenChosen => self.with_chosen(Self::open_from_library),
            Command::RenameChosen => self.dialog = Some(Dialog::RenameChosen),
            Command::DeleteChosen => self.with_chosen(Self::delete),
            Command::UndoDelete => self.undo_delete(),
            Command::Open => self.choose_file_to_open(),
            Command::Save => self.save(),
            Command::SaveAs => self.choose_file_to_save(None),
            Command::Print => self.show_print(),
            Command::ExportPicture => self.choose_file_to_save(Some(Export::Picture)),
            Command::ExportRun => self.dialog = Some(Dialog::ExportRun(self.usual_run_export())),
            Command::CopyPicture => self.copy_picture(),
            Command::Rename => self.dialog = Some(Dialog::Rename),
            Command::NextPuzzle => self.turn_to(index + 1),
            Command::PreviousPuzzle => self.turn_to(index - 1),
            Command::ToggleList => self.toggle_list(),
            Command::CloseCollection => self.set_collection(None),
            Command::Keys => self.dialog = Some(Dialog::Keys),
            Command::SolveTab => self.show_tab(Tab::Solve),
            Command::PlayTab => self.show_tab(Tab::Play),
            Command::CompareTab => self.show_tab(Tab::Compare),
            Command::LargerControls => self.adjust(|it| it.zoom += 1),
            Command::SmallerControls => self.adjust(|it| it.zoom -= 1),
            Command::NormalSize => self.adjust(|it| it.zoom = 0),
            Command::Lessons => match (self.tab, self.advice.technique()) {
                (Tab::Play, Some(technique)) => self.learn(Learn::Open(technique)),
                _ => self.learn(Learn::Contents),
            },
            Command::Legend => self.dialog = Some(Dialog::Legend),
            Command::About => self.dialog = Some(Dialog::About),
            Command::Quit if self.would_lose_moves() => self.dialog = Some(Dialog::Quit),
            Command::Quit => self.effects.push(Effect::Quit),
        }
    }

    fn select(&mut self, cell: Cell) {
        self.cursor.select(cell);
        self.layout.inspected = Some(cell);
    }

    fn learn(&mut self, learn: Learn) {
        self.dialog = Some(Dialog::Lessons);
        if let Some(technique) = self.study.apply(learn, &self.wake) {
            self.adjust(|settings| {
                let solved = settings
                    .exercises_solved
                    .entry(technique.id().into())
                    .or_default();
                *solved = solved.saturating_add(1);
            });
        }
    }

    fn choose_algorithm(&mut self, algorithm: Option<Algorithm>) {
        if let Some(open) = &mut self.trace {
            open.is_watched = algorithm.is_none();
        }
        if let Some(algorithm) = algorithm {
            self.adjust(|settings| settings.watched.choose(algorithm));
        }
    }

    fn with_chosen(&mut self, act: fn(&mut Self, GameId)) {
        if let Some(game) = self.browser.chosen() {
            act(self, game.id.clone());
        }
    }

    pub(super) fn show_tab(&mut self, tab: Tab) {
        self.runs.pause();
        self.tab = tab;
        self.cursor.select(self.cursor.cell);
        self.layout.lecture &= tab != Tab::Play;
        self.session_changed = true;
    }

    pub(super) fn close_dialog(&mut self) {
        self.review = None;
        self.printing = None;
        self.dialog = match self.dialog {
            Some(Dialog::RenameChosen) => Some(Dialog::MyGames),
            _ => None,
        };
    }

    /// Changes the settings, and whatever depends on them.
    pub(super) fn adjust(&mut self, change: impl FnOnce(&mut Settings)) {
        let old = self.settings.clone();
        change(&mut self.settings);
        self.settings.sanitise();
        if self.settings.speed != old.speed {
            self.runs.set_speed(self.settings.speed);
        }
        if self.settings != old {
            self.shelf.save_settings(old, self.settings.clone());
        }
    }
}

/// Whether an action moves the run or its lines by hand, which pauses the playing of lines.
fn takes_over_from_play(action: &Action) -> bool {
    use Command::{
        CompareTab, Finish, LectureNext, LecturePrevious, NextDeadEnd, NextLine, PlayTab,
        PreviousDeadEnd, PreviousLine, Step, StepBack,
    };
    matches!(
        action,
        Action::Seek(_)
            | Action::GoToLine(_)
            | Action::Command(
                Step | StepBack
                    | Finish
                    | NextDeadEnd
                    | PreviousDeadEnd
                    | NextLine
                    | PreviousLine
                    | LectureNext
                    | LecturePrevious
                    | PlayTab
                    | CompareTab
            )
    )
}

/// A message lasts until the next thing is done. Looking around, or taking its offer, does not count.
fn ends_message(action: &Action) -> bool {
    use Command::{Down, LargerControls, Left, NormalSize, Right, SmallerControls, TakeOffer, Up};
    match action {
        Action::Command(command) => !matches!(
            command,
            Up | Down | Left | Right | LargerControls | SmallerControls | NormalSize | TakeOffer
        ),
        Action::Key(_)
        | Action::Select(_)
        | Action::Release
        | Action::Resized(_)
        | Action::CloseDialog => false,
        _ => true,
    }
}
