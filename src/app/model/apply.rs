//! What each action and command does.

use super::Model;
use super::action::{Action, DesignAction, Effect, LessonAction};
use super::dialog::{BoardSetup, Dialog, Manual};
use super::files::Export;
use super::messages::Message;
use super::settings::Settings;
use super::solve::StepsView;
use crate::app::commands::{Command, Condition, Scope, Tool};
use crate::board::{Cell, CellSet};
use crate::game::{Mark, Move, WhatIf};
use crate::store::{Tab, Way};
use crate::variant::Variant;
use crate::worker::Speed;

impl Model {
    /// Carries out an action whose turn has come.
    pub(super) fn perform(&mut self, action: impl Into<Action>) {
        let action = action.into();
        self.tick();
        if ends_message(&action) {
            self.messages.clear();
        }
        if takes_over_from_play(&action) {
            self.puzzle.proof.next_due = None;
        }
        self.act(action);
        self.follow_up();
    }

    fn act(&mut self, action: Action) {
        match action {
            _ if !action.fits(self.size()) => {}
            Action::Command(command) => self.try_command(command),
            Action::Key(_) if self.dialog.is_some() => {}
            Action::Key(shortcut) => self.press(shortcut),
            Action::Select(_)
            | Action::SelectAlso(_)
            | Action::ToggleSelected(_)
            | Action::Release
            | Action::TouchNote(_)
                if !self.holds(Condition::BoardShown) => {}
            Action::Select(cell) => self.select(cell),
            Action::SelectAlso(cell) => self.puzzle.cursor.extend_to(cell),
            Action::ToggleSelected(cell) => self.puzzle.cursor.toggle_selected(cell),
            Action::Release => self.release_pointer(),
            Action::TouchNote(note) => {
                self.select(note.cell);
                self.try_command(Command::Note(note.digit));
            }
            Action::Repair(clue) => self.make(Move::Repair(vec![clue])),
            Action::EnterAnyway { clue, repair } => self.enter_anyway(clue, repair),
            Action::ReturnToRefusal => self.return_to_refusal(),
            Action::ForgetRefusal => {
                self.puzzle.cursor.take_refusal();
            }
            Action::Unveil => self.unveil(),
            Action::AcceptSetup => self.accept_setup(),
            Action::ClearTo(size) => self.clear_to(Variant::plain(size)),
            Action::Seek(step) => {
                self.dialog = None;
                self.playback_mut().go_to(step);
            }
            Action::Replay(steps) => self.playback_mut().replay(steps),
            Action::ZoomTimeline(factor) => self.playback_mut().zoom(factor),
            Action::ShowTree(view) => self.puzzle.runs.tree_view = Some(view),
            Action::Stops(stops) => self.puzzle.runs.set_stops(stops),
            Action::ChooseAlgorithm(algorithm) => self.choose_algorithm(algorithm),
            Action::ToggleTraceInRace => {
                if let Some(open) = &mut self.trace {
                    open.is_racing = !open.is_racing;
                }
            }
            Action::Tournament(action) => self.act_in_tournament(action),
            Action::Settings(new) => self.adjust(|settings| *settings = *new),
            Action::Resized(size) => self.adjust(|settings| settings.window_size = Some(size)),

            Action::Load(origin) => self.start_loading(origin),
            Action::Paste(text) => self.loader.paste(text, (self.now)()),
            Action::PastePicture(pixels) => self.loader.read_pixels(pixels, (self.now)()),
            Action::AcceptReading => self.accept_reading(),
            Action::AcceptAllReadings => self.accept_all_readings(),
            Action::OpenExample(example) => self.open_example(example),
            Action::Generate => {
                self.loader.generate(&self.settings, (self.now)());
                self.dialog = None;
            }
            Action::GenerateUsing(technique) => self.generate_using(technique),
            Action::OpenDaily(daily) => self.open_daily(daily),
            Action::CancelLoad => self.loader.cancel(),
            Action::CancelExport => self.cancel_export(),
            Action::CancelHint => self.puzzle.hints.close(),
            Action::CancelSteps => self.puzzle.analysis.cancel_steps(),
            Action::GoToLine(line) => self.puzzle.proof.go_to(line),
            Action::OpenGroup(group) => {
                if let Some(here) = &mut self.puzzle.analysis.steps.here {
                    here.toggle_group(group);
                }
            }
            Action::PickStep(index) => {
                if let Some(here) = &mut self.puzzle.analysis.steps.here {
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
            Action::SaveBooklet => self.save_booklet(),
            Action::ViewBooklet => self.view_booklet(),
            Action::SaveAsType(file_type) => self.choose_file_of_type(file_type, None),
            Action::StopChoosingFile => self.chooser.give_up(),
            Action::RunExport(run) => self.choose_run_export(run),

            Action::Design(action) => self.design(action),
            Action::Lesson(action) => self.learn(action),
            Action::Scan(_)
            | Action::Setup(_)
            | Action::MyGames(_)
            | Action::Review(_)
            | Action::PrintOrder(_)
            | Action::PreviewPage(_) => {
                if let Some(dialog) = &mut self.dialog {
                    dialog.apply(action, &mut self.listing, &self.wake);
                }
            }
            Action::Rename(id, title) => self.rename(id, title),

            Action::Manual(address) => self.dialog = Some(Dialog::Manual(Manual::at(&address))),
            Action::ShowLicences => self.dialog = Some(Dialog::Licences),
            Action::QuitAnyway => self.effects.push(Effect::Quit),
            Action::CloseDialog => self.close_dialog(),
            Action::DismissAlerts => self.messages.dismiss_alerts(),
        }
    }

    fn try_command(&mut self, command: Command) {
        let Some(obstacle) = self.obstacle(command) else {
            return self.carry_out(command);
        };
        if !obstacle.needs_saying() {
            return;
        }
        let mut message = Message::plain(format_args!("{}.", obstacle.reason()));
        if obstacle == Condition::CanUndo && self.history.next(Way::Back).is_some() {
            message = message.offering("Go back to the game before", Action::GoBack);
        }
        self.say(message);
    }

    fn carry_out(&mut self, command: Command) {
        let cell = self.puzzle.cursor.cell;
        let size = self.size();
        let in_solve = self.tab == Tab::Solve;
        let index = self
            .collection
            .as_ref()
            .map_or(0, |collection| collection.index());
        match command {
            Command::Design(_) => self.carry_out_in_design(command),
            _ if self.tab == Tab::Design && command.entry().scope == Scope::OneBoard => {
                self.carry_out_in_design(command)
            }
            Command::Digit(digit) if in_solve => self.type_clue(Some(digit)),
            Command::Digit(digit) => self.press_digit(digit),
            Command::Note(digit) => self.touch_note(digit),
            Command::Corner(digit) => self.toggle(Mark::Corner(digit)),
            Command::Up => self.select(size.wrapped(cell, -1, 0)),
            Command::Down => self.select(size.wrapped(cell, 1, 0)),
            Command::Left => self.select(size.wrapped(cell, 0, -1)),
            Command::Right => self.select(size.wrapped(cell, 0, 1)),
            Command::ExtendUp => self.puzzle.cursor.extend_to(size.wrapped(cell, -1, 0)),
            Command::ExtendDown => self.puzzle.cursor.extend_to(size.wrapped(cell, 1, 0)),
            Command::ExtendLeft => self.puzzle.cursor.extend_to(size.wrapped(cell, 0, -1)),
            Command::ExtendRight => self.puzzle.cursor.extend_to(size.wrapped(cell, 0, 1)),
            Command::SelectAlike => self.select_alike(),
            Command::SelectAll => self.puzzle.cursor.select_also(size.cells()),
            Command::Erase if in_solve => self.make(Move::RemoveClue(cell)),
            Command::Backspace if in_solve => self.backspace_clue(),
            Command::Erase | Command::Backspace => self.erase(),
            Command::Skip => self.type_clue(None),
            Command::Pass => self.pass_cell(),

            Command::Solve | Command::PauseRun | Command::LecturePlay => self.play_or_pause(),
            Command::LectureNext => self.advance(),
            Command::LecturePrevious => self.retreat(),
            Command::NextLine => self.puzzle.proof.next(),
            Command::PreviousLine => self.puzzle.proof.previous(),
            Command::WholeChain => self.puzzle.proof.toggle_whole_chain(),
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
            Command::Reset => self.puzzle.runs.reset(self.tab),
            Command::Faster => self.adjust(|it| it.speed = Speed::from(it.speed.notch() + 1)),
            Command::Slower => self.adjust(|it| it.speed = Speed::from(it.speed.notch() - 1)),
            Command::ManyPuzzles => self.dialog = Some(Dialog::ManyPuzzles),
            Command::AddRacer => self.adjust(Settings::add_racer),
            Command::RemoveRacer(index) => self.adjust(|it| it.remove_racer(index)),

            Command::Tool(tool) if tool == self.pen.tool => self.pen.tool = Tool::Digit,
            Command::Tool(tool) => self.pen.tool = tool,
            Command::DigitFirst => self.adjust(|it| it.digit_first = !it.digit_first),
            Command::UsePicked => self.use_picked(),
            Command::Hint => self.hint(),
            Command::Check => self.check(),
            Command::PauseGame => self.puzzle.clock.paused = !self.puzzle.clock.paused,
            Command::CloseHint => self.close_or_let_go(),
            Command::FillNotes => self.make(Move::CompleteNotes),
            Command::FillSingles => self.fill_singles(),
            Command::WhatIf => self.what_if(WhatIf::Begin),
            Command::KeepTried => self.what_if(WhatIf::Keep),
            Command::BackToBookmark => self.what_if(WhatIf::GoBack),
            Command::StrikeOutGuess => self.what_if(WhatIf::StrikeOut),
            Command::WhyWrong => self.why_wrong(),
            Command::Review => self.show_review(),
            Command::EraseNotes => self.make(Move::ClearNotes),
            Command::RevealCell => self.make(Move::Reveal(CellSet::only(cell))),
            Command::RevealAll => self.make(Move::Reveal(size.cells())),
            Command::BackToSolvable => {
                self.make_and_say(Move::BackToSolvable, "This position can be solved.")
            }
            Command::Restart => self.make_and_say(
                Move::Restart,
                "Back at the start. Undo brings your game back.",
            ),

            Command::TakeOffer => {
                if let Some(offer) = self.status().offers.into_iter().next() {
                    self.perform(offer.action);
                }
            }
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Copy => self.copy_board(),
            Command::CopyAs(form) => self.copy_as(form),
            Command::Paste => self.effects.push(Effect::Paste),
            Command::Clear => self.clear(),
            Command::Rules => self.dialog = Some(Dialog::Rules),
            Command::SetUpBoard => {
                let setup = BoardSetup::of(self.game().variant());
                self.dialog = Some(Dialog::BoardSetup(setup.into()));
            }
            Command::NewGame => self.dialog = Some(Dialog::NewGame),
            Command::MyGames => self.show_my_games(),
            Command::DailyPuzzles => self.show_daily_puzzles(),
            Command::OpenChosen => self.open_chosen(),
            Command::RenameChosen => self.start_renaming_chosen(),
            Command::DeleteChosen => self.delete_chosen(),
            Command::UndoDelete => self.undo_delete(),
            Command::Open => self.choose_file_to_open(),
            Command::Save => self.save(),
            Command::SaveAs => self.choose_file_to_save(None),
            Command::Print => self.show_print(),
            Command::ExportPicture => self.choose_file_to_save(Some(Export::Picture)),
            Command::ExportRun => self.show_run_export(),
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
            Command::DesignTab => self.show_tab(Tab::Design),
            Command::LargerControls => self.adjust(|it| it.zoom += 1),
            Command::SmallerControls => self.adjust(|it| it.zoom -= 1),
            Command::NormalSize => self.adjust(|it| it.zoom = 0),
            Command::Lessons => match (self.tab, self.puzzle.hints.technique()) {
                (Tab::Play, Some(technique)) => self.learn(LessonAction::Open(technique)),
                _ => self.learn(LessonAction::Contents),
            },
            Command::HowToPlay => self.act(Action::Manual(Manual::HOW_TO_PLAY.into())),
            Command::Manual => self.act(Action::Manual(Manual::CONTENTS.into())),
            Command::Legend => self.dialog = Some(Dialog::Legend),
            Command::About => self.dialog = Some(Dialog::About),
            Command::Quit if self.would_lose_moves() => self.dialog = Some(Dialog::Quit),
            Command::Quit => self.effects.push(Effect::Quit),
        }
    }

    fn select(&mut self, cell: Cell) {
        self.puzzle.cursor.select(cell);
        self.puzzle.runs.inspected = Some(cell);
    }

    /// Opens the lessons, if they are not open yet, and acts in them.
    fn learn(&mut self, action: LessonAction) {
        let mut lessons = match self.dialog.take() {
            Some(Dialog::Lessons(lessons)) => lessons,
            _ => Box::default(),
        };
        let solved = lessons.apply(action, &self.wake);
        self.dialog = Some(Dialog::Lessons(lessons));
        if let Some(technique) = solved {
            self.adjust(|settings| {
                let solved = settings
                    .exercises_solved
                    .entry(technique.id().into())
                    .or_default();
                *solved = solved.saturating_add(1);
            });
        }
    }

    pub(super) fn show_tab(&mut self, tab: Tab) {
        self.puzzle.runs.pause();
        self.tab = tab;
        self.puzzle.cursor.select(self.puzzle.cursor.cell);
        self.layout.lecture &= Scope::Lecture.has_tab(tab);
        self.puzzle.design = Default::default();
    }

    /// Shows a tab in which clues can be typed.
    pub(super) fn show_tab_for_typing(&mut self) {
        self.show_tab(if self.tab == Tab::Design {
            Tab::Design
        } else {
            Tab::Solve
        });
    }

    pub(super) fn close_dialog(&mut self) {
        self.dialog = self.dialog.take().and_then(Dialog::closed);
    }

    /// Changes the settings, and whatever depends on them.
    pub(super) fn adjust(&mut self, change: impl FnOnce(&mut Settings)) {
        let old = self.settings.clone();
        change(&mut self.settings);
        self.settings.sanitise();
        if self.settings.speed != old.speed {
            self.puzzle.runs.set_speed(self.settings.speed);
        }
        if self.settings != old {
            self.library.save_settings(old, self.settings.clone());
        }
    }
}

/// Whether an action moves the run or its lines by hand, which pauses the playing of lines.
fn takes_over_from_play(action: &Action) -> bool {
    use Command::{
        CompareTab, DesignTab, Finish, LectureNext, LecturePrevious, NextDeadEnd, NextLine,
        PlayTab, PreviousDeadEnd, PreviousLine, Step, StepBack,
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
                    | DesignTab
            )
    )
}

/// A message lasts until the next action, apart from moving the selection, zooming, or taking its offer.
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
        | Action::Design(DesignAction::Drag(_) | DesignAction::Release)
        | Action::Resized(_)
        | Action::CloseDialog => false,
        _ => true,
    }
}
