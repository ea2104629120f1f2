//! The implication graph in the window: its clause in words, and each node's reason.

use egui::accesskit::Role;
use egui::{RichText, ScrollArea, Sense, Ui, WidgetInfo, vec2};

use crate::app::model::Action;
use crate::app::view::View;
use crate::app::view::parts::canvas::{EguiCanvas, draw_rect, egui_rect};
use crate::app::view::parts::controls::Control;
use crate::app::view::parts::theme::palette;
use crate::draw::{DiagramPainter, GraphLayout};
use crate::search::{ImplicationGraph, Origin};
use crate::text::{capitalised, grouped};

/// The words over the graph only count further literals, which stand in the graph itself.
const MOST_LITERALS: usize = 6;

impl View<'_> {
    pub fn implications(&mut self, ui: &mut Ui, graph: &ImplicationGraph) {
        if graph.premises.is_empty() && graph.implied.is_empty() {
            self.remark(ui, "Each literal that is forced shows its causes here, and each conflict the clause that it teaches. D goes to the next conflict.");
            return;
        }
        let area = ScrollArea::vertical().auto_shrink(false);
        area.min_scrolled_height(0.0).show(ui, |ui| {
            self.clause(ui, graph);
            let width = ui.available_width() - 6.0;
            let layout = GraphLayout::new(graph, self.model.game().variant(), width.into());
            let (id, room) = ui.allocate_space(vec2(width, layout.size.height as f32));
            let corner = draw_rect(room).origin();
            let mut pointed = None;
            for (index, node) in layout.nodes.iter().enumerate() {
                let rect = egui_rect(node.rect + corner.to_vec2());
                let sense = Sense::focusable_noninteractive();
                let response = ui.interact(rect, id.with(index), sense);
                response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &node.words));
                if response.gained_focus() {
                    response.scroll_to_me(None);
                }
                if response.hovered() || response.has_focus() {
                    pointed = Some(index);
                }
                response.on_hover_text(&node.words);
            }
            let mut painter = DiagramPainter {
                canvas: &mut EguiCanvas(ui.painter()),
                colours: palette(ui.visuals()),
            };
            painter.graph(&layout, corner, pointed);
        });
    }

    /// What the graph is about. A clause that forces a literal leads back to its conflict.
    fn clause(&mut self, ui: &mut Ui, graph: &ImplicationGraph) {
        let variant = self.model.game().variant();
        let words = match (&graph.clause, graph.implied.first()) {
            (Some(clause), _) => {
                let name = capitalised(clause.origin.name(variant));
                format!("{name}: {}.", clause.in_words(MOST_LITERALS))
            }
            (None, Some(forced)) => {
                format!(
                    "At level {}, forced by {}.",
                    graph.level,
                    forced.by.name(variant)
                )
            }
            (None, None) => format!("A decision, which begins level {}.", graph.level),
        };
        ui.label(RichText::new(words).size(13.0));
        match (&graph.conflict, graph.clause.as_ref().map(|it| it.origin)) {
            (Some(conflict), _) => {
                let (from, to) = (graph.level, conflict.jump_to);
                self.remark(ui, &format!("The jump is from level {from} to level {to}."));
            }
            (None, Some(Origin::Learned { step, .. })) => {
                let label = format!("Go to its conflict, at step {}", grouped(step));
                self.inspector_button(ui, Control::new(label, Action::Seek(step)));
            }
            _ => {}
        }
    }
}
