//! The menu bar.

use egui::{Align, Layout, MenuBar, Ui, vec2};
use strum::IntoEnumIterator;

use crate::app::commands::{Command, CopyForm};
use crate::app::model::{Action, FileType, Tab, Theme};
use crate::app::view::View;
use crate::app::view::parts::controls::Control;
use crate::examples::{self, Example};
use crate::format::Format;
use crate::store::Origin;
use crate::text::shortened;

/// The most characters of a file's name that a menu shows.
const LONGEST_NAME: usize = 50;

impl View<'_> {
    pub fn menu(&mut self, ui: &mut Ui) {
        MenuBar::new().ui(ui, |ui| {
            ui.spacing_mut().button_padding = vec2(8.0, 4.0);
            ui.spacing_mut().item_spacing.x = 2.0;
            ui.menu_button("File", |ui| self.file_menu(ui));
            ui.menu_button("Edit", |ui| self.edit_menu(ui));
            ui.menu_button("View", |ui| self.view_menu(ui));
            self.small_button(ui, Control::of(Command::MyGames, self.model));
            ui.menu_button("Help", |ui| self.help_menu(ui));
            if let Some(collection) = &self.model.collection {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    self.pager(ui, collection)
                });
            }
        });
    }

    fn file_menu(&mut self, ui: &mut Ui) {
        style_as_menu(ui);
        self.menu_items(
            ui,
            &[Command::NewGame, Command::DailyPuzzles, Command::Open],
        );
        ui.menu_button("Recent files", |ui| self.recent_files(ui));
        ui.menu_button("Examples", |ui| self.examples(ui));
        ui.separator();
        self.menu_items(ui, &[Command::Save, Command::SaveAs]);
        ui.menu_button("Save as type", |ui| self.file_types(ui));
        self.menu_items(ui, &[Command::Rename]);
        ui.separator();
        self.menu_items(
            ui,
            &[Command::Print, Command::ExportPicture, Command::ExportRun],
        );
        ui.separator();
        self.menu_items(ui, &[Command::Quit]);
    }

    fn file_types(&mut self, ui: &mut Ui) {
        style_as_menu(ui);
        for file_type in Format::ALL.iter().copied().map(FileType::Puzzle) {
            self.menu_item(
                ui,
                Control::new(file_type.label(), Action::SaveAsType(file_type)),
            );
        }
    }

    fn recent_files(&mut self, ui: &mut Ui) {
        style_as_menu(ui);
        let model = self.model;
        for path in &model.settings.recent {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let name = shortened(&name, LONGEST_NAME);
            self.menu_item(
                ui,
                Control::new(name, Action::Load(Origin::File(path.clone()))),
            );
        }
        if model.settings.recent.is_empty() {
            ui.weak("None yet");
        }
    }

    pub fn examples(&mut self, ui: &mut Ui) {
        style_as_menu(ui);
        self.example_items(ui, examples::ALL);
        ui.separator();
        self.example_items(ui, examples::VARIANTS);
    }

    fn example_items(&mut self, ui: &mut Ui, examples: &[Example]) {
        for &example in examples {
            let item = Control::new(example.title, Action::OpenExample(example));
            self.menu_item(
                ui,
                Control {
                    help: example.about,
                    ..item
                },
            );
        }
    }

    fn edit_menu(&mut self, ui: &mut Ui) {
        style_as_menu(ui);
        self.menu_items(ui, &[Command::Undo, Command::Redo]);
        ui.separator();
        self.menu_items(ui, &[Command::Copy]);
        ui.menu_button("Copy as", |ui| self.copy_forms(ui));
        self.menu_items(ui, &[Command::Paste, Command::Clear, Command::SetUpBoard]);
    }

    fn copy_forms(&mut self, ui: &mut Ui) {
        style_as_menu(ui);
        let commands: Vec<_> = CopyForm::iter().map(Command::CopyAs).collect();
        self.menu_items(ui, &commands);
        self.menu_items(ui, &[Command::CopyPicture]);
    }

    fn view_menu(&mut self, ui: &mut Ui) {
        style_as_menu(ui);
        self.menu_items(ui, &Tab::ALL.map(Tab::command));
        ui.separator();
        self.menu_items(
            ui,
            &[
                Command::ToggleInspector,
                Command::Lecture,
                Command::GoToStep,
            ],
        );
        ui.separator();
        self.with_settings(|_, settings| {
            ui.radio_value(&mut settings.theme, Theme::System, "Follow the system");
            ui.radio_value(&mut settings.theme, Theme::Light, "Light");
            ui.radio_value(&mut settings.theme, Theme::Dark, "Dark");
        });
        ui.separator();
        self.menu_items(
            ui,
            &[
                Command::LargerControls,
                Command::SmallerControls,
                Command::NormalSize,
            ],
        );
    }

    fn help_menu(&mut self, ui: &mut Ui) {
        style_as_menu(ui);
        self.menu_items(
            ui,
            &[
                Command::HowToPlay,
                Command::Rules,
                Command::Lessons,
                Command::Manual,
                Command::Keys,
                Command::Legend,
                Command::About,
            ],
        );
    }
}

pub fn style_as_menu(ui: &mut Ui) {
    ui.set_min_width(200.0);
    // A menu's widgets have no outline, so an empty tick box needs a firmer fill.
    ui.visuals_mut().widgets.inactive.bg_fill = ui.visuals().window_stroke.color;
    ui.spacing_mut().button_padding = vec2(8.0, 4.0);
    ui.spacing_mut().item_spacing.y = 2.0;
}
