//! Arrows: the links of a chain, and the way that a search goes.

use kurbo::{ParamCurve, QuadBez};

use super::keypad::Keypad;
use super::{Colour, Paint, Painter, Point, Stroke, Vec2};
use crate::board::{Candidate, Cell, CellMap, DigitSet};
use crate::logic::Arrow;
use crate::search::{Direction, Orientation};

impl Painter<'_> {
    pub(super) fn chain(&mut self, keypads: &CellMap<Keypad>) {
        if !self.geometry.has_detail() {
            return;
        }
        for arrow in &self.scene.sketch.arrows {
            // Inside one cell there is no room for an arrow, and the two marks tell the step.
            if arrow.from.cell != arrow.to.cell {
                self.link(arrow, keypads);
            }
        }
    }

    /// Solid where a step forces a digit, dashed where it rules one out.
    fn link(&mut self, arrow: &Arrow, keypads: &CellMap<Keypad>) {
        const PIECES: u8 = 16;
        let unit = self.geometry.unit;
        let [from, to] = [arrow.from, arrow.to].map(|Candidate { cell, digit }| {
            let notes = self.scene.candidates[cell].with(digit);
            let mut spots = keypads[cell].notes(notes, DigitSet::EMPTY).into_iter();
            let spot = spots.find(|spot| spot.digit == digit);
            let Vec2 { x, y } = spot.map_or(Vec2::ZERO, |spot| spot.offset);
            self.geometry.in_cell(cell, x, y)
        });

        // A slight bow keeps an arrow off the candidates that lie in line with its ends.
        let bow = (from.distance(to) * 0.12).min(unit * 0.45);
        let bend = from.midpoint(to) - (to - from).normalize().turn_90() * bow;
        let clear_of = |end: Point| end + (bend - end).normalize() * unit * 0.15;
        let curve = QuadBez::new(clear_of(from), bend, clear_of(to));
        let points: Vec<Point> = (0..=PIECES)
            .map(|piece| curve.eval(f64::from(piece) / f64::from(PIECES)))
            .collect();

        let colour = if arrow.forces {
            self.colours.good
        } else {
            self.colours.accent
        };
        if arrow.forces {
            self.canvas.line(&points, self.stroke(0.03, colour), None);
        } else {
            self.dashed_line(&points, colour);
        }
        self.arrowhead(
            curve.end(),
            (curve.end() - bend).normalize(),
            unit * 0.16,
            colour,
        );
    }

    /// A dot beside the corner where the search starts, and an arrow the way that it goes. They stay
    /// clear of the frame, of outside clues, and of the selection's colour.
    pub(super) fn start_arrow(&mut self, start: Orientation) {
        let board = self.geometry.board();
        let size = (self.geometry.unit * 0.2).clamp(6.0, 11.0);
        let colour = self.colours.ink;

        let first_cell = start
            .cells(self.geometry.size)
            .next()
            .unwrap_or(Cell::at(0, 0));
        let offset = self.geometry.cell(first_cell).center() - board.center();
        let outward = Vec2::new(offset.x.signum(), offset.y.signum());
        let bounds = self.geometry.bounds();
        let reach = |side: f64| side / 2.0 + size * 0.85;
        let corner = bounds.center()
            + Vec2::new(
                outward.x * reach(bounds.width()),
                outward.y * reach(bounds.height()),
            );
        let heading = match start.direction {
            Direction::Rows => Vec2::new(-outward.x, 0.0),
            Direction::Columns => Vec2::new(0.0, -outward.y),
        };
        // It ends before the number of the first row or column.
        let unit = self.geometry.unit;
        let along_the_board = (unit * 0.36).min(unit / 2.0 - 7.0).clamp(2.0, 24.0);
        let tip = corner + heading * (size * 0.85 + along_the_board);
        self.canvas.circle(corner, size * 0.3, Paint::fill(colour));
        self.canvas.line(
            &[corner, tip - heading * size * 0.5],
            Stroke::new(size * 0.17, colour),
            None,
        );
        self.arrowhead(tip, heading, size * 0.85, colour);
    }

    fn arrowhead(&mut self, tip: Point, heading: Vec2, length: f64, colour: Colour) {
        let base = tip - heading * length;
        let wing = heading.turn_90() * length * 0.45;
        self.canvas
            .polygon(&[tip, base + wing, base - wing], colour);
    }
}
