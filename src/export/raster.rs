//! A drawing as pixels, and pixels as PNG.

use std::collections::HashMap;
use std::io::{self, Write};

use kurbo::{Affine, BezPath, Cap, Join};
use skrifa::GlyphId;
use vello_cpu::color::{AlphaColor, Srgb};
use vello_cpu::{Pixmap, RasterizerSettings, RenderContext, Resources, TargetInit};

use super::drawing::{Drawing, Shape, Text};
use super::font::Face;
use crate::draw::{Colour, Dashes, Weight};

/// An opaque picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pixels {
    pub width: usize,
    pub height: usize,
    /// Four bytes a pixel, row by row from the top.
    pub rgba: Vec<u8>,
}

impl Pixels {
    pub(super) fn of(drawing: &Drawing, scale: f64) -> Self {
        let mut rasteriser = Rasteriser::new(drawing, scale);
        let pixmap = rasteriser.render(drawing);
        Self {
            width: pixmap.width().into(),
            height: pixmap.height().into(),
            rgba: pixmap.data_as_u8_slice().into(),
        }
    }

    pub(super) fn write_png(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut encoder = png::Encoder::new(out, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgba);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.rgba)?;
        Ok(writer.finish()?)
    }
}

/// A drawing's width and height at `scale` pixels to the point.
pub fn pixel_size(drawing: &Drawing, scale: f64) -> [u16; 2] {
    let size = (drawing.size * scale).round();
    [size.width, size.height].map(|side| (side as u16).max(1))
}

/// Renders drawings of one size, and keeps its buffers and its glyphs between them.
pub struct Rasteriser {
    context: RenderContext,
    resources: Resources,
    pixmap: Pixmap,
    scale: f64,
    outlines: [HashMap<GlyphId, BezPath>; Weight::ALL.len()],
}

impl Rasteriser {
    pub fn new(sample: &Drawing, scale: f64) -> Self {
        let [width, height] = pixel_size(sample, scale);
        Self {
            context: RenderContext::new(width, height),
            resources: Resources::new(),
            pixmap: Pixmap::new(width, height),
            scale,
            outlines: Default::default(),
        }
    }

    pub fn render(&mut self, drawing: &Drawing) -> &Pixmap {
        self.context.reset();
        for shape in &drawing.shapes {
            self.shape(shape);
        }
        self.context.flush();
        let settings = RasterizerSettings {
            target_init: TargetInit::Clear(paint(drawing.ground)),
            ..RasterizerSettings::default()
        };
        self.context
            .render_with(&mut self.pixmap, &mut self.resources, settings);
        &self.pixmap
    }

    fn shape(&mut self, shape: &Shape) {
        self.context.set_transform(Affine::scale(self.scale));
        match shape {
            Shape::Fill(path, colour) => {
                self.context.set_paint(paint(*colour));
                self.context.fill_path(path);
            }
            Shape::Stroke(path, stroke, dashes) => {
                let mut style = kurbo::Stroke::new(stroke.width)
                    .with_caps(Cap::Butt)
                    .with_join(Join::Miter);
                if let Some(Dashes { dash, gap }) = *dashes {
                    style = style.with_dashes(0.0, [dash, gap]);
                }
                self.context.set_stroke(style);
                self.context.set_paint(paint(stroke.colour));
                self.context.stroke_path(path);
            }
            Shape::RoundStroke(path, stroke) => {
                self.context.set_stroke(kurbo::Stroke::new(stroke.width));
                self.context.set_paint(paint(stroke.colour));
                self.context.stroke_path(path);
            }
            Shape::Text(text) => self.text(text),
        }
    }

    fn text(&mut self, text: &Text) {
        let weight = text.line.weight;
        let face = Face::of(weight);
        // A baseline between two rows of pixels would blur every letter's foot.
        let mut origin = text.origin().to_vec2() * self.scale;
        origin.y = origin.y.round();
        let em = text.size * self.scale;
        let turn = Affine::rotate_about(text.angle, Affine::scale(self.scale) * text.anchor);
        let line = turn * Affine::translate(origin) * Affine::scale_non_uniform(em, -em);

        self.context.set_paint(paint(text.colour));
        for glyph in &text.line.glyphs {
            let outline = self.outlines[weight as usize]
                .entry(glyph.id)
                .or_insert_with(|| {
                    Affine::scale(face.units_per_em().recip()) * face.outline(glyph.id)
                });
            self.context
                .set_transform(line * Affine::translate(glyph.offset));
            self.context.fill_path(outline);
        }
    }
}

fn paint(Colour { rgb, opacity }: Colour) -> AlphaColor<Srgb> {
    let [red, green, blue] = rgb;
    AlphaColor::from_rgba8(red, green, blue, opacity)
}
