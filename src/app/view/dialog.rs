//! What is shown over the window.

use std::path::{Path, PathBuf};

use egui::{
    Frame, Grid, Id, Key, Modal, ModalResponse, Response, RichText, TextEdit, Ui, UiKind, vec2,
};

use super::controls::Control;
use super::theme::medium;
use super::widgets::{
    button_size, choice, focus_by_default, name_for_screen_reader, scrolling_page, select_all,
    was_submitted,
};
use super::{View, texture};
use crate::app::commands::Command;
use crate::app::model::{Action, Dialog, Export};
use crate::app::{Origin, Request, Saving};
use crate::logic::Level;
use crate::store::Overwrite;
use crate::store::library::GameId;

/// The text box of whichever dialog is open.
fn text_box_id() -> Id {
    Id::unique("dialog")
}

fn modal(ui: &Ui, id: Id, contents: impl FnOnce(&mut Ui)) -> ModalResponse<()> {
    let frame = Frame::popup(ui.style()).inner_margin(20).corner_radius(12);
    Modal::new(id).frame(frame).show(ui.ctx(), contents)
}

/// A dialog's heading, which is also its name.
pub fn heading(ui: &mut Ui, text: &str) {
    ui.heading(text);
    if let Some(dialog) = ui
        .stack()
        .iter()
        .find(|outer| outer.kind() == Some(UiKind::Modal))
    {
        ui.ctx().accesskit_node_builder(dialog.unique_id, |node| {
            node.set_label(text);
            node.set_modal();
        });
    }
}

impl View<'_> {
    /// Covers the window while the system's dialog is open, as not every system does that itself.
    pub fn wait_for_file_dialog(&mut self, ui: &Ui) {
        if !self.model.is_choosing_file() {
            return;
        }
        modal(ui, Id::unique("file dialog"), |ui| {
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
        if matches!(self.model.dialog, None | Some(Dialog::MyGames)) {
            ui.data_mut(|data| data.remove::<String>(text_box_id()));
        }
        let Some(dialog) = &self.model.dialog else {
            return texture::forget(ui);
        };
        let id = text_box_id().with(std::mem::discriminant(dialog));
        let modal = modal(ui, id, |ui| {
            ui.set_width(if matches!(dialog, Dialog::Keys | Dialog::Legend) {
                590.0
            } else {
                400.0
            });
            match dialog {
                Dialog::Keys => self.keys(ui),
                Dialog::Legend => self.legend(ui),
                Dialog::Lessons => self.lessons(ui),
                Dialog::GoToStep => self.go_to_step(ui),
                Dialog::Quit => self.confirm_quit(ui),
                Dialog::About => self.about(ui),
                Dialog::NewGame => self.new_game(ui),
                Dialog::MyGames => self.my_games(ui),
                Dialog::Rename => self.rename(ui, self.model.hand.id(), self.model.game().title()),
                Dialog::RenameChosen => match self.model.browser.chosen() {
                    Some(game) => self.rename(ui, &game.id, &game.title),
                    None => self.act(Action::CloseDialog),
                },
                Dialog::Path(request) => self.ask_for_path(ui, request),
                Dialog::Overwrite(path, export) => self.confirm_overwrite(ui, path, *export),
                Dialog::Review => match &self.model.review {
                    Some(review) => self.review(ui, review),
                    None => self.act(Action::CloseDialog),
                },
                Dialog::Print => match &self.model.printing {
                    Some(printing) => self.print(ui, printing),
                    None => self.act(Action::CloseDialog),
                },
                Dialog::ExportRun(run) => self.export_run(ui, *run),
            }
        });
        if modal.should_close() {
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

    fn keys(&mut self, ui: &mut Ui) {
        heading(ui, "Keys");
        scrolling_page(ui, 190.0, |ui| {
            Grid::new("keys")
                .spacing([20.0, 3.0])
                .min_row_height(18.0)
                .show(ui, |ui| {
                    for section in Command::key_help().chunk_by(|a, b| a.scope == b.scope) {
                        self.caption(ui, &section[0].scope.to_string());
                        ui.end_row();
                        for line in section {
                            ui.label(RichText::new(&line.keys).font(medium(13.0)));
                            ui.label(RichText::new(line.help).size(13.0));
                            ui.end_row();
                        }
                    }
                });
        });
        self.remark(
            ui,
            "Tab and Shift+Tab go round the controls, and Esc returns to the board.",
        );
        self.close_button(ui);
    }

    fn about(&mut self, ui: &mut Ui) {
        heading(ui, concat!("Ninefold ", env!("CARGO_PKG_VERSION")));
        ui.label(concat!(env!("CARGO_PKG_DESCRIPTION"), "."));
        self.remark(
            ui,
            "Free software under the MIT licence. Made with egui, and set in Inter by Rasmus \
             Andersson, under the SIL Open Font License. The examples are by Arto Inkala and from \
             Wikipedia.",
        );
        self.close_button(ui);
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
            view.caption(ui, "Symmetry");
            choice(ui, "Symmetry", ui.available_width(), &mut settings.symmetry);
        });
        self.remark(ui, "A game that you have begun stays in My games.");
        ui.add_space(4.0);
        let [_, _, start] = self.row_of(
            ui,
            [
                Control::of(Command::Clear, self.model).labelled("Type in a puzzle"),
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
                    let save =
                        Action::write_to(saving.completed(&path), saving.export, Overwrite::Ask);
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
