//! The side panel in Play.

use egui::{Button, Ui};

use super::controls::Control;
use super::widgets::{button_size, label_text};
use super::{View, options};
use crate::app::commands::Command;
use crate::text::clock_face;

impl View<'_> {
    pub fn play_panel(&mut self, ui: &mut Ui) {
        let model = self.model;
        let game = model.game();
        let cells_left = 81 - game.sheet().board().filled().len();
        let figures = [
            ("Time", clock_face(game.elapsed())),
            ("Cells left", cells_left.to_string()),
            ("Refused", game.refusals().to_string()),
        ];
        self.figures(ui, &figures);
        self.main_button(ui, Command::Hint);
        self.buttons(ui, &[Command::PauseGame, Command::Check]);
        self.buttons(ui, &[Command::Undo, Command::Redo]);
        ui.separator();

        let in_notes = model.cursor.notes;
        self.caption(
            ui,
            if in_notes {
                "Enter a note"
            } else {
                "Enter a digit"
            },
        );
        self.pad(ui);
        let size = button_size(ui, 2);
        ui.horizontal(|ui| {
            self.control(ui, Control::of(Command::ToggleNotes, model), |ui, label| {
                ui.add_sized(size, Button::new(label_text(label)).selected(in_notes))
            });
            self.button(ui, Command::FillNotes, size);
        });
        ui.separator();

        self.with_settings(|_, settings| options::guard(ui, settings));
        self.folded(ui, "More", |view, ui| {
            view.with_settings(|_, settings| options::tidy_notes(ui, settings));
            view.buttons(ui, &[Command::RevealCell, Command::RevealAll]);
            view.buttons(ui, &[Command::BackToSolvable, Command::Restart]);
            view.buttons(ui, &[Command::EraseNotes]);
        });
    }
}
