//! What the pointer does in Design: it presses, drags and lets go, and so makes a stroke.

use crate::app::model::Model;
use crate::design::Place;
use crate::rules::{Placing, Point};

/// A click this near a cell's middle, across and down, means the cell and none of its edges.
const MIDDLE: f64 = 0.2;

impl Model {
    pub(super) fn press_at(&mut self, point: Point) {
        let size = self.size();
        let aimed = match self.placing() {
            Some(Placing::Corner) => Point {
                x: (point.x - 0.5).max(0.0),
                y: (point.y - 0.5).max(0.0),
            },
            _ => point,
        };
        let is_usable = |it: &Place| it.cell(size).is_some() || self.draws_in_margin();
        let Some(place) = Place::at(aimed, size).filter(is_usable) else {
            return;
        };
        self.puzzle.design.drawing.drop_stroke();
        self.move_cursor_to(place);
        let added = self.add_to_stroke(place);
        self.puzzle.design.pointer = added.is_ok().then_some(point);
        self.say_if_misdrawn(added);
    }

    pub(super) fn drag_to(&mut self, to: Point) {
        let Some(from) = self.puzzle.design.pointer else {
            return;
        };
        self.puzzle.design.pointer = Some(to);
        if self.placing() == Some(Placing::Corner) {
            return;
        }
        for place in Place::crossed(from, to, self.size()) {
            // A drag that strays does no harm, and needs no word.
            if self.add_to_stroke(place).is_ok()
                && self.puzzle.design.drawing.stroke().contains(&place)
                && !self.draws_in_margin()
            {
                self.move_cursor_to(place);
            }
        }
    }

    pub(super) fn release_stroke(&mut self) {
        let Some(point) = self.puzzle.design.pointer.take() else {
            return;
        };
        if let (Some(Placing::Edge), &[place]) =
            (self.placing(), self.puzzle.design.drawing.stroke())
        {
            let beyond = beyond_edge(place, point).filter(|it| it.cell(self.size()).is_some());
            if beyond.is_none_or(|it| self.add_to_stroke(it).is_err()) {
                self.puzzle.design.drawing = Default::default();
            }
        }
        let finished = self.finish_stroke();
        self.say_if_misdrawn(finished);
    }

    pub(super) fn placing(&self) -> Option<Placing> {
        Some(self.design.brush.stencil()?.placing)
    }
}

/// The neighbour of a place whose edge a click means.
fn beyond_edge(place: Place, click: Point) -> Option<Place> {
    let (down, right) = (click.y - place.centre().y, click.x - place.centre().x);
    let step = match down.abs() > right.abs() {
        true => (down.signum() as i8, 0),
        false => (0, right.signum() as i8),
    };
    (down.abs().max(right.abs()) > MIDDLE).then(|| place.moved(step))
}
