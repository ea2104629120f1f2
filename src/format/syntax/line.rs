//! What one line of text is, judged by itself.

use std::char::REPLACEMENT_CHARACTER;

use super::headings::Headings;
use super::{SHORTEST_PUZZLE_WORD, drawn, fields, link, plain, row, words};
use crate::board::{Candidate, Digit, Grid};
use crate::format::error::Error;
use crate::format::label::{Label, Origin, Scope};
use crate::format::puzzle::bounded;
use crate::format::role::{Edit, Part};
use crate::format::token::{Row, Token, is_digit_or_dot};
use crate::text::in_ascii;

/// No row of a grid is longer, nor is a whole grid spelt out on one line.
const LONGEST_ROW: usize = 8192;

pub enum Line {
    Blank,
    /// Part of a frame.
    Rule,
    Row(Row),
    /// Each a row, a column and a digit.
    Clues(Vec<Row>),
    /// Whole puzzles, sound or damaged.
    Parts(Vec<Part>),
    /// The text after `#` or `//`.
    Comment(String),
    /// The name of the puzzle that follows: `#D` in an `.sdk` file.
    Title(String),
    Prose(String),
    /// Prose with a link to a puzzle that cannot be read.
    Link(Error, String),
    /// `[Puzzle]`.
    Section(Label),
    /// Simple Sudoku's record of a move.
    Edit(Edit),
}

impl Line {
    pub fn of(number: u64, raw: &str, headings: Option<&Headings>, scope: Scope) -> Self {
        // The commonest lines of a large file go first, before any trimming.
        if row::is_rule(raw) {
            return Self::Rule;
        }
        if headings.is_none()
            && let Some(row) = plain::row(number, raw)
        {
            return Self::Row(row);
        }
        let is_padding = |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{1a}');
        let trimmed = raw.trim_matches(is_padding);
        if trimmed.is_empty() && !raw.contains('\t') {
            return Self::Blank;
        }
        let text = in_ascii(raw);
        if row::is_rule(text.trim_ascii()) {
            return Self::Rule;
        }
        if let Some(line) = comment(number, trimmed, scope).or_else(|| directive(trimmed)) {
            return line;
        }
        if let Some(parts) = headings.and_then(|headings| headings.record(number, raw, scope)) {
            return Self::Parts(parts);
        }
        match link::find(number, &text, scope) {
            Some(Ok(parts)) => return Self::Parts(parts),
            _ if let Some(parts) = words::find(number, &text, scope) => return Self::Parts(parts),
            // A link in a program's comment is a reference, and no puzzle.
            Some(Err(_)) if trimmed.starts_with(['%', ';', '*']) || trimmed.starts_with("--") => {}
            Some(Err(refusal)) => return Self::Link(refusal, bounded(trimmed).into()),
            None => {}
        }
        let may_be_row = text.len() <= LONGEST_ROW;
        if may_be_row && let Some(clues) = clues(number, &text) {
            Self::Clues(clues)
        } else if may_be_row && let Some(row) = row::of(number, &text) {
            if row::draws_rule(&row) {
                Self::Rule
            } else {
                Self::Row(row)
            }
        } else if text.contains(char::is_alphanumeric) && !trimmed.starts_with('\\') {
            Self::Prose(bounded(trimmed).into())
        } else {
            Self::Rule
        }
    }

    /// Whether the line is cells that could not be read because some of its bytes were not UTF-8.
    /// Such bytes do no harm in a word, or as the blanks of a row that has nine cells.
    pub fn is_garbled(&self, text: &str) -> bool {
        let is_word = |word: &str| {
            word.contains(char::is_alphabetic)
                || (word.chars().count() > 1 && word.chars().all(|c| c == REPLACEMENT_CHARACTER))
        };
        let is_read = match self {
            Self::Row(row) => matches!(row.width(), 9 | 81) || row.is_filler(),
            Self::Parts(parts) => parts.iter().any(Part::is_puzzle),
            line => !matches!(line, Self::Prose(_)),
        };
        !is_read
            && text.contains(REPLACEMENT_CHARACTER)
            && text.chars().count() >= 9
            && !text.split_whitespace().any(is_word)
    }
}

