//! What is shown over the window.

use std::path::{Path, PathBuf};

use egui::{Id, Key, Response, TextEdit, Ui, vec2};

use super::View;
use super::parts::controls::Control;
use super::parts::modal::{self, heading};
use super::parts::widgets::{
    button_size, choice, focus_by_default, name_for_screen_reader, select_all, was_submitted,
};
use super::parts::{options, texture};
use crate::app::commands::Command;
use crate::app::model::{Action, Dialog, Export, Request, Saving};
use crate::generate::Aim;
use crate::logic::Level;
use crate::store::library::GameId;
use crate::store::{Origin, Overwrite};

/// In characters. With this, a title is always within what a saved game may hold.
const LONGEST_ANSWER: usize = 1000;

/// The text box of whichever dialog is open.
fn text_box_id() -> Id {
    Id::unique("dialog")
}

impl View<'_> {
    /// Covers the window while the system's dialog is open, as not every system does that itself.
    pub fn wait_for_file_dialog(&mut self, ui: &Ui) {
        if !self.model.is_choosing_file() {
            return;
        }
        modal::show(ui, Id::unique("file dialog"), |ui| {
            ui.set_width(300.0);
            heading(ui, "A file dialog is open");
            let stop = Control::new("Stop waiting for it", Action::StopChoosingFile);
            self.sized_button(ui, stop, button_size(ui, 1));
            if ui.input(|input| input.key_pressed(Key::Escape)) {
                self.act(Action::StopChoosingFile);
            }
        });
    }

    pub fn dialog(&mut self, ui: &Ui) {
        // What was typed in one dialog must not turn up in the next.
        if matches!(self.model.dialog, None | Some(Dialog::MyGames(_))) {
            ui.data_mut(|data| data.remove::<String>(text_box_id()));
        }
        let Some(dialog) = &self.model.dialog else {
            return texture::forget(ui);
        };
        let id = text_box_id().with(std::mem::discriminant(dialog));
        let modal = modal::show(ui, id, |ui| {
            ui.set_width(match dialog {
                Dialog::Keys | Dialog::Legend | Dialog::Licences => 590.0,
                Dialog::Rules => 520.0,
                _ => 400.0,
            });
            match dialog {
                Dialog::Keys => self.keys(ui),
                Dialog::Legend => self.legend(ui),
                Dialog::Manual(manual) => self.manual(ui, manual),
                Dialog::Licences => self.licences(ui),
                Dialog::Lessons(lessons) => self.lessons(ui, lessons),
                Dialog::Review(review) => self.review(ui, review),
                Dialog::GoToStep => self.go_to_step(ui),
                Dialog::Quit => self.confirm_quit(ui),
                Dialog::About => self.about(ui),
                Dialog::Rules => self.rules(ui),
                Dialog::BoardSetup(setup) => self.board_setup(ui, setup),
                Dialog::Words(words) => self.words(ui, words),
                Dialog::ManyPuzzles => self.many_puzzles(ui),
                Dialog::NewGame => self.new_game(ui),
                Dialog::MyGames(my_games) => self.my_games(ui, my_games),
                Dialog::Rename => {
                    self.rename(ui, self.model.puzzle.game.id(), self.model.game().title())
                }
                Dialog::RenameChosen(my_games) => match my_games.chosen() {
                    Some(game) => self.rename(ui, &game.id, &game.title),
                    None => self.act(Action::CloseDialog),
                },
                Dialog::Path(request) => self.ask_for_path(ui, request),
                Dialog::Overwrite(path, export) => self.confirm_overwrite(ui, path, export.clone()),
                Dialog::ScanReview(review) => self.scan_review(ui, review),
                Dialog::Print(print) => self.print(ui, print),
                Dialog::ExportRun(run) => self.export_run(ui, *run),
            }
        });
        // A stroke of the brush that starts beside the dialog must not cost what was painted, nor a click what was typed.
        let is_stray = matches!(dialog, Dialog::BoardSetup(_) | Dialog::Words(_))
            && modal.backdrop_response.clicked();
        if !is_stray && modal.should_close() {
            self.act(Action::CloseDialog);
        }
    }

    /// The last row of a dialog that only informs.
    pub fn close_button(&mut self, ui: &mut Ui) {
        ui.add_space(4.0);
        let close = self.sized_button(
            ui,
            Control::new("Close", Action::CloseDialog),
            button_size(ui, 1),
        );
        focus_by_default(ui, &close);
    }

    /// The last row of a dialog that asks: Cancel, and the answer.
    pub fn answer_buttons(&mut self, ui: &mut Ui, answer: Control) -> [Response; 2] {
        ui.add_space(4.0);
        self.row_of(ui, [Control::new("Cancel", Action::CloseDialog), answer])
    }

    fn new_game(&mut self, ui: &mut Ui) {
        heading(ui, "New game");
        self.with_settings(|view, settings| {
            view.caption(ui, "Level");
            choice(ui, "Level", ui.available_width(), &mut settings.level);
            let needs = match settings.level {
                Level::Easy => "Each digit can be found by scanning a box or a line.",
                Level::Medium => "Some cells take counting, or a digit that is locked in a line.",
                Level::Hard => "It takes pairs, triples or small wings. Notes help.",
                Level::Expert => "It takes rectangles, large patterns or chains.",
                Level::Extreme => "It takes forcing chains.",
            };
            view.remark(ui, needs);
            let is_plain = settings.family.rules().next().is_none();
            options::technique(ui, &mut settings.technique, is_plain);
            settings.level = settings.level.max(Aim::lowest_level(settings.technique));
            view.caption(ui, "Board");
            options::family(ui, &mut settings.family);
            view.caption(ui, "Symmetry");
            choice(ui, "Symmetry", ui.available_width(), &mut settings.symmetry);
        });
        self.todays_puzzles(ui);
        self.remark(ui, "A game that you have begun stays in My games.");
        ui.add_space(4.0);
        let [_, _, start] = self.row_of(
            ui,
            [
                Control {
                    action: Action::ClearTo(self.model.settings.family.size()),
                    ..Control::of(Command::Clear, self.model).labelled("Type in a puzzle")
                },
                Control::new("Cancel", Action::CloseDialog),
                Control::new("Start", Action::Generate),
            ],
        );
        focus_by_default(ui, &start);
    }

    fn rename(&mut self, ui: &mut Ui, id: &GameId, title: &str) {
        heading(ui, "Rename the game");
        self.ask_for_text(ui, "Title", title, |title| {
            Control::new("Rename", Action::Rename(id.clone(), title.into()))
        });
    }

    fn go_to_step(&mut self, ui: &mut Ui) {
        heading(ui, "Go to step");
        let here = self
            .model
            .playback()
            .map_or(0, |playback| playback.run.position());
        self.ask_for_text(ui, "Step number", &here.to_string(), |text| {
            let step = text.replace([',', ' ', '_'], "").parse();
            let disabled = step.is_err().then_some("Type a whole number");
            Control {
                disabled,
                ..Control::new("Go", Action::Seek(step.unwrap_or(here)))
            }
        });
    }

    fn confirm_quit(&mut self, ui: &mut Ui) {
        heading(ui, "Quit, and lose moves?");
        ui.label(
            "Your games are not being kept, so what you have not saved yourself will be lost.",
        );
        let [cancel, _] = self.answer_buttons(ui, Control::new("Quit anyway", Action::QuitAnyway));
        focus_by_default(ui, &cancel);
    }

    fn confirm_overwrite(&mut self, ui: &mut Ui, path: &Path, export: Option<Export>) {
        heading(ui, "Replace the file?");
        ui.label(format!(
            "{} holds something else, or has changed since it was saved here.",
            path.display()
        ));
        let replace = Action::write_to(path.into(), export, Overwrite::Allowed);
        let [cancel, _] = self.answer_buttons(ui, Control::new("Replace", replace));
        focus_by_default(ui, &cancel);
    }

    fn ask_for_path(&mut self, ui: &mut Ui, request: &Request) {
        let Request { folder, saving } = request;
        heading(ui, request.title());
        self.remark(
            ui,
            "The system's file dialog is missing or has failed, so type the path.",
        );
        let folder = folder
            .clone()
            .or(std::env::current_dir().ok())
            .unwrap_or_default();
        let suggestion = folder.join(saving.as_ref().map(Saving::suggestion).unwrap_or_default());
        self.ask_for_text(ui, "Path", &suggestion.to_string_lossy(), |text| {
            let path = expand_home(text);
            match saving {
                Some(saving) => {
                    let save = Action::write_to(
                        saving.completed(&path),
                        saving.export.clone(),
                        Overwrite::Ask,
                    );
                    Control::new("Save here", save)
                }
                None => Control::new("Open it", Action::Load(Origin::File(path))),
            }
        });
    }

    /// One line of text and the buttons under it. The text starts selected, so typing replaces it.
    fn ask_for_text(
        &mut self,
        ui: &mut Ui,
        name: &str,
        suggestion: &str,
        answer: impl Fn(&str) -> Control,
    ) {
        let id = text_box_id();
        let typed = ui.data(|data| data.get_temp::<String>(id));
        let is_new = typed.is_none();
        let mut text = typed.unwrap_or(suggestion.into());
        let field = TextEdit::singleline(&mut text)
            .id(id)
            .char_limit(LONGEST_ANSWER)
            .desired_width(f32::INFINITY)
            .margin(vec2(8.0, 6.0))
            .show(ui);
        name_for_screen_reader(ui, id, name);

        let mut answer = answer(text.trim());
        if text.trim().is_empty() {
            answer.disabled = Some("Type something first");
        }
        if was_submitted(ui, &field.response) {
            match answer.disabled {
                None => self.act(answer.action.clone()),
                Some(_) => field.response.request_focus(),
            }
        }
        // A dialog's first pass only measures it, and cannot take the focus.
        if !ui.is_sizing_pass() {
            if is_new {
                field.response.request_focus();
                select_all(ui, &field);
            }
            ui.data_mut(|data| data.insert_temp(id, text));
        }
        let [_, accept] = self.answer_buttons(ui, answer);
        focus_by_default(ui, &accept);
    }
}

/// A typed path, with `~/` for the home folder.
fn expand_home(text: &str) -> PathBuf {
    match (text.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => text.into(),
    }
}
