//! What the diagrams of a search are made of: labelled chips, arrows and notes.

use kurbo::{ParamCurve, QuadBez};

use super::{Canvas, Colour, Dashes, Font, Paint, Palette, Point, Rect, Stroke, Vec2, Weight};

pub(super) const CHIP: f64 = 18.0;
pub(super) const NOTE: Font = Font::new(Weight::Regular, 11.0);
pub(super) const LABEL: Font = Font::new(Weight::Medium, 11.0);
pub(super) const DASHES: Dashes = Dashes {
    dash: 4.0,
    gap: 3.0,
};

/// Paints what an algorithm shows of its work, on any canvas.
pub struct DiagramPainter<'a> {
    pub canvas: &'a mut dyn Canvas,
    pub colours: &'a Palette,
}

/// How a chip stands out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Look {
    Plain,
    /// Only an outline.
    Faint,
    Good,
    Bad,
    Warning,
    Accent,
}

impl DiagramPainter<'_> {
    /// A label on a rounded ground. It is made smaller to fit.
    pub(super) fn chip(&mut self, rect: Rect, label: &str, look: Look) {
        let colours = self.colours;
        let (fill, edge, ink) = match look {
            Look::Plain => (colours.tint, colours.tint, colours.ink),
            Look::Faint => (colours.surface, colours.line, colours.faint_ink),
            Look::Good => (colours.good_ground, colours.good, colours.good),
            Look::Bad => (colours.bad_ground, colours.bad_ground, colours.bad),
            Look::Warning => (colours.warning_ground, colours.warning_ground, colours.ink),
            Look::Accent => (colours.accent_wash, colours.accent, colours.accent),
        };
        // A ground may be translucent, and lines run under it.
        self.canvas
            .rectangle(rect, 5.0, Paint::fill(colours.surface));
        let paint = Paint {
            fill: Some(fill),
            outline: (edge != fill).then_some(Stroke::new(1.0, edge)),
        };
        self.canvas.rectangle(rect, 5.0, paint);
        let font = LABEL.fitted(self.canvas, label, rect.width() - 5.0);
        self.canvas.text(rect.center(), label, font, ink);
    }

    /// Words from the middle of their left edge, made smaller to fit a width. Returns where they end.
    pub(super) fn words(&mut self, left: Point, text: &str, width: f64, ink: Colour) -> f64 {
        let font = NOTE.fitted(self.canvas, text, width);
        let half = Vec2::new(self.canvas.text_width(text, font) / 2.0, 0.0);
        self.canvas.text(left + half, text, font, ink);
        left.x + 2.0 * half.x
    }

    /// An arrow whose middle is drawn aside by `bend`.
    pub(super) fn arrow(&mut self, [from, to]: [Point; 2], bend: Vec2, stroke: Stroke) {
        const PIECES: u8 = 12;
        const HEAD: f64 = 5.0;
        let control = from.midpoint(to) + 2.0 * bend;
        let curve = QuadBez::new(from, control, to);
        let along = |piece| curve.eval(f64::from(piece) / f64::from(PIECES));
        let points: Vec<Point> = match bend == Vec2::ZERO {
            true => vec![from, to],
            false => (0..=PIECES).map(along).collect(),
        };
        self.canvas.line(&points, stroke, None);
        let heading = (to - control).normalize() * (HEAD + stroke.width);
        let (base, wing) = (to - heading, heading.turn_90() * 0.45);
        self.canvas
            .polygon(&[to, base + wing, base - wing], stroke.colour);
    }
}
