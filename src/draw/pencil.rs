//! The small things in a cell: candidates, corner marks, and the player's colours.

use super::keypad::{Keypad, Spot, figures};
use super::{Canvas, Colour, Font, Paint, Painter, Palette, Point, Rect, Stroke, Vec2, Weight};
use crate::board::{Candidate, Cell, Size};
use crate::game;
use crate::logic::Role;

/// The least size of type that is easily read, in points.
const SMALLEST_LEGIBLE: f64 = 11.0;
/// The lengths here are shares of a cell's side.
const DISC_RADIUS: f64 = 0.135;
const USUAL_TYPE: f64 = 0.24;

impl Painter<'_> {
    pub(super) fn pencil_marks(&mut self, cell: Cell, keypad: Keypad) {
        let corner = self.scene.marks[cell].corner;
        for spot in keypad.notes(self.scene.candidates[cell], corner) {
            self.candidate(cell, spot);
        }
        for spot in keypad.corner_marks(corner) {
            self.corner_mark(cell, spot);
        }
    }

    /// A digit on a small plate, which tells it from a note.
    fn corner_mark(&mut self, cell: Cell, spot: Spot) {
        let Self {
            scene,
            geometry,
            colours,
            ..
        } = *self;
        let mark = Candidate::new(cell, spot.digit);
        let centre = geometry.in_cell(cell, spot.offset.x, spot.offset.y);
        let unit = self.small_unit(spot);
        let is_blocked = scene.is_blocked(mark);
        let (plate, ink) = if is_blocked {
            (colours.bad_ground, colours.bad)
        } else if scene.lit_digit == Some(mark.digit) {
            (colours.accent, colours.on_accent)
        } else {
            (colours.accent_ground, colours.accent)
        };
        let size = (
            unit * (0.21 + 0.1 * (figures(mark.digit) - 1.0)),
            unit * 0.26,
        );
        let ink = match scene.marks[mark.cell].colour_of(mark.digit) {
            Some(colour) => {
                self.digit_colour(centre, unit, colour);
                colours.ink
            }
            None => {
                let rect = Rect::from_center_size(centre, size);
                self.canvas.rectangle(rect, unit * 0.05, Paint::fill(plate));
                ink
            }
        };
        if geometry.has_detail() {
            self.digit(centre, mark.digit, self.small_font(spot, Weight::Bold), ink);
            if is_blocked {
                self.slash(centre, unit * DISC_RADIUS * 0.85);
            }
        }
    }

    fn candidate(&mut self, cell: Cell, spot: Spot) {
        let Self {
            scene,
            geometry,
            colours,
            ..
        } = *self;
        let candidate = Candidate::new(cell, spot.digit);
        let centre = geometry.in_cell(cell, spot.offset.x, spot.offset.y);
        let unit = self.small_unit(spot);
        if !geometry.has_detail() {
            let dot = Paint::fill(colours.faint_ink);
            return self.canvas.circle(centre, unit * 0.045, dot);
        }
        let is_struck = scene.struck.contains(&candidate);
        let is_blocked = scene.is_blocked(candidate);
        let is_restored = scene.restored.contains(&candidate);
        let role = scene.role(candidate);
        let own_colour = scene.marks[candidate.cell].colour_of(candidate.digit);
        let (disc, weight, colour) = if is_struck {
            (
                Some(Paint::fill(colours.bad_ground)),
                Weight::Bold,
                colours.bad,
            )
        } else if role == Some(Role::Key) {
            (
                Some(Paint::fill(colours.good)),
                Weight::Bold,
                colours.surface,
            )
        } else if role == Some(Role::Link) {
            let ring = Paint {
                fill: Some(colours.surface),
                outline: Some(self.stroke(0.02, colours.accent)),
            };
            (Some(ring), Weight::Bold, colours.accent)
        } else if is_blocked {
            (None, Weight::Regular, colours.bad)
        } else if is_restored {
            (None, Weight::Bold, colours.good)
        } else if own_colour.is_some() {
            (None, Weight::Bold, colours.ink)
        } else if scene.lit_digit == Some(candidate.digit) {
            (None, Weight::Bold, colours.accent)
        } else if scene.heat.is_some() {
            (None, Weight::Regular, colours.ink)
        } else if figures(spot.digit) > 1.0 {
            // Or a 12 would look like a 1 beside a 2.
            (None, Weight::Medium, colours.ink)
        } else if !scene.is_bare() && geometry.size <= Size::CLASSIC {
            // It may stand on a figure.
            (
                None,
                Weight::Regular,
                colours.faint_ink.mix(colours.ink, 0.5),
            )
        } else {
            (None, Weight::Regular, colours.faint_ink)
        };

        let radius = unit * DISC_RADIUS;
        match (disc, own_colour) {
            (Some(paint), _) => self.canvas.circle(centre, radius, paint),
            (None, Some(colour)) => self.digit_colour(centre, unit, colour),
            (None, None) => {}
        }
        if is_restored {
            let square = Rect::from_center_size(centre, (radius * 2.0, radius * 2.0));
            let paint = Paint {
                fill: Some(colours.good_ground),
                outline: Some(self.stroke(0.02, colours.good)),
            };
            self.canvas.rectangle(square, 0.0, paint);
        }
        self.digit(
            centre,
            candidate.digit,
            self.small_font(spot, weight),
            colour,
        );
        if is_struck || is_blocked {
            self.slash(centre, radius * 0.85);
        }
    }

    /// In a small cell the candidates take all the room that there is. Those of two figures are a
    /// little smaller, which leaves a gap beside them.
    fn small_font(&self, spot: Spot, weight: Weight) -> Font {
        let unit = self.geometry.unit;
        let wanted = (unit * USUAL_TYPE).max(SMALLEST_LEGIBLE);
        let share = if figures(spot.digit) > 1.0 { 0.92 } else { 1.0 };
        Font::new(weight, wanted.min(unit * spot.largest) * share)
    }

    /// The side of the cell whose discs and plates would suit a small digit.
    fn small_unit(&self, spot: Spot) -> f64 {
        self.geometry.unit * (spot.largest / USUAL_TYPE).min(1.0)
    }

    fn digit_colour(&mut self, centre: Point, unit: f64, colour: game::Colour) {
        let fill = self.colours.crayon(colour);
        let outline = self.stroke(0.012, self.colours.faint_ink);
        shape(
            self.canvas,
            colour,
            centre,
            unit * 0.16,
            fill,
            Some(outline),
        );
    }
}

