//! A few glyphs of the variable font as a font of their own, at one weight: a PDF cannot vary a font.

use std::error::Error;

use skrifa::GlyphId;
use skrifa::raw::TableProvider;
use write_fonts::FontBuilder;
use write_fonts::from_obj::ToOwnedTable;
use write_fonts::tables::glyf::{GlyfLocaBuilder, SimpleGlyph};
use write_fonts::tables::head::Head;
use write_fonts::tables::hhea::Hhea;
use write_fonts::tables::hmtx::{Hmtx, LongMetric};
use write_fonts::tables::maxp::Maxp;

use crate::export::font::Face;

/// A TrueType font of these glyphs, in this order, with only the tables that a PDF needs.
pub fn true_type(face: &Face, glyphs: &[GlyphId]) -> Result<Vec<u8>, Box<dyn Error + Send + Sync>> {
    let mut outlines = GlyfLocaBuilder::new();
    let mut metrics = Vec::new();
    for &id in glyphs {
        let glyph = SimpleGlyph::from_bezpath(&face.outline(id))
            .map_err(|_| format!("the font's glyph {id} is malformed"))?;
        outlines.add_glyph(&glyph)?;
        let advance = (face.advance(id) * face.units_per_em()).round();
        metrics.push(LongMetric::new(advance as u16, glyph.bbox.x_min));
    }
    let (glyf, loca, loca_format) = outlines.build();

    let count = u16::try_from(glyphs.len())?;
    let head = Head {
        index_to_loc_format: loca_format as i16,
        ..face.file.head()?.to_owned_table()
    };
    let hhea = Hhea {
        number_of_h_metrics: count,
        ..face.file.hhea()?.to_owned_table()
    };
    let whole: Maxp = face.file.maxp()?.to_owned_table();
    // A letter that was made of parts is now one outline.
    let maxp = Maxp {
        num_glyphs: count,
        max_points: whole.max_points.max(whole.max_composite_points),
        max_contours: whole.max_contours.max(whole.max_composite_contours),
        ..whole
    };
    Ok(FontBuilder::new()
        .add_table(&head)?
        .add_table(&hhea)?
        .add_table(&maxp)?
        .add_table(&Hmtx::new(metrics, Vec::new()))?
        .add_table(&loca)?
        .add_table(&glyf)?
        .build())
}

#[cfg(test)]
mod tests {
    use skrifa::FontRef;

    use super::*;
    use crate::draw::Weight;

    #[test]
    fn every_glyph_of_the_font_can_be_embedded() {
        let face = Face::of(Weight::Bold);
        let count = face.metrics.glyph_count;
        let glyphs: Vec<_> = (0..count).map(GlyphId::from).collect();
        let bytes = true_type(face, &glyphs).unwrap();
        let font = FontRef::new(&bytes).unwrap();
        assert_eq!(font.loca(None).unwrap().len(), glyphs.len());
    }
}
