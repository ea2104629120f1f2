//! Buttons and menu items, which take their words and their state from the table of commands.

use egui::accesskit::{Role, Toggled};
use egui::{Button, Frame, Response, RichText, Stroke, Ui, Vec2};

use super::theme::{bold, medium};
use super::widgets::{button_size, label_text};
use crate::app::commands::{Command, Condition, Shortcut};
use crate::app::model::{Action, Model};
use crate::app::view::View;

/// All that a button or a menu item needs to know.
pub struct Control {
    pub label: String,
    pub help: &'static str,
    pub shortcut: Option<Shortcut>,
    pub action: Action,
    /// Why it cannot be used now.
    pub disabled: Option<&'static str>,
}

impl Control {
    /// A control for what is not a command: a dialog's answer, or one file of a list.
    pub fn new(label: impl Into<String>, action: Action) -> Self {
        Self {
            label: label.into(),
            help: "",
            shortcut: None,
            action,
            disabled: None,
        }
    }

    pub fn of(command: Command, model: &Model) -> Self {
        let entry = model.entry_now(command);
        Self {
            label: entry.label,
            help: entry.help,
            shortcut: entry.shortcuts.first().copied(),
            action: command.into(),
            disabled: model.obstacle(command).map(Condition::reason),
        }
    }

    pub fn labelled(self, label: &str) -> Self {
        Self {
            label: label.into(),
            ..self
        }
    }
}

impl View<'_> {
    /// Adds the widget that `add` makes of the label, gives it its tooltip, and acts on a click.
    pub fn control(
        &mut self,
        ui: &mut Ui,
        control: Control,
        add: impl FnOnce(&mut Ui, &str) -> Response,
    ) -> Response {
        let Control {
            label,
            help,
            shortcut,
            action,
            disabled,
        } = control;
        let response = ui
            .add_enabled_ui(disabled.is_none(), |ui| add(ui, &label))
            .inner;
        if response.clicked() {
            self.act(action);
        }
        match (disabled, help, shortcut) {
            (Some(reason), ..) => response.on_disabled_hover_text(reason),
            (None, "", _) => response,
            (None, help, None) => response.on_hover_text(help),
            (None, help, Some(keys)) => response.on_hover_text(format!("{help} ({keys})")),
        }
    }

    pub fn sized_button(&mut self, ui: &mut Ui, control: Control, size: Vec2) -> Response {
        self.control(ui, control, |ui, label| {
            ui.spacing_mut().button_padding.x = 2.0;
            ui.add_sized(size, Button::new(label_text(label)).truncate())
        })
    }

    pub fn button(&mut self, ui: &mut Ui, command: Command, size: Vec2) -> Response {
        self.sized_button(ui, Control::of(command, self.model), size)
    }

    /// A row of buttons of equal width.
    pub fn buttons(&mut self, ui: &mut Ui, commands: &[Command]) {
        let size = button_size(ui, commands.len());
        ui.horizontal(|ui| {
            for &command in commands {
                self.button(ui, command, size);
            }
        });
    }

    /// A row of controls of equal width.
    pub fn row_of<const N: usize>(&mut self, ui: &mut Ui, controls: [Control; N]) -> [Response; N] {
        let size = button_size(ui, N);
        ui.horizontal(|ui| controls.map(|control| self.sized_button(ui, control, size)))
            .inner
    }

    /// A strip of commands, each with the name that it shows, and whether it is the one in force.
    pub fn segments(
        &mut self,
        ui: &mut Ui,
        segments: &[(Command, &str, bool)],
        role: Role,
        height: f32,
    ) {
        let colours = self.colours;
        let strip = Frame::new()
            .fill(colours.tint)
            .corner_radius(9)
            .inner_margin(3);
        strip.show(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            ui.spacing_mut().button_padding.x = 2.0;
            // Each name gets the same room around it.
            let font = medium(14.0);
            let measure = |name: &str| {
                ui.painter()
                    .layout_no_wrap(name.into(), font.clone(), colours.ink)
                    .size()
                    .x
            };
            let widths: Vec<f32> = segments.iter().map(|it| measure(it.1)).collect();
            let mean = widths.iter().sum::<f32>() / widths.len() as f32;
            let spare = button_size(ui, segments.len()).x - mean;
            ui.horizontal(|ui| {
                for (&(command, name, is_chosen), width) in segments.iter().zip(widths) {
                    let ink = if is_chosen {
                        colours.ink
                    } else {
                        colours.faint_ink
                    };
                    let button =
                        Button::new(label_text(name).color(ink)).frame_when_inactive(is_chosen);
                    let control = Control::of(command, self.model);
                    let label = control.label.clone();
                    let response = self.control(ui, control, |ui, _| {
                        ui.add_sized([width + spare, height], button)
                    });
                    ui.ctx().accesskit_node_builder(response.id, |node| {
                        node.set_role(role);
                        node.set_label(label);
                        match role {
                            Role::Tab => node.set_selected(is_chosen),
                            _ => node.set_toggled(Toggled::from(is_chosen)),
                        }
                    });
                }
            });
        });
    }

    /// A button only as large as its label.
    pub fn small_button(&mut self, ui: &mut Ui, control: Control) -> Response {
        self.control(ui, control, |ui, label| ui.button(label))
    }

    /// The one coloured button of a tab.
    pub fn main_button(&mut self, ui: &mut Ui, command: Command) {
        let colours = self.colours;
        self.control(ui, Control::of(command, self.model), |ui, label| {
            let text = RichText::new(label)
                .font(bold(15.0))
                .color(colours.on_accent);
            let button = Button::new(text).fill(colours.accent).stroke(Stroke::NONE);
            ui.add_sized([ui.available_width(), 40.0], button)
        });
    }

    pub fn menu_item(&mut self, ui: &mut Ui, mut control: Control) {
        // A menu shows the keys beside the label, so the tooltip need not.
        let shortcut = control.shortcut.take();
        let item = self.control(ui, control, |ui, label| match shortcut {
            Some(keys) => ui.add(Button::new(label).shortcut_text(keys.to_string())),
            None => ui.button(label),
        });
        // A key, unlike a click, does not close the menu by itself.
        if item.clicked() {
            ui.close();
        }
    }

    pub fn menu_items(&mut self, ui: &mut Ui, commands: &[Command]) {
        for &command in commands {
            self.menu_item(ui, Control::of(command, self.model));
        }
    }
}
