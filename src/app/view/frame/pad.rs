//! The digits, for the mouse, and the choice of what they write.

use egui::accesskit::Role;
use egui::{Align2, Button, Rect, Response, Ui, Vec2, WidgetInfo, vec2};
use strum::IntoEnumIterator;

use crate::app::commands::{Command, DesignCommand, Tool};
use crate::app::model::Tab;
use crate::app::view::View;
use crate::app::view::parts::canvas::{EguiCanvas, draw_rect};
use crate::app::view::parts::controls::Control;
use crate::app::view::parts::theme::{self, regular};
use crate::app::view::parts::widgets::{button_size, label_text};
use crate::board::{Digit, DigitSet, Size};
use crate::draw::swatch;
use crate::game::Colour;

impl View<'_> {
    pub fn tools(&mut self, ui: &mut Ui) {
        let segments: Vec<_> = Tool::iter()
            .map(|tool| {
                (
                    Command::Tool(tool),
                    tool.name(),
                    tool == self.model.pen.tool,
                )
            })
            .collect();
        self.segments(ui, &segments, Role::RadioButton, 28.0);
    }

    pub fn pad(&mut self, ui: &mut Ui) {
        let mut digits = self.model.size().digits();
        if self.model.tab == Tab::Play && self.model.pen.tool == Tool::Colour {
            // A small board has fewer digits than there are colours.
            digits |= DigitSet::within(1..=Colour::ALL.len() as i32);
        }
        let mut others = vec![Command::Erase];
        if self.model.types_numbers() {
            digits = Size::CLASSIC.digits();
            others.insert(0, Command::Design(DesignCommand::Zero));
        }
        let keys: Vec<_> = digits.iter().map(Command::Digit).chain(others).collect();
        let keys_in_a_row = if keys.len() > 15 || keys.len() == 11 {
            6
        } else {
            5
        };
        ui.scope(|ui| {
            let gap = ui.spacing().item_spacing.y;
            ui.spacing_mut().item_spacing = Vec2::splat(gap.min(6.0));
            let size = vec2(button_size(ui, keys_in_a_row).x, 30.0 + gap);
            for row in keys.chunks(keys_in_a_row) {
                ui.horizontal(|ui| {
                    for &key in row {
                        match key {
                            Command::Digit(digit) => self.digit_key(ui, digit, size),
                            Command::Erase => {
                                let rest = vec2(ui.available_width().max(size.x), size.y);
                                self.button(ui, key, rest);
                            }
                            _ => drop(self.button(ui, key, size)),
                        }
                    }
                });
            }
        });
    }

    fn digit_key(&mut self, ui: &mut Ui, digit: Digit, size: Vec2) {
        let model = self.model;
        let in_play = model.tab == Tab::Play && !model.puzzle.clock.paused;
        let in_colours = in_play && model.pen.tool == Tool::Colour;
        let colour = Colour::ALL
            .get(digit.index())
            .copied()
            .filter(|_| in_colours);
        let is_chosen = match colour {
            Some(colour) => colour == model.pen.colour,
            None => !in_colours && model.picked() == Some(digit),
        };
        let key = self.control(
            ui,
            Control::of(Command::Digit(digit), model),
            |ui, label| {
                let label = if in_colours { "" } else { label };
                let button = Button::new(label_text(label));
                ui.add_sized(
                    size,
                    if is_chosen {
                        button.selected(true)
                    } else {
                        button
                    },
                )
            },
        );
        let (corner, name) = match colour {
            Some(colour) => {
                let square =
                    Rect::from_center_size(key.rect.center() - vec2(4.0, 0.0), Vec2::splat(24.0));
                swatch(
                    &mut EguiCanvas(ui.painter()),
                    draw_rect(square),
                    colour,
                    theme::palette(ui.visuals()),
                );
                (digit.to_string(), format!("{digit}, {colour}"))
            }
            None if in_colours => (String::new(), format!("{digit}, no colour")),
            None if in_play => self.count_left(digit),
            None => return,
        };
        self.annotate(ui, &key, corner, name, is_chosen);
    }

    /// How many of a digit are still to be placed: for a key's corner, and for its name.
    fn count_left(&self, digit: Digit) -> (String, String) {
        let placed = self
            .model
            .game()
            .sheet()
            .in_play()
            .board()
            .places(digit)
            .len();
        let left = self.model.size().get().saturating_sub(placed);
        let corner = if left == 0 {
            "✓".into()
        } else {
            left.to_string()
        };
        (corner, format!("{digit}, {left} left"))
    }

    fn annotate(&self, ui: &Ui, key: &Response, corner: String, name: String, is_chosen: bool) {
        // Numbers of two figures need the room.
        let (inset, size) = if self.model.size() > Size::CLASSIC {
            (vec2(4.0, 1.0), 9.0)
        } else {
            (vec2(5.0, 2.0), 11.0)
        };
        ui.painter().text(
            key.rect.right_bottom() - inset,
            Align2::RIGHT_BOTTOM,
            corner,
            regular(size),
            self.colours.faint_ink,
        );
        key.widget_info(|| match is_chosen {
            true => WidgetInfo::selected(Role::Button, true, true, &name),
            false => WidgetInfo::labeled(Role::Button, key.enabled(), &name),
        });
    }
}
