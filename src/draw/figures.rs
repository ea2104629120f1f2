//! The figures of rules, and setters' drawings.

use kurbo::{Affine, PathEl, Shape as _};

use super::cages::Cages;
use super::fog::InSight;
use super::pens::Nib;
use super::stages::Stage;
use super::tints::{MASK, Usage, luma};
use super::{
    Canvas, Colour, Font, Geometry, Paint, Painter, Palette, Point, Rect, Stroke, Weight, extent,
};
use crate::rules::{self, Figure, Pattern, Pen, Shape, Tint};
use crate::text::printable;

/// What pointing at a rule adds to the width of its lines, in cells.
const EMPHASIS: f64 = 0.025;
/// Type outside these sizes, in points, is left out or made smaller.
const SMALLEST_TYPE: f64 = 1.0;
const LARGEST_TYPE: f64 = 300.0;
/// After this many cells of patterned line, the rest are drawn solid, so that a frame stays quick.
const MOST_PATTERNED: f64 = 3000.0;

impl Painter<'_> {
    pub(super) fn figures(&mut self, stage: Stage) {
        let Self {
            scene, geometry, ..
        } = *self;
        let all = scene.variant.figures();
        let dot = |(_, figure): &(_, Figure)| match figure {
            Figure::Shape(shape) if is_setters_dot(shape) => Some(shape.centre),
            _ => None,
        };
        let mut painter = FigurePainter {
            canvas: InSight {
                canvas: self.canvas,
                geometry,
                fog: scene.fog,
            },
            geometry,
            colours: self.colours,
            dots: all.iter().filter_map(dot).collect(),
            cages: Cages::new(
                scene.variant.cells().filter(|cell| scene.is_outlined(cell)),
                self.colours.surface,
            ),
            patterned: 0.0,
            is_pointed: false,
        };
        for (rule, figure) in all {
            if Stage::of(figure) == stage && extent::of_figure(figure, geometry.size).is_some() {
                painter.is_pointed = rule
                    .is_some_and(|it| scene.pointed == Some(it) || scene.stressed.contains(&it));
                painter.figure(figure);
            }
        }
    }
}

/// Whether a drawing is a black dot or an outlined white one. A setter's words name such a dot by
/// its colour, so it keeps that in the dark theme.
fn is_setters_dot(shape: &Shape) -> bool {
    const WIDEST: f64 = 0.45;
    let lightness = |tint| match tint {
        Tint::Rgba(rgba @ [.., 128..=255]) => Some(luma(rgba.into())),
        _ => None,
    };
    let edge = shape.outline.and_then(|pen| lightness(pen.tint));
    let is_black_or_white = match shape.fill.and_then(lightness) {
        Some(..0.1) => true,
        Some(0.95..) => edge.is_some_and(|edge| edge < 0.7),
        _ => false,
    };
    is_black_or_white && shape.width.max(shape.height) <= WIDEST
}

struct FigurePainter<'a> {
    canvas: InSight<'a>,
    geometry: Geometry,
    colours: &'a Palette,
    /// The middles of the setter's dots, whose labels keep their colours too.
    dots: Vec<rules::Point>,
    cages: Cages,
    /// How many cells of patterned line have been drawn.
    patterned: f64,
    /// Whether the figure in hand is of the rule that is pointed at.
    is_pointed: bool,
}

