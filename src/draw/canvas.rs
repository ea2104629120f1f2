//! The few shapes that a board is made of.

use super::polygon::{capsules, triangles};
use super::{Colour, Point, Rect};

/// A surface to draw on. Lengths are in points, `y` grows downwards, and a later shape covers an
/// earlier one.
pub trait Canvas {
    /// A rectangle with corners of this radius. Its outline lies inside it.
    fn rectangle(&mut self, rect: Rect, radius: f64, paint: Paint);

    /// A circle. Its outline lies outside it.
    fn circle(&mut self, centre: Point, radius: f64, paint: Paint);

    /// A line through the points, in order.
    fn line(&mut self, points: &[Point], stroke: Stroke, dashes: Option<Dashes>);

    /// A filled convex polygon.
    fn polygon(&mut self, points: &[Point], fill: Colour);

    /// One line of text, centred both ways.
    fn text(&mut self, centre: Point, text: &str, font: Font, colour: Colour);

    /// The same, turned clockwise about its centre by an angle in radians.
    fn turned_text(&mut self, centre: Point, angle: f64, text: &str, font: Font, colour: Colour);

    /// How wide one line of text is.
    fn text_width(&self, text: &str, font: Font) -> f64;

    /// A line with round ends and corners, for a surface that has none of its own.
    fn rounded_line(&mut self, points: &[Point], stroke: Stroke) {
        /// The ends and corners of a thinner line are too small to see.
        const THINNEST_ROUNDED: f64 = 2.5;
        if stroke.width < THINNEST_ROUNDED {
            return self.line(points, stroke, None);
        }
        for capsule in capsules(points, stroke.width / 2.0, stroke.colour.is_opaque()) {
            self.polygon(&capsule, stroke.colour);
        }
    }

    /// A filled polygon of any form, for a surface that fills only convex ones.
    fn area(&mut self, points: &[Point], fill: Colour) {
        for triangle in triangles(points) {
            self.polygon(&triangle, fill);
        }
    }
}

/// How a closed shape is coloured.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    pub fill: Option<Colour>,
    pub outline: Option<Stroke>,
}

impl Paint {
    pub fn fill(colour: Colour) -> Self {
        Self {
            fill: Some(colour),
            outline: None,
        }
    }

    pub fn outline(stroke: Stroke) -> Self {
        Self {
            fill: None,
            outline: Some(stroke),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub width: f64,
    pub colour: Colour,
}

impl Stroke {
    pub fn new(width: f64, colour: Colour) -> Self {
        Self { width, colour }
    }
}

/// The lengths of a broken line's pieces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dashes {
    pub dash: f64,
    pub gap: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    pub weight: Weight,
    pub size: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    Regular,
    Medium,
    Bold,
}

impl Weight {
    /// In the order of the variants, so that a cast indexes a table that is made from it.
    pub const ALL: [Self; 3] = [Self::Regular, Self::Medium, Self::Bold];
}

impl Font {
    pub const fn new(weight: Weight, size: f64) -> Self {
        Self { weight, size }
    }

    /// The same, made smaller if need be so that a text is no wider than `width`.
    pub(super) fn fitted(self, canvas: &dyn Canvas, text: &str, width: f64) -> Self {
        let excess = canvas.text_width(text, self) / width;
        if excess > 1.0 {
            // In steps, as a surface may keep glyphs for every size.
            let size = (self.size / excess * 4.0).floor() / 4.0;
            Self::new(self.weight, size.max(1.0))
        } else {
            self
        }
    }
}
