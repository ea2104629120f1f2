//! The search tree. It is the stack: one row a level, with its options failed, in hand and untried.

use egui::accesskit::Role;
use egui::{
    Align, Align2, Color32, Pos2, Rect, ScrollArea, Sense, Shape, Stroke, StrokeKind, Ui,
    WidgetInfo, pos2, vec2,
};

use super::View;
use super::theme::{bold, medium, regular};
use crate::app::model::Action;
use crate::draw::TreeRow;
use crate::search::{Branch, BranchState, Snapshot, Subject};
use crate::text::{compact, counted, grouped};

const ROW: f32 = 28.0;
/// What a row adds for the costs that stand under its failed options.
const COSTS: f32 = 10.0;
const LABEL: f32 = 52.0;
const RADIUS: f32 = 9.0;
const WIDEST_PITCH: f32 = 48.0;

/// One row, and where it is drawn.
struct Level<'a> {
    row: TreeRow<'a>,
    rect: Rect,
}

impl Level<'_> {
    fn pitch(&self) -> f32 {
        ((self.rect.width() - LABEL - 8.0) / self.row.nodes().max(1) as f32).min(WIDEST_PITCH)
    }

    fn node(&self, index: usize) -> Pos2 {
        let first = self.rect.left() + LABEL + (self.pitch() / 2.0).min(18.0);
        pos2(
            first + self.pitch() * index as f32,
            self.rect.top() + ROW - RADIUS - 1.0,
        )
    }
}

