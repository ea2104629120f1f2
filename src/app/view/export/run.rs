//! The dialog that exports a run.

use egui::Ui;

use crate::app::model::{Action, Export, RunExport};
use crate::app::view::View;
use crate::app::view::parts::controls::Control;
use crate::app::view::parts::modal;
use crate::app::view::parts::widgets::{focus_by_default, number};
use crate::export::{Kind, Tree};

impl View<'_> {
    pub fn export_run(&mut self, ui: &mut Ui, before: RunExport) {
        modal::heading(ui, "Export the run");
        let mut run = before;
        let most = self
            .model
            .playback()
            .and_then(|playback| playback.known_length())
            .unwrap_or(u32::MAX.into());
        let is_range = run.tree != Some(Tree::Finished);
        ui.add_enabled_ui(is_range, |ui| {
            ui.horizontal(|ui| {
                number(ui, "From step", &mut run.first, 0..=most);
                number(ui, "to", &mut run.last, 0..=most);
            });
        });
        self.remark(
            ui,
            "To take a range from the timeline, zoom in to it first.",
        );
        for (kind, label) in [
            (Kind::Gif, "An animated GIF, with a frame a step"),
            (Kind::Pdf, "A PDF, with a slide a step"),
        ] {
            if ui.radio(is_range && run.kind == kind, label).clicked() {
                (run.kind, run.tree) = (kind, run.tree.filter(|_| is_range));
            }
        }
        if ui
            .radio(!is_range, "One slide, with the whole tree")
            .clicked()
        {
            (run.kind, run.tree) = (Kind::Pdf, Some(Tree::Finished));
        }
        let mut has_tree = run.tree.is_some();
        let tick = egui::Checkbox::new(&mut has_tree, "With the search tree");
        if ui.add_enabled(is_range, tick).changed() {
            run.tree = has_tree.then_some(Tree::Path);
        }
        if run != before {
            self.act(Action::RunExport(run));
        }
        if let Some(obstacle) = run.obstacle() {
            self.remark(ui, &format!("{obstacle}."));
        }
        let export = Control {
            disabled: run.obstacle(),
            ..Control::new("Export…", Action::ChooseFileFor(Export::Run(run)))
        };
        let [_, export] = self.answer_buttons(ui, export);
        if export.enabled() {
            focus_by_default(ui, &export);
        }
    }
}
