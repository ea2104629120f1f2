//! Drawings as the pages of a PDF.

mod content;
mod fonts;
mod subset;

use std::collections::BTreeSet;
use std::io::{self, Write};

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::{Filter, Name, Pdf, Rect, Ref, Settings, TextStr};

use super::Report;
use super::drawing::Drawing;
use super::paragraph::trimmed;
use crate::draw::Weight;
use fonts::EmbeddedFont;

const COMPACT: Settings = Settings { pretty: false };

/// A PDF in the making. It keeps its pages compressed, and writes them once the fonts are known.
pub struct Document {
    pdf: Pdf,
    next_id: Ref,
    page_tree: Ref,
    pages: Vec<Ref>,
    resources: Resources,
    report: Report,
}

/// What the pages refer to by name.
struct Resources {
    fonts: [EmbeddedFont; Weight::ALL.len()],
    opacities: BTreeSet<u8>,
}

impl Document {
    pub fn new() -> Self {
        let mut next_id = Ref::new(1);
        Self {
            pdf: Pdf::with_settings(COMPACT),
            page_tree: next_id.bump(),
            next_id,
            pages: Vec::new(),
            resources: Resources {
                fonts: Weight::ALL.map(EmbeddedFont::new),
                opacities: BTreeSet::new(),
            },
            report: Report::default(),
        }
    }

    pub fn add(&mut self, drawing: &Drawing) -> io::Result<()> {
        let (page, contents) = (self.next_id.bump(), self.next_id.bump());
        let operators = content::of(drawing, &mut self.resources);
        self.pdf
            .stream(contents, &deflated(&operators)?)
            .filter(Filter::FlateDecode);
        let size = drawing.size;
        self.pdf
            .page(page)
            .parent(self.page_tree)
            .media_box(Rect::new(0.0, 0.0, size.width as f32, size.height as f32))
            .contents(contents);
        self.pages.push(page);
        self.report.count(drawing);
        Ok(())
    }

    pub fn finish(mut self, title: &str, out: &mut dyn Write) -> io::Result<Report> {
        self.write_page_tree()?;
        self.pdf.catalog(self.next_id.bump()).pages(self.page_tree);
        let title = trimmed(title);
        let mut info = self.pdf.document_info(self.next_id.bump());
        info.creator(TextStr("Ninefold"));
        if !title.is_empty() {
            info.title(TextStr(&title));
        }
        drop(info);
        out.write_all(&self.pdf.finish())?;
        Ok(self.report)
    }

    /// Every page inherits its resources from the root of the tree.
    fn write_page_tree(&mut self) -> io::Result<()> {
        let mut fonts = Vec::new();
        for font in self.resources.fonts.iter().filter(|font| font.is_used()) {
            fonts.push((font.key(), font.write(&mut self.pdf, &mut self.next_id)?));
        }
        let mut states = Vec::new();
        for &opacity in &self.resources.opacities {
            let id = self.next_id.bump();
            let alpha = f32::from(opacity) / 255.0;
            self.pdf
                .ext_graphics(id)
                .stroking_alpha(alpha)
                .non_stroking_alpha(alpha);
            states.push((opacity_key(opacity), id));
        }

        let mut tree = self.pdf.pages(self.page_tree);
        tree.count(self.pages.len() as i32)
            .kids(self.pages.iter().copied());
        let mut resources = tree.resources();
        resources.fonts().pairs(fonts);
        resources
            .ext_g_states()
            .pairs(states.iter().map(|(key, id)| (Name(key.as_bytes()), *id)));
        Ok(())
    }
}

/// The name of the graphics state that paints with this opacity.
fn opacity_key(opacity: u8) -> String {
    format!("A{opacity}")
}

fn deflated(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes)?;
    encoder.finish()
}
