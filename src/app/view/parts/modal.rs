//! The frame of a dialog.

use egui::accesskit::Role;
use egui::{Frame, Id, Modal, ModalResponse, Ui, UiBuilder, UiKind};

pub fn show(ui: &Ui, id: Id, contents: impl FnOnce(&mut Ui)) -> ModalResponse<()> {
    let frame = Frame::popup(ui.style()).inner_margin(20).corner_radius(12);
    Modal::new(id).frame(frame).show(ui.ctx(), contents)
}

/// A part of a dialog that is replaced whole. Orca takes a moment over each widget that leaves a dialog,
/// and is silent meanwhile, so these leave as one.
pub fn page(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    let group = UiBuilder::new()
        .id_salt(name)
        .accessibility_role(Role::Group);
    ui.scope_builder(group, contents);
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
