//! The controls of a run, in Solve and in Compare.

use std::time::Duration;

use egui::{Align, Button, Layout, Response, RichText, Shape, Slider, Stroke, Ui, Vec2, vec2};

use crate::app::commands::Command;
use crate::app::model::{Tab, TimeLeft};
use crate::app::view::View;
use crate::app::view::parts::controls::Control;
use crate::app::view::parts::widgets::{button_size, label_text};
use crate::text::roughly;
use crate::worker::{Speed, Stops};

/// A run with more than this to go says how long it will take.
const LONG_WAIT: Duration = Duration::from_secs(45);

impl View<'_> {
    pub fn transport(&mut self, ui: &mut Ui) {
        self.main_button(ui, Command::Solve);
        self.buttons(ui, &[Command::StepBack, Command::Step, Command::Finish]);
        self.with_settings(|view, settings| {
            ui.scope(|ui| view.speed_slider(ui, &mut settings.speed));
        });
        let size = button_size(ui, 2);
        ui.horizontal(|ui| {
            self.reset_button(ui, size);
            self.clear_button(ui, size);
        });
    }

    /// Reset only rewinds, and has the icon for that.
    fn reset_button(&mut self, ui: &mut Ui, size: Vec2) {
        let button = self.button(ui, Command::Reset, size);
        let colour = if button.enabled() {
            self.colours.ink
        } else {
            self.colours.line
        };
        let at = |x: f32, y| button.rect.center() + vec2(x - 32.0, y);
        ui.painter()
            .line_segment([at(-5.0, -5.0), at(-5.0, 5.0)], (2.0, colour));
        ui.painter().add(Shape::convex_polygon(
            vec![at(-4.0, 0.0), at(4.0, -5.0), at(4.0, 5.0)],
            colour,
            Stroke::NONE,
        ));
    }

    /// Clear takes the puzzle away too, so it is red, and has a bin.
    fn clear_button(&mut self, ui: &mut Ui, size: Vec2) {
        let colours = self.colours;
        let button = self.control(ui, Control::of(Command::Clear, self.model), |ui, label| {
            ui.visuals_mut().widgets.inactive.bg_stroke.color = colours.bad.gamma_multiply(0.5);
            ui.add_sized(size, Button::new(label_text(label).color(colours.bad)))
        });
        let bin: [&[(f32, f32)]; 3] = [
            &[(-4.0, -3.0), (-3.0, 6.0), (3.0, 6.0), (4.0, -3.0)],
            &[(-6.0, -3.5), (6.0, -3.5)],
            &[(-2.0, -6.0), (2.0, -6.0)],
        ];
        for line in bin {
            let points = line
                .iter()
                .map(|&(x, y)| button.rect.center() + vec2(x - 31.0, y));
            ui.painter()
                .add(Shape::line(points.collect(), (1.4, colours.bad)));
        }
    }

    /// Warns of a long wait, and names the command that skips it. The warning appears during a run, so
    /// it stands last, where it moves no control.
    pub fn time_left(&self, ui: &mut Ui) {
        let left = self
            .model
            .playback()
            .and_then(|playback| playback.time_left(self.model.settings.speed));
        let (qualifier, time) = match left {
            Some(TimeLeft::About(time)) => ("About", time),
            Some(TimeLeft::MoreThan(time)) => ("More than", time),
            None => return,
        };
        if time >= LONG_WAIT {
            let finish = Command::Finish.entry();
            let goal = if self.model.tab == Tab::Compare || self.model.stops() == Stops::default() {
                "the end"
            } else {
                "the next stop"
            };
            let advice = format!(
                "{} ({}) goes to {goal} at full speed.",
                finish.label, finish.shortcuts[0]
            );
            self.remark(
                ui,
                &format!(
                    "{qualifier} {} to go at this speed. {advice}",
                    roughly(time)
                ),
            );
        }
    }

    fn speed_slider(&self, ui: &mut Ui, speed: &mut Speed) {
        ui.spacing_mut().item_spacing.y = 0.0;
        let heading = ui.horizontal(|ui| {
            let name = self.caption(ui, "Speed");
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.label(RichText::new(speed.to_string()).size(13.0))
            });
            name
        });

        ui.spacing_mut().slider_width = ui.available_width();
        let visuals = ui.visuals_mut();
        visuals.selection.bg_fill = self.colours.accent;
        let widgets = &mut visuals.widgets;
        for state in [
            &mut widgets.inactive,
            &mut widgets.hovered,
            &mut widgets.active,
        ] {
            state.fg_stroke = Stroke::new(2.0, self.colours.accent);
        }

        let [faster, slower] = [Command::Faster, Command::Slower].map(|it| it.entry().shortcuts[0]);
        let mut notch = speed.notch();
        let slider = ui
            .add(
                Slider::new(&mut notch, Speed::SLOWEST.notch()..=Speed::FULL.notch())
                    .show_value(false),
            )
            .labelled_by(heading.inner.id)
            .on_hover_text(format!(
                "From a step in four seconds to full speed ({faster} and {slower})"
            ));
        ui.ctx()
            .accesskit_node_builder(slider.id, |node| node.set_value(speed.to_string()));
        *speed = Speed::from(tapped_notch(ui, &slider).unwrap_or(notch));
    }
}

/// The notch under a tap that began and ended within one frame, which egui's slider misses.
fn tapped_notch(ui: &Ui, slider: &Response) -> Option<i8> {
    let pointer = ui.input(|input| input.pointer.clone());
    if !(pointer.primary_pressed() && pointer.primary_released() && slider.contains_pointer()) {
        return None;
    }
    let rail = slider.rect.x_range().shrink(slider.rect.height() / 2.5);
    let notches = f32::from(Speed::SLOWEST.notch())..=f32::from(Speed::FULL.notch());
    Some(egui::remap_clamp(pointer.interact_pos()?.x, rail, notches).round() as i8)
}
