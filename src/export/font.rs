//! Inter in the window's three weights: text to glyphs, and glyphs to outlines. Lengths are in ems.

use std::ops::Range;
use std::sync::{Arc, LazyLock, OnceLock};

use harfrust::{Buffer, Direction, Script, ShapeOptions, ShapePlan, ShaperFont};
use kurbo::{BezPath, Vec2};
use skrifa::instance::{Location, Size};
use skrifa::metrics::Metrics;
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use crate::draw::Weight;

static FACES: LazyLock<[Face; 3]> = LazyLock::new(|| Weight::ALL.map(Face::new));

/// Nearly all the text of a board is a digit or a cage's sum, so these are shaped only once.
static NUMBERS: [[OnceLock<Arc<Line>>; 100]; 3] = [const { [const { OnceLock::new() }; 100] }; 3];

/// The font at one weight.
pub struct Face {
    file: FontRef<'static>,
    /// The weight on the scale of CSS, where 400 is regular.
    pub boldness: f32,
    /// In the font's own units.
    metrics: Metrics,
    location: Location,
    shaper: harfrust::Font,
    plan: ShapePlan,
}

impl Face {
    pub fn of(weight: Weight) -> &'static Self {
        &FACES[weight as usize]
    }

    fn new(weight: Weight) -> Self {
        const SOUND: &str = "the bundled font is sound";
        let boldness = match weight {
            Weight::Regular => 400.0,
            Weight::Medium => 540.0,
            Weight::Bold => 700.0,
        };
        let axes = [("wght", boldness)];
        let file = FontRef::new(ttf_inter::REGULAR).expect(SOUND);
        let location = file.axes().location(axes);
        let variable = harfrust::Font::new(ttf_inter::REGULAR, 0).expect(SOUND);
        let shaper = variable.instance_builder().variations(axes).build();
        Self {
            metrics: file.metrics(Size::unscaled(), &location),
            plan: ShapePlan::new(&shaper, DIRECTION, Some(SCRIPT), None, &[]),
            file,
            boldness,
            location,
            shaper,
        }
    }

    pub fn units_per_em(&self) -> f64 {
        self.metrics.units_per_em.into()
    }

    /// The height of a capital or a digit.
    pub fn cap_height(&self) -> f64 {
        f64::from(self.metrics.cap_height.unwrap_or(self.metrics.ascent)) / self.units_per_em()
    }

    /// A glyph's outline, in the font's own units and with `y` upwards.
    pub fn outline(&self, glyph: GlyphId) -> BezPath {
        let mut pen = Pen(BezPath::new());
        if let Some(outline) = self.file.outline_glyphs().get(glyph) {
            // Only a damaged font fails, and its glyph is then blank.
            let _ = outline.draw((Size::unscaled(), &self.location), &mut pen);
        }
        pen.0
    }
}

/// Inter has only Latin, Greek and Cyrillic letters, and one plan shapes them all.
const SCRIPT: Script = Script::LATIN;
const DIRECTION: Direction = Direction::LeftToRight;

/// One line of text, kerned and ready to be drawn at any size.
pub struct Line {
    pub text: String,
    pub weight: Weight,
    pub glyphs: Vec<Glyph>,
    pub width: f64,
}

pub struct Glyph {
    pub id: GlyphId,
    /// The bytes of the text that it stands for.
    pub letters: Range<usize>,
    /// From the start of the baseline, with `y` upwards.
    pub offset: Vec2,
}

impl Line {
    pub fn new(text: &str, weight: Weight) -> Arc<Self> {
        let shaped = || Self::shape(one_line(text), weight).into();
        let number = match *text.as_bytes() {
            [units @ b'0'..=b'9'] => units - b'0',
            [tens @ b'1'..=b'9', units @ b'0'..=b'9'] => (tens - b'0') * 10 + (units - b'0'),
            _ => return shaped(),
        };
        NUMBERS[weight as usize][usize::from(number)]
            .get_or_init(shaped)
            .clone()
    }

