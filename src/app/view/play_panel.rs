use egui::{Button, Ui};

use super::commands::{self, Command};
use super::widgets::{label_text, share};
use super::{View, menu};
use crate::app::model::{Action, Play, clock_face};

impl View<'_> {
    pub fn play_panel(&mut self, ui: &mut Ui) {
        let (model, game) = (self.model, &self.model.game);
        let left = 81 - game.sheet().board().filled().len();
        self.figures(
            ui,
            [
                ("Time", clock_face(game.elapsed())),
                ("Cells left", left.to_string()),
                ("Refused", game.refusals().to_string()),
            ],
        );
        self.main_button(ui, commands::hint(model));
        let label = if model.playing.paused {
            "Resume"
        } else {
            "Pause"
        };
        let pause = Command::new(
            label,
            "P",
            "Stop or start the clock. A pause hides the board",
            Action::Play(Play::TogglePause),
        );
        self.buttons(
            ui,
            [
                pause.unless(game.is_won(), "The puzzle is solved"),
                commands::check(model),
            ],
        );
        self.buttons(ui, commands::undo(model));
        ui.separator();

        self.caption(
            ui,
            if model.playing.notes {
                "Enter a note"
            } else {
                "Enter a digit"
            },
        );
        self.pad(ui);
        let ([fill, erase], size) = (commands::notes(model), share(ui, 2));
        ui.horizontal(|ui| {
            let help = "Make digits go in as notes. Ctrl with a digit does so at any time";
            let toggle = Button::new(label_text(if model.playing.notes {
                "Notes: on"
            } else {
                "Notes: off"
            }))
            .selected(model.playing.notes);
            self.run(
                ui,
                commands::in_play(model, "", "N", help, Action::Play(Play::ToggleNotes)),
                |ui| ui.add_sized(size, toggle),
            );
            self.button(ui, fill, size);
        });
        ui.separator();

        self.with_settings(|_, settings| menu::guard_box(ui, settings));
        self.more(ui, |view, ui| {
            view.with_settings(|_, settings| menu::tidy_box(ui, settings));
            view.buttons(ui, commands::reveal(model));
            view.buttons(ui, commands::start_over(model));
            view.buttons(ui, [erase]);
        });
    }
}
