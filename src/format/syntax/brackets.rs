//! Grids at any depth in JSON, or in the lists of any programming language.
//!
//! Those are not all JSON, and a list of a million puzzles must stream, so no JSON reader will do.

use super::branch::Form;
use super::lexer::{Lexeme, Lexer, type_length};
use super::tree::Tree;
use crate::board::FEWEST_CLUES;
use crate::format::error::{Error, LineFault};
use crate::format::found::{Flow, Found, Out};
use crate::format::label::Scope;
use crate::format::role::Part;
use crate::format::source::Source;
use crate::format::token::{Row, Token, is_digit_or_dot};

/// How many bytes after a bracket are examined to see whether it opens a list of cells.
const PROBE: usize = 256;

/// Where a list of cells opens in the next `length` bytes, which are on one line.
pub fn opening(
    source: &mut Source,
    length: usize,
    is_in_table: bool,
) -> Result<Option<usize>, Error> {
    let mut from = 0;
    loop {
        let line = &source.buffered()[..length];
        let Some(found) = memchr::memchr3(b'[', b'{', b'(', &line[from..]) else {
            return Ok(None);
        };
        let at = from + found;
        let before = line[..at].trim_ascii();
        let is_comment = matches!(
            before,
            [b'#', ..] | [b'"', b'#', ..] | [b'/', b'/' | b'*', ..]
        );
        let is_field = is_in_table && before.ends_with(b"\"");
        let is_cells = |bytes: &[u8]| bytes.iter().copied().all(is_digit_or_dot);
        let follows_puzzle = line[from..at].windows(FEWEST_CLUES).any(is_cells);
        if is_comment || is_field || follows_puzzle {
            return Ok(None);
        }
        if opens_list(&source.ahead_until_pause(at + PROBE)?[at..]) {
            return Ok(Some(at));
        }
        from = at + 1;
    }
}

/// Whether the bracket at the start of `text` opens a list. A short one is taken for part of a row, or prose.
fn opens_list(text: &[u8]) -> bool {
    let (bracket, inside) = (text[0], text[1..].trim_ascii_start());
    let is_name = |byte: &&u8| byte.is_ascii_alphanumeric() || b"._!?*+-".contains(byte);
    let (word, rest) = inside.split_at(inside.iter().take_while(is_name).count());
    let is_cell = !word.is_empty() && !Token::of(&String::from_utf8_lossy(word)).is_word();
    let is_listed = match (word, rest) {
        _ if bracket == b'[' && type_length(&text[1..]).is_some() => false,
        ([], [b'"' | b'\'', ..]) if bracket == b'{' && is_keyed(rest) => return true,
        ([_, ..], [b':', ..]) => return bracket == b'{',
        ([], [b'[' | b'{' | b'(' | b'"' | b'\'' | b'#' | b'/', ..]) => true,
        ([], [b'|', ..]) => bracket == b'[',
        // Not Markdown's `[![picture](link)](link)`.
        ([first, ..], [b'(' | b'[', ..]) => bracket != b'{' && *first != b'!',
        (b"new", _) => true,
        ([], [b',', ..]) => true,
        (_, [b',', ..]) => is_cell || word.first().is_some_and(u8::is_ascii_digit),
        (_, [b' ' | b';', ..]) => is_cell && bracket != b'{',
        _ => false,
    };
    is_listed && !is_short(text)
}

/// Whether the string at the start is a key.
fn is_keyed(text: &[u8]) -> bool {
    let end = memchr::memchr(text[0], &text[1..]);
    end.is_some_and(|end| matches!(text[end + 2..].trim_ascii_start(), [b':' | b'=', ..]))
}

/// Whether a list closes on the same line, and has too few members for a row.
fn is_short(text: &[u8]) -> bool {
    /// Fewer than a row has, so that a row with a cell missing is still seen as one.
    const MOST_COMMAS: usize = 5;
    let (mut depth, mut commas) = (0, 0);
    for (at, byte) in text.iter().enumerate() {
        match byte {
            b'[' | b'{' | b'(' => depth += 1,
            b']' | b'}' | b')' if depth == 1 => return at < 81,
            b']' | b'}' | b')' => depth -= 1,
            b',' if commas == MOST_COMMAS => break,
            b',' => commas += 1,
            b'\n' | b'\r' => break,
            _ => {}
        }
    }
    false
}

/// Reads the one list or object that the source is at. Returns the rows that make no grid.
pub fn read(source: &mut Source, scope: Scope, out: &mut Out) -> Flow<Vec<Row>> {
    let start = source.line;
    let mut lexer = Lexer::new(source)?;
    let mut tree = Tree::new(start, scope);
    // A word or a string waits here until the next lexeme shows whether it is a key.
    let (mut waiting, mut waiting_line, mut text) = (None, start, String::new());
    let mut key = String::new();
    let mut last = Lexeme::End;
    loop {
        let lexeme = lexer.next()?;
        match (waiting.take(), lexeme) {
            // A key as long as a puzzle may be one, as in a map from puzzles to their solutions.
            (Some(_), Lexeme::Colon) if text.len() < 81 => std::mem::swap(&mut key, &mut text),
            (Some(spans_lines), _) => {
                tree.text(&key, &text, waiting_line, spans_lines, out)?;
                key.clear();
            }
            (None, _) => {}
        }
        match lexeme {
            Lexeme::Digit(digit) if key.is_empty() => {
                tree.top().push_cell(Token::of_symbol(digit.into()))
            }
            Lexeme::Digit(digit) => {
                let buffer = &mut [0];
                let digit = char::from(digit).encode_utf8(buffer);
                tree.text(&key, digit, lexer.line, false, out)?;
                key.clear();
            }
            Lexeme::Text => {
                std::mem::swap(&mut text, &mut lexer.text);
                (waiting, waiting_line) = (Some(lexer.spans_lines), lexer.line);
            }
            Lexeme::Open(bracket) => {
                let form = match bracket {
                    b'{' => Form::Braces,
                    _ => Form::List,
                };
                tree.open(&key, form, lexer.line)?;
                key.clear();
            }
            Lexeme::Close => {
                if last == Lexeme::Comma {
                    tree.top().end_with_comma();
                }
                tree.close(out)?;
                if tree.depth() == 0 {
                    return tree.finish(out);
                }
            }
            Lexeme::Comma if matches!(last, Lexeme::Comma | Lexeme::Open(_)) => {
                tree.top().push_cell(Token::EMPTY)
            }
            Lexeme::Colon if matches!(last, Lexeme::Digit(_) | Lexeme::Close) => {
                tree.top().take_as_key()
            }
            Lexeme::Semicolon => tree.top().end_row(lexer.line),
            Lexeme::Comma | Lexeme::Colon => {}
            Lexeme::End if lexer.is_record => {
                // In JSON Lines, a damaged record spoils only its own line.
                let error = LineFault::UnclosedRecord.at(start);
                out.give(Found::Part(Part::damaged(error, Scope::default())))?;
                return Ok(Vec::new());
            }
            Lexeme::End => {
                tree.flush(out)?;
                return Err(LineFault::UnclosedBracket.at(lexer.source.line).into());
            }
        }
        last = lexeme;
    }
}
