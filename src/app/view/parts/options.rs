//! The controls for the settings under More.

use egui::Ui;

use super::widgets::{choice, list_box};
use crate::app::model::{SearchSetup, Settings};
use crate::generate::Family;
use crate::text::and;

pub fn guard(ui: &mut Ui, settings: &mut Settings) {
    ui.checkbox(&mut settings.guard, "Guard: refuse wrong digits")
        .on_hover_text("A digit goes in only if the board can still be solved");
}

pub fn tidy_notes(ui: &mut Ui, settings: &mut Settings) {
    ui.checkbox(&mut settings.tidy_notes, "Tidy notes")
        .on_hover_text(
            "Entering a digit removes it from the notes of the cells that cannot hold it too",
        );
}

pub fn clock(ui: &mut Ui, settings: &mut Settings) {
    ui.checkbox(&mut settings.clock, "Show the clock")
        .on_hover_text("A hidden clock still runs, and a win says the time");
}

pub fn heat_map(ui: &mut Ui, settings: &mut Settings) {
    ui.checkbox(&mut settings.heat_map, "Heat map")
        .on_hover_text("Colour each cell by how often it has been rewritten");
}

/// The size of new puzzles, and a list of rules to tick.
pub fn family(ui: &mut Ui, family: &mut Family) {
    let (mut size, mut rules) = (family.size(), Vec::from_iter(family.rules()));
    ui.horizontal(|ui| {
        choice(ui, "Size", 84.0, &mut size);
        let ticked = rules.iter().map(|rule| rule.label());
        let shown = if rules.is_empty() {
            "No further rule".into()
        } else {
            and(ticked)
        };
        list_box(
            ui,
            "Further rules",
            ui.available_width(),
            shown,
            true,
            |ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                for &rule in Family::RULES {
                    let mut is_on = rules.contains(&rule);
                    if ui.checkbox(&mut is_on, rule.label()).changed() {
                        rules.retain(|&other| other != rule);
                        rules.extend(is_on.then_some(rule));
                    }
                }
            },
        );
    });
    *family = Family::new(size, rules);
}

pub fn start(ui: &mut Ui, name: &str, setup: &mut SearchSetup) {
    let list = ui.add_enabled_ui(setup.algorithm.is_orientable(), |ui| {
        choice(ui, name, ui.available_width(), &mut setup.start)
    });
    list.inner
        .on_hover_text("A search tends to be shorter when it meets the clues early")
        .on_disabled_hover_text("This algorithm chooses its own cells");
}
