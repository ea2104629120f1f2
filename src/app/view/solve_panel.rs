//! The side panel in Solve.

use egui::{Button, Checkbox, RichText, ScrollArea, Ui, vec2};

use super::{View, options};
use crate::app::commands::Command;
use crate::app::model::{Action, SearchSetup, Start};
use crate::search::Orientation;
use crate::text::grouped;

impl View<'_> {
    pub fn solve_panel(&mut self, ui: &mut Ui) {
        let model = self.model;
        self.with_settings(|view, settings| view.algorithm(ui, &mut settings.watched));
        self.transport(ui);
        ui.separator();

        let counters = model
            .playback()
            .map(|playback| playback.snapshot().counters)
            .unwrap_or_default();
        let empty_cells = 81 - model.analysis.clues.filled().len();
        let figures = [
            ("Placements", grouped(counters.placements)),
            ("Backtracks", grouped(counters.backtracks)),
            ("Depth", format!("{} / {empty_cells}", counters.depth())),
        ];
        self.figures(ui, &figures);
        ui.separator();
        if model.settings.watched.algorithm.reasons() && !model.analysis.path().is_empty() {
            self.deductions(ui, counters.steps);
            ui.separator();
        }
        self.caption(ui, "Enter a clue");
        self.pad(ui);

        self.folded(ui, "More", |view, ui| {
            view.buttons(ui, &[Command::PreviousDeadEnd, Command::NextDeadEnd]);
            view.with_settings(|view, settings| {
                options::heat_map(ui, settings);
                options::guard(ui, settings);
                view.caption(ui, "Start from");
                options::start(ui, "Start from", &mut settings.watched);
            });
        });
    }

    fn algorithm(&self, ui: &mut Ui, setup: &mut SearchSetup) {
        options::algorithm(ui, "Algorithm", ui.available_width(), setup);
        // Every description gets the same room, so that the buttons below stay put.
        ui.allocate_ui(vec2(ui.available_width(), 32.0), |ui| {
            ui.set_min_height(32.0);
            self.remark(ui, setup.algorithm.description());
        });

        let has_corner = setup.algorithm.is_orientable();
        let mut from_fullest = has_corner && setup.start == Start::FullestCorner;
        let tick = ui
            .add_enabled(
                has_corner,
                Checkbox::new(&mut from_fullest, "Start from the fullest corner"),
            )
            .on_hover_text("A search tends to be shorter when it meets the clues early")
            .on_disabled_hover_text(options::NO_CORNER);
        if tick.changed() {
            setup.start = if from_fullest {
                Start::FullestCorner
            } else {
                Start::From(Orientation::default())
            };
        }
    }

    /// Every step of the algorithm that reasons, to click on.
    fn deductions(&mut self, ui: &mut Ui, current: u64) {
        const ROW: f32 = 24.0;
        const ROWS_SHOWN: f32 = 5.0;
        let path = self.model.analysis.path();
        self.caption(ui, "Steps");
        let mut area = ScrollArea::vertical()
            .id_salt("steps")
            .max_height(ROWS_SHOWN * ROW)
            .min_scrolled_height(ROWS_SHOWN * ROW)
            .auto_shrink([false, true]);

        // The list follows the run, but between steps it stays where the user scrolls it.
        let id = ui.scope_id().with("followed");
        if ui.data(|data| data.get_temp(id)) != Some(current) {
            ui.data_mut(|data| data.insert_temp(id, current));
            let last_top = (path.len() as f32 - ROWS_SHOWN).max(0.0);
            let top = (current as f32 - (ROWS_SHOWN / 2.0).ceil()).clamp(0.0, last_top);
            area = area.vertical_scroll_offset(top * ROW);
        }
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.spacing_mut().button_padding = vec2(6.0, 2.0);
            area.show_rows(ui, ROW, path.len(), |ui, rows| {
                for (number, step) in (1..).zip(path).skip(rows.start).take(rows.len()) {
                    let text = format!("{number}. {}: {}", step.technique, step.summary());
                    let row = Button::selectable(number == current, RichText::new(text).size(13.0))
                        .right_text("")
                        .truncate();
                    if ui.add_sized([ui.available_width(), ROW], row).clicked() {
                        self.act(Action::Seek(number));
                    }
                }
            });
        });
    }
}
