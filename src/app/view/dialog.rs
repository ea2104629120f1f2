//! What is shown over the window.

use std::path::PathBuf;

use egui::{Frame, Grid, Id, Key, Modal, RichText, ScrollArea, TextEdit, Ui};

use super::View;
use super::commands::{Command, local_keys};
use super::theme::medium;
use super::widgets::{choice, focused, select_all, share};
use crate::app::model::{Action, Dialog};
use crate::app::{Origin, Request};
use crate::game::Move;
use crate::logic::Level;

const KEYS: &[(&str, &str)] = &[
    ("Arrows, click", "Select a cell"),
    ("1 to 9", "Enter a digit. In Solve the selection moves on"),
    (
        "0, full stop, Space",
        "In Solve: leave the cell empty and move on",
    ),
    ("Delete, Backspace", "Erase"),
    ("Enter", "Solve, or pause"),
    ("S, Shift+S", "Step, step back"),
    ("D, Shift+D", "Next dead end, last dead end"),
    ("F, Esc", "Finish now, reset to the clues"),
    ("+, -", "Faster, slower"),
    ("N, Ctrl+digit", "In Play: notes mode, one note"),
    ("H, C, P", "In Play: hint, check, pause"),
    ("T", "Take the first offer under the board"),
    ("F2, F3, F4", "The Solve, Play and Compare tabs"),
    (
        "Tab, Shift+Tab",
        "Go round the controls; Esc returns to the board",
    ),
    ("Ctrl+N, Ctrl+G", "Clear the board, new game"),
    ("Ctrl+Z, Ctrl+Shift+Z", "Undo, redo (also Ctrl+Y)"),
    ("Ctrl+C, Ctrl+V", "Copy the board, paste a puzzle"),
    ("Ctrl+O, Ctrl+S", "Open, save (with Shift: save as)"),
    (
        "Page Down, Page Up",
        "Next and previous puzzle of a collection",
    ),
];