/// A square of one of the player's colours: a pale ground, and that colour's own shape on it.
pub fn swatch(canvas: &mut dyn Canvas, rect: Rect, colour: game::Colour, colours: &Palette) {
    swatch_in(canvas, rect, colour, colours, |ground| ground);
}

/// The same, with each of its two colours changed by `lay`.
pub(super) fn swatch_in(
    canvas: &mut dyn Canvas,
    rect: Rect,
    colour: game::Colour,
    colours: &Palette,
    lay: impl Fn(Colour) -> Colour,
) {
    let strong = colours.crayon(colour);
    canvas.rectangle(
        rect,
        0.0,
        Paint::fill(lay(colours.surface.mix(strong, 0.4))),
    );
    let reach = rect.size().min_side() * 0.46;
    shape(canvas, colour, rect.center(), reach, lay(strong), None);
}

/// Each colour has a shape, so that it can be told without its hue.
fn shape(
    canvas: &mut dyn Canvas,
    colour: game::Colour,
    centre: Point,
    reach: f64,
    fill: Colour,
    outline: Option<Stroke>,
) {
    let corners: &[(f64, f64)] = match colour {
        game::Colour::Yellow => {
            let paint = Paint {
                fill: Some(fill),
                outline,
            };
            return canvas.circle(centre, reach * 0.85, paint);
        }
        game::Colour::Green => &[(-0.78, -0.78), (0.78, -0.78), (0.78, 0.78), (-0.78, 0.78)],
        game::Colour::Purple => &[(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)],
        game::Colour::Orange => &[(0.0, -1.0), (1.0, 0.8), (-1.0, 0.8)],
        game::Colour::Teal => &[(-1.0, -0.8), (1.0, -0.8), (0.0, 1.0)],
        game::Colour::Pink => &[(-0.2, -0.85), (1.0, -0.85), (0.2, 0.85), (-1.0, 0.85)],
    };
    let mut points: Vec<Point> = corners
        .iter()
        .map(|&corner| centre + Vec2::from(corner) * reach)
        .collect();
    canvas.polygon(&points, fill);
    if let Some(stroke) = outline {
        points.push(points[0]);
        canvas.line(&points, stroke, None);
    }
}
