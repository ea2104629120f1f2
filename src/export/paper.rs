//! What printed pages share: the paper, its margins, its foot, and the lines of a grid.

use kurbo::Size;

use super::drawing::{Align, Drawing};
use crate::draw::{
    Canvas, Colour, Font, Geometry, Paint, Point, Rect, Scene, Stroke, Weight, borders,
};
use crate::variant::Variant;

pub const WHITE: Colour = grey(0xff);
pub const BLACK: Colour = grey(0x00);
/// For small print and thin lines: dark enough to come out whole on any printer.
pub const DARK_GREY: Colour = grey(0x50);

/// Lines are whole multiples of half a point, the finest that every printer keeps.
pub const LINES_PER_POINT: f64 = 2.0;
/// The width of a box's lines, as a share of a cell's side, and at least.
const HEAVY_SHARE: f64 = 0.06;
const THINNEST_HEAVY: f64 = 1.5;

const MARGIN: f64 = 40.0;
/// What the foot adds to the bottom margin.
const FOOT: f64 = 14.0;

pub const fn grey(level: u8) -> Colour {
    Colour {
        rgb: [level; 3],
        opacity: u8::MAX,
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    pub const ALL: [Self; 2] = [Self::A4, Self::Letter];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::A4 => "a4",
            Self::Letter => "letter",
        }
    }

    /// In points.
    pub fn size(self) -> Size {
        match self {
            Self::A4 => Size::new(595.28, 841.89),
            Self::Letter => Size::new(612.0, 792.0),
        }
    }

    /// What is left inside the margins and over the foot.
    pub(super) fn body(self) -> Rect {
        let Size { width, height } = self.size();
        Rect::new(MARGIN, MARGIN, width - MARGIN, height - MARGIN - FOOT)
    }

    pub(super) fn blank(self) -> Drawing {
        Drawing::new(self.size(), WHITE)
    }

    /// Writes a note at the foot of a page and, if there are others, its number. `index` is from 0.
    pub(super) fn foot(self, page: &mut Drawing, note: &str, index: usize, pages: usize) {
        let body = self.body();
        let y = body.y1 + FOOT + 10.0;
        let font = Font::new(Weight::Regular, 8.0);
        page.write(Point::new(body.x0, y), Align::Left, note, font, DARK_GREY);
        if pages > 1 {
            let number = format!("Page {} of {pages}", index + 1);
            page.write(
                Point::new(body.x1, y),
                Align::Right,
                &number,
                font,
                DARK_GREY,
            );
        }
    }
}

pub fn heavy_width(geometry: Geometry) -> f64 {
    (geometry.unit * HEAVY_SHARE).max(THINNEST_HEAVY)
}

/// The largest printed board that fits.
pub fn fit(room: Rect, lines_per_point: f64, variant: &Variant) -> Geometry {
    let mut geometry = Geometry::fit(room, lines_per_point, variant);
    if !variant.figures().is_empty() {
        geometry.thinnest_border = heavy_width(geometry);
    }
    geometry
}

/// The window's box lines are made for a screen, so paper has heavier ones over them. They would
/// cover figures, so a board with those has had them from [`fit`].
pub fn heavy_lines(page: &mut Drawing, geometry: Geometry, scene: &Scene) {
    if !scene.variant.figures().is_empty() {
        return;
    }
    let width = heavy_width(geometry);
    let stroke = Stroke::new(width, BLACK);
    let frame = geometry.board().inflate(width, width);
    page.rectangle(frame, 0.0, Paint::outline(stroke));
    for line in borders(&scene.variant, scene.fog, geometry, width) {
        page.line(&line, stroke, None);
    }
}
