//! "Stop when…": the conditions on which the run in Solve pauses by itself.

use egui::{Checkbox, DragValue, Ui};

use crate::app::commands::Command;
use crate::app::model::Action;
use crate::app::view::View;
use crate::app::view::parts::widgets::number_field;
use crate::board::Candidate;
use crate::worker::Stops;

impl View<'_> {
    pub fn stops(&mut self, ui: &mut Ui) {
        let mut stops = self.model.stops();
        ui.checkbox(&mut stops.dead_end, "A dead end is met");

        let selected = self.model.puzzle.cursor.cell;
        let is_open = self.model.clues().get(selected).is_none();
        let cell = stops.cell.or(is_open.then_some(selected));
        let label = cell.map_or("The selected cell changes".into(), |cell| {
            format!("Cell {} changes", cell.name())
        });
        tick(
            ui,
            &mut stops.cell,
            cell,
            &label,
            "Select a cell that is not a clue",
        );

        self.depth_stop(ui, &mut stops);

        let digit = stops.taken_back.or_else(|| self.this_digit());
        let label = match digit {
            Some(Candidate { cell, digit }) => {
                format!("The {digit} in {} is taken back", cell.name())
            }
            None => "This digit is taken back".into(),
        };
        tick(
            ui,
            &mut stops.taken_back,
            digit,
            &label,
            "The search has not written a digit yet",
        );

        if stops != self.model.stops() {
            self.act(Action::Stops(stops));
        }
        self.buttons(ui, &[Command::PreviousDeadEnd]);
        self.buttons(ui, &[Command::NextDeadEnd]);
        self.buttons(ui, &[Command::GoToStep]);
    }

    fn depth_stop(&self, ui: &mut Ui, stops: &mut Stops) {
        let deepest = self.model.clues().open().len().max(1) as u16;
        let id = ui.scope_id().with("depth");
        let mut depth = stops
            .depth
            .or(ui.data(|data| data.get_temp(id)))
            .unwrap_or(deepest.div_ceil(2));
        ui.horizontal(|ui| {
            tick(ui, &mut stops.depth, Some(depth), "The depth reaches", "");
            ui.spacing_mut().button_padding.y = 2.0;
            let field = DragValue::new(&mut depth).range(1..=deepest);
            if number_field(ui, "Depth to stop at", field).changed() {
                stops.depth = Some(depth);
                ui.data_mut(|data| data.insert_temp(id, depth));
            }
        });
    }

    /// The search's digit in the selected cell or, with none there, the last one that it wrote.
    fn this_digit(&self) -> Option<Candidate> {
        let stack = &self.model.playback()?.snapshot().stack;
        let mut in_hand = stack
            .iter()
            .filter_map(|row| Some(row.in_hand()?.candidate));
        let selected = in_hand
            .clone()
            .find(|digit| digit.cell == self.model.puzzle.cursor.cell);
        selected.or(in_hand.next_back())
    }
}

/// A box that, when ticked, stops at `value`. With no value it is disabled, for the reason given.
fn tick<T>(ui: &mut Ui, stop: &mut Option<T>, value: Option<T>, label: &str, reason: &str) {
    let mut is_on = stop.is_some();
    let response = ui.add_enabled(value.is_some(), Checkbox::new(&mut is_on, label));
    if response.on_disabled_hover_text(reason).changed() {
        *stop = if is_on { value } else { None };
    }
}
