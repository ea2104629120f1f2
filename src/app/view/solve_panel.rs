use egui::{Button, Checkbox, RichText, ScrollArea, Ui};

use super::widgets::choice;
use super::{View, commands, menu};
use crate::app::model::{Action, Entrant, Start, Transport};
use crate::search::Orientation;
use crate::text::grouped;

impl View<'_> {
    pub fn solve_panel(&mut self, ui: &mut Ui) {
        let model = self.model;
        self.with_settings(|view, settings| view.algorithm(ui, &mut settings.watched));
        self.transport(ui);
        ui.separator();

        let counters = model
            .watch()
            .map(|watch| watch.snapshot().counters)
            .unwrap_or_default();
        let depth = format!(
            "{} / {}",
            counters.depth(),
            81 - model.analysis.clues.filled().len()
        );
        self.figures(
            ui,
            [
                ("Placements", grouped(counters.placements)),
                ("Backtracks", grouped(counters.backtracks)),
                ("Depth", depth),
            ],
        );
        ui.separator();
        if model.settings.watched.algorithm.reasons() && !model.analysis.path.is_empty() {
            self.steps(ui, counters.steps);
            ui.separator();
        }
        self.caption(ui, "Enter a clue");
        self.pad(ui);

        self.more(ui, |view, ui| {
            view.buttons(ui, commands::transports(model).dead_ends);
            view.with_settings(|view, settings| {
                heat_box(ui, &mut settings.heat_map);
                menu::guard_box(ui, settings);
                view.caption(ui, "Start from");
                start_choice(ui, "Start from", &mut settings.watched);
            });
        });
    }

    fn algorithm(&self, ui: &mut Ui, entrant: &mut Entrant) {
        algorithm_choice(ui, "Algorithm", ui.available_width(), entrant);
        // Every description gets the same room, so that the buttons below stay put.
        ui.allocate_ui(egui::vec2(ui.available_width(), 32.0), |ui| {
            ui.set_min_height(32.0);
            self.note(ui, entrant.algorithm.description());
        });
        let mut fullest =
            entrant.start == Start::FullestCorner && entrant.algorithm.is_orientable();
        let tick = ui.add_enabled(
            entrant.algorithm.is_orientable(),
            Checkbox::new(&mut fullest, "Start from the fullest corner"),
        );
        let tick = tick
            .on_hover_text("A search tends to be shorter when it meets the clues early")
            .on_disabled_hover_text(NO_CORNER);
        if tick.changed() {
            entrant.start = if fullest {
                Start::FullestCorner
            } else {
                Start::From(Orientation::default())
            };
        }
    }

    /// The whole path of the algorithm that reasons, to click on.
    fn steps(&mut self, ui: &mut Ui, current: u64) {
        const ROW: f32 = 24.0;
        let path = &self.model.analysis.path;
        self.caption(ui, "Steps");
        let mut area = ScrollArea::vertical()
            .id_salt("steps")
            .max_height(5.0 * ROW)
            .min_scrolled_height(5.0 * ROW)
            .auto_shrink([false, true]);
        if ui.data_mut(|data| {
            std::mem::replace(
                data.get_temp_mut_or_default::<u64>(ui.scope_id().with("followed")),
                current,
            )
        }) != current
        {
            area = area.vertical_scroll_offset(
                (current as f32 - 3.0).clamp(0.0, (path.len() as f32 - 5.0).max(0.0)) * ROW,
            );
        }
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.spacing_mut().button_padding = egui::vec2(6.0, 2.0);
            area.show_rows(ui, ROW, path.len(), |ui, rows| {
                for (number, step) in (1..).zip(path).skip(rows.start).take(rows.len()) {
                    let text =
                        RichText::new(format!("{number}. {}: {}", step.technique, step.summary()))
                            .size(13.0);
                    let row = Button::selectable(number == current, text)
                        .right_text("")
                        .truncate();
                    if ui.add_sized([ui.available_width(), ROW], row).clicked() {
                        self.act(Action::Transport(Transport::Seek(number)));
                    }
                }
            });
        });
    }
}

const NO_CORNER: &str = "This algorithm chooses its own cells";

/// Another algorithm comes with its own usual corner.
pub fn algorithm_choice(ui: &mut Ui, name: &str, width: f32, entrant: &mut Entrant) {
    let mut algorithm = entrant.algorithm;
    choice(ui, name, width, &mut algorithm);
    if algorithm != entrant.algorithm {
        *entrant = algorithm.into();
    }
}

pub fn start_choice(ui: &mut Ui, name: &str, entrant: &mut Entrant) {
    let list = ui.add_enabled_ui(entrant.algorithm.is_orientable(), |ui| {
        choice(ui, name, ui.available_width(), &mut entrant.start)
    });
    list.inner.on_disabled_hover_text(NO_CORNER);
}

pub fn heat_box(ui: &mut Ui, on: &mut bool) {
    ui.checkbox(on, "Heat map")
        .on_hover_text("Colour each cell by how often it has been rewritten");
}
