//! The menu bar, and the alerts under it.

use egui::{Align, Layout, MenuBar, Ui};

use super::View;
use super::commands::{self, Command};
use crate::app::Origin;
use crate::app::model::{Action, Dialog, Settings, Theme};
use crate::examples;
use crate::game::{Game, Move};

impl View<'_> {
    pub fn menu(&mut self, ui: &mut Ui) {
        MenuBar::new().ui(ui, |ui| {
            ui.spacing_mut().button_padding = egui::vec2(8.0, 4.0);
            ui.spacing_mut().item_spacing.x = 2.0;
            for (name, items) in [
                ("File", Self::file_menu as fn(&mut Self, &mut Ui)),
                ("Edit", Self::edit_menu),
                ("View", Self::view_menu),
                ("Help", Self::help_menu),
            ] {
                ui.menu_button(name, |ui| {
                    roomy(ui);
                    items(self, ui);
                });
            }
            if let Some(collection) = &self.model.collection {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    self.pager(ui, collection)
                });
            }
        });
    }

    fn items<const N: usize>(&mut self, ui: &mut Ui, commands: [Command; N]) {
        commands
            .into_iter()
            .for_each(|command| self.menu_item(ui, command));
    }

    fn file_menu(&mut self, ui: &mut Ui) {
        self.items(ui, [commands::new_game(), commands::open()]);
        ui.menu_button("Recent files", |ui| self.recent_files(ui));
        ui.menu_button("Examples", |ui| self.examples(ui));
        ui.separator();
        let save_as = Command::new(
            "Save as…",
            "Ctrl+Shift+S",
            "The extension picks the format: .json, .sdk, .txt, .csv or .sdm",
            Action::SaveAs,
        );
        self.items(
            ui,
            [
                commands::save(),
                save_as,
                Command::new("Rename…", "", "", Action::Show(Dialog::Rename)),
            ],
        );
        ui.separator();
        self.menu_item(
            ui,
            Command::new(
                "Quit",
                "Ctrl+Q",
                "The game is kept for next time",
                Action::Quit,
            ),
        );
    }

    fn recent_files(&mut self, ui: &mut Ui) {
        roomy(ui);
        let Self { model, .. } = *self;
        let recent = model.settings.recent.iter().map(|path| {
            (
                path,
                path.file_name().unwrap_or_default().display().to_string(),
            )
        });
        let others = (1..)
            .zip(&model.other_games)
            .map(|(number, path)| (path, format!("Game from another window, {number}")));
        for (path, name) in recent.chain(others) {
            let name: String = name.chars().take(50).collect();
            self.menu_item(
                ui,
                Command::new(name, "", "", Action::Load(Origin::File(path.clone()))),
            );
        }
        if model.settings.recent.is_empty() && model.other_games.is_empty() {
            ui.weak("None yet");
        }
    }

    pub fn examples(&mut self, ui: &mut Ui) {
        roomy(ui);
        for example in examples::ALL {
            let open = Move::Open(Game::new(example.title, &example.clues()).into());
            self.menu_item(
                ui,
                Command::new(example.title, "", example.about, Action::Move(open)),
            );
        }
    }

    fn edit_menu(&mut self, ui: &mut Ui) {
        self.items(ui, commands::undo(self.model));
        ui.separator();
        let copy = Command::new(
            "Copy",
            "Ctrl+C",
            "Copy the board as shown, as 81 characters",
            Action::Copy,
        );
        self.items(
            ui,
            [
                copy,
                Command::new(
                    "Paste",
                    "Ctrl+V",
                    "Open the puzzle on the clipboard",
                    Action::Paste,
                ),
                commands::clear(),
            ],
        );
        ui.separator();
        self.with_settings(|_, settings| {
            guard_box(ui, settings);
            tidy_box(ui, settings);
        });
    }

    fn view_menu(&mut self, ui: &mut Ui) {
        self.items(
            ui,
            commands::TABS.map(|(tab, name, keys, _)| {
                Command::new(format!("{name} tab"), keys, "", Action::Tab(tab))
            }),
        );
        ui.separator();
        self.with_settings(|_, settings| {
            for (theme, name) in [
                (Theme::System, "Follow the system"),
                (Theme::Light, "Light"),
                (Theme::Dark, "Dark"),
            ] {
                ui.radio_value(&mut settings.theme, theme, name);
            }
        });
        ui.separator();
        let zooms = [
            ("Larger controls", "Ctrl++", 1),
            ("Smaller controls", "Ctrl+-", -1),
            ("Normal size", "Ctrl+0", 0),
        ];
        self.items(
            ui,
            zooms.map(|(name, keys, notches)| Command::new(name, keys, "", Action::Zoom(notches))),
        );
    }

    fn help_menu(&mut self, ui: &mut Ui) {
        let pages = [
            ("Keys", "F1", Dialog::Keys),
            ("About Ninefold", "", Dialog::About),
        ];
        self.items(
            ui,
            pages.map(|(name, keys, dialog)| Command::new(name, keys, "", Action::Show(dialog))),
        );
    }

    pub fn alerts(&mut self, ui: &mut Ui) {
        for alert in &self.model.alerts {
            let label = ui.label(alert);
            ui.ctx().accesskit_node_builder(label.id, |node| {
                node.set_live(egui::accesskit::Live::Assertive)
            });
        }
        self.small_button(ui, Command::new("Dismiss", "", "", Action::Dismiss));
    }
}

fn roomy(ui: &mut Ui) {
    ui.set_min_width(200.0);
    // A menu's widgets have no outline, so an empty tick box needs a firmer fill.
    ui.visuals_mut().widgets.inactive.bg_fill = ui.visuals().window_stroke.color;
    ui.spacing_mut().button_padding = egui::vec2(8.0, 4.0);
    ui.spacing_mut().item_spacing.y = 2.0;
}

pub fn guard_box(ui: &mut Ui, settings: &mut Settings) {
    ui.checkbox(&mut settings.guard, "Refuse wrong digits")
        .on_hover_text("The guard: a digit goes in only if the board can still be solved");
}

pub fn tidy_box(ui: &mut Ui, settings: &mut Settings) {
    ui.checkbox(&mut settings.tidy_notes, "Tidy notes")
        .on_hover_text("A digit that you enter leaves the notes of its row, column and box");
}
