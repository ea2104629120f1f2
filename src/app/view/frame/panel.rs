//! The side panel: the tabs, the chosen tab's controls, and the file buttons.

use egui::accesskit::Role;
use egui::{Align, Button, Frame, Layout, Margin, Panel, Popup, ScrollArea, Ui, vec2};

use crate::app::commands::Command;
use crate::app::model::Tab;
use crate::app::view::View;
use crate::app::view::parts::controls::Control;
use crate::app::view::parts::widgets::{
    BUTTON_HEIGHT, button_size, label_text, scroll_to_focus, within,
};

/// Below this height the controls close up, so that the digit pad stays in sight.
const LOW: f32 = 590.0;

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
        if ui.available_height() < LOW {
            ui.spacing_mut().item_spacing.y = 4.0;
        }

        // The file buttons are added last, as a bottom panel would come first for the keyboard.
        let room = ui.max_rect();
        let foot = room.with_min_y(room.bottom() - BUTTON_HEIGHT - 20.0);
        ScrollArea::vertical()
            .id_salt(self.model.tab.name())
            .max_height(foot.top() - ui.cursor().top())
            .auto_shrink(false)
            .show(ui, |ui| {
                margin(4, 10).show(ui, |ui| match self.model.tab {
                    Tab::Solve => self.solve_panel(ui),
                    Tab::Play => self.play_panel(ui),
                    Tab::Compare => self.race_panel(ui),
                    Tab::Design => self.design_panel(ui),
                });
                scroll_to_focus(ui);
            });
        ui.painter()
            .hline(foot.x_range(), foot.top(), (1.0, self.colours.line));
        let buttons = foot.shrink2(vec2(16.0, 10.0));
        within(ui, "files", buttons, Layout::top_down(Align::Min), |ui| {
            self.file_buttons(ui)
        });
    }

    fn tabs(&mut self, ui: &mut Ui) {
        let segments = Tab::ALL.map(|tab| (tab.command(), tab.name(), tab == self.model.tab));
        self.segments(ui, &segments, Role::Tab, 30.0);
    }

    fn file_buttons(&mut self, ui: &mut Ui) {
        let size = button_size(ui, 3);
        ui.horizontal(|ui| {
            self.button(ui, Command::Open, size);
            self.button(ui, Command::Save, size);
            if self.model.tab == Tab::Play {
                let new_game = Control::of(Command::NewGame, self.model);
                self.sized_button(ui, new_game.labelled("New…"), size);
            } else {
                ui.spacing_mut().button_padding.x = 2.0;
                let button = ui.add_sized(size, Button::new(label_text("Examples")));
                Popup::menu(&button).show(|ui| self.examples(ui));
            }
        });
    }
}
