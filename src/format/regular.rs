//! Rows as programs write them: only digits and dots, evenly parted.
//!
//! A large collection is nearly all such rows, and they need none of the judgement that other lines do.

use super::fields::DELIMITERS;
use super::row::{Row, Token};

/// The cells of a regular line: nine of them, or 81 with a delimiter between them.
pub fn row(line: &str) -> Option<Row> {
    let line = line.as_bytes();
    let cells = match line.iter().take(2).find(|byte| DELIMITERS.contains(byte)) {
        Some(&delimiter) => delimited(line, delimiter),
        None => drawn(line),
    };
    cells.map(|cells| Row { line: 0, cells })
}

/// `5,3,,,7,,,,`
fn delimited(line: &[u8], delimiter: u8) -> Option<Vec<Token>> {
    let mut cells = Vec::with_capacity(if line.len() < 80 { 9 } else { 81 });
    for field in line.split(|&byte| byte == delimiter).take(82) {
        cells.push(match field {
            [] => Token::Blank(' '),
            &[byte] => Token::of_plain(byte)?,
            _ => return None,
        });
    }
    matches!(cells.len(), 9 | 81).then_some(cells)
}

/// `530070000`, `53.|.7.|...` or `| 5 3 . | . 7 . | . . . |`
fn drawn(line: &[u8]) -> Option<Vec<Token>> {
    // With more bars than the boxes have, a space between two of them may be a cell.
    if line.len() > 40 || line.iter().filter(|&&byte| byte == b'|').count() > 4 {
        return None;
    }
    let (mut cells, mut width) = (Vec::with_capacity(9), None);
    for word in line
        .split(|byte| matches!(byte, b' ' | b'|'))
        .filter(|word| !word.is_empty())
    {
        // Among words of one digit, a longer one is a cell's candidates.
        if *width.get_or_insert(word.len()) != word.len() {
            return None;
        }
        for &byte in word {
            cells.push(Token::of_plain(byte)?);
        }
    }
    (cells.len() == 9).then_some(cells)
}
