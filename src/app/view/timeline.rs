//! The search's depth over the run, to drag along, and the heat map's legend.

use egui::accesskit::{Action as Request, ActionData, Role};
use egui::{
    Align2, EventFilter, Key, Rect, Response, Sense, StrokeKind, Ui, WidgetInfo, pos2, vec2,
};

use super::View;
use super::theme::regular;
use crate::app::model::{Action, Transport};
use crate::search::Profile;
use crate::text::grouped;

impl View<'_> {
    pub fn timeline(&mut self, ui: &Ui, rect: Rect) {
        let (frame, foot) = rect.split_top_bottom_at_y(rect.bottom() - 18.0);
        let (painter, colours, plot) = (ui.painter(), self.colours, frame.shrink2(vec2(6.0, 4.0)));
        painter.rect(
            frame,
            6,
            colours.surface,
            (1.0, colours.line),
            StrokeKind::Inside,
        );
        let label = |place, anchor, text: &str| {
            painter.text(place, anchor, text, regular(12.0), colours.faint_ink)
        };
        let Some(watch) = self.model.watch() else {
            label(frame.center(), Align2::CENTER_CENTER, "Search depth");
            return;
        };
        let (batch, position) = (watch.run.batch(), watch.run.position());
        self.plot(ui, plot, &batch.profile, batch.reached);
        let x = plot.left()
            + plot.width() * (position as f64 / batch.reached.max(1) as f64).min(1.0) as f32;
        painter.rect_filled(
            Rect::from_center_size(pos2(x, frame.center().y), vec2(3.0, frame.height() + 4.0)),
            1,
            colours.accent,
        );
        label(
            foot.right_bottom(),
            Align2::RIGHT_BOTTOM,
            &format!("step {}", grouped(batch.position)),
        );
        if self.model.settings.heat_map {
            self.legend(
                ui,
                foot,
                watch.snapshot().writes.into_iter().max().unwrap_or(0),
            );
        } else {
            label(
                foot.left_bottom(),
                Align2::LEFT_BOTTOM,
                "Search depth · drag to rewind",
            );
        }

        let response = ui.interact(
            frame,
            ui.scope_id().with("timeline"),
            Sense::click_and_drag(),
        );
        response.widget_info(|| WidgetInfo {
            value: Some(position as f64),
            ..WidgetInfo::labeled(Role::Slider, true, "Timeline")
        });
        let dragged = response.interact_pointer_pos().map(|pointer| {
            f64::from((pointer.x - plot.left()) / plot.width()) * batch.reached as f64
        });
        let wanted =
            dragged.or_else(|| asked_by_key(ui, &response, position as f64, batch.reached as f64));
        if let Some(step) = wanted
            .map(|step| (step.round() as u64).min(batch.reached))
            .filter(|&step| step != position || watch.run.is_playing())
        {
            self.act(Action::Transport(Transport::Seek(step)));
        }
    }

    /// One bar for each column of pixels, from the least depth there to the greatest.
    fn plot(&self, ui: &Ui, plot: Rect, profile: &Profile, reached: u64) {
        let goal = (81 - self.model.analysis.clues.filled().len()).max(1) as f32;
        let y = |depth: u8| plot.bottom() - plot.height() * f32::from(depth) / goal;
        let columns = (plot.width() * ui.pixels_per_point()) as usize;
        let span_at = |column: usize| {
            (column as f64 / columns as f64 * reached as f64 / profile.stride as f64) as usize
        };
        let mut mesh = egui::Mesh::default();
        for column in 0..columns {
            let spans = profile
                .spans
                .iter()
                .skip(span_at(column))
                .take((span_at(column + 1) - span_at(column)).max(1));
            let Some([least, greatest]) = spans
                .copied()
                .reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])])
            else {
                continue;
            };
            let x = |column: usize| plot.left() + plot.width() * column as f32 / columns as f32;
            let bar = Rect::from_x_y_ranges(
                x(column)..=x(column + 1),
                y(greatest) - 0.75..=y(least) + 0.75,
            );
            mesh.add_colored_rect(bar, self.colours.accent.gamma_multiply(0.55));
        }
        ui.painter().add(mesh);
    }

    /// The heat map's scale, at the left of `foot`.
    pub fn legend(&self, ui: &Ui, foot: Rect, most: u64) {
        let (painter, colours) = (ui.painter(), self.colours);
        let label = |x, text: &str| {
            painter
                .text(
                    pos2(x, foot.bottom()),
                    Align2::LEFT_BOTTOM,
                    text,
                    regular(12.0),
                    colours.faint_ink,
                )
                .right()
                + 5.0
        };
        let left = label(foot.left(), "Writes, log scale: 0");
        let bar = Rect::from_min_size(pos2(left, foot.bottom() - 12.0), vec2(48.0, 10.0));
        for notch in 0..8 {
            let swatch = Rect::from_min_size(
                bar.min + vec2(6.0 * notch as f32, 0.0),
                vec2(6.0, bar.height()),
            );
            painter.rect_filled(
                swatch,
                0,
                colours
                    .surface
                    .lerp_to_gamma(colours.heat, notch as f32 / 7.0),
            );
        }
        painter.rect_stroke(bar, 0, (1.0, colours.line), StrokeKind::Outside);
        label(bar.right() + 5.0, &grouped(most));
    }
}

/// The step that the keyboard, or a screen reader, asks for.
fn asked_by_key(ui: &Ui, response: &Response, position: f64, reached: f64) -> Option<f64> {
    ui.memory_mut(|memory| {
        memory.set_focus_lock_filter(
            response.id,
            EventFilter {
                horizontal_arrows: true,
                ..EventFilter::default()
            },
        )
    });
    let (stride, focused) = ((reached / 50.0).max(1.0), response.has_focus());
    ui.input(|input| {
        let keys = [
            (Key::ArrowLeft, position - stride),
            (Key::ArrowRight, position + stride),
            (Key::Home, 0.0),
            (Key::End, reached),
        ];
        let by_key = keys
            .into_iter()
            .find(|&(key, _)| focused && input.key_pressed(key))
            .map(|(_, step)| step);
        by_key.or(input
            .accesskit_action_requests(response.id, Request::SetValue)
            .find_map(|request| match request.data {
                Some(ActionData::NumericValue(step)) => Some(step),
                _ => None,
            }))
    })
}