impl FigurePainter<'_> {
    fn figure(&mut self, figure: &Figure) {
        let geometry = self.geometry;
        match figure {
            Figure::Line {
                points,
                pen,
                head,
                fill,
                ..
            } => {
                let mut points: Vec<Point> = points.iter().map(|&it| geometry.place(it)).collect();
                points.dedup();
                if let Some(fill) = *fill {
                    self.canvas.area(&points, self.colour(fill, Usage::Fill));
                }
                self.line(&points, *pen, *head);
            }
            Figure::Shape(shape) => self.shape(shape),
            Figure::Cage { cells, label, tint } => {
                let colour = self.colour(*tint, Usage::Text);
                let width = geometry.line_width(if self.is_pointed { 0.045 } else { 0.018 });
                let stroke = Stroke::new(width, colour);
                self.cages
                    .paint(&mut self.canvas, geometry, *cells, label, stroke);
            }
            Figure::Text {
                centre,
                text,
                size,
                tint,
                angle,
            } => {
                let colour = match *tint {
                    Tint::Rgba(rgba) if self.dots.contains(centre) => rgba.into(),
                    tint => self.colour(tint, Usage::Text),
                };
                let size = size * geometry.unit;
                self.text(
                    geometry.place(*centre),
                    angle.to_radians(),
                    text,
                    size,
                    colour,
                );
            }
        }
    }

    fn colour(&self, tint: Tint, usage: Usage) -> Colour {
        if self.is_pointed {
            self.colours.pointed_colour_of(tint, usage)
        } else {
            self.colours.colour_of(tint, usage)
        }
    }

    /// A pen's stroke, unless it has no width.
    fn stroke(&self, pen: Pen) -> Option<Stroke> {
        let Geometry { unit, pixel, .. } = self.geometry;
        let width = pen.width + if self.is_pointed { EMPHASIS } else { 0.0 };
        let colour = self.colour(pen.tint, Usage::of(pen));
        // What a mask is to hide has been moved on to whole pixels.
        let spread = if pen.tint == MASK { 1.5 * pixel } else { 0.0 };
        (pen.width > 0.0).then(|| Stroke::new((width * unit).max(pixel) + spread, colour))
    }

    fn line(&mut self, points: &[Point], pen: Pen, head: Option<f64>) {
        let Some(stroke) = self.stroke(pen) else {
            return;
        };
        let unit = self.geometry.unit;
        if pen.pattern != Pattern::Solid {
            let lengths = points.windows(2).map(|two| two[0].distance(two[1]));
            self.patterned += lengths.sum::<f64>() / unit;
        }
        let is_affordable = self.patterned <= MOST_PATTERNED;
        let mut nib = Nib {
            core: self.colour(pen.tint, Usage::Fill),
            canvas: &mut self.canvas,
            geometry: self.geometry,
            stroke,
        };
        nib.line(
            points,
            if is_affordable {
                pen.pattern
            } else {
                Pattern::Solid
            },
        );
        if let Some(barbs) = head {
            nib.arrowhead(points, barbs * unit);
        }
    }

    fn shape(&mut self, shape: &Shape) {
        let unit = self.geometry.unit;
        let centre = self.geometry.place(shape.centre);
        let rect = Rect::from_center_size(centre, (shape.width * unit, shape.height * unit));
        let radius = (shape.radius * unit).min(rect.size().min_side() / 2.0);
        let (fill, pen) = match shape.fill {
            Some(Tint::Rgba(rgba)) if is_setters_dot(shape) => {
                let edge = shape.outline.unwrap_or(Pen::solid(0.015, Tint::Rgba(rgba)));
                (Some(rgba.into()), Some(edge))
            }
            fill => (fill.map(|it| self.colour(it, Usage::Fill)), shape.outline),
        };

        let is_disc = 2.0 * radius >= rect.size().max_side();
        let is_solid = pen.is_none_or(|pen| pen.pattern == Pattern::Solid);
        if is_solid && (is_disc || shape.angle == 0.0) {
            // A figure's edge is centred on its outline, and a canvas's is not.
            let outline = pen.and_then(|pen| self.stroke(pen));
            let half = outline.map_or(0.0, |stroke| stroke.width / 2.0);
            let paint = Paint { fill, outline };
            if is_disc {
                self.canvas.circle(centre, (radius - half).max(0.0), paint);
            } else {
                let radius = if radius > 0.0 { radius + half } else { 0.0 };
                self.canvas
                    .rectangle(rect.inflate(half, half), radius, paint);
            }
            return;
        }

        let tolerance = self.geometry.pixel / 8.0;
        let turn = Affine::rotate_about(shape.angle.to_radians(), centre);
        let path = turn * rect.to_rounded_rect(radius).to_path(tolerance);
        let mut points: Vec<Point> = Vec::new();
        kurbo::flatten(path, tolerance, |element| {
            if let PathEl::MoveTo(point) | PathEl::LineTo(point) = element {
                points.push(point);
            }
        });
        points.dedup_by(|one, other| one.distance(*other) < tolerance);
        if let Some(fill) = fill {
            self.canvas.polygon(&points, fill);
        }
        if let Some(pen) = pen {
            points.extend(points.first().copied());
            self.line(&points, pen, None);
        }
    }

    /// Each line is made to fit the room that [`extent`] gives it.
    fn text(&mut self, centre: Point, angle: f64, text: &str, size: f64, colour: Colour) {
        if size < SMALLEST_TYPE {
            return;
        }
        let weight = if self.is_pointed {
            Weight::Bold
        } else {
            Weight::Medium
        };
        let font = Font::new(weight, size.min(LARGEST_TYPE));
        let middle = (text.lines().count() as f64 - 1.0) / 2.0;
        for (index, line) in text.lines().map(printable).enumerate() {
            let drop = (index as f64 - middle) * extent::LEADING * size;
            let place = Affine::rotate_about(angle, centre) * (centre + (0.0, drop));
            let font = font.fitted(&self.canvas, &line, extent::ems(&line) * size);
            if angle == 0.0 {
                self.canvas.text(place, &line, font, colour);
            } else {
                self.canvas.turned_text(place, angle, &line, font, colour);
            }
        }
    }
}