impl View<'_> {
    pub fn tree(&mut self, ui: &mut Ui) {
        let snapshot = self.model.playback().map(|playback| playback.snapshot());
        let Some(snapshot) = snapshot.filter(|it| !it.stack.is_empty() || it.dead_end.is_some())
        else {
            self.remark(ui, "Each digit that the search writes adds a row here, with the options that it had. Press Solve or Step.");
            return;
        };
        ScrollArea::vertical()
            .auto_shrink(false)
            .min_scrolled_height(0.0)
            .animated(false)
            .show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                let wrong = self
                    .model
                    .layout
                    .shows_waste
                    .then(|| snapshot.first_wrong_row())
                    .flatten();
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
        let mut above: Option<Level> = None;
        for (depth, row) in TreeRow::all_of(snapshot).enumerate() {
            let height = if row.has_costs() { ROW + COSTS } else { ROW };
            let (_, rect) = ui.allocate_space(vec2(ui.available_width() - 6.0, height));
            let level = Level { row, rect };
            if ui.is_rect_visible(rect.expand(ROW)) {
                self.mark_waste(ui, rect, depth, wrong);
                self.edges(ui, above.as_ref(), &level);
                self.level_name(ui, &level);
            }
            self.nodes(ui, depth, &level);
            above = Some(level);
            rows.push(rect);
        }
        ui.add_space(6.0);
        rows
    }

    /// Shades the first wrong digit's row, and rules a bar beside all that is wasted under it.
    fn mark_waste(&self, ui: &Ui, rect: Rect, depth: usize, wrong: Option<usize>) {
        let rect = rect.translate(vec2(0.0, 4.0));
        if wrong == Some(depth) {
            ui.painter()
                .rect_filled(rect, 4, self.colours.warning_ground);
        }
        if wrong.is_some_and(|wrong| depth >= wrong) {
            ui.painter().vline(
                rect.right() - 2.0,
                rect.y_range(),
                (3.0, self.colours.warning),
            );
        }
    }

    /// The lines from the option in hand one level up to each of this level's options.
    fn edges(&self, ui: &Ui, above: Option<&Level>, level: &Level) {
        let Some(above) = above else { return };
        let Some(parent) = above.row.active() else {
            return;
        };
        let has_failed = above.row.options.in_hand().is_none();
        let from = above.node(parent)
            + vec2(
                0.0,
                if has_failed {
                    RADIUS + COSTS + 1.0
                } else {
                    RADIUS
                },
            );
        let bus = level.rect.top() + 4.0;
        let edge = |index: usize, stroke: Stroke| {
            let to = level.node(index) - vec2(0.0, RADIUS);
            ui.painter().add(Shape::line(
                vec![from, pos2(from.x, bus), pos2(to.x, bus), to],
                stroke,
            ));
        };
        for index in 0..level.row.nodes() {
            edge(index, Stroke::new(1.0, self.colours.line));
        }
        if let Some(index) = level.row.active() {
            let colour = if level.row.options.in_hand().is_some() {
                self.colours.good
            } else {
                self.colours.bad
            };
            edge(index, Stroke::new(1.5, colour));
        }
    }

    fn level_name(&self, ui: &Ui, level: &Level) {
        let colours = &self.colours;
        let colour = if level.row.dead_end.is_some() {
            colours.bad
        } else {
            colours.faint_ink
        };
        let place = pos2(level.rect.left(), level.node(0).y);
        let (name, size) = match level.row.options.subject {
            Subject::Cell(cell) => (cell.name(), 12.0),
            Subject::House(house, digit) => (
                format!("{digit} in\n{} {}", house.kind(), house.number()),
                10.0,
            ),
        };
        ui.painter()
            .text(place, Align2::LEFT_CENTER, name, regular(size), colour);

        let Some(remark) = level.row.remark() else {
            return;
        };
        let after = level.node(level.row.nodes().max(1) - 1) + vec2(22.0, 0.0);
        if after.x + 56.0 < level.rect.right() {
            ui.painter()
                .text(after, Align2::LEFT_CENTER, remark, regular(11.0), colour);
        }
    }

    fn nodes(&mut self, ui: &Ui, depth: usize, level: &Level) {
        let id = ui.scope_id().with(depth);
        let line = ui.interact(level.rect, id, Sense::hover());
        line.widget_info(|| WidgetInfo::labeled(Role::Row, true, spoken(depth, level)));
        for (index, branch) in level.row.options.branches.iter().enumerate() {
            let name = level.row.options.option_name(branch);
            let width = if name.len() > 1 {
                level.pitch().min(36.0) - 2.0
            } else {
                2.0 * RADIUS
            };
            let rect = Rect::from_center_size(level.node(index), vec2(width, 2.0 * RADIUS));
            if ui.is_rect_visible(rect.expand(COSTS)) {
                self.node(ui, rect, &name, branch, level);
            }
            if let BranchState::Failed { placed_at, steps } = branch.state {
                let help = || {
                    format!(
                        "Replay the {}, which failed after {}",
                        branch.candidate,
                        counted(steps, "step")
                    )
                };
                let response = ui.interact(rect.expand(3.0), id.with(index), Sense::click());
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
        if level.row.dead_end.is_some() {
            self.dead_end_node(ui, level.node(level.row.nodes() - 1));
        }
    }

    /// A choice is a disc, and a forced digit is an outlined square, as it has no siblings.
    fn node(&self, ui: &Ui, rect: Rect, name: &str, branch: &Branch, level: &Level) {
        let colours = &self.colours;
        let is_forced = level.row.options.is_forced();
        let (fill, edge, ink) = match branch.state {
            BranchState::InHand { .. } if is_forced => {
                (colours.good_ground, colours.good, colours.good)
            }
            BranchState::InHand { .. } => (colours.good, Color32::TRANSPARENT, colours.surface),
            BranchState::Failed { .. } => (colours.bad_ground, Color32::TRANSPARENT, colours.bad),
            BranchState::Untried => (
                colours.surface,
                colours.faint_ink.gamma_multiply(0.6),
                colours.faint_ink,
            ),
        };
        let painter = ui.painter();
        painter.rect(
            rect,
            if is_forced { 3.0 } else { RADIUS },
            fill,
            (1.0, edge),
            StrokeKind::Inside,
        );
        let size = if name.len() > 1 { 11.0 } else { 12.0 };
        let font = if branch.state == BranchState::Untried {
            regular(size)
        } else {
            bold(size)
        };
        painter.text(rect.center(), Align2::CENTER_CENTER, name, font, ink);
        if let BranchState::Failed { steps, .. } = branch.state {
            let arm = vec2(rect.width() / 2.0 - 2.0, 2.0 - RADIUS);
            painter.line_segment(
                [rect.center() - arm, rect.center() + arm],
                (1.0, colours.bad.gamma_multiply(0.6)),
            );
            let cost = match (level.pitch() >= 44.0, steps) {
                (true, ..100) => counted(steps, "step"),
                (true, ..1_000_000) => grouped(steps),
                _ => compact(steps),
            };
            painter.text(
                rect.center_bottom(),
                Align2::CENTER_TOP,
                cost,
                medium(10.0),
                colours.bad,
            );
        }
    }

    fn dead_end_node(&self, ui: &Ui, centre: Pos2) {
        let colours = &self.colours;
        let rect = Rect::from_center_size(centre, egui::Vec2::splat(2.0 * RADIUS));
        ui.painter().rect(
            rect,
            4,
            colours.bad_ground,
            (1.5, colours.bad),
            StrokeKind::Inside,
        );
        for arm in [vec2(3.5, 3.5), vec2(3.5, -3.5)] {
            ui.painter()
                .line_segment([centre - arm, centre + arm], (1.5, colours.bad));
        }
    }
}

/// "Depth 3, row 1, column 4: 2 failed after 12 steps, 4 in hand, 7 untried".
fn spoken(depth: usize, level: &Level) -> String {
    let row = level.row.options;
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
    if level.row.dead_end.is_some() {
        parts.extend(level.row.remark().map(String::from));
    }
    format!("Depth {}, {}: {}", depth + 1, row.subject, parts.join(", "))
}