    fn shape(text: String, weight: Weight) -> Self {
        let face = Face::of(weight);
        let mut buffer = Buffer::new();
        buffer.push_str(&text);
        buffer.set_direction(DIRECTION);
        buffer.set_script(Some(SCRIPT));
        let options = ShapeOptions::new().plan(Some(&face.plan));
        if harfrust::shape(&ShaperFont::new(&face.shaper), &mut buffer, options).is_err() {
            buffer.clear();
        }

        let infos = buffer.glyph_infos();
        let clusters: Vec<_> = infos.iter().map(|info| info.cluster as usize).collect();
        let spans = share_out(&text, &clusters);
        let ems = |units: i32| f64::from(units) / face.units_per_em();
        let mut glyphs = Vec::with_capacity(infos.len());
        let mut width = 0.0;
        for ((info, position), letters) in infos.iter().zip(buffer.glyph_positions()).zip(spans) {
            glyphs.push(Glyph {
                id: GlyphId::new(info.glyph_id),
                letters,
                offset: Vec2::new(width + ems(position.x_offset), ems(position.y_offset)),
            });
            width += ems(position.x_advance);
        }
        Self {
            text,
            weight,
            glyphs,
            width,
        }
    }

    pub fn letters(&self, glyph: &Glyph) -> &str {
        &self.text[glyph.letters.clone()]
    }

    pub fn missing_letters(&self) -> impl Iterator<Item = char> {
        let boxes = self.glyphs.iter().filter(|it| it.id == GlyphId::NOTDEF);
        boxes.flat_map(|glyph| self.letters(glyph).chars())
    }
}

/// The bytes that each glyph stands for, given where its cluster starts. The glyphs of a cluster take
/// a letter each, and the last takes all that are left.
fn share_out(text: &str, clusters: &[usize]) -> Vec<Range<usize>> {
    let mut spans = Vec::with_capacity(clusters.len());
    let mut start = 0;
    for cluster in clusters.chunk_by(usize::eq) {
        let next_cluster = clusters.get(spans.len() + cluster.len());
        let cluster_end = next_cluster.copied().unwrap_or(text.len());
        for _ in 1..cluster.len() {
            let end = text.ceil_char_boundary(start + 1).min(cluster_end);
            spans.push(start..end);
            start = end;
        }
        spans.push(start..cluster_end);
        start = cluster_end;
    }
    spans
}

/// The text with a space for each character that would break a line, or that XML forbids.
pub fn one_line(text: &str) -> String {
    let is_unfit =
        |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}');
    text.replace(is_unfit, " ")
}

struct Pen(BezPath);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to((x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to((x, y));
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.0.quad_to((cx, cy), (x, y));
    }

    fn curve_to(&mut self, cx0: f32, cy0: f32, cx1: f32, cy1: f32, x: f32, y: f32) {
        self.0.curve_to((cx0, cy0), (cx1, cy1), (x, y));
    }

    fn close(&mut self) {
        self.0.close_path();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_glyphs_spell_the_text_whatever_it_holds() {
        for text in [
            "a -> b",
            "q\u{301}\u{323}x",
            "数独",
            "👩‍👩‍👧",
            "\u{301}",
            "שלום",
            "",
        ] {
            let line = Line::new(text, Weight::Regular);
            let spelt: String = line.glyphs.iter().map(|it| line.letters(it)).collect();
            assert_eq!(spelt, text);
        }
    }

    #[test]
    fn pairs_are_kerned_and_bold_is_wider() {
        let width = |text, weight| Line::new(text, weight).width;
        let apart = width("A", Weight::Regular) + width("V", Weight::Regular);
        assert!(width("AV", Weight::Regular) < apart);
        assert!(width("Sudoku", Weight::Bold) > width("Sudoku", Weight::Regular));
    }
}
