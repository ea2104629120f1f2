//! Grids at any depth in JSON, or in the lists of Python, NumPy, JavaScript and their kin.
//!
//! Those are not all JSON, and a list of a million puzzles should stream, so this reads them by itself.

use std::time::Duration;

use super::input::{DEEPEST_NESTING, Input, LONGEST_GAP, decode, gap_error, nesting_error};
use super::line::Classifier;
use super::row::Token;
use super::value::{Found, List, Object, Role, Value};
use super::{Error, Flow, Puzzle, Sink, Stop};

/// How far into a line a list may open.
pub const LOOKAHEAD: usize = 256;

/// Where a list opens in the first line of `text`: at its start, or after an assignment.
/// A short flat list is left to be a row, or prose.
pub fn opening(text: &[u8]) -> Option<usize> {
    let text = &text[..text.len().min(LOOKAHEAD)];
    let line = &text[..memchr::memchr2(b'\n', b'\r', text).unwrap_or(text.len())];
    let bracket = |from: usize| Some(from + memchr::memchr2(b'[', b'{', &line[from..])?);
    // The brackets of a type, as in `int[][] board = {`, come before the assignment.
    let start = match (bracket(0)?, memchr::memchr(b'=', line)) {
        (start, Some(equals))
            if equals > start && line[..start].last().is_some_and(u8::is_ascii_alphanumeric) =>
        {
            bracket(equals)?
        }
        (start, _) => start,
    };
    let before = line[..start].trim_ascii();
    let in_comment = matches!(
        before,
        [b'#', ..] | [b'"', b'#', ..] | [b'/', b'/' | b'*', ..]
    );
    let introduced = matches!(before, [] | [b',' | b'-'] | [.., b'=' | b'(' | b':'])
        && !in_comment
        && before.len() < 81;
    let closes_at = memchr::memchr2(b']', b'}', &line[start..]);
    let is_short = closes_at
        .is_some_and(|end| end < 70 && bracket(start + 1).is_none_or(|inner| inner > start + end));

    let inside = text[start + 1..].trim_ascii_start();
    let word = inside
        .iter()
        .take_while(|byte| byte.is_ascii_alphanumeric() || b"._".contains(byte))
        .count();
    let listed = match (word, inside.get(word)) {
        (0, next) => matches!(
            next,
            None | Some(b'[' | b'{' | b'(' | b'"' | b'\'' | b'#' | b'/')
        ),
        (_, Some(b',')) => {
            !inside[0].is_ascii_alphabetic() || closes_at.is_some() || matches!(word, 1 | 4)
        }
        (_, Some(b':')) => line[start] == b'{',
        _ => false,
    };
    (introduced && listed && (!is_short || line[start..].starts_with(b"{\""))).then_some(start)
}

/// Reads the one list or object that the input is at.
pub fn read(input: &mut Input, classifier: &mut Classifier, sink: &mut Sink) -> Flow {
    let (line, is_record) = (input.line + 1, input.ahead(2)?.starts_with(b"{\""));
    let mut reader = Reader {
        input,
        sink,
        classifier,
        gap: 0,
        muted: false,
        is_record,
        cut_short: false,
    };
    match reader.value(0) {
        // In JSON Lines, a damaged record spoils only its own line.
        Err(Stop::Failed(_)) if reader.cut_short => sink.put(Err(Error::at(
            line,
            "is cut short: a bracket is still open",
        ))),
        value => reader.add(&mut List::default(), value?),
    }
}

struct Reader<'a, 'b, 'c> {
    input: &'a mut Input<'b>,
    sink: &'a mut Sink<'c>,
    classifier: &'a mut Classifier,
    /// Bytes since the last puzzle.
    gap: usize,
    /// Set inside a member that holds no puzzle, however like one it looks.
    muted: bool,
    /// Whether this may be one of a file's many records, each on a line.
    is_record: bool,
    cut_short: bool,
}

