//! Where a board's cells lie.

use kurbo::Insets;

use super::{Point, Rect, Vec2, extent, keypad};
use crate::board::{Cell, Size};
use crate::variant::Variant;

/// A board's place on a canvas. Every line falls on whole pixels.
#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    origin: Point,
    /// What is drawn outside the board, in cells.
    margins: Insets,
    pub size: Size,
    /// The side of one cell. Every mark is sized as a share of it.
    pub unit: f64,
    /// The side of one physical pixel.
    pub pixel: f64,
    /// The least width of a region's border. Paper wants more than a screen.
    pub thinnest_border: f64,
}

impl Geometry {
    /// The smallest cell in which nine candidates can be read, in points and in pixels. More
    /// candidates need more.
    const LEGIBLE_POINTS: f64 = 20.0;
    const LEGIBLE_PIXELS: f64 = 25.0;

    /// The largest board that fits, with what is drawn around it, centred.
    pub fn fit(room: Rect, pixels_per_point: f64, variant: &Variant) -> Self {
        Self::fit_with_margin(room, pixels_per_point, variant, 0.0)
    }

    /// The same, with room for at least this many cells on every side.
    pub fn fit_with_margin(
        room: Rect,
        pixels_per_point: f64,
        variant: &Variant,
        margin: f64,
    ) -> Self {
        let size = variant.size();
        let side = size.get() as f64;
        let extent = extent::of_variant(variant)
            .union(Rect::new(0.0, 0.0, side, side).inflate(margin, margin));
        let pixels = |length: f64, cells: f64| (length * pixels_per_point / cells).floor();
        let pixels =
            pixels(room.width(), extent.width()).min(pixels(room.height(), extent.height()));
        let unit = pixels.max(1.0) / pixels_per_point;
        let corner = room.center().to_vec2() - extent.center().to_vec2() * unit;
        let origin = (corner * pixels_per_point).round() / pixels_per_point;
        Self {
            origin: origin.to_point(),
            margins: extent - Rect::new(0.0, 0.0, side, side),
            size,
            unit,
            pixel: pixels_per_point.recip(),
            thinnest_border: 2.0 * pixels_per_point.recip(),
        }
    }

    /// The cells.
    pub fn board(self) -> Rect {
        let side = self.unit * self.size.get() as f64;
        Rect::from_origin_size(self.origin, (side, side))
    }

    /// The cells, and what is drawn around them.
    pub fn bounds(self) -> Rect {
        self.board() + self.margins * self.unit
    }

    /// The point that lies so many cells from the board's top left corner.
    pub fn place(self, point: impl Into<Point>) -> Point {
        self.origin + point.into().to_vec2() * self.unit
    }

    /// How many cells a point lies from the board's top left corner.
    pub fn in_cells(self, point: Point) -> Vec2 {
        (point - self.origin) / self.unit
    }

    pub fn cell(self, cell: Cell) -> Rect {
        let offset = Vec2::new(cell.column() as f64, cell.row() as f64) * self.unit;
        Rect::from_origin_size(self.origin + offset, (self.unit, self.unit))
    }

    /// The point that lies `x` cells to the right of a cell's centre, and `y` cells below it.
    pub fn in_cell(self, cell: Cell, x: f64, y: f64) -> Point {
        self.cell(cell).center() + Vec2::new(x, y) * self.unit
    }

    /// Whether there is room for arrows, and for candidates as digits rather than dots.
    pub fn has_detail(self) -> bool {
        self.unit * keypad::scale(self.size)
            >= Self::LEGIBLE_POINTS.max(Self::LEGIBLE_PIXELS * self.pixel)
    }

    /// A share of a cell's side, in whole pixels and at least one.
    pub fn line_width(self, share: f64) -> f64 {
        (self.unit * share / self.pixel).round().max(1.0) * self.pixel
    }
}
