//! A chain's arrows.

use egui::epaint::QuadraticBezierShape;
use egui::{Color32, Pos2, Shape, Stroke, Vec2};

use super::board::Board;

impl Board<'_> {
    /// Solid where a step forces a digit, dashed where it rules one out.
    pub fn arrows(&self) {
        let unit = self.at.unit;
        // Inside one cell there is no room for an arrow, and the two marks tell the step.
        for arrow in self
            .scene
            .sketch
            .arrows
            .iter()
            .filter(|arrow| arrow.from.cell != arrow.to.cell && self.at.has_detail())
        {
            let (from, to) = (self.at.spot(arrow.from), self.at.spot(arrow.to));
            // A slight bow keeps an arrow off the candidates that lie in line with its ends.
            let bend = from.lerp(to, 0.5)
                + (to - from).normalized().rot90() * (from.distance(to) * 0.12).min(unit * 0.45);
            let [start, end] =
                [from, to].map(|point| point + (bend - point).normalized() * unit * 0.15);
            let curve = QuadraticBezierShape::from_points_stroke(
                [start, bend, end],
                false,
                Color32::TRANSPARENT,
                Stroke::NONE,
            );
            let path: Vec<Pos2> = (0..=16)
                .map(|step| curve.sample(step as f32 / 16.0))
                .collect();
            let colour = if arrow.forces {
                self.colours.good
            } else {
                self.colours.accent
            };
            if arrow.forces {
                self.painter
                    .add(Shape::line(path, (self.at.width(0.03), colour)));
            } else {
                self.dashes(&path, colour);
            }
            self.arrowhead(end, (end - bend).normalized(), unit * 0.16, colour);
        }
    }

    pub fn arrowhead(&self, tip: Pos2, heading: Vec2, length: f32, colour: Color32) {
        let (base, wing) = (tip - heading * length, heading.rot90() * length * 0.45);
        self.painter.add(Shape::convex_polygon(
            vec![tip, base - wing, base + wing],
            colour,
            Stroke::NONE,
        ));
    }
}
