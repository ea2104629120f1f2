//! The heat map's scale.

use egui::{Align2, Rect, StrokeKind, Ui, pos2, vec2};

use crate::app::view::View;
use crate::app::view::parts::theme::regular;
use crate::text::grouped;

const SWATCHES: u8 = 8;
const SWATCH: egui::Vec2 = vec2(6.0, 10.0);

impl View<'_> {
    /// Draws the scale in the bottom left corner of `room`.
    pub fn heat_legend(&self, ui: &Ui, room: Rect, hottest: u64) {
        const GAP: f32 = 5.0;
        let painter = ui.painter();
        let colours = &self.colours;
        let write = |x, text: &str| {
            painter.text(
                pos2(x, room.bottom()),
                Align2::LEFT_BOTTOM,
                text,
                regular(12.0),
                colours.faint_ink,
            )
        };
        let title = write(room.left(), "Writes, log scale: 0");
        let bar = Rect::from_min_size(
            pos2(title.right() + GAP, room.bottom() - 12.0),
            vec2(SWATCH.x * f32::from(SWATCHES), SWATCH.y),
        );
        for index in (0..SWATCHES).map(f32::from) {
            let swatch = Rect::from_min_size(bar.min + vec2(SWATCH.x * index, 0.0), SWATCH);
            let heat = index / f32::from(SWATCHES - 1);
            painter.rect_filled(swatch, 0, colours.surface.lerp_to_gamma(colours.heat, heat));
        }
        painter.rect_stroke(bar, 0, (1.0, colours.line), StrokeKind::Outside);
        write(bar.right() + GAP, &grouped(hottest));
    }
}
