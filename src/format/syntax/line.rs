//! What one line of text is, judged by itself.

use std::borrow::Cow;

use super::ascii::in_ascii;
use super::fields::{self, Headings};
use super::{SHORTEST_PUZZLE_WORD, drawn, link, plain, words};
use crate::board::{Candidate, Cell, Digit};
use crate::format::label::{Kind, Label, Scope};
use crate::format::role::Part;
use crate::format::token::{Row, Token, is_digit_or_dot};
use crate::format::{Error, bounded};

/// No row of a grid is longer, nor is a whole grid spelt out on one line.
const LONGEST_ROW: usize = 8192;

pub enum Line {
    Blank,
    /// Part of a frame.
    Rule,
    /// A line that starts with `#` or `//`, without that.
    Comment(String),
    /// The name of the puzzle that follows: `#D` in an `.sdk` file.
    Title(String),
    Prose(String),
    /// `[Puzzle]`.
    Section(Label),
    Row(Row),
    /// Each a row, a column and a digit.
    Clues(Vec<Row>),
    /// Whole puzzles, sound or damaged.
    Parts(Vec<Part>),
    /// The same, in a row of a table under its headings.
    Record(Vec<Part>),
    /// Prose with a link to a puzzle that cannot be read.
    Link(Error, String),
    /// Simple Sudoku's records of a move.
    Entry(Cell, Option<Digit>),
    Elimination(Candidate),
}

impl Line {
    pub fn into_row(self) -> Option<Row> {
        if let Self::Row(row) = self {
            Some(row)
        } else {
            None
        }
    }

    pub fn of(number: u64, raw: &str, headings: Option<&Headings>, scope: Scope) -> Self {
        // The commonest lines of a large file go first, before any trimming.
        if is_rule(raw) {
            return Self::Rule;
        }
        if headings.is_none()
            && let Some(row) = plain::row(number, raw)
        {
            return Self::Row(row);
        }
        let trimmed =
            raw.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{1a}'));
        if trimmed.is_empty() && !raw.contains('\t') {
            return Self::Blank;
        }
        let text = in_ascii(raw);
        if is_rule(text.trim_ascii()) {
            return Self::Rule;
        }
        if let Some(line) = comment(number, trimmed, scope).or_else(|| directive(trimmed)) {
            return line;
        }
        if let Some(parts) = headings.and_then(|headings| headings.record(number, raw, scope)) {
            return Self::Record(parts);
        }
        let in_link = text
            .contains("://")
            .then(|| link::find(number, &text, scope))
            .flatten();
        let in_words = || words::find(number, &text, scope);
        let has_room = text.len() >= SHORTEST_PUZZLE_WORD || text.contains(['E', 'e']);
        match in_link {
            Some(Ok(parts)) => return Self::Parts(parts),
            _ if has_room
                && has_long_word(&text)
                && let Some(parts) = in_words() =>
            {
                return Self::Parts(parts);
            }
            // A program's comment links to where its ideas came from.
            Some(Err(_)) if trimmed.starts_with(['%', ';', '*']) || trimmed.starts_with("--") => {}
            Some(Err(refusal)) => return Self::Link(refusal, bounded(trimmed).into()),
            None => {}
        }
        let fits = text.len() <= LONGEST_ROW;
        match fits
            .then(|| {
                clues(number, &text)
                    .map(Self::Clues)
                    .or_else(|| row(number, &text).map(Self::Row))
            })
            .flatten()
        {
            Some(Self::Row(row)) if draws_rule(&row) => Self::Rule,
            Some(line) => line,
            None if text.contains(char::is_alphanumeric) && !trimmed.starts_with('\\') => {
                Self::Prose(bounded(trimmed).into())
            }
            None => Self::Rule,
        }
    }
}

/// Whether [`words::find`] could find anything. It is quick.
fn has_long_word(text: &str) -> bool {
    let mut length = 0;
    text.bytes().any(|byte| {
        length = if matches!(byte, b' ' | b',' | b';' | b'\t' | b'|') {
            0
        } else {
            length + 1
        };
        length >= SHORTEST_PUZZLE_WORD || matches!(byte, b'E' | b'e' | b'"' | b'\'')
    })
}

/// `+-------+-------+-------+`: too many strokes to be a row of empty cells.
pub fn is_rule(text: &str) -> bool {
    let is_stroke = |byte: &u8| matches!(byte, b'-' | b'=' | b'#');
    let is_joint = |byte: &u8| matches!(byte, b'+' | b'|' | b':' | b'*' | b'\'' | b'%');
    text.bytes().all(|byte| is_stroke(&byte) || is_joint(&byte))
        && text.bytes().filter(is_stroke).count() > 9
}

