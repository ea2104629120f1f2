//! A puzzle's rules in words, to print under it.

use std::sync::Arc;

use kurbo::Size;

use super::drawing::Drawing;
use super::font::Line;
use super::paper::{BLACK, DARK_GREY};
use super::paragraph::{LEADING, Paragraph, SHRINK, SMALLEST_SHARE, abridged};
use crate::draw::{Colour, Font, Point, Weight};
use crate::variant::Variant;

/// No page has room for more of a setter's text than this, so the rest is never looked at.
const MOST_CHARACTERS: usize = 8000;
const MOST_PARAGRAPHS: usize = 20;
const LONGEST_NAME: usize = 200;
/// The space after a paragraph, in ems.
const BETWEEN: f64 = 0.3;

const FOG: &str = "Fog hides some of the grid. On a screen, it lifts around each right digit.";

/// The setter's name, the setter's own words, and the rules that could be read.
#[derive(Default)]
pub struct Rules(Vec<(Arc<Line>, Colour)>);

/// The same, broken into lines.
pub struct Passage {
    paragraphs: Vec<(Paragraph, Colour)>,
    size: f64,
}

impl Rules {
    /// Whether a variant needs more words than every solver knows.
    pub fn are_needed(variant: &Variant) -> bool {
        let presentation = variant.presentation();
        let has_words = !presentation.setter.is_empty() || !presentation.text.is_empty();
        has_words || presentation.fog.is_some() || !variant.is_classic()
    }

    /// Unless its rules `are_read` whole, the setter's words may overrule what was read.
    pub fn of(variant: &Variant, are_read: bool) -> Self {
        if !Self::are_needed(variant) {
            return Self::default();
        }
        let presentation = variant.presentation();
        let mut parts = Vec::new();
        let mut add = |text: &str, weight, ink| parts.push((Line::new(text, weight), ink));
        let setter = abridged(&presentation.setter, LONGEST_NAME);
        if !setter.is_empty() {
            add(&format!("Set by {setter}"), Weight::Bold, BLACK);
        }
        let text = abridged(&presentation.text, MOST_CHARACTERS);
        let paragraphs: Vec<&str> = text
            .lines()
            .map(str::trim)
            .filter(|it| !it.is_empty())
            .collect();
        // Very many short lines are run together.
        for run in paragraphs.chunks(paragraphs.len().div_ceil(MOST_PARAGRAPHS).max(1)) {
            add(&run.join(" "), Weight::Regular, BLACK);
        }
        let mut statements = variant.statements();
        if !are_read {
            statements.insert(0, "As far as Ninefold can read the rules:".into());
        }
        statements.extend(presentation.fog.map(|_| FOG.into()));
        let statements = abridged(&statements.join(" "), MOST_CHARACTERS);
        let ink = if text.is_empty() { BLACK } else { DARK_GREY };
        add(&statements, Weight::Regular, ink);
        Self(parts)
    }

    /// About how high a variant's rules are. It sets no type, so it is quick enough to plan a booklet by.
    pub fn rough_height(variant: &Variant, size: f64, width: f64) -> f64 {
        const EMS_A_LETTER: f64 = 0.52;
        const LETTERS_A_STATEMENT: usize = 90;
        if !Self::are_needed(variant) {
            return 0.0;
        }
        let kinds = variant
            .rules()
            .chunk_by(|one, other| one.key() == other.key());
        let text = &variant.presentation().text;
        let letters = text.len() + LETTERS_A_STATEMENT * (kinds.count() + 1);
        let paragraphs = text
            .lines()
            .filter(|it| !it.is_empty())
            .take(MOST_PARAGRAPHS);
        let lines = letters as f64 * EMS_A_LETTER * size / width + paragraphs.count() as f64;
        (lines + 1.0) * size * LEADING
    }

    /// In lines of this width.
    pub fn wrap(&self, size: f64, width: f64) -> Passage {
        let wrap = |(line, ink): &(Arc<Line>, Colour)| {
            (
                Paragraph::of(line, Font::new(line.weight, size), width),
                *ink,
            )
        };
        let paragraphs = self.0.iter().map(wrap).collect();
        Passage { paragraphs, size }
    }

    /// In a box: in smaller type if need be, and cut short if that is not enough.
    pub fn fit(&self, size: f64, room: Size) -> Passage {
        let mut passage = self.wrap(size, room.width);
        while passage.height() > room.height && passage.size * SHRINK >= size * SMALLEST_SHARE {
            passage = self.wrap(passage.size * SHRINK, room.width);
        }
        if passage.height() > room.height {
            passage.cut_short(room);
        }
        passage
    }
}

impl Passage {
    pub fn height(&self) -> f64 {
        let heights = self.paragraphs.iter().map(|(it, _)| it.height());
        heights.map(|height| height + BETWEEN * self.size).sum()
    }

    /// Ends with the last paragraph that has room for a line.
    fn cut_short(&mut self, mut room: Size) {
        let gap = BETWEEN * self.size;
        for (index, (paragraph, _)) in self.paragraphs.iter_mut().enumerate() {
            if room.height - paragraph.height() - 2.0 * gap < self.size * LEADING {
                paragraph.cut_short(room);
                return self.paragraphs.truncate(index + 1);
            }
            room.height -= paragraph.height() + gap;
        }
    }

    /// Draws it downwards from its top left corner.
    pub fn draw(&self, page: &mut Drawing, mut corner: Point) {
        for (paragraph, ink) in &self.paragraphs {
            paragraph.draw(page, corner, *ink);
            corner.y += paragraph.height() + BETWEEN * self.size;
        }
    }
}
