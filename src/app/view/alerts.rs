//! The banner for trouble that must not be missed.

use egui::Ui;
use egui::accesskit::Live;

use super::View;
use super::controls::Control;
use super::speech;
use crate::app::model::Action;

impl View<'_> {
    pub fn alerts(&mut self, ui: &mut Ui) {
        for alert in self.model.messages.alerts() {
            let label = ui.label(&alert);
            speech::live(ui.ctx(), label.id, &alert, Live::Assertive);
        }
        self.small_button(ui, Control::new("Dismiss", Action::DismissAlerts));
    }
}
