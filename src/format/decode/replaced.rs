//! What stands among cells in place of bytes that were not UTF-8.
//!
//! In an older encoding, a non-breaking space, a broken bar and a middle dot all decode to U+FFFD.
//! Taken for cells, the gaps in a row would make it twice as wide, and so two false puzzles.

use std::borrow::Cow;
use std::char::REPLACEMENT_CHARACTER as REPLACED;

/// A piece of a [`Source`](super::Source) as a string, with a space for each U+FFFD that is neither
/// part of a word nor plainly an empty cell.
#[inline]
pub fn to_text(bytes: &[u8]) -> Cow<'_, str> {
    match str::from_utf8(bytes) {
        Ok(text) if text.is_ascii() || !text.contains(REPLACED) => text.into(),
        _ => {
            let text = String::from_utf8_lossy(bytes);
            text.split_inclusive('\n').map(with_gaps).collect()
        }
    }
}

fn with_gaps(line: &str) -> String {
    let is_cell = |symbol| matches!(symbol, '1'..='9' | REPLACED);
    if matches!(line.matches(is_cell).count(), 9 | 81) && !line.contains(['.', '0']) {
        return line.into();
    }
    let between_cells =
        line.split_inclusive(|symbol: char| symbol.is_ascii_digit() || symbol == '.');
    let in_piece = |piece: &str| {
        if piece.contains(char::is_alphabetic) {
            piece.into()
        } else {
            piece.replace(REPLACED, " ")
        }
    };
    between_cells.map(in_piece).collect()
}
