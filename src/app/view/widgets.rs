//! The controls that the panels share.

use egui::{
    Button, ComboBox, Layout, Rect, Response, RichText, Shape, Stroke, Ui, UiBuilder, Vec2,
    WidgetInfo, accesskit::Role, vec2,
};

use super::View;
use super::commands::Command;
use super::theme::{bold, medium, regular};
use crate::app::model::Choice;

pub const BUTTON_HEIGHT: f32 = 32.0;

/// The size of each of `count` buttons that fill a row.
pub fn share(ui: &Ui, count: usize) -> Vec2 {
    let gaps = ui.spacing().item_spacing.x * (count - 1) as f32;
    vec2((ui.available_width() - gaps) / count as f32, BUTTON_HEIGHT)
}

/// Lays some contents out in a given rectangle.
pub fn within<R>(
    ui: &mut Ui,
    name: &str,
    rect: Rect,
    layout: Layout,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    contents(&mut ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect).layout(layout)))
}

/// Selects a text box's text, so that typing replaces it.
pub fn select_all(ui: &Ui, field: &egui::text_edit::TextEditOutput) {
    let mut state = field.state.clone();
    state
        .cursor
        .set_char_range(Some(egui::text::CCursorRange::select_all(&field.galley)));
    state.store(ui.ctx(), field.response.id);
}

/// The widget that has the keyboard.
pub fn focused(ui: &Ui) -> Option<Response> {
    ui.ctx()
        .read_response(ui.memory(|memory| memory.focused())?)
}

pub fn label_text(label: &str) -> RichText {
    RichText::new(label).font(medium(14.0))
}

impl View<'_> {
    /// Adds a command's widget, with its tooltip, and acts on a click.
    pub fn run(
        &mut self,
        ui: &mut Ui,
        command: Command,
        add: impl FnOnce(&mut Ui) -> Response,
    ) -> Response {
        let Command {
            keys,
            help,
            action,
            blocked,
            ..
        } = command;
        let tip = if keys.is_empty() {
            help.into()
        } else {
            format!("{help} ({keys})")
        };
        let response = ui.add_enabled_ui(blocked.is_none(), add).inner;
        if response.clicked() {
            self.act(action);
        }
        let response = if help.is_empty() {
            response
        } else {
            response.on_hover_text(tip)
        };
        response.on_disabled_hover_text(blocked.unwrap_or_default())
    }

    pub fn button(&mut self, ui: &mut Ui, command: Command, size: Vec2) -> Response {
        let button = Button::new(label_text(&command.label)).truncate();
        self.run(ui, command, |ui| {
            ui.spacing_mut().button_padding.x = 2.0;
            ui.add_sized(size, button)
        })
    }

    pub fn small_button(&mut self, ui: &mut Ui, command: Command) -> Response {
        let button = Button::new(&command.label);
        self.run(ui, command, |ui| ui.add(button))
    }

    pub fn buttons<const N: usize>(&mut self, ui: &mut Ui, commands: [Command; N]) {
        let size = share(ui, N);
        ui.horizontal(|ui| commands.map(|command| self.button(ui, command, size)));
    }

    pub fn main_button(&mut self, ui: &mut Ui, command: Command) {
        let text = RichText::new(&command.label)
            .font(bold(15.0))
            .color(self.colours.on_accent);
        let button = Button::new(text)
            .fill(self.colours.accent)
            .stroke(Stroke::NONE);
        self.run(ui, command, |ui| {
            ui.add_sized([ui.available_width(), 40.0], button)
        });
    }

    pub fn menu_item(&mut self, ui: &mut Ui, command: Command) {
        let button = Button::new(&command.label);
        let button = if command.keys.is_empty() {
            button
        } else {
            button.shortcut_text(&command.keys)
        };
        let command = Command {
            keys: String::new(),
            ..command
        };
        // A key, unlike a click, does not close the menu by itself.
        if self.run(ui, command, |ui| ui.add(button)).clicked() {
            ui.close();
        }
    }

    pub fn caption(&self, ui: &mut Ui, text: &str) -> Response {
        ui.label(
            RichText::new(text)
                .font(medium(12.0))
                .color(self.colours.faint_ink),
        )
    }

    pub fn note(&self, ui: &mut Ui, text: &str) -> Response {
        ui.label(
            RichText::new(text)
                .font(regular(12.0))
                .color(self.colours.faint_ink),
        )
    }

    /// A row of named numbers.
    pub fn figures<const N: usize>(&self, ui: &mut Ui, figures: [(&str, String); N]) {
        // The numbers shrink together as they grow long, so that none is cut off.
        let longest = figures
            .iter()
            .map(|(_, value)| value.len())
            .max()
            .unwrap_or(1);
        let width = share(ui, N).x;
        let font = bold((width * 1.6 / longest as f32).min(20.0));
        ui.horizontal(|ui| {
            for (name, value) in figures {
                let (rect, response) =
                    ui.allocate_exact_size(vec2(width, 42.0), egui::Sense::hover());
                ui.painter().text(
                    rect.left_top(),
                    egui::Align2::LEFT_TOP,
                    name,
                    medium(12.0),
                    self.colours.faint_ink,
                );
                ui.painter().text(
                    rect.left_bottom() - vec2(0.0, 12.0),
                    egui::Align2::LEFT_CENTER,
                    &value,
                    font.clone(),
                    self.colours.ink,
                );
                response.widget_info(|| {
                    WidgetInfo::labeled(Role::Label, true, format!("{name}: {value}"))
                });
            }
        });
    }
}

/// A drop-down list that fills `width`.
pub fn choice<T: Choice>(ui: &mut Ui, name: &str, width: f32, value: &mut T) -> Response {
    let chevron = |ui: &Ui, rect: Rect, visuals: &egui::style::WidgetVisuals, _| {
        let points = [vec2(-5.0, -2.5), vec2(0.0, 2.5), vec2(5.0, -2.5)]
            .map(|offset| rect.center() + offset);
        ui.painter()
            .add(Shape::line(points.to_vec(), visuals.fg_stroke));
    };
    let list = ComboBox::from_id_salt(name)
        .selected_text(value.label())
        .width(width)
        .truncate()
        .icon(chevron);
    let response = ui.scope(|ui| {
        ui.set_max_width(width);
        ui.spacing_mut().button_padding.y = 7.0;
        list.show_ui(ui, |ui| {
            for option in T::choices() {
                if ui.selectable_value(value, option, option.label()).clicked() {
                    ui.close();
                }
            }
        })
    });
    let response = response.inner.response;
    ui.ctx()
        .accesskit_node_builder(response.id, |node| node.set_label(name));
    response
}
