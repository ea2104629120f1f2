//! A first look at what the input is.

use super::input::{BUFFER, Input, decode};
use super::line::{Classifier, Line};
use super::{Error, list};

pub enum Kind {
    /// Lines, grids, spreadsheets and lists, in any mixture.
    Text,
    /// Ninefold's own. It is `alone` if no other text comes before it.
    Save {
        alone: bool,
    },
    Gnome,
    Xml,
}

const NOT_TEXT: [(&[u8], &str); 7] = [
    (
        b"PK\x03\x04",
        "it is a zip archive or a workbook; unpack it, or save the sheet as CSV",
    ),
    (
        b"\xd0\xcf\x11\xe0",
        "it is an Office file; save the sheet as CSV",
    ),
    (b"\x1f\x8b", "it is compressed with gzip; unpack it first"),
    (b"%PDF", "it is a PDF, not text; type the puzzle in"),
    (b"\x89PNG", "it is a picture, not text; type the puzzle in"),
    (
        b"\xff\xd8\xff",
        "it is a picture, not text; type the puzzle in",
    ),
    (
        b"version https://git-lfs",
        "it is a Git LFS pointer, not the file itself; run `git lfs pull`",
    ),
];

/// For a saved game, it also passes over any words before it.
pub fn of(input: &mut Input) -> Result<Kind, Error> {
    let head = input.ahead(BUFFER)?;
    if let Some((_, cause)) = NOT_TEXT.iter().find(|(magic, _)| head.starts_with(magic)) {
        return Err(Error::whole(*cause));
    }
    let start = head.trim_ascii_start();
    if start.is_empty() && head.len() < BUFFER {
        return Err(Error::whole("it is empty"));
    }
    // A stray control character damages its own line only.
    let sample = &head[..head.len().min(1024)];
    if sample
        .iter()
        .filter(|byte| matches!(byte, 0..=8 | 14..=25 | 28..=31))
        .count()
        * 50
        > sample.len()
    {
        return Err(Error::whole("it is binary data, not text"));
    }
    if start.starts_with(b"<?xml") || (start.starts_with(b"<") && contains(start, "<opensudoku")) {
        return Ok(Kind::Xml);
    }

    // A saved game is known by its keys.
    let Some(brace) = first_list(head).filter(|&at| head[at] == b'{') else {
        return Ok(Kind::Text);
    };
    let packed: Vec<u8> = head[brace..]
        .iter()
        .copied()
        .filter(|byte| !byte.is_ascii_whitespace())
        .collect();
    let has = |parts: &[&str]| parts.iter().all(|part| contains(&packed, part));
    let kind = if has(&[r#""format":"ninefold""#])
        || has(&[r#""clues":["#, r#""milliseconds":"#, r#""refusals":"#])
    {
        Kind::Save {
            alone: head[..brace].trim_ascii().is_empty(),
        }
    } else if has(&[r#""cells":["#, r#""position":["#, r#""fixed":"#]) {
        Kind::Gnome
    } else {
        return Ok(Kind::Text);
    };
    let rest = head.len() - brace;
    while input.ahead(0)?.len() > rest {
        input.bump()?;
    }
    Ok(kind)
}

fn contains(text: &[u8], part: &str) -> bool {
    memchr::memmem::find(text, part.as_bytes()).is_some()
}

/// Where a list opens, if one does before any row or puzzle.
fn first_list(head: &[u8]) -> Option<usize> {
    let (mut offset, mut classifier) = (0, Classifier::default());
    for line in head.split_inclusive(|&byte| byte == b'\n' || byte == b'\r') {
        if let Some(bracket) = list::opening(&head[offset..]) {
            return Some(offset + bracket);
        }
        match classifier.classify(decode(line).trim_end_matches(['\n', '\r'])) {
            Line::Puzzles(..) => break,
            Line::Row(row) if row.cells.len() >= 9 && !row.is_filler() => break,
            _ => offset += line.len(),
        }
    }
    None
}
