//! Text that is broken into lines, and made to fit.

use kurbo::Size;

use super::drawing::{Align, Drawing, baseline, width};
use super::font::{Line, one_line};
use crate::draw::{Colour, Font, Point, Rect, Vec2, Weight};

/// The distance between baselines, in ems.
pub const LEADING: f64 = 1.35;
/// No box has room for more characters than this, so the rest of a text is never looked at.
const MOST_CHARACTERS: usize = 2000;
/// Text that does not fit shrinks by this factor at a time, down to a share of its size.
pub const SHRINK: f64 = 0.95;
pub const SMALLEST_SHARE: f64 = 0.6;
const ELLIPSIS: &str = "…";

pub struct Paragraph {
    lines: Vec<String>,
    font: Font,
}

impl Paragraph {
    /// As many lines of this width as the text needs.
    pub fn wrap(text: &str, font: Font, width: f64) -> Self {
        Self::of(&Line::new(&trimmed(text), font.weight), font, width)
    }

    /// The text in a box: in smaller type if need be, and cut short if that is not enough.
    pub fn fit(text: &str, font: Font, room: Size) -> Self {
        let whole = Line::new(&trimmed(text), font.weight);
        let mut paragraph = Self::of(&whole, font, room.width);
        while paragraph.lines.len() > paragraph.lines_in(room.height) {
            let smaller = Font::new(font.weight, paragraph.font.size * SHRINK);
            if smaller.size < font.size * SMALLEST_SHARE {
                paragraph.cut_short(room);
                break;
            }
            paragraph = Self::of(&whole, smaller, room.width);
        }
        paragraph
    }

    /// Breaks at the last space that fits or, in a word longer than a line, at the last letter.
    pub(super) fn of(whole: &Line, font: Font, width: f64) -> Self {
        let glyphs = &whole.glyphs;
        let edge = |index: usize| glyphs.get(index).map_or(whole.width, |it| it.offset.x);
        let is_space = |index: &usize| whole.letters(&glyphs[*index]) == " ";
        let mut lines = Vec::new();
        let mut start = 0;
        while start < glyphs.len() {
            let overflows = |index: &usize| (edge(index + 1) - edge(start)) * font.size > width;
            let end = match (start + 1..glyphs.len()).find(overflows) {
                Some(over) => (start..=over).rfind(is_space).map_or(over, |it| it + 1),
                None => glyphs.len(),
            };
            let bytes = glyphs[start].letters.start..glyphs[end - 1].letters.end;
            lines.push(whole.text[bytes].trim().into());
            start = end;
        }
        Self { lines, font }
    }

    pub(super) fn cut_short(&mut self, room: Size) {
        self.lines.truncate(self.lines_in(room.height));
        let Some(last) = self.lines.last_mut() else {
            return;
        };
        let font = self.font;
        while !last.is_empty() && width(&format!("{last}{ELLIPSIS}"), font) > room.width {
            last.pop();
        }
        *last += ELLIPSIS;
    }

    /// How many lines fit in a height. One always does.
    fn lines_in(&self, height: f64) -> usize {
        // A box that was measured from this text must hold it, whatever the rounding.
        const SLACK: f64 = 1e-6;
        ((height / self.leading() + SLACK) as usize).max(1)
    }

    fn leading(&self) -> f64 {
        self.font.size * LEADING
    }

    pub fn height(&self) -> f64 {
        self.lines.len() as f64 * self.leading()
    }

    /// Draws it downwards from its top left corner.
    pub fn draw(&self, drawing: &mut Drawing, corner: Point, ink: Colour) {
        self.draw_from(drawing, self.first_baseline(corner), ink);
    }

    pub fn first_baseline(&self, corner: Point) -> Point {
        baseline(corner + Vec2::new(0.0, self.leading() / 2.0), self.font)
    }

    fn draw_from(&self, drawing: &mut Drawing, mut start: Point, ink: Colour) {
        for line in &self.lines {
            drawing.write(start, Align::Left, line, self.font, ink);
            start.y += self.leading();
        }
    }
}

/// Writes a title in bold, with its last line standing on the bottom edge of `room`.
pub fn write_title(drawing: &mut Drawing, room: Rect, title: &str, size: f64, ink: Colour) {
    let paragraph = Paragraph::fit(title, Font::new(Weight::Bold, size), room.size());
    let rise = paragraph.height() - paragraph.leading();
    paragraph.draw_from(drawing, Point::new(room.x0, room.y1 - rise), ink);
}

/// A user's text on one line, and no longer than any box could hold.
pub fn trimmed(text: &str) -> String {
    one_line(&abridged(text, MOST_CHARACTERS)).trim().into()
}

/// The first characters of a text, with an ellipsis if there are more.
pub fn abridged(text: &str, most: usize) -> String {
    let mut characters = text.trim().chars();
    let mut start: String = characters.by_ref().take(most).collect();
    if characters.next().is_some() {
        start += ELLIPSIS;
    }
    start
}

#[cfg(test)]
mod tests {
    use super::*;

    const FONT: Font = Font {
        weight: Weight::Regular,
        size: 10.0,
    };

    #[test]
    fn lines_break_at_spaces_or_else_inside_a_word() {
        let room = width("one two ", FONT);
        let lines = |text| Paragraph::wrap(text, FONT, room).lines;
        assert_eq!(lines("one two three\nseven"), ["one two", "three", "seven"]);
        let word = "m".repeat(30);
        assert_eq!(lines(&word).concat(), word);
        assert!(lines(&word).iter().all(|line| width(line, FONT) <= room));
        assert_eq!(Paragraph::wrap("ab", FONT, -1.0).lines, ["a", "b"]);
    }

    #[test]
    fn text_shrinks_before_it_is_cut_short() {
        let room = Size::new(width("a title", FONT), 14.0);
        let shrunk = Paragraph::fit("a title 2", FONT, room);
        assert_eq!(shrunk.lines, ["a title 2"]);
        assert!(shrunk.font.size < FONT.size);

        let cut = Paragraph::fit(&"word ".repeat(100_000), FONT, room);
        assert!(cut.height() <= room.height);
        assert!(cut.lines[0].ends_with(ELLIPSIS));
        assert!(width(&cut.lines[0], cut.font) <= room.width);
    }
}
