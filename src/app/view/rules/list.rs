//! The rules of the puzzle on the board, in plain words and in the setter's own.

use egui::Ui;

use crate::app::commands::Command;
use crate::app::model::Action;
use crate::app::view::View;
use crate::app::view::parts::controls::Control;
use crate::app::view::parts::modal::heading;
use crate::app::view::parts::widgets::{focus_by_default, scrolling_page};
use crate::text::printable;

/// The height of all that stands above and below the page, with the dialog's margins.
const SURROUNDINGS: f32 = 170.0;

impl View<'_> {
    pub fn rules(&mut self, ui: &mut Ui) {
        let model = self.model;
        let presentation = model.game().variant().presentation();
        heading(ui, "Rules");
        scrolling_page(ui, SURROUNDINGS, |ui| {
            if !presentation.setter.is_empty() {
                self.caption(ui, &format!("Set by {}", printable(&presentation.setter)));
            }
            if !presentation.text.is_empty() {
                for paragraph in presentation.text.lines().filter(|it| !it.trim().is_empty()) {
                    ui.label(printable(paragraph));
                }
                ui.separator();
                self.caption(ui, "The rules that Ninefold reads");
            }
            for statement in model.game().variant().statements() {
                ui.label(statement);
            }
            if model.puzzle.analysis.is_unknown() {
                self.remark(
                    ui,
                    "These alone do not settle the puzzle, so it has a rule that is only in words or drawings.",
                );
            }
        });
        ui.add_space(4.0);
        let change = Control::of(Command::SetUpBoard, model);
        let [_, close] = self.row_of(ui, [change, Control::new("Close", Action::CloseDialog)]);
        focus_by_default(ui, &close);
    }
}
