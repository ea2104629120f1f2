//! The banner for trouble that must not be missed.

use egui::Ui;
use egui::accesskit::Live;

use crate::app::model::Action;
use crate::app::view::View;
use crate::app::view::parts::controls::Control;
use crate::app::view::parts::speech;

impl View<'_> {
    pub fn alerts(&mut self, ui: &mut Ui) {
        for alert in self.model.messages.alerts() {
            let label = ui.label(&alert);
            speech::live(ui.ctx(), label.id, &alert, Live::Assertive);
        }
        self.small_button(ui, Control::new("Dismiss", Action::DismissAlerts));
    }
}
