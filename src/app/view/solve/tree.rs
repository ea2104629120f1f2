//! The search tree in the window: scrolling, replays, and what a screen reader hears.

use egui::accesskit::Role;
use egui::{Align, Rect, ScrollArea, Sense, Ui, WidgetInfo, vec2};

use crate::app::model::Action;
use crate::app::view::View;
use crate::app::view::parts::canvas::{EguiCanvas, draw_rect, egui_rect};
use crate::app::view::parts::theme::palette;
use crate::draw::{PlacedRow, TreePainter, TreeRow};
use crate::search::{Branch, BranchState, Snapshot};
use crate::text::counted;
use crate::variant::Variant;

impl View<'_> {
    pub fn tree(&mut self, ui: &mut Ui) {
        let snapshot = self.model.playback().map(|playback| playback.snapshot());
        let Some(snapshot) = snapshot.filter(|it| !it.stack.is_empty() || it.dead_end.is_some())
        else {
            self.remark(
                ui,
                "Each digit that the search writes adds a row here, with the options that it had.",
            );
            return;
        };
        ScrollArea::vertical()
            .auto_shrink(false)
            .min_scrolled_height(0.0)
            .animated(false)
            .show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                let shows_waste = self.model.puzzle.runs.shows_waste;
                let playback = self.model.playback().filter(|_| shows_waste);
                let wrong = playback.and_then(|playback| playback.first_wrong_row());
                let rows = self.levels(ui, snapshot, wrong);
                // The tree follows the run, but between steps it stays where the user scrolls it.
                let id = ui.scope_id().with("followed");
                let state = (snapshot.counters.steps, ui.clip_rect().height() as u32);
                let before: Option<(u64, u32)> = ui.data(|data| data.get_temp(id));
                if before == Some(state) {
                    return;
                }
                ui.data_mut(|data| data.insert_temp(id, state));
                let has_stepped = before.is_some_and(|(steps, _)| steps != state.0);
                match wrong {
                    Some(wrong) if !has_stepped => {
                        ui.scroll_to_rect(rows[wrong].expand(6.0), Some(Align::TOP))
                    }
                    _ => ui.scroll_to_rect(rows[rows.len() - 1].expand(6.0), Some(Align::BOTTOM)),
                }
            });
    }

    /// Draws every level, and returns their places.
    fn levels(&mut self, ui: &mut Ui, snapshot: &Snapshot, wrong: Option<usize>) -> Vec<Rect> {
        let mut rows = Vec::new();
        let mut above = None;
        for (depth, row) in TreeRow::all_of(snapshot).enumerate() {
            let size = vec2(ui.available_width() - 6.0, row.height() as f32);
            let (_, rect) = ui.allocate_space(size);
            let placed = PlacedRow {
                row,
                rect: draw_rect(rect),
            };
            if ui.is_rect_visible(rect.expand(size.y)) {
                let mut painter = TreePainter {
                    canvas: &mut EguiCanvas(ui.painter()),
                    colours: palette(ui.visuals()),
                };
                if wrong.is_some_and(|wrong| depth >= wrong) {
                    painter.waste(&placed, wrong == Some(depth));
                }
                if let Some(above) = &above {
                    painter.edges(above, &placed);
                }
                painter.row(&placed);
            }
            self.row_widgets(ui, depth, &placed);
            above = Some(placed);
            rows.push(rect);
        }
        ui.add_space(6.0);
        rows
    }

    /// Names a row for a screen reader, and makes each failed option a button that replays it.
    fn row_widgets(&mut self, ui: &Ui, depth: usize, placed: &PlacedRow) {
        let id = ui.scope_id().with(depth);
        let line = ui.interact(egui_rect(placed.rect), id, Sense::hover());
        let variant = self.model.game().variant();
        line.widget_info(|| {
            WidgetInfo::labeled(Role::Row, true, spoken(depth, placed.row, variant))
        });
        for (index, branch) in placed.row.options.branches.iter().enumerate() {
            if let BranchState::Failed { placed_at, steps } = branch.state {
                let help = || {
                    format!(
                        "Replay the {}, which failed after {}",
                        branch.candidate,
                        counted(steps, "step")
                    )
                };
                let node = egui_rect(placed.node(index));
                let response = ui.interact(node.expand(3.0), id.with(index), Sense::click());
                response.widget_info(|| WidgetInfo::labeled(Role::Button, true, help()));
                if response.gained_focus() {
                    response.scroll_to_me(None);
                }
                if response.clicked() {
                    self.act(Action::Replay(placed_at..placed_at + steps));
                }
                response
                    .on_hover_cursor(egui::CursorIcon::PointingHand)
                    .on_hover_ui(|ui| {
                        ui.label(help());
                    });
            }
        }
    }
}

/// "Depth 3, row 1, column 4: 2 failed after 12 steps, 4 in hand, 7 untried".
fn spoken(depth: usize, level: TreeRow, variant: &Variant) -> String {
    let row = level.options;
    let option = |branch: &Branch| {
        let name = row.option_name(branch);
        match branch.state {
            BranchState::Failed { steps, .. } => {
                format!("{name} failed after {}", counted(steps, "step"))
            }
            BranchState::InHand { .. } if row.is_forced() => format!("{name} forced"),
            BranchState::InHand { .. } => format!("{name} in hand"),
            BranchState::Untried => format!("{name} untried"),
        }
    };
    let mut parts: Vec<String> = row.branches.iter().map(option).collect();
    if level.dead_end.is_some() || level.jump.is_some() {
        parts.extend(level.remark().map(String::from));
    }
    format!(
        "Depth {}, {}: {}",
        depth + 1,
        row.subject.name(variant),
        parts.join(", ")
    )
}
