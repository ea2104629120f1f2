//! The JSON of f-puzzles, where it stands by itself and not in a link.

use std::time::Duration;

use memchr::memmem;
use serde_json::Value;

use super::json::damage;
use crate::format::error::{Damage, Error, LineFault};
use crate::format::found::{Flow, Found, Out};
use crate::format::limits::Limit;
use crate::format::link;
use crate::format::puzzle::AnyPuzzle;
use crate::format::source::{BUFFER_BYTES, Source};

/// Takes the object that the source is at, if it is from f-puzzles.
pub fn take_fpuzzles(source: &mut Source, out: &mut Out) -> Flow<Option<Result<AnyPuzzle, Error>>> {
    if !has_grid_of_objects(source)? {
        return Ok(None);
    }
    let line = source.line;
    match next_value(source)? {
        Ok((json, length)) if link::is_fpuzzles(&json) => {
            source.skip_lines(length);
            let puzzle =
                |it: link::Shared| AnyPuzzle::new(line, &it.title, it.sheet, Duration::ZERO);
            return Ok(Some(
                link::read_fpuzzles(&json)
                    .map(puzzle)
                    .map_err(|fault| fault.at(line)),
            ));
        }
        Ok(_) => {}
        // The reader of lists forgives more, and may yet find a classic puzzle.
        Err(fault) => out.give(Found::PossibleCause(fault.at(line)))?,
    }
    Ok(None)
}

/// Whether `"grid": [[{` comes before the next object that starts a line. It is quick.
fn has_grid_of_objects(source: &mut Source) -> Result<bool, Error> {
    const KEY: &str = "\"grid\"";
    let line = source.line_length(BUFFER_BYTES)?.unwrap_or(0);
    let head = match source.buffered()[..line].trim_ascii_end().ends_with(b"}") {
        true => &source.buffered()[..line],
        false => {
            let ahead = source.ahead_until_pause(BUFFER_BYTES)?;
            &ahead[..memmem::find(ahead, b"\n{").unwrap_or(ahead.len())]
        }
    };
    let is_grid = |at: usize| {
        let marks = head[at + KEY.len()..]
            .iter()
            .filter(|byte| !byte.is_ascii_whitespace());
        marks.take(4).eq(b":[[{")
    };
    Ok(memmem::find_iter(head, KEY).any(is_grid))
}

/// The next JSON value and its length, or its fault.
fn next_value(source: &mut Source) -> Flow<Result<(Value, usize), LineFault>> {
    loop {
        let length = source.buffered().len();
        let text = &source.buffered()[..length.min(Limit::Link.most())];
        let mut values = serde_json::Deserializer::from_slice(text).into_iter();
        match values.next() {
            Some(Ok(json)) => return Ok(Ok((json, values.byte_offset()))),
            Some(Err(error)) if !error.is_eof() => return Ok(Err(damage("", &error).into())),
            _ if length >= Limit::Link.most() => return Ok(Err(LineFault::TooLong(Limit::Link))),
            _ => {}
        }
        // Each try has twice the text, or what a pipe has given by its next pause.
        source.ahead(length + 1)?;
        if source.ahead_until_pause(2 * length)?.len() == length {
            return Ok(Err(Damage::CutShort.into()));
        }
    }
}
