//! The lexemes of JSON, and of the lists of any programming language.

use crate::format::error::{Error, LineFault};
use crate::format::source::Source;
use crate::format::token::Token;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Lexeme {
    Open(u8),
    Close,
    Comma,
    /// The end of a row in MATLAB and Julia.
    Semicolon,
    /// `:`, `=` or `=>`, after a key.
    Colon,
    /// A lone digit, as nearly all of a large list's members are.
    Digit(u8),
    /// A word or a string, whose text the lexer holds.
    Text,
    /// The end of the input, or of a line of JSON Lines.
    #[default]
    End,
}

pub struct Lexer<'a, 'b> {
    pub source: &'a mut Source<'b>,
    pub text: String,
    /// Whether the text had real line ends, and not just the escape `\n`.
    pub spans_lines: bool,
    /// The line on which the last lexeme began.
    pub line: u64,
    /// Whether the value may be a record of JSON Lines.
    pub is_record: bool,
    last_two: [Lexeme; 2],
    bytes: Vec<u8>,
}

impl<'a, 'b> Lexer<'a, 'b> {
    pub fn new(source: &'a mut Source<'b>) -> Result<Self, Error> {
        Ok(Self {
            is_record: source.ahead(2)?.starts_with(b"{\""),
            line: source.line,
            source,
            text: String::new(),
            spans_lines: false,
            last_two: Default::default(),
            bytes: Vec::new(),
        })
    }

    #[inline]
    pub fn next(&mut self) -> Result<Lexeme, Error> {
        let lexeme = self.scan()?;
        self.last_two = [self.last_two[1], lexeme];
        Ok(lexeme)
    }

    #[inline]
    fn scan(&mut self) -> Result<Lexeme, Error> {
        loop {
            self.line = self.source.line;
            let Some(byte) = self.source.next_byte()? else {
                return Ok(Lexeme::End);
            };
            return Ok(match byte {
                b',' => Lexeme::Comma,
                b' ' | b'\t' => continue,
                b'0'..=b'9' if self.source.peek()?.is_some_and(ends_word) => Lexeme::Digit(byte),
                b']' | b')' | b'}' => Lexeme::Close,
                b'[' if let Some(length) = type_length(self.source.ahead(TYPE_BYTES)?) => {
                    self.source.skip(length);
                    continue;
                }
                b'[' | b'(' | b'{' => Lexeme::Open(byte),
                b'\n' if self.starts_record()? => Lexeme::End,
                b'\n' | b'|' => continue,
                b';' => Lexeme::Semicolon,
                b':' | b'=' => {
                    let is_arrow = self.source.peek()? == Some(b'>');
                    self.source.skip(is_arrow.into());
                    Lexeme::Colon
                }
                // Lisp quotes a list.
                b'\'' if self.source.peek()? == Some(b'(') => continue,
                b'"' | b'\'' | b'`' => self.string(byte)?,
                b'/' if self.source.peek()? == Some(b'*') => {
                    self.skip_block_comment()?;
                    continue;
                }
                b'#' | b'/' | b'%' | b'-' if self.starts_comment(byte)? => {
                    self.take_while(|byte| !matches!(byte, b'\n' | b'\r'))?;
                    continue;
                }
                _ if self.word(byte)? => Lexeme::Text,
                _ => continue,
            });
        }
    }

    /// Whether the line that starts here is the next record, so that the last one was cut short.
    fn starts_record(&mut self) -> Result<bool, Error> {
        let expects_object = matches!(
            self.last_two,
            [_, Lexeme::Open(b'[')] | [Lexeme::Close, Lexeme::Comma]
        );
        Ok(self.is_record && !expects_object && self.source.ahead(TYPE_BYTES)?.starts_with(b"{\""))
    }

    fn starts_comment(&mut self, first: u8) -> Result<bool, Error> {
        let next = self.source.peek()?;
        Ok(match first {
            b'#' => next != Some(b'('),
            b'%' => true,
            _ => next == Some(first),
        })
    }

    fn skip_block_comment(&mut self) -> Result<(), Error> {
        while let Some(byte) = self.source.next_byte()? {
            if byte == b'*' && self.source.peek()? == Some(b'/') {
                self.source.skip(1);
                break;
            }
        }
        Ok(())
    }

    fn take_while(&mut self, fits: impl Fn(u8) -> bool) -> Result<(), Error> {
        self.bytes.clear();
        self.source.take_while(fits, &mut self.bytes)
    }

    /// Returns false for the name of a call or a type, as in `listOf(` or `int[`.
    fn word(&mut self, first: u8) -> Result<bool, Error> {
        self.take_while(|byte| !ends_word(byte))?;
        self.bytes.insert(0, first);
        self.keep_text(false);
        let rest = self.text.trim_matches(char::REPLACEMENT_CHARACTER);
        if rest.len() < self.text.len() && Token::of(rest).is_cell() {
            return Err(LineFault::NotUtf8.at(self.line));
        }
        Ok(!matches!(self.source.peek()?, Some(b'(' | b'[' | b'{')) && self.text != "new")
    }

    fn string(&mut self, quote: u8) -> Result<Lexeme, Error> {
        self.bytes.clear();
        let mut has_escapes = false;
        loop {
            let is_plain = |byte| !matches!(byte, b'\\' | b'\n' | b'\r') && byte != quote;
            self.source.take_while(is_plain, &mut self.bytes)?;
            match self.source.next_byte()? {
                None => return Ok(Lexeme::End),
                Some(b'\n') if self.is_record => return Ok(Lexeme::End),
                // An apostrophe that is not closed on its line opened no string.
                Some(b'\n')
                    if quote == b'\'' && self.bytes.len() > 1 && !self.bytes.contains(&b'\n') =>
                {
                    break;
                }
                Some(b'\n') => self.bytes.push(b'\n'),
                Some(b'\\') => {
                    has_escapes = true;
                    self.bytes.push(b'\\');
                    self.bytes.extend(self.source.next_byte()?);
                }
                Some(_) => break,
            }
        }
        self.keep_text(has_escapes);
        Ok(Lexeme::Text)
    }

    fn keep_text(&mut self, has_escapes: bool) {
        self.text.clear();
        self.text += &String::from_utf8_lossy(&self.bytes);
        self.spans_lines = self.source.line > self.line;
        if has_escapes && let Ok(text) = serde_json::from_str(&format!("\"{}\"", self.text)) {
            self.text = text;
        }
    }
}

#[inline]
fn ends_word(byte: u8) -> bool {
    matches!(
        byte,
        b',' | b']' | b')' | b'}' | b'[' | b'(' | b'{' | b':' | b'=' | b';' | b'|' | b'"'
    ) || byte.is_ascii_whitespace()
}

/// The most bytes that [`type_length`] looks at.
const TYPE_BYTES: usize = "9][9]".len();

/// If the `[` before `rest` belongs to a type, as in `[]int`, `[9]int` or `int[]{`, how much of `rest` does too.
pub fn type_length(rest: &[u8]) -> Option<usize> {
    match rest {
        [b']', b'[' | b'{' | b'a'..=b'z', ..] | [b']', b' ', b'{', ..] => Some(1),
        [b'9', b']', b'a'..=b'z', ..] | [b'9', b']', b'[', b'9', b']', ..] => Some(2),
        _ => None,
    }
}
