//! The small things in a cell: candidates, corner marks, and the player's colours.
//!
//! Candidates stand as on a telephone's keypad. In a cell with corner marks they make way, and
//! stand in the middle.

use super::geometry::keypad_offset;
use super::{
    Canvas, Colour, Font, Paint, Painter, Palette, Point, Rect, Scene, Stroke, Vec2, Weight,
};
use crate::board::{Candidate, Cell, Digit, DigitSet};
use crate::game;
use crate::logic::Role;

/// The least size of type that is easily read, in points.
const SMALLEST_LEGIBLE: f64 = 11.0;
/// The lengths here are shares of a cell's side.
const DISC_RADIUS: f64 = 0.135;
const CORNER_OFFSET: f64 = 0.33;
const MIDDLE_PITCH: f64 = 0.17;
const MOST_IN_A_MIDDLE_ROW: usize = 5;

impl Scene {
    /// The digit whose note stands, or would stand, nearest to a point of a cell. The offset is from
    /// the cell's centre, in cells.
    pub fn note_near(&self, cell: Cell, offset: Vec2) -> Digit {
        let distance = |place: Vec2| (place - offset).hypot2();
        let corner = self.marks[cell].corner;
        let places: Vec<(Digit, Vec2)> = if corner.is_empty() {
            self.variant
                .digits()
                .iter()
                .map(|digit| (digit, keypad_offset(digit)))
                .collect()
        } else {
            corner_offsets(corner)
                .chain(self.note_offsets(cell))
                .collect()
        };
        let nearest = places
            .into_iter()
            .min_by(|a, b| distance(a.1).total_cmp(&distance(b.1)));
        nearest.expect("there are nine places, or a corner mark").0
    }

    fn note_offsets(&self, cell: Cell) -> impl Iterator<Item = (Digit, Vec2)> {
        let notes = self.candidates[cell];
        let is_on_keypad = self.marks[cell].corner.is_empty();
        let count = notes.len();
        let upper = if count > MOST_IN_A_MIDDLE_ROW {
            count.div_ceil(2)
        } else {
            count
        };
        notes.iter().enumerate().map(move |(index, digit)| {
            if is_on_keypad {
                return (digit, keypad_offset(digit));
            }
            let (place, length, y) = match index.checked_sub(upper) {
                Some(place) => (place, count - upper, 0.11),
                None if upper < count => (index, upper, -0.11),
                None => (index, count, 0.0),
            };
            let x = (place as f64 - (length - 1) as f64 / 2.0) * MIDDLE_PITCH;
            (digit, Vec2::new(x, y))
        })
    }
}

/// The top corners fill first, then the bottom ones, and then the edges between them.
fn corner_offsets(marks: DigitSet) -> impl Iterator<Item = (Digit, Vec2)> {
    let count = marks.len();
    let upper = count.div_ceil(2).max(2).min(count);
    marks.iter().enumerate().map(move |(index, digit)| {
        let (place, length, y) = match index.checked_sub(upper) {
            Some(place) => (place, count - upper, CORNER_OFFSET),
            None => (index, upper, -CORNER_OFFSET),
        };
        let along = place as f64 / (length - 1).max(1) as f64;
        (digit, Vec2::new((along * 2.0 - 1.0) * CORNER_OFFSET, y))
    })
}

impl Painter<'_> {
    pub(super) fn pencil_marks(&mut self, cell: Cell) {
        let Self {
            scene, geometry, ..
        } = *self;
        let point = |offset: Vec2| geometry.in_cell(cell, offset.x, offset.y);
        for (digit, offset) in scene.note_offsets(cell) {
            self.candidate(Candidate::new(cell, digit), point(offset));
        }
        for (digit, offset) in corner_offsets(scene.marks[cell].corner) {
            self.corner_mark(Candidate::new(cell, digit), point(offset));
        }
    }

    /// A digit on a small plate, which tells it from a note.
    fn corner_mark(&mut self, mark: Candidate, centre: Point) {
        let Self {
            scene,
            geometry,
            colours,
            ..
        } = *self;
        let is_blocked = scene.is_blocked(mark);
        let (plate, ink) = if is_blocked {
            (colours.bad_ground, colours.bad)
        } else if scene.lit_digit == Some(mark.digit) {
            (colours.accent, colours.on_accent)
        } else {
            (colours.accent_ground, colours.accent)
        };
        let size = (geometry.unit * 0.21, geometry.unit * 0.26);
        let ink = match scene.marks[mark.cell].colour_of(mark.digit) {
            Some(colour) => {
                self.digit_colour(centre, colour);
                colours.ink
            }
            None => {
                let rect = Rect::from_center_size(centre, size);
                self.canvas
                    .rectangle(rect, geometry.unit * 0.05, Paint::fill(plate));
                ink
            }
        };
        if geometry.has_detail() {
            self.digit(centre, mark.digit, self.small_font(Weight::Bold), ink);
            if is_blocked {
                self.slash(centre, geometry.unit * DISC_RADIUS * 0.85);
            }
        }
    }

    fn candidate(&mut self, candidate: Candidate, centre: Point) {
        let Self {
            scene,
            geometry,
            colours,
            ..
        } = *self;
        if !geometry.has_detail() {
            let dot = Paint::fill(colours.faint_ink);
            return self.canvas.circle(centre, geometry.unit * 0.045, dot);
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
        } else {
            (None, Weight::Regular, colours.faint_ink)
        };

        let radius = geometry.unit * DISC_RADIUS;
        match (disc, own_colour) {
            (Some(paint), _) => self.canvas.circle(centre, radius, paint),
            (None, Some(colour)) => self.digit_colour(centre, colour),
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
        self.digit(centre, candidate.digit, self.small_font(weight), colour);
        if is_struck || is_blocked {
            self.slash(centre, radius * 0.85);
        }
    }

    /// In a small cell the candidates take all the room that there is.
    fn small_font(&self, weight: Weight) -> Font {
        let unit = self.geometry.unit;
        Font::new(
            weight,
            (unit * 0.24).max((unit * 0.32).min(SMALLEST_LEGIBLE)),
        )
    }

    fn digit_colour(&mut self, centre: Point, colour: game::Colour) {
        let fill = self.colours.crayon(colour);
        let outline = self.stroke(0.012, self.colours.faint_ink);
        shape(
            self.canvas,
            colour,
            centre,
            self.geometry.unit * 0.16,
            fill,
            Some(outline),
        );
    }
}

/// A square of one of the player's colours: a pale ground, and that colour's own shape on it.
pub fn swatch(canvas: &mut dyn Canvas, rect: Rect, colour: game::Colour, colours: &Palette) {
    let strong = colours.crayon(colour);
    canvas.rectangle(rect, 0.0, Paint::fill(colours.surface.mix(strong, 0.4)));
    shape(
        canvas,
        colour,
        rect.center(),
        rect.size().min_side() * 0.46,
        strong,
        None,
    );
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
