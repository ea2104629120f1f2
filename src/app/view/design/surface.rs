//! The board as something to draw on, with its margin.

use egui::{Event, PointerButton, Pos2, StrokeKind, Ui};

use crate::app::model::{Action, DesignAction};
use crate::app::view::parts::canvas::{egui_rect, in_cells};
use crate::app::view::{View, board_id};
use crate::design::Place;
use crate::draw::{self, Geometry};

impl View<'_> {
    pub fn drawing_surface(&mut self, ui: &Ui, geometry: Geometry) {
        if self.model.draws_in_margin() {
            self.margin(ui, geometry);
        }
        let is_uncovered = self.model.dialog.is_none() && !self.was_popup_open(ui);
        let is_on_board = |at: Pos2| is_uncovered && egui_rect(geometry.bounds()).contains(at);
        // A quick stroke may begin and end within one frame, so the events are read one by one.
        let mut is_pressed = self.model.puzzle.design.is_pressed();
        for event in ui.input(|input| input.events.clone()) {
            let action = match event {
                Event::PointerButton {
                    pos,
                    button,
                    pressed: true,
                    ..
                } if is_on_board(pos) => match button {
                    PointerButton::Primary => DesignAction::Press(in_cells(geometry, pos)),
                    PointerButton::Secondary => DesignAction::Remove(in_cells(geometry, pos)),
                    _ => continue,
                },
                Event::PointerButton {
                    button: PointerButton::Primary,
                    pressed: false,
                    ..
                } if is_pressed => DesignAction::Release,
                Event::PointerMoved(pos) if is_pressed => {
                    DesignAction::Drag(in_cells(geometry, pos))
                }
                _ => continue,
            };
            is_pressed = matches!(action, DesignAction::Press(_) | DesignAction::Drag(_));
            ui.memory_mut(|memory| memory.request_focus(board_id()));
            self.act(Action::Design(action));
        }
    }

    /// Outlines the places beside the grid, and the cursor among them.
    fn margin(&self, ui: &Ui, geometry: Geometry) {
        let (size, cursor) = (self.model.size(), self.model.design_cursor());
        for place in Place::all(size).filter(|it| it.cell(size).is_none()) {
            let side = geometry.unit * 0.84;
            let square = draw::Rect::from_center_size(geometry.place(place.centre()), (side, side));
            let stroke = if place == cursor {
                (2.5, self.colours.accent)
            } else {
                (1.0, self.colours.line)
            };
            ui.painter()
                .rect_stroke(egui_rect(square), 4, stroke, StrokeKind::Inside);
        }
    }
}
