//! What the pointer does in Design: it presses, drags and lets go, and so makes a stroke.

use crate::app::model::Model;
use crate::design::Place;
use crate::rules::{Placing, Point};

/// A drag takes a cell only this near its middle, so that a diagonal one misses the cells beside it.
const REACH: f64 = 0.47;
/// A quick drag is followed in steps of this many cells.
const STRIDE: f64 = 0.1;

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
        let length = distance(from, to);
        let on_the_way = (1..(length / STRIDE) as u32)
            .map(|strides| from.towards(to, f64::from(strides) * STRIDE));
        for point in on_the_way.chain([to]) {
            let place =
                Place::at(point, self.size()).filter(|it| distance(it.centre(), point) < REACH);
            // A drag that strays does no harm, and needs no word.
            if let Some(place) = place
                && self.add_to_stroke(place).is_ok()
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
        // A click means the cell's nearest edge.
        if let (Some(Placing::Edge), &[place]) =
            (self.placing(), self.puzzle.design.drawing.stroke())
        {
            let sides = [(-1, 0), (1, 0), (0, -1), (0, 1)].map(|step| place.moved(step));
            let cells = sides
                .into_iter()
                .filter(|it| it.cell(self.size()).is_some());
            let nearest = cells
                .min_by(|a, b| distance(a.centre(), point).total_cmp(&distance(b.centre(), point)));
            let added = self.add_to_stroke(nearest.unwrap_or(place));
            self.say_if_misdrawn(added);
        }
        let finished = self.finish_stroke();
        self.say_if_misdrawn(finished);
    }

    pub(super) fn placing(&self) -> Option<Placing> {
        Some(self.design.brush.stencil()?.placing)
    }
}

fn distance(one: Point, other: Point) -> f64 {
    (one.x - other.x).hypot(one.y - other.y)
}
