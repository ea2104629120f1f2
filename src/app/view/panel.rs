//! The side panel, and the parts that its three tabs share.

use egui::accesskit::Role;
use egui::{
    Align, Align2, Button, CollapsingHeader, Frame, Layout, Margin, Panel, Popup, ScrollArea,
    Slider, Stroke, Ui, Vec2, WidgetInfo, vec2,
};

use super::View;
use super::commands::{self, Command};
use super::theme::regular;
use super::widgets::{BUTTON_HEIGHT, focused, label_text, share, within};
use crate::app::model::{Action, Edit, Tab};
use crate::board::Digit;
use crate::worker::Speed;

impl View<'_> {
    pub fn panel(&mut self, ui: &mut Ui) {
        let margin = |top, bottom| {
            Frame::new().inner_margin(Margin {
                left: 16,
                right: 16,
                top,
                bottom,
            })
        };
        Panel::top("tabs")
            .show_separator_line(false)
            .frame(margin(12, 6))
            .show(ui, |ui| self.tabs(ui));

        // In a low window the controls close up, so that the digit pad stays in sight.
        if ui.available_height() < 590.0 {
            ui.spacing_mut().item_spacing.y = 4.0;
        }
        // The file buttons are added last, as a bottom panel would come first for the keyboard.
        let (_, foot) = ui
            .max_rect()
            .split_top_bottom_at_y(ui.max_rect().bottom() - BUTTON_HEIGHT - 20.0);
        ScrollArea::vertical()
            .id_salt(self.model.tab as u8)
            .max_height(foot.top() - ui.cursor().top())
            .auto_shrink(false)
            .show(ui, |ui| {
                margin(4, 10).show(ui, |ui| match self.model.tab {
                    Tab::Solve => self.solve_panel(ui),
                    Tab::Play => self.play_panel(ui),
                    Tab::Compare => self.race_panel(ui),
                });
                // A control that the keyboard reaches is scrolled into view.
                let is_ours = |rect: egui::Rect| ui.min_rect().contains_rect(rect);
                if let Some(response) = focused(ui).filter(|it| {
                    it.layer_id == ui.layer_id() && it.gained_focus() && is_ours(it.rect)
                }) {
                    ui.scroll_to_rect(response.rect.expand(8.0), None);
                }
            });
        ui.painter()
            .hline(foot.x_range(), foot.top(), (1.0, self.colours.line));
        within(
            ui,
            "files",
            foot.shrink2(vec2(16.0, 10.0)),
            Layout::top_down(Align::Min),
            |ui| self.file_buttons(ui),
        );
    }

    fn tabs(&mut self, ui: &mut Ui) {
        Frame::new()
            .fill(self.colours.tint)
            .corner_radius(9)
            .inner_margin(3)
            .show(ui, |ui| {
                ui.spacing_mut().item_spacing.x = 2.0;
                let size = vec2(share(ui, 3).x, 30.0);
                ui.horizontal(|ui| {
                    for (tab, name, keys, help) in commands::TABS {
                        let chosen = tab == self.model.tab;
                        let text = label_text(name).color(if chosen {
                            self.colours.ink
                        } else {
                            self.colours.faint_ink
                        });
                        let button = Button::new(text).frame_when_inactive(chosen);
                        let response =
                            self.run(ui, Command::new(name, keys, help, Action::Tab(tab)), |ui| {
                                ui.add_sized(size, button)
                            });
                        ui.ctx().accesskit_node_builder(response.id, |node| {
                            node.set_role(Role::Tab);
                            node.set_label(format!("{name} tab"));
                            node.set_selected(chosen);
                        });
                    }
                });
            });
    }

    fn file_buttons(&mut self, ui: &mut Ui) {
        let size = share(ui, 3);
        ui.horizontal(|ui| {
            self.button(ui, commands::open(), size);
            self.button(ui, commands::save(), size);
            if self.model.tab == Tab::Play {
                self.button(ui, commands::new_game().labelled("New…"), size);
            } else {
                ui.spacing_mut().button_padding.x = 2.0;
                Popup::menu(&ui.add_sized(size, Button::new(label_text("Examples"))))
                    .show(|ui| self.examples(ui));
            }
        });
    }

    /// Solve, Step, Speed and Clear, with their fellows.
    pub fn transport(&mut self, ui: &mut Ui) {
        let transports = commands::transports(self.model);
        self.main_button(ui, transports.solve);
        self.buttons(ui, [transports.back, transports.step, transports.finish]);
        self.speed(ui);
        self.buttons(ui, [transports.reset, commands::clear()]);
    }

    fn speed(&mut self, ui: &mut Ui) {
        self.with_settings(|view, settings| {
            ui.scope(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                let name = ui.horizontal(|ui| {
                    let name = view.caption(ui, "Speed");
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                        ui.label(egui::RichText::new(settings.speed.to_string()).size(13.0))
                    });
                    name
                });
                ui.spacing_mut().slider_width = ui.available_width();
                let visuals = ui.visuals_mut();
                visuals.selection.bg_fill = view.colours.accent;
                for widget in [
                    &mut visuals.widgets.inactive,
                    &mut visuals.widgets.hovered,
                    &mut visuals.widgets.active,
                ] {
                    widget.fg_stroke = Stroke::new(2.0, view.colours.accent);
                }
                let mut notch = settings.speed.notch();
                let slider =
                    ui.add(Slider::new(&mut notch, 0..=Speed::FLAT_OUT.notch()).show_value(false));
                let slider = slider
                    .labelled_by(name.inner.id)
                    .on_hover_text("From one step a second to flat out (+ and -)");
                ui.ctx().accesskit_node_builder(slider.id, |node| {
                    node.set_value(settings.speed.to_string())
                });
                // egui's slider misses a tap that begins and ends within one frame.
                let tap = ui.input(|input| {
                    input.pointer.interact_pos().filter(|_| {
                        input.pointer.primary_pressed() && input.pointer.primary_released()
                    })
                });
                if let Some(tap) = tap.filter(|_| slider.contains_pointer()) {
                    let rail = slider.rect.x_range().shrink(slider.rect.height() / 2.5);
                    notch = egui::remap_clamp(tap.x, rail, 0.0..=f32::from(Speed::FLAT_OUT.notch()))
                        .round() as u8;
                }
                settings.speed = Speed::from(notch);
            });
        });
    }

    /// The digits, for the mouse. In Play each shows how many of it are left.
    pub fn pad(&mut self, ui: &mut Ui) {
        let (model, playing) = (self.model, self.model.tab == Tab::Play);
        let board = model.game.sheet().board();
        let digits = Digit::all().map(|digit| {
            let left = playing.then(|| 9_usize.saturating_sub(board.places(digit).len()));
            (
                commands::on_pad(model, &digit.to_string(), "", "", Edit::Digit(digit)),
                left.filter(|_| !model.playing.paused),
            )
        });
        let erase = commands::on_pad(
            model,
            "Erase",
            "Delete",
            "Empty the selected cell",
            Edit::Erase,
        );
        let mut keys = digits.chain([(erase, None)]);
        ui.scope(|ui| {
            let gap = ui.spacing().item_spacing.y;
            ui.spacing_mut().item_spacing = Vec2::splat(gap.min(6.0));
            let size = vec2(share(ui, 5).x, 30.0 + gap);
            for _ in 0..2 {
                ui.horizontal(|ui| {
                    for (command, left) in keys.by_ref().take(5) {
                        let label = command.label.clone();
                        let key = self.button(ui, command, size);
                        if let Some(left) = left {
                            let (corner, text) = (
                                key.rect.right_bottom() - vec2(5.0, 2.0),
                                if left == 0 {
                                    "✓".into()
                                } else {
                                    left.to_string()
                                },
                            );
                            ui.painter().text(
                                corner,
                                Align2::RIGHT_BOTTOM,
                                text,
                                regular(11.0),
                                self.colours.faint_ink,
                            );
                            key.widget_info(|| {
                                WidgetInfo::labeled(
                                    Role::Button,
                                    true,
                                    format!("{label}, {left} left"),
                                )
                            });
                        }
                    }
                });
            }
        });
    }

    /// Rare options, tucked away.
    pub fn more(&mut self, ui: &mut Ui, contents: impl FnOnce(&mut Self, &mut Ui)) {
        CollapsingHeader::new(label_text("More").color(self.colours.faint_ink))
            .show_unindented(ui, |ui| contents(self, ui));
    }
}
