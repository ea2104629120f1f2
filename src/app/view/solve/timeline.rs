//! Each search's depth or conflicts over the run, to drag along and to zoom into.

use std::ops::Range;

use egui::accesskit::{self, ActionData, Role};
use egui::{
    Align2, EventFilter, Key, Rect, Response, Sense, Shape, Stroke, StrokeKind, Ui, WidgetInfo,
    pos2, vec2,
};

use crate::app::model::{Action, Playback, Tab};
use crate::app::view::View;
use crate::app::view::parts::theme::regular;
use crate::text::grouped;
use crate::worker::{Lane, Length};

/// The timeline's height.
pub const TIMELINE: f32 = 58.0;
/// How many presses of an arrow key cross the timeline.
const KEY_PRESSES: f64 = 50.0;
/// How far the wheel scrolls to double the magnification.
const SCROLL_TO_DOUBLE: f32 = 60.0;

/// Which steps lie along a plot.
#[derive(Clone)]
struct Axis {
    plot: Rect,
    steps: Range<u64>,
}

impl Axis {
    fn width(&self) -> f64 {
        (self.steps.end - self.steps.start) as f64
    }

    fn x(&self, step: u64) -> f32 {
        let share = step.saturating_sub(self.steps.start) as f64 / self.width();
        self.plot.left() + self.plot.width() * share.min(1.0) as f32
    }

    fn step(&self, x: f32) -> f64 {
        let share = ((x - self.plot.left()) / self.plot.width()).clamp(0.0, 1.0);
        self.steps.start as f64 + f64::from(share) * self.width()
    }
}

