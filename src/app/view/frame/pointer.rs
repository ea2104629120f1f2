//! What the pointer does on a cell of the window's board.

use egui::{PointerButton, Response, Ui};

use crate::app::commands::Command;
use crate::app::model::{Action, Tab};
use crate::app::view::parts::canvas::{cells_crossed, offset_in};
use crate::app::view::{View, board_id};
use crate::board::{Candidate, Cell};
use crate::draw::{Geometry, Scene};

impl View<'_> {
    pub fn point_at(
        &mut self,
        ui: &Ui,
        response: &Response,
        cell: Cell,
        geometry: Geometry,
        scene: &Scene,
    ) {
        // Design follows the pointer by itself, and leaves only a screen reader's click.
        if self.model.tab == Tab::Design
            && ui.input(|input| input.pointer.any_released() || input.pointer.any_down())
        {
            return;
        }
        let in_play = self.model.tab == Tab::Play;
        let adds = in_play && ui.input(|input| input.modifiers.command || input.modifiers.shift);
        let starts_drag = response.drag_started_by(PointerButton::Primary);
        if response.clicked() || starts_drag {
            ui.memory_mut(|memory| memory.request_focus(board_id()));
            self.act(match adds {
                true if starts_drag => Action::SelectAlso(cell),
                true => Action::ToggleSelected(cell),
                false => Action::Select(cell),
            });
        }
        if !in_play {
            return;
        }
        let stops_drag = response.drag_stopped_by(PointerButton::Primary);
        if response.dragged_by(PointerButton::Primary) || stops_drag {
            let crossed = cells_crossed(ui, geometry).into_iter();
            self.actions.extend(crossed.map(Action::SelectAlso));
        }
        // With the digit first, two quick clicks on an empty cell put a mark in and take it out.
        let is_double = response.double_clicked()
            && cell == self.model.puzzle.cursor.cell
            && (!self.model.is_digit_first()
                || self.model.game().sheet().in_play()[cell].digit().is_some());
        if is_double && !adds {
            self.act(Command::SelectAlike);
        } else if (response.clicked() || stops_drag) && !adds {
            self.act(Action::Release);
        }
        if response.secondary_clicked()
            && let Some(pointer) = response.interact_pointer_pos()
        {
            let nearest = scene.note_near(cell, offset_in(response.rect, pointer));
            let digit = self.model.picked().unwrap_or(nearest);
            self.act(Action::TouchNote(Candidate::new(cell, digit)));
        }
    }
}
