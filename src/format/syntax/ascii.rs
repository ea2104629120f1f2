//! The other ways in which the characters of a grid are written.

use std::borrow::Cow;

/// Undoes what word processors, chats and web pages do to dots, dashes, spaces and frames, and
/// gives the digits of other scripts as ours.
#[inline]
pub fn in_ascii(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        text.into()
    } else {
        replaced(text).into()
    }
}

fn replaced(text: &str) -> String {
    /// Arabic-Indic and Persian, the scripts of South and South-East Asia, Tibetan, Mongolian, and the
    /// five styles of mathematics.
    const ZEROS: [u32; 22] = [
        0x660, 0x6f0, 0x966, 0x9e6, 0xa66, 0xae6, 0xb66, 0xbe6, 0xc66, 0xce6, 0xd66, 0xe50, 0xed0,
        0xf20, 0x1040, 0x17e0, 0x1810, 0x1d7ce, 0x1d7d8, 0x1d7e2, 0x1d7ec, 0x1d7f6,
    ];
    let digit = |symbol: char| {
        let value = |zero: &u32| char::from_digit(u32::from(symbol).checked_sub(*zero)?, 10);
        ZEROS.iter().find_map(value)
    };
    let symbol = |symbol: char| match symbol {
        '·' | '•' | '∙' | '⋅' | '□' | '◻' | '・' => Some('.'),
        '–' | '—' | '−' => Some('-'),
        '×' => Some('x'),
        '“' | '”' | '‘' | '’' => Some('\''),
        '¦' | '│' | '┃' | '║' | '┆' | '┊' => Some('|'),
        '\u{2500}'..='\u{257f}' => Some('='),
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{fe0f}' | '\u{20e3}' => None,
        '！'..='～' => char::from_u32(u32::from(symbol) - 0xfee0),
        _ if symbol.is_whitespace() && symbol != '\t' => Some(' '),
        _ => digit(symbol).or(Some(symbol)),
    };
    text.replace('…', "...")
        .chars()
        .filter_map(symbol)
        .collect()
}
