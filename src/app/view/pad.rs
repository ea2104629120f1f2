//! The digits, for the mouse.

use egui::accesskit::Role;
use egui::{Align2, Response, Ui, Vec2, WidgetInfo, vec2};

use super::View;
use super::theme::regular;
use super::widgets::button_size;
use crate::app::commands::Command;
use crate::app::model::Tab;
use crate::board::Digit;

const KEYS_IN_A_ROW: usize = 5;

impl View<'_> {
    pub fn pad(&mut self, ui: &mut Ui) {
        let keys: Vec<_> = Digit::all()
            .map(Command::Digit)
            .chain([Command::Erase])
            .collect();
        let shows_counts = self.model.tab == Tab::Play && !self.model.clock.paused;
        ui.scope(|ui| {
            let gap = ui.spacing().item_spacing.y;
            ui.spacing_mut().item_spacing = Vec2::splat(gap.min(6.0));
            let size = vec2(button_size(ui, KEYS_IN_A_ROW).x, 30.0 + gap);
            for row in keys.chunks(KEYS_IN_A_ROW) {
                ui.horizontal(|ui| {
                    for &command in row {
                        let key = self.button(ui, command, size);
                        if shows_counts && let Command::Digit(digit) = command {
                            self.count_left(ui, &key, digit);
                        }
                    }
                });
            }
        });
    }

    /// Writes in a key's corner how many of its digit are still to be placed.
    fn count_left(&self, ui: &Ui, key: &Response, digit: Digit) {
        let placed = self.model.game().sheet().board().places(digit).len();
        let left = 9_usize.saturating_sub(placed);
        let text = if left == 0 {
            "✓".into()
        } else {
            left.to_string()
        };
        let corner = key.rect.right_bottom() - vec2(5.0, 2.0);
        ui.painter().text(
            corner,
            Align2::RIGHT_BOTTOM,
            text,
            regular(11.0),
            self.colours.faint_ink,
        );
        key.widget_info(|| {
            WidgetInfo::labeled(Role::Button, true, format!("{digit}, {left} left"))
        });
    }
}
