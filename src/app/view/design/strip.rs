//! The steps of a draft's solution, each as high as it is hard.

use egui::accesskit::Role;
use egui::{Align2, Rect, Sense, StrokeKind, Ui, WidgetInfo, pos2, vec2};

use crate::app::model::{Action, DesignAction, Shown};
use crate::app::view::View;
use crate::app::view::parts::theme::regular;
use crate::app::view::solve::timeline::asked_by_key;
use crate::logic::{Deduction, Level};
use crate::text::counted;

impl View<'_> {
    pub fn difficulty_strip(&mut self, ui: &Ui, rect: Rect) {
        let analysis = &self.model.puzzle.analysis;
        let (frame, foot) = rect.split_top_bottom_at_y(rect.bottom() - 18.0);
        let (painter, colours) = (ui.painter(), self.colours);
        painter.rect(
            frame,
            6,
            colours.surface,
            (1.0, colours.line),
            StrokeKind::Inside,
        );
        let Some(steps) = analysis.easiest.found().filter(|it| !it.is_empty()) else {
            if let Some(percent) = analysis.easiest.percent() {
                let words = format!("Working out the steps… {percent}%");
                painter.text(
                    frame.center(),
                    Align2::CENTER_CENTER,
                    words,
                    regular(12.0),
                    colours.faint_ink,
                );
            }
            return;
        };

        let shown = match self.model.puzzle.design.shown {
            Shown::Step(index) => Some(index),
            Shown::Draft | Shown::Solution(_) => None,
        };
        let hardest = (0..steps.len())
            .rev()
            .max_by_key(|&index| steps[index].rating)
            .unwrap_or(0);
        let plot = frame.shrink2(vec2(6.0, 4.0));
        let width = plot.width() / steps.len() as f32;
        for (index, step) in steps.iter().enumerate() {
            let left = plot.left() + width * index as f32;
            let top = plot.bottom() - plot.height() * height_of(step);
            let bar = Rect::from_min_max(
                pos2(left, top),
                pos2(left + (width - 1.0).max(1.0), plot.bottom()),
            );
            let is_hard = step.rating.level() > Level::Easy
                && step.rating.level() == steps[hardest].rating.level();
            painter.rect_filled(
                bar,
                0,
                if is_hard {
                    colours.warning
                } else {
                    colours.accent.gamma_multiply(0.5)
                },
            );
            if shown == Some(index) {
                painter.rect_stroke(
                    bar.with_min_y(plot.top()),
                    0,
                    (1.5, colours.ink),
                    StrokeKind::Outside,
                );
            }
        }
        let words = format!(
            "{} · hardest is step {}, {}",
            counted(steps.len() as u64, "step"),
            hardest + 1,
            steps[hardest].technique
        );
        let lay_out = |text| painter.layout_no_wrap(text, regular(12.0), colours.faint_ink);
        let mut line = lay_out(words.clone());
        if line.size().x > foot.width() {
            line = lay_out(format!("Hardest: {}", steps[hardest].technique));
        }
        let corner = foot.left_bottom() - vec2(0.0, line.size().y);
        painter
            .with_clip_rect(foot)
            .galley(corner, line, colours.faint_ink);

        let response = ui.interact(frame, ui.scope_id().with("steps"), Sense::click_and_drag());
        let number = shown.map_or(0.0, |index| index as f64 + 1.0);
        response.widget_info(|| WidgetInfo {
            value: Some(number),
            ..WidgetInfo::labeled(Role::Slider, true, &words)
        });
        let wanted = match response.interact_pointer_pos() {
            Some(pointer) => Some(f64::from((pointer.x - plot.left()) / width)),
            None => asked_by_key(ui, &response, number, 1.0).map(|number| number - 1.0),
        };
        if let Some(index) = wanted
            .map(|it| (it as usize).min(steps.len() - 1))
            .filter(|&it| Some(it) != shown)
        {
            self.act(Action::Design(DesignAction::Show(Shown::Step(index))));
        }
    }
}

/// A share of the strip's height, by the step's level.
fn height_of(step: &Deduction) -> f32 {
    let levels = Level::ALL.iter().filter(|&&it| it <= step.rating.level());
    levels.count() as f32 / Level::ALL.len() as f32
}
