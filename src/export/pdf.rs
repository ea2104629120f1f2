//! Drawings as the pages of a PDF.

use std::io::{self, Write};
use std::sync::LazyLock;

use krilla::color::{luma, rgb};
use krilla::geom::{Path, PathBuilder, Point, Transform};
use krilla::metadata::Metadata;
use krilla::num::NormalizedF32;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Paint, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph, Tag};
use kurbo::{BezPath, PathEl, Shape as _};

use super::Report;
use super::drawing::{Drawing, Shape, Text, rounded};
use super::font::Face;
use super::paragraph::trimmed;
use crate::draw::{self, Colour, Weight};

const PAPER: [u8; 3] = [u8::MAX; 3];

static FONTS: LazyLock<[Font; 3]> = LazyLock::new(|| {
    Weight::ALL.map(|weight| {
        let axes = [(Tag::new(b"wght"), Face::of(weight).boldness)];
        Font::new_variable(ttf_inter::REGULAR.into(), 0, &axes).expect("the bundled font is sound")
    })
});

/// A PDF in the making. It keeps its pages compressed, and writes them once the fonts are known.
pub struct Document {
    pdf: krilla::Document,
    report: Report,
}

impl Document {
    pub fn new() -> Self {
        Self {
            pdf: krilla::Document::new(),
            report: Report::default(),
        }
    }

    pub fn add(&mut self, drawing: &Drawing) {
        let size = drawing.size;
        let settings = PageSettings::from_wh(size.width as f32, size.height as f32);
        let mut page = self
            .pdf
            .start_page_with(settings.expect("a page has an area"));
        let mut surface = page.surface();
        if drawing.ground.rgb != PAPER {
            let whole = size.to_rect().to_path(0.0);
            draw(&mut surface, &Shape::Fill(whole, drawing.ground));
        }
        for shape in &drawing.shapes {
            draw(&mut surface, shape);
        }
        self.report.count(drawing);
    }

    pub fn finish(mut self, title: &str, out: &mut dyn Write) -> io::Result<Report> {
        let metadata = Metadata::new().creator("Ninefold".into());
        self.pdf.set_metadata(metadata.title(trimmed(title)));
        out.write_all(&self.pdf.finish().map_err(io::Error::other)?)?;
        Ok(self.report)
    }
}

fn draw(surface: &mut Surface, shape: &Shape) {
    let fill = |colour| Fill {
        paint: paint(colour),
        opacity: opacity(colour),
        ..Fill::default()
    };
    let plain = |stroke: &draw::Stroke| Stroke {
        paint: paint(stroke.colour),
        opacity: opacity(stroke.colour),
        width: number(stroke.width),
        ..Stroke::default()
    };
    let (fill, stroke) = match shape {
        Shape::Fill(_, colour) | Shape::Text(Text { colour, .. }) => (Some(fill(*colour)), None),
        Shape::Stroke(_, stroke, dashes) => {
            let dash = dashes.map(|dashes| StrokeDash {
                array: [dashes.dash, dashes.gap].map(number).into(),
                offset: 0.0,
            });
            (
                None,
                Some(Stroke {
                    dash,
                    ..plain(stroke)
                }),
            )
        }
        Shape::RoundStroke(_, stroke) => {
            let stroke = Stroke {
                line_cap: LineCap::Round,
                line_join: LineJoin::Round,
                ..plain(stroke)
            };
            (None, Some(stroke))
        }
    };
    surface.set_fill(fill);
    surface.set_stroke(stroke);
    match shape {
        Shape::Text(text) if text.angle == 0.0 => write(surface, text),
        Shape::Text(text) => {
            let [a, b, c, d, e, f] = text.turn().as_coeffs().map(|it| it as f32);
            surface.push_transform(&Transform::from_row(a, b, c, d, e, f));
            write(surface, text);
            surface.pop();
        }
        Shape::Fill(outline, _) | Shape::Stroke(outline, ..) | Shape::RoundStroke(outline, _) => {
            if let Some(path) = path(outline) {
                surface.draw_path(&path);
            }
        }
    }
}

fn write(surface: &mut Surface, text: &Text) {
    let line = &text.line;
    let starts = line.glyphs.iter().map(|glyph| glyph.offset.x);
    let ends = starts.skip(1).chain([line.width]);
    let mut glyphs = Vec::new();
    for (glyph, end) in line.glyphs.iter().zip(ends) {
        let (id, rise) = (GlyphId::new(glyph.id.to_u32()), glyph.offset.y as f32);
        let with_advance = |advance: f64| {
            KrillaGlyph::new(
                id,
                advance as f32,
                0.0,
                rise,
                0.0,
                glyph.letters.clone(),
                None,
            )
        };
        // krilla gives the box for a missing letter no text to search for or copy, unless the box is
        // one of a cluster. So it is drawn twice.
        if glyph.id == skrifa::GlyphId::NOTDEF {
            glyphs.push(with_advance(0.0));
        }
        glyphs.push(with_advance(end - glyph.offset.x));
    }
    let (origin, font) = (text.origin(), FONTS[line.weight as usize].clone());
    let start = Point::from_xy(number(origin.x), number(origin.y));
    surface.draw_glyphs(start, &glyphs, font, &line.text, number(text.size), false);
}

/// A printer makes a grey from its black ink alone only if it is given as a grey.
fn paint(colour: Colour) -> Paint {
    match colour.rgb {
        [red, green, blue] if red == green && green == blue => luma::Color::new(red).into(),
        [red, green, blue] => rgb::Color::new(red, green, blue).into(),
    }
}

fn opacity(colour: Colour) -> NormalizedF32 {
    NormalizedF32::new(f32::from(colour.opacity) / 255.0).expect("a byte is at most 255")
}

/// The path, unless it is empty.
fn path(outline: &BezPath) -> Option<Path> {
    let mut path = PathBuilder::new();
    for element in outline {
        match element {
            PathEl::MoveTo(to) => path.move_to(number(to.x), number(to.y)),
            PathEl::LineTo(to) => path.line_to(number(to.x), number(to.y)),
            PathEl::QuadTo(a, to) => {
                let [ax, ay, x, y] = [a.x, a.y, to.x, to.y].map(number);
                path.quad_to(ax, ay, x, y);
            }
            PathEl::CurveTo(a, b, to) => {
                let [ax, ay, bx, by, x, y] = [a.x, a.y, b.x, b.y, to.x, to.y].map(number);
                path.cubic_to(ax, ay, bx, by, x, y);
            }
            PathEl::ClosePath => path.close(),
        }
    }
    path.finish()
}

fn number(length: f64) -> f32 {
    rounded(length) as f32
}
