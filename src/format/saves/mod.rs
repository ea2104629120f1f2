//! Exact readers for the formats that programs save games in.

mod gnome;
mod hodoku;
mod ksudoku;
mod links;
mod marks;
mod ninefold;
mod open_sudoku;
mod solo;
mod spelling;
mod xml;

pub use links::in_link;
pub use ninefold::{OtherKeys, Save, SaveError, SavedGame, rows};
pub use solo::{SOLO_SIGNATURE, solo_id, solo_save};
pub use xml::{Element, XmlProgram};

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::error::Category;

use super::decode::{Limit, Source};
use super::record::Found;
use super::role::Board;
use super::syntax::Out;
use super::{Error, Flow};
use crate::board::{Candidates, DigitSet};
use crate::game::Sheet;

/// A program that saves its games as JSON.
#[derive(Clone, Copy)]
pub enum Program {
    Ninefold,
    Gnome,
}

impl Program {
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
        let (length, is_one_line) = out.gap.suspended(|| extent(source))?;
        let (json, rest) = source.buffered().split_at(length);
        let text = String::from_utf8_lossy(json);
        let found = match self {
            Self::Ninefold => {
                let is_alone = is_alone && (is_one_line || rest.trim_ascii().is_empty());
                Found::Game(ninefold::read(line, &text, is_alone, is_one_line))
            }
            Self::Gnome => Found::Part(gnome::read(line, &text)),
        };
        source.skip_lines(length);
        match found {
            Found::Game(Err(error)) if !is_one_line => Err(error.into()),
            found => out.give(found),
        }
    }
}

/// The puzzle in the digits and blanks that a code has been spelt out to.
fn board_of(line: u64, cells: &str) -> Result<Board, Error> {
    let clues = cells
        .parse()
        .map_err(|_| Error::wrong_length(line, cells.len()))?;
    Ok(Board::of(clues))
}

/// The digits in a number that has a bit for each, with 1 as the lowest.
fn digit_bits(text: &str) -> Option<DigitSet> {
    let digits = DigitSet(text.parse().ok()?);
    digits.is_subset(DigitSet::ALL).then_some(digits)
}

/// A board's sheet, with these corner marks in its empty cells.
fn with_corner_marks(board: &Board, corners: &Candidates) -> Sheet {
    let mut sheet = board.sheet();
    for cell in sheet.open().iter() {
        sheet.marks_mut(cell).corner = corners[cell];
    }
    sheet
}

/// How long the next JSON value is, and whether it is a line of JSON Lines, sound or damaged.
fn extent(source: &mut Source) -> Result<(usize, bool), Error> {
    let line = source.whole_line(Limit::Document)?;
    let length = line.len();
    if serde_json::from_slice::<IgnoredAny>(line).is_ok()
        || source.ahead(length + 3)?[length..]
            .trim_ascii_start()
            .starts_with(b"{")
    {
        return Ok((length, true));
    }
    let rest = source.ahead(Limit::Document.most() + 1)?;
    Limit::Document.check(rest.len())?;
    let mut values = serde_json::Deserializer::from_slice(rest).into_iter::<IgnoredAny>();
    let is_whole = matches!(values.next(), Some(Ok(_)));
    Ok((
        if is_whole {
            values.byte_offset()
        } else {
            rest.len()
        },
        false,
    ))
}

/// Reads JSON, or says in plain words what is wrong with it.
fn from_json<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, String> {
    let mut reader = serde_json::Deserializer::from_str(text);
    let value = serde_path_to_error::deserialize(&mut reader).map_err(|error| {
        let (key, error) = (error.path().to_string(), error.into_inner());
        in_plain_words(&key[..key.floor_char_boundary(60)], &error)
    })?;
    reader.end().map_err(|error| in_plain_words("", &error))?;
    Ok(value)
}

fn in_plain_words(key: &str, error: &serde_json::Error) -> String {
    let message = error.to_string();
    let (cause, _) = message.rsplit_once(" at line ").unwrap_or((&message, ""));
    let wanted = match cause.rsplit_once("expected ").map(|(_, wanted)| wanted) {
        _ if error.classify() == Category::Eof => return "it is cut short".into(),
        _ if error.classify() != Category::Data => {
            return format!(
                "its punctuation is wrong at line {}, column {}: {cause}",
                error.line(),
                error.column()
            );
        }
        Some("u8" | "u32" | "u64" | "usize") => "a whole number that is not negative or huge",
        Some("f64") => "a number",
        Some("a string") => "text in quotes",
        Some("a boolean") => "true or false",
        Some(list) if list.starts_with("a sequence") || list.starts_with("an array") => {
            "a list in square brackets"
        }
        Some(_) => "an object in curly brackets",
        None => return cause.replace("field", "key").replace('`', "\""),
    };
    format!("{key:?} must be {wanted}")
}