impl View<'_> {
    pub fn dialog(&mut self, ui: &Ui) {
        let id = Id::unique("dialog");
        let Some(dialog) = &self.model.dialog else {
            return ui.data_mut(|data| data.remove::<String>(id));
        };
        let frame = Frame::popup(ui.style()).inner_margin(20).corner_radius(12);
        let modal = Modal::new(id.with(std::mem::discriminant(dialog)))
            .frame(frame)
            .show(ui.ctx(), |ui| {
                ui.set_width(if *dialog == Dialog::Keys {
                    500.0
                } else {
                    400.0
                });
                match dialog {
                    Dialog::Keys => self.keys(ui),
                    Dialog::About => self.about(ui),
                    Dialog::NewGame => self.new_game(ui),
                    Dialog::Rename => {
                        ui.heading("Rename the puzzle");
                        self.text_box(
                            ui,
                            id,
                            "Title",
                            self.model.game.title(),
                            "Rename",
                            |title| Action::Move(Move::Rename(title.into())),
                        );
                    }
                    Dialog::Path(request) => self.path_box(ui, id, request),
                    Dialog::Overwrite(path) => {
                        ui.heading("Replace the file?");
                        ui.label(format!(
                            "{} holds something else, or has changed since it was saved here.",
                            path.display()
                        ));
                        self.answer(
                            ui,
                            Some(Command::new(
                                "Replace",
                                "",
                                "",
                                Action::SaveTo {
                                    path: path.clone(),
                                    confirmed: true,
                                },
                            )),
                            false,
                        );
                    }
                }
            });
        if modal.should_close() {
            self.act(Action::Dismiss);
        }
    }

    /// The last row of a dialog. The keyboard starts on its command if that is `safe`, and else on the way out.
    fn answer(&mut self, ui: &mut Ui, command: Option<Command>, safe: bool) {
        ui.add_space(4.0);
        let size = share(ui, 1 + usize::from(command.is_some()));
        ui.horizontal(|ui| {
            let out = self.button(
                ui,
                Command::new(
                    if command.is_some() { "Cancel" } else { "Close" },
                    "",
                    "",
                    Action::Dismiss,
                ),
                size,
            );
            let first = command
                .map(|command| self.button(ui, command, size))
                .filter(|_| safe)
                .unwrap_or(out);

            if !ui.ctx().any_popup_open()
                && !ui.input(|input| input.key_pressed(Key::Tab))
                && focused(ui).is_none_or(|it| it.layer_id != ui.layer_id())
            {
                first.request_focus();
            }
        });
    }

    fn keys(&mut self, ui: &mut Ui) {
        ui.heading("Keys");
        ScrollArea::vertical()
            .max_height(ui.ctx().content_rect().height() - 150.0)
            .auto_shrink([false, true])
            .show(ui, |ui| {
                Grid::new("keys")
                    .spacing([20.0, 3.0])
                    .min_row_height(18.0)
                    .show(ui, |ui| {
                        for (keys, meaning) in KEYS {
                            ui.label(RichText::new(local_keys(keys)).font(medium(13.0)));
                            ui.label(RichText::new(*meaning).size(13.0));
                            ui.end_row();
                        }
                    });
            });
        self.answer(ui, None, true);
    }

    fn about(&mut self, ui: &mut Ui) {
        ui.heading(concat!("Ninefold ", env!("CARGO_PKG_VERSION")));
        ui.label(concat!(env!("CARGO_PKG_DESCRIPTION"), "."));
        self.note(ui, "Free software under the MIT licence. Made with egui, and set in Inter by Rasmus Andersson, under the SIL Open Font License. The examples are by Arto Inkala and from Wikipedia.");
        self.answer(ui, None, true);
    }

    fn new_game(&mut self, ui: &mut Ui) {
        ui.heading("New game");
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
            view.note(ui, needs);
            view.caption(ui, "Symmetry");
            choice(ui, "Symmetry", ui.available_width(), &mut settings.symmetry);
        });
        self.note(ui, "Undo brings back the game that you have now.");
        self.answer(
            ui,
            Some(Command::new("Start", "", "", Action::NewGame)),
            true,
        );
    }

    fn path_box(&mut self, ui: &mut Ui, id: Id, Request { folder, save_as }: &Request) {
        ui.heading(if save_as.is_some() {
            "Save the puzzle"
        } else {
            "Open a puzzle"
        });
        self.note(ui, "This system has no file dialog, so type the path.");
        let folder = folder
            .clone()
            .or(std::env::current_dir().ok())
            .unwrap_or_default();
        let start = folder
            .join(save_as.as_deref().unwrap_or_default())
            .display()
            .to_string();
        let path = |text: &str| match (text.strip_prefix("~/"), std::env::home_dir()) {
            (Some(rest), Some(home)) => home.join(rest),
            _ => PathBuf::from(text),
        };
        match save_as {
            Some(_) => self.text_box(ui, id, "Path", &start, "Save here", |text| Action::SaveTo {
                path: path(text),
                confirmed: false,
            }),
            None => self.text_box(ui, id, "Path", &start, "Open it", |text| {
                Action::Load(Origin::File(path(text)))
            }),
        }
    }

    /// One line of text, which starts selected so that typing replaces it.
    fn text_box(
        &mut self,
        ui: &mut Ui,
        id: Id,
        name: &str,
        start: &str,
        verb: &str,
        action: impl Fn(&str) -> Action,
    ) {
        let kept = ui.data(|data| data.get_temp::<String>(id));
        let mut text = kept.clone().unwrap_or(start.into());
        let field = TextEdit::singleline(&mut text)
            .id(id)
            .desired_width(f32::INFINITY)
            .margin(egui::vec2(8.0, 6.0))
            .show(ui);
        ui.ctx()
            .accesskit_node_builder(id, |node| node.set_label(name));
        // A dialog's first pass only measures it, and cannot take the focus.
        if kept.is_none() && !ui.is_sizing_pass() {
            field.response.request_focus();
            select_all(ui, &field);
        }
        let command = Command::new(verb, "", "", action(text.trim()))
            .unless(text.trim().is_empty(), "Type something first");
        if field.response.lost_focus()
            && ui.input(|input| input.key_pressed(Key::Enter))
            && command.blocked.is_none()
        {
            self.act(command.action.clone());
        }
        self.answer(ui, Some(command), true);
        if !ui.is_sizing_pass() {
            ui.data_mut(|data| data.insert_temp(id, text));
        }
    }
}
