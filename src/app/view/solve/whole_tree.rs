//! The entire tree of a small search in the window, where a click on a node goes to its step.

use egui::accesskit::Role;
use egui::{CursorIcon, ScrollArea, Sense, Ui, WidgetInfo, vec2};

use crate::app::model::{Action, Playback};
use crate::app::view::View;
use crate::app::view::parts::canvas::{EguiCanvas, draw_rect, egui_rect};
use crate::app::view::parts::theme::palette;
use crate::draw::{DiagramPainter, TreeLayout, Vec2};
use crate::search::{Origin, TreeNode, WholeTree};
use crate::text::{capitalised, grouped};
use crate::variant::Variant;

impl View<'_> {
    pub fn whole_tree(&mut self, ui: &mut Ui, playback: &Playback) {
        let words = match playback.whole_tree.found() {
            Some(Ok(tree)) => {
                let area = ScrollArea::both().auto_shrink(false).animated(false);
                let step = playback.snapshot().counters.steps;
                area.min_scrolled_height(0.0)
                    .show(ui, |ui| self.branches(ui, tree, step));
                return;
            }
            Some(Err(cause)) => format!("{}. Examples has a 4x4 for it.", capitalised(cause)),
            None => "Running the search to its end…".into(),
        };
        self.remark(ui, &words);
    }

    fn branches(&mut self, ui: &mut Ui, tree: &WholeTree, step: u64) {
        let layout = TreeLayout::new(tree);
        let size = vec2(layout.size.width as f32, layout.size.height as f32);
        let (id, room) = ui.allocate_space(size.max(vec2(ui.available_width() - 6.0, 0.0)));
        let margin = Vec2::new((room.width() - size.x).into(), 0.0) / 2.0;
        let corner = draw_rect(room).origin() + margin;
        let rect = |index: usize| egui_rect(layout.nodes[index] + corner.to_vec2());
        let mut painter = DiagramPainter {
            canvas: &mut EguiCanvas(ui.painter()),
            colours: palette(ui.visuals()),
        };
        painter.whole_tree(&layout, corner, step);

        let variant = self.model.game().variant();
        for (index, node) in tree.nodes.iter().enumerate() {
            let response = ui.interact(rect(index), id.with(index), Sense::click());
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, spoken(node, variant)));
            if response.gained_focus() {
                response.scroll_to_me(None);
            }
            if response.clicked() {
                self.act(Action::Seek(node.step));
            }
            let response = response.on_hover_cursor(CursorIcon::PointingHand);
            response.on_hover_ui(|ui| {
                ui.label(spoken(node, variant));
            });
        }
        // It follows the run, but between steps it stays where the user scrolls it.
        if ui.data(|data| data.get_temp(id)) != Some(step) {
            ui.data_mut(|data| data.insert_temp(id, step));
            if let Some(latest) = layout.latest(step) {
                ui.scroll_to_rect(rect(latest).expand(30.0), None);
            }
        }
    }
}

/// "Step 3: 2 in row 1, column 4, taken back at step 6".
fn spoken(node: &TreeNode, variant: &Variant) -> String {
    let what = match (node.placement, node.taken_back_at) {
        (Ok(placement), None) => placement.to_string(),
        (Ok(placement), Some(step)) => format!("{placement}, taken back at step {}", grouped(step)),
        (Err(subject), _) => Origin::Puzzle(subject).failure(variant),
    };
    format!("Step {}: {what}", grouped(node.step))
}
