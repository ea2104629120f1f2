//! The dialog for a puzzle's title, its setter, and its rules in words.

use egui::{ScrollArea, TextEdit, Ui, vec2};

use crate::app::model::{Action, DesignAction, Words};
use crate::app::view::View;
use crate::app::view::parts::controls::Control;
use crate::app::view::parts::modal::heading;
use crate::app::view::parts::widgets::{focus_by_default, name_for_screen_reader, was_submitted};

/// In characters. With these, the words are always within what a puzzle may hold.
const LONGEST_LINE: usize = 200;
const LONGEST_RULES: usize = 10_000;

impl View<'_> {
    pub fn words(&mut self, ui: &mut Ui, shown: &Words) {
        heading(ui, "Title and words");
        let (mut words, mut is_accepted) = (shown.clone(), false);
        for (name, text) in [("Title", &mut words.title), ("Setter", &mut words.setter)] {
            self.caption(ui, name);
            let field = ui.add(
                TextEdit::singleline(text)
                    .char_limit(LONGEST_LINE)
                    .desired_width(f32::INFINITY)
                    .margin(vec2(8.0, 6.0)),
            );
            name_for_screen_reader(ui, field.id, name);
            is_accepted |= was_submitted(ui, &field);
            if !is_accepted {
                focus_by_default(ui, &field);
            }
        }
        self.caption(ui, "Further rules, in words");
        ScrollArea::vertical().max_height(120.0).show(ui, |ui| {
            let field = ui.add(
                TextEdit::multiline(&mut words.rules)
                    .char_limit(LONGEST_RULES)
                    .desired_width(f32::INFINITY)
                    .margin(vec2(8.0, 6.0)),
            );
            name_for_screen_reader(ui, field.id, "Further rules, in words");
        });
        self.remark(
            ui,
            "Players read these words. The solver goes only by what is drawn.",
        );
        if words != *shown {
            self.act(Action::Design(DesignAction::EditWords(words)));
        }
        let accept = Action::Design(DesignAction::AcceptWords);
        if is_accepted {
            self.act(accept.clone());
        }
        self.answer_buttons(ui, Control::new("Use these", accept));
    }
}
