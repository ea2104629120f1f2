//! Help's legend of the marks.

use egui::{RichText, Ui, vec2};

use crate::app::view::View;
use crate::app::view::parts::canvas::{EguiCanvas, fit_board};
use crate::app::view::parts::modal;
use crate::app::view::parts::theme::{self, medium};
use crate::app::view::parts::widgets::scrolling_page;
use crate::draw::{Mark, Painter, legend};
use crate::variant::Variant;

const CELL: f32 = 44.0;
/// Room for the frame and the start arrow, above and to the left of a sample.
const MARGIN: f32 = 12.0;

impl View<'_> {
    pub fn legend(&mut self, ui: &mut Ui) {
        modal::heading(ui, "Legend");
        scrolling_page(ui, 170.0, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for mark in legend() {
                ui.horizontal(|ui| self.mark(ui, &mark));
            }
        });
        self.close_button(ui);
    }

    fn mark(&self, ui: &mut Ui, mark: &Mark) {
        // A whole board is painted, of which only the first two cells show.
        let (_, shown) = ui.allocate_space(vec2(2.0 * CELL + MARGIN + 1.0, CELL + MARGIN + 1.0));
        if ui.is_rect_visible(shown) {
            let board = egui::Rect::from_min_size(
                shown.min + egui::Vec2::splat(MARGIN),
                egui::Vec2::splat(9.0 * CELL),
            );
            let mut painter = Painter {
                canvas: &mut EguiCanvas(&ui.painter().with_clip_rect(shown)),
                geometry: fit_board(ui, board, Variant::classic()),
                scene: &mark.sample,
                colours: theme::palette(ui.visuals()),
            };
            painter.board();
        }
        ui.vertical(|ui| {
            ui.add_space(MARGIN + 2.0);
            ui.label(RichText::new(mark.looks.replace('`', "")).font(medium(13.0)));
            ui.label(
                RichText::new(mark.means)
                    .size(13.0)
                    .color(self.colours.faint_ink),
            );
        });
    }
}
