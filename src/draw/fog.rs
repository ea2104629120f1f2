//! Fog. What it hides is not only covered but left out, as a file would keep it for anyone to find.

use kurbo::Affine;

use super::{Canvas, Colour, Dashes, Font, Geometry, Paint, Painter, Point, Rect, Stroke};
use crate::board::CellSet;

impl Painter<'_> {
    pub(super) fn fog(&mut self) {
        let Self { scene, colours, .. } = *self;
        for cell in scene.fog {
            let square = self.geometry.cell(cell);
            self.canvas.rectangle(square, 0.0, Paint::fill(colours.fog));
        }
        // Streaks tell it from a shaded cell.
        let streak = self.stroke(0.03, colours.fog.mix(colours.surface, 0.25));
        for cell in scene.fog {
            self.hatch(cell, streak);
        }
    }
}

/// A canvas that drops the shapes, and the stretches of lines, that lie wholly in fog.
pub struct InSight<'a> {
    pub canvas: &'a mut dyn Canvas,
    pub geometry: Geometry,
    pub fog: CellSet,
}

impl InSight<'_> {
    /// Whether each of the squares that a rectangle meets is in fog. None outside the board is.
    fn fogged(&self, rect: Rect) -> impl Iterator<Item = bool> {
        /// A shape that ends on a line does not meet the cell beyond it.
        const SLACK: f64 = 1e-3;
        let Geometry { unit, size, .. } = self.geometry;
        let rect =
            (rect - self.geometry.board().origin().to_vec2()).scale_from_origin(unit.recip());
        let span =
            |from: f64, to: f64| (from + SLACK).floor() as isize..=(to - SLACK).floor() as isize;
        span(rect.y0, rect.y1).flat_map(move |row| {
            span(rect.x0, rect.x1).map(move |column| {
                let cell = || size.cell(row.try_into().ok()?, column.try_into().ok()?);
                cell().is_some_and(|cell| self.fog.contains(cell))
            })
        })
    }

    fn shows(&self, rect: Rect) -> bool {
        self.fog.is_empty() || self.fogged(rect).any(|is_fogged| !is_fogged)
    }

    fn shows_points(&self, points: &[Point]) -> bool {
        let boxes = points.iter().map(|&point| Rect::from_points(point, point));
        let all = boxes.reduce(|all, one| all.union(one));
        all.is_some_and(|all| self.shows(all))
    }

    /// A letter or two may stand on the fog's edge, as an X does. Words must be wholly clear of it.
    fn shows_text(&self, centre: Point, angle: f64, text: &str, font: Font) -> bool {
        if self.fog.is_empty() {
            return true;
        }
        if text.chars().nth(2).is_none() {
            let touch = self.geometry.unit * 0.1;
            return self.shows(Rect::from_center_size(centre, (touch, touch)));
        }
        let sides = (self.text_width(text, font), font.size * 0.7);
        let turn = Affine::rotate_about(angle, centre);
        let letters = turn.transform_rect_bbox(Rect::from_center_size(centre, sides));
        !self.fogged(letters).any(|is_fogged| is_fogged)
    }

    /// The stretches of a line that can be seen. Each runs a little way into the fog.
    fn stretches(&self, points: &[Point], width: f64) -> Vec<Vec<Point>> {
        if self.fog.is_empty() {
            return vec![points.to_vec()];
        }
        let step = self.geometry.unit / 5.0;
        let mut stretches = Vec::new();
        let mut stretch = Vec::new();
        for segment in points.windows(2) {
            let pieces = (segment[0].distance(segment[1]) / step).ceil() as u32;
            let at = |index| segment[0].lerp(segment[1], f64::from(index) / f64::from(pieces));
            // Pieces of one segment are joined again.
            let mut is_continued = false;
            for index in 0..pieces {
                let (from, to) = (at(index), at(index + 1));
                let is_seen =
                    self.shows(Rect::from_points(from, to).inflate(width / 2.0, width / 2.0));
                match (is_seen, stretch.last_mut()) {
                    (true, Some(end)) if is_continued => *end = to,
                    (true, Some(_)) => stretch.push(to),
                    (true, None) => stretch = vec![from, to],
                    (false, Some(_)) => stretches.push(std::mem::take(&mut stretch)),
                    (false, None) => {}
                }
                is_continued = is_seen;
            }
        }
        stretches.extend((!stretch.is_empty()).then_some(stretch));
        stretches
    }
}

impl Canvas for InSight<'_> {
    fn rectangle(&mut self, rect: Rect, radius: f64, paint: Paint) {
        if self.shows(rect) {
            self.canvas.rectangle(rect, radius, paint);
        }
    }

    fn circle(&mut self, centre: Point, radius: f64, paint: Paint) {
        if self.shows(Rect::from_center_size(centre, (2.0 * radius, 2.0 * radius))) {
            self.canvas.circle(centre, radius, paint);
        }
    }

    fn line(&mut self, points: &[Point], stroke: Stroke, dashes: Option<Dashes>) {
        for stretch in self.stretches(points, stroke.width) {
            self.canvas.line(&stretch, stroke, dashes);
        }
    }

    fn rounded_line(&mut self, points: &[Point], stroke: Stroke) {
        for stretch in self.stretches(points, stroke.width) {
            self.canvas.rounded_line(&stretch, stroke);
        }
    }

    fn polygon(&mut self, points: &[Point], fill: Colour) {
        if self.shows_points(points) {
            self.canvas.polygon(points, fill);
        }
    }

    fn area(&mut self, points: &[Point], fill: Colour) {
        if self.shows_points(points) {
            self.canvas.area(points, fill);
        }
    }

    fn text(&mut self, centre: Point, text: &str, font: Font, colour: Colour) {
        if self.shows_text(centre, 0.0, text, font) {
            self.canvas.text(centre, text, font, colour);
        }
    }

    fn turned_text(&mut self, centre: Point, angle: f64, text: &str, font: Font, colour: Colour) {
        if self.shows_text(centre, angle, text, font) {
            self.canvas.turned_text(centre, angle, text, font, colour);
        }
    }

    fn text_width(&self, text: &str, font: Font) -> f64 {
        self.canvas.text_width(text, font)
    }
}
