//! One drawing as a page's operators.

use kurbo::{BezPath, PathEl, QuadBez, Shape as _};
use pdf_writer::{Buf, Content, Name, Str};

use super::fonts::GLYPH_UNITS;
use super::{COMPACT, Resources, opacity_key};
use crate::draw::{Colour, Point};
use crate::export::drawing::{Drawing, Shape, Text, rounded};
use crate::export::font::Glyph;

const PAPER: [u8; 3] = [u8::MAX; 3];

pub fn of(drawing: &Drawing, resources: &mut Resources) -> Buf {
    let mut page = Page {
        content: Content::with_settings(COMPACT),
        resources,
        height: drawing.size.height,
        colour: None,
    };
    if drawing.ground.rgb != PAPER {
        let whole = drawing.size.to_rect().to_path(0.0);
        page.shape(&Shape::Fill(whole, drawing.ground));
    }
    for shape in &drawing.shapes {
        page.shape(shape);
    }
    page.content.finish()
}

struct Page<'a> {
    content: Content,
    resources: &'a mut Resources,
    height: f64,
    /// What both fills and strokes are set to.
    colour: Option<Colour>,
}

impl Page<'_> {
    fn shape(&mut self, shape: &Shape) {
        match shape {
            Shape::Fill(path, colour) => {
                self.set_colour(*colour);
                self.path(path);
                self.content.fill_nonzero();
            }
            Shape::Stroke(path, stroke, dashes) => {
                self.set_colour(stroke.colour);
                let pattern = dashes.iter().flat_map(|it| [it.dash, it.gap]);
                self.content
                    .set_line_width(number(stroke.width))
                    .set_dash_pattern(pattern.map(number), 0.0);
                self.path(path);
                self.content.stroke();
            }
            Shape::Text(text) => self.text(text),
        }
    }

    fn set_colour(&mut self, colour: Colour) {
        let before = self.colour.replace(colour);
        if before.map(|it| it.rgb) != Some(colour.rgb) {
            let [red, green, blue] = colour.rgb.map(|channel| f32::from(channel) / 255.0);
            // A printer makes a grey from its black ink alone only if it is given as a grey.
            if red == green && green == blue {
                self.content.set_fill_gray(red).set_stroke_gray(red);
            } else {
                self.content
                    .set_fill_rgb(red, green, blue)
                    .set_stroke_rgb(red, green, blue);
            }
        }
        if before.map_or(u8::MAX, |it| it.opacity) != colour.opacity {
            self.resources.opacities.insert(colour.opacity);
            let key = opacity_key(colour.opacity);
            self.content.set_parameters(Name(key.as_bytes()));
        }
    }

    /// In a PDF, `y` grows upwards.
    fn coordinates(&self, point: Point) -> [f32; 2] {
        [point.x, self.height - point.y].map(number)
    }

    fn path(&mut self, path: &BezPath) {
        let mut pen = Point::ZERO;
        for element in path {
            match element {
                PathEl::MoveTo(to) => {
                    let [x, y] = self.coordinates(to);
                    self.content.move_to(x, y);
                }
                PathEl::LineTo(to) => {
                    let [x, y] = self.coordinates(to);
                    self.content.line_to(x, y);
                }
                PathEl::QuadTo(control, to) => {
                    let cubic = QuadBez::new(pen, control, to).raise();
                    self.curve([cubic.p1, cubic.p2, to]);
                }
                PathEl::CurveTo(first, second, to) => self.curve([first, second, to]),
                PathEl::ClosePath => {
                    self.content.close_path();
                }
            }
            pen = element.end_point().unwrap_or(pen);
        }
    }

    fn curve(&mut self, points: [Point; 3]) {
        let [[x1, y1], [x2, y2], [x, y]] = points.map(|point| self.coordinates(point));
        self.content.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn text(&mut self, text: &Text) {
        self.set_colour(text.colour);
        let [x, y] = self.coordinates(text.origin());
        let font = &mut self.resources.fonts[text.line.weight as usize];
        self.content
            .begin_text()
            .set_font(font.key(), number(text.size))
            .next_line(x, y);

        // Where the viewer would put the next glyph by the widths alone, in ems.
        let mut pen = 0.0;
        let is_level = |a: &Glyph, b: &Glyph| a.offset.y == b.offset.y;
        for run in text.line.glyphs.chunk_by(is_level) {
            // Only an accent leaves the baseline.
            let rise = number(run[0].offset.y * text.size);
            if rise != 0.0 {
                self.content.set_rise(rise);
            }
            let mut operator = self.content.show_positioned();
            let mut items = operator.items();
            for glyph in run {
                let kerning = ((pen - glyph.offset.x) * GLYPH_UNITS).round();
                if kerning != 0.0 {
                    items.adjust(kerning as f32);
                }
                let (code, advance) = font.encode(glyph.id, text.line.letters(glyph));
                items.show(Str(&code.to_be_bytes()));
                pen += advance - kerning / GLYPH_UNITS;
            }
            drop(items);
            drop(operator);
            if rise != 0.0 {
                self.content.set_rise(0.0);
            }
        }
        self.content.end_text();
    }
}

fn number(length: f64) -> f32 {
    rounded(length) as f32
}
