//! The search's depth over the run, to drag along.

use egui::accesskit::{self, ActionData, Role};
use egui::{
    Align2, EventFilter, Key, Rect, Response, Sense, StrokeKind, Ui, WidgetInfo, pos2, vec2,
};

use super::View;
use super::theme::regular;
use crate::app::model::Action;
use crate::search::Profile;
use crate::text::grouped;
use crate::worker::Run;

/// How many presses of an arrow key cross the timeline.
const KEY_PRESSES: f64 = 50.0;

impl View<'_> {
    pub fn timeline(&mut self, ui: &Ui, rect: Rect) {
        let (frame, foot) = rect.split_top_bottom_at_y(rect.bottom() - 18.0);
        let plot = frame.shrink2(vec2(6.0, 4.0));
        let painter = ui.painter();
        let colours = self.colours;
        let write = |place, anchor, text: &str| {
            painter.text(place, anchor, text, regular(12.0), colours.faint_ink);
        };
        painter.rect(
            frame,
            6,
            colours.surface,
            (1.0, colours.line),
            StrokeKind::Inside,
        );
        let Some(playback) = self.model.playback() else {
            return write(frame.center(), Align2::CENTER_CENTER, "Search depth");
        };

        let run = &playback.run;
        let batch = run.batch();
        self.depth_plot(ui, plot, &batch.profile, batch.reached);
        let share = (run.position() as f64 / batch.reached.max(1) as f64).min(1.0) as f32;
        let centre = pos2(plot.left() + plot.width() * share, frame.center().y);
        let handle = Rect::from_center_size(centre, vec2(3.0, frame.height() + 4.0));
        painter.rect_filled(handle, 1, colours.accent);

        write(
            foot.right_bottom(),
            Align2::RIGHT_BOTTOM,
            &format!("step {}", grouped(batch.position)),
        );
        if self.model.settings.heat_map {
            let hottest = playback.snapshot().writes.into_iter().max();
            self.heat_legend(ui, foot, hottest.unwrap_or(0));
        } else {
            write(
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
        self.scrub(ui, &response, plot, run);
    }

    /// Seeks to where the timeline is dragged, or moved by key.
    fn scrub(&mut self, ui: &Ui, response: &Response, plot: Rect, run: &Run) {
        let reached = run.batch().reached;
        response.widget_info(|| WidgetInfo {
            value: Some(run.position() as f64),
            ..WidgetInfo::labeled(Role::Slider, true, "Timeline")
        });
        let wanted = match response.interact_pointer_pos() {
            Some(pointer) => {
                Some(f64::from((pointer.x - plot.left()) / plot.width()) * reached as f64)
            }
            None => asked_by_key(ui, response, run.position() as f64, reached as f64),
        };
        let Some(wanted) = wanted else { return };
        let step = (wanted.round() as u64).min(reached);
        if step != run.position() || run.is_playing() {
            self.act(Action::Seek(step));
        }
    }

    /// One bar for each column of pixels, from the least depth there to the greatest.
    fn depth_plot(&self, ui: &Ui, plot: Rect, profile: &Profile, reached: u64) {
        let full_depth = (81 - self.model.analysis.clues.filled().len()).max(1) as f32;
        let columns = (plot.width() * ui.pixels_per_point()) as usize;
        let x = |column: usize| plot.left() + plot.width() * column as f32 / columns as f32;
        let y = |depth: u8| plot.bottom() - plot.height() * f32::from(depth) / full_depth;
        let first_span = |column: usize| {
            (column as f64 / columns as f64 * reached as f64 / profile.stride as f64) as usize
        };

        let mut mesh = egui::Mesh::default();
        for column in 0..columns {
            let count = (first_span(column + 1) - first_span(column)).max(1);
            let spans = profile.spans.iter().skip(first_span(column)).take(count);
            let least = spans.clone().map(|&[least, _]| least).min();
            let greatest = spans.map(|&[_, greatest]| greatest).max();
            if let (Some(least), Some(greatest)) = (least, greatest) {
                let bar = Rect::from_x_y_ranges(
                    x(column)..=x(column + 1),
                    y(greatest) - 0.75..=y(least) + 0.75,
                );
                mesh.add_colored_rect(bar, self.colours.accent.gamma_multiply(0.55));
            }
        }
        ui.painter().add(mesh);
    }
}

/// The step that the keyboard, or a screen reader, asks for.
fn asked_by_key(ui: &Ui, response: &Response, position: f64, reached: f64) -> Option<f64> {
    let kept_keys = EventFilter {
        horizontal_arrows: true,
        ..EventFilter::default()
    };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, kept_keys));
    let stride = (reached / KEY_PRESSES).max(1.0);
    let targets = [
        (Key::ArrowLeft, position - stride),
        (Key::ArrowRight, position + stride),
        (Key::Home, 0.0),
        (Key::End, reached),
    ];
    for (key, step) in targets {
        if response.has_focus() && ui.input(|input| input.key_pressed(key)) {
            return Some(step);
        }
    }
    ui.input(|input| {
        let mut requests =
            input.accesskit_action_requests(response.id, accesskit::Action::SetValue);
        requests.find_map(|request| match request.data {
            Some(ActionData::NumericValue(step)) => Some(step),
            _ => None,
        })
    })
}
