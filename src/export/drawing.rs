//! The canvas of every export: a list of paths and text, which each kind of file writes in its way.

use std::sync::Arc;

use kurbo::{Affine, BezPath, Circle, Shape as _, Size, TranslateScale};

use super::font::{Face, Line};
use crate::draw::{
    Canvas, Colour, Dashes, Font, Geometry, Paint, Painter, Palette, Point, Rect, Scene, Stroke,
    Vec2,
};

/// How far a curve may stray from the arc that it stands for, in points.
const TOLERANCE: f64 = 0.02;

/// One page, in points.
pub struct Drawing {
    pub size: Size,
    pub ground: Colour,
    pub shapes: Vec<Shape>,
}

pub enum Shape {
    Fill(BezPath, Colour),
    /// Centred on the path, with sharp corners and flat ends.
    Stroke(BezPath, Stroke, Option<Dashes>),
    /// The same, with round corners and ends.
    RoundStroke(BezPath, Stroke),
    Text(Text),
}

pub struct Text {
    pub line: Arc<Line>,
    /// The point of the baseline that `align` names.
    pub anchor: Point,
    pub align: Align,
    /// How far it is turned clockwise about its anchor, in radians.
    pub angle: f64,
    pub size: f64,
    pub colour: Colour,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Text {
    pub fn turn(&self) -> Affine {
        Affine::rotate_about(self.angle, self.anchor)
    }

    /// Where the baseline starts, before it is turned.
    pub fn origin(&self) -> Point {
        let share = match self.align {
            Align::Left => 0.0,
            Align::Centre => 0.5,
            Align::Right => 1.0,
        };
        self.anchor - Vec2::new(self.line.width * self.size * share, 0.0)
    }
}

impl Drawing {
    pub fn new(size: Size, ground: Colour) -> Self {
        Self {
            size,
            ground,
            shapes: Vec::new(),
        }
    }

    pub fn fill(&mut self, rect: Rect, colour: Colour) {
        self.rectangle(rect, 0.0, Paint::fill(colour));
    }

    /// Writes one line, from a point of its baseline, and returns its width.
    pub fn write(
        &mut self,
        anchor: Point,
        align: Align,
        text: &str,
        font: Font,
        ink: Colour,
    ) -> f64 {
        if text.is_empty() {
            return 0.0;
        }
        let line = Line::new(text, font.weight);
        let width = line.width * font.size;
        self.shapes.push(Shape::Text(Text {
            line,
            anchor,
            align,
            angle: 0.0,
            size: font.size,
            colour: ink,
        }));
        width
    }

    /// The window's painter, at work on this page.
    pub fn painter<'a>(
        &'a mut self,
        geometry: Geometry,
        scene: &'a Scene,
        colours: &'a Palette,
    ) -> Painter<'a> {
        Painter {
            canvas: self,
            geometry,
            scene,
            colours,
        }
    }

    /// Adds another drawing's shapes, scaled, with its top left corner at `corner`.
    pub fn place(&mut self, other: Self, corner: Point, scale: f64) {
        let transform = TranslateScale::new(corner.to_vec2(), scale);
        let scaled_dashes = |Dashes { dash, gap }| Dashes {
            dash: dash * scale,
            gap: gap * scale,
        };
        let placed = |shape| match shape {
            Shape::Fill(path, colour) => Shape::Fill(transform * path, colour),
            Shape::Stroke(path, stroke, dashes) => Shape::Stroke(
                transform * path,
                Stroke::new(stroke.width * scale, stroke.colour),
                dashes.map(scaled_dashes),
            ),
            Shape::RoundStroke(path, stroke) => Shape::RoundStroke(
                transform * path,
                Stroke::new(stroke.width * scale, stroke.colour),
            ),
            Shape::Text(text) => Shape::Text(Text {
                anchor: transform * text.anchor,
                size: text.size * scale,
                ..text
            }),
        };
        self.shapes.extend(other.shapes.into_iter().map(placed));
    }

    pub fn missing_letters(&self) -> impl Iterator<Item = char> {
        let lines = self.shapes.iter().filter_map(|shape| match shape {
            Shape::Text(text) => Some(&text.line),
            _ => None,
        });
        lines.flat_map(|line| line.missing_letters())
    }
}

impl Canvas for Drawing {
    fn rectangle(&mut self, rect: Rect, radius: f64, paint: Paint) {
        let inset_by = |inset: f64| {
            let rect = rect.inflate(-inset, -inset);
            if radius > inset {
                rect.to_rounded_rect(radius - inset).to_path(TOLERANCE)
            } else {
                rect.to_path(TOLERANCE)
            }
        };
        if let Some(colour) = paint.fill {
            self.shapes.push(Shape::Fill(inset_by(0.0), colour));
        }
        if let Some(stroke) = paint.outline {
            let path = inset_by(stroke.width / 2.0);
            self.shapes.push(Shape::Stroke(path, stroke, None));
        }
    }

    fn circle(&mut self, centre: Point, radius: f64, paint: Paint) {
        let outset_by = |outset: f64| Circle::new(centre, radius + outset).to_path(TOLERANCE);
        if let Some(colour) = paint.fill {
            self.shapes.push(Shape::Fill(outset_by(0.0), colour));
        }
        if let Some(stroke) = paint.outline {
            let path = outset_by(stroke.width / 2.0);
            self.shapes.push(Shape::Stroke(path, stroke, None));
        }
    }

    fn line(&mut self, points: &[Point], stroke: Stroke, dashes: Option<Dashes>) {
        if let Some(path) = polyline(points) {
            self.shapes.push(Shape::Stroke(path, stroke, dashes));
        }
    }

    fn polygon(&mut self, points: &[Point], fill: Colour) {
        if let Some(mut path) = polyline(points) {
            path.close_path();
            self.shapes.push(Shape::Fill(path, fill));
        }
    }

    fn rounded_line(&mut self, points: &[Point], stroke: Stroke) {
        if let Some(path) = polyline(points) {
            self.shapes.push(Shape::RoundStroke(path, stroke));
        }
    }

    fn area(&mut self, points: &[Point], fill: Colour) {
        self.polygon(points, fill);
    }

    fn text(&mut self, centre: Point, text: &str, font: Font, colour: Colour) {
        self.write(baseline(centre, font), Align::Centre, text, font, colour);
    }

    fn turned_text(&mut self, centre: Point, angle: f64, text: &str, font: Font, colour: Colour) {
        self.shapes.push(Shape::Text(Text {
            line: Line::new(text, font.weight),
            anchor: Affine::rotate_about(angle, centre) * baseline(centre, font),
            align: Align::Centre,
            angle,
            size: font.size,
            colour,
        }));
    }

    fn text_width(&self, text: &str, font: Font) -> f64 {
        width(text, font)
    }
}

pub fn width(text: &str, font: Font) -> f64 {
    Line::new(text, font.weight).width * font.size
}

/// The point of the baseline that puts the middle of the capitals at `centre`.
pub fn baseline(centre: Point, font: Font) -> Point {
    centre + Vec2::new(0.0, Face::of(font.weight).cap_height() * font.size / 2.0)
}

/// A length to a hundredth of a point, which no eye tells from the exact one, and is short to write.
pub fn rounded(length: f64) -> f64 {
    (length * 100.0).round() / 100.0
}

fn polyline(points: &[Point]) -> Option<BezPath> {
    let (&first, rest) = points.split_first()?;
    let mut path = BezPath::new();
    path.move_to(first);
    for &point in rest {
        path.line_to(point);
    }
    Some(path)
}
