//! Lines with a pattern, which tells them apart where colour does not.

use std::f64::consts::FRAC_PI_4;

use super::{Canvas, Colour, Dashes, Geometry, Paint, Point, Stroke, Vec2};
use crate::rules::Pattern;

/// Draws lines of one width and colour. A pattern stays within that width.
pub struct Nib<'a> {
    pub canvas: &'a mut dyn Canvas,
    pub geometry: Geometry,
    pub stroke: Stroke,
    /// The colour between the two halves of a double line.
    pub core: Colour,
}

impl Nib<'_> {
    pub fn line(&mut self, points: &[Point], pattern: Pattern) {
        let Stroke { width, colour } = self.stroke;
        let Geometry { unit, pixel, .. } = self.geometry;
        let fine = Stroke::new((width / 4.5).max(pixel), colour);
        match pattern {
            Pattern::Solid => self.canvas.rounded_line(points, self.stroke),
            Pattern::Dashed => {
                let dash = (2.0 * width).max(0.1 * unit);
                let gap = 0.7 * dash;
                self.canvas
                    .line(points, self.stroke, Some(Dashes { dash, gap }));
            }
            Pattern::Dotted => {
                for (point, _) in stations(points, (2.0 * width).max(0.08 * unit)) {
                    self.canvas.circle(point, width / 2.0, Paint::fill(colour));
                }
            }
            Pattern::Double => {
                self.canvas.rounded_line(points, self.stroke);
                let core = Stroke::new((width - 2.0 * fine.width).max(0.0), self.core);
                self.canvas.rounded_line(points, core);
            }
            Pattern::Zigzag => {
                let swing = (width - fine.width) / 2.0;
                let sides = [swing, -swing].into_iter().cycle();
                let teeth = stations(points, width.max(0.1 * unit)).zip(sides);
                let teeth = teeth.map(|((point, across), side)| point + across * side);
                let zigzag: Vec<Point> = (points.first().copied().into_iter())
                    .chain(teeth)
                    .chain(points.last().copied())
                    .collect();
                self.canvas.line(&zigzag, fine, None);
            }
            Pattern::Beaded => {
                self.canvas.rounded_line(points, fine);
                for (point, _) in stations(points, unit / 2.0) {
                    self.canvas.circle(point, width / 2.0, Paint::fill(colour));
                }
            }
            Pattern::Toothed => {
                self.canvas.rounded_line(points, fine);
                for (point, across) in stations(points, width.max(0.1 * unit)) {
                    let half = across * width / 2.0;
                    self.canvas.line(&[point - half, point + half], fine, None);
                }
            }
        }
    }

    /// Two barbs of this length at the end of a line.
    pub fn arrowhead(&mut self, points: &[Point], length: f64) {
        if let [.., before, tip] = *points {
            let back = (before - tip).angle();
            let barb = |turn: f64| tip + Vec2::from_angle(back + turn) * length;
            let barbs = [barb(FRAC_PI_4), tip, barb(-FRAC_PI_4)];
            self.canvas.rounded_line(&barbs, self.stroke);
        }
    }
}

/// Points along a line, about `pitch` apart, each with the direction across the line. They are
/// spread evenly over each segment that is long enough, so that every cell looks the same.
fn stations(points: &[Point], pitch: f64) -> impl Iterator<Item = (Point, Vec2)> {
    let mut skipped = 0.0;
    points.windows(2).flat_map(move |segment| {
        let (start, way) = (segment[0], segment[1] - segment[0]);
        let pitches = way.length() / pitch + skipped;
        let count = pitches.round();
        skipped = if way.length() < pitch {
            pitches - count
        } else {
            0.0
        };
        let station = move |index| start + way * ((f64::from(index) + 0.5) / count);
        (0..count as u32).map(move |index| (station(index), way.normalize().turn_90()))
    })
}