/// Whether a row has no digit, and is no empty row either: `.---.---.`, or twelve spaced dashes.
fn draws_rule(row: &Row) -> bool {
    let is_stroke = |token: &Token| match token {
        Token::Word(text) => text
            .chars()
            .all(|symbol| matches!(symbol, '-' | ':' | '=' | '.' | '_')),
        token => matches!(
            token,
            Token::Blank('-' | '*' | '_' | '.') | Token::Symbol('~')
        ),
    };
    let is_empty_row = matches!(row.width(), 1 | 9) && row.is_filler();
    row.cells.iter().all(is_stroke)
        && row.cells.iter().any(|&token| token != Token::Blank('.'))
        && !is_empty_row
}

fn comment(number: u64, text: &str, scope: Scope) -> Option<Line> {
    // A spreadsheet quotes a comment, and pads it with empty fields.
    let unquoted = text.starts_with("\"#").then(|| first_field(text));
    let whole = unquoted.as_deref().unwrap_or(text);
    let rest = ["#", "//", "/*"]
        .iter()
        .find_map(|mark| whole.strip_prefix(mark))?;
    if ["N/A", "VALUE!", "REF!", "DIV/0!", "NAME?", "NUM!"]
        .iter()
        .any(|error| rest.starts_with(error))
    {
        return None;
    }
    if text.starts_with('#') && text.len() <= LONGEST_ROW {
        // Before a puzzle, "#2" is its number.
        let number_length = rest
            .bytes()
            .take_while(|&byte| is_digit_or_dot(byte))
            .count();
        if rest.starts_with(|first: char| first.is_ascii_digit())
            && number_length < SHORTEST_PUZZLE_WORD
            && let Some(parts) =
                words::find(number, text, scope).filter(|parts| parts[0].board.is_ok())
        {
            return Some(Line::Parts(parts));
        }
        // A hash may also be a row's frame, or its blank.
        let is_drawn = |row: &Row| {
            let hashes = text.matches('#').count();
            let is_cell = |token: &Token| {
                matches!(
                    token,
                    Token::Digit(_) | Token::Symbol('#') | Token::Blank(' ')
                )
            };
            matches!(row.width(), 9 | 81)
                && row.cells.iter().all(is_cell)
                && !row.is_doubtful
                && (hashes > 1 || row.width() == 9)
        };
        if let Some(mut row) = drawn::row(number, text).filter(is_drawn) {
            row.is_doubtful = !rest.contains('#');
            return Some(Line::Row(row));
        }
    }
    let rest = bounded(rest);
    Some(match rest.strip_prefix('D') {
        Some(title) if !title.starts_with(char::is_lowercase) => Line::Title(title.into()),
        // But not "#Date: Monday" or "//Done".
        Some(title) if whole.starts_with('#') && !is_field_name(title) => Line::Title(title.into()),
        // The other headers of an `.sdk` file.
        _ if rest.starts_with(|first: char| first.is_ascii_uppercase()) => {
            Line::Comment(String::new())
        }
        _ => Line::Comment(rest.into()),
    })
}

/// Whether a text's first word has a colon or an equals sign after it.
fn is_field_name(text: &str) -> bool {
    let rest = text.trim_start_matches(char::is_alphabetic);
    rest.trim_start().starts_with([':', '='])
}

fn first_field(text: &str) -> String {
    let delimiter = fields::delimiter(text).map_or(b',', |(delimiter, _)| delimiter);
    fields::split(text, delimiter).swap_remove(0).into_owned()
}

/// A section of an `.sdk` file, or a move of an `.ss` file: a cell from 00 to 80, and a digit.
fn directive(text: &str) -> Option<Line> {
    let cell = || {
        let index: usize = text.get(1..3)?.parse().ok()?;
        Cell::new(index / 9, index % 9)
    };
    match *text.as_bytes() {
        [b'[', ref name @ .., b']'] if name.iter().all(u8::is_ascii_alphabetic) => {
            Label::of(text, Kind::Section).map(Line::Section)
        }
        [b'I', _, _, digit @ b'0'..=b'9'] => {
            Some(Line::Entry(cell()?, Digit::from_char(digit.into())))
        }
        [b'E', _, _, b'0'..=b'9', b'0'..=b'9', digit] => Some(Line::Elimination(Candidate {
            cell: cell()?,
            digit: Digit::from_char(digit.into())?,
        })),
        _ => None,
    }
}

