//! The driver. It unpacks the input, and chooses the reader for each piece of text.

use std::io::{Cursor, Read};

use flate2::read::MultiGzDecoder;

use super::decode::{self, Archive, picture, workbook};
use super::error::{Error, ErrorKind};
use super::found::{Flow, Found, Out, Stop};
use super::label::Scope;
use super::limits::{Limit, SkippedBytes};
use super::record::{Each, Records};
use super::saves::{self, JsonProgram};
use super::source::{BUFFER_BYTES, HEAD_BYTES, Source, peek};
use super::syntax::{LineReader, brackets, markup, plain};
use crate::text::decoded;

/// How far into a line a list or a tag may open.
const LOOKAHEAD: usize = 4096;
/// Parsing a line or opening a file costs far more than reading a byte, so each counts as at least
/// this many skipped bytes.
const BYTES_PER_LINE: usize = 64;
const BYTES_PER_FILE: usize = 1024;

pub fn read(input: &mut dyn Read, each: Each) -> Result<(), Error> {
    let skipped = &SkippedBytes::default();
    let mut records = Records::new(each, skipped);
    let out = &mut Out {
        take: &mut |found| records.take(found),
        skipped,
        read_text: |source, scope, out| read_text(source, scope, false, out),
        depth: 0,
    };
    let outcome = match read_bytes(input, 0, out) {
        Ok(()) => records.finish(),
        // The puzzles before a failure are still given.
        Err(Stop::Failed(error)) => records.release().and(Err(error.into())),
        Err(Stop::Enough) => Ok(()),
    };
    match outcome {
        Err(Stop::Failed(error)) => Err(error),
        Ok(()) | Err(Stop::Enough) => Ok(()),
    }
}

/// `layers` is how many archives the bytes are inside.
fn read_bytes(reader: &mut dyn Read, layers: usize, out: &mut Out) -> Flow {
    let (head, whole) = peek(out.skipped.count(reader))?;
    if infer::archive::is_gz(&head) {
        return unpack(&mut MultiGzDecoder::new(whole), layers, out);
    }
    if infer::archive::is_zip(&head) {
        return read_zip(&Source::new(whole).document(out.skipped)?, layers, out);
    }
    // A picture by itself is left to the caller, who can have the user check its reading.
    if layers > 0 && picture::is_picture(&head) {
        return picture::read(&Source::new(whole).document(out.skipped)?, out);
    }
    let mut source = Source::new(decoded(whole));
    let start = source.ahead_until_pause(HEAD_BYTES)?;
    decode::check_is_text(&head, start)?;
    if start.starts_with(saves::SOLO_SIGNATURE) {
        let text = source.document(out.skipped)?;
        return out.give(Found::Game(saves::solo_save(&String::from_utf8_lossy(
            &text,
        ))));
    }
    read_text(&mut source, Scope::default(), layers == 0, out)
}

/// Reads the content of a gzip stream, or of one file of a zip archive.
fn unpack(reader: &mut dyn Read, layers: usize, out: &mut Out) -> Flow {
    Limit::Layers.check(layers + 1)?;
    read_bytes(reader, layers + 1, out).map_err(|stop| match stop {
        Stop::Failed(error) if error.kind() == ErrorKind::Io => Error::not_unpacked(error).into(),
        stop => stop,
    })
}

fn read_zip(bytes: &[u8], layers: usize, out: &mut Out) -> Flow {
    let mut archive = Archive::new(Cursor::new(bytes)).map_err(Error::not_unpacked)?;
    if let Some(sheets) = workbook::sheets(&mut archive)? {
        for sheet in sheets {
            let mut lines = LineReader::new(Scope::default());
            sheet.read(out, |number, text, out| lines.line(number, text, out))?;
            lines.end_block(out)?;
        }
        return Ok(());
    }
    let is_document = decode::is_office_document(&archive);
    for index in 0..archive.len() {
        out.skipped.add(BYTES_PER_FILE)?;
        let mut file = archive.by_index(index).map_err(Error::not_unpacked)?;
        let name = file.name().map_err(Error::not_unpacked)?.into_owned();
        // A document's thumbnail would give the puzzles of its first page again.
        if is_document && name.contains("thumbnail.") {
            continue;
        }
        out.give(Found::Member(name.clone()))?;
        let filter = |found, out: &mut Out| match found {
            // A document's pictures may be mere decoration.
            Found::Game(Err(error)) if is_document => {
                out.give(Found::PossibleCause(error.inside(&name)))
            }
            found => out.give(found),
        };
        match out.filtered(filter, |out| unpack(&mut file, layers, out)) {
            // Folders, programs and the like are no fault of the archive.
            Err(Stop::Failed(error))
                if matches!(error.kind(), ErrorKind::NotText | ErrorKind::NoPuzzle) => {}
            Err(Stop::Failed(error)) => return Err(error.inside(&name).into()),
            outcome => outcome?,
        }
    }
    Ok(())
}

/// Reads line by line, until markup, a list in brackets or a saved game opens. `is_at_start` says that
/// the text is the input itself, and not the content of an archive or a string.
fn read_text(source: &mut Source, scope: Scope, mut is_at_start: bool, out: &mut Out) -> Flow {
    let mut lines = LineReader::new(scope);
    // The first JSON object shows whether all the objects are a program's saves.
    let mut program = None;
    loop {
        if lines.takes_plain_lines() {
            plain::read(source, out)?;
        }
        let Some(length) = source.line_length(LOOKAHEAD)? else {
            lines.pause(out)?;
            continue;
        };
        if source.buffered().is_empty() {
            return lines.end_block(out);
        }
        if markup::opens(&source.buffered()[..length]) {
            lines.end_block(out)?;
            return markup::read(source, scope, out);
        }
        let Some(bracket) = brackets::opening(source, length, lines.has_headings())? else {
            is_at_start = is_at_start && source.buffered()[..length].trim_ascii().is_empty();
            lines.next_line(source, out)?;
            out.skipped.add(BYTES_PER_LINE.saturating_sub(length))?;
            continue;
        };
        let before = String::from_utf8_lossy(source.take(bracket)).into_owned();
        let is_alone = std::mem::take(&mut is_at_start) && before.trim().is_empty();
        let is_object = source.peek()? == Some(b'{');
        if is_object && let Some(puzzle) = saves::take_fpuzzles(source, out)? {
            lines.end_block(out)?;
            out.give(Found::Game(puzzle))?;
            continue;
        }
        if is_object && program.is_none() {
            program = Some(JsonProgram::of(source.ahead_until_pause(BUFFER_BYTES)?));
        }
        match program.flatten().filter(|_| is_object) {
            Some(program) => {
                lines.end_block(out)?;
                program.read(source, is_alone, out)?;
            }
            None => lines.list(&before, source, out)?,
        }
        out.skipped.add(BYTES_PER_LINE)?;
    }
}
