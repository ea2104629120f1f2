//! The fast paths, for the lines that nearly all of a large file is made of. Each takes only what
//! the slow path would read in the same way.

use super::fields::is_rounded;
use crate::board::Grid;
use crate::format::found::{Flow, Found, Out};
use crate::format::role::may_be_map;
use crate::format::source::Source;
use crate::format::token::{Row, Token, is_digit_or_dot};

/// Takes a run of lines that are just 81 digits and dots, perhaps with a solution after them. The last
/// is left to the slow path, as the line after it might add to its puzzle.
pub fn read(source: &mut Source, out: &mut Out) -> Flow {
    let (mut run, mut length, mut last_length) = (Vec::new(), 0, 0);
    while let Some((clues, line_length)) = line(&source.buffered()[length..]) {
        run.push(clues);
        length += line_length;
        last_length = line_length;
    }
    run.pop();
    if run.is_empty() {
        return Ok(());
    }
    let first_line = source.line;
    source.skip(length - last_length);
    source.line += run.len() as u64;
    out.give(Found::Plain(first_line, run))
}

/// The puzzle on the first line, and that line's length with its end.
#[inline(always)]
fn line(text: &[u8]) -> Option<(Grid, usize)> {
    let grid = |at: usize| Grid::from_ascii(text.get(at..)?.first_chunk()?);
    let is_solution = |grid: Grid| grid.is_full() && !may_be_map(&grid);
    let clues = grid(0).filter(|clues| is_surely_puzzle(clues) && !is_rounded(&text[..81]))?;
    let length = match text.get(81)? {
        b',' | b';' | b' ' | b'\t' if grid(82).is_some_and(is_solution) => 163,
        _ => 81,
    };
    match text.get(length..)? {
        [b'\r', b'\n', ..] => Some((clues, length + 2)),
        [b'\n', ..] | [b'\r', _, ..] => Some((clues, length + 1)),
        _ => None,
    }
}

/// Whether a grid has too many blanks for a solution or a map, and is no mask.
#[inline]
fn is_surely_puzzle(grid: &Grid) -> bool {
    grid.filled_count() < 72 && grid.0.iter().fold(0, |all, value| all | value) > 1
}

/// A row of digits and blanks with only commas between them, or only spaces and a frame.
pub fn row(line: u64, text: &str) -> Option<Row> {
    let text = text.as_bytes();
    let cells = drawn(text).or_else(|| between_commas(text))?;
    Some(Row::new(line, cells))
}

fn between_commas(text: &[u8]) -> Option<Vec<Token>> {
    let fields = text.iter().filter(|&&byte| byte == b',').count() + 1;
    if !matches!(fields, 9 | 81) {
        return None;
    }
    // A comma starts an empty field, and a cell writes over it, so the loop needs no branch.
    let (mut symbols, mut field) = ([b' '; 81], 0);
    let (mut is_plain, mut was_cell) = (true, false);
    for &byte in text {
        let is_comma = byte == b',';
        is_plain &= is_comma | (is_digit_or_dot(byte) & !was_cell);
        was_cell = !is_comma;
        field += usize::from(is_comma);
        symbols[field] = if is_comma { b' ' } else { byte };
    }
    is_plain.then(|| tokens(&symbols[..fields]))
}

/// Nine cells that stand singly, or in threes, or all together.
fn drawn(text: &[u8]) -> Option<Vec<Token>> {
    const MOST_BARS: usize = 4;
    let (mut symbols, mut count, mut bars) = ([0; 9], 0, 0);
    // A bit for each cell that has a gap before it.
    let mut gaps = 0_u16;
    for &byte in text {
        match byte {
            _ if is_digit_or_dot(byte) => {
                *symbols.get_mut(count)? = byte;
                count += 1;
                continue;
            }
            b' ' => {}
            b'|' => bars += 1,
            _ => return None,
        }
        gaps |= 1 << count;
    }
    let is_even = matches!(gaps & 0b111_111_110, 0 | 0b001_001_000 | 0b111_111_110);
    // With no blank, the digits' positions may matter. With both kinds of blank, the row may be a date.
    let has_blank = symbols.contains(&b'.') != symbols.contains(&b'0');
    (count == 9 && is_even && has_blank && bars <= MOST_BARS).then(|| tokens(&symbols))
}

fn tokens(symbols: &[u8]) -> Vec<Token> {
    let token = |&symbol: &u8| Token::of_symbol(symbol.into());
    symbols.iter().map(token).collect()
}