impl View<'_> {
    pub fn timeline(&mut self, ui: &Ui, rect: Rect) {
        let (frame, foot) = rect.split_top_bottom_at_y(rect.bottom() - 18.0);
        let painter = ui.painter();
        let colours = self.colours;
        painter.rect(
            frame,
            6,
            colours.surface,
            (1.0, colours.line),
            StrokeKind::Inside,
        );
        let Some(playback) = self.model.playback() else {
            painter.text(
                frame.center(),
                Align2::CENTER_CENTER,
                "The timeline will appear here",
                regular(12.0),
                colours.faint_ink,
            );
            return;
        };

        let axis = Axis {
            plot: frame.shrink2(vec2(6.0, 4.0)),
            steps: playback.window(),
        };
        let handle = axis.x(playback.run.position());
        let lanes = &playback.run.batch().lanes;
        let height = axis.plot.height() / lanes.len() as f32;
        for (index, lane) in lanes.iter().enumerate() {
            let top = axis.plot.top() + height * index as f32;
            let plot = axis.plot.with_min_y(top).with_max_y(top + height - 2.0);
            let axis = Axis {
                plot,
                ..axis.clone()
            };
            self.depth_plot(ui, &axis, lane, handle);
            self.restarts(ui, &axis, &lane.profile.restarts);
            if lanes.len() > 1 {
                self.name_strip(ui, plot, index);
            }
        }
        let handle = Rect::from_center_size(
            pos2(handle, frame.center().y),
            vec2(3.0, frame.height() + 4.0),
        );
        painter.rect_filled(handle, 1, colours.accent);
        self.timeline_foot(ui, foot, playback);

        let response = ui.interact(
            frame,
            ui.scope_id().with("timeline"),
            Sense::click_and_drag(),
        );
        self.scrub(ui, &response, &axis, playback);
        if response.hovered() {
            let factor = ui.input(|input| {
                input.zoom_delta() * (input.smooth_scroll_delta().y / SCROLL_TO_DOUBLE).exp2()
            });
            if factor != 1.0 {
                self.act(Action::ZoomTimeline(factor.into()));
            }
        }
    }

    /// Sets a racer's strip apart from the one above and, if there is room, writes its name in it.
    fn name_strip(&self, ui: &Ui, strip: Rect, lane: usize) {
        let (painter, colours) = (ui.painter(), self.colours);
        if lane > 0 {
            painter.hline(strip.x_range(), strip.top() - 1.0, (1.0, colours.line));
        }
        let sources = self.model.sources();
        if let Some(source) = sources.get(lane).filter(|_| strip.height() >= 28.0) {
            let name = source.name_among(&sources, self.model.clues());
            let corner = strip.left_top() + vec2(4.0, 1.0);
            let painter = painter.with_clip_rect(strip);
            painter.text(
                corner,
                Align2::LEFT_TOP,
                name,
                regular(11.0),
                colours.faint_ink,
            );
        }
    }

    fn timeline_foot(&self, ui: &Ui, foot: Rect, playback: &Playback) {
        let batch = playback.run.batch();
        let write = |place, anchor, text: &str| {
            ui.painter()
                .text(place, anchor, text, regular(12.0), self.colours.faint_ink)
        };
        let mut place = format!("step {}", grouped(batch.position));
        if let Length::Exactly(steps) = batch.length {
            place += &format!(" of {}", grouped(steps));
        }
        let place = write(foot.right_bottom(), Align2::RIGHT_BOTTOM, &place);

        if self.model.settings.heat_map && self.model.tab == Tab::Solve {
            let hottest = playback.snapshot().writes.values().copied().max();
            return self.heat_legend(ui, foot, hottest.unwrap_or(0));
        }
        let local = batch.lanes.iter().map(|it| it.snapshot.conflicts.is_some());
        let restarts = batch.lanes.iter().any(|it| !it.profile.restarts.is_empty());
        let plotted = match local.filter(|&is_local| is_local).count() {
            0 if restarts => "Depth and restarts",
            0 => "Depth",
            count if count == batch.lanes.len() => "Conflicts",
            _ => "Depth or conflicts",
        };
        let words = if playback.is_zoomed() {
            let Range { start, end } = playback.window();
            format!("Steps {} to {}", grouped(start), grouped(end))
        } else if place.left() - foot.left() > 200.0 + 6.0 * plotted.len() as f32 {
            format!("{plotted} · drag to rewind, scroll to zoom")
        } else {
            plotted.into()
        };
        write(foot.left_bottom(), Align2::LEFT_BOTTOM, &words);
    }

    /// Seeks to where the timeline is dragged, or moved by key.
    fn scrub(&mut self, ui: &Ui, response: &Response, axis: &Axis, playback: &Playback) {
        let run = &playback.run;
        let reached = run.batch().reached;
        response.widget_info(|| WidgetInfo {
            value: Some(run.position() as f64),
            ..WidgetInfo::labeled(Role::Slider, true, "Timeline")
        });
        let stride = (axis.width() / KEY_PRESSES).max(1.0);
        let wanted = match response.interact_pointer_pos() {
            Some(pointer) => Some(axis.step(pointer.x)),
            None => asked_by_key(ui, response, run.position() as f64, stride),
        };
        let Some(wanted) = wanted else { return };
        let step = (wanted.round() as u64).min(reached);
        if step != run.position() || run.is_playing() {
            self.act(Action::Seek(step));
        }
    }

    /// One bar for each column of pixels, from the least depth there to the greatest. What lies to
    /// the right of the handle is still to come, and is faint.
    fn depth_plot(&self, ui: &Ui, axis: &Axis, lane: &Lane, handle: f32) {
        let (plot, profile) = (axis.plot, &lane.profile);
        let highest = match lane.snapshot.conflicts {
            Some(_) => profile.spans.iter().map(|span| span[1].into()).max(),
            None => Some(self.model.clues().open().len()),
        };
        let full_depth = highest.unwrap_or(0).max(1) as f32;
        let columns = (plot.width() * ui.pixels_per_point()) as usize;
        let x = |column: usize| plot.left() + plot.width() * column as f32 / columns as f32;
        let y =
            |depth: u16| plot.bottom() - plot.height() * (f32::from(depth) / full_depth).min(1.0);
        let span_at = |column: usize| {
            let step = (axis.step(x(column)) as u64).checked_sub(profile.first_step)?;
            Some((step / profile.stride) as usize)
        };

        let mut mesh = egui::Mesh::default();
        for column in 0..columns {
            let (Some(first), Some(next)) = (span_at(column), span_at(column + 1)) else {
                continue;
            };
            let spans = profile.spans.iter().skip(first).take((next - first).max(1));
            let least = spans.clone().map(|&[least, _]| least).min();
            let greatest = spans.map(|&[_, greatest]| greatest).max();
            if let (Some(least), Some(greatest)) = (least, greatest) {
                let bar = Rect::from_x_y_ranges(
                    x(column)..=x(column + 1),
                    y(greatest) - 0.75..=y(least) + 0.75,
                );
                let strength = if x(column) <= handle { 0.7 } else { 0.28 };
                mesh.add_colored_rect(bar, self.colours.accent.gamma_multiply(strength));
            }
        }
        ui.painter().add(mesh);
    }

    /// A notch over the plot at each restart, where there is room to tell it from the one before.
    fn restarts(&self, ui: &Ui, axis: &Axis, steps: &[u64]) {
        let shown = steps.iter().filter(|step| axis.steps.contains(step));
        let mut places: Vec<f32> = shown.map(|&step| axis.x(step)).collect();
        places.dedup_by(|next, kept| *next - *kept < 3.0);
        for x in places {
            let (top, ink) = (pos2(x, axis.plot.top() - 3.0), self.colours.warning);
            let notch = [vec2(-3.5, 0.0), vec2(3.5, 0.0), vec2(0.0, 6.0)].map(|it| top + it);
            (ui.painter()).add(Shape::convex_polygon(notch.to_vec(), ink, Stroke::NONE));
            (ui.painter()).vline(x, axis.plot.y_range(), (1.0, ink.gamma_multiply(0.4)));
        }
    }
}

/// The step that the keyboard, or a screen reader, asks for.
pub fn asked_by_key(ui: &Ui, response: &Response, position: f64, stride: f64) -> Option<f64> {
    let kept_keys = EventFilter {
        horizontal_arrows: true,
        ..EventFilter::default()
    };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, kept_keys));
    let targets = [
        (Key::ArrowLeft, position - stride),
        (Key::ArrowRight, position + stride),
        (Key::Home, 0.0),
        (Key::End, f64::MAX),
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
