//! Previous, Next and the puzzle's number, in the menu bar while a collection is open.

use egui::{Align2, Button, Stroke, TextEdit, Ui};

use crate::app::commands::Command;
use crate::app::model::{Action, Collection};
use crate::app::view::View;
use crate::app::view::parts::controls::Control;
use crate::app::view::parts::widgets::{name_for_screen_reader, select_all, was_submitted};
use crate::text::grouped;

impl View<'_> {
    /// The layout runs from the right, so the last control comes first.
    pub fn pager(&mut self, ui: &mut Ui, collection: &Collection) {
        let model = self.model;
        ui.spacing_mut().item_spacing.x = 5.0;
        self.small_button(ui, Control::of(Command::CloseCollection, model));
        self.control(ui, Control::of(Command::ToggleList, model), |ui, label| {
            ui.add(Button::selectable(model.widths().list.is_some(), label))
        });
        self.small_button(ui, Control::of(Command::NextPuzzle, model));
        ui.weak(format!(" of {} ", grouped(collection.items().len() as u64)));
        self.puzzle_number(ui, collection.index() + 1);
        self.small_button(ui, Control::of(Command::PreviousPuzzle, model));
    }

    fn puzzle_number(&mut self, ui: &mut Ui, number: usize) {
        let id = ui.scope_id().with("go to");
        let mut text = number.to_string();
        if ui.memory(|memory| memory.had_focus_last_frame(id)) {
            text = ui.data(|data| data.get_temp(id)).unwrap_or(text);
        }

        // The menu bar's style has no outlines, and a text box needs one.
        ui.visuals_mut().widgets.inactive.bg_stroke = Stroke::new(1.0, self.colours.faint_ink);
        let field = TextEdit::singleline(&mut text)
            .id(id)
            .desired_width(70.0)
            .char_limit(12)
            .align(Align2::RIGHT_CENTER)
            .show(ui);
        ui.visuals_mut().widgets.inactive.bg_stroke = Stroke::NONE;
        name_for_screen_reader(ui, id, "Go to puzzle");

        if field.response.gained_focus() {
            select_all(ui, &field);
        }
        if was_submitted(ui, &field.response)
            && let Ok(number) = text.replace([',', ' '], "").parse::<usize>()
        {
            self.act(Action::GoTo(number.saturating_sub(1)));
        }
        ui.data_mut(|data| data.insert_temp(id, text));
    }
}
