//! A font inside a PDF: the glyphs that were used, their widths, and the letters that they stand for.

use std::collections::HashMap;
use std::io;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Name, Pdf, Rect, Ref, Str};
use sha2::{Digest, Sha256};
use skrifa::GlyphId;

use super::{deflated, subset};
use crate::draw::Weight;
use crate::export::font::Face;

/// A PDF measures glyphs in thousandths of an em.
pub const GLYPH_UNITS: f64 = 1000.0;
/// Codes have two bytes. Past the last, new letters are boxes that stand for no text.
const MAX_CODES: usize = u16::MAX as usize;
/// A code is the glyph's place in the subset, and means nothing outside it.
const IDENTITY: SystemInfo = SystemInfo {
    registry: Str(b"Adobe"),
    ordering: Str(b"Identity"),
    supplement: 0,
};

/// One weight. A glyph has a code for each text that it stands for, so that the boxes for missing
/// letters are still those letters when they are searched for or copied.
pub struct EmbeddedFont {
    weight: Weight,
    /// By code.
    characters: Vec<Character>,
    codes: HashMap<GlyphId, HashMap<String, u16>>,
}

struct Character {
    glyph: GlyphId,
    letters: String,
    advance: f64,
}

impl EmbeddedFont {
    pub fn new(weight: Weight) -> Self {
        let mut font = Self {
            weight,
            characters: Vec::new(),
            codes: HashMap::new(),
        };
        // Every font starts with this glyph.
        font.encode(GlyphId::NOTDEF, "");
        font
    }

    pub fn is_used(&self) -> bool {
        self.characters.len() > 1
    }

    /// Its name in a page's resources.
    pub fn key(&self) -> Name<'static> {
        Name(match self.weight {
            Weight::Regular => b"R",
            Weight::Medium => b"M",
            Weight::Bold => b"B",
        })
    }

    /// The code that shows this glyph for these letters, and its width in ems.
    pub fn encode(&mut self, glyph: GlyphId, letters: &str) -> (u16, f64) {
        let codes = self.codes.entry(glyph).or_default();
        let code = match codes.get(letters) {
            Some(&code) => code,
            None if self.characters.len() == MAX_CODES => 0,
            None => {
                let code = self.characters.len() as u16;
                codes.insert(letters.into(), code);
                self.characters.push(Character {
                    glyph,
                    letters: letters.into(),
                    advance: Face::of(self.weight).advance(glyph),
                });
                code
            }
        };
        (code, self.characters[usize::from(code)].advance)
    }

    /// Writes the font's objects, and returns the one that pages refer to.
    pub fn write(&self, pdf: &mut Pdf, next_id: &mut Ref) -> io::Result<Ref> {
        let [font, descendant, descriptor, file, to_unicode] = [(); 5].map(|()| next_id.bump());
        let face = Face::of(self.weight);
        let glyphs: Vec<_> = self.characters.iter().map(|it| it.glyph).collect();
        let true_type = subset::true_type(face, &glyphs).map_err(io::Error::other)?;
        let name = format!("{}+Inter-{}", subset_tag(&true_type), self.weight.name());
        let name = Name(name.as_bytes());

        pdf.type0_font(font)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(descendant)
            .to_unicode(to_unicode);
        let widths = self.characters.iter().map(|it| it.advance * GLYPH_UNITS);
        pdf.cid_font(descendant)
            .subtype(CidFontType::Type2)
            .base_font(name)
            .system_info(IDENTITY)
            .font_descriptor(descriptor)
            .cid_to_gid_map_predefined(Name(b"Identity"))
            .widths()
            .consecutive(0, widths.map(|width| width as f32));
        describe(pdf, descriptor, name, face, file);
        pdf.stream(file, &deflated(&true_type)?)
            .filter(Filter::FlateDecode)
            .pair(Name(b"Length1"), true_type.len() as i32);
        pdf.cmap(to_unicode, &deflated(&self.unicode_map().finish())?)
            .filter(Filter::FlateDecode);
        Ok(font)
    }

    fn unicode_map(&self) -> UnicodeCmap {
        let mut map = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        for (character, code) in self.characters.iter().zip(0..).skip(1) {
            map.pair_with_multiple(code, character.letters.chars());
        }
        map
    }
}

fn describe(pdf: &mut Pdf, descriptor: Ref, name: Name, face: &Face, file: Ref) {
    /// A stem's width is required, but only guides a viewer that lacks the font.
    const STEM_PER_BOLDNESS: f32 = 0.2;
    let scale = (GLYPH_UNITS / face.units_per_em()) as f32;
    let bounds = face.metrics.bounds.unwrap_or_default().scale(scale);
    pdf.font_descriptor(descriptor)
        .name(name)
        .flags(FontFlags::SYMBOLIC)
        .bbox(Rect::new(
            bounds.x_min,
            bounds.y_min,
            bounds.x_max,
            bounds.y_max,
        ))
        .italic_angle(0.0)
        .ascent(face.metrics.ascent * scale)
        .descent(face.metrics.descent * scale)
        .cap_height((face.cap_height() * GLYPH_UNITS) as f32)
        .stem_v(face.boldness * STEM_PER_BOLDNESS)
        .font_file2(file);
}

/// The six capitals that tell this subset from others, when documents are merged.
fn subset_tag(font: &[u8]) -> String {
    let capital = |byte: &u8| char::from(b'A' + byte % 26);
    Sha256::digest(font).iter().take(6).map(capital).collect()
}
