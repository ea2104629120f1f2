//! Grids at any depth in JSON, or in the lists of Python, NumPy, JavaScript and their kin.
//!
//! Those are not all JSON, and a list of a million puzzles should stream, so this reads them by itself.

use std::io::BufRead;
use std::time::Duration;

use super::input::{DEEPEST_NESTING, Input, LONGEST_GAP, decode, gap_error, nesting_error};
use super::line::{Classifier, Line};
use super::row::{Row, Token, is_cell};
use super::{Error, Flow, Puzzle, Sink, Stop, grid, one_line};
use crate::game::Sheet;

/// Where a list opens in the first `length` bytes of `text`: at the start, or after an assignment.
pub fn opening(text: &[u8], length: usize) -> Option<usize> {
    let line = &text[..length];
    let start = line.iter().position(|byte| matches!(byte, b'[' | b'{'))?;
    // The brackets of a type, as in `int[][] board = {`, come before the assignment.
    let start = match line.iter().position(|&byte| byte == b'=') {
        Some(equals) if equals > start && line[..start].last().is_some_and(u8::is_ascii_alphanumeric) => {
            equals + line[equals..].iter().position(|byte| matches!(byte, b'[' | b'{'))?
        }
        _ => start,
    };
    let before = line[..start].trim_ascii();
    let in_comment = matches!(before, [b'#', ..] | [b'"', b'#', ..] | [b'/', b'/', ..]);
    let introduced = matches!(before.last(), None | Some(b'=' | b'(' | b':')) && !in_comment;
    let inside = text[start + 1..].trim_ascii_start();
    let word = inside.iter().take_while(|byte| byte.is_ascii_alphanumeric() || b"._".contains(byte)).count();
    let listed = match (word, inside.get(word)) {
        (0, next) => matches!(next, None | Some(b'[' | b'{' | b'(' | b'"' | b'\'' | b'#' | b'/' | b'}')),
        (_, Some(b',')) => true,
        (_, Some(b':')) => line[start] == b'{',
        _ => false,
    };
    (introduced && listed).then_some(start)
}

pub fn read(input: &mut Input, sink: &mut Sink) -> Flow {
    let mut reader =
        Reader { line: input.line + 1, input, sink, gap: 0, muted: false, classifier: Classifier::default() };

    // Values one after another, as in JSON Lines or printed rows, are one list without brackets.
    let mut outer = List::default();
    while let Some(byte) = reader.peek()? {
        match byte {
            b'[' | b'{' => {
                let value = reader.value(0)?;
                reader.add(&mut outer, value)?;
                if outer.rows.len() == 9 {
                    let grid = std::mem::take(&mut outer).close(reader.line);
                    reader.add(&mut outer, grid)?;
                }
            }
            b'#' => reader.skip_line()?,
            _ => reader.bump()?,
        }
    }
    match outer.close(reader.line) {
        Value::Row(row) if reader.sink.given == 0 => {
            Err(Error::at(row.line, format!("has {} cells; a puzzle has 81", row.cells.len())).into())
        }
        rest => reader.add(&mut List::default(), rest),
    }
}

/// What a value amounts to, once it has been read.
#[expect(clippy::large_enum_variant, reason = "a value lives for a moment, and only on the stack")]
enum Value {
    /// A word, or a string that is nothing longer.
    Text(String),
    Row(Row),
    Grid(Result<(u64, Sheet), Error>),
    Other,
}

#[derive(Default)]
struct List {
    cells: Vec<Token>,
    rows: Vec<Row>,
}

impl List {
    /// More cells or rows than this are not kept: they are no grid, whatever their number.
    const LONGEST: usize = 1000;

    fn close(mut self, line: u64) -> Value {
        let written = self.cells.iter().filter(|token| token.is_written()).count();
        let wide = self.rows.iter().filter(|row| row.cells.len() >= 4).count();
        if wide >= 4 {
            return Value::Grid(grid::exactly_one(&self.rows));
        }
        match self.cells.len() {
            _ if self.rows.len() == 1 && self.cells.is_empty() => {
                self.rows.pop().map_or(Value::Other, Value::Row)
            }
            length
                if written * 2 <= length
                    && self.cells.iter().any(Token::is_other)
                    && length != 9
                    && length != 16 =>
            {
                Value::Other
            }
            81 => Value::Grid(
                grid::sheet(&self.cells)
                    .map(|sheet| (line, sheet))
                    .map_err(|(_, cause)| Error::at(line, cause)),
            ),
            256 => Value::Grid(Err(Error::at(line, grid::other_size(16)))),
            length @ 70..=100 => {
                Value::Grid(Err(Error::at(line, format!("starts a list of {length} cells; a puzzle has 81"))))
            }
            1..70 => Value::Row(Row { line, cells: self.cells }),
            _ => Value::Other,
        }
    }
}

