//! A board as a table, for the pointer and for a screen reader.

use egui::accesskit::Role;
use egui::{Id, Response, Sense, Ui, UiBuilder, WidgetInfo};

use super::canvas::egui_rect;
use super::speech;
use crate::board::Cell;
use crate::draw::{Geometry, Scene};

/// Makes the rows and cells of the widget `board`, and gives the cells' responses. Each
/// cell's name starts with `prefix`.
pub fn cells(
    ui: &mut Ui,
    board: Id,
    prefix: &str,
    geometry: Geometry,
    scene: &Scene,
    sense: Sense,
) -> Vec<(Cell, Response)> {
    let side = scene.variant.size().get();
    let ctx = ui.ctx().clone();
    ctx.accesskit_node_builder(board, |node| {
        node.set_row_count(side);
        node.set_column_count(side);
    });
    let name = |cell: Cell| format!("{prefix}{cell}, {}", scene.describe(cell));
    let cursor = scene.selection.map(|selection| selection.cell);
    let all: Vec<Cell> = scene.variant.cells().iter().collect();
    let mut responses = Vec::with_capacity(all.len());
    for (index, cells) in all.chunks(side).enumerate() {
        let bounds = egui_rect(geometry.cell(cells[0])) | egui_rect(geometry.cell(cells[side - 1]));
        let builder = UiBuilder::new()
            .scope_id(board.with(("row", index)))
            .max_rect(bounds);
        let mut row = ui.new_child(
            builder
                .accessibility_parent(board)
                .accessibility_role(Role::Row),
        );
        row.expand_to_include_rect(bounds);
        for &cell in cells {
            let response = row.interact(egui_rect(geometry.cell(cell)), board.with(cell), sense);
            response.widget_info(|| WidgetInfo::labeled(Role::GridCell, true, name(cell)));
            let is_heard = ctx.accesskit_node_builder(response.id, |node| {
                node.set_row_index(cell.row());
                node.set_column_index(cell.column());
                node.set_value(scene.describe(cell));
                node.set_selected(cursor == Some(cell) || scene.also_selected.contains(cell));
            });
            // The cursor may have moved on from a cell that has just been filled.
            if is_heard.is_some() {
                speech::on_change(&ctx, response.id, &name(cell));
            }
            responses.push((cell, response));
        }
    }
    if let Some(cell) = cursor {
        speech::cursor_on(&ctx, board, board.with(cell), || name(cell));
    }
    responses
}
