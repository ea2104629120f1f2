//! The side panel in Compare.

use egui::{Ui, vec2};

use crate::app::commands::Command;
use crate::app::model::{Action, OWN_SOLVER, SearchSetup, Settings};
use crate::app::view::View;
use crate::app::view::parts::options;
use crate::app::view::parts::widgets::{choice, name_for_screen_reader};
use crate::app::view::solve::switches::switches;

impl View<'_> {
    pub fn race_panel(&mut self, ui: &mut Ui) {
        self.transport(ui);
        ui.separator();

        self.caption(ui, "Racers");
        let mut places = Settings::MOST_RACERS;
        if let Some(open) = self.model.trace() {
            places -= usize::from(open.is_racing);
            let mut is_racing = open.is_racing;
            if ui
                .checkbox(&mut is_racing, OWN_SOLVER)
                .on_hover_text(&open.name)
                .changed()
            {
                self.act(Action::ToggleTraceInRace);
            }
        }
        self.with_settings(|view, settings| {
            for (index, racer) in settings.racers.iter_mut().enumerate().take(places) {
                ui.horizontal(|ui| view.racer(ui, index, racer));
            }
        });
        self.buttons(ui, &[Command::AddRacer]);
        self.buttons(ui, &[Command::ManyPuzzles]);
        self.folded(ui, "Switches", |view, ui| {
            view.with_settings(|view, settings| view.racers_switches(ui, settings));
        });
        self.folded(ui, "More", |view, ui| {
            view.with_settings(|view, settings| view.race_options(ui, settings));
        });
        self.time_left(ui);
    }

    fn racer(&mut self, ui: &mut Ui, index: usize, racer: &mut SearchSetup) {
        let number = index + 1;
        choice(
            ui,
            &format!("Racer {number}"),
            ui.available_width() - 40.0,
            &mut racer.algorithm,
        );
        let remove = self.button(ui, Command::RemoveRacer(index), vec2(32.0, 31.0));
        name_for_screen_reader(ui, remove.id, &format!("Remove racer {number}"));
    }

    fn racers_switches(&self, ui: &mut Ui, settings: &mut Settings) {
        for (number, racer) in (1..).zip(&mut settings.racers) {
            let name = format!("Racer {number}");
            if racer.algorithm.switches().is_some() {
                self.caption(ui, &name);
                switches(ui, &name, &mut racer.algorithm);
            } else {
                self.remark(
                    ui,
                    &format!("{name}, {}, has no switches.", racer.algorithm.title()),
                );
            }
        }
    }

    fn race_options(&self, ui: &mut Ui, settings: &mut Settings) {
        options::heat_map(ui, settings);
        for (number, racer) in (1..).zip(&mut settings.racers) {
            if racer.algorithm.is_orientable() {
                let title = racer.algorithm.title();
                self.caption(ui, &format!("Racer {number}, {title}, starts from"));
                options::start(ui, &format!("Start of racer {number}"), racer);
            }
        }
    }
}
