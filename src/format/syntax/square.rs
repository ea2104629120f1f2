//! A grid of another size than 9x9, with a line for each row.
//!
//! One by one, its rows look like counters, words or 4x4 puzzles, so they are read together.

use super::fields;
use crate::board::{BoxShape, Regions, Size};
use crate::format::error::LineFault;
use crate::format::label::Scope;
use crate::format::role::Part;
use crate::format::token::Token;
use crate::text::in_ascii;

/// Room for two of the largest grids, in frames.
pub const LOOKAHEAD: usize = 16 << 10;
const LONGEST_ROW: usize = 256;
const MOST_ROWS: usize = 2 * Size::LARGEST.get();
/// The most delimiters from a row's first symbol to its last. A whole classic puzzle in a row has more.
const WIDEST_SPAN: usize = 3 * Size::LARGEST.get();

/// Whether `12` is one cell or two.
#[derive(Clone, Copy, PartialEq)]
enum Spacing {
    Words,
    Packed,
}

struct Row {
    cells: Vec<Token>,
    /// How many cells there are between each two bars or gaps.
    groups: Vec<usize>,
    /// How many lines, and how many bytes, come before its end.
    line: u64,
    end: usize,
    follows_gap: bool,
}

/// False for a line that is surely no row of such a grid. It is quick.
#[inline]
pub fn may_start(line: &[u8]) -> bool {
    if !(3..=LONGEST_ROW).contains(&line.len()) || line[0] == b'#' {
        return false;
    }
    let (mut symbols, mut delimiters, mut word) = (0, 0, 0);
    let mut span = 0;
    for byte in line {
        let is_symbol = byte.is_ascii_alphanumeric() | (*byte == b'.');
        symbols += usize::from(is_symbol);
        let is_delimiter = matches!(byte, b',' | b';' | b'\t');
        delimiters += usize::from(is_delimiter);
        span += usize::from(is_delimiter && symbols > 0);
        word = if is_symbol { word + 1 } else { 0 };
        if word > Size::LARGEST.get() || is_symbol && span > WIDEST_SPAN {
            return false;
        }
    }
    let fits = match delimiters {
        0 => symbols != 9 && symbols <= 2 * Size::LARGEST.get(),
        _ => delimiters != 8,
    };
    let starts_word = |pair: &[u8]| matches!(pair, [b'A'..=b'Z', b'a'..=b'w' | b'y' | b'z']);
    fits && !line.windows(2).any(starts_word)
}

/// The grid, sound or damaged, that a text starts with, and its length without the last line end.
pub fn read(line: u64, text: &[u8], scope: Scope) -> Option<(Part, usize)> {
    let words = rows(text, Spacing::Words);
    on_a_sheet(line, &words, scope)
        .or_else(|| grid(line, &words, scope))
        .or_else(|| grid(line, &rows(text, Spacing::Packed), scope))
        .or_else(|| cut_by_a_title(line, text, &words, scope))
}

/// A first row that a title and an empty row part from the rest. Left alone, the empty row would be
/// taken for it.
fn cut_by_a_title(line: u64, text: &[u8], head: &[Row], scope: Scope) -> Option<(Part, usize)> {
    let [first] = head else { return None };
    let size = Size::new(first.cells.len()).filter(|&size| size != Size::CLASSIC)?;
    let is_empty = |row: &Row| row.cells.iter().all(|token| *token == Token::EMPTY);
    let start = first.end + memchr::memchr_iter(b'\n', &text[first.end..]).nth(1)? + 1;
    let rest = rows(&text[start..], Spacing::Words);
    let is_cut = !is_empty(first)
        && rest.len() == size.get()
        && is_empty(&rest[0])
        && rest.iter().all(|row| row.cells.len() == size.get());
    let damaged = || Part::damaged(LineFault::RowCountAt(1, size).at(line), scope);
    is_cut.then(|| (damaged(), start + rest[size.get() - 1].end))
}

