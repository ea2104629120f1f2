//! The controls for the settings under More.

use egui::Ui;

use super::widgets::{choice, drop_down, list_box};
use crate::app::model::{SearchSetup, Settings, Tab};
use crate::board::Size;
use crate::generate::{Aim, Family};
use crate::logic::Technique;
use crate::text::and;

pub fn guard(ui: &mut Ui, settings: &mut Settings, tab: Tab) {
    let mut is_on = settings.rules(tab).guard;
    let switch = ui
        .checkbox(&mut is_on, "Guard: refuse wrong digits")
        .on_hover_text("In this tab, a digit goes in only if the board can still be solved");
    if switch.changed() {
        settings.set_guard(tab, is_on);
    }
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

pub fn size(ui: &mut Ui, size: &mut Size) {
    choice(ui, "Size", 92.0, size);
}

/// The size of new puzzles, and a list of rules to tick.
pub fn family(ui: &mut Ui, family: &mut Family) {
    let (mut size, mut rules) = (family.size(), Vec::from_iter(family.rules()));
    ui.horizontal(|ui| {
        self::size(ui, &mut size);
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

/// The technique that a new puzzle is to use. A board that `is_plain` has only the classic ones.
pub fn technique(ui: &mut Ui, technique: &mut Option<Technique>, is_plain: bool) {
    let offered = Aim::techniques().filter(|it| it.is_classic() || !is_plain);
    let options: Vec<_> = [None].into_iter().chain(offered.map(Some)).collect();
    *technique = technique.filter(|_| options.contains(technique));
    let label = |it: Option<Technique>| it.map_or("Any technique", Technique::name).into();
    drop_down(
        ui,
        "Technique",
        ui.available_width(),
        technique,
        &options,
        label,
    );
}

pub fn start(ui: &mut Ui, name: &str, setup: &mut SearchSetup) {
    let list = ui.add_enabled_ui(setup.algorithm.is_orientable(), |ui| {
        choice(ui, name, ui.available_width(), &mut setup.start)
    });
    list.inner
        .on_hover_text("A search tends to be shorter when it meets the clues early")
        .on_disabled_hover_text("This algorithm chooses its own cells");
}
