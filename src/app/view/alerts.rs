//! The banner for trouble that must not be missed.

use egui::Ui;
use egui::accesskit::Live;

use super::View;
use super::controls::Control;
use crate::app::model::Action;

impl View<'_> {
    pub fn alerts(&mut self, ui: &mut Ui) {
        for alert in self.model.messages.alerts() {
            let label = ui.label(alert);
            ui.ctx()
                .accesskit_node_builder(label.id, |node| node.set_live(Live::Assertive));
        }
        self.small_button(ui, Control::new("Dismiss", Action::DismissAlerts));
    }
}