/// A grid with empty rows or columns of a spreadsheet round it. Its clues must reach all its edges, and
/// the highest must show that it is no part of a larger one.
fn on_a_sheet(line: u64, rows: &[Row], scope: Scope) -> Option<(Part, usize)> {
    let is_written = |token: &Token| *token != Token::EMPTY;
    let written = Vec::from_iter(rows.iter().filter(|row| row.cells.iter().any(is_written)));
    let (side, width) = (written.len(), written.first()?.cells.len());
    let starts = written
        .iter()
        .filter_map(|row| row.cells.iter().position(is_written));
    let ends = written
        .iter()
        .filter_map(|row| row.cells.iter().rposition(is_written));
    let columns = starts.min()?..ends.max()? + 1;
    // Nine rows are a classic grid, whatever it has lost.
    if [width, 9].contains(&rows.len()) || columns.len() != side {
        return None;
    }
    let cells = written
        .iter()
        .filter_map(|row| row.cells.get(columns.clone()));
    let tokens = Vec::from_iter(cells.flatten().copied());
    let highest = tokens.iter().filter_map(Token::number).max()? as usize;
    let is_whole = highest == side && tokens.len() == side * side && tokens.contains(&Token::EMPTY);
    let part = is_whole.then(|| Part::of_other_size(line, &tokens, false, scope))??;
    Some((part, rows.last()?.end))
}

fn grid(line: u64, rows: &[Row], scope: Scope) -> Option<(Part, usize)> {
    let mut widths = rows
        .first_chunk::<3>()?
        .each_ref()
        .map(|row| row.cells.len());
    widths.sort_unstable();
    let size = Size::new(widths[1]).filter(|&size| size != Size::CLASSIC)?;
    let side = size.get();
    let (own, after) = rows.split_at(side.min(rows.len()));
    let is_more = |row: &&Row| !row.follows_gap && row.cells.len().abs_diff(side) <= 1;
    let more = after.iter().take_while(is_more).count();
    // A word below the grid is no row too many.
    let more = more - usize::from(more == 1 && !after[0].cells.iter().any(Token::is_cell));
    let tokens: Vec<Token> = own.iter().flat_map(|row| &row.cells).copied().collect();
    // A classic grid on a sheet has empty fields all round it.
    if side > 9 && more > 0 && tokens.iter().all(Token::is_cell) {
        return None;
    }
    let damaged = |fault: LineFault, at: u64, last: &Row| {
        is_meant_as_grid(own, &tokens, size).then(|| (Part::damaged(fault.at(at), scope), last.end))
    };
    let last = own.last()?;
    if let Some(row) = own.iter().find(|row| row.cells.len() != side) {
        let (cells, usual) = (row.cells.len(), side);
        return damaged(LineFault::RowWidth { cells, usual }, line + row.line, last);
    }
    // Another grid or a map may follow with no gap.
    if own.len() < side || (1..side).contains(&more) {
        let count = own.len() + more;
        let fault = LineFault::RowCountAt(count, size);
        return damaged(fault, line, &rows[count - 1]).filter(|_| count != 9 || side < 8);
    }
    let mut part = Part::of_other_size(line, &tokens, false, scope)?;
    if part.other.is_some() {
        part.map = boxes(own, size).transpose().map(Box::new);
    }
    Some((part, last.end))
}

/// Whether rows that make no grid are plainly a damaged one of this size, and no damaged classic.
fn is_meant_as_grid(rows: &[Row], tokens: &[Token], size: Size) -> bool {
    let side = size.get();
    let value = |token: &Token| match token {
        Token::Symbol(letter) => letter
            .to_digit(36)
            .map(|value| value.min(side.max(10) as u32)),
        _ => token.number(),
    };
    let count = |fits: &dyn Fn(&Token) -> bool| tokens.iter().filter(|it| fits(it)).count();
    let blanks = count(&|token| token.is_blank());
    let has_one_blank =
        !tokens.contains(&Token::Blank('.')) || !tokens.contains(&Token::Blank('0'));
    let shows_size = match side {
        ..8 => has_one_blank,
        8 | 9 => false,
        _ => count(&|token| value(token) > Some(9)) >= side / 2,
    };
    let is_row =
        |row: &Row| row.cells.len().abs_diff(side) <= 2 && row.cells.iter().any(Token::is_cell);
    shows_size
        && rows.iter().all(is_row)
        && rows.iter().filter(|row| row.cells.len() == side).count() + 1 >= side
        && (tokens.len() / 4..tokens.len()).contains(&blanks)
        && tokens
            .iter()
            .all(|it| it.is_blank() || value(it).is_some_and(|value| value as usize <= side))
}

