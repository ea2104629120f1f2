//! The side panel in Solve.

use egui::{Button, Checkbox, RichText, ScrollArea, Ui, vec2};

use super::{View, options};

use super::widgets::drop_down;
use crate::app::commands::Command;
use crate::app::model::{Action, OWN_SOLVER, SearchSetup, Start};
use crate::search::{Algorithm, Orientation};
use crate::text::grouped;

impl View<'_> {
    pub fn solve_panel(&mut self, ui: &mut Ui) {
        let model = self.model;
        let setup = model.sources()[0].setup();
        self.algorithm(ui, setup);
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
        if model.is_reasoning() && model.widths().inspector.is_none() {
            self.deductions(ui, counters.steps);
            self.buttons(ui, &[Command::PreviousLine, Command::NextLine]);
            ui.separator();
        }
        if model.playback().is_some() {
            self.folded(ui, "Enter a clue", Self::pad);
        } else {
            self.caption(ui, "Enter a clue");
            self.pad(ui);
        }
        self.folded(ui, "Stop when…", Self::stops);
        self.folded(ui, "More", |view, ui| {
            view.with_settings(|view, settings| {
                options::heat_map(ui, settings);
                options::guard(ui, settings);
                view.caption(ui, "Start from");
                options::start(ui, "Start from", &mut settings.watched);
            });
        });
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
            self.act(Action::Watch(chosen));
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

        let has_corner = shown.is_some_and(Algorithm::is_orientable);
        self.with_settings(|_, settings| {
            let start = &mut settings.watched.start;
            let mut from_fullest = has_corner && *start == Start::FullestCorner;
            let tick = ui
                .add_enabled(
                    has_corner,
                    Checkbox::new(&mut from_fullest, "Start from the fullest corner"),
                )
                .on_hover_text("A search tends to be shorter when it meets the clues early")
                .on_disabled_hover_text(options::NO_CORNER);
            if tick.changed() {
                *start = if from_fullest {
                    Start::FullestCorner
                } else {
                    Start::From(Orientation::default())
                };
            }
        });
    }

    /// Every step of the algorithm that reasons, to click on.
    fn deductions(&mut self, ui: &mut Ui, current: u64) {
        const ROW: f32 = 24.0;
        const ROWS_SHOWN: f32 = 5.0;
        let path = self.model.path().found().map_or(&[][..], |path| path);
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
