//! One row of a grid, whether it is drawn or delimited, without the text around it.

use std::borrow::Cow;

use super::{drawn, fields};
use crate::format::token::{Row, Token};

/// The row in a line of ASCII, unless the line is prose.
pub fn of(line: u64, text: &str) -> Option<Row> {
    if let Some(row) = drawn::flagged_candidates(line, text) {
        return Some(row);
    }
    let text = without_wrapping(without_comment_mark(text));
    if let Some(arguments) = latex_arguments(&text) {
        return fields::row(line, &arguments);
    }
    let Some((delimiter, count)) = fields::delimiter(&text) else {
        return drawn::row(line, &text);
    };
    let is_clean = |row: &Row| row.cells.iter().all(Token::is_cell_or_candidates);
    // An empty field at the end may only follow a last comma.
    let has_empty_field = |row: &Row| row.cells[..row.width() - 1].contains(&Token::EMPTY);
    match fields::row(line, &fields::split(&text, delimiter)) {
        // Read as a drawn row, it would lose its empty fields.
        Some(row) if count >= 8 && (is_clean(&row) || has_empty_field(&row)) => Some(row),
        // The delimiter may only indent a drawn row, or stand between its boxes.
        row => {
            let drawn = drawn::row(line, &text).filter(|drawn| drawn.width() >= 9);
            drawn.or(row.filter(|row| count >= 8 || is_clean(row)))
        }
    }
}

/// Whether a line is like `+-------+-------+-------+`, with too many strokes for a row of empty cells.
pub fn is_rule(text: &str) -> bool {
    let is_stroke = |byte: &u8| matches!(byte, b'-' | b'=' | b'#');
    let is_joint = |byte: &u8| matches!(byte, b'+' | b'|' | b':' | b'*' | b'\'' | b'%');
    text.bytes().all(|byte| is_stroke(&byte) || is_joint(&byte))
        && text.bytes().filter(is_stroke).count() > 9
}

/// Whether a row is a rule, such as `.---.---.` or twelve spaced dashes, and cannot be an empty row.
pub fn draws_rule(row: &Row) -> bool {
    let is_stroke = |token: &Token| match token {
        Token::Word(text) => text.chars().all(|symbol| "-:=._".contains(symbol)),
        Token::Blank('-' | '*' | '_' | '.') | Token::Symbol('~') => true,
        _ => false,
    };
    row.cells.iter().all(is_stroke)
        && row.cells.iter().any(|&token| token != Token::Blank('.'))
        && !(matches!(row.width(), 1 | 9) && row.is_filler())
}

/// The nine cells of `\setrow { }{2}{ } {5}{ }{1} { }{9}{ }`.
fn latex_arguments(text: &str) -> Option<Vec<&str>> {
    let groups = text.trim_ascii_start().strip_prefix('\\')?.split('{');
    let cells = (groups.skip(1)).map(|group| group.trim_ascii_end().strip_suffix('}'));
    Some(cells.collect::<Option<Vec<_>>>()?).filter(|cells| cells.len() == 9)
}

/// A line without the mark of a comment in Prolog, Lisp, SQL or Haskell.
fn without_comment_mark(text: &str) -> &str {
    let rest = |mark: &str| {
        let rest = text.trim_ascii_start().strip_prefix(mark)?;
        // The mark is a blank or a delimiter if it comes again, or if the row has no other blank.
        (!rest.contains(&mark[..1]) && rest.contains(['.', '0', '_'])).then_some(rest)
    };
    let marks = ["% ", "%% ", "; ", ";; ", "-- "];
    marks.into_iter().find_map(rest).unwrap_or(text)
}

/// A row without what mail, forums, LaTeX and comments put around it.
fn without_wrapping(mut text: &str) -> Cow<'_, str> {
    const TAGS: &str = r"[code] [/code] [CODE] [/CODE] <pre> </pre> <br> \hline \textbf \mathbf";
    if text.trim_ascii_start().starts_with('>') {
        text = text.trim_start_matches(['>', ' ']);
    }
    if !(text.bytes()).any(|byte| matches!(byte, b'[' | b'<' | b'#' | b'/' | b'\\')) {
        return text.into();
    }
    let mut text = text.replace("\\cdot", ".");
    for tag in TAGS.split(' ') {
        text = text.replace(tag, "");
    }
    let has_hash_blanks = text.matches('#').count() > 1
        || text.split_whitespace().count() == 9 && !text.contains(['.', '0']);
    let hash = text.find(" #").filter(|_| !has_hash_blanks);
    let ends = [text.find("//"), text.find("\\\\"), hash];
    text.truncate(ends.into_iter().flatten().min().unwrap_or(text.len()));
    text.into()
}