impl Reader<'_, '_, '_> {
    fn line(&self) -> u64 {
        self.input.line + 1
    }

    fn peek(&mut self) -> Result<Option<u8>, Error> {
        Ok(self.input.ahead(1)?.first().copied())
    }

    fn at(&mut self, text: &[u8]) -> Result<bool, Error> {
        Ok(self.input.ahead(text.len())?.starts_with(text))
    }

    /// A record ends with its line, unless the line ends where more is plainly to come.
    fn bump(&mut self) -> Result<(), Error> {
        let line = self.line();
        let opens = matches!(self.input.ahead(2)?, [b'[', b'\n' | b'\r', ..]);
        self.is_record &= !opens;
        self.input.bump()?;
        self.gap += 1;
        self.cut_short = self.is_record && self.line() > line && self.at(b"{\"")?;
        if self.gap > LONGEST_GAP || self.cut_short {
            Err(gap_error(self.line()))
        } else {
            Ok(())
        }
    }

    fn skip_to(&mut self, ends: &[&[u8]]) -> Result<(), Error> {
        while self.peek()?.is_some() && !ends.iter().any(|end| self.at(end).unwrap_or(true)) {
            self.bump()?;
        }
        Ok(())
    }

    /// The next byte that is neither space nor comment. The input must not end here.
    fn significant(&mut self) -> Result<u8, Error> {
        loop {
            match self.peek()? {
                Some(b'/') if self.at(b"/*")? => {
                    self.skip_to(&[b"*/"])?;
                    (0..2).try_for_each(|_| self.bump())?;
                }
                Some(b'#' | b'/') => self.skip_to(&[b"\n", b"\r"])?,
                Some(byte) if byte.is_ascii_whitespace() => self.bump()?,
                Some(byte) => return Ok(byte),
                None => {
                    return Err(self
                        .ended("is the last, but a bracket is still open: the text is cut short"));
                }
            }
        }
    }

    fn ended(&mut self, cause: &str) -> Error {
        self.cut_short = self.is_record;
        Error::at(self.line(), cause)
    }

    fn value(&mut self, depth: usize) -> Result<Value, Stop> {
        if depth > DEEPEST_NESTING {
            return Err(nesting_error(self.line()).into());
        }
        let (first, line) = (self.significant()?, self.line());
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
        Ok(Value::of_text(line, text, self.classifier))
    }

    fn word(&mut self) -> Result<String, Error> {
        let mut bytes = Vec::new();
        while let Some(byte) = self
            .peek()?
            .filter(|byte| !byte.is_ascii_whitespace() && !b"[](){},:".contains(byte))
        {
            bytes.push(byte);
            self.bump()?;
        }
        Ok(decode(&bytes).into_owned())
    }

    fn string(&mut self, quote: u8) -> Result<String, Error> {
        let (mut bytes, mut escaped) = (Vec::new(), false);
        loop {
            self.bump()?;
            match self.peek()? {
                None => {
                    return Err(self.ended(
                        "is the last, but a quotation is still open: the text is cut short",
                    ));
                }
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

    /// The members of a list or an object. Braces may hold either, and commas may be left out.
    fn members(&mut self, close: u8, depth: usize) -> Result<Value, Stop> {
        let line = self.line();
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
            if depth < DEEPEST_NESTING && self.digit(&mut list, close)? {
                continue;
            }
            let value = self.value(depth + 1)?;
            if self.significant()? == b':' {
                self.bump()?;
                self.member(&mut object, &value.into_key(), depth)?;
            } else {
                self.add(&mut list, value)?;
            }
        }
        self.bump()?;
        self.close(object)?;
        Ok(list.close(line))
    }

    /// Takes the next member if it is a lone digit, as nearly all of a large list's are.
    fn digit(&mut self, list: &mut List, close: u8) -> Result<bool, Error> {
        match *self.input.ahead(2)? {
            [digit @ b'0'..=b'9', next, ..] if next == b',' || next == close => {
                list.add_cell(Token::of_symbol(digit.into()));
                self.bump().map(|()| true)
            }
            _ => Ok(false),
        }
    }

    fn member(&mut self, object: &mut Object, key: &str, depth: usize) -> Flow {
        let (role, was_muted) = (Role::of(key), self.muted);
        if let (Role::Title, quote @ (b'"' | b'\'')) = (role, self.significant()?) {
            object.title = self.string(quote)?;
            return Ok(());
        }
        self.muted |= role == Role::Other;
        let (line, value) = (self.line(), self.value(depth + 1)?);
        self.muted = was_muted;
        if matches!(&value, Value::Text(text) if key == "format" && text == "ninefold") {
            return Err(Error::at(
                line,
                "has a saved game inside other data; save it by itself",
            )
            .into());
        }
        object.add(role, line, value);
        if object.is_full() {
            self.close(std::mem::take(object))
        } else {
            Ok(())
        }
    }

    fn close(&mut self, mut object: Object) -> Flow {
        let title = std::mem::take(&mut object.title);
        object
            .puzzles()
            .try_for_each(|found| self.give(found, &title))
    }

    fn add(&mut self, list: &mut List, value: Value) -> Flow {
        list.add(value).map_or(Ok(()), |found| self.give(found, ""))
    }

    fn give(&mut self, found: Found, title: &str) -> Flow {
        self.gap = 0;
        if self.muted {
            return Ok(());
        }
        self.sink
            .put(found.map(|(line, sheet)| Puzzle::new(line, title, sheet, Duration::ZERO)))
    }
}
