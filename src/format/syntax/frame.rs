//! The frame round a drawn grid, which separates its rows from a panel at their side.

use super::row::is_rule;
use crate::text::in_ascii;

/// The columns of a frame's left and right edges, counted in characters.
#[derive(Clone, Copy)]
pub struct Frame {
    left: usize,
    right: usize,
}

impl Frame {
    /// The frame, if the line has a rule from corner to corner. Any other text may stand beside the rule.
    pub fn of(text: &str) -> Option<Self> {
        /// `+---+---+---+`
        const NARROWEST: usize = 13;
        let is_whole_rule = |word: &&str| word.len() >= NARROWEST && is_rule(&in_ascii(word));
        let mut rules = text.split(' ').filter(is_whole_rule);
        let rule = rules.next()?;
        let width = rule.chars().count();
        // Two grids may stand side by side.
        if rules.any(|other| other.chars().count() == width) {
            return None;
        }
        let left = text[..text.find(rule)?].chars().count();
        let right = left + width - 1;
        Some(Self { left, right })
    }

    /// The part of a line from edge to edge, if it has both edges and something else outside them.
    pub fn cut(self, text: &str) -> Option<&str> {
        if self.left == 0 && text.len() <= self.right + 1 {
            return None;
        }
        let mut symbols = text.char_indices();
        let (start, left) = symbols.nth(self.left)?;
        let (last, right) = symbols.nth(self.right - self.left - 1)?;
        let end = last + right.len_utf8();
        let is_edge = |symbol| matches!(symbol, '|' | '│' | '┃' | '║');
        let has_panel = !text[..start].trim().is_empty() || !text[end..].trim().is_empty();
        (is_edge(left) && is_edge(right) && has_panel).then(|| &text[start..end])
    }
}
