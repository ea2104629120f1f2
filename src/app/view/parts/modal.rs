//! The frame of a dialog.

use egui::{Frame, Id, Modal, ModalResponse, Ui, UiKind};

pub fn show(ui: &Ui, id: Id, contents: impl FnOnce(&mut Ui)) -> ModalResponse<()> {
    let frame = Frame::popup(ui.style()).inner_margin(20).corner_radius(12);
    Modal::new(id).frame(frame).show(ui.ctx(), contents)
}

/// A dialog's heading, which is also its name.
pub fn heading(ui: &mut Ui, text: &str) -> Id {
    let heading = ui.heading(text);
    if let Some(dialog) = ui
        .stack()
        .iter()
        .find(|outer| outer.kind() == Some(UiKind::Modal))
    {
        ui.ctx().accesskit_node_builder(dialog.unique_id, |node| {
            node.set_label(text);
            node.set_modal();
        });
    }
    heading.id
}