/// `given(1,1,8). given(1,5,9).`, `r1c1=8` or `grid[0][0] = 8;`
fn clues(number: u64, text: &str) -> Option<Vec<Row>> {
    let last = memchr::memrchr2(b'(', b'=', text.as_bytes())?;
    let marks = text
        .bytes()
        .filter(|&byte| byte == text.as_bytes()[last])
        .count();
    let numbers = text
        .split(|symbol: char| !symbol.is_ascii_digit())
        .filter(|word| !word.is_empty());
    let tokens: Vec<Token> = numbers.map(Token::of).collect();
    let is_list =
        tokens.len() == 3 * marks && tokens.iter().all(Token::is_cell) && !text.contains("..");
    let is_title = text
        .split_whitespace()
        .filter(|word| word.chars().all(char::is_alphabetic))
        .count()
        > marks;
    (is_list && (!is_title || text.ends_with(';'))).then(|| {
        tokens
            .chunks(3)
            .map(|clue| Row::new(number, clue.into()))
            .collect()
    })
}

pub fn row(number: u64, text: &str) -> Option<Row> {
    if let Some(row) = drawn::flagged_candidates(number, text) {
        return Some(row);
    }
    let text = without_wrapping(without_comment_mark(text));
    if let Some(arguments) = latex_arguments(&text) {
        return fields::row(number, &arguments);
    }
    let Some((delimiter, count)) = fields::delimiter(&text) else {
        return drawn::row(number, &text);
    };
    let in_fields = fields::row(number, &fields::split(&text, delimiter));
    let is_clean = |row: &Row| {
        row.cells
            .iter()
            .all(|token| token.is_cell() || token.candidates().is_some())
    };
    match in_fields {
        // Drawn, the empty fields would be lost. One at the end may only follow a last comma.
        Some(row)
            if count >= 8
                && (is_clean(&row) || row.cells[..row.width() - 1].contains(&Token::EMPTY)) =>
        {
            Some(row)
        }
        // A delimiter may only indent a drawn row, or stand between its boxes.
        row => {
            let drawn = drawn::row(number, &text).filter(|drawn| drawn.width() >= 9);
            drawn.or(row.filter(|row| count >= 8 || is_clean(row)))
        }
    }
}

/// The nine cells of `\setrow { }{2}{ } {5}{ }{1} { }{9}{ }`.
fn latex_arguments(text: &str) -> Option<Vec<&str>> {
    let groups = text
        .trim_ascii_start()
        .strip_prefix('\\')?
        .split('{')
        .skip(1);
    let cells = groups.map(|group| group.trim_ascii_end().strip_suffix('}'));
    cells
        .collect::<Option<Vec<_>>>()
        .filter(|cells| cells.len() == 9)
}

/// A line without the mark of a comment in Prolog, Lisp, SQL or Haskell.
fn without_comment_mark(text: &str) -> &str {
    let rest = |mark: &str| {
        let rest = text.trim_ascii_start().strip_prefix(mark)?;
        // If the mark comes again, it is a blank or a delimiter.
        (!rest.contains(&mark[..1])).then_some(rest)
    };
    let uses_other_blanks = text.contains(['.', '0', '_']);
    let mut marks = ["% ", "%% ", "; ", ";; ", "-- "].into_iter();
    marks
        .find_map(rest)
        .filter(|_| uses_other_blanks)
        .unwrap_or(text)
}

/// A row without what mail, forums, LaTeX and comments put around it.
fn without_wrapping(text: &str) -> Cow<'_, str> {
    let text = if text.trim_ascii_start().starts_with('>') {
        text.trim_start_matches(['>', ' '])
    } else {
        text
    };
    if !text
        .bytes()
        .any(|byte| matches!(byte, b'[' | b'<' | b'#' | b'/' | b'\\'))
    {
        return text.into();
    }
    let mut text = text.to_owned();
    for tag in [
        "[code]", "[/code]", "[CODE]", "[/CODE]", "<pre>", "</pre>", "<br>", "\\hline", "\\textbf",
        "\\mathbf",
    ] {
        text = text.replace(tag, "");
    }
    text = text.replace("\\cdot", ".");
    let has_hash_blanks = text.matches('#').count() > 1
        || text.split_whitespace().count() == 9 && !text.contains(['.', '0']);
    let ends = ["//", "\\\\", " #"]
        .into_iter()
        .filter(|&end| end != " #" || !has_hash_blanks);
    text.truncate(
        ends.filter_map(|end| text.find(end))
            .min()
            .unwrap_or(text.len()),
    );
    text.into()
}
