//! The controls for the settings under More.

use egui::Ui;

use super::widgets::choice;
use crate::app::model::{SearchSetup, Settings};

pub fn guard(ui: &mut Ui, settings: &mut Settings) {
    ui.checkbox(&mut settings.guard, "Guard: refuse wrong digits")
        .on_hover_text("A digit goes in only if the board can still be solved");
}

pub fn tidy_notes(ui: &mut Ui, settings: &mut Settings) {
    ui.checkbox(&mut settings.tidy_notes, "Tidy notes")
        .on_hover_text("Entering a digit removes it from the notes in its row, column and box");
}

pub fn clock(ui: &mut Ui, settings: &mut Settings) {
    ui.checkbox(&mut settings.clock, "Show the clock")
        .on_hover_text("A hidden clock still runs, and a win says the time");
}

pub fn heat_map(ui: &mut Ui, settings: &mut Settings) {
    ui.checkbox(&mut settings.heat_map, "Heat map")
        .on_hover_text("Colour each cell by how often it has been rewritten");
}

pub fn start(ui: &mut Ui, name: &str, setup: &mut SearchSetup) {
    let list = ui.add_enabled_ui(setup.algorithm.is_orientable(), |ui| {
        choice(ui, name, ui.available_width(), &mut setup.start)
    });
    list.inner
        .on_hover_text("A search tends to be shorter when it meets the clues early")
        .on_disabled_hover_text("This algorithm chooses its own cells");
}
