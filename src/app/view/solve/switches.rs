//! The controls for the textbook's switches.

use egui::{RichText, Ui};

use crate::app::view::parts::widgets::name_for_screen_reader;
use crate::search::{Algorithm, Inference};

/// Draws nothing for an algorithm that has no switches. `owner`, such as "Racer 1", starts the names
/// that a screen reader says, unless it is empty.
pub fn switches(ui: &mut Ui, owner: &str, algorithm: &mut Algorithm) {
    let Some(mut switches) = algorithm.switches() else {
        return;
    };
    let named = |ui: &Ui, control: egui::Response, label: &str, help: &str| {
        if !owner.is_empty() {
            name_for_screen_reader(ui, control.id, &format!("{owner}: {label}"));
        }
        control.on_hover_text(help);
    };
    let tick = |ui: &mut Ui, is_on: &mut bool, label: &str, help: &str| {
        let control = ui.checkbox(is_on, RichText::new(label).size(13.0));
        named(ui, control, label, help);
    };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.spacing_mut().interact_size.y = 20.0;
        tick(
            ui,
            &mut switches.mrv,
            "Minimum remaining values (MRV)",
            "Variable order: the cell with the fewest candidates, and not the first empty one",
        );
        tick(
            ui,
            &mut switches.lcv,
            "Least constraining value (LCV)",
            "Value order: first the digit that the fewest empty peers could hold, and not the lowest",
        );
        for inference in Inference::ALL {
            let (label, help) = match inference {
                Inference::None => ("No inference", "A dead end is found only on getting there"),
                Inference::Forward => ("Forward checking", "A digit is struck from its peers at once"),
                Inference::Ac3 => ("Arc consistency (AC-3)", "A queue of arcs is revised, one a step"),
            };
            let text = RichText::new(label).size(13.0);
            let control = ui.radio_value(&mut switches.inference, inference, text);
            named(ui, control, label, help);
        }
        tick(
            ui,
            &mut switches.backjump,
            "Conflict-directed backjumping",
            "From a dead end, return to the latest digit that is to blame",
        );
    });
    *algorithm = switches.into();
}