struct Reader<'a, 'b, 'c> {
    input: &'a mut Input<'b>,
    sink: &'a mut Sink<'c>,
    line: u64,
    /// Bytes since the last puzzle.
    gap: usize,
    /// Set inside a list of solutions.
    muted: bool,
    classifier: Classifier,
}

impl Reader<'_, '_, '_> {
    fn peek(&mut self) -> Result<Option<u8>, Error> {
        Ok(self.input.bytes.fill_buf()?.first().copied())
    }

    fn bump(&mut self) -> Result<(), Error> {
        let byte = self.peek()?;
        self.input.bytes.consume(1);
        self.line += u64::from(byte == Some(b'\n') || (byte == Some(b'\r') && self.peek()? != Some(b'\n')));
        self.gap += 1;
        if self.gap > LONGEST_GAP { Err(gap_error(self.line)) } else { Ok(()) }
    }

    fn skip_line(&mut self) -> Result<(), Error> {
        while self.peek()?.is_some_and(|byte| byte != b'\n' && byte != b'\r') {
            self.bump()?;
        }
        Ok(())
    }

    /// The next byte that is neither space nor comment. The input must not end here.
    fn significant(&mut self) -> Result<u8, Error> {
        loop {
            match self.peek()? {
                Some(b'#' | b'/') => self.skip_line()?,
                Some(byte) if byte.is_ascii_whitespace() => self.bump()?,
                Some(byte) => return Ok(byte),
                None => {
                    return Err(Error::at(
                        self.line,
                        "is the last, but a bracket is still open: the text is cut short",
                    ));
                }
            }
        }
    }

    fn value(&mut self, depth: usize) -> Result<Value, Stop> {
        if depth > DEEPEST_NESTING {
            return Err(nesting_error(self.line).into());
        }
        let first = self.significant()?;
        let line = self.line;
        let text = match first {
            b'[' => return self.members(b']', depth),
            b'(' => return self.members(b')', depth),
            b'{' => return self.members(b'}', depth),
            b'"' | b'\'' => self.string(first)?,
            b']' | b')' | b'}' | b':' => {
                return Err(Error::at(line, format!("has a stray {:?}", char::from(first))).into());
            }
            _ => self.word()?,
        };
        Ok(if text.len() < 9 { Value::Text(text) } else { self.long_text(line, text) })
    }

    fn word(&mut self) -> Result<String, Error> {
        let mut bytes = Vec::new();
        while let Some(byte) =
            self.peek()?.filter(|byte| !byte.is_ascii_whitespace() && !b"[](){},:".contains(byte))
        {
            bytes.push(byte);
            self.bump()?;
        }
        Ok(decode(&bytes).into_owned())
    }

    fn string(&mut self, quote: u8) -> Result<String, Error> {
        let (line, mut bytes, mut escaped) = (self.line, Vec::new(), false);
        loop {
            self.bump()?;
            match self.peek()? {
                None => return Err(Error::at(line, "opens a quotation that never ends")),
                Some(byte) if byte == quote && !escaped => break,
                Some(byte) => {
                    escaped = byte == b'\\' && !escaped;
                    bytes.push(byte);
                }
            }
        }
        self.bump()?;
        let text = decode(&bytes).into_owned();
        Ok(text
            .contains('\\')
            .then(|| serde_json::from_str(&format!("\"{text}\"")).ok())
            .flatten()
            .unwrap_or(text))
    }

    /// A string may be a row, a whole puzzle, or a grid with line breaks in it.
    fn long_text(&mut self, line: u64, text: String) -> Value {
        if text.len() <= 10 && text.chars().all(is_cell) {
            return Value::Row(Row { line, cells: text.chars().map(Token::of_symbol).collect() });
        }
        if text.len() < 40 || text.len() > 4096 {
            return Value::Text(text);
        }
        match self.classifier.classify(&text.replace(['\n', '\r'], " ")) {
            Line::Puzzles(sheets, _) if sheets.len() == 1 => Value::Grid(Ok((line, sheets[0]))),
            Line::Damaged(cause) if !text.contains("://") => Value::Grid(Err(Error::at(line, cause))),
            _ => Value::Text(text),
        }
    }

    /// The members of a list or an object. Braces may hold either, and commas may be left out.
    fn members(&mut self, close: u8, depth: usize) -> Result<Value, Stop> {
        let line = self.line;
        self.bump()?;
        let (mut list, mut object, mut after_comma) = (List::default(), Object::default(), true);
        loop {
            match self.significant()? {
                byte if byte == close => break,
                b',' => {
                    if std::mem::replace(&mut after_comma, true) {
                        self.add(&mut list, Value::Text(String::new()))?;
                    }
                    self.bump()?;
                    continue;
                }
                _ => after_comma = false,
            }
            let value = self.value(depth + 1)?;
            if self.significant()? == b':' {
                self.bump()?;
                let key = if let Value::Text(key) = value { key.to_lowercase() } else { String::new() };
                self.member(&mut object, &key, depth)?;
            } else {
                self.add(&mut list, value)?;
            }
        }
        self.bump()?;
        self.close_object(object)?;
        Ok(list.close(line))
    }

    fn member(&mut self, object: &mut Object, key: &str, depth: usize) -> Flow {
        if let (true, quote @ (b'"' | b'\'')) = (matches!(key, "title" | "name"), self.significant()?) {
            object.title = self.string(quote)?;
            return Ok(());
        }
        let was_muted = self.muted;
        self.muted |= matches!(key, "solutions" | "answers");
        let value = self.value(depth + 1)?;
        self.muted = was_muted;
        match value {
            Value::Text(text) if key == "format" && text == "ninefold" => {
                Err(Error::at(self.line, "has a saved game inside other data; save it by itself").into())
            }
            // Other keys hold hashes and the like, which only look like damaged puzzles.
            Value::Grid(Err(_)) if ["id", "hash", "sha256", "seed", "solution"].contains(&key) => Ok(()),
            Value::Grid(grid) => {
                object.grids.push(grid);
                if object.grids.len() > Object::MOST_GRIDS {
                    self.close_object(std::mem::take(object))
                } else {
                    Ok(())
                }
            }
            _ => Ok(()),
        }
    }

    fn close_object(&mut self, Object { title, grids }: Object) -> Flow {
        let line = grids.iter().flatten().next().map_or(self.line, |&(line, _)| line);
        let (sheets, damaged) =
            (grids.iter().flatten().map(|&(_, sheet)| sheet), grids.iter().any(Result::is_err));
        let sheets = one_line::without_solutions(
            sheets.filter(|sheet| !(damaged && sheet.clues().is_full())).collect(),
        );
        sheets.into_iter().try_for_each(|sheet| self.give(Ok((line, sheet)), &title))?;
        grids.into_iter().filter(Result::is_err).try_for_each(|error| self.give(error, ""))
    }

    fn add(&mut self, list: &mut List, value: Value) -> Flow {
        match value {
            Value::Grid(grid) => return self.give(grid, ""),
            Value::Text(text) if list.cells.len() < List::LONGEST => list.cells.push(Token::of(&text)),
            Value::Row(row) if list.rows.len() < List::LONGEST => list.rows.push(row),
            Value::Other if list.cells.len() < List::LONGEST => list.cells.push(Token::Other("{…}".into())),
            _ => {}
        }
        Ok(())
    }

    fn give(&mut self, grid: Result<(u64, Sheet), Error>, title: &str) -> Flow {
        self.gap = 0;
        if self.muted {
            return Ok(());
        }
        self.sink.put(grid.map(|(line, sheet)| Puzzle::new(line, title, sheet, Duration::ZERO)))
    }
}

/// The grids that are members of one object: a puzzle, perhaps with its solution.
#[derive(Default)]
struct Object {
    title: String,
    grids: Vec<Result<(u64, Sheet), Error>>,
}

impl Object {
    /// With more, the object is a collection, and they need not wait for its end.
    const MOST_GRIDS: usize = 1000;
}