/// The boxes that the bars or gaps in the rows show, unless they are the usual ones.
fn boxes(rows: &[Row], size: Size) -> Result<Option<Regions>, LineFault> {
    let (groups, side) = (&rows[0].groups, size.get());
    let is_divided = |row: &Row| (2..side).contains(&row.groups.len());
    if !rows.iter().all(is_divided) {
        return Ok(None);
    }
    let width = groups[0];
    if rows
        .iter()
        .flat_map(|row| &row.groups)
        .any(|&it| it != width)
    {
        return Err(LineFault::Variant("a jigsaw"));
    }
    let shape = BoxShape {
        height: side / width,
        width,
    };
    Ok((Some(shape) != size.box_shape()).then(|| Regions::tiled(size, shape)))
}

/// The rows that a text starts with, with any ruled or empty lines between them.
fn rows(text: &[u8], spacing: Spacing) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    let (mut start, mut follows_gap) = (0, false);
    for line in 0.. {
        let end = memchr::memchr2(b'\n', b'\r', &text[start..]).map_or(text.len(), |at| start + at);
        let raw = String::from_utf8_lossy(&text[start..end]);
        let ascii = in_ascii(&raw);
        let unquoted = ascii
            .trim_start_matches(['>', ' '])
            .trim_end_matches([' ', '\u{1a}']);
        if unquoted.is_empty() || is_rule(unquoted) {
            if rows.is_empty() {
                break;
            }
            follows_gap |= unquoted.is_empty();
        } else if let Some((cells, groups)) = cells(unquoted, spacing) {
            let follows_gap = std::mem::take(&mut follows_gap);
            rows.push(Row {
                cells,
                groups,
                line,
                end,
                follows_gap,
            });
        } else {
            break;
        }
        if end == text.len() || rows.len() == MOST_ROWS {
            break;
        }
        start = end
            + if text[end..].starts_with(b"\r\n") {
                2
            } else {
                1
            };
    }
    rows
}

fn is_rule(line: &str) -> bool {
    line.chars().all(|symbol| "-=+|*: ".contains(symbol))
        && (line.contains(['+', '=']) || line.contains("---"))
}

/// A line's cells and the sizes of their groups, unless it has a word in it.
fn cells(line: &str, spacing: Spacing) -> Option<(Vec<Token>, Vec<usize>)> {
    let groups: Vec<Vec<Token>> = match (fields::delimiter(line), spacing) {
        _ if line.len() > LONGEST_ROW => return None,
        (Some((delimiter, _)), Spacing::Words) => {
            vec![
                fields::split(line, delimiter)
                    .iter()
                    .map(|field| Token::of(field.strip_suffix(".0").unwrap_or(field)))
                    .collect(),
            ]
        }
        (None, Spacing::Words) => {
            let words = |group: &str| group.split_whitespace().map(Token::of).collect();
            line.split(['|', '!']).map(words).collect()
        }
        (_, Spacing::Packed) => {
            let symbols = |group: &str| group.chars().map(Token::of_symbol).collect();
            line.split(['|', '!', ' ', '\t', ',', ';'])
                .map(symbols)
                .collect()
        }
    };
    let cells = groups.concat();
    let is_cell = |token: &Token| match token {
        Token::Symbol(symbol) => symbol.is_ascii_alphabetic(),
        Token::Number(number) => *number < 100,
        token => !token.is_word(),
    };
    let sizes = groups.iter().map(Vec::len).filter(|&count| count > 0);
    (cells.iter().all(is_cell)).then(|| (cells, sizes.collect()))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each line that may start a grid costs the reading of many more.
    #[test]
    fn a_puzzle_in_a_row_starts_no_grid_but_a_row_on_a_wide_sheet_may() {
        let puzzle = Vec::from_iter("53..7....".repeat(9).chars().map(String::from));
        for delimiter in [",", ";", "\t"] {
            let row = puzzle.join(delimiter);
            assert!(!may_start(row.as_bytes()));
            assert!(!may_start(row.replace('.', "").as_bytes()));

            let margin = delimiter.repeat(60);
            let row = format!("{margin}{}{margin}", ["16"; 16].join(delimiter));
            assert!(may_start(row.as_bytes()));
        }
    }
}