fn comment(number: u64, text: &str, scope: Scope) -> Option<Line> {
    const SPREADSHEET_ERRORS: [&str; 6] = ["N/A", "VALUE!", "REF!", "DIV/0!", "NAME?", "NUM!"];
    // A spreadsheet quotes a comment, and pads it with empty fields.
    let unquoted = text.starts_with("\"#").then(|| first_field(text));
    let whole = unquoted.as_deref().unwrap_or(text);
    let marks = ["#", "//", "/*"];
    let rest = bounded(marks.iter().find_map(|mark| whole.strip_prefix(mark))?);
    if SPREADSHEET_ERRORS.iter().any(|it| rest.starts_with(it)) {
        return None;
    }
    let leading_cells = rest.bytes().take_while(|&it| is_digit_or_dot(it)).count();
    if text.starts_with('#') && text.len() <= LONGEST_ROW {
        // Before a puzzle, "#2" is its number.
        if rest.starts_with(|first: char| first.is_ascii_digit())
            && leading_cells < SHORTEST_PUZZLE_WORD
            && let Some(parts) = words::find(number, text, scope)
            && !parts[0].is_damaged()
        {
            return Some(Line::Parts(parts));
        }
        if let Some(row) = row_with_hashes(number, text) {
            return Some(Line::Row(row));
        }
    }
    // "#Date: Monday" and "//Done" are no titles.
    let is_field = |text: &str| {
        let after_name = text.trim_start_matches(char::is_alphabetic);
        text.starts_with(char::is_lowercase) && after_name.trim_start().starts_with([':', '='])
    };
    Some(match rest.strip_prefix('D') {
        Some(title) if whole.starts_with('#') && !is_field(title) => Line::Title(title.into()),
        // Neither the other headers of an `.sdk` file nor a commented grid make a title.
        _ if rest.starts_with(|first: char| first.is_ascii_uppercase()) || leading_cells >= 81 => {
            Line::Comment(String::new())
        }
        _ => Line::Comment(rest.into()),
    })
}

/// A row that starts with `#` as its frame or as a blank.
fn row_with_hashes(number: u64, text: &str) -> Option<Row> {
    let mut row = drawn::row(number, text).filter(|row| !row.may_be_prose)?;
    let is_cell = |token: &Token| {
        matches!(
            token,
            Token::Digit(_) | Token::Symbol('#') | Token::Blank(' ')
        )
    };
    row.may_be_prose = text.matches('#').count() == 1;
    let is_whole = row.width() == 9 || (row.width() == 81 && !row.may_be_prose);
    (is_whole && row.cells.iter().all(is_cell)).then_some(row)
}

fn first_field(text: &str) -> String {
    let delimiter = fields::delimiter(text).map_or(b',', |(delimiter, _)| delimiter);
    fields::split(text, delimiter).swap_remove(0).into_owned()
}

/// A section of an `.sdk` file, or a move of an `.ss` file: a cell from 00 to 80, and a digit.
fn directive(text: &str) -> Option<Line> {
    let cell = || {
        let index: usize = text.get(1..3)?.parse().ok()?;
        Grid::SIZE.cell(index / 9, index % 9)
    };
    match *text.as_bytes() {
        [b'[', ref name @ .., b']'] if name.iter().all(u8::is_ascii_alphabetic) => {
            Label::of(text, Origin::Section).map(Line::Section)
        }
        [b'I', _, _, digit @ b'0'..=b'9'] => Some(Line::Edit(Edit::Enter(
            cell()?,
            Grid::SIZE.digit(digit - b'0'),
        ))),
        [b'E', _, _, b'0'..=b'9', b'0'..=b'9', digit] => {
            let (cell, digit) = (cell()?, Digit::from_char(digit.into())?);
            Some(Line::Edit(Edit::Eliminate(Candidate { cell, digit })))
        }
        _ => None,
    }
}

/// The clues in `given(1,1,8). given(1,5,9).`, `r1c1=8` or `grid[0][0] = 8;`
fn clues(number: u64, text: &str) -> Option<Vec<Row>> {
    let mark = text.as_bytes()[memchr::memrchr2(b'(', b'=', text.as_bytes())?];
    let count = text.matches(char::from(mark)).count();
    let numbers = text.split(|symbol: char| !symbol.is_ascii_digit());
    let tokens: Vec<Token> = numbers.filter(|it| !it.is_empty()).map(Token::of).collect();
    let is_list = tokens.len() == 3 * count && tokens.iter().all(Token::is_cell);
    let is_word = |word: &&str| word.chars().all(char::is_alphabetic);
    let is_title = text.split_whitespace().filter(is_word).count() > count && !text.ends_with(';');
    let rows = tokens.chunks(3).map(|clue| Row::new(number, clue.into()));
    (is_list && !is_title && !text.contains("..")).then(|| rows.collect())
}
