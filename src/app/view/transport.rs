//! The controls of a run, in Solve and in Compare.

use egui::{Align, Layout, Response, RichText, Slider, Stroke, Ui};

use super::View;
use crate::app::commands::Command;
use crate::worker::Speed;

impl View<'_> {
    pub fn transport(&mut self, ui: &mut Ui) {
        self.main_button(ui, Command::Solve);
        self.buttons(ui, &[Command::StepBack, Command::Step, Command::Finish]);
        self.with_settings(|view, settings| {
            ui.scope(|ui| view.speed_slider(ui, &mut settings.speed));
        });
        self.buttons(ui, &[Command::Reset, Command::Clear]);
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
            .add(Slider::new(&mut notch, 0..=Speed::FLAT_OUT.notch()).show_value(false))
            .labelled_by(heading.inner.id)
            .on_hover_text(format!(
                "From one step a second to flat out ({faster} and {slower})"
            ));
        ui.ctx()
            .accesskit_node_builder(slider.id, |node| node.set_value(speed.to_string()));
        *speed = Speed::from(tapped_notch(ui, &slider).unwrap_or(notch));
    }
}

/// The notch under a tap that began and ended within one frame, which egui's slider misses.
fn tapped_notch(ui: &Ui, slider: &Response) -> Option<u8> {
    let pointer = ui.input(|input| input.pointer.clone());
    if !(pointer.primary_pressed() && pointer.primary_released() && slider.contains_pointer()) {
        return None;
    }
    let rail = slider.rect.x_range().shrink(slider.rect.height() / 2.5);
    let notches = 0.0..=f32::from(Speed::FLAT_OUT.notch());
    Some(egui::remap_clamp(pointer.interact_pos()?.x, rail, notches).round() as u8)
}
