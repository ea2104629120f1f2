//! A patch to draw on, in the coordinates of its cell: one unit wide, about the origin.

use ab_glyph::{GlyphId, OutlineCurve, OutlinedGlyph, PxScaleFactor};
use kurbo::{Affine, Line, ParamCurveNearest, Point, Rect};
use ninefold::scan::patch::{Pixels, SIDE};

use crate::fonts::bounds;

pub const CLEAR: Pixels = [0.0; SIDE * SIDE];

pub struct Canvas {
    pub pixels: Pixels,
    /// From the cell's coordinates to pixels.
    view: Affine,
}

impl Canvas {
    pub fn new(view: Affine) -> Self {
        let pixels = CLEAR;
        Self { pixels, view }
    }

    /// How many pixels wide the cell is.
    pub fn scale(&self) -> f64 {
        self.view.determinant().abs().sqrt()
    }

    pub fn paint(&mut self, coverage: &Pixels, shade: f64) {
        for (pixel, share) in self.pixels.iter_mut().zip(coverage) {
            *pixel += (shade as f32 - *pixel) * share;
        }
    }

    /// Paints the region where a signed distance is negative.
    pub fn region(&mut self, shade: f64, distance: impl Fn(Point) -> f64) {
        let scale = self.scale();
        let coverage = self.field(|point| (0.5 - distance(point) * scale).clamp(0.0, 1.0));
        self.paint(&coverage, shade);
    }

    /// Adds a shade that varies over the cell.
    pub fn add(&mut self, shade: impl Fn(Point) -> f64) {
        let shades = self.field(shade);
        for (pixel, shade) in self.pixels.iter_mut().zip(shades) {
            *pixel += shade;
        }
    }

    fn field(&self, value: impl Fn(Point) -> f64) -> Pixels {
        let to_cell = self.view.inverse();
        std::array::from_fn(|index| value(to_cell * centre(index % SIDE, index / SIDE)) as f32)
    }

    /// The coverage of a closed outline.
    pub fn filled(&self, outline: &[Line], place: Affine) -> Pixels {
        let lines: Vec<Line> = outline
            .iter()
            .map(|&line| self.view * place * line)
            .collect();
        let point = |at: Point| ab_glyph::point(at.x as f32, at.y as f32);
        let curve = |line: &Line| OutlineCurve::Line(point(line.p0), point(line.p1));
        let Rect { x0, y0, x1, y1 } = bounds(&lines).inflate(1.0, 1.0);
        let outline = ab_glyph::Outline {
            bounds: ab_glyph::Rect {
                min: point(Point::new(x0, y0)),
                max: point(Point::new(x1, y1)),
            },
            curves: lines.iter().map(curve).collect(),
        };
        // The rasteriser expects y upwards, and flips it.
        let unflipped = PxScaleFactor {
            horizontal: 1.0,
            vertical: -1.0,
        };
        let glyph = OutlinedGlyph::new(GlyphId(0).with_scale(1.0), outline, unflipped);
        let corner = glyph.px_bounds().min;
        let inside = |at: f32| (0.0..SIDE as f32).contains(&at).then_some(at as usize);
        let mut coverage = CLEAR;
        glyph.draw(|x, y, share| {
            if let (Some(x), Some(y)) = (inside(corner.x + x as f32), inside(corner.y + y as f32)) {
                coverage[y * SIDE + x] = share.min(1.0);
            }
        });
        coverage
    }

    /// The coverage of a round pen, `width` cells wide, along the lines.
    pub fn stroked(&self, lines: &[Line], place: Affine, width: f64) -> Pixels {
        let reach = width * self.scale() / 2.0 + 0.5;
        let mut coverage = CLEAR;
        for &line in lines {
            let line = self.view * place * line;
            let near = bounds(&[line]).inflate(reach, reach).expand();
            for y in near.y0 as usize..SIDE.min(near.y1 as usize) {
                for x in near.x0 as usize..SIDE.min(near.x1 as usize) {
                    let distance = line.nearest(centre(x, y), 0.0).distance_sq.sqrt();
                    let share = &mut coverage[y * SIDE + x];
                    *share = share.max((reach - distance).min(1.0) as f32);
                }
            }
        }
        coverage
    }
}

fn centre(x: usize, y: usize) -> Point {
    Point::new(x as f64 + 0.5, y as f64 + 0.5)
}

/// A Gaussian blur, with a deviation in pixels along each axis.
pub fn blurred(pixels: &Pixels, across: f64, down: f64) -> Pixels {
    blurred_and_transposed(&blurred_and_transposed(pixels, down), across)
}

fn blurred_and_transposed(pixels: &Pixels, deviation: f64) -> Pixels {
    let reach = (2.5 * deviation).ceil() as isize;
    let weight = |step: isize| (-0.5 * (step as f64 / deviation).powi(2)).max(-20.0).exp() as f32;
    let total: f32 = (-reach..=reach).map(weight).sum();
    let (rows, _) = pixels.as_chunks::<SIDE>();
    let mut sums = [[0.0; SIDE]; SIDE];
    for step in -reach..=reach {
        let weight = weight(step) / total;
        for (y, sums) in sums.iter_mut().enumerate() {
            let row = &rows[y.saturating_add_signed(step).min(SIDE - 1)];
            for (sum, pixel) in sums.iter_mut().zip(row) {
                *sum += weight * pixel;
            }
        }
    }
    std::array::from_fn(|index| sums[index % SIDE][index / SIDE])
}
