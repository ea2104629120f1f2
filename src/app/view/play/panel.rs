//! The side panel in Play.

use egui::{Button, Ui};

use crate::app::commands::Command;
use crate::app::model::Tab;
use crate::app::view::View;
use crate::app::view::parts::controls::Control;
use crate::app::view::parts::options;
use crate::app::view::parts::widgets::{button_size, label_text};
use crate::text::clock_face;

impl View<'_> {
    pub fn play_panel(&mut self, ui: &mut Ui) {
        let model = self.model;
        let game = model.game();
        let cells_left = game.sheet().in_play().board().open().len();
        let figures = [
            ("Time", clock_face(game.elapsed())),
            ("Cells left", cells_left.to_string()),
            ("Refused", game.refusals().to_string()),
        ];
        self.figures(ui, &figures[usize::from(!model.settings.clock)..]);
        self.main_button(ui, Command::Hint);
        let mut commands = vec![Command::Undo, Command::Redo, Command::PauseGame];
        // The guard lets no wrong digit in, so there is seldom anything to check.
        if !model.settings.rules(Tab::Play).guard {
            commands.push(Command::Check);
        }
        self.buttons(ui, &commands);
        ui.separator();

        self.tools(ui);
        self.pad(ui);
        let size = button_size(ui, 2);
        ui.horizontal(|ui| {
            self.control(ui, Control::of(Command::DigitFirst, model), |ui, label| {
                ui.add_sized(
                    size,
                    Button::new(label_text(label)).selected(model.is_digit_first()),
                )
            });
            self.button(ui, Command::FillNotes, size);
        });
        self.buttons(ui, &[Command::WhatIf, Command::FillSingles]);
        if game.sheet().is_trying() {
            let endings = [
                Command::KeepTried,
                Command::BackToBookmark,
                Command::StrikeOutGuess,
            ];
            self.buttons(ui, &endings);
        }
        ui.separator();

        self.folded(ui, "More", |view, ui| {
            view.with_settings(|_, settings| {
                options::guard(ui, settings, Tab::Play);
                options::tidy_notes(ui, settings);
                options::clock(ui, settings);
            });
            view.buttons(ui, &[Command::RevealCell, Command::RevealAll]);
            view.buttons(ui, &[Command::BackToSolvable, Command::Restart]);
            view.buttons(ui, &[Command::EraseNotes, Command::Lessons]);
            view.buttons(ui, &[Command::WhyWrong, Command::Review]);
        });
    }
}
