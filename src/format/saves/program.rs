//! Which program wrote some JSON or XML.

use serde::de::IgnoredAny;

use super::{Element, gnome, hodoku, ksudoku, ninefold, open_sudoku};
use crate::format::error::Error;
use crate::format::found::{Flow, Found, Out};
use crate::format::limits::Limit;
use crate::format::puzzle::AnyPuzzle;
use crate::format::source::Source;

#[derive(Clone, Copy)]
pub enum JsonProgram {
    Ninefold,
    Gnome,
}

impl JsonProgram {
    /// A saved game is known by its keys.
    pub fn of(head: &[u8]) -> Option<Self> {
        let mut packed = head.to_vec();
        packed.retain(|byte| !byte.is_ascii_whitespace());
        let has = |parts: &[&str]| {
            let is_there = |part: &&str| memchr::memmem::find(&packed, part.as_bytes()).is_some();
            parts.iter().all(is_there)
        };
        if has(&[r#""format":"ninefold""#])
            || has(&[r#""clues":["#, r#""milliseconds":"#, r#""refusals":"#])
        {
            Some(Self::Ninefold)
        } else {
            has(&[r#""cells":["#, r#""position":["#, r#""fixed":"#]).then_some(Self::Gnome)
        }
    }

    /// Reads the game that the source is at. It `is_alone` if no other text came before it.
    pub fn read(self, source: &mut Source, is_alone: bool, out: &mut Out) -> Flow {
        let line = source.line;
        let (length, is_one_line) = out.skipped.suspended(|| extent(source))?;
        let (json, rest) = source.buffered().split_at(length);
        let text = String::from_utf8_lossy(json);
        let is_alone = is_alone && (is_one_line || rest.trim_ascii().is_empty());
        let game = match self {
            Self::Ninefold => ninefold::read(line, &text, is_alone, is_one_line),
            Self::Gnome => gnome::read(line, &text),
        };
        source.skip_lines(length);
        // A damaged line of JSON Lines is one puzzle among many, and a damaged file is the end.
        out.give(Found::Game(if is_one_line { game } else { Ok(game?) }))
    }
}

/// How long the next JSON value is, and whether it is a line of JSON Lines, sound or damaged.
fn extent(source: &mut Source) -> Result<(usize, bool), Error> {
    let line = source.whole_line(Limit::Document)?;
    let length = line.len();
    let is_whole = serde_json::from_slice::<IgnoredAny>(line).is_ok();
    let starts_object = |text: &[u8]| text.trim_ascii_start().starts_with(b"{");
    if is_whole || starts_object(&source.ahead(length + 3)?[length..]) {
        return Ok((length, true));
    }
    let rest = source.ahead(Limit::Document.most() + 1)?;
    Limit::Document.check(rest.len())?;
    let mut values = serde_json::Deserializer::from_slice(rest).into_iter::<IgnoredAny>();
    match values.next() {
        Some(Ok(_)) => Ok((values.byte_offset(), false)),
        _ => Ok((rest.len(), false)),
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum XmlProgram {
    /// Its game is all in the start tag.
    OpenSudoku,
    KSudoku,
    HoDoKu,
}

impl XmlProgram {
    /// The program whose game an element is, under the `open` elements.
    pub fn of(open: &[String], element: &Element) -> Option<Self> {
        match (open.first()?.as_str(), element.name.as_str()) {
            ("opensudoku", "game") => Some(Self::OpenSudoku),
            ("ksudoku", "game") => Some(Self::KSudoku),
            ("java", "object") if hodoku::is_board(element) => Some(Self::HoDoKu),
            _ => None,
        }
    }

    pub fn read(self, game: &Element) -> Result<AnyPuzzle, Error> {
        let sheet = match self {
            Self::OpenSudoku => open_sudoku::read(game),
            Self::KSudoku => ksudoku::read(game),
            Self::HoDoKu => hodoku::read(game),
        };
        let sheet = sheet.map_err(|fault| fault.at(game.line))?;
        let clock = game.number("time").or(game.number("msecs-elapsed"));
        let elapsed = std::time::Duration::from_millis(clock.unwrap_or(0));
        Ok(AnyPuzzle::new(game.line, "", sheet, elapsed))
    }
}
