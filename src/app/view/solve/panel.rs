//! The side panel in Solve.

use egui::{Ui, vec2};

use super::switches::switches;
use crate::app::commands::Command;
use crate::app::model::{Action, OWN_SOLVER, SearchSetup, Tab};
use crate::app::view::View;
use crate::app::view::parts::options;
use crate::app::view::parts::widgets::drop_down;
use crate::search::Algorithm;
use crate::text::grouped;

impl View<'_> {
    pub fn solve_panel(&mut self, ui: &mut Ui) {
        let model = self.model;
        let setup = model.sources()[0].setup();
        self.algorithm(ui, setup);
        if setup.is_some_and(|setup| setup.algorithm.switches().is_some()) {
            // The corner stays, so that a switch is all that two runs differ by.
            self.folded(ui, "Switches", |view, ui| {
                view.with_settings(|_, settings| switches(ui, "", &mut settings.watched.algorithm));
            });
        }
        self.transport(ui);
        ui.separator();

        let counters = model
            .playback()
            .map(|playback| playback.snapshot().counters)
            .unwrap_or_default();
        let empty_cells = model.clues().open().len();
        let conflicts = model.playback().and_then(|it| it.snapshot().conflicts);
        let is_local = setup.is_some_and(|setup| setup.algorithm.is_local());
        let progress = match is_local || conflicts.is_some() {
            true => ("Conflicts", grouped(conflicts.unwrap_or(0).into())),
            false => ("Depth", format!("{} / {empty_cells}", counters.depth())),
        };
        let figures = [
            ("Placements", grouped(counters.placements)),
            ("Backtracks", grouped(counters.backtracks)),
            progress,
        ];
        self.figures(ui, &figures);
        ui.separator();
        if model.is_reasoning() && model.widths().inspector.is_none() {
            self.buttons(ui, &[Command::PreviousLine, Command::NextLine]);
            ui.separator();
        }
        if model.playback().is_some() {
            self.folded(ui, "Enter a clue", Self::pad);
        } else {
            self.caption(ui, "Enter a clue");
            self.pad(ui);
        }
        self.folded(ui, "More", |view, ui| {
            view.with_settings(|view, settings| {
                if setup.is_some() {
                    view.caption(ui, "Start from");
                    options::start(ui, "Start from", &mut settings.watched);
                }
                options::heat_map(ui, settings);
                options::guard(ui, settings, Tab::Solve);
            });
            view.caption(ui, "Stop when…");
            view.stops(ui);
        });
        self.time_left(ui);
    }

    /// `watched` is none while Solve shows the user's own solver.
    fn algorithm(&mut self, ui: &mut Ui, watched: Option<SearchSetup>) {
        let shown = watched.map(|setup| setup.algorithm);
        let mut options: Vec<_> = Algorithm::ALL.iter().copied().map(Some).collect();
        if self.model.trace().is_some() {
            options.push(None);
        }
        let mut chosen = shown;
        let title = |option: Option<Algorithm>| option.map_or(OWN_SOLVER, Algorithm::title).into();
        drop_down(
            ui,
            "Algorithm",
            ui.available_width(),
            &mut chosen,
            &options,
            title,
        );
        if chosen != shown {
            self.act(Action::ChooseAlgorithm(chosen));
        }
        // Every description gets the same room, so that the buttons below stay put.
        ui.allocate_ui(vec2(ui.available_width(), 32.0), |ui| {
            ui.set_min_height(32.0);
            self.remark(
                ui,
                shown.map_or(
                    "The steps that your own program wrote down.",
                    Algorithm::description,
                ),
            );
        });
    }
}
